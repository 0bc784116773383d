"""Soften a classifier's probabilities until they are as often right as they say."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

from ..classifiers.graph import Graph

# Added before the logarithm. The first suits votes, in which 0 only means rare. The second suits
# densities, whose smallest values still tell cells apart.
FLOORS = (3e-3, 1e-6)
LOWEST_POWER = 0.05
STRANGE = 0.7  # the share of the power that is left for a cell unlike any sample
UNSEEN_ERRORS = 0.5  # polygons, as in Jeffreys's prior: 25 that are all right do not prove 100 %
MOST_ROWS = 10_000


@dataclass(frozen=True)
class Calibration:
    """Temperature scaling (Guo et al. 2017): each probability is raised to a power, up to 1.

    The power is lower for cells that are far from the samples. It is the same for all classes of
    a cell, so their order never changes, and no cell comes out surer than it went in.
    """

    power: float
    floor: float

    @classmethod
    def of(
        cls, probabilities: np.ndarray, distances: np.ndarray, evidence: Evidence
    ) -> Calibration:
        """Fit out-of-fold probabilities of the shape (samples, classes) by their log loss."""
        rows = np.random.default_rng(0).permutation(len(distances))[:MOST_ROWS]
        targets = evidence.targets(probabilities)[rows]
        probabilities, distances = probabilities[rows], distances[rows]

        def loss(power: float, floor: float) -> float:
            return -float((targets * cls(power, floor)._logs(probabilities, distances)).sum())

        fits = [minimize_scalar(loss, bounds=(LOWEST_POWER, 1), args=(each,)) for each in FLOORS]
        best = int(np.argmin([fit.fun for fit in fits]))
        return cls(float(fits[best].x), FLOORS[best])

    def __call__(self, probabilities: np.ndarray, distances: np.ndarray) -> np.ndarray:
        """Calibrate (rows, classes), given each row's distance as `Familiarity` measures it."""
        return np.exp(self._logs(probabilities, distances))

    def _logs(self, probabilities: np.ndarray, distances: np.ndarray) -> np.ndarray:
        powers = self.power / distances.clip(1, 1 / STRANGE)
        return log_softmax(powers[:, None] * np.log(probabilities + self.floor), axis=1)

    def to_graph(self, graph: Graph, probabilities: str, distances: str) -> str:
        """Add the operators that do what a call does, and give the name of the result."""
        distances = graph.add("Clip", distances, np.array(1.0), np.array(1 / STRANGE))
        powers = graph.add("Div", np.array(self.power), distances)
        logs = graph.add("Log", graph.add("Add", probabilities, np.array(self.floor)))
        return graph.add("Softmax", graph.add("Mul", logs, powers), axis=1)


@dataclass(frozen=True)
class Evidence:
    """What the samples prove. The cells of a polygon err together, so each polygon counts once."""

    class_indices: np.ndarray
    weights: np.ndarray  # of each sample: they sum to 1 in each polygon or block
    count: int  # of polygons, or of the classes' parts of blocks

    @classmethod
    def of(cls, class_indices: np.ndarray, cells: np.ndarray, places: np.ndarray) -> Evidence:
        """Weigh samples that stand for so many `cells`, and lie in these polygons or blocks."""
        owners = np.unique(places, return_inverse=True)[1]
        count = len(np.unique(owners * (class_indices.max() + 1) + class_indices))
        return cls(class_indices, cells / np.bincount(owners, cells)[owners], count)

    def targets(self, probabilities: np.ndarray) -> np.ndarray:
        """Give the weighted labels as (samples, classes), with room for errors yet unseen.

        Those go to the other classes, and most to the ones that the classifier thinks of.
        """
        labels = np.eye(probabilities.shape[1])[self.class_indices]
        others = np.sqrt(probabilities + FLOORS[0]) * (1 - labels)
        others /= others.sum(axis=1, keepdims=True)
        return self.weights[:, None] * (self.count * labels + UNSEEN_ERRORS * others)
