"""Point clouds as users bring them: ground, surfaces and features."""

import shutil
import subprocess

import laspy
import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsPointCloudLayer
from scipy import ndimage

from urbanfabric.core.points import filtering, ground, spans
from urbanfabric.tools.toolbox import command

from clouds import FOOT, HAMLET, terrain, write_cloud
from geodata import NORTH, WEST, about, read_layer, read_raster
from toolbox import contents, logged, refused, run

ALL = ("DSM", "DTM", "NDSM", "SLOPE", "ASPECT", "NORMALS")


def surfaces(names=ALL, **parameters):
    results = run(
        "surfaces", RESOLUTION=0.5, **dict.fromkeys(names, "TEMPORARY_OUTPUT"), **parameters
    )
    return {name: read_raster(results[name]) for name in names} | {"results": results}


def filtered(folder, *files, **parameters):
    run("groundfilter", POINTS=list(files), OUTPUT=folder, **parameters)
    return np.concatenate([laspy.read(folder / file.name).classification for file in files])


@pytest.fixture(scope="module")
def whole(qgis, tmp_path_factory):
    return write_cloud(tmp_path_factory.mktemp("cloud") / "whole.laz")


@pytest.fixture(scope="module")
def clean(whole):
    return surfaces(POINTS=[whole])


@pytest.mark.parametrize("method", ["morphological", "Cloth"])
def test_the_ground_is_found_without_looking_at_classes(whole, tmp_path, method):
    found = filtered(tmp_path / "a", whole, METHOD=method)
    assert ((found == 2) != (HAMLET["kind"] == 2)).mean() < 0.002
    assert (found[HAMLET["kind"] == 1] == 7).all()
    assert (found[HAMLET["kind"] > 2] == HAMLET["kind"][HAMLET["kind"] > 2]).mean() > 0.995
    misleading = write_cloud(
        tmp_path / "b.laz", kind=np.select([HAMLET["kind"] == k for k in (2, 18)], [0, 18], 2)
    )
    np.testing.assert_array_equal(
        filtered(tmp_path / "c", misleading, METHOD=method) == 2, found == 2
    )


def test_a_hall_150_m_wide_is_no_ground(tmp_path):
    x, y = np.random.default_rng(0).uniform(0, 300, (2, 150_000))
    roof = (abs(x - 150) < 100) & (abs(y - 150) < 75)
    hall = write_cloud(tmp_path / "hall.las", x=x, y=y, z=0.01 * x + 8 * roof, kind=0 * roof)
    for parameters in ({}, {"METHOD": "cloth", "RIGIDNESS": 3}):
        assert ((filtered(tmp_path / "out", hall, **parameters) == 2) == roof).mean() < 0.002


@pytest.mark.parametrize(
    ("name", "version", "point_format"),
    [("a.las", "1.2", 3), ("b [ü] 点.LAZ", "1.3", 1), ("c.laz", "1.4", 8)],
)
def test_everything_but_the_class_survives(tmp_path, name, version, point_format):
    path = write_cloud(tmp_path / "in" / name, version=version, point_format=point_format)
    before = laspy.read(path)
    before.add_extra_dim(laspy.ExtraBytesParams("echo", "f4"))
    before.echo = before.gps_time = before.intensity = np.arange(len(before)) % 5000
    before.key_point = np.arange(len(before)) % 2
    before.header.system_identifier = "scanner"
    if version == "1.4":
        before.evlrs.append(laspy.VLR("maker", 1, "note", b"kept"))
    before.write(path)
    inputs = contents(path.parent)
    filtered(tmp_path / "out", path)
    after = laspy.read(tmp_path / "out" / name)
    for dimension in set(before.point_format.dimension_names) - {"classification"}:
        np.testing.assert_array_equal(after[dimension], before[dimension])
    assert (str(after.header.version), after.header.system_identifier) == (version, "scanner")
    assert after.header.parse_crs().to_epsg() == 32631
    assert after.header.are_points_compressed == name.lower().endswith("z")
    assert [each.record_data for each in after.evlrs or ()] == [b"kept"] * (version == "1.4")
    assert contents(path.parent) == inputs


