"""Multivariate adaptive regression splines, fitted to an indicator of each class."""

from functools import partial, reduce

import numpy as np

from .graph import Graph
from .layered import Layered
from .splines import basis, fit_splines

SHARPNESS = 4.0  # the scores run from 0 to 1, which the logistic step would have to stretch far


class Mars(Layered):
    """A hidden layer of at most `terms` products of up to `degree` hinges.

    With many classes it may have three terms for each.
    """

    TRIALS = ({"degree": 1},)

    def __init__(
        self,
        terms: int = 31,
        degree: int = 2,
        max_samples: int = 6000,
        random_state: int | None = 0,
    ) -> None:
        self.terms, self.degree = terms, degree
        self.max_samples, self.random_state = max_samples, random_state

    def _fit_read_out(self, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        rows, count = self._balanced_rows(y, self.max_samples), len(self.classes_)
        targets = np.eye(count)[y[rows]]
        most = min(max(self.terms, 3 * count), 120)
        self.terms_, weights = fit_splines(X[rows], targets, most, self.degree)
        return SHARPNESS * weights

    def _hidden(self, X: np.ndarray) -> np.ndarray:
        return basis(X, self.terms_)

    def _hidden_graph(self, graph: Graph, features: str) -> str:
        slopes = np.zeros((self.degree, self.n_features_in_, len(self.terms_)))
        shifts = np.ones((self.degree, len(self.terms_)))
        for index, term in enumerate(self.terms_):
            for factor, (column, knot, sign) in enumerate(term):
                slopes[factor, column, index], shifts[factor, index] = sign, -sign * knot
        layers = zip(slopes, shifts, strict=True)
        hinges = [graph.add("Relu", graph.add("Gemm", features, *layer)) for layer in layers]
        return reduce(partial(graph.add, "Mul"), hinges)
