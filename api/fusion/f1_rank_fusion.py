"""Fuse by the F1 score of each source and class."""

from typing import Annotated

from ...core.fusion.sources import Fusion
from ...core.vectors import Layer
from ..operation import TILED, operation
from ..parameters.inputs import Table
from .fusing import FIGURES, Fusing


@operation("Fuse by F1 rank", TILED, **FIGURES)
def f1_rank_fusion(
    *,
    fusing: Fusing,
    scores: Annotated[Layer | None, Table("Table with source, class and f1")] = None,
) -> None:
    """Where sources differ, the one that is best at the class that it names wins. The F1 scores
    come from a table, else from the reference, else from our own predictions, which carry them.

    Example: choose the results of 'Predict building use' from photos, an orthophoto and LiDAR, and
    type the name of the field with the building's number.
    """
    table = scores.features(keep_fields=True, header="class") if scores else None
    fusing.fuse(Fusion(None, fusing.mapping, table))
