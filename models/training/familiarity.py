"""How far a cell's features lie from those of the samples."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from ..classifiers.base import in_batches
from ..classifiers.graph import Graph
from .learning import Projection, Table

MOST_PROTOTYPES = 128  # each costs every cell of a map a product with its features
USUAL = 75  # per cent of the held-out samples lie within the usual distance


@dataclass(frozen=True)
class Familiarity:
    """Measures the distance to the nearest prototype, which is the mean of one polygon.

    Features are standardised. The unit is the usual distance of a sample from the prototypes of
    other folds, so a cell beyond 1 is stranger than most of what the validation has tried.
    """

    scaling: Projection
    prototypes: np.ndarray  # (prototypes, columns)
    folds: np.ndarray  # of each prototype
    usual: float = 1.0

    @classmethod
    def of(cls, table: Table, groups: np.ndarray, columns: np.ndarray) -> Familiarity:
        """Make a prototype of each class in each of the rows' `groups`, from these `columns`."""
        scaling = Projection(columns).scaled(table, None)
        _, first, owners, sizes = np.unique(
            groups.astype(np.int64) * table.classes + table.class_indices,
            return_index=True,
            return_inverse=True,
            return_counts=True,
        )
        averaging = sparse.csr_matrix((1 / sizes[owners], (owners, np.arange(len(table)))))
        kept = np.random.default_rng(0).permutation(len(sizes))[:MOST_PROTOTYPES]
        unscaled = cls(scaling, scaling(averaging[kept] @ table.features), table.folds[first[kept]])
        usual = np.percentile(unscaled.distances(table.features, table.folds), USUAL)
        return replace(unscaled, usual=float(np.clip(usual, 1e-3, 1e6)))

    def distances(self, features: np.ndarray, folds: np.ndarray | None = None) -> np.ndarray:
        """Give each row's distance. Rows that have `folds` ignore the prototypes of their own."""
        if folds is None:
            folds = np.full(len(features), np.nan)
        nearest = []
        for batch, own in zip(in_batches(features), in_batches(folds), strict=True):
            rows = self.scaling(batch)
            squares = (self.prototypes**2).sum(axis=1) - 2 * rows @ self.prototypes.T
            squares[own[:, None] == self.folds] = np.inf
            nearest.append(squares.min(axis=1) + (rows**2).sum(axis=1))
        return np.sqrt(np.concatenate(nearest).clip(0)) / self.usual

    def to_graph(self, graph: Graph, columns: int) -> str:
        """Add the operators of `distances`, from so many columns to an array of (rows, 1)."""
        rows = self.scaling.to_graph(graph, "features", columns)
        squares = graph.add("Gemm", rows, -2 * self.prototypes.T, (self.prototypes**2).sum(axis=1))
        nearest = graph.add("ReduceMin", squares, axes=[1])
        nearest = graph.add("Add", nearest, graph.add("ReduceSumSquare", rows, axes=[1]))
        return graph.add("Div", graph.add("Sqrt", graph.add("Relu", nearest)), np.array(self.usual))
