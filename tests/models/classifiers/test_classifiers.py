"""One contract for every classifier."""

import numpy as np
import pytest
from sklearn.datasets import make_blobs, make_moons
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import check_estimator

from urbanfabric.models.classifiers import CLASSIFIERS, classifier_named
from urbanfabric.models.classifiers.graph import Graph
from urbanfabric.models.modelfile.session import Runner
from urbanfabric.models.training.learning import Learner, Table

each_classifier = pytest.mark.parametrize("name", CLASSIFIERS)


def runner_of(fitted, merge=None, **options):
    graph = Graph()
    fitted.to_graph(graph, "features", merge)
    classes = len(fitted.classes_) if merge is None else merge.shape[1]
    return Runner(graph.finish([fitted.n_features_in_], classes), 1, **options)


@each_classifier
def test_scikit_learns_checks(name):
    check_estimator(classifier_named(name), on_skip=None)


@each_classifier
@pytest.mark.parametrize("classes", [2, 5, 22])
def test_the_graph_gives_the_estimators_probabilities(name, classes):
    X, y = make_blobs(3000, 6, centers=classes, cluster_std=5, random_state=0)
    X = X.astype(np.float32)
    fitted = classifier_named(name).fit(X[:1000], y[:1000], np.arange(1.0, classes + 1))
    np.testing.assert_allclose(runner_of(fitted).rows(X), fitted.predict_proba(X), atol=1e-3)


@each_classifier
def test_merged_classes_have_the_sum_of_their_probabilities(name):
    X, y = make_blobs(1500, 4, centers=5, cluster_std=5, random_state=0)
    X, merge = X.astype(np.float32), np.eye(2)[[0, 1, 1, 0, 0]]
    fitted = classifier_named(name).fit(X[:500], y[:500], np.array([5.0, 1, 3, 1, 9]))
    summed = fitted.predict_proba(X) @ merge
    np.testing.assert_allclose(runner_of(fitted, merge).rows(X), summed, atol=1e-3)
    winners = runner_of(fitted, merge, winners_only=True).rows(X).argmax(axis=1)
    np.testing.assert_array_equal(winners, summed.argmax(axis=1))


def test_a_forest_that_stops_early_finds_the_same_winners():
    X, y = make_blobs(6000, 4, centers=6, cluster_std=4, random_state=0)
    X = X.astype(np.float32)
    fitted = classifier_named("random forest").fit(X[:900], y[:900], np.arange(1.0, 7))
    short = runner_of(fitted, winners_only=True).rows(X)
    np.testing.assert_array_equal(short.argmax(axis=1), fitted.predict(X))
    assert np.abs(short - fitted.predict_proba(X)).max() > 0.01


@pytest.mark.parametrize(
    ("name", "peer"),
    [
        ("svm", SVC()),
        ("elm", SVC()),
        ("knn", KNeighborsClassifier(15)),
        ("mars", QuadraticDiscriminantAnalysis()),
        ("pls", LinearDiscriminantAnalysis()),
        ("random forest", RandomForestClassifier(random_state=0)),
        ("maximum likelihood", QuadraticDiscriminantAnalysis()),
    ],
)
def test_a_curved_boundary_is_learnt_as_well_as_by_scikit_learn(name, peer):
    X, y = make_moons(4000, noise=0.2, random_state=0)
    ours, theirs = (
        each.fit(X[:2000], y[:2000]).score(X[2000:], y[2000:])
        for each in (classifier_named(name), peer)
    )
    assert ours > theirs - 0.01


def test_maximum_likelihood_without_shrinkage_is_quadratic_discriminant_analysis():
    X, y = make_blobs(30_000, 3, centers=3, cluster_std=[2, 5, 8], random_state=0)
    ours = classifier_named("maximum likelihood", shrinkage=0).fit(X, y).predict_proba(X)
    theirs = QuadraticDiscriminantAnalysis().fit(X, y).predict_proba(X)
    np.testing.assert_allclose(ours, theirs, atol=5e-3)


@each_classifier
def test_a_constant_band_and_fewer_samples_than_bands_lose_no_class(name):
    X, y = make_blobs([40, 40, 3], 12, center_box=(-30, 30), random_state=0)
    X[:, 4] = 7
    assert set(classifier_named(name).fit(X, y).predict(X)) == {0, 1, 2}


@each_classifier
def test_balanced_samples_do_not_inflate_a_rare_class(name):
    rng = np.random.default_rng(0)
    balanced, natural = np.arange(3000) % 2, (np.arange(20_000) % 10 == 0).astype(int)
    samples, ground = (
        rng.normal(each[:, None] * [1.2, 1.2, 0.5, 0]) for each in (balanced, natural)
    )
    mapped = classifier_named(name).fit(samples, balanced, np.array([0.9, 0.1])).predict(ground)
    assert 0.04 < mapped.mean() < 0.11
    assert classifier_named(name).fit(samples, balanced).predict(ground).mean() > 0.2


def test_tuning_sharpens_the_kernel_for_a_fine_pattern_and_sees_no_held_out_row():
    X = np.random.default_rng(0).random((1500, 2))
    y, ones = (X * 4).astype(int).sum(axis=1) % 2, np.ones(1500)
    table = Table(X, y, ones, np.arange(1500) % 5, 2)
    learner = Learner(classifier_named("svm"))
    assert learner.learn(table).classifier.gamma > 1
    spoilt = Table(X, np.where(table.folds == 0, 1 - y, y), ones, table.folds, 2)
    found = (learner.outcome(each, table.folds == 0).probabilities for each in (table, spoilt))
    np.testing.assert_array_equal(*found)


def test_pls_finds_scikit_learns_components_and_survives_repeated_rows():
    from sklearn.cross_decomposition import PLSRegression

    rng = np.random.default_rng(0)
    X = rng.normal(size=(200, 6)) @ rng.normal(size=(6, 6))
    y = (X[:, 0] + rng.normal(size=200) > 0).astype(int)
    ours = X @ classifier_named("pls", components=3).fit(X, y)._fit_read_out(X, y)
    theirs = PLSRegression(3, scale=False).fit(X, y).x_scores_
    np.testing.assert_allclose(np.abs(np.diag(np.corrcoef(ours.T, theirs.T), 3)), 1, 1e-6)
    rows = np.array([0, 1, 2] * 9)
    assert classifier_named("pls").fit(X[rows], rows).predict(X[:3]).tolist() == [0, 1, 2]
