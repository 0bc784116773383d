"""A random forest in which each tree has one vote."""

from itertools import pairwise

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from ..modelfile.session import WINNERS_ONLY
from .base import Classifier
from .graph import Graph

CHECKPOINTS = (0, 0.52, 0.64, 0.8, 1)  # shares of the trees, after which rows may drop out
MAX_NODES = 20_000_000  # in a forest, which keeps its file well under 2 GB


class Forest(Classifier):
    """Breiman's "Random Forests", with bootstrap samples of at most `max_samples` rows."""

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

    def _fit(self, X: np.ndarray, y: np.ndarray) -> None:
        # Not `RandomForestClassifier`, which resets the process's warning filters for each tree.
        # Folds are fitted in threads, where that loses the filters and floods the log.
        rng, rows = np.random.default_rng(self.random_state), X.astype(np.float32)
        draws = min(len(X), self.max_samples, MAX_NODES // (2 * self.trees))
        self.trees_, self.votes_ = [], []
        for seed in rng.integers(2**31, size=self.trees):
            drawn, times = np.unique(rng.integers(len(X), size=draws), return_counts=True)
            tree = DecisionTreeClassifier(max_features=self.max_features, random_state=seed)
            tree.fit(np.asfortranarray(rows[drawn]), y[drawn], times, check_input=False)
            self.trees_.append(tree)
            self.votes_.append(tree.classes_[tree.tree_.value[:, 0].argmax(axis=1)])

    @property
    def feature_importances_(self) -> np.ndarray:
        """Give each feature's mean decrease in Gini impurity."""
        return np.mean([tree.feature_importances_ for tree in self.trees_], axis=0)

    def _probabilities(self, X: np.ndarray) -> np.ndarray:
        rows, votes = X.astype(np.float32, order="C"), np.zeros((len(X), len(self.classes_)))
        for tree, class_of_node in zip(self.trees_, self.votes_, strict=True):
            votes[np.arange(len(X)), class_of_node[tree.apply(rows, check_input=False)]] += 1
        votes *= self._vote_weights()
        return votes / votes.sum(axis=1, keepdims=True)

    def _vote_weights(self) -> np.ndarray:
        """Give the weight of a vote for each class. Ties go to the first, whatever the rounding."""
        return self.odds_ * (1 - 2e-6 * np.arange(len(self.odds_)))

    def _graph(self, graph: Graph, features: str) -> str:
        return self.to_graph(graph, features)

    def to_graph(self, graph: Graph, features: str, merge: np.ndarray | None = None) -> str:
        """Add the trees in groups. After each, rows whose winner is sure may skip the rest."""
        weights = np.diag(self._vote_weights())
        if merge is not None:
            weights = weights @ merge
        ends = [0, self.trees]
        if graph.may_cut_short:
            ends = sorted({round(share * self.trees) for share in CHECKPOINTS})
        first, *later = pairwise(ends)
        votes = graph.add("MatMul", self._votes_graph(graph, features, *first), weights)
        for start, stop in later:
            best = graph.add("ReduceMax", votes, axes=[1])
            within_reach = graph.add("Add", votes, (self.trees - start) * weights.max(axis=0))
            rivals = graph.add("Cast", graph.add("GreaterOrEqual", within_reach, best), to=1)
            rivals = graph.add("MatMul", rivals, np.ones(weights.shape[1]))
            # Without the option, the leader alone exceeds 0, and so every row goes on.
            undecided = graph.add("Greater", rivals, graph.option(WINNERS_ONLY))
            rows = graph.add("Compress", features, undecided, axis=0)
            more = graph.add("MatMul", self._votes_graph(graph, rows, start, stop), weights)
            where = graph.add("Transpose", graph.add("NonZero", undecided))
            votes = graph.add("ScatterND", votes, where, more, reduction="add")
        return graph.normalised(votes)

    def _votes_graph(self, graph: Graph, features: str, start: int, stop: int) -> str:
        """Add the trees from `start` to `stop`, which give their votes as (rows, classes)."""
        trees = [tree.tree_ for tree in self.trees_[start:stop]]
        sizes = [tree.node_count for tree in trees]
        tree_ids = np.repeat(np.arange(len(trees)), sizes)
        node_ids = np.concatenate([np.arange(size) for size in sizes])
        left = np.concatenate([tree.children_left for tree in trees])
        threshold, is_leaf = np.concatenate([tree.threshold for tree in trees]), left < 0
        rounded = threshold.astype(np.float32)  # downwards, so that every row goes the same way
        rounded = np.where(rounded > threshold, np.nextafter(rounded, -np.inf), rounded)
        arrays = {
            "nodes_treeids": tree_ids,
            "nodes_nodeids": node_ids,
            "nodes_featureids": np.concatenate([tree.feature for tree in trees]).clip(0),
            "nodes_values": rounded,
            "nodes_modes": np.where(is_leaf, b"LEAF", b"BRANCH_LEQ"),
            "nodes_truenodeids": left.clip(0),
            "nodes_falsenodeids": np.concatenate([tree.children_right for tree in trees]).clip(0),
            "target_treeids": tree_ids[is_leaf],
            "target_nodeids": node_ids[is_leaf],
            "target_ids": np.concatenate(self.votes_[start:stop])[is_leaf],
            "target_weights": np.ones(is_leaf.sum()),
        }
        return graph.add("TreeEnsembleRegressor", features, n_targets=len(self.classes_), **arrays)
