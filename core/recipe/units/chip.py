"""A building's footprint, classified from a square that is cut out of an image."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ...raster.band_names import VISIBLE, colours_of
from .base import Picture

if TYPE_CHECKING:
    from ..recipe import Recipe, TrainedBand


@dataclass(frozen=True)
class Chip(Picture):
    """It shows red, green and blue if the image has them, and otherwise all its bands."""

    SUBJECTS = "footprints"

    def shape(self, recipe: Recipe) -> tuple[int, ...]:
        return len(self.bands(recipe)), self.side, self.side

    def is_in_colour(self, recipe: Recipe) -> bool:
        return set(colours_of(recipe.roles())) >= set(VISIBLE)

    def bands(self, recipe: Recipe) -> list[TrainedBand]:
        """Give the bands that are shown. Red, green and blue share a range, which keeps hues."""
        if not self.is_in_colour(recipe):
            return list(recipe.bands)
        colours = colours_of(recipe.roles())
        bands = [recipe.bands[colours.index(colour)] for colour in VISIBLE]
        low, high = min(band.low for band in bands), max(band.high for band in bands)
        return [replace(band, low=low, high=high) for band in bands]
