"""What HOG-SVM and HOG-ELM share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from ...core.engine import Job
from ...core.scene import Inputs
from .. import parameters
from ..arguments import Arguments
from ..training import Trainer, TrainingAlgorithm

if TYPE_CHECKING:
    from ...core.scene.labels import LabelSource
    from ...models.training.labelled_scene import Trained

HOG_ONLY = "hog"
LABELS_HELP = (
    "Example: choose a DSM, and as labels the footprints of a part of the town. The ground "
    "among them is learnt as 'other'. With a class field, any classes are learnt.\n"
    "The scores come from blocks that were held out of training. Use the model with "
    "'Extract buildings' or 'Apply a model'."
)


class HogAlgorithm(TrainingAlgorithm):
    CLASSIFIER: ClassVar[str]

    def options(self) -> list[Any]:
        return parameters.advanced(
            parameters.choice("FEATURES", "Features", ["hog and heights", HOG_ONLY]), *self.tuning()
        )

    def tuning(self) -> list[Any]:
        raise NotImplementedError

    def classifier_settings(self, arguments: Arguments) -> dict[str, float]:
        raise NotImplementedError

    def trainer(self, arguments: Arguments) -> Trainer:
        settings, resolution = self.classifier_settings(arguments), arguments.number("RESOLUTION")
        hog_only = arguments.choice("FEATURES") == HOG_ONLY

        def train(inputs: Inputs, labels: LabelSource, job: Job) -> Trained:
            from ...models.classifiers import classifier_named
            from ...models.training.training_set import train_on_hog

            classifier = classifier_named(self.CLASSIFIER, **settings, random_state=job.seed)
            return train_on_hog(
                inputs, labels, classifier, job, hog_only=hog_only, resolution=resolution
            )

        return train
