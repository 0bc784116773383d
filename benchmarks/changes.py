"""How many planted changes are found, and how many standing buildings are called lost."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely
from scipy import ndimage

from ..core.engine import start_job
from ..core.geometry.polygonize import outlines
from ..core.raster import Raster, RasterWriter
from ..core.vectors import LayerWriter, read_features
from ..core.vectors.shapes import Stencil, window_around
from ..core.vectors.wkb import MULTIPOLYGON
from ..tools.toolbox import run
from .measure import heading, row

HOUSE = 20.0  # m²
REMOVED, DRAWN, TRIALS = 15, 10, 10
FLATTENED = 100  # houses of Amsterdam
REMAINS = ("nothing", "rubble", "cars", "shrubs")


def _shapes(path: Path) -> np.ndarray:
    return shapely.from_wkb(np.array(read_features(path).geometries, object))


def _write_register(path: Path, shapes: Sequence[shapely.Geometry], crs: str) -> Path:
    with start_job() as job:
        staged = job.scratch_path(".gpkg")
        writer = LayerWriter(staged, {}, crs, job, MULTIPOLYGON)
        writer.write([()] * len(shapes), shapely.to_wkb(shapes))
        writer.finish()
        path.write_bytes(staged.read_bytes())
    return path


def _detected(dsm: Path, folder: Path) -> Path:
    run("extractbuildings", DSM=dsm, OUTPUT=folder / "detected.gpkg")
    return folder / "detected.gpkg"


def _statuses(detected: Path, register: Path, dsm: Path, folder: Path) -> np.ndarray:
    """Of all rows of the changes, which are left in the folder as changes.gpkg."""
    output = folder / "changes.gpkg"
    run("buildingchanges", DETECTED=detected, REGISTER=register, DSM=dsm, OUTPUT=output)
    return np.array(read_features(output, "status").values)


def _empty_plots(
    data: Path, register: np.ndarray, rng: np.random.Generator
) -> list[shapely.Polygon]:
    """Of 6 x 8 m, among the register's houses, on surveyed ground where nothing is built."""
    truth = Raster.open(data / "delft/buildings.tif")
    true, hull = (
        truth.read(truth.grid, truth.grid.window)[0],
        shapely.union_all(register).convex_hull,
    )
    plots: list[shapely.Polygon] = []
    while len(plots) < DRAWN:
        top, left = rng.integers(0, np.array(true.shape) - 16)
        plot = shapely.box(
            *truth.grid.to_map(np.array([[left, top + 16], [left + 12, top]])).ravel()
        )
        free = (true[top : top + 16, left : left + 12] == 0).all()
        if (
            free
            and plot.intersects(hull)
            and not shapely.intersects([*register, *plots], plot).any()
        ):
            plots.append(plot)
    return plots


def planted_changes(
    data: Path, detected: Path, folder: Path, seed: int
) -> tuple[float, float, float]:
    """The shares of changes found, of those as new or demolished, and of houses wrongly lost."""
    rng, cadastre = np.random.default_rng(seed), data / "delft/cadastre.gpkg"
    register = _shapes(cadastre)
    removed = rng.choice(np.flatnonzero(shapely.area(register) > HOUSE), REMOVED, replace=False)
    kept = np.delete(register, removed)
    shapes = [*kept, *_empty_plots(data, register, rng)]
    altered = _write_register(folder / "register.gpkg", shapes, read_features(cadastre).crs)
    status, output = (
        _statuses(detected, altered, data / "delft/dsm.tif", folder),
        folder / "changes.gpkg",
    )
    demolished = (status[len(kept) : len(shapes)] == "demolished").sum()
    found = []
    for counted in (["new", "extended"], ["new"]):
        added = shapely.union_all(_shapes(output)[np.isin(status, counted)])
        covered = shapely.area(shapely.intersection(register[removed], added)) / shapely.area(
            register[removed]
        )
        found.append(((covered > 0.5).sum() + demolished) / (REMOVED + DRAWN))
    lost = np.isin(status[: len(kept)], ["demolished", "reduced"])[shapely.area(kept) > HOUSE]
    return found[0], found[1], lost.mean()


