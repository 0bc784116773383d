"""A square of cells, which a network gives one class from a picture of its surroundings."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .base import MapUnit
from .pixel import Pixel

if TYPE_CHECKING:
    from ..recipe import Recipe


@dataclass(frozen=True)
class Block(Pixel):
    """The picture is the square of `stride` cells, and `context` cells on each side of it."""

    SEES_ONE_CELL = False
    PREFERRED_TILE = MapUnit.PREFERRED_TILE

    context: int = 0

    @property
    def side(self) -> int:
        return self.stride + 2 * self.context

    def shape(self, recipe: Recipe) -> tuple[int, ...]:
        return len(recipe.columns), self.side, self.side

    def _by_square(self, stack: np.ndarray) -> np.ndarray:
        pictures = sliding_window_view(stack, (self.side, self.side), (1, 2))
        return pictures[:, :: self.stride, :: self.stride]
