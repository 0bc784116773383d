"""Halls are no ground, whatever their width, and landforms with walls are."""

import numpy as np
import pytest

from urbanfabric.benchmarks.landforms import HALLS, LANDFORMS, flat, hall
from urbanfabric.core.heights import Heights, surfaces
from urbanfabric.core.heights.ground import estimate_ground
from urbanfabric.core.raster import Raster
from urbanfabric.core.scene import Inputs

from geodata import transform, write_raster
from height_scenes import scene_of


def above_ground(landform, job, folder):
    path = write_raster(folder / "dsm.tif", landform.surface.astype(np.float32), transform(1))
    scene = scene_of(path, job)
    return scene.read(scene.grid.window).above_ground


def assert_whole(site, above):
    found, true = above[site.built], (site.surface - site.ground)[site.built]
    assert (found > true / 2).mean() > 0.97
    assert found.mean() == pytest.approx(true.mean(), rel=0.1)


@pytest.mark.parametrize("name", HALLS)
def test_a_hall_stands_above_the_ground(name, job, tmp_path):
    site = HALLS[name]()
    assert_whole(site, above_ground(site, job, tmp_path))


@pytest.mark.parametrize("name", LANDFORMS)
def test_a_landform_stays_ground(name, job, tmp_path):
    site = LANDFORMS[name]()
    error = above_ground(site, job, tmp_path) - (site.surface - site.ground)
    assert (np.abs(error) > 2).mean() < 0.015


@pytest.mark.parametrize("angle", [0, 0.7])
def test_a_hall_across_the_seams_of_blocks_is_whole_in_any_extent(
    angle, job, tmp_path, monkeypatch
):
    monkeypatch.setattr(surfaces, "GROUND_BLOCK", 170)
    site = hall(900, flat(400, 400, 3, 40, -20), angle, lambda x, y: 0.01 * x)
    whole = above_ground(site, job, tmp_path)
    assert_whole(site, whole)
    inputs = Inputs.of(Heights(Raster.open(tmp_path / "dsm.tif")))
    on_the_roof = inputs.grid.window.padded(-420)
    part = inputs.surveyed(inputs.grid, on_the_roof, job).read(on_the_roof).above_ground
    np.testing.assert_array_equal(part, whole[420:-420, 420:-420])


@pytest.mark.parametrize("shape", [(1, 1), (1, 40), (40, 2), (3, 3), (60, 60)])
@pytest.mark.parametrize("missing", [0, 0.5, 0.95])
def test_the_ground_is_never_above_any_surface(shape, missing):
    rng = np.random.default_rng(0)
    lowest = rng.uniform(0, 9, shape).astype(np.float32)
    lowest.flat[1:] = np.where(rng.random(lowest.size - 1) < missing, np.nan, lowest.flat[1:])
    known = ~np.isnan(lowest)
    assert (estimate_ground(lowest, 2.0)[known] <= lowest[known]).all()
