"""What regularising costs on Delft, and how many planted changes to its register are found."""

from pathlib import Path

import numpy as np
import shapely

from ..core.engine import start_job
from ..core.raster import Raster
from ..core.vectors import LayerWriter, read_features
from ..core.vectors.shapes import Stencil, placed_on
from ..core.vectors.wkb import MULTIPOLYGON
from ..tools.toolbox import run
from .measure import heading, row

HOUSE = 20.0  # m²
REMOVED, DRAWN, TRIALS = 15, 10, 10


def _shapes(path: Path) -> np.ndarray:
    return shapely.from_wkb(np.array(read_features(path).geometries, object))


def outline_figures(data: Path, folder: Path, outlines: str) -> tuple[float, float, int]:
    """F1 against all of Delft's buildings, square metres, and vertices."""
    path, truth = folder / f"{outlines}.gpkg", Raster.open(data / "delft/buildings.tif")
    run("extractbuildings", DSM=data / "delft/dsm.tif", OUTLINES=outlines, OUTPUT=path)
    true = truth.read(truth.grid, truth.grid.window)[0]
    found = Stencil(placed_on(truth.grid, read_features(path))[0]).burn(truth.grid.window) >= 0
    f1 = 2 * (found & (true == 1)).sum() / ((found & ~np.isnan(true)).sum() + (true == 1).sum())
    return f1, shapely.area(_shapes(path)).sum(), shapely.get_num_coordinates(_shapes(path)).sum()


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
    altered, output = folder / f"register {seed}.gpkg", folder / "changes.gpkg"
    with start_job() as job:
        shapes = [*kept, *_empty_plots(data, register, rng)]
        writer = LayerWriter(altered, {}, read_features(cadastre).crs, job, MULTIPOLYGON)
        writer.write([()] * len(shapes), shapely.to_wkb(shapes))
        writer.finish()
        run(
            "buildingchanges",
            DETECTED=detected,
            REGISTER=altered,
            DSM=data / "delft/dsm.tif",
            OUTPUT=output,
        )
        status = np.array(read_features(output, "status").values)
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


def report(data: Path, folder: Path) -> None:
    heading("Outlines", "F1", "Area, m²", "Vertices")
    for outlines in ("cell edges", "regularised"):
        f1, area, vertices = outline_figures(data, folder, outlines)
        row(outlines, f"{f1:.3f}", f"{area:,.0f}", f"{vertices:,}")
    trials = np.array(
        [planted_changes(data, folder / "regularised.gpkg", folder, seed) for seed in range(TRIALS)]
    )
    heading("Planted changes", "Mean", "Lowest", "Highest")
    names = ("Found", "Found as new or demolished", "Untouched houses called demolished or reduced")
    for name, shares in zip(names, trials.T, strict=True):
        row(name, *(f"{100 * each:.1f} %" for each in (shares.mean(), shares.min(), shares.max())))
