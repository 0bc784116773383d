"""Fewer variables: by principal components, or by recursive elimination."""

from collections.abc import Iterator

import numpy as np

from ..classifiers.forest import Forest
from .learning import Fitted, Learner, Projection, Table

KEPT_EACH_STEP = 0.75
AS_GOOD = 1.05  # a loss up to this many times the least
RANKING_TREES, RANKING_ROWS = 24, 4000


def varimax(loadings: np.ndarray) -> np.ndarray:
    """Give the rotation that makes each component's loadings most unequal, after Kaiser."""
    loadings = loadings / np.maximum(np.linalg.norm(loadings, axis=1, keepdims=True), 1e-12)
    rotation, last = np.eye(loadings.shape[1]), 0.0
    for _ in range(200):
        turned = loadings @ rotation
        left, values, right = np.linalg.svd(loadings.T @ (turned**3 - turned * (turned**2).mean(0)))
        rotation = left @ right
        if values.sum() <= last * (1 + 1e-9):
            break
        last = values.sum()
    return rotation


def principal_components(table: Table, columns: np.ndarray) -> Projection:
    """Give the standardised columns' components of an eigenvalue over 1, rotated and whitened."""
    standard = Projection(columns).scaled(table, None)
    values = standard(table.features)
    sizes, axes = np.linalg.eigh(values.T @ values / len(values))
    kept = (sizes > 1) | (np.arange(len(sizes)) == len(sizes) - 1)
    roots, axes = np.sqrt(sizes[kept].clip(1e-12)), axes[:, kept]
    mixing = np.asarray(standard.gain)[:, None] * axes / roots @ varimax(axes * roots)
    return Projection(columns, standard.centre, mixing)


def elimination(table: Table, columns: np.ndarray) -> Iterator[Fitted]:
    """Yield forests on ever fewer columns, down to one. The least important by Gini go first."""
    table = table.thinned(RANKING_ROWS)
    while True:
        fitted = Learner(Forest(RANKING_TREES), tuned=False).fit(table, Projection(columns))
        yield fitted
        if len(columns) == 1:
            return
        order = np.argsort(-fitted.classifier.feature_importances_, kind="stable")
        columns = np.sort(columns[order[: int(KEPT_EACH_STEP * len(columns))]])


def eliminated(table: Table, path: list[Fitted], trials: int) -> Projection:
    """Give the fewest columns of `path` that do as well as the best, as judged on inner folds."""
    losses = np.zeros(len(path))
    splits = table.inner_splits(trials)
    for fit, judge in splits:
        steps = elimination(fit, path[0].projection.columns)
        losses += [judge.loss(fitted.probabilities(judge.features)) for fitted in steps]
    as_good = np.flatnonzero(losses <= AS_GOOD * losses.min() + 1e-3 * len(splits))
    return path[as_good[-1] if splits else 0].projection
