"""What a model can do. Code asks this, and never a model's `method`, which is only for display."""

from __future__ import annotations

from dataclasses import dataclass

from ...core.recipe import Recipe
from ...core.recipe.units import MapUnit

TREE_OPERATORS = b"TreeEnsemble"  # their names begin so, and a graph holds them as plain text


@dataclass(frozen=True)
class Capabilities:
    """They follow from a model's graph and unit, so that files need not store them."""

    makes_maps: bool  # otherwise it classifies footprints or photos
    runs_on_gpu: bool
    can_be_fine_tuned: bool

    @classmethod
    def of(cls, graph: bytes, recipe: Recipe) -> Capabilities:
        return cls(
            makes_maps=isinstance(recipe.unit, MapUnit),
            runs_on_gpu=TREE_OPERATORS not in graph,  # a GPU has no kernel for trees
            can_be_fine_tuned=recipe.unit.CAN_BE_FINE_TUNED,
        )
