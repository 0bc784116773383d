"""Train a fully convolutional network."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterFile

from ...core.engine import Job
from ...core.scene import Inputs
from ...models.modelfile import Model
from ...models.networks.task import ARCHITECTURES
from .. import parameters
from ..arguments import Arguments
from ..messages import tr
from ..training import Trainer, TrainingAlgorithm
from .hog import LABELS_HELP

if TYPE_CHECKING:
    from ...core.scene.labels import LabelSource
    from ...models.training.labelled_scene import Trained


class Fcn(TrainingAlgorithm):
    TITLE = "Train a network (FCN)"
    HELP = (
        "Trains a fully convolutional network on heights, and on an image if you give one. This "
        "is the most accurate method. Training needs PyTorch; using the model does not.\n"
        "The compact network starts from the bundled one and trains in a few minutes. FCN-8s is "
        "far slower, and downloads VGG-16's ImageNet weights (530 MB) unless you choose a file "
        "with them.\n" + LABELS_HELP
    )

    def options(self) -> list[Any]:
        return [
            *parameters.image(),
            *parameters.advanced(
                parameters.choice("ARCHITECTURE", "Architecture", ARCHITECTURES),
                parameters.flag("PRETRAINED", "Start from pretrained weights", True),
                QgsProcessingParameterFile(
                    "WEIGHTS", tr("VGG-16 weights for FCN-8s"), optional=True
                ),
                parameters.model("BASE_MODEL", "Earlier network to fine-tune", optional=True),
                parameters.number(
                    "STEPS", "Most training steps (empty: automatic)", None, 1, 10**6
                ),
            ),
        ]

    def trainer(self, arguments: Arguments) -> Trainer:
        from ...models.buildings.fcn import NetworkOptions, train_fcn

        weights, base = arguments.path("WEIGHTS"), arguments.path("BASE_MODEL")
        options = NetworkOptions(
            architecture=arguments.choice("ARCHITECTURE"),
            pretrained=arguments.flag("PRETRAINED"),
            weights=str(weights.absolute()) if weights else None,
            steps=arguments.number("STEPS"),
            resolution=arguments.number("RESOLUTION"),
        )

        def train(inputs: Inputs, labels: LabelSource, job: Job) -> Trained:
            return train_fcn(
                inputs, labels, replace(options, base=Model.open(base) if base else None), job
            )

        return train
