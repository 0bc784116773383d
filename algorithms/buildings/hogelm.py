"""Train an extreme learning machine on histograms of oriented gradients."""

from typing import Any

from .. import parameters
from ..arguments import Arguments
from .hog import LABELS_HELP, HogAlgorithm


class HogElm(HogAlgorithm):
    TITLE = "Train HOG-ELM"
    HELP = (
        "Learns buildings from the edges around each cell (HOG), its height above the ground and "
        "its roughness, with an extreme learning machine. It needs no PyTorch.\n" + LABELS_HELP
    )
    CLASSIFIER = "elm"

    def tuning(self) -> list[Any]:
        return [parameters.number("NEURONS", "Hidden neurons", 1000, 1, 5000)]

    def classifier_settings(self, arguments: Arguments) -> dict[str, float]:
        return {"neurons": int(arguments.number("NEURONS"))}
