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
    """The class is always the most probable one."""

    TRIALS: ClassVar[tuple[dict[str, Any], ...]] = ()  # settings that tuning tries beside ours
    QUICK: ClassVar[dict[str, Any]] = {}  # cheaper settings, to try them with
    SCALED: ClassVar[bool] = True  # whether features need a common scale

    random_state: int | None = 0

    @abstractmethod
    def _fit(self, X: np.ndarray, places: np.ndarray) -> None:
        """May use `odds_`: how much more common each class is than among the samples."""

    @abstractmethod
    def _probabilities(self, X: np.ndarray) -> np.ndarray: ...

    @abstractmethod
    def _graph(self, graph: Graph, features: str) -> str: ...

    @property
    def width(self) -> int:
        """The most values that the graph holds for one row."""
        return self.n_features_in_ + len(self.classes_)

    @property
    def batch(self) -> int:
        """So many rows at once stay in the processor's cache."""
        return int(np.clip(CACHED_VALUES // self.width, 128, 8192))

    def fit(
        self, X: np.ndarray, y: np.ndarray, class_shares: np.ndarray | None = None
    ) -> Classifier:
        """`class_shares` are those on the ground, where the samples were balanced."""
        X, y = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(y)
        self.classes_, places = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError("Expected at least 2 classes, found 1 class.")
        counts = np.bincount(places)
        odds = counts / counts if class_shares is None else class_shares / counts
        self.odds_ = odds / odds.max()
        self._fit(X, places)
        return self

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        check_is_fitted(self)
        X = validate_data(self, X, dtype=np.float64, reset=False)
        return np.vstack([self._probabilities(batch) for batch in in_batches(X)])

    def predict(self, X: np.ndarray) -> np.ndarray:
        places = self.predict_proba(X).argmax(axis=1)
        return self.classes_[places]

    def to_graph(self, graph: Graph, features: str, merge: np.ndarray | None = None) -> str:
        """`merge` has a row for each of our classes, with a 1 in the column that it counts for."""
        probabilities = self._graph(graph, features)
        return probabilities if merge is None else graph.add("MatMul", probabilities, merge)

    def _balanced(self, places: np.ndarray, most: int) -> np.ndarray:
        """At most so many rows, with as many of each class as it has up to an equal share."""
        order = np.random.default_rng(self.random_state).permutation(len(places))
        count = len(self.classes_)
        each = most if len(places) <= most else max(most // count, 2)
        return np.concatenate([order[places[order] == place][:each] for place in range(count)])


def in_batches(X: np.ndarray) -> list[np.ndarray]:
    return np.split(X, range(ROWS_AT_ONCE, len(X), ROWS_AT_ONCE))
