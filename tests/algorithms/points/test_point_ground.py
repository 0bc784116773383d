"""The ground of unclassified points, under halls and on landforms with walls."""

import laspy
import numpy as np
import pytest

from urbanfabric.benchmarks.halls import DENSITY, write_points
from urbanfabric.benchmarks.landforms import HALLS, LANDFORMS, flat, hall, land
from urbanfabric.core.points import ground

from geodata import read_raster
from toolbox import run


def is_ground(site, folder):
    run("groundfilter", POINTS=[write_points(site, folder / "a.las")], OUTPUT=folder / "out")
    return np.asarray(laspy.read(folder / "out/a.las").classification) == 2


@pytest.mark.parametrize(
    "make",
    [
        HALLS["small, at the edge"],
        lambda: hall(120, flat(60, 50, 3, 60, 60)),
        lambda: hall(120, flat(34, 40, 4, 0, 60)),
        HALLS["holes and shadows"],
    ],
)
def test_a_roof_is_no_ground_where_the_data_ends(make, tmp_path):
    site = make()
    found, on_roof = is_ground(site, tmp_path), site.built[site.points(DENSITY)[2]]
    assert found[on_roof].mean() < 0.01
    assert found[~on_roof].mean() > 0.99


@pytest.mark.parametrize("name", ["round quarry", "cutting"])
def test_benches_are_ground(name, tmp_path):
    assert is_ground(LANDFORMS[name](), tmp_path).mean() > 0.98


def test_a_terrace_with_houses_is_ground_at_the_edge(tmp_path):
    site = land(200, flat(90, 160, 5, 0, 100), lambda x, y: 7.0 * (x % 30 < 10) * (y % 30 < 10))
    is_bare = (site.surface < site.ground + 1)[site.points(DENSITY)[2]]
    assert (is_ground(site, tmp_path) == is_bare).mean() > 0.98


@pytest.mark.parametrize("name", ["400 m, 3 m high", "in a corner, on a slope"])
def test_the_terrain_runs_under_a_hall_across_the_seams_of_blocks(name, tmp_path, monkeypatch):
    monkeypatch.setattr(ground, "BLOCK", 400)
    site = HALLS[name]()
    points, dtm = write_points(site, tmp_path / "a.las"), tmp_path / "dtm.tif"
    run("surfaces", POINTS=[points], RESOLUTION=1, DTM=dtm)
    error = np.abs(read_raster(dtm) - site.ground)[site.built]
    assert np.percentile(error, 99) < 0.4
