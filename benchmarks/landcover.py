"""Classifiers, NDVI and parcels beside Orfeo ToolBox, GRASS, GDAL and QGIS."""

from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from ..core.raster.geotiff import COMPRESSION
from ..core.vectors import read_features
from ..tools.toolbox import run
from .inputs import CLASSES, Flair
from .measure import RUNS, median_time, race, race_heading, timed, timed_command
from .peers import CORES, Grass, export, orfeo, qgis_tool

SIDE = 10_000
ORFEO = {
    "random forest": {
        "classifier": "rf",
        "classifier_rf_max": 25,
        "classifier_rf_min": 2,
        "classifier_rf_acc": 0,
    },
    "svm": {
        "classifier": "libsvm",
        "classifier_libsvm_k": "rbf",
        "classifier_libsvm_c": 2,
        "classifier_libsvm_gamma": 0.25,
    },
    "maximum likelihood": {"classifier": "bayes"},
}
# The classifier, the image's type, the side of the part that Orfeo is timed on, and the aim.
RACES = (
    ("random forest", "uint8", 1536, 5),
    ("random forest", "float32", 1536, 3),
    ("svm", "uint8", 512, 25),
    ("maximum likelihood", "uint8", 3072, 3),
)


def corner(path: Path, side: int) -> np.ndarray:
    return gdal_array.LoadFile(str(path), 0, 0, side, side)


def accuracies(flair: Flair, side: int, *maps: Path) -> str:
    truth = corner(flair.labels(max(side, 1536)), side)
    return "accuracy " + " and ".join(
        f"{(corner(each, side) == truth).mean():.3f}" for each in maps
    )


def trained(flair: Flair, name: str, dtype: str = "uint8") -> Path:
    """On the bands alone, untuned, and with the same samples as the peers."""
    model = flair.folder / f"{name} {dtype}.onnx"
    if not model.exists():
        given = {"IMAGE": flair.image(1536, dtype), "LABELS": flair.points(), "FIELD": "code"}
        run(
            "pixelclassifier", **given, CLASSIFIER=name, FEATURES="bands", TUNE="false", MODEL=model
        )
    return model


def trained_in_orfeo(flair: Flair, name: str, dtype: str) -> tuple[dict[str, object], float]:
    image, folder = flair.image(1536, dtype), flair.folder
    files: dict[str, object] = {"model": folder / "orfeo.txt"}
    seconds, scaling = 0.0, {}
    if name == "svm":
        files["imstat"] = scaling["io_imstat"] = folder / "orfeo.xml"
        seconds = orfeo("ComputeImagesStatistics", il=image, out_xml=files["imstat"])
    samples = {"io_vd": flair.points(), "sample_vfn": "code", "sample_vtr": 0, "sample_mv": 0}
    options = {**samples, **scaling, **ORFEO[name]}  # type: ignore[dict-item]
    return files, seconds + orfeo(
        "TrainImagesClassifier", io_il=image, io_out=files["model"], **options
    )


def report_classifiers(data: Path, folder: Path) -> None:
    flair, ours, theirs = Flair(data, folder), folder / "ours.tif", folder / "theirs.tif"
    race_heading()
    for name, dtype, part, aim in RACES:
        side = SIDE if dtype == "uint8" else SIDE // 2
        model, files = trained(flair, name, dtype), trained_in_orfeo(flair, name, dtype)[0]
        measured = median_time(
            "applymodel", MODEL=model, IMAGE=flair.image(side, dtype), OUTPUT=ours
        )
        seconds = orfeo("ImageClassifier", **{"in": flair.image(part, dtype)}, **files, out=theirs)
        title = f"{name}, {side**2 / 1e6:.3g} Mpx of {dtype}"
        peer, same = (
            f"Orfeo, timed on {part**2 / 1e6:.2g} Mpx",
            accuracies(flair, part, ours, theirs),
        )
        race(title, measured, peer, seconds * (side / part) ** 2, aim, same)
    seconds = _grass_likelihood(flair, theirs)
    race(title, measured, "GRASS i.maxlik", seconds, 3, accuracies(flair, part, ours, theirs))


def _grass_likelihood(flair: Flair, output: Path) -> float:
    samples = flair.folder / "samples.tif"
    gdal.GetDriverByName("GTiff").CreateCopy(
        str(samples), gdal.Open(str(flair.labels(1536)))
    ).Close()
    with gdal.Open(str(samples), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).Fill(0)
        dataset.GetRasterBand(1).SetNoDataValue(0)
        gdal.Rasterize(dataset, str(flair.points()), attribute="code")
    grass, group = (
        Grass(flair.image(SIDE), 4, flair.folder),
        "group=image subgroup=image signaturefile=s",
    )
    grass.run(
        f"r.in.gdal -o input={samples} output=samples",
        "g.region raster=samples",
        f"i.gensig trainingmap=samples {group}",
        "g.region raster=image.1",
    )
    seconds = grass.run(*grass.link, f"i.maxlik {group} output=map", export("map", output))
    with gdal.Open(str(output), gdal.GA_Update) as dataset:  # it numbers the classes from 1
        dataset.WriteArray(
            np.take([0, *CLASSES], dataset.ReadAsArray(0, 0, 3072, 3072), mode="clip")
        )
    return seconds


def report_ndvi(data: Path, folder: Path) -> None:
    image, ours, theirs = (
        Flair(data, folder).image(SIDE),
        folder / "ours.tif",
        folder / "theirs.tif",
    )
    measured = median_time("ndvi", IMAGE=image, OUTPUT=ours)
    calc = ["gdal_calc.py", "-A", image, "--A_band=4", "-B", image, "--B_band=1", "--type=Float32"]
    calc += [
        "--calc=(A.astype(float32)-B)/(A.astype(float32)+B)",
        "--overwrite",
        f"--outfile={theirs}",
    ]
    like_ours = [f"--co={each}" for each in (*COMPRESSION, "TILED=YES", f"NUM_THREADS={CORES}")]
    race_heading()
    for peer, options, aim in (
        ("gdal_calc, uncompressed", [], 2),
        ("gdal_calc, our options", like_ours, 1),
    ):
        seconds = timed_command([*calc, *options], runs=RUNS)[0]
        gap = np.nanmax(np.abs(corner(ours, 2000) - corner(theirs, 2000)))
        race("NDVI, 100 Mpx", measured, peer, seconds, aim, f"differ by {gap:.0e}")


def report_parcels(data: Path, folder: Path) -> None:
    flair, ours, theirs = Flair(data, folder), folder / "ours.gpkg", folder / "theirs.gpkg"
    mask, parcels = flair.mask(SIDE), flair.parcels(100_000, SIDE)
    times = []
    for _ in range(RUNS):
        ours.unlink(missing_ok=True)
        times.append(
            timed("parcelimpervious", MASK=mask, PARCELS=parcels, UNIT_AREA=20, RATE=5, OUTPUT=ours)
        )
    given = {"INPUT": parcels, "INPUT_RASTER": mask, "STATISTICS": 1, "OUTPUT": theirs}
    seconds = qgis_tool("native:zonalstatisticsfb", **given)
    exact, counted = (
        np.array(read_features(*each).values, float)
        for each in ((ours, "imp_m2"), (theirs, "_sum"))
    )
    same = f"totals differ by {abs(np.nansum(counted) * 0.04 / exact.sum() - 1):.3%}"
    race_heading()
    race("100,000 parcels", sorted(times)[RUNS // 2], "QGIS zonal statistics", seconds, 1.5, same)
