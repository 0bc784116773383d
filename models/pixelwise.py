"""Train a classifier of single cells, and validate it on held-out polygons or blocks."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from sklearn.base import clone
from sklearn.preprocessing import StandardScaler

from ..core.assessment import Assessment, Compared
from ..core.engine import Job
from ..core.features import Feature, HeightAboveGround, HeightContext, Hog, Roughness
from ..core.labels import LabelSource
from ..core.recipe import Recipe
from ..core.scene import Inputs
from .classifiers import Classifier
from .classifiers.graph import Graph
from .modelfile import Model
from .sampling import Samples, draw_samples
from .training import LabelledScene, Trained, default_cell_size, too_few_places
from .validation import Folds

FOLDS = 5
WITH_HEIGHTS: tuple[Feature, ...] = (Hog(), HeightAboveGround(), Roughness(), HeightContext())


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
    labelled = LabelledScene.of(inputs, labels, cell_size, job.part(0, 0.1))
    features = (Hog(),) if hog_only else WITH_HEIGHTS
    recipe = Recipe(cell_size, features, labelled.labels.classes, map_cell_size=resolution)
    method = f"HOG-{type(classifier).__name__.upper()}"
    return train_classifier(labelled, recipe, classifier, method, job.part(0.1, 1))


def train_classifier(
    labelled: LabelledScene, recipe: Recipe, classifier: Classifier, method: str, job: Job
) -> Trained:
    """The scores come from cross-validation; the model is then fitted on all samples."""
    labelled, samples, counts = draw_samples(labelled, recipe, job.part(0, 0.3))
    classes, region = labelled.labels.classes, labelled.labels.region
    recipe = replace(recipe, classes=classes)
    weights = (counts / np.bincount(samples.places))[samples.places]
    split = Folds.of(samples, region, FOLDS, job.seed)
    groups = split.groups(samples.rows, samples.columns, samples.polygons)
    folds = split.of_groups(groups)
    tests = [folds == fold for fold in np.unique(folds)]
    if any(len(np.unique(samples.places[~test])) < 2 for test in tests):
        raise too_few_places(labelled.labels.name)

    fit = partial(_Fitted.without, classifier, recipe, samples, weights)
    *validators, final = job.part(0.3, 1).map(fit, [*tests, np.zeros(len(folds), bool)], 2**28)
    probabilities = np.zeros((len(folds), len(classes)))
    for test, fitted in zip(tests, validators, strict=True):
        probabilities[np.ix_(test, fitted.classifier.classes_)] = fitted.held_out
    assessment = Assessment(classes, region, weights.mean())
    mapped = probabilities.argmax(axis=1)
    assessment.add(
        Compared(
            samples.rows, samples.columns, mapped, samples.places, groups, probabilities.T, weights
        )
    )
    return Trained.of(Model(final.graph(), recipe, method), assessment, split.held_out)


@dataclass(frozen=True)
class _Fitted:
    mean: np.ndarray
    gain: np.ndarray
    classifier: Classifier
    held_out: np.ndarray  # the probabilities of the samples that it was not fitted on

    @classmethod
    def without(
        cls,
        classifier: Classifier,
        recipe: Recipe,
        samples: Samples,
        weights: np.ndarray,
        test: np.ndarray,
    ) -> _Fitted:
        train = samples[~test]
        scaler = StandardScaler().fit(train.features)
        emphasis = [feature.emphasis for feature in recipe.features for _ in feature.columns]
        mean, gain = scaler.mean_, emphasis / scaler.scale_
        shares = np.bincount(train.places, weights[~test])
        fitted = clone(classifier).fit(
            (train.features - mean) * gain, train.places, shares[shares > 0]
        )
        rows = (samples.features[test] - mean) * gain
        return cls(mean, gain, fitted, fitted.predict_proba(rows) if len(rows) else rows)

    def graph(self) -> bytes:
        graph = Graph()
        scaled = graph.add("Mul", graph.add("Sub", "features", self.mean), self.gain)
        self.classifier.to_graph(graph, scaled)
        return graph.finish(len(self.mean), len(self.classifier.classes_))
