"""HOG, and what every feature promises."""

from dataclasses import replace

import numpy as np
import pytest
from skimage.feature import hog

from urbanfabric.core.features import FEATURES
from urbanfabric.core.features.bands import BandFeature
from urbanfabric.core.features.hog import dense_hog
from urbanfabric.core.geometry import Window
from urbanfabric.core.heights import Heights
from urbanfabric.core.legend import BUILDING_MASK
from urbanfabric.core.raster import Raster
from urbanfabric.core.recipe import Recipe
from urbanfabric.core.scene import Image, Inputs

NEEDED = {"indices": {"names": ("NDVI", "VARI")}, "opinion": {"names": ("red", "green")}}


@pytest.mark.parametrize(("orientations", "cell", "block"), [(9, 4, 2), (8, 3, 3), (6, 5, 1)])
def test_dense_hog_equals_scikit_image_at_every_offset(orientations, cell, block):
    surface = np.random.default_rng(0).normal(size=(50, 56)).cumsum(axis=0)
    dense = dense_hog(surface, orientations, cell, block)
    for top, left in np.ndindex(cell, cell):
        blocks = hog(
            surface[top:, left:], orientations, (cell, cell), (block, block), feature_vector=False
        )
        # Their outer blocks see the edge of the cut-out.
        for row, column in np.ndindex(blocks.shape[0] - 2, blocks.shape[1] - 2):
            centre = (
                np.array([top, left]) + np.array([row + 1, column + 1]) * cell + cell * block // 2
            )
            np.testing.assert_allclose(
                dense[:, *centre], blocks[row + 1, column + 1].ravel(), atol=1e-5
            )


@pytest.mark.parametrize("kind", FEATURES)
def test_a_feature_reaches_no_further_than_it_says(kind, village, job):
    image = Image.of([Raster.open(village.image)])
    inputs = Inputs.of(Heights(Raster.open(village.dsm)), image)
    scene = inputs.surveyed(inputs.grid, inputs.grid.window, job)
    scene = replace(scene, opinions=(image,))
    options = {"roles": image.roles} if issubclass(FEATURES[kind], BandFeature) else {}
    recipe = Recipe(0.5, (FEATURES[kind](**options | NEEDED.get(kind, {})),), BUILDING_MASK)
    tile = Window(20, 30, 77, 99)
    whole, _ = recipe.compute(scene, scene.grid.window)
    np.testing.assert_array_equal(
        recipe.compute(scene, tile)[0], whole[tile.within(scene.grid.window)]
    )
    assert np.isfinite(whole).all()
