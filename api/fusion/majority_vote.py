"""Fuse by counting votes."""

from ...core.fusion.rules import Majority
from ...core.fusion.sources import Fusion
from ..operation import TILED, operation
from .fusing import FIGURES, Fusing


@operation("Fuse by majority vote", TILED, **FIGURES)
def majority_vote(*, fusing: Fusing) -> None:
    """The class that most sources name wins. A tie goes to the lowest code, or to the name that
    comes first in the alphabet.

    Example: choose three class maps of the same ground, from different dates or classifiers.
    """
    fusing.fuse(Fusion(Majority(), fusing.mapping))
