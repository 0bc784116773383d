"""Classifiers of a hidden layer, a linear read-out to scores, and a logistic step."""

from abc import abstractmethod

import numpy as np
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression

from .base import Classifier, in_batches
from .graph import Graph

HEAD_SAMPLES = 20_000


class Layered(Classifier):
    @abstractmethod
    def _fit_read_out(self, X: np.ndarray, places: np.ndarray) -> np.ndarray:
        """Set up the hidden layer, and return the weights from it to the scores."""

    @abstractmethod
    def _hidden(self, X: np.ndarray) -> np.ndarray: ...

    @abstractmethod
    def _hidden_graph(self, graph: Graph, features: str) -> str: ...

    @property
    def width(self) -> int:
        return len(self.coef_) + super().width

    def _fit(self, X: np.ndarray, places: np.ndarray) -> None:
        read_out = self._fit_read_out(X, places)
        some = self._balanced(places, HEAD_SAMPLES)
        scores = np.vstack([self._hidden(batch) @ read_out for batch in in_batches(X[some])])
        centre = scores.mean(axis=0)
        head = LogisticRegression(C=10, tol=1e-3, max_iter=500).fit(scores - centre, places[some])
        slopes, intercepts = head.coef_.T, head.intercept_
        if len(self.classes_) == 2:
            slopes, intercepts = slopes * [-0.5, 0.5], intercepts * [-0.5, 0.5]
        odds = self.odds_ * np.bincount(places) / np.bincount(places[some])
        self.coef_, self.intercept_ = read_out @ slopes, intercepts - centre @ slopes + np.log(odds)

    def _probabilities(self, X: np.ndarray) -> np.ndarray:
        return softmax(self._hidden(X) @ self.coef_ + self.intercept_, axis=1)

    def _graph(self, graph: Graph, features: str) -> str:
        scores = graph.add("Gemm", self._hidden_graph(graph, features), self.coef_, self.intercept_)
        return graph.add("Softmax", scores, axis=1)
