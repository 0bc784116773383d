"""Fuse probabilities by fuzzy ranks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import parameters
from ..arguments import Arguments
from .fusing import FusionAlgorithm

if TYPE_CHECKING:
    from ...core.fusion.sources import Fusion


class FuzzyFusion(FusionAlgorithm):
    TITLE = "Fuse by fuzzy rank"
    HELP = (
        "Weighs the probabilities that each source gives its few best classes. It needs no "
        "reference, and a sure source outweighs a doubtful one.\n"
        "Example: choose several results of 'Predict building use', and type the name of the field "
        "with the building's number. Or choose probability rasters."
    )

    def options(self) -> list[Any]:
        return [parameters.number("K", "Classes of each source that count", 2, 1, 250)]

    def fusion(self, arguments: Arguments, mapping: str) -> Fusion:
        from ...core.fusion.rules import Fuzzy
        from ...core.fusion.sources import Fusion

        return Fusion(Fuzzy(arguments.number("K")), mapping)
