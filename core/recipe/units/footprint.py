"""A building's footprint, classified from its outline and the cells within it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from .base import Unit

if TYPE_CHECKING:
    from ..recipe import Recipe


OUTLINE_COLUMNS = (
    "area", "perimeter", "length", "width", "elongation", "compactness", "rectangularity",
    "convexity", "corners", "courtyards", "touching", "least gap", "mean gap", "alike",
    "area beside neighbours", "spread of neighbours", "area of neighbours",
    "elongation of neighbours", "rectangularity of neighbours", "corners of neighbours",
    "count within 50 m", "count within 150 m", "count within 400 m",
)  # fmt: skip
STATISTICS = ("mean", "spread", "low", "median", "high")


@dataclass(frozen=True)
class Footprint(Unit):
    """Its row has the `OUTLINE_COLUMNS`, then the `STATISTICS` of each feature over its cells."""

    SUBJECTS = "footprints"
    NEEDS_RASTERS = False

    def shape(self, recipe: Recipe) -> tuple[int, ...]:
        return (len(OUTLINE_COLUMNS) + len(STATISTICS) * len(recipe.columns),)
