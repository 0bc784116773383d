"""Discriminant analysis by partial least squares."""

import numpy as np

from .graph import Graph
from .layered import Layered

EXHAUSTED = 1e-10  # of the variance: the rest is rounding, as with repeated features


class Pls(Layered):
    TRIALS = ({"components": 3}, {"components": 24})

    def __init__(self, components: int = 10, random_state: int | None = 0) -> None:
        self.components, self.random_state = components, random_state

    def _fit_read_out(self, X: np.ndarray, places: np.ndarray) -> np.ndarray:
        """After "SIMPLS: An alternative approach to partial least squares regression"."""
        centred = X - X.mean(axis=0)
        covariance = centred.T @ centred / len(X)
        left = centred.T @ np.eye(len(self.classes_))[places] / len(X)
        directions, spanned = [], np.zeros((X.shape[1], 0))
        for _ in range(min(self.components, X.shape[1])):
            vectors, sizes, _ = np.linalg.svd(left, full_matrices=False)
            loading = covariance @ vectors[:, 0]
            variance = vectors[:, 0] @ loading
            if min(sizes[0], variance) <= EXHAUSTED * max(1, covariance.trace()):
                break
            directions.append(vectors[:, 0] / np.sqrt(variance))
            spanned = np.linalg.qr(np.column_stack([spanned, loading]))[0]
            left -= spanned @ (spanned.T @ left)
        return np.column_stack(directions or [np.zeros(X.shape[1])])

    def _hidden(self, X: np.ndarray) -> np.ndarray:
        return X

    def _hidden_graph(self, graph: Graph, features: str) -> str:
        return features
