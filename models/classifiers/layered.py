"""Classifiers of a hidden layer, a linear read-out to scores, and a logistic step."""

from abc import abstractmethod

import numpy as np
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from .base import Classifier, in_batches
from .graph import Graph

LOGISTIC_SAMPLES = 20_000


class Layered(Classifier):
    """A classifier whose probabilities are softmax(hidden(X) @ `coef_` + `intercept_`).

    A subclass supplies the hidden layer and the read-out. A logistic regression calibrates their
    scores, and is folded into the same weights.
    """

    @abstractmethod
    def _fit_read_out(self, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Set up the hidden layer, and give the weights from it as (neurons, scores)."""

    @abstractmethod
    def _hidden(self, X: np.ndarray) -> np.ndarray:
        """Give the hidden layer's values as (rows, neurons)."""

    @abstractmethod
    def _hidden_graph(self, graph: Graph, features: str) -> str:
        """Add the operators that do what `_hidden` does, and give the name of the result."""

    @property
    def width(self) -> int:
        return len(self.coef_) + super().width

    def _fit(self, X: np.ndarray, y: np.ndarray) -> None:
        read_out = self._fit_read_out(X, y)
        rows = self._balanced_rows(y, LOGISTIC_SAMPLES)
        scores = np.vstack([self._hidden(batch) @ read_out for batch in in_batches(X[rows])])
        centre = scores.mean(axis=0)
        logistic = LogisticRegression(C=10, tol=1e-3, max_iter=500).fit(scores - centre, y[rows])
        slopes, intercepts = logistic.coef_.T, logistic.intercept_
        if len(self.classes_) == 2:  # scikit-learn then gives only the difference of two scores
            slopes, intercepts = slopes * [-0.5, 0.5], intercepts * [-0.5, 0.5]
        odds = self.odds_ * np.bincount(y) / np.bincount(y[rows])
        self.coef_, self.intercept_ = read_out @ slopes, intercepts - centre @ slopes + np.log(odds)

    def _probabilities(self, X: np.ndarray) -> np.ndarray:
        return softmax(self._hidden(X) @ self.coef_ + self.intercept_, axis=1)

    def _graph(self, graph: Graph, features: str) -> str:
        scores = graph.add("Gemm", self._hidden_graph(graph, features), self.coef_, self.intercept_)
        return graph.add("Softmax", scores, axis=1)