def _remains(kind: str, shape: tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """Metres above the ground, in cells of 0.5 m. Cars cover a quarter, and shrubs a third."""
    heaps = ndimage.gaussian_filter(rng.normal(size=shape), 2)
    heaps, grain = heaps / heaps.std(), rng.normal(size=shape)
    rows, columns = np.indices(shape)
    return {
        "nothing": 0.02 * grain,
        "rubble": (0.8 + 0.45 * heaps + 0.15 * grain).clip(0),
        "cars": 1.5 * ((rows % 18 < 9) & (columns % 8 < 4)),
        "shrubs": (heaps > 0.5) * (2.2 + 0.4 * grain),
    }[kind]


def flattened_houses(data: Path, folder: Path, remains: str) -> float:
    """The share of the houses that are levelled in Amsterdam's DSM and then called demolished."""
    rng, dsm = np.random.default_rng(0), Raster.open(data / "amsterdam/dsm.tif")
    grid, register = dsm.grid, data / "amsterdam/register.gpkg"
    heights = dsm.read(grid, grid.window)[0]
    plots = shapely.transform(_shapes(register), grid.to_cells)
    inside = shapely.within(plots, shapely.box(10, 10, grid.width - 10, grid.height - 10))
    houses = np.flatnonzero(inside & (shapely.area(_shapes(register)) > HOUSE))
    chosen = rng.choice(houses, FLATTENED, replace=False)
    ground = np.zeros(FLATTENED)
    for number, plot in enumerate(plots[chosen]):
        around = window_around(np.array([plot])).padded(60) & grid.window
        ground[number] = np.nanpercentile(heights[around.within(grid.window)], 3)
    # Eaves go with their house.
    plot_of = Stencil(shapely.buffer(plots[chosen], 1)).burn(grid.window)
    levelled = ground[plot_of] + _remains(remains, heights.shape, rng)
    path = folder / f"{remains}.tif"
    with start_job() as job:
        writer = RasterWriter(path, grid, grid.window, job)
        writer.write(grid.window, np.where(plot_of < 0, heights, levelled).astype(np.float32))
        writer.close()
    status = _statuses(_detected(path, folder), register, path, folder)
    return float(np.mean(status[chosen] == "demolished"))


def _register_of_mask(path: Path, folder: Path) -> Path:
    mask = Raster.open(path)
    numbers, count = ndimage.label(mask.read(mask.grid, mask.grid.window)[0] == 1)
    shapes = shapely.transform(outlines(numbers, count, mask.grid.window), mask.grid.to_map)
    return _write_register(folder / "register.gpkg", shapes, mask.grid.crs)


def report_standing(data: Path, folder: Path) -> None:
    heading("Register", "Buildings", "Demolished", "Demolished or reduced", "Not assessable")
    for place in ("amsterdam", "vietnam", "terrasson", "blois"):
        dsm, register = data / place / "dsm.tif", data / place / "register.gpkg"
        if not register.exists():
            register = _register_of_mask(data / place / "buildings.tif", folder)
        count = len(_shapes(register))
        status = _statuses(_detected(dsm, folder), register, dsm, folder)[:count]
        kinds = (["demolished"], ["demolished", "reduced"], ["not assessable"])
        row(place, f"{count:,}", *(f"{100 * np.isin(status, each).mean():.1f} %" for each in kinds))


def report(data: Path, folder: Path) -> None:
    detected = _detected(data / "delft/dsm.tif", folder)
    trials = np.array([planted_changes(data, detected, folder, seed) for seed in range(TRIALS)])
    heading("Planted changes", "Mean", "Lowest", "Highest")
    names = ("Found", "Found as new or demolished", "Untouched houses called demolished or reduced")
    for name, shares in zip(names, trials.T, strict=True):
        row(name, *(f"{100 * each:.1f} %" for each in (shares.mean(), shares.min(), shares.max())))
    heading("What is left of a levelled house", "Called demolished")
    for remains in REMAINS:
        row(remains, f"{100 * flattened_houses(data, folder, remains):.0f} %")
    report_standing(data, folder)
