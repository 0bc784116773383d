"""HOG, the other features, gap filling and the ground estimate."""

import numpy as np
import pytest
from skimage.feature import hog

from urbanfabric.core.features import FEATURES
from urbanfabric.core.features.bands import BandFeature
from urbanfabric.core.features.hog import dense_hog
from urbanfabric.core.geometry import Window
from urbanfabric.core.heights import Heights
from urbanfabric.core.legend import BUILDING_MASK
from urbanfabric.core.ops.gaps import bridge_gaps, fill_small_holes
from urbanfabric.core.raster import Raster
from urbanfabric.core.recipe import Recipe
from urbanfabric.core.scene import Image, Inputs
from urbanfabric.models.buildings.fcn import network_recipe, vector_columns
from urbanfabric.models.networks.chips import turned

from geodata import transform, write_raster

NEEDED = {"indices": {"names": ("NDVI", "VARI")}}


def scene_of(path, job, terrain=None):
    inputs = Inputs.of(Heights(Raster.open(path), terrain and Raster.open(terrain)))
    return inputs.surveyed(inputs.grid, inputs.grid.window, job)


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
    options = {"roles": image.roles} if issubclass(FEATURES[kind], BandFeature) else {}
    recipe = Recipe(0.5, (FEATURES[kind](**options | NEEDED.get(kind, {})),), BUILDING_MASK)
    tile = Window(20, 30, 77, 99)
    whole, _ = recipe.compute(scene, scene.grid.window)
    np.testing.assert_array_equal(
        recipe.compute(scene, tile)[0], whole[tile.within(scene.grid.window)]
    )
    assert np.isfinite(whole).all()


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


def test_gaps_in_a_plane_are_filled_exactly():
    rows, columns = np.indices((40, 50))
    plane = 3 + 0.3 * rows - 0.7 * columns
    gaps = np.pad(np.random.default_rng(0).random((38, 48)) < 0.7, 1)
    np.testing.assert_allclose(bridge_gaps(np.where(gaps, np.nan, plane), gaps), plane, atol=1e-9)


def test_only_holes_that_are_small_and_short_are_filled():
    surface = np.ones((100, 100), np.float32)
    surface[10:16, 10:16] = surface[30:50, 30:50] = surface[70:75, 10:90] = surface[
        90:92, 10:90
    ] = np.nan
    still = np.isnan(fill_small_holes(surface, 0.5))
    assert (still[10:16].sum(), still[30:50].sum(), still[70].sum()) == (0, 400, 80)
    assert not still[90].any()


TERRAINS = {
    "level": lambda x, y: 0 * x,
    "slope of 10 %": lambda x, y: 0.08 * x + 0.06 * y,
    "slope of 35 %": lambda x, y: 0.35 * y,
    "hill": lambda x, y: 40 * np.exp(-((x - 150) ** 2 + (y - 150) ** 2) / 2 / 90**2),
}


@pytest.mark.parametrize("terrain", TERRAINS)
@pytest.mark.parametrize("angle", [0, 0.6])
def test_the_ground_holds_on_slopes_and_under_a_hall_150_m_wide(terrain, angle, job, tmp_path):
    y, x = np.indices((700, 760)).astype(np.float32)
    ground = TERRAINS[terrain](x, y)
    u = (x - 520) * np.cos(angle) + (y - 480) * np.sin(angle)
    v = (y - 480) * np.cos(angle) - (x - 520) * np.sin(angle)
    built = (np.abs(u) < 110) & (np.abs(v) < 75)
    surface = np.where(built, ground[built].max() + 5, ground)
    house = np.s_[140:150, 200:212]
    surface[house], built[house] = ground[house].max() + 3, True
    scene = scene_of(write_raster(tmp_path / "dsm.tif", surface, transform(1)), job)
    error = scene.read(scene.grid.window).above_ground - (surface - ground)
    assert np.abs(error[built]).max() < 1
    assert np.abs(error[~built]).max() < 1


def test_the_estimated_ground_is_close_to_a_real_dtm(data, job):
    town = data / "gothenburg"
    scenes = scene_of(town / "dsm.tif", job), scene_of(town / "dsm.tif", job, town / "dtm.tif")
    estimated, true = (scene.read(scene.grid.window).above_ground for scene in scenes)
    assert np.median(np.abs(estimated - true)) < 0.5