def test_surfaces_of_a_plane(clean):
    y, x = np.indices((160, 200)) / 2 + 0.25
    pond = np.hypot(x - 70, y - 58)
    assert about(clean["results"]["DSM"])["geoTransform"] == [WEST, 0.5, 0, NORTH, 0, -0.5]
    for name in ALL:
        assert np.isnan(clean[name][..., pond < 7]).all()
    dry = (pond > 10) & (x > 1) & (y > 1) & (x < 99) & (y < 79)
    np.testing.assert_allclose(clean["DTM"][dry], terrain(x, y)[dry], atol=0.03)
    assert clean["NDSM"][40, 100] == pytest.approx(31 - terrain(50.25, 20.25), abs=0.02)
    lawn = (y > 30) & (y < 45) & dry
    np.testing.assert_allclose(clean["DSM"][lawn], terrain(x, y)[lawn], atol=0.05)
    assert np.nanmax(clean["DSM"]) < 40
    # A tenth of the crown's cells hold only returns from the ground.
    assert (clean["NDSM"][np.hypot(x - 80, y - 20) < 3.5] < 2).mean() < 0.03
    assert np.median(clean["ASPECT"][lawn]) == pytest.approx(
        180 + np.rad2deg(np.arctan2(0.1, 0.05)), abs=1
    )
    assert np.median(clean["NORMALS"][:, lawn], axis=1) == pytest.approx(
        [-0.0994, -0.0497], abs=0.002
    )


@pytest.mark.parametrize("name", ["slope", "aspect"])
def test_slope_and_aspect_equal_gdals(clean, tmp_path, name, strict_gdal):
    gdal.DEMProcessing(tmp_path / "a.tif", clean["results"]["DSM"], name).Close()
    theirs = read_raster(tmp_path / "a.tif")
    known = (theirs >= 0) & (clean["SLOPE"] > 0.5)
    assert known.mean() > 0.8
    assert np.abs((clean[name.upper()][known] - theirs[known] + 180) % 360 - 180).max() < 0.1


def test_tiles_chunks_and_blocks_show_no_seams(whole, clean, tmp_path, monkeypatch):
    expected = filtered(tmp_path / "one", whole)
    monkeypatch.setattr(spans, "SPAN_POINTS", 9000)
    monkeypatch.setattr(ground, "BLOCK", 64)
    monkeypatch.setattr(ground, "LOOKUP", 32)
    monkeypatch.setattr(filtering, "KEPT_POINTS", 0)
    west = HAMLET["x"] < 50.13
    tiles = [
        write_cloud(tmp_path / "in/w.laz", west),
        write_cloud(tmp_path / "in/e.las", ~west, "1.2", 0),
    ]
    tiled = surfaces(POINTS_FOLDER=tmp_path / "in", TILE_SIZE=64)
    for name in ALL[:4]:
        np.testing.assert_allclose(tiled[name], clean[name], atol=1e-3)
    np.testing.assert_array_equal(
        filtered(tmp_path / "two", *tiles), np.r_[expected[west], expected[~west]]
    )


def test_an_unclassified_tile_is_filtered_beside_a_classified_one(clean, tmp_path):
    west = HAMLET["x"] < 40
    raw = np.where(HAMLET["kind"] == 18, 18, 0)
    tiles = [
        write_cloud(tmp_path / "w.laz", west),
        write_cloud(tmp_path / "e.laz", ~west, kind=raw),
    ]
    np.testing.assert_allclose(surfaces(["DTM"], POINTS=tiles)["DTM"], clean["DTM"], atol=0.05)


def test_water_points_are_nodata(tmp_path):
    lake = np.hypot(HAMLET["x"] - 20, HAMLET["y"] - 20) < 3
    cells = surfaces(
        ["DSM"], POINTS=[write_cloud(tmp_path / "a.laz", kind=np.where(lake, 9, HAMLET["kind"]))]
    )
    assert np.isnan(cells["DSM"][37:43, 37:43]).all()


