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
from .cross_validation import Outcome
from .guidance import Guidance

INNER_FOLDS = 3
TRIAL_ROWS = 2000  # to fit on, and as many to judge by
GAIN = 0.03  # other settings must lower the loss by this share: less is chance


@dataclass(frozen=True)
class Table:
    """Labelled rows of features."""

    features: np.ndarray
    class_indices: np.ndarray
    weights: np.ndarray  # how many cells each row stands for
    folds: np.ndarray
    classes: int  # how many there are

    def __getitem__(self, rows: np.ndarray) -> Table:
        return Table(
            self.features[rows],
            self.class_indices[rows],
            self.weights[rows],
            self.folds[rows],
            self.classes,
        )

    def __len__(self) -> int:
        return len(self.class_indices)

    def is_learnable(self) -> bool:
        return len(np.unique(self.class_indices)) > 1

    def thinned(self, most: int) -> Table:
        if len(self) <= most:
            return self
        return self[np.sort(np.random.default_rng(0).choice(len(self), most, replace=False))]

    def inner_splits(self, count: int = INNER_FOLDS) -> list[tuple[Table, Table]]:
        """Give small tables to fit on and to judge by, which share no fold."""
        inner = np.unique(self.folds, return_inverse=True)[1] % INNER_FOLDS
        splits = ((self[inner != fold], self[inner == fold]) for fold in range(INNER_FOLDS))
        small = ((fit.thinned(TRIAL_ROWS), judge.thinned(TRIAL_ROWS)) for fit, judge in splits)
        return [(fit, judge) for fit, judge in small if len(judge) and fit.is_learnable()][:count]

    def accuracy(self, probabilities: np.ndarray) -> float:
        return float(
            np.average(probabilities.argmax(axis=1) == self.class_indices, weights=self.weights)
        )

    def loss(self, probabilities: np.ndarray) -> float:
        """Give the Brier score, which is steadier than the accuracy."""
        errors = ((probabilities - np.eye(self.classes)[self.class_indices]) ** 2).sum(axis=1)
        return float(np.average(errors, weights=self.weights))


@dataclass(frozen=True)
class Projection:
    """Turns all features into a classifier's: some columns, centred, and scaled or else mixed."""

    columns: np.ndarray
    centre: np.ndarray | None = None
    gain: np.ndarray | None = None  # a factor for each column, or a matrix

    def scaled(self, table: Table, emphasis: np.ndarray | None) -> Projection:
        """Standardise the columns to a spread of 1 or of `emphasis`, unless they are mixed."""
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
    """A fitted classifier with its projection. It may have seen only some of the classes."""

    projection: Projection
    classifier: Classifier
    classes: int
    guidance: Guidance | None = None

    def probabilities(self, features: np.ndarray) -> np.ndarray:
        probabilities = np.zeros((len(features), self.classes))
        found = self.classifier.predict_proba(self.projection(features))
        probabilities[:, self.classifier.classes_] = found
        return self.guidance(probabilities, features) if self.guidance else probabilities

    def to_graph(self, graph: Graph, columns: int, merge: np.ndarray | None = None) -> str:
        """Add operators from so many feature columns. `merge` sums the classes into fewer."""
        if self.guidance:
            with graph.whole_votes():
                unguided = replace(self, guidance=None).to_graph(graph, columns)
            guided = self.guidance.to_graph(graph, unguided)
            return guided if merge is None else graph.add("MatMul", guided, merge)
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
    """Everything that is learnt from a table: selection, scaling, tuning and the classifier."""

    classifier: Classifier
    tuned: bool = True
    equal_priors: bool = False
    emphasis: np.ndarray | None = None  # the spread that each column is scaled to
    select: Callable[[Table, int], Projection] | None = None
    augment: Callable[[np.ndarray], np.ndarray] | None = None  # varies the rows to learn from
    guide: Callable[[np.ndarray, np.ndarray], Guidance] | None = None  # of features and labels

    def learn(self, table: Table, trials: int = INNER_FOLDS) -> Fitted:
        """Augment, select and fit. Variables and settings are tried on `trials` inner folds."""
        if self.augment:
            table = replace(table, features=self.augment(table.features))
        every = Projection(np.arange(table.features.shape[1]))
        fitted = self.fit(table, self.select(table, trials) if self.select else every, trials)
        if self.guide is None:
            return fitted
        weights = table.weights
        if self.equal_priors:
            weights = weights / np.bincount(table.class_indices, weights)[table.class_indices]
        labels = np.eye(table.classes)[table.class_indices] * weights[:, None]
        return replace(fitted, guidance=self.guide(table.features, labels))

    def fit(self, table: Table, projection: Projection, trials: int = INNER_FOLDS) -> Fitted:
        """Scale, tune and fit on the columns of a projection."""
        if self.classifier.SCALED:
            projection = projection.scaled(table, self.emphasis)
        table = replace(table, features=projection(table.features))
        settings = self._best_settings(table, trials) if self.tuned else {}
        return replace(self._fitted(table, settings), projection=projection)

    def _fitted(self, table: Table, settings: dict[str, object]) -> Fitted:
        shares = np.bincount(table.class_indices, table.weights)[np.unique(table.class_indices)]
        if self.equal_priors:
            shares = np.ones_like(shares)
        classifier = clone(self.classifier).set_params(**settings)
        classifier.fit(table.features, table.class_indices, shares)
        return Fitted(Projection(np.arange(table.features.shape[1])), classifier, table.classes)

    def _best_settings(self, table: Table, trials: int) -> dict[str, object]:
        if not self.classifier.TRIALS:
            return {}
        candidates = [{}, *self.classifier.TRIALS]
        losses = np.zeros(len(candidates))
        for fit, judge in table.inner_splits(trials):
            for position, settings in enumerate(candidates):
                fitted = self._fitted(fit, self.classifier.QUICK | settings)
                losses[position] += judge.loss(fitted.probabilities(judge.features))
        losses[0] *= 1 - GAIN
        return candidates[losses.argmin()]

    def outcome(self, table: Table, held_out: np.ndarray) -> Outcome[Fitted]:
        """Predict the held-out rows from the others. If there are none, keep the classifier."""
        if not held_out.any():
            return Outcome(np.empty((0, table.classes)), [self.learn(table)])
        fitted = self.learn(table[~held_out], trials=1)
        return Outcome(fitted.probabilities(table.features[held_out]))

    def outcomes(
        self, table: Table, masks: Sequence[np.ndarray], job: Job
    ) -> list[Outcome[Fitted]]:
        """With its `table` given, this is a learner for `cross_validate`."""
        return in_parallel([partial(self.outcome, table, mask) for mask in masks], job)


def in_parallel(steps: Sequence[Callable], job: Job) -> list:
    """Run each step on one thread: those of the linear algebra library would get in the way."""
    with threadpool_limits(1):
        return list(job.map(lambda step: step(), steps, 2**28, uses_files=False))
