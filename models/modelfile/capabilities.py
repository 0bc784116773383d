"""What a model can do. Code asks this, and never a model's `method`, which is only for display."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass

from ...core.recipe import Recipe
from ...core.recipe.units import MapUnit
from .session import WALLS

TREE_OPERATORS = b"TreeEnsemble"  # their names begin so, and a graph holds them as plain text


@dataclass(frozen=True)
class Capabilities:
    """They follow from a model's graph and unit, so that files need not store them."""

    makes_maps: bool  # otherwise it classifies footprints or photos
    runs_on_gpu: bool
    can_be_fine_tuned: bool
    finds_walls: bool  # the party walls between joined buildings

    @classmethod
    def of(cls, graph: bytes, recipe: Recipe, outputs: Container[str]) -> Capabilities:
        return cls(
            makes_maps=isinstance(recipe.unit, MapUnit),
            runs_on_gpu=TREE_OPERATORS not in graph,  # a GPU has no kernel for trees
            can_be_fine_tuned=recipe.unit.CAN_BE_FINE_TUNED,
            finds_walls=WALLS in outputs,
        )
