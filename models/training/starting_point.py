"""The ready network for orthophotos, as what training starts from."""

from ...core.engine import Feedback
from ...core.errors import InstallError
from ...core.scene import Image
from ..modelfile import Model
from ..modelfile.compatibility import COARSEST_PHOTO


def ready_network_for(image: Image, feedback: Feedback) -> Model | None:
    """Give the network for orthophotos to build on, if it suits an image and is installed."""
    if not image.has_true_colours or image.grid.cell_size > COARSEST_PHOTO:
        return None
    try:
        network = Model.for_orthophotos()
    except InstallError as error:
        feedback.warn(error.template)
        feedback.warn("Training goes on without that network, and needs many more labels.")
        return None
    feedback.info("Training builds on the ready network for orthophotos.")
    return network