@pytest.mark.parametrize(
    "parameters",
    [
        {"crs": "EPSG:2263", "unit": FOOT},
        {"crs": "EPSG:4326"},
        {"crs": None},
        {"z": HAMLET["z"] + 3000},
    ],
)
def test_buildings_from_points_in_any_crs_and_unit(tmp_path, parameters):
    if "unit" in parameters:
        parameters = parameters | {"x": HAMLET["x"] - 200_000, "y": HAMLET["y"] + 5_640_000}
    results = run(
        "extractbuildings",
        POINTS=[write_cloud(tmp_path / "a.laz", **parameters)],
        OUTPUT=tmp_path / "a.gpkg",
    )
    rows = read_layer(results["OUTPUT"])
    assert [row["area_m2"] for row in rows] == pytest.approx([240, 120], rel=0.15)
    assert [row["height_m"] for row in rows] == pytest.approx([7, 11.75], abs=0.2)


def test_a_missing_crs_comes_from_the_parameter_or_the_layer(tmp_path):
    bare = write_cloud(tmp_path / "a.laz", crs=None)
    options = QgsPointCloudLayer.LayerOptions()
    options.skipIndexGeneration = True
    layer = QgsPointCloudLayer(str(bare), "a", "pdal", options)
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32631"))
    for parameters in ({"POINTS": [bare], "CRS": "EPSG:32631"}, {"POINTS": [layer]}):
        assert (
            about(surfaces(["DSM"], **parameters)["results"]["DSM"])["stac"]["proj:epsg"] == 32631
        )


def test_copc_is_read_and_its_twin_is_counted_once(whole, clean, tmp_path):
    folder = tmp_path / "in"
    folder.mkdir()
    subprocess.run(
        ["pdal", "translate", whole, folder / "whole.copc.laz", "--writers.copc.forward=all"],
        check=True,
    )
    np.testing.assert_allclose(surfaces(["DSM"], POINTS_FOLDER=folder)["DSM"], clean["DSM"])
    run("groundfilter", POINTS_FOLDER=folder, OUTPUT=tmp_path / "out")
    assert len(laspy.read(tmp_path / "out/whole.laz")) == len(HAMLET["x"])
    shutil.copy(whole, folder)
    _, log = logged("surfaces", POINTS_FOLDER=folder)
    assert f"{len(HAMLET['x']):,} points in 1 files" in log


def test_qgis_process_leaves_the_input_folder_as_it_was(whole, tmp_path):
    before = contents(whole.parent)
    subprocess.run(
        command("surfaces", POINTS=[whole], DSM=tmp_path / "a.tif"), check=True, capture_output=True
    )
    assert read_raster(tmp_path / "a.tif").shape == (160, 200)
    assert contents(whole.parent) == before


@pytest.mark.parametrize("scale", [1, 256, 257])
def test_colours_of_8_or_16_bits(tmp_path, scale):
    colours = {
        name: np.where(HAMLET["kind"] == 6, level, 90) * scale
        for name, level in (("red", 200), ("green", 60), ("blue", 30))
    }
    image = surfaces(["COLOUR"], POINTS=[write_cloud(tmp_path / "a.laz", **colours)])["COLOUR"]
    assert image[:, 40, 100].tolist() == [200, 60, 30]
    assert image[:, 116, 140].tolist() == [0, 0, 0]


def test_colours_that_are_all_zero_give_no_image(whole, tmp_path):
    results, log = logged("surfaces", POINTS=[whole], COLOUR=tmp_path / "a.tif")
    assert "has no colours" in log
    assert not results.get("COLOUR")
    assert not list(tmp_path.iterdir())


