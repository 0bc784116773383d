"""Local Climate Zones."""

from collections import Counter
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest

from urbanfabric.core.climate.wudapt import training_areas
from urbanfabric.core.engine import Feedback
from urbanfabric.models.climate import members
from urbanfabric.models.modelfile import Model

from geodata import NORTH, about, box, read_layer, read_raster, transform, write_raster, write_rows
from toolbox import logged, refused, run

MAP = {"OUTPUT": "TEMPORARY_OUTPUT"}
SPELLINGS = {2: ["2", "LCZ 2", "2.0"], 11: ["A", "101", "lcz_a"], 17: ["17", "G", "Water"]}


class Region:
    """Three zones in stripes of 2 km, seen by two sensors at 50 m and 100 m."""

    def __init__(self, folder):
        rng, self.zones = np.random.default_rng(0), np.tile(np.repeat([2, 11, 17], 20), (40, 1))
        fine = (
            self.zones.repeat(2, 0).repeat(2, 1) * np.array([[[1]], [[-1]], [[2]]]) + 40
        ).astype(np.float32)
        self.bands = fine + rng.normal(0, 8, fine.shape).astype(np.float32)
        coarse = (self.zones + 30 + rng.normal(0, 3, (2, 40, 60))).astype(np.float32)
        self.images = [
            write_raster(folder / "fine.tif", self.bands, transform(50)),
            write_raster(folder / "coarse.tif", coarse, transform(100)),
        ]
        self.rows = [
            {
                "shape": box(top, left, top + 4, left + 5, 100),
                "lcz": names[top % 3],
                "city": "ab"[top > 15],
            }
            for start, names in zip((2, 22, 42), SPELLINGS.values(), strict=True)
            for top in range(1, 35, 7)
            for left in (start, start + 10)
        ]
        self.given = {
            "IMAGES": self.images,
            "LABELS": write_rows(folder / "areas.gpkg", self.rows),
            "FIELD": "lcz",
        }


@pytest.fixture(scope="module")
def region(tmp_path_factory):
    return Region(tmp_path_factory.mktemp("region"))


def test_the_so2sat_figures(data, tmp_path):
    source = data / "lcz/so2sat_predictions.csv"
    results = run("tableaccuracy", INPUT=source, PREDICTED="qiu", REFERENCE="reference", LCZ=True)
    found = [results[name] for name in ("OVERALL_ACCURACY", "KAPPA", "WEIGHTED_ACCURACY")]
    assert found == pytest.approx([0.6937, 0.6644, 0.9337], abs=5e-5)
    truth, *networks = np.loadtxt(source, np.uint8, delimiter=",", skiprows=1).T[:, None]
    built = truth <= 10
    assert results["BUILT_ACCURACY"] == pytest.approx((networks[0] == truth)[built].mean())
    assert results["BUILT_NATURAL_ACCURACY"] == pytest.approx(((networks[0] <= 10) == built).mean())

    maps = [write_raster(tmp_path / f"{n}.tif", each) for n, each in enumerate(networks)]
    reference = {
        "REFERENCE_RASTER": write_raster(tmp_path / "t.tif", np.where(built, truth, truth + 90)),
        "LCZ": True,
    }
    voted = run("accuracy", MAP=run("majorityvote", RASTERS=maps)["OUTPUT_RASTER"], **reference)
    assert voted["OVERALL_ACCURACY"] == pytest.approx(0.7135, abs=5e-5)
    assert run("accuracy", MAP=maps[0], **reference)["WEIGHTED_ACCURACY"] == found[2]
    always = run("accuracy", MAP=write_raster(tmp_path / "six.tif", 0 * truth + 6), **reference)
    assert always["WEIGHTED_ACCURACY"] == pytest.approx(0.71, abs=0.005)


@pytest.mark.parametrize("name", ["[Melbourne][2016].kmz", "[Melbourne][2019].kml"])
def test_melbourne_loads_with_its_zones_and_without_the_outline(data, tmp_path, name):
    path, expected = (
        data / "lcz/melbourne" / name,
        {1: 3, 3: 5, 6: 15, 8: 15, 9: 13, 11: 13, 12: 13, 14: 13, 17: 11},
    )
    assert Counter(training_areas(path, Feedback()).values) == expected
    noise = np.random.default_rng(0).random((1, 330, 360), np.float32)
    image = write_raster(
        tmp_path / "a.tif", noise, (240_000, 500, 0, 5_880_000, 0, -500), "EPSG:32755"
    )
    results = run(
        "lcz",
        IMAGES=[image],
        LABELS=path,
        RESOLUTION=250,
        VOTE=False,
        CLASSIFIER="maximum likelihood",
    )
    assert [each.value for each in Model.open(Path(results["MODEL"])).recipe.classes] == list(
        expected
    )


