"""A model's bases, as layers of its scene that are computed where they are read."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.engine import Job
from ...core.geometry import Grid, Window
from ...core.geometry.resample import resample, source_window
from ...core.recipe import Recipe
from ...core.scene import Inputs, Scene
from ..modelfile import Model
from ..modelfile.compatibility import fitted_to, working_grid
from ..modelfile.session import Runner


@dataclass(frozen=True)
class NetworkLayer:
    """What a network finds in its own scene, on any grid."""

    run: Runner
    recipe: Recipe
    scene: Scene

    def read(self, grid: Grid, window: Window) -> np.ndarray:
        """Give each class's probability and then any walls', with NaN where there is no data."""
        own = source_window(self.scene.grid, grid, window)
        found, layers = self.recipe.map_unit.classify(self.run, self.recipe, self.scene, own)
        planes = np.zeros((len(self.recipe.classes) + len(self.run.outputs) - 1, *own.shape), "f4")
        planes[: len(found)] = found  # a tile with no data has no walls
        planes[:, ~layers.valid] = np.nan
        return resample(planes, self.scene.grid, own, grid, window)


def with_opinions(scene: Scene, bases: Sequence[Model], job: Job, threads: int = 1) -> Scene:
    """Give the scene with a layer for each base, which sees the inputs as it was trained to."""
    layers = []
    for base in bases:
        inputs = fitted_to(base, Inputs(scene.heights, scene.images))
        grid = working_grid(inputs.grid, base.recipe)
        own = Scene(inputs.heights, inputs.images, (), grid)
        layers.append(NetworkLayer(base.runner(job, threads), base.recipe, own))
    return replace(scene, opinions=tuple(layers))


def reach_of(bases: Sequence[Model], grid: Grid) -> int:
    """Give how many cells of a grid away an input can still change an opinion."""
    metres = (base.reach + base.recipe.map_unit.stride * base.recipe.cell_size for base in bases)
    return math.ceil(max(metres, default=0) / grid.cell_size)
