"""The training algorithms, and labels as users bring them."""

import numpy as np
import pytest
import shapely
from osgeo import ogr
from qgis.core import (
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)

from geodata import about, box, f1, read_raster, write_layer, write_raster
from toolbox import logged, refused, run

QUICK = {"hogsvm": {}, "hogelm": {"NEURONS": 60}, "fcn": {"STEPS": 10}}
each_algorithm = pytest.mark.parametrize("algorithm", QUICK)


def train(algorithm, village, **parameters):
    parameters = {
        "DSM": village.dsm,
        "OUTPUT": "TEMPORARY_OUTPUT",
        **QUICK[algorithm],
        **parameters,
    }
    return logged(algorithm, **parameters)


def legend(path):
    layer = QgsRasterLayer(path)
    return {each.value: each.label for each in layer.renderer().classes()}


@each_algorithm
def test_a_partial_register_trains_a_model_that_maps_the_rest(algorithm, village, tmp_path):
    part = [box(*house) for house in village.houses if house[1] < 150]
    labels = write_layer(tmp_path / "part.gpkg", part, to_crs="EPSG:4326")
    outputs = {"PROBABILITY": tmp_path / "p.tif", "REPORT": tmp_path / "r.html"}
    results, _ = train(algorithm, village, LABELS=labels, **outputs)
    mapped = read_raster(results["OUTPUT"])
    assert f1(mapped[:, 170:], village.mask[:, 170:]) > 0.97
    assert min(results["F1"], results["KAPPA"], results["OVERALL_ACCURACY"]) > 0.9
    np.testing.assert_array_equal(read_raster(results["PROBABILITY"]) > 0.5, mapped)
    assert legend(results["OUTPUT"]) == {0: "other", 1: "building"}
    assert "whole blocks" in (tmp_path / "r.html").read_text("utf-8")

    applied = run("applymodel", MODEL=results["MODEL"], DSM=village.dsm)
    np.testing.assert_array_equal(read_raster(applied["OUTPUT"]), mapped)
    assert run("extractbuildings", MODEL=results["MODEL"], DSM=village.dsm)["COUNT"] == 20


@each_algorithm
def test_the_papers_cell_size(algorithm, village):
    results, _ = train(algorithm, village, LABEL_RASTER=village.truth, RESOLUTION=0.36)
    assert about(results["OUTPUT"])["geoTransform"][1] == pytest.approx(0.36)
    assert run("accuracy", MAP=results["OUTPUT"], REFERENCE_RASTER=village.truth)["F1"] > 0.95


def test_hog_alone_uses_no_heights_above_ground(village, tmp_path):
    results, _ = train("hogelm", village, LABEL_RASTER=village.truth, FEATURES="HOG", NEURONS=300)
    run("describemodel", MODEL=results["MODEL"], REPORT=tmp_path / "m.html")
    page = (tmp_path / "m.html").read_text("utf-8")
    assert "hog 36" in page
    assert "height above ground" not in page
    assert f"{results['F1']:.3f}" in page


def test_the_seed_alone_decides_the_model(village):
    def model(**parameters):
        results, _ = train("hogelm", village, LABEL_RASTER=village.truth, **parameters)
        return read_raster(results["PROBABILITY"])

    first = model(PROBABILITY="TEMPORARY_OUTPUT")
    np.testing.assert_allclose(
        model(PROBABILITY="TEMPORARY_OUTPUT", TILE_SIZE=64, THREADS=1), first, atol=1e-5
    )
    assert np.abs(model(PROBABILITY="TEMPORARY_OUTPUT", SEED=1) - first).max() > 0.01


@pytest.mark.parametrize("algorithm", ["hogelm", "fcn"])
def test_validation_is_not_fooled_by_labels_that_only_their_polygon_explains(
    algorithm, village, tmp_path
):
    shapes = [box(*house) for house in village.houses]
    labels = write_layer(tmp_path / "a.gpkg", shapes, list("abbabaabbaababbaabab"))
    options = {"NEURONS": 500} if algorithm == "hogelm" else {"STEPS": 60}
    results, _ = train(algorithm, village, LABELS=labels, FIELD="class", **options)
    assert results["OVERALL_ACCURACY"] < 0.8


@pytest.mark.parametrize("codes", [(0, 2, 7), (0, 255, 300), (-4, 70_000, 16_777_217)])
def test_class_codes_are_kept_exactly(village, tmp_path, codes):
    shapes, names = village.samples()
    code_of = dict(zip(["Lawn", "Roof", "Tree"], codes, strict=True))
    labels = write_layer(
        tmp_path / "a.gpkg", shapes, [float(code_of[n]) for n in names], kind=ogr.OFTReal
    )
    results, _ = train("hogelm", village, LABELS=labels, FIELD="class")
    mapped = read_raster(results["OUTPUT"])
    assert [np.median(mapped[village.cover == place]) for place in range(3)] == list(codes)
    assert list(legend(results["OUTPUT"])) == list(codes)


