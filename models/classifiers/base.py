"""What every classifier is: a scikit-learn estimator that can write itself as ONNX."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, ClassVar

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from .graph import Graph

ROWS_AT_ONCE = 2048
CACHED_VALUES = 2**17


class Classifier(ClassifierMixin, BaseEstimator, ABC):
    """A classifier whose predicted class is always the most probable one.

    As in scikit-learn, `X` is (rows, features). In the methods that a subclass writes, `y` holds
    indices into `classes_`.
    """

    TRIALS: ClassVar[tuple[dict[str, Any], ...]] = ()  # settings that tuning tries beside ours
    QUICK: ClassVar[dict[str, Any]] = {}  # cheaper settings, to try them with
    SCALED: ClassVar[bool] = True  # whether features need a common scale

    random_state: int | None = 0

    @abstractmethod
    def _fit(self, X: np.ndarray, y: np.ndarray) -> None:
        """Fit the rows. `odds_` tells how much more common each class is than among them."""

    @abstractmethod
    def _probabilities(self, X: np.ndarray) -> np.ndarray:
        """Give the probabilities of a batch of rows as (rows, classes)."""

    @abstractmethod
    def _graph(self, graph: Graph, features: str) -> str:
        """Add the operators that do what `_probabilities` does, and give the name of the result."""

    @property
    def width(self) -> int:
        """Give the most values that the graph holds for one row."""
        return self.n_features_in_ + len(self.classes_)

    @property
    def batch(self) -> int:
        """Give the number of rows that stay in the processor's cache together."""
        return int(np.clip(CACHED_VALUES // self.width, 128, 8192))

    def fit(
        self, X: np.ndarray, y: np.ndarray, class_shares: np.ndarray | None = None
    ) -> Classifier:
        """Fit to samples. If they were balanced, give the `class_shares` on the ground."""
        X, y = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(y)
        self.classes_, class_indices = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError("Expected at least 2 classes, found 1 class.")
        counts = np.bincount(class_indices)
        odds = np.ones(len(counts)) if class_shares is None else class_shares / counts
        self.odds_ = odds / odds.max()
        self._fit(X, class_indices)
        return self

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        check_is_fitted(self)
        X = validate_data(self, X, dtype=np.float64, reset=False)
        return np.vstack([self._probabilities(batch) for batch in in_batches(X)])

    def predict(self, X: np.ndarray) -> np.ndarray:
        winners = self.predict_proba(X).argmax(axis=1)
        return self.classes_[winners]

    def to_graph(self, graph: Graph, features: str, merge: np.ndarray | None = None) -> str:
        """Add the fitted classifier to a graph, and give the name of its probabilities.

        `merge` has a row for each of our classes, with a 1 in the column that it counts for.
        """
        probabilities = self._graph(graph, features)
        return probabilities if merge is None else graph.add("MatMul", probabilities, merge)

    def _balanced_rows(self, y: np.ndarray, most: int) -> np.ndarray:
        """Choose about `most` rows at random, with no class over an equal share. Fewer all stay."""
        order, count = np.random.default_rng(self.random_state).permutation(len(y)), y.max() + 1
        per_class = most if len(y) <= most else max(most // count, 2)
        return np.concatenate([order[y[order] == index][:per_class] for index in range(count)])


def in_batches(X: np.ndarray) -> list[np.ndarray]:
    """Split rows into batches that bound the memory of a hidden layer."""
    return np.split(X, range(ROWS_AT_ONCE, len(X), ROWS_AT_ONCE))
