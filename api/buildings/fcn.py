"""Train a fully convolutional network."""

from functools import partial
from pathlib import Path
from typing import Annotated

from ...models.modelfile import Model
from ...models.networks.task import ADAPTED, ARCHITECTURES
from ..groups.assessment import SCORES
from ..groups.heights import HeightModels
from ..groups.image import ImageFiles
from ..groups.labels import Labels
from ..groups.scene import inputs_of
from ..groups.training import TRAINED, Training
from ..operation import operation
from ..parameters.inputs import File, ModelFile
from ..parameters.signature import ADVANCED
from ..parameters.values import Choice, Flag, Whole
from ..run import Run

CHOICES = [name for name in ARCHITECTURES if name != ADAPTED]


@operation("Train a network (FCN)", TRAINED, **SCORES)
def fcn(
    *,
    run: Run,
    heights: HeightModels,
    labels: Labels,
    image: ImageFiles,
    architecture: Annotated[str, Choice("Architecture", CHOICES), ADVANCED] = "compact",
    pretrained: Annotated[bool, Flag("Start from pretrained weights"), ADVANCED] = True,
    weights: Annotated[Path | None, File("VGG-16 weights for FCN-8s"), ADVANCED] = None,
    base_model: Annotated[Model | None, ModelFile("Earlier network to fine-tune"), ADVANCED] = None,
    steps: Annotated[
        int | None, Whole("Most training steps (empty: automatic)", 1, 10**6), ADVANCED
    ] = None,
    training: Training,
) -> None:
    """Trains a fully convolutional network on heights, on an image, or on both. This is the most
    accurate method. Training needs PyTorch; using the model does not.

    Training takes a few minutes. With heights it starts from the bundled network for heights, and
    with an orthophoto alone from the one for orthophotos, so that your register can teach it your
    town's roofs. FCN-8s is far slower, and downloads VGG-16's ImageNet weights (530 MB) unless you
    choose a file with them.

    Example: choose a DSM or an orthophoto, and as labels the footprints of a part of the town. The
    ground among them is learnt as 'other'. With a class field, any classes are learnt.

    The scores come from blocks that were held out of training. Use the model with 'Extract
    buildings' or 'Apply a model'.
    """
    from ...models.buildings.fcn import NetworkOptions, train_fcn

    source = labels.read()
    inputs = inputs_of(run, heights, image.read(), other_crs=source.crs)
    options = NetworkOptions(
        architecture=architecture,
        pretrained=pretrained,
        weights=str(weights) if weights else None,
        base=base_model,
        steps=steps,
        resolution=training.resolution,
    )
    training.train_and_map(partial(train_fcn, inputs, source, options), inputs, source)
