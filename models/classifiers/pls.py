"""Discriminant analysis by partial least squares."""

import warnings

import numpy as np
from sklearn.cross_decomposition import PLSRegression

from .graph import Graph
from .layered import Layered


class Pls(Layered):
    TRIALS = ({"components": 3}, {"components": 24})

    def __init__(self, components: int = 10, random_state: int | None = 0) -> None:
        self.components, self.random_state = components, random_state

    def _fit_read_out(self, X: np.ndarray, places: np.ndarray) -> np.ndarray:
        centred = X - X.mean(axis=0)
        rank = np.linalg.matrix_rank(centred.T @ centred, hermitian=True)
        if not rank:
            return np.zeros((X.shape[1], 1))
        model = PLSRegression(min(self.components, rank), scale=False, max_iter=30, tol=1e-4)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a component that is not settled still serves
            model.fit(X, np.eye(len(self.classes_))[places])
        spreads = model.x_scores_.std(axis=0)
        return model.x_rotations_ / np.where(spreads > 0, spreads, np.inf)

    def _hidden(self, X: np.ndarray) -> np.ndarray:
        return X

    def _hidden_graph(self, graph: Graph, features: str) -> str:
        return features
