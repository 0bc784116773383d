"""Sets of variables against classifiers, under repeated spatial cross-validation."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from ...core.assessment.confusion import Confusion
from ...core.engine import Job
from ...core.legend import MapClass
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ..classifiers import classifier_named
from ..options import USUAL_SETS, SegmentOptions
from ..training.learning import Fitted, Table, in_parallel
from ..training.selection import eliminated, elimination
from ..training.training_set import TrainingSet
from .segments import segment_training_set, variables_of
from .variables import VariableSet

TREES = 48  # of each forest here: more would shift every set's score alike


@dataclass(frozen=True)
class Comparison:
    """The scores of all sets and classifiers. There is a run for each fold of each repeat."""

    sets: Sequence[VariableSet]
    classifiers: Sequence[str]
    classes: Sequence[MapClass]
    columns: Sequence[str]
    folds: int
    segments: int
    held_out: str
    counts: np.ndarray  # (runs, sets, classifiers, classes, classes)
    sizes: np.ndarray  # (runs, sets): the variables that each needs
    curve: np.ndarray  # (runs, steps, 2): variables and accuracy as they are eliminated
    importance: np.ndarray  # (runs, 2, columns): by permutation, and by Gini impurity

    @property
    def accuracies(self) -> np.ndarray:
        return Confusion(self.counts).overall_accuracy

    @property
    def pooled(self) -> Confusion:
        return Confusion(self.counts.sum(axis=0))

    def best(self) -> tuple[int, int]:
        """Give the positions of the most accurate set and classifier."""
        means = self.accuracies.mean(axis=0)
        return divmod(int(means.argmax()), means.shape[1])

    def as_good(self) -> np.ndarray:
        """Tell which are within one standard error of the best, corrected for shared training."""
        best_set, best_classifier = self.best()
        gaps = self.accuracies[:, best_set, best_classifier, None, None] - self.accuracies
        return gaps.mean(axis=0) <= gaps.std(axis=0) * np.sqrt(1 / len(gaps) + 1 / (self.folds - 1))

    def recommended(self) -> tuple[int, int]:
        """Give the smallest set that is as good as the best, and its best classifier."""
        means, sizes = self.accuracies.mean(axis=0), self.sizes.mean(axis=0).round()
        pairs = [(int(one), int(other)) for one, other in np.argwhere(self.as_good())]
        return min(pairs, key=lambda pair: (sizes[pair[0]], -means[pair]))

    def rows(self) -> list[dict[str, Any]]:
        pooled, good, advice = self.pooled, self.as_good(), self.recommended()
        quartiles = np.percentile(self.accuracies, [0, 25, 50, 75, 100], axis=0)
        measures = {
            "accuracy": self.accuracies.mean(axis=0),
            **dict(zip(("min", "q1", "median", "q3", "max"), quartiles, strict=True)),
            "kappa": pooled.kappa,
            "user_acc": pooled.over_classes(pooled.precision),
            "prod_acc": pooled.over_classes(pooled.sensitivity),
            "f1": pooled.over_classes(pooled.f1),
            "iou": pooled.over_classes(pooled.iou),
        }
        return [
            {"variables": self.sets[at[0]].name, "classifier": self.classifiers[at[1]]}
            | {"count": round(float(self.sizes[:, at[0]].mean()))}
            | {name: round(float(values[at]), 4) for name, values in measures.items()}
            | {"as_good": bool(good[at]), "advised": at == advice}
            for at in np.ndindex(good.shape)
        ]


def compare_variables(
    inputs: Inputs,
    source: LabelSource,
    wanted: Sequence[Sequence[str]],
    classifiers: Sequence[str],
    options: SegmentOptions,
    job: Job,
    *,
    folds: int = 10,
    repeats: int = 3,
) -> Comparison:
    """Score the `wanted` sets, or else the usual ones as far as the inputs allow."""
    sampling, training = job.stages({"Sampling": 1, "Training": 9})
    variables = variables_of(inputs)
    usual = (tuple(filter(variables.allows, names)) for names in USUAL_SETS)
    sets = [variables.named(names) for names in dict.fromkeys(map(tuple, wanted or usual)) if names]
    training_set = segment_training_set(inputs, source, sets, variables, options, sampling)
    splits = [training_set.split(folds, job.seed + repeat) for repeat in range(repeats)]
    steps = [
        partial(_run, training_set, sets, classifiers, split.table, fold, job)
        for split in splits
        for fold in np.unique(split.table.folds)
    ]
    results = map(np.array, zip(*in_parallel(steps, training), strict=True))
    recipe, count = training_set.recipe, len(training_set.weights)
    return Comparison(
        sets,
        classifiers,
        recipe.classes,
        recipe.columns,
        folds,
        count,
        splits[0].held_out,
        *results,
    )


def _run(
    training_set: TrainingSet,
    sets: Sequence[VariableSet],
    classifiers: Sequence[str],
    table: Table,
    fold: int,
    job: Job,
) -> tuple[np.ndarray, ...]:
    """Give one run's entries of the counts, sizes, curve and importance of a `Comparison`."""
    train, test, recipe = (
        table[table.folds != fold],
        table[table.folds == fold],
        training_set.recipe,
    )
    train = replace(train, features=training_set.augment(train.features))
    path = list(elimination(train, np.arange(len(recipe.columns))))
    counts = np.zeros((len(sets), len(classifiers), table.classes, table.classes))
    sizes = np.zeros(len(sets))
    for set_index, each in enumerate(sets):
        shares_path = each.reduction == "RFE" and len(each.positions(recipe)) == len(recipe.columns)
        projection = eliminated(train, path, 1) if shares_path else each.select(recipe, train, 1)
        sizes[set_index] = len(projection.columns)
        for matrix, name in zip(counts[set_index], classifiers, strict=True):
            job.stop_if_cancelled()
            smaller = {"trees": TREES} if name == "random forest" else {}
            learner = training_set.learner(classifier_named(name, random_state=job.seed, **smaller))
            mapped = learner.fit(train, projection, 1).probabilities(test.features).argmax(axis=1)
            np.add.at(matrix, (mapped, test.class_indices), test.weights)
    curve = [
        (len(f.projection.columns), test.accuracy(f.probabilities(test.features))) for f in path
    ]
    return counts, sizes, np.array(curve), _importance(path[0], train, test)


def _importance(forest: Fitted, train: Table, test: Table) -> np.ndarray:
    """Give each column's importance by permutation and by Gini impurity, as (2, columns).

    A column's values are drawn from the training rows, because those of one fold are too alike.
    """
    rng, columns = np.random.default_rng(0), test.features.shape[1]
    spoilt = np.tile(test.features, (columns, 1, 1))
    for column, rows in enumerate(spoilt):
        rows[:, column] = rng.choice(train.features[:, column], len(test))
    probabilities = np.split(forest.probabilities(spoilt.reshape(-1, columns)), columns)
    intact = test.accuracy(forest.probabilities(test.features))
    losses = [intact - test.accuracy(each) for each in probabilities]
    return np.array([losses, forest.classifier.feature_importances_])
