"""Train a classifier on samples, and validate it on held-out polygons or blocks."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from ...core.assessment.tally import Assessment, Compared
from ...core.engine import Job
from ...core.features import Feature, HeightAboveGround, HeightContext, Roughness
from ...core.legend import MapClass
from ...core.recipe import Postprocessing, Recipe
from ...core.recipe.augmentation import near_edges
from ...core.recipe.recipe import MIN_CELL
from ...core.recipe.stored import require_storable
from ...core.scene import Inputs
from ...core.scene.labels import NONE
from ..classifiers.base import Classifier
from ..modelfile import Model
from ..modelfile.compatibility import extras_of
from .cross_validation import Outcome, cross_validate
from .folds import Folds, require_learnable
from .labelled_scene import LabelledScene, Trained
from .learning import Fitted, Learner, Table
from .sampling import Samples, draw_samples

FOLDS = 5
MOST_SURROUNDED = 8  # bands whose surroundings are features
DENSE = 0.3  # of the ground around the labels
OF_HEIGHTS: tuple[Feature, ...] = (HeightAboveGround(), Roughness(), HeightContext())


@dataclass(frozen=True)
class TrainingSet:
    """The samples of a labelled scene, and the recipe of their features."""

    labelled: LabelledScene
    recipe: Recipe
    samples: Samples
    weights: np.ndarray  # how many labelled cells each sample stands for

    @classmethod
    def of(
        cls, labelled: LabelledScene, recipe: Recipe, job: Job, most: int | None = None
    ) -> TrainingSet:
        """Draw at `most` so many samples. The recipe gets the scene's bands and classes."""
        recipe = replace(recipe, bands=labelled.bands())
        labelled, samples, counts = draw_samples(labelled, recipe, job, most)
        recipe = replace(recipe, classes=labelled.labels.classes)
        require_storable(recipe)
        of_class = counts / np.bincount(samples.class_indices, samples.cells)
        return cls(labelled, recipe, samples, samples.cells * of_class[samples.class_indices])

    def split(self, count: int, seed: int) -> Split:
        """Deal the samples to so many folds."""
        samples, labels = self.samples, self.labelled.labels
        folds = Folds.of(samples, labels.region, count, seed)
        groups = folds.groups(samples.rows, samples.columns, samples.polygons)
        numbers, classes = folds.of_groups(groups), len(labels.classes)
        require_learnable(numbers, samples.class_indices, labels.name)
        table = Table(samples.features, samples.class_indices, self.weights, numbers, classes)
        return Split(self, table, groups, folds.held_out)

    def augment(self, rows: np.ndarray) -> np.ndarray:
        """Move some rows to the edges of things, unless the labels cover those themselves."""
        covered = self.weights.sum() / self.labelled.labels.region.cells
        if covered > DENSE and (self.samples.polygons == NONE).all():
            return rows
        return near_edges(self.recipe, rows)

    def learner(self, classifier: Classifier, **options: Any) -> Learner:
        """Give a learner that scales and augments as our features ask."""
        emphasis = [each.emphasis for each in self.recipe.features for _ in each.columns]
        return Learner(classifier, emphasis=np.array(emphasis), augment=self.augment, **options)


@dataclass(frozen=True)
class Merge:
    """Sums classes into fewer."""

    class_indices: np.ndarray  # of each original class among `classes`
    classes: tuple[MapClass, ...]

    @property
    def matrix(self) -> np.ndarray:
        return np.eye(len(self.classes))[self.class_indices]


@dataclass(frozen=True)
class Split:
    """A training set that is dealt to folds."""

    training_set: TrainingSet
    table: Table
    groups: np.ndarray  # each sample's polygon or block
    held_out: str  # which of the two the groups are

    def validated(self, learner: Learner, job: Job) -> Outcome[Fitted]:
        """Give the out-of-fold probabilities, and the classifier of all samples."""
        return cross_validate(partial(learner.outcomes, self.table), self.table.folds, job)

    def assessed(self, probabilities: np.ndarray, merge: Merge | None = None) -> Assessment:
        """Compare probabilities of the shape (samples, classes) with the labels."""
        samples, labels = self.training_set.samples, self.training_set.labelled.labels
        classes, actual, weights = labels.classes, samples.class_indices, self.table.weights
        if merge:
            classes, actual = merge.classes, merge.class_indices[actual]
            probabilities = (probabilities @ merge.matrix).clip(0, 1)
        assessment = Assessment(classes, labels.region, weights.mean(), labels.nomenclature)
        mapped = probabilities.argmax(axis=1)
        at = samples.rows, samples.columns
        assessment.add(Compared(*at, mapped, actual, self.groups, probabilities.T, weights))
        return assessment

    def trained(
        self,
        validated: Outcome[Fitted],
        method: str,
        postprocessing: Postprocessing,
        merge: Merge | None = None,
    ) -> Trained:
        """Give the model, which computes only the features that the classifier came to use."""
        recipe, fitted = self.training_set.recipe, validated.models[0]
        used = [recipe.columns[column] for column in fitted.projection.columns]
        recipe = recipe.keeping(used)
        columns = np.array([recipe.columns.index(name) for name in used])
        fitted = replace(fitted, projection=replace(fitted.projection, columns=columns))
        graph = fitted.graph(len(recipe.columns), merge.matrix if merge else None)
        if merge:
            recipe = replace(recipe, classes=merge.classes)
        model = Model(graph, recipe, method, postprocessing, batch=fitted.classifier.batch)
        return Trained.of(model, self.assessed(validated.probabilities, merge), self.held_out)


def image_recipe(inputs: Inputs, resolution: float | None) -> Recipe:
    """Give a recipe on the image's grid that has no bands, features or classes yet."""
    cell_size = resolution or max(MIN_CELL, round(inputs.grid.cell_size, 6))
    extras = extras_of(inputs.extras)
    return Recipe(cell_size, (), (), map_cell_size=resolution, on_image=True, extras=extras)
