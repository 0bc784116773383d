"""Slope, aspect and the surface's normal."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..ops.filters import local_slopes
from ..scene import Layers
from .base import Feature


def slope_of(gradient: np.ndarray) -> np.ndarray:
    """Degrees from level. `gradient` is the rise per metre across and down."""
    return np.rad2deg(np.arctan(np.hypot(*gradient)))


def aspect_of(gradient: np.ndarray) -> np.ndarray:
    """Degrees clockwise from the top of the grid in which the surface falls; NaN where level.

    >>> aspect_of(np.array([[-1.0, 0], [0, -1]]))
    array([ 90., 180.])
    """
    return np.where(
        gradient.any(axis=0), np.rad2deg(np.arctan2(-gradient[0], gradient[1])) % 360, np.nan
    )


def normals_of(gradient: np.ndarray) -> np.ndarray:
    """The parts of the upward unit normal that point east and north."""
    across, down = gradient
    return np.stack([-across, down]) / np.sqrt(1 + across**2 + down**2)


@dataclass(frozen=True)
class _Morphometric(Feature):
    def reach(self, cell_size: float) -> int:
        return 1

    def gradient(self, layers: Layers) -> np.ndarray:
        return local_slopes(layers.surface) / layers.cell_size


@dataclass(frozen=True)
class Slope(_Morphometric):
    @property
    def columns(self) -> list[str]:
        return ["slope"]

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        yield slope_of(self.gradient(layers))


@dataclass(frozen=True)
class Aspect(_Morphometric):
    """As sine and cosine, so that 359 degrees lies beside 1 and means are means of angles."""

    @property
    def columns(self) -> list[str]:
        return ["aspect east", "aspect north"]

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        angle = np.deg2rad(aspect_of(self.gradient(layers)))
        return np.sin(angle), np.cos(angle)


@dataclass(frozen=True)
class Normals(_Morphometric):
    @property
    def columns(self) -> list[str]:
        return ["normal east", "normal north"]

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        return normals_of(self.gradient(layers))
