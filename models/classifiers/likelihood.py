"""Maximum likelihood: a Gaussian for each class."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from .base import Classifier, in_batches
from .graph import Graph

FLOOR = 1e-5  # of a feature's variance: no class is narrower, so a constant band does no harm


class MaximumLikelihood(Classifier):
    """A Gaussian for each class, whose covariance is shrunk towards the pooled one.

    The pooled covariance counts for `shrinkage`, or for more in a class with few samples.
    """

    TRIALS = ({"shrinkage": 0.001}, {"shrinkage": 0.3}, {"shrinkage": 0.8})

    def __init__(self, shrinkage: float = 0.05, random_state: int | None = 0) -> None:
        self.shrinkage, self.random_state = shrinkage, random_state

    @property
    def width(self) -> int:
        return self.whitening_.shape[1]

    def _fit(self, X: np.ndarray, y: np.ndarray) -> None:
        counts, columns = np.bincount(y), X.shape[1]
        members = [X[y == index] for index in range(len(counts))]
        means = [rows.mean(axis=0) for rows in members]
        scatters = [(rows - m).T @ (rows - m) for rows, m in zip(members, means, strict=True)]
        pooled, variances = sum(scatters) / len(X), X.var(axis=0)
        floor = np.diag(np.where(variances > 1e-12, FLOOR * variances, 1))
        whitenings, log_volumes = [], []
        for scatter, count in zip(scatters, counts, strict=True):
            shrinkage = max(self.shrinkage, columns / (count + columns))
            covariance = (1 - shrinkage) * scatter / count + shrinkage * pooled + floor
            cholesky = np.linalg.cholesky(covariance)
            whitenings.append(np.linalg.inv(cholesky).T / np.sqrt(2))
            log_volumes.append(np.log(np.diag(cholesky)).sum())
        self.whitening_ = np.hstack(whitenings)
        self.shift_ = np.hstack([-mean @ w for mean, w in zip(means, whitenings, strict=True)])
        self.intercept_ = np.log(self.odds_ * counts) - log_volumes
        scores = np.vstack([self._scores(batch) for batch in in_batches(X)])
        self.intercept_ += _balancing_offsets(scores, y, self.odds_[y])

    def _scores(self, X: np.ndarray) -> np.ndarray:
        """Give each class's log posterior but for a constant, as (rows, classes)."""
        distances = ((X @ self.whitening_ + self.shift_) ** 2).reshape(len(X), -1, X.shape[1])
        return self.intercept_ - distances.sum(axis=2)

    def _probabilities(self, X: np.ndarray) -> np.ndarray:
        return softmax(self._scores(X), axis=1)

    def _graph(self, graph: Graph, features: str) -> str:
        whitened = graph.add("Gemm", features, self.whitening_, self.shift_)
        sums = -np.repeat(np.eye(len(self.classes_)), self.n_features_in_, axis=0)
        scores = graph.add("Gemm", graph.add("Mul", whitened, whitened), sums, self.intercept_)
        return graph.add("Softmax", scores, axis=1)


def _balancing_offsets(scores: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Give the offset to each class's score with which it gets its true share of the rows.

    Real classes are not Gaussian, and a broad one would take too much.
    """
    shares = np.bincount(y, weights)

    def loss(offsets: np.ndarray) -> tuple[float, np.ndarray]:
        moved = scores + offsets
        value = weights @ logsumexp(moved, axis=1) - shares @ offsets + 0.05 * offsets @ offsets
        gradient = weights @ softmax(moved, axis=1) - shares + 0.1 * offsets
        return value - weights @ scores.max(axis=1), gradient

    return minimize(loss, np.zeros(len(shares)), jac=True, method="L-BFGS-B").x
