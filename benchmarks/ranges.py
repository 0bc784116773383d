"""How often a parcel's true impervious area lies in its 90 % range, and how wide that range is.

For any maps: python -m urbanfabric.benchmarks.ranges MASK PROBABILITY TRUTH 1,3 [PARCELS]
The numbers are the truth's impervious classes. Without parcels, squares of 25 m stand for them.
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from scipy import ndimage

from .. import impervious, parcel_impervious, sample_town
from ..core.engine import Feedback, Job, start_job
from ..core.raster import Raster, RasterWriter
from ..core.vectors import LayerWriter, read_features
from ..core.vectors.shapes import box_of
from .measure import heading, row

SQUARE = 25.0  # m
DEVELOPED = 5  # % impervious, on the map or in truth: open fields would flatter the coverage
SAMPLES, SAMPLE_SIDE = 5, 15  # of each class in a FLAIR patch; cells
FLAIR_SEALED = (1, 3)
FLAIR = (1119, 2993, 3020, 3022, 3388, 4142, 4192, 4753)  # those with buildings or roads
TITLES = (
    "Parcels", "In range", "Developed parcels", "In range", "Too low", "Too high",
    "Mean error", "Mean width", "Marked for review",
)  # fmt: skip


def _write(path: Path, values: np.ndarray, like: Raster, job: Job) -> Path:
    writer = RasterWriter(path, like.grid, like.grid.window, job)
    writer.write(like.grid.window, values)
    writer.close()
    return path


def _squares(path: Path, mask: Raster, job: Job) -> Path:
    side = round(SQUARE / mask.grid.cell_size)
    boxes = [box_of(tile) for tile in mask.grid.window.tiles(side) if tile.cells == side**2]
    writer = LayerWriter(path, {}, mask.grid.crs, job)
    writer.write([()] * len(boxes), shapely.to_wkb(shapely.transform(boxes, mask.grid.to_map)))
    writer.finish()
    return path


def measured(
    mask: Path, probability: Path, truth: Path, sealed: Sequence[int], parcels: Path | None = None
) -> np.ndarray:
    """Give each parcel's true area, mapped area, range, review and observed area, as (6, parcels).

    Where the truth is 0 or nodata it is unknown, and the map is left out too.
    """
    with start_job() as job:
        mapped, folder = Raster.open(mask), job.scratch
        grid = mapped.grid
        classes = Raster.open(truth).read(grid, grid.window, codes=True)[0]
        values = mapped.read(grid, grid.window)[0]
        known = np.where((classes > 0) & ~np.isnan(values), 1, np.nan)
        given: dict[str, Any] = {"parcels": parcels or _squares(folder / "p.gpkg", mapped, job)}
        given |= {"max_unobserved": 100, "unit_area": 100, "rate": 1, "feedback": Feedback()}
        for name, cells in (("true", np.isin(classes, sealed)), ("mapped", values)):
            path = _write(folder / f"{name}.tif", cells * known, mapped, job)
            output = folder / f"{name}.gpkg"
            parcel_impervious(mask=path, probability=probability, output=output, **given)
        true = read_features(folder / "true.gpkg", "imp_m2").values
        found = read_features(output, keep_fields=True)
        fields = ("imp_m2", "imp_lo_m2", "imp_hi_m2", "review", "area_m2", "unobs_pct")
        table = np.array([true, *map(found.column, fields)], float)
    table[5] *= 1 - table[6] / 100
    return table[:6, table[6] < 75]


def print_row(title: str, table: np.ndarray) -> None:
    """Error and width are shares of the developed parcels' true area."""
    holds = (table[2] <= table[0]) & (table[0] <= table[3])
    developed = table[:2].max(axis=0) >= table[5] * DEVELOPED / 100
    true, mapped, low, high = table[:4, developed]
    shares = (
        holds[developed].mean(),
        (high < true).mean(),
        (low > true).mean(),
        np.abs(mapped - true).sum() / true.sum(),
        (high - low).sum() / true.sum(),
        table[4].mean(),
    )
    row(title, len(holds), f"{holds.mean():.0%}", len(true), *(f"{each:.0%}" for each in shares))


def few_samples(truth: Path, path: Path, seed: int = 0) -> Path:
    """Write a raster of a few small squares of each class."""
    with start_job() as job:
        raster, rng = Raster.open(truth), np.random.default_rng(seed)
        classes = raster.read(raster.grid, raster.grid.window)[0]
        middles = np.zeros(classes.shape, bool)
        for value in np.unique(classes):
            pure = ndimage.minimum_filter(classes == value, SAMPLE_SIDE, mode="constant")
            middles.flat[rng.permutation(np.flatnonzero(pure))[:SAMPLES]] = True
        squares = ndimage.maximum_filter(middles, SAMPLE_SIDE)
        return _write(path, np.where(squares, classes, np.nan), raster, job)


def _places(data: Path, folder: Path) -> Iterator[tuple[str, dict, dict, tuple]]:
    """Yield each place's title, image, labels, and the last arguments of `measured`."""
    town = folder / "town"
    sample_town(output=town)
    labels = {"labels": town / "samples.gpkg", "field": "cover", "impervious": "paved,building"}
    truth = (town / "landcover.tif", (1, 2), town / "parcels.gpkg")
    yield "Sample town", {"image": town / "image.tif"}, labels, truth
    patches = [("Eight FLAIR patches", data / f"orthophotos/flair/{n}", ".tif") for n in FLAIR]
    for title, stem, ending in [*patches, ("FLAIR 3386", data / "flair/3386", "_rgbn.tif")]:
        classes = Path(f"{stem}_label.tif")
        samples = few_samples(classes, folder / "samples.tif")
        drawn = Raster.open(samples)
        sealed = np.intersect1d(drawn.read(drawn.grid, drawn.grid.window), FLAIR_SEALED)
        labels = {"label_raster": samples, "impervious": sealed.astype(int).tolist()}
        yield title, {"image": f"{stem}{ending}"}, labels, (classes, FLAIR_SEALED)
    image = {"image": data / "zurich/image.tif", "bands": "blue,green,red,nir"}
    labels = {"labels": data / "zurich/training.gpkg", "field": "code", "impervious": "1,2"}
    yield "Zurich", image, labels, (data / "zurich/labels_test.tif", (1, 2))


def report(data: Path, folder: Path, kinds: Sequence[str] = ("no labels", "samples")) -> None:
    mask, probability = folder / "mask.tif", folder / "probability.tif"
    outputs: dict[str, Any] = {"model": folder / "m.onnx", "probability": probability}
    heading("Map", *TITLES)
    for kind in kinds:
        tables: dict[str, list[np.ndarray]] = {}
        for title, image, labels, truth in _places(data, folder):
            impervious(**image, **(labels if kind == "samples" else {}), **outputs, output=mask)
            tables.setdefault(title, []).append(measured(mask, probability, *truth))
        for title, parts in tables.items():
            print_row(f"{title}, {kind}", np.hstack(parts))


def main(mask: str, probability: str, truth: str, sealed: str, parcels: str = "") -> None:
    classes, layer = list(map(int, sealed.split(","))), Path(parcels) if parcels else None
    heading("Map", *TITLES)
    print_row(mask, measured(Path(mask), Path(probability), Path(truth), classes, layer))


if __name__ == "__main__":
    main(*sys.argv[1:])
