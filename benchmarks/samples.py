"""From a few samples: how far the probabilities hold, and what the suggested places gain."""

from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal, gdal_array
from scipy import ndimage

from ..api.landcover.pixel_classifier import pixel_classifier
from ..core.engine import start_job
from ..core.raster import Raster
from ..core.vectors import LayerWriter, read_features
from .measure import heading, row

PATCHES = (2993, 3020, 3022, 3388, 4142, 4192, 4753)  # of FLAIR, with buildings
# FLAIR's classes as 1 building, 2 paved, 3 bare, 4 low vegetation, 5 tree and 6 water.
COVER = np.array([0, 1, 3, 2, 3, 6, 5, 5, 5, 4, 4, 4, 0, 6, *[0] * 6])
SIDE, EACH, DRAWS = 15, 5, 4  # cells of a square; squares of a class; sets of them

Square = tuple[int, int]  # the row and column of its middle


def report(data: Path, folder: Path) -> None:
    heading(
        "FLAIR",
        "Calibration error",
        "Log loss",
        "Accuracy",
        "With five random squares",
        "With five suggested",
        "Draws in which those win",
    )
    towns = [(f"orthophotos/flair/{n}.tif", f"orthophotos/flair/{n}_label.tif") for n in PATCHES]
    test = [("flair/3386_rgbn.tif", "flair/3386_label.tif")]
    for title, files in (("Seven urban patches", towns), ("Patch 3386", test)):
        trials = []
        for number, (source, labels) in enumerate(files):
            image = folder / "image.tif"
            gdal.Translate(str(image), str(data / source), bandList=[1, 2, 3]).Close()
            truth = COVER[gdal_array.LoadFile(str(data / labels))]
            for draw in range(DRAWS):
                trials.append(_trial(image, truth, np.random.default_rng([number, draw])))
        wins = sum(suggested > random for *_, random, suggested in trials)
        row(title, *(f"{each:.3f}" for each in np.mean(trials, axis=0)), f"{wins} of {len(trials)}")


def _trial(image: Path, truth: np.ndarray, rng: np.random.Generator) -> list[float]:
    """Train on some squares, and again with five more. Every square lies wholly in one class."""
    is_pure = ndimage.minimum_filter(truth, SIDE, mode="constant") == ndimage.maximum_filter(
        truth, SIDE
    )
    first: list[Square] = []
    for value in np.unique(truth[truth > 0]):
        apart = np.argwhere((is_pure & (truth == value))[::SIDE, ::SIDE]) * SIDE
        if len(apart) >= EACH:
            first += map(tuple, rng.permutation(apart)[:EACH])
    values = np.unique([truth[each] for each in first])
    is_scored = np.isin(truth, values)
    actual, middles = np.searchsorted(values, truth[is_scored]), np.argwhere(is_pure & is_scored)
    probabilities, places = _trained(image, truth, first)
    probabilities = probabilities[:, is_scored]
    stated, is_right = probabilities.max(axis=0), probabilities.argmax(axis=0) == actual
    error = np.abs(np.bincount((10 * stated).astype(int), stated - is_right)).sum() / len(actual)
    loss = -np.log(probabilities[actual, np.arange(len(actual))]).mean()
    # A square that holds two classes is moved beside its place, as the report asks.
    suggested = [middles[np.hypot(*(middles - each).T).argmin()] for each in places[:EACH]]
    scores = [error, loss, is_right.mean()]
    for more in (rng.permutation(middles)[:EACH], suggested):
        probabilities, _ = _trained(image, truth, [*first, *map(tuple, more)])
        scores.append((probabilities.argmax(axis=0)[is_scored] == actual).mean())
    return scores


def _trained(
    image: Path, truth: np.ndarray, squares: list[Square]
) -> tuple[np.ndarray, np.ndarray]:
    """Give the probabilities, and the row and column of each suggested place."""
    grid, folder = Raster.open(image).grid, image.parent
    labels, places, probability = folder / "a.gpkg", folder / "b.gpkg", folder / "a.tif"
    labels.unlink(missing_ok=True)
    middles, half = grid.to_map(np.array(squares)[:, ::-1] + 0.5), SIDE * grid.cell_size / 2
    with start_job() as job:
        layer = LayerWriter(labels, {"cover": int}, grid.crs, job)
        shapes = shapely.box(*(middles - half).T, *(middles + half).T)
        layer.write([[int(truth[each])] for each in squares], shapely.to_wkb(shapes))
        layer.finish()
    pixel_classifier(
        image=image,
        bands="red,green,blue",
        labels=labels,
        field="cover",
        samples=1500,  # with no tuning, this keeps the hundred runs short
        tune=False,
        model=folder / "a.onnx",
        probability=probability,
        suggestions=places,
    )
    points = shapely.get_coordinates(shapely.from_wkb(list(read_features(places).geometries)))
    return gdal_array.LoadFile(str(probability)), grid.to_cells(points)[:, ::-1] - 0.5
