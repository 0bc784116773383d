"""Every algorithm on a small input, a large one and one of ten times its size."""

import shutil
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import QgsProcessingFeedback

from ..core.raster.geotiff import COMPRESSION
from ..tools.headless import provider
from ..tools.toolbox import run
from .inputs import Flair
from .landcover import trained
from .measure import heading, row, timed
from .points import mirrored_tiles
from .speed import enlarged

Case = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class Size:
    side: int  # cells
    clouds: tuple[int, int]  # copies of Delft, across and down
    photos: int  # copies of the sample town's


SIZES = (Size(512, (1, 1), 1), Size(1536, (2, 1), 3), Size(4857, (5, 4), 30))


def _cases(data: Path, folder: Path, size: Size) -> Iterator[Case]:
    """The first parameter is the main input. Labels stay the same at every size."""
    flair, side, own = Flair(data, folder), size.side, folder / f"toolbox_{size.side}"
    if not (own / "buildings.gpkg").exists():
        _prepare(data, own, size)
    image, classes, dsm = flair.image(side), flair.labels(side), own / "dsm.tif"
    parcels, buildings = flair.parcels(side**2 // 1000, side), own / "buildings.gpkg"
    raster, layer, report = (
        {"OUTPUT": folder / "a.tif"},
        {"OUTPUT": folder / "a.gpkg"},
        {"REPORT": folder / "a.html"},
    )
    model, table = {"MODEL": folder / "a.onnx"}, {"TABLE": folder / "a.csv"}
    samples, cloud = (
        {"LABELS": flair.points(100), "FIELD": "code"},
        {"POINTS_FOLDER": own / "points"},
    )
    houses = {"DSM": dsm, "LABEL_RASTER": data / "delft/buildings_west.tif"} | model | raster

    yield "groundfilter", cloud | {"OUTPUT": folder / "ground"}
    yield "surfaces", cloud | {"DSM": folder / "a.tif", "DTM": folder / "b.tif"}
    yield "lidarfeatures", cloud | raster
    yield "extractbuildings", {"DSM": dsm} | layer
    yield "footprints", {"MASK": own / "mask.tif", "DSM": dsm} | layer
    yield (
        "buildingchanges",
        {"DETECTED": buildings, "REGISTER": own / "register.gpkg", "DSM": dsm} | layer,
    )
    yield "buildingheights", {"FOOTPRINTS": buildings, "DSM": dsm} | layer
    yield (
        "updateregister",
        {"CHANGES": own / "changes.gpkg", "REGISTER": own / "register.gpkg"} | layer,
    )
    yield "hogsvm", houses
    yield "hogelm", houses
    yield "fcn", houses | {"STEPS": 20}
    yield "satellitestack", {"PRODUCT": next(own.glob("landsat/*MTL*"))} | raster
    for name in ("ndvi", "indices", "textures", "segments"):
        yield name, {"IMAGE": image} | raster
    by_pixel = {"IMAGE": image, "FEATURES": "surroundings"}  # `orthophotos` times the network
    yield "pixelclassifier", by_pixel | samples | model | raster
    yield "segmentclassifier", {"IMAGE": image} | samples | model | raster
    yield "impervious", by_pixel | {"IMPERVIOUS": "1,3,4"} | samples | model | raster
    yield "comparevariables", {"IMAGE": image, "REPEATS": 1, "FOLDS": 3} | samples | report | table
    yield "applymodel", {"IMAGE": image, "MODEL": trained(flair, "random forest")} | raster
    yield "parcelimpervious", {"MASK": flair.mask(side), "PARCELS": parcels} | layer
    yield "accuracy", {"MAP": classes, "REFERENCE_RASTER": classes} | report
    yield "samplepoints", {"MAP": classes} | layer
    yield "tableaccuracy", {"INPUT": parcels, "PREDICTED": "code", "REFERENCE": "code"} | report
    yield (
        "matchphotos",
        {"PHOTOS": own / "photos", "FOOTPRINTS": own / "town/buildings.gpkg"} | layer,
    )
    yield "buildinguse", {"FOOTPRINTS": parcels, "FIELD": "code"} | model
    yield "predictuse", {"FOOTPRINTS": parcels} | model | layer
    maps = [classes, flair.shifted(side, 3), flair.shifted(side, 7)]
    sources = {"RASTERS": maps, "OUTPUT_RASTER": folder / "a.tif"}
    yield "majorityvote", sources
    yield "fuzzyfusion", sources
    yield "f1rankfusion", sources | {"REFERENCE": flair.points(100), "FIELD": "code"}
    zones = {"IMAGES": [image], "RESOLUTION": 1} | samples
    yield "lcz", zones | model | raster
    yield "lczimportance", zones | report | table
    yield "describemodel", model | report


def _prepare(data: Path, folder: Path, size: Size) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    town = Path(run("sampletown", OUTPUT=folder / "town")["OUTPUT"])
    mirrored_tiles(data, folder / "points", *size.clouds)
    for copy in range(size.photos):
        shutil.copytree(town / "photos", folder / "photos" / str(copy))
    for band in shutil.copytree(town / "landsat", folder / "landsat").glob("*.TIF"):
        how = "nearest" if "QA" in band.name else "cubic"
        options = f"-outsize {size.side} {size.side} -r {how} -co TILED=YES -co COMPRESS=DEFLATE"
        gdal.Translate(str(band), str(town / "landsat" / band.name), options=options).Close()
    dsm, mask = enlarged(data / "delft/dsm.tif", folder / "dsm.tif", size.side), folder / "mask.tif"
    run(
        "extractbuildings",
        DSM=dsm,
        OUTLINES="cell edges",
        OUTPUT=folder / "register.gpkg",
        MASK=mask,
    )
    run("footprints", MASK=mask, OUTPUT=folder / "buildings.gpkg")
    layers = {"DETECTED": folder / "buildings.gpkg", "REGISTER": folder / "register.gpkg"}
    run("buildingchanges", **layers, DSM=dsm, OUTPUT=folder / "changes.gpkg")


def _copying(source: Any, folder: Path) -> str:
    """The baseline: GDAL's seconds to read the main raster and write it as we write ours."""
    source = source[0] if isinstance(source, list) else source
    if source.suffix != ".tif":
        return ""
    start, options = time.perf_counter(), [*COMPRESSION, "TILED=YES", "NUM_THREADS=ALL_CPUS"]
    gdal.Translate(str(folder / "copy.tif"), str(source), creationOptions=options).Close()
    return f"{time.perf_counter() - start:.1f}"


def _in_qgis(name: str, parameters: dict[str, Any]) -> tuple[float, float]:
    """Seconds in all, and until the progress first passes zero."""
    import processing

    given = {
        key: list(map(str, v)) if isinstance(v, list) else str(v) if isinstance(v, Path) else v
        for key, v in parameters.items()
    }
    feedback, seen, start = QgsProcessingFeedback(), [], time.perf_counter()
    feedback.progressChanged.connect(lambda done: seen.append((time.perf_counter(), done)))
    processing.run(f"urbanfabric:{name}", given, feedback=feedback)
    return time.perf_counter() - start, next(at for at, done in seen if done > 0.15) - start


def report(data: Path, folder: Path) -> None:
    cases = [list(_cases(data, folder, size)) for size in SIZES]
    heading(
        "Algorithm", "Small", "Large", "Tenfold", "Growth", "Peak GB, large and tenfold",
        "In QGIS: small", "large", "first progress", "Copying the tenfold input",
    )  # fmt: skip
    with provider():
        for (name, small), (_, large), (_, tenfold) in zip(*cases, strict=True):
            outside = [timed(name, **each) for each in (small, large, tenfold)]
            inside = [_in_qgis(name, each) for each in (small, large)]
            row(
                f"`{name}`",
                *(f"{seconds:.1f}" for seconds, _ in outside),
                f"{outside[2][0] / outside[1][0]:.1f}",
                f"{outside[1][1]:.2f}, {outside[2][1]:.2f}",
                *(f"{seconds:.1f}" for seconds in (inside[0][0], *inside[1])),
                _copying(next(iter(tenfold.values())), folder),
            )