def test_a_map_coded_101_to_107_serves_as_a_reference(data):
    path = data / "lcz/shanghai_codes_101.tif"
    assert run("accuracy", MAP=path, REFERENCE_RASTER=path, LCZ=True)["WEIGHTED_ACCURACY"] == 1


def test_a_cloud_in_one_image_leaves_the_other_to_decide(region, tmp_path):
    bands = region.bands.copy()
    bands[:, 20:60, 10:110] = np.nan
    images = [write_raster(tmp_path / "cloudy.tif", bands[:, :70], transform(50)), region.images[1]]
    outputs = {name: tmp_path / f"{name}.tif" for name in ("OUTPUT", "AGREEMENT", "WRF")}
    results = run("lcz", **region.given | {"IMAGES": images}, **outputs)
    mapped, agreement = read_raster(results["OUTPUT"]), read_raster(results["AGREEMENT"])
    assert (mapped == region.zones).mean() > 0.97
    assert about(results["OUTPUT"])["geoTransform"] == list(transform(100))
    info = about(results["OUTPUT"])
    assert (info | info["bands"][0])["rat"]["row"][0]["f"] == [
        2,
        "LCZ 2 Compact mid-rise",
        209,
        0,
        0,
    ]
    np.testing.assert_allclose(
        agreement[12:28, 8:52] * 10 % 1, np.round(agreement[12:28, 8:52] * 10 % 1), atol=1e-4
    )
    assert agreement[:, 5:15].mean() > agreement[:, 19:21].mean() > 0.5
    again = run("applymodel", MODEL=results["MODEL"], IMAGES=images, TILE_SIZE=32)
    np.testing.assert_array_equal(read_raster(again["OUTPUT"]), mapped)
    with refused("expects 2 images, but 1"):
        run("applymodel", MODEL=results["MODEL"], IMAGE=images[0])
    assert about(results["WRF"])["stac"]["proj:epsg"] == 4326
    assert run("accuracy", MAP=results["WRF"], REFERENCE_RASTER=results["OUTPUT"])["KAPPA"] > 0.999


@pytest.mark.parametrize("balancing", ["weights", "oversampling", "undersampling"])
def test_the_network_maps_with_each_kind_of_balancing(region, balancing):
    vote = balancing == "weights"
    given = region.given | {"IMAGES": region.images[:1], "EPOCHS": 6, "VOTE": vote}
    results = run("lcz", **given, CLASSIFIER="ResNet", BALANCING=balancing, **MAP)
    assert Model.open(Path(results["MODEL"])).method == "resnet" + ", a vote of 10" * vote
    expected = members.network_bytes(range(4)) * (10 if vote else 1)
    assert Path(results["MODEL"]).stat().st_size == pytest.approx(expected, rel=0.05)
    assert (read_raster(results["OUTPUT"]) == region.zones).mean() > 0.85


def test_leaving_a_city_out_shows_that_its_labels_differ(region, tmp_path):
    rows = [
        row | {"lcz": "F"} if row["city"] == "b" and row["lcz"] in SPELLINGS[2] else row
        for row in region.rows
    ]
    given = region.given | {"LABELS": write_rows(tmp_path / "a.gpkg", rows), "VOTE": False}
    results = run(
        "lcz", **given, GROUP="city", BALANCING="undersampling", REPORT=tmp_path / "r.html"
    )
    assert results["OVERALL_ACCURACY"] == pytest.approx(2 / 3, abs=0.01)
    assert "such as cities" in (tmp_path / "r.html").read_text("utf-8")


