"""Train a support vector machine on histograms of oriented gradients."""

from typing import Any

from .. import parameters
from ..arguments import Arguments
from .hog import LABELS_HELP, HogAlgorithm


class HogSvm(HogAlgorithm):
    TITLE = "Train HOG-SVM"
    HELP = (
        "Learns buildings from the edges around each cell (HOG), its height above the ground and "
        "its roughness, with a support vector machine. It needs no PyTorch.\n" + LABELS_HELP
    )
    CLASSIFIER = "svm"

    def tuning(self) -> list[Any]:
        return [
            parameters.number("COST", "Cost of a training error (C)", 2.0, 0.001, 1e4),
            parameters.number(
                "GAMMA", "Sharpness of the kernel (relative gamma)", 1.0, 0.001, 100.0
            ),
        ]

    def classifier_settings(self, arguments: Arguments) -> dict[str, float]:
        return {"C": arguments.number("COST"), "gamma": arguments.number("GAMMA")}
