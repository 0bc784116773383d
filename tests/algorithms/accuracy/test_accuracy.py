"""The algorithm `accuracy`, against scikit-learn's measures."""

import csv

import numpy as np
import pytest
import shapely
from sklearn import metrics

from geodata import box, read_layer, read_raster, transform, warp, write_layer, write_raster
from toolbox import logged, refused, run


@pytest.mark.parametrize("tile", [0, 64])
def test_a_mask_scores_as_in_scikit_learn(village, tmp_path, tile):
    rng = np.random.default_rng(0)
    probability = (1 / (1 + np.exp(rng.normal(2 - 4.0 * village.mask, 2)))).astype(np.float32)
    mapped, truth = (probability > 0.5).astype(np.uint8), village.mask.copy()
    mapped[:20], truth[:, :30] = 255, 255
    results, log = logged(
        "accuracy",
        MAP=write_raster(tmp_path / "map.tif", mapped, nodata=255),
        REFERENCE_RASTER=write_raster(tmp_path / "truth.tif", truth, nodata=255),
        PROBABILITY=write_raster(tmp_path / "p.tif", probability),
        ERROR_MAP=tmp_path / "errors.tif",
        REPORT=tmp_path / "report.html",
        TILE_SIZE=tile,
    )
    both = (mapped != 255) & (truth != 255)
    pair = truth[both], mapped[both]
    expected = {
        "OVERALL_ACCURACY": metrics.accuracy_score(*pair),
        "KAPPA": metrics.cohen_kappa_score(*pair),
        "F1": metrics.f1_score(*pair),
        "MCC": metrics.matthews_corrcoef(*pair),
        "SENSITIVITY": metrics.recall_score(*pair),
        "SPECIFICITY": metrics.recall_score(*pair, pos_label=0),
        "PRECISION": metrics.precision_score(*pair),
        "NPV": metrics.precision_score(*pair, pos_label=0),
        "IOU": metrics.jaccard_score(*pair),
        "MSE": metrics.mean_squared_error(*pair),
    }
    assert {name: results[name] for name in expected} == pytest.approx(expected)
    assert results["AUC"] == pytest.approx(
        metrics.roc_auc_score(pair[0], probability[both]), abs=1e-5
    )
    assert f"{20 * 280} cells of the reference are nodata on the map" in log

    outcomes = np.select([~both, mapped == truth, mapped == 1], [255, truth.astype(int), 2], 3)
    np.testing.assert_array_equal(read_raster(results["ERROR_MAP"]), outcomes)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert f"{metrics.brier_score_loss(pair[0], probability[both]):.3f}" in page
    assert f"{(outcomes == 3).sum():,}" in page
    assert page.count('src="data:image/png') == page.count("src=") == 2


def test_several_classes_with_large_codes_and_one_that_is_never_mapped(tmp_path):
    rng = np.random.default_rng(0)
    truth = rng.choice([0, 300, 70_000, 16_777_217], (80, 90)).astype(np.int32)
    mapped = np.where((rng.random(truth.shape) < 0.3) | (truth == 300), 0, truth).astype(np.int32)
    results = run(
        "accuracy",
        MAP=write_raster(tmp_path / "map.tif", mapped),
        REFERENCE_RASTER=write_raster(tmp_path / "truth.tif", truth),
        TABLE=tmp_path / "table.gpkg",
    )
    pair = truth.ravel(), mapped.ravel()
    assert results["F1"] == pytest.approx(metrics.f1_score(*pair, average="macro"))
    assert results["MCC"] == pytest.approx(metrics.matthews_corrcoef(*pair))
    rows = read_layer(results["TABLE"])
    assert [row["value"] for row in rows] == [0, 300, 70_000, 16_777_217]
    assert [row["f1"] for row in rows] == pytest.approx(metrics.f1_score(*pair, average=None))
    assert rows[1]["precision"] is None


def test_a_reference_in_another_crs_or_cell_size_gives_the_same(village, tmp_path):
    shifted = write_raster(tmp_path / "map.tif", np.roll(village.mask, 3, axis=1))
    expected = metrics.f1_score(village.mask.ravel(), read_raster(shifted).ravel())
    shapes = [box(*house) for house in village.houses]
    for reference in (
        {
            "REFERENCE_RASTER": warp(
                tmp_path / "w.tif", village.truth, dstSRS="EPSG:3857", xRes=0.2, yRes=0.2
            )
        },
        {
            "REFERENCE": write_layer(tmp_path / "a.gpkg", shapes, to_crs="EPSG:4326"),
            "AREA": write_layer(tmp_path / "area.gpkg", [box(0, 0, 230, 310)]),
        },
    ):
        assert run("accuracy", MAP=shifted, **reference)["F1"] == pytest.approx(expected)


