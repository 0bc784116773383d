"""The regression under MARS."""

import numpy as np
from sklearn.datasets import make_friedman1

from urbanfabric.models.classifiers.splines import basis, fit_splines


def test_mars_recovers_the_terms_of_friedmans_function():
    X, y = make_friedman1(1000, noise=1, random_state=0)
    terms, weights = fit_splines(X, y[:, None], 31, 2)
    used = {frozenset(hinge.column for hinge in term) for term in terms if term}
    assert {frozenset(each) for each in ([2], [3], [4], [0, 1])} <= used
    assert set().union(*used) == {0, 1, 2, 3, 4}
    assert {term for term in used if len(term) == 2} == {frozenset([0, 1])}
    X, truth = make_friedman1(5000, random_state=1)
    assert np.std(basis(X, terms) @ weights[:, 0] - truth) < 0.5
