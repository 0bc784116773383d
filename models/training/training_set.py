"""Train a classifier on samples, and validate it on held-out polygons or blocks."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ...core.assessment.tally import Assessment, Compared
from ...core.engine import Job
from ...core.features import Feature, HeightAboveGround, HeightContext, Hog, Roughness
from ...core.legend import MapClass
from ...core.recipe import Recipe
from ...core.scene import Inputs
from ...core.scene.labels import NONE, LabelSource
from ..classifiers.base import Classifier
from ..modelfile import Model
from .folds import Folds
from .labelled_scene import LabelledScene, Trained, default_cell_size, too_few_places
from .learning import Fitted, Learner, Table
from .sampling import Samples, draw_samples

FOLDS = 5
DENSE = 0.3  # of the ground around the labels
OF_HEIGHTS: tuple[Feature, ...] = (HeightAboveGround(), Roughness(), HeightContext())


@dataclass(frozen=True)
class Study:
    """Samples of a labelled scene, dealt to folds."""

    labelled: LabelledScene
    recipe: Recipe
    samples: Samples
    weights: np.ndarray

    @classmethod
    def of(
        cls, labelled: LabelledScene, recipe: Recipe, job: Job, most: int | None = None
    ) -> Study:
        recipe = replace(recipe, bands=labelled.bands())
        labelled, samples, counts = draw_samples(labelled, recipe, job, most)
        recipe = replace(recipe, classes=labelled.labels.classes)
        recipe.require_storable()
        weights = (
            samples.cells * (counts / np.bincount(samples.places, samples.cells))[samples.places]
        )
        return cls(labelled, recipe, samples, weights)

    def split(self, count: int, seed: int) -> Split:
        samples, labels = self.samples, self.labelled.labels
        folds = Folds.of(samples, labels.region, count, seed)
        groups = folds.groups(samples.rows, samples.columns, samples.polygons)
        table = Table(
            samples.features,
            samples.places,
            self.weights,
            folds.of_groups(groups),
            len(labels.classes),
        )
        if not all(len(np.unique(table.places[table.folds != fold])) > 1 for fold in range(count)):
            raise too_few_places(labels.name)
        return Split(self, table, groups, folds.held_out)

    def vary(self, rows: np.ndarray) -> np.ndarray:
        """Labels that cover the ground show its edges themselves."""
        covered = self.weights.sum() / self.labelled.labels.region.cells
        return (
            rows
            if covered > DENSE and (self.samples.polygons == NONE).all()
            else self.recipe.near_edges(rows)
        )

    def learner(self, classifier: Classifier, **options: Any) -> Learner:
        emphasis = [each.emphasis for each in self.recipe.features for _ in each.columns]
        return Learner(classifier, emphasis=np.array(emphasis), vary=self.vary, **options)


@dataclass(frozen=True)
class Merge:
    """Sums classes into fewer: `places` has, for each class, its place among `classes`."""

    places: np.ndarray
    classes: tuple[MapClass, ...]

    @property
    def matrix(self) -> np.ndarray:
        return np.eye(len(self.classes))[self.places]


@dataclass(frozen=True)
class Split:
    study: Study
    table: Table
    groups: np.ndarray
    held_out: str

    def assessed(self, probabilities: np.ndarray, merge: Merge | None = None) -> Assessment:
        samples, table, labels = self.study.samples, self.table, self.study.labelled.labels
        classes, actual = labels.classes, table.places
        if merge:
            classes, actual = merge.classes, merge.places[actual]
            probabilities = (probabilities @ merge.matrix).clip(0, 1)
        assessment = Assessment(classes, labels.region, table.weights.mean(), labels.nomenclature)
        mapped = probabilities.argmax(axis=1)
        at = samples.rows, samples.columns
        assessment.add(Compared(*at, mapped, actual, self.groups, probabilities.T, table.weights))
        return assessment

    def trained(
        self, probabilities: np.ndarray, fitted: Fitted, method: str, merge: Merge | None = None
    ) -> Trained:
        """The model computes only the features that the classifier came to use."""
        recipe, projection = self.study.recipe, fitted.projection
        used = [recipe.columns[column] for column in projection.columns]
        recipe = recipe.keeping(used)
        columns = np.array([recipe.columns.index(name) for name in used])
        fitted = replace(fitted, projection=replace(projection, columns=columns))
        graph = fitted.graph(len(recipe.columns), merge.matrix if merge else None)
        recipe = replace(recipe, classes=merge.classes) if merge else recipe
        model = Model(graph, recipe, method, batch=fitted.classifier.batch)
        return Trained.of(model, self.assessed(probabilities, merge), self.held_out)


def train_on_hog(
    inputs: Inputs,
    labels: LabelSource,
    classifier: Classifier,
    job: Job,
    *,
    hog_only: bool = False,
    resolution: float | None = None,
) -> Trained:
    cell_size = resolution or default_cell_size(inputs)
    features = (Hog(),) if hog_only else (Hog(), *OF_HEIGHTS)
    recipe = Recipe(cell_size, features, (), map_cell_size=resolution)
    labelled = LabelledScene.of(inputs, labels, recipe, job.part(0, 0.1)).as_buildings()
    study = Study.of(labelled, recipe, job.part(0.1, 0.35))
    split = study.split(FOLDS, job.seed)
    validated = study.learner(classifier, tuned=False).validated(split.table, job.part(0.35, 1))
    return split.trained(*validated, f"HOG-{type(classifier).__name__.upper()}")
