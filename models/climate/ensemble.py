"""Train the model of climate zones, and validate it as it will map: voted and smoothed.

After "Feature Importance Analysis for Local Climate Zone Classification Using a Residual
Convolutional Neural Network with Multi-Source Datasets".
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec

import numpy as np

from ...core.engine import Job
from ...core.geometry import Window
from ...core.recipe import Postprocessing
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ...core.vectors import Features
from ..inference.tile import Predictor
from ..modelfile import Model
from ..modelfile.session import Runner
from ..networks.task import RESNET
from ..options import AUTOMATIC, ZoneOptions
from ..training.cross_validation import Outcome, cross_validate
from ..training.labelled_scene import Trained
from .members import FittedMember, Member, ZoneTraining

PARTS, FOLDS = 10, 5  # of the vote; and of validation without one
# With so many training areas, and cells of at most so many metres, a network is the default.
NETWORK_AREAS, NETWORK_CELL = 2000, 20.0
VALIDATION_TILE = 24  # cells of the map


def with_classifier(
    inputs: Inputs, source: LabelSource, options: ZoneOptions, job: Job
) -> ZoneOptions:
    """Choose the classifier. A network needs fine cells and very many labels to beat the forest."""
    if options.classifier != AUTOMATIC:
        return options
    labels = source.labels
    plenty = isinstance(labels, Features) and len(labels.geometries) >= NETWORK_AREAS
    can_train = job.interpreter or find_spec("torch")
    is_fine = inputs.grid.cell_size <= NETWORK_CELL
    name = RESNET if plenty and can_train and is_fine else "random forest"
    job.feedback.info("For these labels and images, the classifier is: {name}.", name=name)
    return replace(options, classifier=name)


def train_zones(inputs: Inputs, source: LabelSource, options: ZoneOptions, job: Job) -> Trained:
    """Train members for each image, and score them on areas or cities that they never saw."""
    sampling, training = job.stages({"Sampling": 15, "Training": 85})
    options = with_classifier(inputs, source, options, job)
    zones = ZoneTraining.of(inputs, source, options, sampling)
    cities = zones.cities()
    if options.indices:
        zones.design.require_indices()
    split = zones.training_set.split(PARTS if options.vote else FOLDS, job.seed)
    parts = split.table.folds
    learner = _EnsembleLearner(zones, parts)
    if cities is None:
        # Each voter leaves out a part, so it is tested on that, and no more need be trained.
        validated = cross_validate(learner, parts, training, refit=not options.vote)
    else:
        validated = cross_validate(learner, cities, training)
    model = learner.model(validated.models, by_majority=options.vote)
    held_out = split.held_out if cities is None else "groups"
    return Trained.of(model, split.assessed(validated.probabilities), held_out)


@dataclass(frozen=True)
class _EnsembleLearner:
    """A learner for `cross_validate` that trains a member for each image and each mask."""

    zones: ZoneTraining
    parts: np.ndarray  # of each sample: each voter of the final model leaves out one

    def __call__(self, masks: Sequence[np.ndarray], job: Job) -> list[Outcome[FittedMember]]:
        training, validating = job.stages({"Training": 70, "Validating": 15})
        design, vote = self.zones.design, self.zones.options.vote
        tests = [held_out for held_out in masks if held_out.any()]
        final = [held_out for held_out in masks if not held_out.any()]
        if final and vote:
            final = [self.parts == part for part in np.unique(self.parts)]
        columns = [design.columns(image, design.extras) for image in design.images]
        members = [Member(own, left_out) for left_out in final + tests for own in columns]
        fitted = self.zones.fit(members, training, small=vote, voters=len(final or tests))

        count, first = len(columns), len(columns) * len(final)
        outcomes = [Outcome(np.empty(0), fitted[:first])] if final else []
        starts = range(first, len(fitted), count)
        for held_out, start, step in zip(tests, starts, validating.steps(len(tests)), strict=True):
            own = fitted[start : start + count]
            outcomes.append(Outcome(self._mapped(own, held_out, step), () if final else own))
        return outcomes

    def model(self, members: Sequence[FittedMember], *, by_majority: bool) -> Model:
        """Give the model in which these members vote, or else are averaged."""
        zones, name = self.zones, self.zones.options.classifier
        return Model(
            zones.vote(members, by_majority=by_majority),
            zones.recipe,
            f"{name}, a vote of {len(members)}" if by_majority else name,
            Postprocessing(zones.options.smoothing, min_patch=0),
            batch=16 if name == RESNET else 2048,
        )

    def _mapped(self, members: list[FittedMember], held_out: np.ndarray, job: Job) -> np.ndarray:
        """Give the held-out samples' probabilities on the smoothed map of some members."""
        samples, scene = self.zones.training_set.samples, self.zones.training_set.labelled.scene
        model = self.model(members, by_majority=False)
        run = Runner(model.graph, 1, model.batch)
        predictor = Predictor(run, model.recipe, scene, model.smoothing)

        def predict(tile: tuple[Window, np.ndarray]) -> np.ndarray:
            window, rows = tile
            return predictor(window).probabilities_at(samples.rows[rows], samples.columns[rows])

        tiles = self.zones.tiles(np.flatnonzero(held_out), VALIDATION_TILE)
        probabilities = np.zeros((len(held_out), len(model.recipe.classes)))
        for (_, rows), shares in zip(tiles, job.map(predict, tiles, 2**27), strict=True):
            probabilities[rows] = shares.clip(0, 1)
        return probabilities[held_out]
