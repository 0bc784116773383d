"""Let a ready network say what kind of thing a cell is, and the samples which class of that kind.

A few samples show neither the edges of things nor how common each class is, and the network knows
both. So each of its classes keeps its probability, which is shared among the user's classes.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..classifiers.graph import Graph

SOFTENING = 0.7  # a power of the network's probabilities, since samples are drawn where it errs
UNSEEN = 0.2  # polygons of each of the user's classes that each of the network's may yet hold
ENOUGH, BORROWED = 2.0, 2.0  # polygons in a class of the network; borrowed for each that lacks
FLOOR = 0.03  # added to the classifier's probabilities, so that it rules out nothing
# The power of the counts of polygons. It is halved at so many for each class: many need no guide.
STRENGTH, HALVED_AT = 2.4, 15
# Of the classes' shares of the ground: their power, the rounds that find them, and their doubt.
OF_SHARES, ROUNDS, AS_DRAWN = 0.6, 50, 0.07


@dataclass(frozen=True)
class Guidance:
    """How often each of the network's classes turned out to be each of the user's."""

    columns: np.ndarray  # of the features: the network's probabilities
    shares: np.ndarray  # (the network's classes, the user's)

    @classmethod
    def of(
        cls,
        features: np.ndarray,
        labels: np.ndarray,
        columns: np.ndarray,
        polygons: int,
        kin: Sequence[int],
        ground: np.ndarray | None = None,
    ) -> Guidance:
        """Count rows whose weighted `labels` (rows, classes) come from so many polygons.

        `kin` has the index of the class that is most like each of the network's. One without
        samples goes where its kin goes: roofs that nobody drew are like paving, and no lawn.
        `ground` has the network's probabilities for cells from all around, as (cells, classes).
        """
        seen = _softened(features[:, columns]).T @ labels * polygons / labels.sum()
        counts = seen + UNSEEN
        lacking = (ENOUGH - seen.sum(axis=1, keepdims=True)).clip(0)
        of_kin = counts[list(kin)]
        counts += BORROWED * lacking * of_kin / of_kin.sum(axis=1, keepdims=True)
        if ground is not None:
            counts *= _commoner(seen, _softened(ground).mean(axis=0)) ** OF_SHARES
        power = STRENGTH / (1 + polygons / labels.shape[1] / HALVED_AT)
        return cls(columns, (counts / counts.max(axis=1, keepdims=True)) ** power)

    def __call__(self, probabilities: np.ndarray, features: np.ndarray) -> np.ndarray:
        """Guide a classifier's probabilities (rows, classes) for these rows of features."""
        floored = probabilities + FLOOR
        return floored * (
            _softened(features[:, self.columns]) / (floored @ self.shares.T) @ self.shares
        )

    def to_graph(self, graph: Graph, probabilities: str) -> str:
        """Add the operators that do what a call does, and give the name of the result."""
        opinion = graph.add("Gather", "features", self.columns.astype(np.int64), axis=1)
        opinion = graph.add("Pow", graph.add("Add", opinion, np.array(1e-9)), np.array(SOFTENING))
        floored = graph.add("Add", probabilities, np.array(FLOOR))
        per_share = graph.add("Div", opinion, graph.add("MatMul", floored, self.shares.T))
        return graph.normalised(
            graph.add("Mul", floored, graph.add("MatMul", per_share, self.shares))
        )


def _commoner(seen: np.ndarray, on_ground: np.ndarray) -> np.ndarray:
    """Give how many times commoner each of the user's classes is on the ground than in the samples.

    People draw as many samples of a rare class as of a common one. Expectation maximisation finds
    the mix of their classes in which the network would see its own as it does `on_ground`.
    """
    drawn = seen.sum(axis=0) + 1e-9
    looks = seen / drawn
    shares = drawn = drawn / drawn.sum()
    for _ in range(ROUNDS):
        shares = shares * (looks.T @ (on_ground / (looks @ shares + 1e-9)))
        shares = (1 - AS_DRAWN) * shares + AS_DRAWN * drawn
    return shares / drawn


def _softened(opinions: np.ndarray) -> np.ndarray:
    powers = (opinions + 1e-9) ** SOFTENING
    return powers / powers.sum(axis=1, keepdims=True)
