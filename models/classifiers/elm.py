"""An extreme learning machine: a random hidden layer, and a read-out by ridge regression."""

import numpy as np
from scipy import linalg

from .base import in_batches
from .graph import Graph
from .layered import Layered


class Elm(Layered):
    """The machine of "Extreme learning machine: Theory and applications", with tanh neurons.

    With the hidden layer H and targets T of -1 and 1, the read-out is (H'H + alpha I)^-1 H'T.
    """

    TRIALS = ({"alpha": 0.1}, {"alpha": 100.0})
    QUICK = {"neurons": 400}

    def __init__(
        self, neurons: int = 1000, alpha: float = 10.0, random_state: int | None = 0
    ) -> None:
        self.neurons, self.alpha, self.random_state = neurons, alpha, random_state

    def _fit_read_out(self, X: np.ndarray, y: np.ndarray) -> np.ndarray:
        rng = np.random.default_rng(self.random_state)
        spread = np.sqrt(X.var(axis=0).sum()) or 1.0
        self.weights_ = rng.standard_normal((X.shape[1], self.neurons)) / spread
        self.biases_ = rng.standard_normal(self.neurons) - X.mean(axis=0) @ self.weights_

        targets = 2 * np.eye(len(self.classes_))[y] - 1
        gram = self.alpha * np.eye(self.neurons)
        moments = np.zeros((self.neurons, targets.shape[1]))
        for batch, batch_targets in zip(in_batches(X), in_batches(targets), strict=True):
            hidden = self._hidden(batch)
            gram += hidden.T @ hidden
            moments += hidden.T @ batch_targets
        return linalg.solve(gram, moments, assume_a="pos")

    def _hidden(self, X: np.ndarray) -> np.ndarray:
        return np.tanh(X @ self.weights_ + self.biases_)

    def _hidden_graph(self, graph: Graph, features: str) -> str:
        return graph.add("Tanh", graph.add("Gemm", features, self.weights_, self.biases_))
