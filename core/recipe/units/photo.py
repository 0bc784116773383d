"""A photo of a building, such as one from the street."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...raster.band_names import VISIBLE
from .base import Picture

if TYPE_CHECKING:
    from ..recipe import Recipe


@dataclass(frozen=True)
class Photo(Picture):
    """It is scaled to a square of red, green and blue."""

    SUBJECTS = "photos"
    NEEDS_RASTERS = False

    def shape(self, recipe: Recipe) -> tuple[int, ...]:
        return len(VISIBLE), self.side, self.side

    def is_in_colour(self, recipe: Recipe) -> bool:
        return True