def test_importance_finds_the_layer_that_helps(region, tmp_path):
    rng = np.random.default_rng(0)
    noise = write_raster(
        tmp_path / "noise.tif",
        rng.random((2, 40, 60), np.float32),
        transform(100),
        names=["red", "nir"],
    )
    lights = write_raster(
        tmp_path / "lights.tif", rng.random((4, 6), np.float32) * 0 + 1, transform(1000)
    )
    uses = [
        {"shape": box(0, 20 * n, 40, 20 * n + 20, 100), "fclass": name}
        for n, name in enumerate("ab")
    ]
    extra = [lights, write_rows(tmp_path / "osm.gpkg", uses)]
    results = run(
        "lczimportance",
        **region.given | {"IMAGES": [noise, region.images[0]]},
        EXTRA=extra,
        TABLE=tmp_path / "t.gpkg",
    )
    rows = {(row["source"], row["layers"]): row for row in read_layer(results["TABLE"])}
    assert len(rows) == 5 + 4 + 1
    assert (
        max(
            rows["noise", layers]["oa"] for layers in ("bands", "bands + indices", "bands + lights")
        )
        < 0.7
    )
    assert min(rows["noise", "bands + osm"]["f1_17"], rows["fine", "bands"]["oa"]) > 0.95
    assert rows["noise", "bands"]["oa_sd"] > rows["fine", "bands"]["oa_sd"]


def test_bad_input_is_refused(region, tmp_path):
    odd = write_rows(tmp_path / "a.gpkg", [region.rows[0] | {"lcz": "LCZ 18"}, *region.rows[1:]])
    cloud = write_raster(tmp_path / "c.tif", region.bands[:, :2, :2], transform(50))
    for message, changed in (
        ("holds 'LCZ 18', which is no Local Climate Zone", {"LABELS": odd}),
        ("Choose the FIELD", {"FIELD": None}),
        ("INDICES need to know the bands", {"INDICES": True}),
        ("3 lists for 2 images", {"BANDS": "a,b,c;d,e;f"}),
        ("'c' holds no data here", {"IMAGES": [*region.images, cloud]}),
    ):
        with refused(message):
            run("lcz", **region.given | changed)


@pytest.mark.parametrize("classifier", ["resnet", "random forest"])
def test_the_10_m_path_on_berlin(data, classifier):
    given = {
        "IMAGES": [data / "lcz/berlin_sentinel2.tif"],
        "LABELS": data / "lcz/Berlin_labels_sample.shp",
    }
    bands = {"BANDS": "B2,B3,B4,B5,B6,B7,B8,B8A,B11,B12", "INDICES": True}
    results = run(
        "lcz", **given, **bands, FIELD="Name", CLASSIFIER=classifier, VOTE=False, EPOCHS=3, **MAP
    )
    recipe = Model.open(Path(results["MODEL"])).recipe
    assert recipe.graph_shape[1:] == ((32, 32) if classifier == "resnet" else ())
    assert read_raster(results["OUTPUT"]).shape == (35, 35)
    assert set(np.unique(read_raster(results["OUTPUT"]))) <= {2, 5, 255}


def test_hong_kong(data):
    folder = data / "hong_kong"
    given = {"IMAGES": sorted(folder.glob("landsat_*.tif")), "LABELS": folder / "lcz_train.gpkg"}
    results = run("lcz", **given, FIELD="lcz", REPORT="TEMPORARY_OUTPUT", **MAP)
    reference = {"REFERENCE": folder / "lcz_test.gpkg", "FIELD": "lcz", "LCZ": True}
    accuracy = run("accuracy", MAP=results["OUTPUT"], **reference)["OVERALL_ACCURACY"]
    page = Path(results["REPORT"]).read_text("utf-8")
    low, _, high = page.split('quiet">')[1].split("<")[0].split()
    assert max(0.77, float(low)) <= accuracy <= float(high)


def with_gap(region, path, gap):
    bands = region.bands.copy()
    bands[gap] = np.nan
    return write_raster(path, bands, transform(50))


def test_an_image_has_no_say_on_a_zone_that_clouds_hid_from_it(region, tmp_path):
    clouded = [with_gap(region, tmp_path / f"{n}.tif", np.s_[:, :72, 2:36]) for n in "ab"]
    nearly_all = with_gap(region, tmp_path / "c.tif", np.s_[:, :, 36:])
    given = region.given | {"IMAGES": [region.images[0], *clouded, nearly_all]}
    results, log = logged("lcz", **given, **MAP, SMOOTHING=0)
    assert (read_raster(results["OUTPUT"]) == region.zones)[37:, :18].mean() > 0.95
    assert "'c', so it is left out" in log


def test_images_go_by_name_and_a_model_exports_for_wrf(region, tmp_path):
    other = write_raster(tmp_path / "other.tif", 150 - region.bands, transform(50))
    images = [region.images[0], other]
    trained = run("lcz", **region.given | {"IMAGES": images}, **MAP, VOTE=False)
    again = run("applymodel", MODEL=trained["MODEL"], IMAGES=images[::-1], WRF=tmp_path / "w.tif")
    np.testing.assert_array_equal(read_raster(again["OUTPUT"]), read_raster(trained["OUTPUT"]))
    assert set(np.unique(read_raster(again["WRF"]))) - {0} == {2, 11, 17}


