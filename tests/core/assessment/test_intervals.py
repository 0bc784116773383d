"""Intervals and estimates of area, against known truths and a published example."""

import numpy as np
import pytest

from urbanfabric.core.assessment.estimates import Estimates
from urbanfabric.core.assessment.tally import Assessment, Compared
from urbanfabric.core.geometry import Window
from urbanfabric.core.legend import BUILDING_MASK

from worked_example import CELLS, COUNTS, HECTARES


def test_the_interval_holds_the_truth_when_errors_come_in_clumps():
    rng = np.random.default_rng(0)
    groups, zeros, held = np.arange(4000) // 100, np.zeros(4000, int), 0
    for _ in range(20):
        wrong = rng.random(4000) < rng.beta(1, 4, 40)[groups]
        assessment = Assessment(BUILDING_MASK, Window(0, 0, 1, 1))
        assessment.add(Compared(zeros, zeros, wrong.astype(int), zeros, groups))
        low, high = assessment.intervals()["overall_accuracy"]
        held += low < 0.8 < high
        assert high - low < 0.16
    assert held >= 17


def test_the_worked_example():
    estimates = Estimates.of(COUNTS, CELLS * 0.09)
    np.testing.assert_allclose(estimates.areas, HECTARES, atol=0.6)
    np.testing.assert_allclose(estimates.overall, [0.95, 0.02], atol=0.005)
    users = [[0.88, 0.73, 0.93, 0.96], [0.07, 0.10, 0.04, 0.02]]
    np.testing.assert_allclose(estimates.users, users, atol=0.005)
    np.testing.assert_allclose(estimates.producers[0], [0.75, 0.85, 0.93, 0.96], atol=0.005)
    np.testing.assert_allclose(estimates.producers[1, [0, 2]], [0.21, 0.03], atol=0.005)


def test_the_intervals_hold_the_truth_95_times_in_100():
    rng, rates = np.random.default_rng(0), np.array([[0.85, 0.15], [0.3, 0.7]])
    areas = np.array([900.0, 100])
    true = (areas @ rates)[1], (areas * np.diag(rates) / (areas @ rates))[1]
    trials = [Estimates.of(rng.multinomial(300, rates), areas) for _ in range(2000)]
    for name, value in zip(("areas", "producers"), true, strict=True):
        found, margin = np.array([getattr(each, name)[:, 1] for each in trials]).T
        assert (np.abs(found - value) < margin).mean() == pytest.approx(0.95, abs=0.02)
