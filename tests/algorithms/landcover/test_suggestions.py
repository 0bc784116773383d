"""Where to draw the next samples, and the report's table of reliability."""

import html
import re
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import shapely

from urbanfabric.core.scene import Scene

from geodata import box, read_layer, read_raster, warp, write_layer, write_raster
from toolbox import run

LAWN, ROAD, SHADED_LAWN = (90, 150, 70), (120, 110, 115), (70, 85, 62)
SHADE = (20, 120, 70, 170)  # top, left, bottom, right
SQUARES = [box(row, left, row + 6, left + 6) for left in (20, 60) for row in range(20, 190, 35)]
NAMES = ["<b>road"] * 5 + ["lawn"] * 5


def park(width=200):
    """A road beside a lawn, of which one part lies in a shadow and one has no data."""
    colours = np.full((200, width, 3), LAWN)
    colours[:, :45], colours[20:70, 120:170] = ROAD, SHADED_LAWN
    colours = colours + np.random.default_rng(0).normal(0, 4, colours.shape)
    colours[120:180, 110:180] = 0
    return np.moveaxis(colours, 2, 0).astype(np.uint8)


@pytest.fixture
def given(qgis, tmp_path):
    image = write_raster(tmp_path / "park.tif", park(), nodata=0)
    labels = write_layer(tmp_path / "a.gpkg", SQUARES, NAMES)
    outputs = {"SUGGESTIONS": tmp_path / "next.gpkg", "REPORT": tmp_path / "report.html"}
    return {
        "IMAGE": image,
        "LABELS": labels,
        "FIELD": "class",
        "FEATURES": "surroundings",
        **outputs,
    }


@pytest.mark.parametrize(
    ("algorithm", "options"),
    [
        ("pixelclassifier", {"TUNE": False}),
        ("impervious", {"IMPERVIOUS": "<b>road", "TUNE": False}),
        ("segmentclassifier", {}),
    ],
)
def test_the_shadow_that_has_no_sample_comes_first(given, algorithm, options):
    results = run(algorithm, **given, **options)
    rows = read_layer(results["SUGGESTIONS"])
    points = [row["shape"] for row in rows]
    assert [row["rank"] for row in rows] == list(range(1, 9))
    assert box(*SHADE).buffer(-1.49).contains(points[0])
    assert rows[0]["unfamiliar"]
    assert all({row["class"], row["rival"]} == set(NAMES) for row in rows)
    assert shapely.distance(shapely.union_all(SQUARES), points).min() >= 4.5
    assert shapely.distance(box(120, 110, 180, 180), points).min() >= 1.5
    assert min(one.distance(other) for one, other in combinations(points, 2)) >= 9
    page = Path(results["REPORT"]).read_text("utf-8")
    assert f"{points[0].x:.1f}, {points[0].y:.1f}" in page
    assert "<b>road" not in page


def test_a_sample_at_the_first_place_settles_the_shadow(given, tmp_path):
    given |= {"PROBABILITY": "TEMPORARY_OUTPUT", "REPORT": None, "TUNE": False}
    before = run("pixelclassifier", **given)
    first = read_layer(before["SUGGESTIONS"])[0]["shape"].buffer(1.5, cap_style="square")
    more = write_layer(tmp_path / "b.gpkg", [*SQUARES, first], [*NAMES, "lawn"])
    after = run("pixelclassifier", **given | {"LABELS": more})
    lawn = [read_raster(each["PROBABILITY"])[1, 25:65, 125:165].mean() for each in (before, after)]
    assert lawn[0] < 0.75 < lawn[1]


def test_places_depend_on_neither_threads_nor_tiles_and_stay_in_the_extent(given):
    west, south, east, north = box(80, 0, 200, 100).bounds
    given |= {"EXTENT": f"{west},{east},{south},{north}", "CLASSIFIER": "pls", "REPORT": None}
    one = read_layer(run("pixelclassifier", **given, THREADS=1)["SUGGESTIONS"])
    assert one == read_layer(
        run("pixelclassifier", **given, THREADS=2, TILE_SIZE=32)["SUGGESTIONS"]
    )
    assert box(80, 0, 200, 100).buffer(1.5).contains([row["shape"] for row in one]).all()


def test_a_long_image_is_only_sampled_but_from_end_to_end(given, tmp_path, monkeypatch):
    image, windows, read = write_raster(tmp_path / "b.tif", park(10_000), nodata=0), [], Scene.read
    monkeypatch.setattr(Scene, "read", lambda scene, w: windows.append(w) or read(scene, w))
    run("pixelclassifier", **given | {"IMAGE": image, "CLASSIFIER": "pls", "REPORT": None})
    assert sum(window.cells for window in windows) < 1_000_000
    assert max(window.left for window in windows) > 8500


def test_places_lie_where_the_ground_of_a_dsm_was_estimated(given, tmp_path):
    image = write_raster(tmp_path / "b.tif", park(3000), nodata=0)
    heights = np.random.default_rng(0).normal(40, 0.05, (200, 3000)).astype(np.float32)
    given |= {"IMAGE": image, "DSM": write_raster(tmp_path / "c.tif", heights), "REPORT": None}
    rows = read_layer(run("pixelclassifier", **given, CLASSIFIER="pls")["SUGGESTIONS"])
    assert len(rows) > 4
    assert box(0, 0, 200, 66 + 512).contains([row["shape"] for row in rows]).all()


def test_an_image_in_degrees_gets_places_in_degrees(given, tmp_path):
    image = warp(tmp_path / "b.tif", given["IMAGE"], dstSRS="EPSG:4326")
    results = run("pixelclassifier", **given | {"IMAGE": image, "CLASSIFIER": "pls"})
    first = read_layer(results["SUGGESTIONS"])[0]["shape"]
    assert abs(first.x) < 180
    assert f"{first.x:.6f}, {first.y:.6f}" in Path(results["REPORT"]).read_text("utf-8")


def test_ground_that_is_all_labelled_has_no_places(given, tmp_path):
    labels = write_raster(tmp_path / "b.tif", (park()[0] > 105).astype(np.uint8))
    given |= {"LABELS": None, "FIELD": None, "CLASSIFIER": "pls", "SAMPLES": 500}
    results = run("pixelclassifier", **given, LABEL_RASTER=labels)
    assert read_layer(results["SUGGESTIONS"]) == []
    assert "Where to draw" not in Path(results["REPORT"]).read_text("utf-8")


def test_the_report_tells_how_often_each_probability_comes_true(qgis, tmp_path):
    probability = np.repeat(np.float32([0.6, 0.2, 0.96, 0.96]), 10)[:, None].repeat(10, axis=1)
    truth = (probability > 0.5).astype(np.uint8)
    mapped = truth.copy()
    truth[:5], truth[10:11], truth[20:25] = 0, 1, 0
    rasters = {"MAP": mapped, "REFERENCE_RASTER": truth, "PROBABILITY": probability}
    paths = {name: write_raster(tmp_path / f"{name}.tif", each) for name, each in rasters.items()}
    page = Path(run("accuracy", **paths, REPORT="TEMPORARY_OUTPUT")["REPORT"]).read_text("utf-8")
    table = html.unescape(page).split("How sure the model is")[1].split("</table>")[0]
    assert re.findall(r">([\d.]+)%<", table)[:9] == [
        *("25.0", "60", "50"),
        *("25.0", "80", "90"),
        *("50.0", "96", "75"),
    ]
