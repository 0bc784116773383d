"""A support vector machine with a radial basis kernel, each class against the rest."""

import numpy as np
from sklearn.svm import SVC

from .base import Classifier
from .graph import Graph


class Svm(Classifier):
    """`gamma` is relative to the features' total variance.

    Fitting time grows with the square of the samples, so the machine takes at most `max_samples`.
    The others serve to turn its scores into probabilities.
    """

    def __init__(
        self,
        C: float = 2.0,
        gamma: float = 1.0,
        max_samples: int = 8000,
        random_state: int | None = 0,
    ) -> None:
        self.C, self.gamma, self.max_samples, self.random_state = (
            C,
            gamma,
            max_samples,
            random_state,
        )

    def _fit_read_out(self, X: np.ndarray, places: np.ndarray) -> np.ndarray:
        count = len(self.classes_)
        order = np.random.default_rng(self.random_state).permutation(len(X))
        chosen = np.concatenate(
            [order[places[order] == p][: self.max_samples // count] for p in range(count)]
        )
        self.gamma_ = self.gamma / (X.var(axis=0).sum() or 1.0)
        targets = range(count) if count > 2 else [1]
        weights = np.zeros((len(chosen), len(targets)))
        for column, target in enumerate(targets):
            machine = SVC(C=self.C, gamma=self.gamma_).fit(X[chosen], places[chosen] == target)
            weights[machine.support_, column] = machine.dual_coef_[0]
        supports = weights.any(axis=1)
        self.support_vectors_ = X[chosen[supports]]
        return weights[supports]

    def _kernel_weights(self) -> np.ndarray:
        """The kernel's exponent as one product with rows of (x, |x|², 1)."""
        vectors = self.support_vectors_
        return self.gamma_ * np.vstack(
            [2 * vectors.T, -np.ones(len(vectors)), -(vectors**2).sum(axis=1)]
        )

    def _hidden(self, X: np.ndarray) -> np.ndarray:
        return np.exp(
            np.column_stack([X, (X**2).sum(axis=1), np.ones(len(X))]) @ self._kernel_weights()
        )

    def _hidden_graph(self, graph: Graph, features: str) -> str:
        weights = self._kernel_weights()
        rows = graph.add(
            "Concat", features, graph.add("ReduceSumSquare", features, axes=[1]), axis=1
        )
        return graph.add("Exp", graph.add("Gemm", rows, weights[:-1], weights[-1]))
