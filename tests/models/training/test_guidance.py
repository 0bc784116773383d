"""A network's opinion as the guide of a classifier."""

from functools import partial

import numpy as np
import pytest

from urbanfabric.models.classifiers import classifier_named
from urbanfabric.models.modelfile.session import Runner
from urbanfabric.models.training.guidance import Guidance
from urbanfabric.models.training.learning import Learner, Table

ROOF, GROUND = [0.98, 0.02], [0.02, 0.98]
# Red roof, grey roof and asphalt: the network's opinion, and a colour.
LOOKS = np.array([[*ROOF, 0.9], [*ROOF, 0.5], [*GROUND, 0.1]])


def fitted(polygons, classifier="random forest"):
    class_indices = np.arange(300) % 3
    features = LOOKS[class_indices] + np.random.default_rng(0).uniform(-0.02, 0.02, (300, 3))
    table = Table(features, class_indices, np.ones(300), np.arange(300) % 5, 3)
    guide = partial(Guidance.of, columns=np.arange(2), polygons=polygons, kin=[0, 1])
    return Learner(classifier_named(classifier), tuned=False, guide=guide).learn(table)


def test_samples_part_what_the_network_joins():
    assert fitted(15).probabilities(LOOKS).argmax(axis=1).tolist() == [0, 1, 2]


@pytest.mark.parametrize(("polygons", "expected"), [(15, 2), (3000, 1)])
def test_the_network_overrules_a_few_samples_but_not_many(polygons, expected):
    sure_of_a_grey_roof, on_the_ground = np.array([[0, 0.8, 0.2]]), np.array([[*GROUND, 0.5]])
    guided = fitted(polygons).guidance(sure_of_a_grey_roof, on_the_ground)
    assert guided.argmax() == expected
    assert guided.sum() == pytest.approx(1)


def test_a_class_without_samples_goes_with_its_kin():
    roof, paving, lawn = np.eye(3)
    guidance = Guidance.of(np.array([paving, lawn]), np.eye(2), np.arange(3), 10, kin=[1, 0, 2])
    assert guidance(np.array([[0.1, 0.9]]), roof[None]).argmax() == 0


def test_a_class_that_is_rare_on_the_ground_takes_less_of_what_it_shares():
    # The network calls all samples of road paving, and half of those of lawn too.
    paving, lawn = np.eye(2)
    seen, labels = np.array([paving, paving, paving, lawn]), np.eye(2)[[0, 0, 1, 1]]
    shares_of_lawn = [
        Guidance.of(seen, labels, np.arange(2), 20, [0, 1], ground)(np.full((1, 2), 0.5), seen[:1])[
            0, 1
        ]
        for ground in (np.array([paving] * 49 + [lawn]), None, np.array([paving, lawn]))
    ]
    assert shares_of_lawn[0] < 0.1 < shares_of_lawn[1] < 0.5 < shares_of_lawn[2]


@pytest.mark.parametrize("classifier", ["random forest", "svm"])
@pytest.mark.parametrize("winners_only", [False, True])
def test_the_graph_does_the_same(classifier, winners_only):
    model, merge = fitted(15, classifier), np.array([[1.0, 0], [1, 0], [0, 1]])
    rows = np.random.default_rng(1).random((200, 3), np.float32)
    found = Runner(model.graph(3, merge), 1, winners_only=winners_only).rows(rows)
    np.testing.assert_allclose(found, model.probabilities(rows) @ merge, atol=1e-4)
