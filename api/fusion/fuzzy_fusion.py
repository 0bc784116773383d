"""Fuse probabilities by fuzzy ranks."""

from typing import Annotated

from ...core.fusion.rules import Fuzzy
from ...core.fusion.sources import Fusion
from ..operation import TILED, operation
from ..parameters.values import Whole
from .fusing import FIGURES, Fusing


@operation("Fuse by fuzzy rank", TILED, **FIGURES)
def fuzzy_fusion(
    *, fusing: Fusing, k: Annotated[int, Whole("Classes of each source that count", 1, 250)] = 2
) -> None:
    """Weighs the probabilities that each source gives its few best classes. It needs no reference,
    and a sure source outweighs a doubtful one.

    Example: choose several results of 'Predict building use', and type the name of the field with
    the building's number. Or choose probability rasters.
    """
    fusing.fuse(Fusion(Fuzzy(k), fusing.mapping))
