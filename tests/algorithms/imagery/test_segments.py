"""Textures, segments, and their classifiers."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from skimage.measure import label

from urbanfabric.core.ops.texture import MEASURES
from urbanfabric.models.modelfile import Model

from geodata import COLOURS, GREY, NORTH, WEST, about, f1, read_layer, read_raster, write_raster
from plain_textures import plain_measures
from toolbox import refused, run


def test_textures_through_qgis_have_fixed_levels_and_no_seams(village, tmp_path):
    made = run("textures", IMAGE=village.image, BAND=4)["OUTPUT"]
    assert [band["description"] for band in about(made)["bands"]] == list(MEASURES)
    expected = plain_measures(village.bands[3, 48:53, 48:53] >> 5, 1, 8)
    np.testing.assert_allclose(read_raster(made)[:, 50, 50], expected, 2e-5)
    bands = village.bands * np.linspace(1, 40, 310, dtype=np.float32)
    bands[1, 60:70, 60:70] = np.nan
    given = {"IMAGE": write_raster(tmp_path / "a.tif", bands), "QUANTISATION": "4-bit"}
    whole = read_raster(run("textures", **given)["OUTPUT"])
    extent = f"{WEST + 20},{WEST + 80},{NORTH - 70},{NORTH - 10} [EPSG:32631]"
    part = read_raster(run("textures", **given, TILE_SIZE=32, EXTENT=extent)["OUTPUT"])
    np.testing.assert_array_equal(part, whole[:, 20:140, 40:160])
    np.testing.assert_array_equal(np.isnan(whole).any(axis=0), np.isnan(bands[1]))
    with refused("twice RADIUS"):
        run("textures", **given, OFFSET=5)


SETTINGS = [
    {},
    {"METHOD": "slic"},
    {"NEIGHBOURS": "8", "BAND_WIDTH": 4, "DISTANCE": "feature space"},
]


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_segments_are_whole_pure_and_free_of_seams(village, tmp_path, settings, monkeypatch):
    bands = village.bands.astype(np.float32)
    bands[:, 100:130, 90:95] = np.nan
    given = {"IMAGE": write_raster(tmp_path / "a.tif", bands, names=COLOURS), **settings}
    results = run("segments", **given, POLYGONS=tmp_path / "s.gpkg", TILE_SIZE=96)
    numbers, count = read_raster(results["OUTPUT"]).astype(int), results["COUNT"]
    np.testing.assert_array_equal(numbers == 0, np.isnan(bands[0]))
    assert np.unique(numbers).tolist() == list(range(count + 1))
    assert label(numbers, connectivity=1 + ("NEIGHBOURS" in settings)).max() == count
    votes = np.zeros((count + 1, 3))
    np.add.at(votes, (numbers, village.cover), 1)
    assert votes.max(axis=1).sum() / numbers.size > 0.975
    assert 15 < numbers.size / count < 200

    rows = sorted(read_layer(results["POLYGONS"]), key=lambda row: row["segment"])
    shapes, sizes = [row["shape"] for row in rows], np.bincount(numbers.ravel())[1:]
    assert shapely.is_valid(shapes).all()
    assert shapely.area(shapes).tolist() == (sizes / 4).tolist() == [r["area_m2"] for r in rows]
    means = np.bincount(numbers.ravel(), bands[3].ravel())[1:] / sizes
    np.testing.assert_allclose([row["nir"] for row in rows], means)

    monkeypatch.setattr("urbanfabric.core.segments.output.TILE", 64)
    np.testing.assert_array_equal(read_raster(run("segments", **given)["OUTPUT"]), numbers)


def classify(village, **parameters):
    given = {"IMAGE": village.image, "LABELS": village.labels, "FIELD": "class", "SAMPLES": 300}
    return run("segmentclassifier", **given | parameters, OUTPUT="TEMPORARY_OUTPUT")


@pytest.mark.parametrize("classifier", ["random forest", "svm", "knn", "mars", "pls"])
def test_each_classifier_maps_from_red_green_and_blue_alone(village, tmp_path, classifier):
    image = write_raster(tmp_path / "a.tif", village.bands[:3])
    mapped = read_raster(classify(village, IMAGE=image, CLASSIFIER=classifier)["OUTPUT"])
    assert (mapped == village.cover + 1).mean() > 0.97


def test_the_tile_size_changes_neither_map_nor_polygons(village, tmp_path):
    results = classify(
        village,
        DSM=village.dsm,
        POLYGONS=tmp_path / "a.gpkg",
        TILE_SIZE=128,
        PROBABILITY="TEMPORARY_OUTPUT",
    )
    again = run(
        "applymodel",
        MODEL=results["MODEL"],
        IMAGE=village.image,
        DSM=village.dsm,
        PROBABILITY="TEMPORARY_OUTPUT",
    )
    np.testing.assert_array_equal(*(read_raster(each["PROBABILITY"]) for each in (again, results)))
    roofs = sum(row["area_m2"] for row in read_layer(results["POLYGONS"]) if row["class"] == "Roof")
    assert roofs == (read_raster(results["OUTPUT"]) == 2).sum() / 4


def test_the_recipe_holds_only_the_chosen_variables(village, tmp_path):
    def columns(variables):
        results = classify(village, DSM=village.dsm, VARIABLES=variables)
        assert results["OVERALL_ACCURACY"] > 0.9
        return Model.open(Path(results["MODEL"])).recipe.columns

    assert columns("bands + rgb indices")[3:] == ["band nir", "VARI", "GLI", "NGRDI", "RGBVI"]
    assert [c for c in columns("RFE-10") if "bit" in c] == [
        f"run percentage ({b}-bit)" for b in "48"
    ]
    assert {"slope", "RGBVI"} <= set(columns("rfe-6")) - {"NGRDI"}
    assert len(columns(["PCA", "bands", "morphometric"])) == 10
    assert len(columns("RFE")) < 25
    with refused("do not allow the variables 'morphometric'"):
        classify(village, VARIABLES="morphometric")
    with refused("do not allow the variables 'RGB indices'"):
        classify(
            village,
            IMAGE=write_raster(tmp_path / "a.tif", village.bands, options=GREY),
            VARIABLES="RGB indices",
        )


def test_the_comparison_advises_the_smallest_set_that_is_as_good(village, tmp_path):
    results = run(
        "comparevariables",
        IMAGE=village.image,
        LABELS=village.labels,
        FIELD="class",
        VARIABLES=["spread and shape; bands", "automatic"],
        CLASSIFIER="knn,random forest",
        FOLDS=4,
        REPEATS=2,
        SAMPLES=200,
        TABLE=tmp_path / "t.gpkg",
    )
    rows = {(row["variables"], row["classifier"]): row for row in read_layer(results["TABLE"])}
    assert (len(rows), results["ADVISED_VARIABLES"]) == (6, "bands")
    assert rows["spread and shape", "knn"]["accuracy"] < 0.8 < rows["bands", "knn"]["min"]
    assert Path(results["REPORT"]).read_text("utf-8").count("data:image/png") == 5


def test_zurich(data):
    given = {"IMAGE": data / "zurich/image.tif", "LABELS": data / "zurich/training.gpkg"}
    results = run(
        "segmentclassifier",
        **given,
        FIELD="code",
        BANDS="blue,green,red,nir",
        OUTPUT="TEMPORARY_OUTPUT",
    )
    truth = read_raster(data / "zurich/labels_test.tif")
    assert (read_raster(results["OUTPUT"]) == truth)[truth > 0].mean() >= 0.85


def test_flair_buildings_on_a_chequerboard(data, tmp_path):
    labels, heights = (read_raster(data / f"flair/3386_{n}.tif") for n in ("label", "ndsm_u8"))
    image = data / "flair/3386_rgbn.tif"
    place = about(image)["geoTransform"], "EPSG:2154"
    ndsm = write_raster(tmp_path / "ndsm.tif", heights * np.float32(0.2), *place)
    black = (np.indices(labels.shape) // 128).sum(axis=0) % 2 == 0
    for taught in (black, ~black):
        given = write_raster(tmp_path / "labels.tif", labels * taught, *place, nodata=0)
        results = run(
            "segmentclassifier",
            IMAGE=image,
            NDSM=ndsm,
            LABEL_RASTER=given,
            OUTPUT="TEMPORARY_OUTPUT",
        )
        assert f1(read_raster(results["OUTPUT"])[~taught], labels[~taught]) >= 0.90
