"""The ready network for orthophotos, on places that it never saw, with default parameters."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from osgeo import gdal, gdal_array
from scipy import ndimage
from sklearn.metrics import cohen_kappa_score, f1_score

from .. import extract_buildings, impervious
from ..core.engine import Feedback, start_job
from ..core.geometry import Window
from ..core.geometry.polygonize import outlines
from ..core.raster import Raster
from ..core.recipe.units import Sliding
from ..core.scene import Image, Inputs
from ..core.vectors import read_features
from ..core.vectors.shapes import Stencil, placed_on
from ..models import buildings
from ..models.modelfile import Model
from ..models.modelfile.session import Runner
from .buildings import HOUSE, matches
from .inputs import CRS, SEALED, Flair
from .measure import heading, row, timed
from .peers import CORES
from .ranges import few_samples

DRAWS = 5
KILOMETRE = 4000  # cells of 0.25 m


def _cells(path: Path) -> np.ndarray:
    return gdal_array.LoadFile(str(path)).ravel()


def report(data: Path, folder: Path) -> None:
    heading("Place, with no labels", "Measure", "Score")
    _jonkoping(data, folder)
    _flair(data, folder)
    truth, mask = _cells(data / "zurich/labels_test.tif"), folder / "mask.tif"
    image = data / "zurich/image.tif"
    impervious(image=image, bands="blue,green,red,nir", model=folder / "m.onnx", output=mask)
    kappa = cohen_kappa_score(_cells(mask)[truth > 0], truth[truth > 0] <= 2)
    row("Zurich", "Impervious, kappa", f"{kappa:.3f}")
    _few_samples(data, folder)


def _jonkoping(data: Path, folder: Path) -> None:
    """The tiles all lie at one place, so each is a run of its own. They share the opened model."""
    model, cells, houses = Model.for_orthophotos(), np.zeros(2), np.zeros(2)
    for number, mask in enumerate(sorted(data.glob("orthophotos/jonkoping/*_buildings.tif"))):
        image = Raster.open(mask.with_name(mask.name.replace("_buildings", "")))
        output, grid = folder / f"jonkoping_{number}.gpkg", image.grid
        output.unlink(missing_ok=True)
        with start_job() as job:
            buildings.extract_buildings(model, Inputs.of(None, Image.of([image])), output, job)
        found, true = placed_on(grid, read_features(output))[0], gdal_array.LoadFile(str(mask)) == 1
        is_found = Stencil(found).burn(grid.window) >= 0
        cells += 2 * (is_found & true).sum(), is_found.sum() + true.sum()
        numbers, count = ndimage.label(true)
        found, actual = (
            each[shapely.area(each) * grid.cell_size**2 > HOUSE]
            for each in (found, outlines(numbers, count, grid.window))
        )
        houses += 2 * matches(found, actual), len(found) + len(actual)
    row("Jönköping", "Footprints, F1 by cell", f"{cells[0] / cells[1]:.3f}")
    row("Jönköping", "Footprints, F1 by building", f"{houses[0] / houses[1]:.3f}")


def _flair(data: Path, folder: Path) -> None:
    truth, mask, ndsm = _cells(data / "flair/3386_label.tif"), folder / "m.tif", folder / "h.tif"
    gdal.Translate(str(ndsm), str(data / "flair/3386_ndsm_u8.tif"), options="-a_scale 0.2").Close()
    image: dict[str, Any] = {"image": data / "flair/3386_rgbn.tif"}
    for title, given in (
        ("image", image),
        ("heights", {"ndsm": ndsm}),
        ("image and heights", image | {"ndsm": ndsm}),
    ):
        extract_buildings(**given, output=folder / "b.gpkg", mask=mask, feedback=Feedback())
        f1 = f1_score(truth == 1, _cells(mask) == 1)
        row(f"FLAIR 3386, {title}", "Buildings, F1 by cell", f"{f1:.3f}")
        if "image" in given:
            impervious(**given, model=folder / "m.onnx", output=mask, feedback=Feedback())
            kappa = cohen_kappa_score(_cells(mask), np.isin(truth, SEALED))
            row(f"FLAIR 3386, {title}", "Impervious, kappa", f"{kappa:.3f}")


def _few_samples(data: Path, folder: Path) -> None:
    """Five squares of 3 m in each of the patch's six classes. Every cell is scored."""
    labels, mask, cover = data / "flair/3386_label.tif", folder / "a.tif", folder / "b.tif"
    truth = _cells(labels)
    heading("`FEATURES`", "Accuracy", "Impervious, kappa", "Impervious area, most less least")
    for features in ("automatic", "surroundings"):
        scores = []
        for draw in range(DRAWS):
            impervious(
                image=data / "flair/3386_rgbn.tif",
                label_raster=few_samples(labels, folder / "few.tif", draw),
                impervious="1,3",
                features=features,
                model=folder / "m.onnx",
                output=mask,
                landcover=cover,
                feedback=Feedback(),
            )
            kappa = cohen_kappa_score(_cells(mask), np.isin(truth, SEALED))
            scores.append([np.mean(_cells(cover) == truth), kappa, _cells(mask).mean()])
        accuracy, kappa, area = np.transpose(scores)
        spread = np.ptp(area) / area.mean()
        row(features, f"{accuracy.mean():.3f}", f"{kappa.mean():.3f}", f"{spread:.1%}")


