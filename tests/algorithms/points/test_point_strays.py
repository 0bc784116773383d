"""Stray points far from a survey change neither its results nor the size of its rasters."""

import laspy
import numpy as np
import pytest

from urbanfabric.core.raster import Raster

from clouds import HAMLET, write_cloud
from geodata import NORTH, WEST, about, read_layer, read_raster
from toolbox import logged, refused, run

RNG = np.random.default_rng(0)
STRAYS = {  # metres east and south of the hamlet's corner
    "one": np.array([[-212_000.0, -212_000]]),
    "all around": RNG.uniform(2000, 900_000, (300, 2)) * RNG.choice([-1, 1], (300, 2)),
    "blank records": np.tile([-WEST, NORTH], (300, 1)),
    "repeated": np.tile([40_000.0, 100], (300, 1)),
}


def with_strays(path, strays):
    """The hamlet after the strays, which are marked as ground and lie at its height."""
    header = laspy.read(write_cloud(path)).header
    header.scales = [0.01] * 3
    data = laspy.LasData(header)
    data.points = laspy.ScaleAwarePointRecord.zeros(len(strays) + len(HAMLET["x"]), header=header)
    data.x, data.y = (
        WEST + np.r_[strays[:, 0], HAMLET["x"]],
        NORTH - np.r_[strays[:, 1], HAMLET["y"]],
    )
    data.z = np.r_[np.full(len(strays), 20), HAMLET["z"]]
    data.classification = np.r_[np.full(len(strays), 2), HAMLET["kind"]]
    data.write(path)
    return path


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    return with_strays(tmp_path_factory.mktemp("clean") / "clean.las", np.empty((0, 2)))


@pytest.mark.parametrize("kind", STRAYS)
def test_strays_change_nothing(clean, tmp_path, kind):
    count = len(STRAYS[kind])
    path = with_strays(tmp_path / "a.las", STRAYS[kind])
    results, log = logged("surfaces", POINTS=[path], NDSM="TEMPORARY_OUTPUT")
    expected = run("surfaces", POINTS=[clean], NDSM="TEMPORARY_OUTPUT")["NDSM"]
    assert f"{count} stray points" in log
    assert about(results["NDSM"])["cornerCoordinates"] == about(expected)["cornerCoordinates"]
    np.testing.assert_array_equal(read_raster(results["NDSM"]), read_raster(expected))

    for each in (path, clean):
        run("groundfilter", POINTS=[each], OUTPUT=tmp_path / "out")
    found, expected = (laspy.read(tmp_path / "out" / each.name) for each in (path, clean))
    np.testing.assert_array_equal(found.xyz, laspy.read(path).xyz)
    np.testing.assert_array_equal(found.classification, np.r_[[1] * count, expected.classification])


def test_features_and_buildings_among_strays(tmp_path):
    path = with_strays(tmp_path / "a.las", np.vstack(list(STRAYS.values()))[::2])
    assert about(run("lidarfeatures", POINTS=[path])["OUTPUT"])["size"] == [200, 160]
    rows = read_layer(run("extractbuildings", POINTS=[path], OUTPUT=tmp_path / "a.gpkg")["OUTPUT"])
    assert [row["area_m2"] for row in rows] == pytest.approx([240, 120], rel=0.15)


def test_a_small_tile_far_away_is_mapped_and_one_out_of_reach_refused(clean, tmp_path):
    corner = (HAMLET["x"] < 5) & (HAMLET["y"] < 5)
    far = write_cloud(tmp_path / "far.las", corner, x=HAMLET["x"] + 20_000)
    path = run("surfaces", POINTS=[clean, far], RESOLUTION=1)["DSM"]
    dsm = read_raster(path)
    assert dsm[2, [2, 20_002]] == pytest.approx([20.15, 20.15], abs=0.1)
    overview = Raster.open(path, options=("OVERVIEW_LEVEL=0",))
    np.testing.assert_array_equal(
        overview.read(overview.grid, overview.grid.window)[0], dsm[::4, ::4]
    )
    beyond = write_cloud(tmp_path / "beyond.las", corner, y=HAMLET["y"] + 3_000_000)
    with refused("over 2,000 km from the others"):
        run("surfaces", POINTS=[clean, beyond])
