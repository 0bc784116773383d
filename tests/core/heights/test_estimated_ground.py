"""The ground that is estimated from a surface alone."""

import numpy as np
import pytest

from geodata import transform, write_raster
from height_scenes import scene_of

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