def _bare_seconds(side: int) -> float:
    """Time the network alone, on the windows of an image of this side, one on each core."""
    model = Model.for_orthophotos()
    run, whole = Runner(model.graph, 1), Window(0, 0, side, side)
    windows = model.recipe.unit_as(Sliding).windows(whole, whole)
    colours = np.random.default_rng(0).uniform(0, 255, (1, 3, *windows[0].shape)).astype("f4")
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(run, [colours] * CORES))  # opens the sessions
        start = time.perf_counter()
        list(pool.map(lambda _: run(colours).shape, windows))
    return time.perf_counter() - start


def _at_quarter_metre(source: Path, path: Path) -> Path:
    """Copy a square raster into cells of 0.25 m."""
    metres = Raster.open(source).grid.width / 4
    corners = f"600000 6600000 {600_000 + metres} {6_600_000 - metres}"
    options = f"-a_srs {CRS} -a_ullr {corners} -co TILED=YES -co COMPRESS=DEFLATE -co ZLEVEL=1"
    gdal.Translate(str(path), str(source), options=options).Close()
    return path


def report_speed(data: Path, folder: Path) -> None:
    flair, mapped = Flair(data, folder), {"OUTPUT": folder / "a.tif"}
    image = _at_quarter_metre(flair.image(KILOMETRE), folder / "kilometre.tif")
    labels = _at_quarter_metre(flair.labels(1536), folder / "labels.tif")
    samples = {"LABEL_RASTER": few_samples(labels, folder / "few.tif"), "MODEL": folder / "m.onnx"}
    bare = _bare_seconds(KILOMETRE)
    heading("At 0.25 m", "km²", "Seconds", "Times the bare network", "Peak GB")
    row("The network alone", 1, f"{bare:.1f}", "1", "")
    for algorithm, given in (
        ("landcover", mapped),
        ("extractbuildings", {"OUTPUT": folder / "a.gpkg"}),
        ("impervious", mapped),
        ("pixelclassifier", mapped | samples),
    ):
        seconds, peak = timed(algorithm, IMAGE=image, **given)
        row(f"`{algorithm}`", 1, f"{seconds:.1f}", f"{seconds / bare:.2f}", f"{peak:.2f}")
    image = _at_quarter_metre(flair.image(round(KILOMETRE * 10**0.5)), folder / "ten.tif")
    seconds, peak = timed("extractbuildings", IMAGE=image, OUTPUT=folder / "a.gpkg")
    row("`extractbuildings`", 10, f"{seconds:.0f}", f"{seconds / bare / 10:.2f}", f"{peak:.2f}")
