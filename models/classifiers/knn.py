"""The k nearest neighbours."""

import numpy as np

from .base import Classifier
from .graph import Graph

TIE = 1e-3  # of the features' variance: neighbours that are all this close count the same


class Knn(Classifier):
    """A neighbour counts by how much nearer it is than the next one beyond the k.

    So the answer does not jump where two are equally far. Equal samples are one neighbour.
    """

    TRIALS = ({"k": 5}, {"k": 45})

    def __init__(self, k: int = 15, max_samples: int = 4000, random_state: int | None = 0) -> None:
        self.k, self.max_samples, self.random_state = k, max_samples, random_state

    @property
    def width(self) -> int:
        return len(self.votes_)

    def _fit(self, X: np.ndarray, y: np.ndarray) -> None:
        rows = self._balanced_rows(y, self.max_samples)
        self.centre_ = X.mean(axis=0)
        samples, sample_of = np.unique(X[rows] - self.centre_, axis=0, return_inverse=True)
        self.votes_ = np.zeros((len(samples), len(self.classes_)))
        np.add.at(self.votes_, (sample_of.ravel(), y[rows]), 1)
        self.votes_ *= self.odds_ * np.bincount(y) / np.bincount(y[rows])
        # Nearness to a sample s is 2 x.s - |s|², which is -|x - s|² but for a term that all share.
        self.weights_, self.bias_ = 2 * samples.T, -(samples**2).sum(axis=1)
        self.tie_ = TIE * (X.var(axis=0).sum() or 1.0)

    @property
    def _neighbours(self) -> int:
        """Give the number of samples that are looked at: the k, and the next one."""
        return min(self.k + 1, len(self.votes_))

    def _probabilities(self, X: np.ndarray) -> np.ndarray:
        nearness = (X - self.centre_) @ self.weights_ + self.bias_
        nearest = np.argpartition(nearness, -self._neighbours, axis=1)[:, -self._neighbours :]
        nearness = np.take_along_axis(nearness, nearest, axis=1)
        weights = nearness - nearness.min(axis=1, keepdims=True)
        weights += (self.tie_ - weights.max(axis=1, keepdims=True)).clip(0)
        votes = np.einsum("rk,rkc->rc", weights, self.votes_[nearest])
        return votes / votes.sum(axis=1, keepdims=True)

    def _graph(self, graph: Graph, features: str) -> str:
        centred = graph.add("Sub", features, self.centre_)
        nearness = graph.add("Gemm", centred, self.weights_, self.bias_)
        nearness, nearest = graph.top(nearness, self._neighbours)
        weights = graph.add("Sub", nearness, graph.add("ReduceMin", nearness, axes=[1]))
        shortfall = graph.add("Sub", np.array(self.tie_), graph.add("ReduceMax", weights, axes=[1]))
        weights = graph.add("Add", weights, graph.add("Relu", shortfall))
        row = graph.add("Unsqueeze", weights, np.array([1]))
        votes = graph.add("MatMul", row, graph.add("Gather", self.votes_, nearest))
        return graph.normalised(graph.add("Flatten", votes))
