"""What HOG-SVM and HOG-ELM share."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from ..groups.heights import HeightModels
from ..groups.labels import Labels
from ..groups.scene import inputs_of
from ..groups.training import Training
from ..parameters.signature import ADVANCED
from ..parameters.values import Choice
from ..run import Run

WITH_HEIGHTS, HOG_ONLY = "hog and heights", "hog"


@dataclass(frozen=True, kw_only=True)
class HogTraining:
    """All parameters of training on histograms of oriented gradients, but the classifier's own."""

    run: Run
    heights: HeightModels
    labels: Labels
    features: Annotated[str, Choice("Features", [WITH_HEIGHTS, HOG_ONLY]), ADVANCED] = WITH_HEIGHTS
    training: Training

    def train(self, name: str, **settings: float) -> None:
        """Train the classifier of this name, and write its outputs."""
        from ...models.buildings.hog import train_on_hog
        from ...models.classifiers import classifier_named

        labels = self.labels.read()
        self.heights.read(required=True)
        inputs = inputs_of(self.run, self.heights, other_crs=labels.crs)
        train = partial(
            train_on_hog,
            inputs,
            labels,
            classifier_named(name, **settings, random_state=self.run.job.seed),
            hog_only=self.features == HOG_ONLY,
            resolution=self.training.resolution,
        )
        self.training.train_and_map(train, inputs, labels)
