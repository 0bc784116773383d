"""Train a support vector machine on histograms of oriented gradients."""

from typing import Annotated

from ..groups.assessment import SCORES
from ..groups.training import TRAINED
from ..operation import operation
from ..parameters.signature import ADVANCED
from ..parameters.values import Number
from .hog import HogTraining


@operation("Train HOG-SVM", TRAINED, **SCORES)
def hog_svm(
    *,
    hog: HogTraining,
    cost: Annotated[float, Number("Cost of a training error (C)", 0.001, 1e4), ADVANCED] = 2.0,
    gamma: Annotated[
        float, Number("Sharpness of the kernel (relative gamma)", 0.001, 100), ADVANCED
    ] = 1.0,
) -> None:
    """Learns buildings from the edges around each cell (HOG), its height above the ground and its
    roughness, with a support vector machine. It needs no PyTorch.

    Example: choose a DSM, and as labels the footprints of a part of the town. The ground among them
    is learnt as 'other'. With a class field, any classes are learnt.

    The scores come from blocks that were held out of training. Use the model with 'Extract
    buildings' or 'Apply a model'.
    """
    hog.train("svm", C=cost, gamma=gamma)
