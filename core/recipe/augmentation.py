"""Vary training samples, so that a classifier learns what labels do not show."""

import numpy as np

from .recipe import Recipe

NEAR_EDGES = 0.3  # of the samples


def near_edges(recipe: Recipe, rows: np.ndarray) -> np.ndarray:
    """Give rows of features, of which some are made to look as if they lay beside others.

    People label the middle of things. Learnt from that alone, classes bleed over their edges.
    """
    rng = np.random.default_rng(0)
    distance = np.floor((recipe.reach + 1) ** rng.random(len(rows))) - 1
    distance[rng.random(len(rows)) > NEAR_EDGES] = np.inf
    starts = np.cumsum([len(feature.columns) for feature in recipe.features])[:-1]
    owns, others = np.split(rows, starts, axis=1), np.split(rng.permutation(rows), starts, axis=1)
    parts = zip(recipe.features, owns, others, strict=True)
    moved = [feature.near_edge(own, other, distance) for feature, own, other in parts]
    return np.hstack(moved, dtype=np.float32)
