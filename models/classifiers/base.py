"""What every classifier is: a scikit-learn estimator that can write itself as ONNX."""

from __future__ import annotations

from abc import ABC, abstractmethod

import numpy as np
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.linear_model import LogisticRegression
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from .graph import Graph

ROWS_AT_ONCE = 2048


class Classifier(ClassifierMixin, BaseEstimator, ABC):
    """A hidden layer, a linear read-out to scores, and a logistic step to probabilities.

    The class is always the most probable one.
    """

    @abstractmethod
    def _fit_read_out(self, X: np.ndarray, places: np.ndarray) -> np.ndarray:
        """Set up the hidden layer, and return the weights from it to the scores."""

    @abstractmethod
    def _hidden(self, X: np.ndarray) -> np.ndarray: ...

    @abstractmethod
    def _hidden_graph(self, graph: Graph, features: str) -> str: ...

    def fit(
        self, X: np.ndarray, y: np.ndarray, class_shares: np.ndarray | None = None
    ) -> Classifier:
        """`class_shares` are those on the ground, where the samples were balanced."""
        X, y = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(y)
        self.classes_, places = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise ValueError("Expected at least 2 classes, found 1 class.")
        read_out = self._fit_read_out(X, places)
        scores = self._through(X, read_out)
        head = LogisticRegression(C=10, max_iter=500).fit(scores, places)
        slopes, self.intercept_ = head.coef_.T, head.intercept_
        if len(self.classes_) == 2:
            slopes, self.intercept_ = slopes * [-0.5, 0.5], self.intercept_ * [-0.5, 0.5]
        if class_shares is not None:
            self.intercept_ = self.intercept_ + np.log(class_shares / np.bincount(places))
        self.coef_ = read_out @ slopes
        return self

    def _through(self, X: np.ndarray, weights: np.ndarray) -> np.ndarray:
        batches = np.split(X, range(ROWS_AT_ONCE, len(X), ROWS_AT_ONCE))
        return np.vstack([self._hidden(batch) @ weights for batch in batches])

    def predict_proba(self, X: np.ndarray) -> np.ndarray:
        check_is_fitted(self)
        X = validate_data(self, X, dtype=np.float64, reset=False)
        return softmax(self._through(X, self.coef_) + self.intercept_, axis=1)

    def predict(self, X: np.ndarray) -> np.ndarray:
        places = self.predict_proba(X).argmax(axis=1)
        return self.classes_[places]

    def to_graph(self, graph: Graph, features: str) -> str:
        scores = graph.add("Gemm", self._hidden_graph(graph, features), self.coef_, self.intercept_)
        return graph.add("Softmax", scores, axis=1)
