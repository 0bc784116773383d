"""One contract for every classifier."""

import numpy as np
import pytest
from sklearn.datasets import make_blobs, make_moons
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import check_estimator

from urbanfabric.models.classifiers import CLASSIFIERS
from urbanfabric.models.classifiers.graph import Graph
from urbanfabric.models.networks.runtime import Runner
from urbanfabric.models.prediction import classify_rows

each_classifier = pytest.mark.parametrize("kind", CLASSIFIERS.values(), ids=CLASSIFIERS)


@each_classifier
def test_scikit_learns_checks(kind):
    check_estimator(kind(), on_skip=None)


@each_classifier
@pytest.mark.parametrize("classes", [2, 5])
def test_the_graph_gives_the_estimators_probabilities(kind, classes):
    X, y = make_blobs(3000, 6, centers=classes, cluster_std=5, random_state=0)
    fitted = kind().fit(X[:1000], y[:1000])
    graph = Graph()
    fitted.to_graph(graph, "features")
    runner = Runner(graph.finish(6, classes), 1)
    np.testing.assert_allclose(
        classify_rows(runner, X.astype(np.float32)), fitted.predict_proba(X), atol=1e-3
    )


@each_classifier
def test_a_curved_boundary_is_learnt_as_well_as_by_a_plain_svc(kind):
    X, y = make_moons(4000, noise=0.2, random_state=0)
    plain = SVC().fit(X[:2000], y[:2000]).score(X[2000:], y[2000:])
    assert kind().fit(X[:2000], y[:2000]).score(X[2000:], y[2000:]) > plain - 0.01


@each_classifier
def test_balanced_samples_do_not_inflate_a_rare_class(kind):
    rng = np.random.default_rng(0)
    balanced, natural = np.arange(3000) % 2, (np.arange(20_000) % 10 == 0).astype(int)
    fitted = kind().fit(rng.normal(1.5 * balanced)[:, None], balanced, np.array([0.9, 0.1]))
    assert fitted.predict_proba(rng.normal(1.5 * natural)[:, None])[:, 1].mean() == pytest.approx(
        0.1, abs=0.015
    )