def test_buildings_beyond_a_partial_register_are_no_errors(village, tmp_path):
    part = [box(*house) for house in village.houses if house[1] < 150]
    register = write_layer(tmp_path / "part.gpkg", part)
    results = run("accuracy", MAP=village.truth, REFERENCE=register, ERROR_MAP=tmp_path / "e.tif")
    assert results["F1"] == 1
    outcomes = read_raster(results["ERROR_MAP"])
    assert (outcomes[40:170, 40:120] != 255).all()
    assert (outcomes[:, 170:] == 255).all()


def test_points_are_compared_with_the_cell_they_fall_in(village, tmp_path):
    points = [box(r, c, r + 1, c + 1).centroid for r, c in [(20, 20), (21, 21), (2, 2), (3, 3)]]
    layer = write_layer(tmp_path / "p.gpkg", points, ["1", "1", "0", "1"])
    results = run("accuracy", MAP=village.truth, REFERENCE=layer, FIELD="class")
    assert (results["OVERALL_ACCURACY"], results["SENSITIVITY"]) == pytest.approx((3 / 4, 2 / 3))


def test_text_classes_are_matched_by_name_and_stay_text(village, tmp_path):
    shapes, names = village.samples()
    hostile = {"Roof": "<script>alert(1)</script>", "Tree": "=1+1 $\\frac$ 樹", "Lawn": "Wiese"}
    names = [hostile[name] for name in names]
    labels = write_layer(tmp_path / "labels.gpkg", shapes, names)
    outputs = {
        "OUTPUT": tmp_path / "<b>map.tif",
        "PROBABILITY": tmp_path / "p.tif",
        "REPORT": tmp_path / "a.html",
    }
    trained = run("hogelm", DSM=village.dsm, LABELS=labels, FIELD="class", NEURONS=50, **outputs)
    # Without the first class, the reference's own numbering would differ from the map's.
    reference = write_layer(tmp_path / "r.gpkg", shapes[20:], [name.upper() for name in names[20:]])
    results = run(
        "accuracy",
        MAP=trained["OUTPUT"],
        PROBABILITY=trained["PROBABILITY"],
        REFERENCE=write_layer(
            tmp_path / "r2.gpkg", shapes[20:], [f" {n.lower()}" for n in names[20:]]
        ),
        FIELD="class",
        REPORT=tmp_path / "b.html",
        TABLE=tmp_path / "t.csv",
    )
    assert results["OVERALL_ACCURACY"] > 0.97
    assert results["AUC"] > 0.99
    assert (
        run("accuracy", MAP=trained["OUTPUT"], REFERENCE=reference, FIELD="class")["F1"]
        == results["F1"]
    )
    run("describemodel", MODEL=trained["MODEL"], REPORT=tmp_path / "c.html")
    for name in "abc":
        page = (tmp_path / f"{name}.html").read_text("utf-8")
        assert "&lt;script&gt;" in page
        assert "<script" not in page
        assert "<b>" not in page
    with (tmp_path / "t.csv").open(encoding="utf-8") as table:
        assert [row["class"] for row in csv.DictReader(table)][1] == "'" + hostile["Tree"]


def test_references_that_cannot_be_compared_are_refused(village, tmp_path):
    shapes, names = village.samples()
    far = write_layer(tmp_path / "far.gpkg", [shapely.box(0, 0, 10, 10)])
    elsewhere = write_raster(tmp_path / "far.tif", village.mask, transform(west=400_000))
    percent = write_raster(tmp_path / "percent.tif", village.mask * 100)
    for message, parameters in (
        (
            "has the classes Lawn, Roof, Tree",
            {"REFERENCE": write_layer(tmp_path / "a.gpkg", shapes, names), "FIELD": "class"},
        ),
        ("far.*labels no cell", {"REFERENCE": far}),
        ("far.*labels no cell", {"REFERENCE_RASTER": elsewhere}),
        ("more than 250 distinct", {"REFERENCE_RASTER": village.dsm}),
        ("either REFERENCE or REFERENCE_RASTER", {}),
        ("probability from 0 to 1", {"REFERENCE_RASTER": village.truth, "PROBABILITY": percent}),
    ):
        with refused(message, tmp_path):
            run("accuracy", MAP=village.truth, REPORT=tmp_path / "r.html", **parameters)


def test_unrelated_codes_are_refused(village, tmp_path):
    for name, codes in (("a", village.mask * 255), ("b", village.mask + 1)):
        with refused("but the map has 0, 1"):
            run(
                "accuracy",
                MAP=village.truth,
                REFERENCE_RASTER=write_raster(tmp_path / f"{name}.tif", codes),
            )


def test_polygons_of_one_class_with_an_area_are_a_mask(village, tmp_path):
    reference = write_layer(
        tmp_path / "a.gpkg", [box(*each) for each in village.houses], ["1"] * 20
    )
    area = write_layer(tmp_path / "b.gpkg", [box(0, 0, 230, 310)])
    everything = write_raster(tmp_path / "a.tif", village.mask | 1)
    results = run("accuracy", MAP=everything, REFERENCE=reference, FIELD="class", AREA=area)
    assert results["PRECISION"] == pytest.approx(village.mask.mean())