def test_the_13_features_are_statistics_of_heights_above_the_ground(whole, clean, tmp_path):
    in_tree = np.hypot(HAMLET["x"] - 80, HAMLET["y"] - 20) < 5
    returns = {
        "number_of_returns": np.where(in_tree, 2, 0),
        "return_number": np.where(in_tree, 1 + (HAMLET["kind"] == 2), 0),
        "intensity": np.where(HAMLET["kind"] == 6, 900, 200),
    }
    path = run(
        "lidarfeatures", POINTS=[write_cloud(tmp_path / "a.laz", **returns)], RESOLUTION=0.5
    )["OUTPUT"]
    bands = dict(
        zip([band["description"] for band in about(path)["bands"]], read_raster(path), strict=True)
    )
    assert len(bands) == 13
    north = np.s_[5:90, 5:-5]
    for name, values, statistic in (
        ("ndsm variance", clean["NDSM"], np.var),
        ("slope min", clean["SLOPE"], np.min),
        ("slope range", clean["SLOPE"], np.ptp),
        ("slope std", clean["SLOPE"], np.std),
    ):
        np.testing.assert_allclose(
            bands[name][north], ndimage.generic_filter(values, statistic, 3)[north], atol=1e-3
        )
    roof, tree = (40, 100), (40, 160)
    assert [
        bands[name][roof] for name in ("first return mean", "last return max", "intensity mean")
    ] == pytest.approx([7, 7, 900], abs=0.1)
    assert bands["first return mean"][tree] > 7
    assert bands["last return mean"][tree] < 0.1

    results, log = logged("lidarfeatures", POINTS=[whole])
    assert len(read_raster(results["OUTPUT"])) == 8
    assert log.count("left out") == 2


@pytest.mark.parametrize(
    "algorithm", ["groundfilter", "surfaces", "lidarfeatures", "extractbuildings"]
)
def test_clouds_that_cannot_be_used_are_refused(algorithm, whole, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "text.laz").write_text("no points")
    for name in ("cut.laz", "cut.las"):
        path = write_cloud(tmp_path / name)
        path.write_bytes(path.read_bytes()[:100_000])
    for message, parameters in (
        ("'cut.laz' cannot be read", {"POINTS": [whole, tmp_path / "cut.laz"]}),
        ("'cut.las' cannot be read", {"POINTS": [tmp_path / "cut.las"]}),
        ("'text.laz' cannot be read", {"POINTS": [tmp_path / "text.laz"]}),
        ("is no LAS", {"POINTS": [tmp_path / "absent.laz"]}),
        ("no points", {"POINTS_FOLDER": tmp_path / "empty"}),
        ("only noise", {"POINTS": [write_cloud(tmp_path / "noise.laz", HAMLET["kind"] == 18)]}),
        ("Give either", {}),
    ):
        with refused(message, tmp_path):
            run(algorithm, **parameters)


def test_filtering_into_the_input_folder_is_refused(whole):
    with refused("also an input", whole.parent):
        run("groundfilter", POINTS=[whole], OUTPUT=whole.parent)


def test_tiles_that_differ_in_density_and_colour_depth_and_lie_far_apart(tmp_path):
    def tile(name, step, level, shift):
        colours = {each: np.full(len(HAMLET["x"]), level) for each in ("red", "green", "blue")}
        return write_cloud(
            tmp_path / name, slice(None, None, step), x=HAMLET["x"] + shift, **colours
        )

    made = surfaces(
        ["DSM", "COLOUR"], POINTS=[tile("a.laz", 1, 200, 0), tile("b.laz", 25, 51_200, 3000)]
    )
    for part in (np.s_[60:80, 20:180], np.s_[60:80, 6020:6180]):
        assert np.isfinite(made["DSM"][part]).all()
        assert np.abs(made["COLOUR"][0][part] - 200.0).max() <= 1
    assert np.isnan(made["DSM"][:, 300:5900]).all()


def test_a_stale_header_with_accents_and_a_garbled_crs(tmp_path):
    road = (HAMLET["kind"] == 2) & (HAMLET["y"] > 75)
    path = write_cloud(tmp_path / "a.las", crs=None, kind=np.where(road, 11, HAMLET["kind"]))
    data = laspy.read(path)
    data.vlrs.append(laspy.vlrs.known.WktCoordinateSystemVlr("''"))
    data.write(path)
    stored = bytearray(path.read_bytes())
    stored[26:34], stored[179:227] = "Géomètre".encode("latin-1"), bytes(48)
    path.write_bytes(stored)
    found = filtered(tmp_path / "out", path, CRS="EPSG:32631")
    assert ((found == 2) != ((HAMLET["kind"] == 2) & ~road)).mean() < 0.002
