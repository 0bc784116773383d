"""Discriminant analysis by partial least squares."""

import numpy as np

from .graph import Graph
from .layered import Layered

EXHAUSTED = 1e-10  # of the variance: the rest is rounding, as with repeated features


class Pls(Layered):
    """A logistic regression on the directions that covary most with the classes.

    They are those of "SIMPLS: An alternative approach to partial least squares regression".
    """

    TRIALS = ({"components": 3}, {"components": 24})

    def __init__(self, components: int = 10, random_state: int | None = 0) -> None:
        self.components, self.random_state = components, random_state

    def _fit_read_out(self, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        centred = X - X.mean(axis=0)
        covariance = centred.T @ centred / len(X)
        cross_covariance = centred.T @ np.eye(len(self.classes_))[y] / len(X)
        directions, spanned = [], np.zeros((X.shape[1], 0))
        for _ in range(min(self.components, X.shape[1])):
            vectors, singular_values, _ = np.linalg.svd(cross_covariance, full_matrices=False)
            loading = covariance @ vectors[:, 0]
            variance = vectors[:, 0] @ loading
            if min(singular_values[0], variance) <= EXHAUSTED * max(1, covariance.trace()):
                break
            directions.append(vectors[:, 0] / np.sqrt(variance))
            spanned = np.linalg.qr(np.column_stack([spanned, loading]))[0]
            cross_covariance -= spanned @ (spanned.T @ cross_covariance)
        return np.column_stack(directions or [np.zeros(X.shape[1])])

    def _hidden(self, X: np.ndarray) -> np.ndarray:
        return X

    def _hidden_graph(self, graph: Graph, features: str) -> str:
        return features
