"""The shape of the surface at each cell. None of it depends on the absolute height.

Values pass through arcsinh, which keeps centimetres of texture beside tens of metres of wall.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..ops.filters import central_differences, second_differences
from ..scene import Layers
from .base import Feature


@dataclass(frozen=True)
class HeightAboveGround(Feature):
    """The normalised surface, as arcsinh(metres / 2)."""

    columns = ("height above ground",)

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        yield np.arcsinh(layers.above_ground / 2)


@dataclass(frozen=True)
class Raised(Feature):
    """From -1 on the ground to 1 well above this `height` in metres. Without heights it is 0."""

    columns = ("raised",)

    height: float = 2.0

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        yield np.tanh(layers.above_ground - self.height)


@dataclass(frozen=True)
class Gradient(Feature):
    """The rise per metre across and down, as arcsinh(4 x rise)."""

    is_vector = True
    columns = ("gradient across", "gradient down")

    def reach(self, cell_size: float) -> int:
        return 1

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        rises = central_differences(layers.surface)
        rises *= 2 / layers.cell_size
        return np.arcsinh(rises, out=rises)


@dataclass(frozen=True)
class Curvature(Feature):
    """The Laplacian of the surface, which marks ridges, eaves and rough crowns."""

    columns = ("curvature",)

    def reach(self, cell_size: float) -> int:
        return 1

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        across, down = second_differences(layers.surface)
        across += down
        across *= 2 / layers.cell_size
        yield np.arcsinh(across, out=across)


@dataclass(frozen=True)
class Coverage(Feature):
    """A column that is 1 where there is data, by which a network tells nodata from level ground."""

    needs_heights = False
    columns = ("coverage",)

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        yield layers.valid