def test_heights_that_are_nodata_off_the_buildings_blank_nothing(region, tmp_path):
    heights = np.where(region.zones == 2, 20, 0).astype(np.uint8)
    extra = write_raster(tmp_path / "h.tif", heights, transform(100), nodata=0)
    made = run("lcz", **region.given, **MAP, EXTRA=[extra], VOTE=False)["OUTPUT"]
    assert (read_raster(made) == region.zones).mean() > 0.97


def test_each_city_may_have_an_image_of_its_own(region, tmp_path):
    images = [
        write_raster(
            tmp_path / f"{top}.tif", region.bands[:, top:end], transform(50, north=NORTH - 50 * top)
        )
        for top, end in ((0, 40), (43, 80))
    ]
    results = run("lcz", **region.given | {"IMAGES": images}, GROUP="city", VOTE=False)
    assert results["OVERALL_ACCURACY"] > 0.95


def time_series(region, folder, count, cell_size=100):
    """So many noisy images of the region, each with red and near infrared."""
    rng, signal = np.random.default_rng(0), region.zones * np.array([[[1]], [[-1]]]) + 40
    stacks = (signal + rng.normal(0, 3, (count, *signal.shape))).astype(np.float32)
    return [
        write_raster(folder / f"day{number}.tif", stack, transform(cell_size))
        for number, stack in enumerate(stacks)
    ]


def test_a_model_of_33_images_gives_the_map_of_its_training_run(region, tmp_path):
    given = {"IMAGES": time_series(region, tmp_path, 33), "BANDS": "red,nir"}
    options = {"INDICES": True, "VOTE": False, "CLASSIFIER": "maximum likelihood"}
    results = run("lcz", **region.given | given, **options, **MAP)
    mapped = read_raster(results["OUTPUT"])
    assert (mapped == region.zones).mean() > 0.97
    again = run("applymodel", MODEL=results["MODEL"], **given)
    np.testing.assert_array_equal(read_raster(again["OUTPUT"]), mapped)


@pytest.mark.parametrize(("cell_size", "resolution"), [(0.01, 0.05), (2000, 10_000)])
def test_a_model_at_either_end_of_resolution_opens(region, tmp_path, cell_size, resolution):
    rows = [
        {"shape": box(top, left + 5, top + 10, left + 15, cell_size), "lcz": zone}
        for left, zone in ((0, 2), (20, 11), (40, 17))
        for top in range(0, 40, 10)
    ]
    images = time_series(region, tmp_path, 1, cell_size)
    labels = {"LABELS": write_rows(tmp_path / "areas.gpkg", rows), "FIELD": "lcz"}
    results = run("lcz", IMAGES=images, **labels, RESOLUTION=resolution, VOTE=False, **MAP)
    again = run("applymodel", MODEL=results["MODEL"], IMAGES=images)
    np.testing.assert_array_equal(read_raster(again["OUTPUT"]), read_raster(results["OUTPUT"]))


def test_a_vote_too_large_for_a_file_is_refused_before_it_is_trained(region, tmp_path, monkeypatch):
    given = region.given | {"IMAGES": time_series(region, tmp_path, 4), "CLASSIFIER": "pls"}
    size = Path(run("lcz", **given)["MODEL"]).stat().st_size
    monkeypatch.setattr(members, "ROOM", int(0.75 * size))
    fit = Mock(side_effect=members.Learner.fit)
    monkeypatch.setattr(members.Learner, "fit", lambda *arguments: fit(*arguments))
    for classifier in ("pls", "resnet"):
        with refused("these 4 images.*turn VOTE off", tmp_path):
            run("lcz", **given | {"CLASSIFIER": classifier}, MODEL=tmp_path / "m.onnx")
    assert fit.call_count == 4  # of 40


def test_a_band_called_brightness_is_learnt_from_like_any_other(region):
    given = region.given | {"IMAGES": region.images[:1], "VOTE": False}
    shares = [
        read_raster(run("lcz", **given, BANDS=bands, PROBABILITY="TEMPORARY_OUTPUT")["PROBABILITY"])
        for bands in ("brightness,greenness,wetness", "first,second,third")
    ]
    np.testing.assert_array_equal(*shares)
