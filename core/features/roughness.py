"""The neighbourhood of each cell, for classifiers that see one cell at a time."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..ops.filters import local_extreme, local_mean, second_differences
from ..scene import Layers
from ..scene.inputs import ROOF_HEIGHT
from .base import Feature

SMOOTH = 0.15  # m: a roof plane departs less than this from a straight line over three cells


@dataclass(frozen=True)
class _Neighbourhood(Feature):
    """A feature that measures the heights in squares of several radii."""

    radii: tuple[float, ...] = (0.5, 1.5, 3.5)  # m

    def cell_radii(self, cell_size: float) -> list[int]:
        """Give the radii in cells: at least 1, 2, 3 and so on, so that they differ."""
        return [max(least, round(radius / cell_size)) for least, radius in enumerate(self.radii, 1)]

    def named(self, *measures: str) -> list[str]:
        """Give the names of the columns of these measures at every radius."""
        return [f"{measure} {radius:g} m" for radius in self.radii for measure in measures]


@dataclass(frozen=True)
class Roughness(_Neighbourhood):
    """Second differences of the surface: roofs are planes, and crowns are rough every way."""

    @property
    def columns(self) -> list[str]:
        measures = ("mean roughness", "least roughness", "raised roughness", "raised and smooth")
        return ["roughness", *self.named(*measures)]

    def reach(self, cell_size: float) -> int:
        return max(self.cell_radii(cell_size)) + 2

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        across, down = np.abs(second_differences(layers.surface))
        roughness = np.log1p((across + down) / SMOOTH)
        raised = layers.above_ground > ROOF_HEIGHT
        raised_roughness = np.where(raised, np.log1p(np.fmin(across, down) / SMOOTH), np.nan)
        departure = (across + down) / (2 * SMOOTH)
        planar = np.where(layers.valid, raised / (1 + departure**2), np.nan)
        patch = local_mean(roughness, 1)
        yield roughness
        for radius in self.cell_radii(layers.cell_size):
            yield local_mean(roughness, radius)
            yield local_extreme(np.where(raised, patch, 5), radius, np.fmin)
            yield local_mean(raised_roughness, radius)
            yield np.sqrt(local_mean(planar, radius))


@dataclass(frozen=True)
class HeightContext(_Neighbourhood):
    """Measures of whether a cell is part of something broad and raised, or a thin thing by it."""

    @property
    def columns(self) -> list[str]:
        return ["raised", *self.named("raised share", "below highest", "above opening")]

    def reach(self, cell_size: float) -> int:
        return 2 * max(self.cell_radii(cell_size))

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        height = layers.above_ground
        raised = np.tanh(2 * (height - ROOF_HEIGHT))
        yield raised
        for radius in self.cell_radii(layers.cell_size):
            opening = local_extreme(local_extreme(height, radius, np.fmin), radius, np.fmax)
            yield local_mean(raised, radius)
            yield np.arcsinh(2 * (local_extreme(height, radius, np.fmax) - height))
            yield np.arcsinh(4 * (height - opening))
