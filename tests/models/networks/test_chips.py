"""Augmenting chips."""

import numpy as np
import pytest

from urbanfabric.core.legend import BUILDING_MASK
from urbanfabric.models.buildings.fcn import network_recipe, vector_columns
from urbanfabric.models.networks.chips import turned

from geodata import write_raster
from height_scenes import scene_of


@pytest.mark.parametrize("symmetry", range(8))
def test_turning_a_chip_equals_turning_the_ground(symmetry, village, job, tmp_path):
    recipe = network_recipe("compact", 0.5, BUILDING_MASK)

    def features(heights, name):
        zeros = write_raster(tmp_path / f"zero{name}", np.full_like(heights, 10))
        scene = scene_of(write_raster(tmp_path / name, heights), job, zeros)
        return recipe.compute(scene, scene.grid.window)[0]

    level = village.heights - village.ground + 10
    ours, heights = turned(features(level, "a.tif"), level, vector_columns(recipe), symmetry)
    np.testing.assert_allclose(ours, features(np.ascontiguousarray(heights), "b.tif"), atol=1e-4)
