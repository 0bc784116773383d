"""Rotated principal components, and recursive elimination."""

import numpy as np
from sklearn.decomposition import FactorAnalysis

from urbanfabric.models.training.learning import Table
from urbanfabric.models.training.selection import (
    eliminated,
    elimination,
    principal_components,
    varimax,
)


def test_varimax_equals_scikit_learns_on_normalised_loadings():
    X = np.random.default_rng(0).normal(size=(500, 3)) @ np.random.default_rng(1).normal(
        size=(3, 9)
    )
    loadings = (
        FactorAnalysis(3).fit(X + np.random.default_rng(2).normal(size=X.shape)).components_.T
    )
    loadings /= np.linalg.norm(loadings, axis=1, keepdims=True)
    theirs = FactorAnalysis(rotation="varimax")._rotate(loadings.T, 3, 1e-10).T
    ours = loadings @ varimax(loadings)
    np.testing.assert_allclose(np.sort(np.abs(ours)), np.sort(np.abs(theirs)), atol=1e-3)


def test_selection_finds_the_structure_of_a_table():
    rng = np.random.default_rng(0)
    factors = rng.normal(size=(900, 3))
    X = (factors.repeat(4, axis=1) + rng.normal(0, 0.3, (900, 12))) * np.geomspace(1, 1e4, 12)
    table = Table(X, (X[:, 2] > 0) + (X[:, 9] > 0) * 2, np.ones(900), np.arange(900) % 6, 4)
    components = principal_components(table, np.arange(12))(X)
    assert components.shape[1] == 3
    assert np.abs(np.corrcoef(components.T, factors.T)[:3, 3:]).max(axis=0).min() > 0.97
    path = list(elimination(table, np.arange(12)))
    assert eliminated(table, path, 3).columns.tolist() == [2, 9]
