"""Fuse by counting votes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..arguments import Arguments
from .fusing import FusionAlgorithm

if TYPE_CHECKING:
    from ...core.fusion.sources import Fusion


class MajorityVote(FusionAlgorithm):
    TITLE = "Fuse by majority vote"
    HELP = (
        "The class that most sources name wins. A tie goes to the lowest code, or to the name that "
        "comes first in the alphabet.\n"
        "Example: choose three class maps of the same ground, from different dates or classifiers."
    )

    def fusion(self, arguments: Arguments, mapping: str) -> Fusion:
        from ...core.fusion.rules import Majority
        from ...core.fusion.sources import Fusion

        return Fusion(Majority(), mapping)
