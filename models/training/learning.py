"""Fit a classifier to a table. Scaling, selection and tuning see only the rows that it is given."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from sklearn.base import clone
from threadpoolctl import threadpool_limits

from ...core.engine import Job
from ..classifiers.base import Classifier
from ..classifiers.graph import Graph

INNER_FOLDS = 3
TRIAL_ROWS = 2000  # to fit on, and as many to judge by
GAIN = 0.03  # other settings must lower the loss by this share: less is chance


@dataclass(frozen=True)
class Table:
    features: np.ndarray
    places: np.ndarray
    weights: np.ndarray  # how many cells each row stands for
    folds: np.ndarray
    classes: int

    def __getitem__(self, rows: np.ndarray) -> Table:
        return Table(
            self.features[rows],
            self.places[rows],
            self.weights[rows],
            self.folds[rows],
            self.classes,
        )

    def __len__(self) -> int:
        return len(self.places)

    def is_learnable(self) -> bool:
        return len(np.unique(self.places)) > 1

    def thinned(self, most: int) -> Table:
        if len(self) <= most:
            return self
        return self[np.sort(np.random.default_rng(0).choice(len(self), most, replace=False))]

    def inner_splits(self, count: int = INNER_FOLDS) -> list[tuple[Table, Table]]:
        """Small tables to fit on and to judge by, which share no fold."""
        inner = np.unique(self.folds, return_inverse=True)[1] % INNER_FOLDS
        splits = ((self[inner != fold], self[inner == fold]) for fold in range(INNER_FOLDS))
        small = ((fit.thinned(TRIAL_ROWS), judge.thinned(TRIAL_ROWS)) for fit, judge in splits)
        return [(fit, judge) for fit, judge in small if len(judge) and fit.is_learnable()][:count]

    def accuracy(self, probabilities: np.ndarray) -> float:
        return float(np.average(probabilities.argmax(axis=1) == self.places, weights=self.weights))

    def loss(self, probabilities: np.ndarray) -> float:
        """The Brier score, which is steadier than the accuracy."""
        errors = ((probabilities - np.eye(self.classes)[self.places]) ** 2).sum(axis=1)
        return float(np.average(errors, weights=self.weights))


@dataclass(frozen=True)
class Projection:
    """From all features to a classifier's: some columns, centred, and scaled or else mixed."""

    columns: np.ndarray
    centre: np.ndarray | None = None
    gain: np.ndarray | None = None  # a factor for each column, or a matrix

    def scaled(self, table: Table, emphasis: np.ndarray | None) -> Projection:
        if self.gain is not None:
            return self
        features = table.features[:, self.columns]
        centre, spread = features.mean(axis=0, dtype=float), features.std(axis=0, dtype=float)
        gain = 1 / np.where(spread > 1e-7 * np.abs(centre), spread, 1)
        return Projection(
            self.columns, centre, gain * (1 if emphasis is None else emphasis[self.columns])
        )

    def __call__(self, features: np.ndarray) -> np.ndarray:
        features = features[:, self.columns]
        if self.gain is None:
            return features
        centred = features - self.centre
        return centred @ self.gain if self.gain.ndim == 2 else centred * self.gain

    def to_graph(self, graph: Graph, features: str, count: int) -> str:
        if self.columns.tolist() != list(range(count)):
            features = graph.add("Gather", features, self.columns.astype(np.int64), axis=1)
        if self.gain is None or self.centre is None:
            return features
        centred = graph.add("Sub", features, self.centre)
        return graph.add("MatMul" if self.gain.ndim == 2 else "Mul", centred, self.gain)


@dataclass(frozen=True)
class Fitted:
    projection: Projection
    classifier: Classifier
    classes: int

    def probabilities(self, features: np.ndarray) -> np.ndarray:
        probabilities = np.zeros((len(features), self.classes))
        found = self.classifier.predict_proba(self.projection(features))
        probabilities[:, self.classifier.classes_] = found
        return probabilities

    def to_graph(self, graph: Graph, columns: int, merge: np.ndarray | None = None) -> str:
        known = self.classifier.classes_
        if merge is not None or len(known) < self.classes:
            merge = (np.eye(self.classes) if merge is None else merge)[known]
        features = self.projection.to_graph(graph, "features", columns)
        return self.classifier.to_graph(graph, features, merge)

    def graph(self, columns: int, merge: np.ndarray | None = None) -> bytes:
        graph = Graph()
        self.to_graph(graph, columns, merge)
        return graph.finish([columns], self.classes if merge is None else merge.shape[1])


@dataclass(frozen=True)
class Learner:
    classifier: Classifier
    tuned: bool = True
    equal_priors: bool = False
    emphasis: np.ndarray | None = None  # the spread that each column is scaled to
    select: Callable[[Table, int], Projection] | None = None
    vary: Callable[[np.ndarray], np.ndarray] | None = None  # changes the rows that are learnt from

    def learn(self, table: Table, trials: int = INNER_FOLDS) -> Fitted:
        """Variables and settings are tried on so many inner folds."""
        table = replace(table, features=self.vary(table.features)) if self.vary else table
        every = Projection(np.arange(table.features.shape[1]))
        return self.fit(table, self.select(table, trials) if self.select else every, trials)

    def fit(self, table: Table, projection: Projection, trials: int = INNER_FOLDS) -> Fitted:
        if self.classifier.SCALED:
            projection = projection.scaled(table, self.emphasis)
        table = replace(table, features=projection(table.features))
        settings = self._best_settings(table, trials) if self.tuned else {}
        return replace(self._fitted(table, settings), projection=projection)

    def _fitted(self, table: Table, settings: dict[str, object]) -> Fitted:
        shares = np.bincount(table.places, table.weights)[np.unique(table.places)]
        classifier = clone(self.classifier).set_params(**settings)
        classifier.fit(table.features, table.places, shares**0 if self.equal_priors else shares)
        return Fitted(Projection(np.arange(table.features.shape[1])), classifier, table.classes)

    def _best_settings(self, table: Table, trials: int) -> dict[str, object]:
        if not self.classifier.TRIALS:
            return {}
        candidates = [{}, *self.classifier.TRIALS]
        losses = np.zeros(len(candidates))
        for fit, judge in table.inner_splits(trials):
            for place, settings in enumerate(candidates):
                fitted = self._fitted(fit, self.classifier.QUICK | settings)
                losses[place] += judge.loss(fitted.probabilities(judge.features))
        losses[0] *= 1 - GAIN
        return candidates[losses.argmin()]

    def held_out(self, table: Table, fold: int) -> np.ndarray:
        """The probabilities of a fold's rows, from a classifier of all the others."""
        fitted = self.learn(table[table.folds != fold], trials=1)
        return fitted.probabilities(table.features[table.folds == fold])

    def validated(self, table: Table, job: Job) -> tuple[np.ndarray, Fitted]:
        """Each row's probabilities from cross-validation, and the classifier of all rows."""
        folds = np.unique(table.folds).tolist()
        steps = (partial(self.held_out, table, fold) for fold in folds)
        final, *held_out = in_parallel([partial(self.learn, table), *steps], job)
        probabilities = np.zeros((len(table), table.classes))
        for fold, part in zip(folds, held_out, strict=True):
            probabilities[table.folds == fold] = part
        return probabilities, final


def in_parallel(steps: Sequence[Callable], job: Job) -> list:
    """One thread for each step: those of the linear algebra library would only get in the way."""
    with threadpool_limits(1):
        return list(job.map(lambda step: step(), steps, 2**28, uses_files=False))