def test_untidy_text_classes_are_one_class_each(village, tmp_path):
    shapes, names = village.samples()
    spellings = {
        "Roof": ["Roof", " roof", "ROOF "],
        "Tree": ["Árbol", "a\u0301rbol"],
        "Lawn": ["芝生"],
    }
    names = [spellings[name][place % len(spellings[name])] for place, name in enumerate(names)]
    labels = write_layer(tmp_path / "a.gpkg", [*shapes, *shapes[:2]], [*names, None, " "])
    results, log = train("hogelm", village, LABELS=labels, FIELD="class")
    assert legend(results["OUTPUT"]) == {1: "Roof", 2: "Árbol", 3: "芝生"}
    assert "2 features" in log
    assert run("extractbuildings", MODEL=results["MODEL"], DSM=village.dsm)["COUNT"] == 20
    with refused("BUILDING_CLASS names 'shed'.*: Roof, Árbol, 芝生"):
        run("extractbuildings", MODEL=results["MODEL"], DSM=village.dsm, BUILDING_CLASS="shed")


def test_selected_features_of_a_memory_layer_with_an_invalid_polygon(village):
    layer = QgsVectorLayer(str(village.footprints)).materialize(QgsFeatureRequest())
    corners = box(*village.houses[0]).exterior.coords
    bow = shapely.Polygon([corners[0], corners[2], corners[1], corners[3]])
    layer.dataProvider().changeGeometryValues({1: QgsGeometry.fromWkt(bow.wkt)})
    layer.selectByIds(list(range(1, 11)))
    QgsProject.instance().addMapLayer(layer)
    _, log = train("hogelm", village, LABELS=QgsProcessingFeatureSourceDefinition(layer.id(), True))
    QgsProject.instance().clear()
    cells = int(log.split("Class 'building': ")[1].split()[0])
    areas = [box(*house).area * 4 for house in village.houses[:10]]
    assert cells == pytest.approx(sum(areas) - areas[0] / 2, abs=25)


def test_nodata_is_never_trained_on_and_a_class_lost_to_it_is_named(village, tmp_path):
    heights = np.where(village.cover == 2, np.nan, village.heights)
    dsm, labels = (
        write_raster(tmp_path / "a.tif", heights),
        write_raster(tmp_path / "b.tif", village.cover),
    )
    results, log = train("hogelm", village, DSM=dsm, LABEL_RASTER=labels)
    assert "Class '2' has no cell with data" in log
    assert list(legend(results["OUTPUT"])) == [0, 1]


@each_algorithm
def test_labels_that_cannot_train_are_refused(algorithm, village, tmp_path):
    shapes, _ = village.samples()
    dots = [box(r, c, r + 1, c + 1).centroid for r in range(20) for c in range(20)]

    def layer(name, *arguments, **options):
        return write_layer(tmp_path / f"{name}.gpkg", *arguments, **options)

    for message, parameters in (
        ("labels no cell", {"LABELS": layer("far", [shapely.box(0, 0, 9, 9)])}),
        ("only the class 'x'", {"LABELS": layer("one", shapes, ["x"] * 60), "FIELD": "class"}),
        (
            "only the class '0'",
            {"LABEL_RASTER": write_raster(tmp_path / "zero.tif", village.mask * 0)},
        ),
        (
            "more than 250",
            {"LABELS": layer("ids", dots, [f"id{n}" for n in range(400)]), "FIELD": "class"},
        ),
        (
            "2.5, which is no class",
            {"LABELS": layer("real", shapes, [1, 2.5] * 30, kind=ogr.OFTReal), "FIELD": "class"},
        ),
        ("no field 'kind'", {"LABELS": village.footprints, "FIELD": "kind"}),
        ("holds points", {"LABELS": layer("dots", dots)}),
        ("several places", {"LABELS": layer("two", dots[:2], ["a", "b"]), "FIELD": "class"}),
        ("either LABELS or LABEL_RASTER", {}),
    ):
        with refused(message, tmp_path):
            train(algorithm, village, MODEL=tmp_path / "m.onnx", **parameters)


def test_heights_without_a_crs_take_that_of_the_labels(village, tmp_path):
    bare = write_raster(tmp_path / "a.tif", village.heights, crs=None)
    results, _ = train("hogelm", village, DSM=bare, LABELS=village.footprints)
    assert about(results["OUTPUT"])["stac"]["proj:epsg"] == 32631
