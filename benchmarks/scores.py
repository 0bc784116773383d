"""Accuracy on real data of land cover, building use and climate zones, with default parameters."""

import html
import re
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from ..core.vectors import read_features
from ..tools.toolbox import run
from .measure import heading, row, timed


def report_zurich(data: Path, folder: Path) -> None:
    from sklearn.metrics import cohen_kappa_score

    truth, mask, cover = (
        gdal_array.LoadFile(str(data / "zurich/labels_test.tif")),
        folder / "a.tif",
        folder / "b.tif",
    )
    given = {
        "IMAGE": data / "zurich/image.tif",
        "BANDS": "blue,green,red,nir",
        "MODEL": folder / "m.onnx",
    }
    given |= {"LABELS": data / "zurich/training.gpkg", "FIELD": "code"}
    heading(
        "Algorithm", "Classifier", "Five classes, accuracy", "Impervious or not, kappa", "Seconds"
    )
    for algorithm, classifiers in (
        ("impervious", ("random forest", "svm", "maximum likelihood")),
        ("segmentclassifier", ("random forest", "svm", "knn", "mars", "pls")),
    ):
        by_pixel = algorithm == "impervious"
        outputs = (
            {"IMPERVIOUS": "1,2", "OUTPUT": mask, "LANDCOVER": cover}
            if by_pixel
            else {"OUTPUT": cover}
        )
        for name in classifiers:
            seconds, _ = timed(algorithm, **given, CLASSIFIER=name, **outputs)
            classes = gdal_array.LoadFile(str(cover))[truth > 0]
            sealed = gdal_array.LoadFile(str(mask))[truth > 0] if by_pixel else classes <= 2
            scores = (
                (classes == truth[truth > 0]).mean(),
                cohen_kappa_score(sealed, truth[truth > 0] <= 2),
            )
            row(f"`{algorithm}`", name, *(f"{each:.3f}" for each in scores), f"{seconds:.0f}")


def report_flair(data: Path, folder: Path) -> None:
    source, ndsm, labels = data / "flair/3386_label.tif", folder / "ndsm.tif", folder / "taught.tif"
    gdal.Translate(str(ndsm), str(data / "flair/3386_ndsm_u8.tif"), options="-a_scale 0.2").Close()
    truth, mapped = gdal_array.LoadFile(str(source)), folder / "a.tif"
    black = (np.indices(truth.shape) // 128).sum(axis=0) % 2 == 0
    heading("Building F1", "Trained on black", "Trained on white")
    for title, heights in (("With heights", {"NDSM": ndsm}), ("Without", {})):
        scores = []
        for taught in (black, ~black):
            with gdal.Translate(str(labels), str(source), noData=0) as dataset:
                dataset.WriteArray(truth * taught)
            given = {"IMAGE": data / "flair/3386_rgbn.tif", "LABEL_RASTER": labels, **heights}
            run("segmentclassifier", **given, MODEL=folder / "m.onnx", OUTPUT=mapped)
            found, actual = gdal_array.LoadFile(str(mapped))[~taught] == 1, truth[~taught] == 1
            scores.append(f"{2 * (found & actual).sum() / (found.sum() + actual.sum()):.3f}")
        row(title, *scores)


def _first_row(report: Path, title: str) -> list[str]:
    line = report.read_text("utf-8").split(f"{title}<")[1].split("</tr>")[0]
    return [html.unescape(each) for each in re.findall(r'class="number[^>]*>([^<]*)', line)]


def report_use(data: Path, folder: Path) -> None:
    model, table, report = folder / "m.onnx", folder / "a.csv", folder / "r.html"
    heading("Data", "Examples", "Accuracy", "Always the commonest class", "Seconds")
    seconds, _ = timed("buildinguse", PHOTOS=data / "building_use/scenes/train", MODEL=model)
    run("predictuse", MODEL=model, PHOTOS=data / "building_use/scenes/test", OUTPUT=table)
    right = [
        Path(str(r[0])).parent.name == r[1] for r in read_features(table, keep_fields=True).rows
    ]
    row(
        "Scenes, MobileNetV2, on the test folder",
        400,
        f"{np.mean(right):.3f}",
        "0.250",
        f"{seconds:.0f}",
    )
    kowloon = {"FOOTPRINTS": data / "hong_kong/buildings_kowloon.gpkg", "FIELD": "class"}
    gothenburg = {
        "FOOTPRINTS": f"{data}/gothenburg/footprints.shp|option:ENCODING=CP1252",
        "FIELD": "TYP",
    }
    for title, given in (
        ("Kowloon, outlines, `TAG_MAP=OSM`", kowloon | {"TAG_MAP": "OSM"}),
        ("Kowloon, outlines, its own classes", kowloon),
        ("Gothenburg, outlines and DSM", gothenburg | {"DSM": data / "gothenburg/dsm.tif"}),
    ):
        used = run("buildinguse", **given, MODEL=model, REPORT=report)["USED"]
        row(title, used, *_first_row(report, "Overall accuracy"), "")


def _zones(data: Path, folder: Path, classifier: str) -> None:
    city, mapped, report = data / "hong_kong", folder / "zones.tif", folder / "zones.html"
    given = {
        "IMAGES": sorted(city.glob("landsat_*.tif")),
        "LABELS": city / "lcz_train.gpkg",
        "FIELD": "lcz",
    }
    heading("Classifier", "Validation", "Its interval", "Test", "Weighted", "Shenzhen", "Seconds")
    for vote in ("false", "true"):
        outputs = {"MODEL": folder / "zones.onnx", "OUTPUT": mapped, "REPORT": report}
        seconds, _ = timed("lcz", **given, CLASSIFIER=classifier, VOTE=vote, **outputs)
        here, there = (
            run("accuracy", MAP=mapped, REFERENCE=city / path, FIELD=field, LCZ="true")
            for path, field in (
                ("lcz_test.gpkg", "lcz"),
                ("shenzhen/shenzhen_test.shp", "GRIDCODE"),
            )
        )
        scores = here["OVERALL_ACCURACY"], here["WEIGHTED_ACCURACY"], there["OVERALL_ACCURACY"]
        title = f"{classifier}, {'voted' if vote == 'true' else 'one for each date'}"
        row(
            title,
            *_first_row(report, "Overall accuracy"),
            *(f"{s:.3f}" for s in scores),
            f"{seconds:.0f}",
        )


def report_zones(data: Path, folder: Path) -> None:
    _zones(data, folder, "random forest")


def report_zone_networks(data: Path, folder: Path) -> None:
    _zones(data, folder, "resnet")
