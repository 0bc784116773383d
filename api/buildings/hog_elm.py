"""Train an extreme learning machine on histograms of oriented gradients."""

from typing import Annotated

from ..groups.assessment import SCORES
from ..groups.training import TRAINED
from ..operation import operation
from ..parameters.signature import ADVANCED
from ..parameters.values import Whole
from .hog import HogTraining


@operation("Train HOG-ELM", TRAINED, **SCORES)
def hog_elm(
    *, hog: HogTraining, neurons: Annotated[int, Whole("Hidden neurons", 1, 5000), ADVANCED] = 1000
) -> None:
    """Learns buildings from the edges around each cell (HOG), its height above the ground and its
    roughness, with an extreme learning machine. It needs no PyTorch.

    Example: choose a DSM, and as labels the footprints of a part of the town. The ground among them
    is learnt as 'other'. With a class field, any classes are learnt.

    The scores come from blocks that were held out of training. Use the model with 'Extract
    buildings' or 'Apply a model'.
    """
    hog.train("elm", neurons=neurons)
