"""Train a classifier of cells on an image."""

from ..groups.assessment import SCORES
from ..groups.training import TRAINED, CoverTraining
from ..operation import operation
from .cover import CoverSources, PixelLearning


@operation("Classify land cover by pixel", TRAINED, **SCORES)
def pixel_classifier(
    *, sources: CoverSources, learning: PixelLearning, training: CoverTraining
) -> None:
    """Learns your classes from an image and maps them. It looks at each cell's bands and at its
    surroundings, and at heights and extra layers if you give them.

    Example: choose an orthophoto, and as labels some twenty small polygons of each class, spread
    over the image, with the field that names the class.

    The scores come from polygons that were held out of training. Use the model on other images of
    the same survey with 'Apply a model'.
    """
    from ...models.landcover.pixels import train_land_cover

    (inputs, labels), options = sources.read(), learning.read(training.resolution)
    training.train_and_map(
        lambda job: train_land_cover(inputs, labels, options, job).cover, inputs, labels
    )
