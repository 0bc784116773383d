"""Calibrated probabilities, against ones whose truth is known."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.special import softmax

from urbanfabric.core.features import Bands
from urbanfabric.core.geometry import Window
from urbanfabric.core.landcover.impervious import IMPERVIOUS_MASK
from urbanfabric.core.legend import MapClass
from urbanfabric.core.recipe import Postprocessing, Recipe
from urbanfabric.core.scene.labels import Labels
from urbanfabric.models.classifiers import CLASSIFIERS, classifier_named
from urbanfabric.models.modelfile.session import Runner
from urbanfabric.models.training.calibration import Calibration, Evidence
from urbanfabric.models.training.familiarity import Familiarity
from urbanfabric.models.training.labelled_scene import LabelledScene
from urbanfabric.models.training.learning import Learner, Table
from urbanfabric.models.training.sampling import Samples
from urbanfabric.models.training.training_set import Merge, TrainingSet

BANDS = tuple("abcdef")


def calibrated(probabilities, actual, polygons):
    ones = np.ones(len(actual))
    calibration = Calibration.of(probabilities, ones, Evidence.of(actual, ones, polygons))
    return calibration(probabilities, ones)


@pytest.mark.parametrize("boast", [1, 2, 3])
def test_the_true_probabilities_are_recovered_from_overconfident_ones(boast):
    rng = np.random.default_rng(0)
    scores = rng.normal(0, 1, (8000, 4))
    actual = (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)
    found = calibrated(softmax(boast * scores, axis=1), actual, np.arange(8000))
    assert np.abs(found - softmax(scores, axis=1)).mean() < 0.01


def test_a_timid_classifier_is_not_made_surer():
    actual = np.arange(1000) % 2
    timid = np.eye(2)[actual] * 0.4 + 0.3
    assert calibrated(timid, actual, np.arange(1000)).max() <= 0.7


@pytest.mark.parametrize("cells", [1, 400])
@pytest.mark.parametrize("polygons", [4, 10, 50])
def test_faultless_polygons_prove_as_much_as_their_number_whatever_their_size(polygons, cells):
    places = np.repeat(np.arange(polygons), cells)
    found = calibrated(np.eye(2)[places % 2], places % 2, places)
    assert found.max() == pytest.approx(polygons / (polygons + 0.5), abs=1e-3)


def test_one_huge_polygon_does_not_outweigh_the_errors_of_the_others():
    places = np.append(np.arange(10), np.full(5000, 9))
    actual = (places < 3).astype(int)
    assert calibrated(np.eye(2)[np.zeros_like(places)], actual, places).max() < 0.71


def things(rng, count, cells):
    """Cells of things of three classes, which differ far more than the cells of one thing."""
    owners = np.repeat(np.arange(count), cells)
    looks = 2 * np.eye(len(BANDS))[np.arange(count) % 3] + rng.normal(0, 1, (count, len(BANDS)))
    features = looks[owners] + rng.normal(0, 0.15, (len(owners), len(BANDS)))
    return features.astype(np.float32), owners % 3, owners


def test_distances_are_to_the_nearest_polygon_of_another_fold():
    features, classes, owners = things(np.random.default_rng(0), 15, 20)
    table = Table(features, classes, np.ones(300), owners % 5, 3)
    familiarity = Familiarity.of(table, owners, np.arange(6))
    scaled = features / features.std(axis=0)
    distances = cdist(scaled, scaled.reshape(15, 20, -1).mean(axis=1))
    apart = np.where(table.folds[:, None] == np.arange(15) % 5, np.inf, distances).min(axis=1)
    expected = distances.min(axis=1) / np.percentile(apart, 75)
    np.testing.assert_allclose(familiarity.distances(features), expected, atol=1e-4)


def split_of(features, classes, owners):
    zeros, ones, region = np.zeros_like(owners), np.ones(len(owners)), Window(0, 0, 9, 9)
    legend = tuple(MapClass(value, str(value), "#000000") for value in (1, 2, 3))
    labelled = LabelledScene(None, Labels("things", legend, region, None), region)
    samples = Samples(features, classes, zeros, zeros, owners, zeros, ones)
    return TrainingSet(labelled, Recipe(1, (Bands(BANDS),), legend), samples, ones).split(5, 0)


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_the_graph_is_as_often_right_as_it_says_and_keeps_its_classes(job, name):
    rng = np.random.default_rng(1)
    split = split_of(*things(rng, 45, 12))
    validated = split.validated(Learner(classifier_named(name), tuned=False), job)
    rows, actual, _ = things(rng, 3000, 1)
    raw = validated.models[0].probabilities(rows)
    mask = Merge(np.array([1, 0, 0]), IMPERVIOUS_MASK)
    for merge, before, truth in ((None, raw, actual), (mask, raw @ mask.matrix, actual == 0)):
        run = Runner(split.trained(validated, name, Postprocessing(), merge).model.graph, 1)
        found, winners = run.rows(rows), before.argmax(axis=1)
        np.testing.assert_allclose(found.sum(axis=1), 1, atol=1e-5)
        np.testing.assert_array_equal(found.argmax(axis=1), winners)
        short = replace(run, winners_only=True).rows(rows)
        np.testing.assert_array_equal(short.argmax(axis=1), winners)
        assert abs(found.max(axis=1).mean() - (winners == truth).mean()) < 0.09


def test_a_cell_unlike_any_sample_is_less_sure_with_the_same_votes(job):
    features, classes, owners = things(np.random.default_rng(2), 15, 12)
    features[:, :3] += 20 * np.eye(3)[classes]
    split = split_of(features, classes, owners)
    validated = split.validated(Learner(classifier_named("random forest"), tuned=False), job)
    rows = np.tile(features.max(axis=0) * np.eye(6, dtype=np.float32)[0], (2, 1))
    rows[1, 0] *= 5
    votes = validated.models[0].probabilities(rows)
    np.testing.assert_array_equal(votes[0], votes[1])
    near, far = Runner(split.trained(validated, "", Postprocessing()).model.graph, 1).rows(rows)
    assert far[0] < near[0] - 0.04
