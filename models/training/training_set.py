"""Train a classifier on samples, and validate it on held-out polygons or blocks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from ...core.assessment.tally import Assessment, Compared
from ...core.engine import Job
from ...core.features import Feature, HeightAboveGround, HeightContext, Opinion, Roughness
from ...core.legend import MapClass
from ...core.recipe import Postprocessing, Recipe
from ...core.recipe.augmentation import near_edges
from ...core.recipe.recipe import MIN_CELL
from ...core.recipe.stored import require_storable
from ...core.scene import Inputs
from ...core.scene.labels import NONE
from ..classifiers.base import Classifier
from ..classifiers.graph import Graph
from ..modelfile import Model
from ..modelfile.compatibility import extras_of
from .calibration import Calibration, Evidence
from .cross_validation import Outcome, cross_validate
from .familiarity import Familiarity
from .folds import Folds, require_learnable
from .guidance import Guidance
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

    def summed(self, probabilities: np.ndarray) -> np.ndarray:
        """Turn (rows, original classes) into (rows, our classes)."""
        return (probabilities @ self.matrix).clip(0, 1)


@dataclass(frozen=True)
class Basis:
    """What a classifier was learnt from, which tells where more samples would help it."""

    labelled: LabelledScene
    familiarity: Familiarity
    fitted: Fitted  # of the labels' own classes
    outputs: np.ndarray  # the model's class index that each of those counts for
    places: np.ndarray  # (polygons or blocks, 3): the row, column and class index of a sample


@dataclass(frozen=True)
class Split:
    """A training set that is dealt to folds."""

    training_set: TrainingSet
    table: Table
    groups: np.ndarray  # each sample's polygon or block
    held_out: str  # which of the two the groups are

    @property
    def cuts_polygons(self) -> bool:
        """Tell whether some polygon lies in several folds."""
        polygons = self.training_set.samples.polygons
        pairs = np.unique([polygons, self.table.folds], axis=1)[0]
        return bool((np.diff(pairs[pairs != NONE]) == 0).any())

    def guided(self, learner: Learner, opinion: Opinion, kin: Sequence[int]) -> Learner:
        """Give a learner that one of our features guides. See `Guidance.of`."""
        columns = np.array(list(map(self.training_set.recipe.columns.index, opinion.columns)))
        polygons, ground = self._evidence(None).count, None
        if not learner.equal_priors:
            ground = self.training_set.labelled.usual_opinions[:, : len(columns)]
        guide = partial(Guidance.of, columns=columns, polygons=polygons, kin=kin, ground=ground)
        return replace(learner, guide=guide)

    def validated(self, learner: Learner, job: Job) -> Outcome[Fitted]:
        """Give the out-of-fold probabilities, and the classifier of all samples."""
        return cross_validate(partial(learner.outcomes, self.table), self.table.folds, job)

    def assessed(self, probabilities: np.ndarray, merge: Merge | None = None) -> Assessment:
        """Compare probabilities of the shape (samples, classes) with the labels."""
        return self._compared(merge.summed(probabilities) if merge else probabilities, merge)

    def _actual(self, merge: Merge | None) -> np.ndarray:
        """Give each sample's class index, among the merged classes if there are any."""
        return merge.class_indices[self.table.class_indices] if merge else self.table.class_indices

    def _compared(self, probabilities: np.ndarray, merge: Merge | None) -> Assessment:
        """Do as `assessed` does, with probabilities that are merged already."""
        samples, labels = self.training_set.samples, self.training_set.labelled.labels
        classes, weights = merge.classes if merge else labels.classes, self.table.weights
        assessment = Assessment(classes, labels.region, weights.mean(), labels.nomenclature)
        mapped, actual = probabilities.argmax(axis=1), self._actual(merge)
        at = samples.rows, samples.columns
        assessment.add(Compared(*at, mapped, actual, self.groups, probabilities.T, weights))
        return assessment

    def _evidence(self, merge: Merge | None) -> Evidence:
        """A polygon counts once even where it is cut into blocks for the folds."""
        polygons = self.training_set.samples.polygons
        places = self.groups if (polygons == NONE).any() else polygons
        return Evidence.of(self._actual(merge), self.table.weights, places)

    def _basis(self, fitted: Fitted, features: np.ndarray, merge: Merge | None) -> Basis:
        """`features` are the samples' in the columns that the `fitted` classifier is given."""
        table, samples = replace(self.table, features=features), self.training_set.samples
        familiarity = Familiarity.of(table, self.groups, fitted.projection.columns)
        outputs = merge.class_indices if merge else np.arange(table.classes)
        first = np.unique(self.groups, return_index=True)[1]
        places = np.column_stack([samples.rows, samples.columns, samples.class_indices])[first]
        return Basis(self.training_set.labelled, familiarity, fitted, outputs, places)

    def trained(
        self,
        validated: Outcome[Fitted],
        method: str,
        postprocessing: Postprocessing,
        merge: Merge | None = None,
        *,
        calibrated: bool = True,
    ) -> Trained:
        """Give the model, which computes only the features that the classifier came to use.

        Its last step, after any `merge`, is calibrated on the out-of-fold probabilities.
        """
        recipe, fitted = self.training_set.recipe, validated.models[0]
        used = [recipe.columns[column] for column in fitted.projection.columns]
        kept = recipe.keeping(used)
        columns, count = np.array([kept.columns.index(name) for name in used]), len(kept.columns)
        fitted = replace(fitted, projection=replace(fitted.projection, columns=columns))
        graph, probabilities = Graph(), validated.probabilities
        raw = fitted.to_graph(graph, count, merge.matrix if merge else None)
        if merge:
            kept, probabilities = replace(kept, classes=merge.classes), merge.summed(probabilities)
        basis = None
        if calibrated:
            features = self.table.features[:, [recipe.columns.index(name) for name in kept.columns]]
            basis = self._basis(fitted, features, merge)
            familiarity = basis.familiarity
            distances = familiarity.distances(features, self.table.folds)
            calibration = Calibration.of(probabilities, distances, self._evidence(merge))
            probabilities = calibration(probabilities, distances)
            graph.unless_winners_only(
                raw, lambda: calibration.to_graph(graph, raw, familiarity.to_graph(graph, count))
            )
        finished = graph.finish([count], len(kept.classes))
        model = Model(finished, kept, method, postprocessing, batch=fitted.classifier.batch)
        model = replace(model, bases=self.training_set.labelled.bases)
        trained = Trained.of(model, self._compared(probabilities, merge), self.held_out)
        return replace(trained, basis=basis)


def image_recipe(inputs: Inputs, resolution: float | None) -> Recipe:
    """Give a recipe on the image's grid that has no bands, features or classes yet."""
    cell_size = resolution or max(MIN_CELL, round(inputs.grid.cell_size, 6))
    extras = extras_of(inputs.extras)
    return Recipe(cell_size, (), (), map_cell_size=resolution, on_image=True, extras=extras)
