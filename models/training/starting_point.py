"""The ready network for orthophotos, as what training starts from."""

from ...core.engine import Feedback
from ...core.errors import InputError, InstallError
from ...core.scene import Image
from ...core.scene.photo import as_photo, is_stretched
from ..modelfile import Model
from ..modelfile.compatibility import COARSEST_PHOTO

COARSEST_GUIDED = 0.505  # m, of an image on which samples build on the network


def ready_network_for(image: Image, feedback: Feedback, *, as_guide: bool = False) -> Model | None:
    """Give the network for orthophotos to build on, if it suits an image and is installed.

    As the guide of a classifier it is not changed, so the image must be just what it has seen.
    """
    if image.grid.cell_size > (COARSEST_GUIDED if as_guide else COARSEST_PHOTO):
        return None
    try:
        if is_stretched(as_photo(image)) and as_guide:
            return None
        network = Model.for_orthophotos()
    except InputError:  # it has other bands
        return None
    except InstallError as error:
        feedback.warn(
            "{cause} Training goes on without that network, and needs many more labels.",
            cause=error,
        )
        return None
    feedback.info("Training builds on the ready network for orthophotos.")
    return network
