"""Fuse by the F1 score of each source and class."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .. import parameters
from ..arguments import Arguments
from .fusing import FusionAlgorithm

if TYPE_CHECKING:
    from ...core.fusion.sources import Fusion


class F1RankFusion(FusionAlgorithm):
    TITLE = "Fuse by F1 rank"
    HELP = (
        "Where sources differ, the one that is best at the class that it names wins. The F1 scores "
        "come from a table, else from the reference, else from our own predictions, which carry "
        "them.\n"
        "Example: choose the results of 'Predict building use' from photos, an orthophoto and "
        "LiDAR, and type the name of the field with the building's number."
    )

    def options(self) -> list[Any]:
        return [parameters.table("SCORES", "Table with source, class and f1", optional=True)]

    def fusion(self, arguments: Arguments, mapping: str) -> Fusion:
        from ...core.fusion.sources import Fusion

        return Fusion(None, mapping, arguments.features("SCORES", keep_fields=True, header="class"))
