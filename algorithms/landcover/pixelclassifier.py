"""Train a classifier of cells on an image."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.engine import Job
from ...core.scene import Inputs
from ..arguments import Arguments
from ..training import Trainer
from .cover import CoverAlgorithm

if TYPE_CHECKING:
    from ...core.scene.labels import LabelSource
    from ...models.training.labelled_scene import Trained


class PixelClassifier(CoverAlgorithm):
    TITLE = "Classify land cover by pixel"
    HELP = (
        "Learns your classes from an image and maps them. It looks at each cell's bands and at "
        "its surroundings, and at heights and extra layers if you give them.\n"
        "Example: choose an orthophoto, and as labels some twenty small polygons of each class, "
        "spread over the image, with the field that names the class.\n"
        "The scores come from polygons that were held out of training. Use the model on other "
        "images of the same survey with 'Apply a model'."
    )

    def trainer(self, arguments: Arguments) -> Trainer:
        options = self.pixel_options(arguments)

        def train(inputs: Inputs, labels: LabelSource, job: Job) -> Trained:
            from ...models.landcover.pixels import train_land_cover

            return train_land_cover(inputs, labels, options, job).cover

        return train
