"""A random forest in which each tree has one vote."""

from itertools import pairwise
from typing import Any

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from ..modelfile.session import WINNERS_ONLY
from .base import Classifier
from .graph import Graph

STAGES = (0, 0.52, 0.64, 0.8, 1)  # shares of the trees, after which decided rows may drop out
MAX_NODES = 20_000_000  # in a forest, which keeps its file well under 2 GB


class Forest(Classifier):
    """After "Random Forests". Each tree grows on at most `max_samples` rows, drawn with return."""

    TRIALS = ({"max_features": 0.5},)
    QUICK = {"trees": 16}
    SCALED = False

    def __init__(
        self,
        trees: int = 100,
        max_features: str | float = "sqrt",
        max_samples: int = 6000,
        random_state: int | None = 0,
    ) -> None:
        self.trees, self.max_features = trees, max_features
        self.max_samples, self.random_state = max_samples, random_state

    def _fit(self, X: np.ndarray, places: np.ndarray) -> None:
        rng, rows = np.random.default_rng(self.random_state), X.astype(np.float32)
        draws = min(len(X), self.max_samples, MAX_NODES // (2 * self.trees))
        self.trees_, self.votes_ = [], []
        for seed in rng.integers(2**31, size=self.trees):
            drawn, times = np.unique(rng.integers(len(X), size=draws), return_counts=True)
            tree = DecisionTreeClassifier(max_features=self.max_features, random_state=seed)
            tree.fit(np.asfortranarray(rows[drawn]), places[drawn], times, check_input=False)
            self.trees_.append(tree)
            self.votes_.append(tree.classes_[tree.tree_.value[:, 0].argmax(axis=1)])

    @property
    def feature_importances_(self) -> np.ndarray:
        """The mean decrease in Gini impurity."""
        return np.mean([tree.feature_importances_ for tree in self.trees_], axis=0)

    def _probabilities(self, X: np.ndarray) -> np.ndarray:
        rows, count = X.astype(np.float32, order="C"), len(self.classes_)
        leaves = (tree.apply(rows, check_input=False) for tree in self.trees_)
        chosen = [votes[leaf] for votes, leaf in zip(self.votes_, leaves, strict=True)]
        keys = (np.array(chosen) + np.arange(len(X)) * count).ravel()
        votes = np.bincount(keys, minlength=len(X) * count).reshape(-1, count) * self._worth()
        return votes / votes.sum(axis=1, keepdims=True)

    def _worth(self) -> np.ndarray:
        """Of a vote for each class. Equal votes go to the first, whatever the rounding."""
        return self.odds_ * (1 - 2e-6 * np.arange(len(self.odds_)))

    def _graph(self, graph: Graph, features: str) -> str:
        return self.to_graph(graph, features)

    def to_graph(self, graph: Graph, features: str, merge: np.ndarray | None = None) -> str:
        worth = np.diag(self._worth()) if merge is None else self._worth()[:, None] * merge
        stages = sorted({round(share * self.trees) for share in STAGES if graph.may_cut_short})
        first, *later = pairwise(stages or [0, self.trees])
        votes = graph.add("MatMul", self._votes(graph, features, *first), worth)
        for start, stop in later:
            best = graph.add("ReduceMax", votes, axes=[1])
            within_reach = graph.add("Add", votes, (self.trees - start) * worth.max(axis=0))
            rivals = graph.add("Cast", graph.add("GreaterOrEqual", within_reach, best), to=1)
            rivals = graph.add("MatMul", rivals, np.ones(worth.shape[1]))
            is_open = graph.add("Greater", rivals, graph.option(WINNERS_ONLY))
            rows = graph.add("Compress", features, is_open, axis=0)
            more = graph.add("MatMul", self._votes(graph, rows, start, stop), worth)
            where = graph.add("Transpose", graph.add("NonZero", is_open))
            votes = graph.add("ScatterND", votes, where, more, reduction="add")
        return graph.normalised(votes)

    def _votes(self, graph: Graph, features: str, start: int, stop: int) -> str:
        trees = [tree.tree_ for tree in self.trees_[start:stop]]
        left, right, column, threshold = (
            np.concatenate([getattr(tree, part) for tree in trees])
            for part in ("children_left", "children_right", "feature", "threshold")
        )
        tree = np.repeat(np.arange(len(trees)), [each.node_count for each in trees])
        node, leaf = np.concatenate([np.arange(each.node_count) for each in trees]), left < 0
        rounded = threshold.astype(np.float32)  # downwards, so that every row goes the same way
        rounded = np.where(rounded > threshold, np.nextafter(rounded, -np.inf), rounded)
        arrays: dict[str, Any] = {
            "nodes_treeids": tree,
            "nodes_nodeids": node,
            "nodes_featureids": column.clip(0),
            "nodes_values": rounded,
            "nodes_modes": np.where(leaf, b"LEAF", b"BRANCH_LEQ"),
            "nodes_truenodeids": left.clip(0),
            "nodes_falsenodeids": right.clip(0),
            "target_treeids": tree[leaf],
            "target_nodeids": node[leaf],
            "target_ids": np.concatenate(self.votes_[start:stop])[leaf],
            "target_weights": np.ones(leaf.sum()),
        }
        return graph.add("TreeEnsembleRegressor", features, n_targets=len(self.classes_), **arrays)
