"""A support vector machine with a radial basis kernel."""

from itertools import combinations

import numpy as np
from sklearn.svm import SVC

from .graph import Graph
from .layered import Layered

MAX_PAIRS = 200  # with more pairs of classes, each class's scores are summed


class Svm(Layered):
    """A machine with the kernel exp(-gamma |x - v|² / the features' total variance).

    Fitting time grows with the square of the samples, so the machine takes at most `max_samples`.
    The others serve to turn its scores into probabilities.
    """

    TRIALS = ({"C": 20.0}, {"C": 20.0, "gamma": 0.25}, {"gamma": 3.0})

    def __init__(
        self,
        C: float = 2.0,
        gamma: float = 1.0,
        max_samples: int = 8000,
        random_state: int | None = 0,
    ) -> None:
        self.C, self.gamma = C, gamma
        self.max_samples, self.random_state = max_samples, random_state

    def _fit_read_out(self, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Give the weights of a score for each pair of classes, from libsvm's layout of them."""
        count, rows = len(self.classes_), self._balanced_rows(y, self.max_samples)
        self.gamma_ = self.gamma / (X.var(axis=0).sum() or 1.0)
        machine = SVC(C=self.C, gamma=self.gamma_).fit(X[rows], y[rows])
        self.support_vectors_ = machine.support_vectors_
        class_of = np.repeat(np.arange(count), machine.n_support_)
        pairs = list(combinations(range(count), 2))
        summed = len(pairs) > MAX_PAIRS
        weights = np.zeros((len(class_of), count if summed else len(pairs)))
        for column, (first, second) in enumerate(pairs):
            pair = machine.dual_coef_[second - 1] * (class_of == first)
            pair += machine.dual_coef_[first] * (class_of == second)
            weights[:, first if summed else column] += pair
            if summed:
                weights[:, second] -= pair
        return weights

    def _kernel_weights(self) -> np.ndarray:
        """Give the matrix that turns rows of (x, |x|², 1) into the kernel's exponents."""
        vectors = self.support_vectors_
        squares = (vectors**2).sum(axis=1)
        return self.gamma_ * np.vstack([2 * vectors.T, -np.ones(len(vectors)), -squares])

    def _hidden(self, X: np.ndarray) -> np.ndarray:
        rows = np.column_stack([X, (X**2).sum(axis=1), np.ones(len(X))])
        exponent = rows @ self._kernel_weights()
        return np.exp(exponent, out=exponent)

    def _hidden_graph(self, graph: Graph, features: str) -> str:
        weights = self._kernel_weights()
        squares = graph.add("ReduceSumSquare", features, axes=[1])
        rows = graph.add("Concat", features, squares, axis=1)
        return graph.add("Exp", graph.add("Gemm", rows, weights[:-1], weights[-1]))
