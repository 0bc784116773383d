"""Slope, aspect and the surface's normal."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..ops.filters import local_slopes
from ..scene import Layers
from .base import Feature


def slope_of(gradient: np.ndarray) -> np.ndarray:
    """Give degrees from level. `gradient` is (2, ...): the rise per metre across and down."""
    return np.rad2deg(np.arctan(np.hypot(*gradient)))


def aspect_of(gradient: np.ndarray) -> np.ndarray:
    """Give the direction of fall in degrees clockwise from the grid's top, or NaN where level.

    >>> aspect_of(np.array([[-1.0, 0], [0, -1]]))
    array([ 90., 180.])
    """
    aspect = np.rad2deg(np.arctan2(-gradient[0], gradient[1])) % 360
    return np.where(gradient.any(axis=0), aspect, np.nan)


def normals_of(gradient: np.ndarray) -> np.ndarray:
    """Give the components of the upward unit normal that point east and north."""
    across, down = gradient
    return np.stack([-across, down]) / np.sqrt(1 + across**2 + down**2)


@dataclass(frozen=True)
class _Morphometric(Feature):
    """A feature of the surface's gradient by Horn's method."""

    def reach(self, cell_size: float) -> int:
        return 1

    def gradient(self, layers: Layers) -> np.ndarray:
        return local_slopes(layers.surface) / layers.cell_size


@dataclass(frozen=True)
class Slope(_Morphometric):
    """The slope of the surface in degrees."""

    columns = ("slope",)

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        yield slope_of(self.gradient(layers))


@dataclass(frozen=True)
class Aspect(_Morphometric):
    """The aspect as sine and cosine, so that 359 degrees lies beside 1 and means make sense."""

    columns = ("aspect east", "aspect north")

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        angle = np.deg2rad(aspect_of(self.gradient(layers)))
        return np.sin(angle), np.cos(angle)


@dataclass(frozen=True)
class Normals(_Morphometric):
    """The horizontal components of the surface's unit normal."""

    columns = ("normal east", "normal north")

    def compute(self, layers: Layers) -> Iterable[np.ndarray]:
        return normals_of(self.gradient(layers))
