"""A surveyed scene from files of heights."""

from urbanfabric.core.heights import Heights
from urbanfabric.core.raster import Raster
from urbanfabric.core.scene import Inputs


def scene_of(path, job, terrain=None):
    inputs = Inputs.of(Heights(Raster.open(path), terrain and Raster.open(terrain)))
    return inputs.surveyed(inputs.grid, inputs.grid.window, job)
