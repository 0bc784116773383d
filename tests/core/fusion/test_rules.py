"""The three rules of fusion, on arrays."""

import hypothesis
import numpy as np
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.stats import mode

from urbanfabric.core.fusion.rules import F1Rank, Fuzzy, Majority, fuzzy_scores
from urbanfabric.core.fusion.scheme import Scheme
from urbanfabric.core.legend import classes_of

FLAT = Scheme.of([list(classes_of("abcde", "").values())] * 4, "", "abcd")
sources = arrays(np.int16, (4, 30), elements=st.integers(-1, 4))


def test_the_fuzzy_test_vector():
    vector = [[0.7, 0.2, 0.06, 0.04], [0.6, 0.1, 0.25, 0.05], [0.3, 0.5, 0.15, 0.05]]
    scores = fuzzy_scores(np.array(vector)[..., None], 2).ravel()
    np.testing.assert_allclose(scores, [0.4205, 1.0950, 1.5755, 1.8960], atol=5e-5)


@hypothesis.given(sources, arrays(float, (4, 5), elements=st.sampled_from([0, 0.2, 0.5, 0.9, 1])))
def test_f1_rank_equals_painting_the_classes_in_rising_f1(votes, scores):
    painted = np.full(30, -1)
    for source, class_index in sorted(np.ndindex(4, 5), key=lambda at: (scores[at], -at[1])):
        painted[votes[source] == class_index] = class_index
    for order in ([0, 1, 2, 3], [2, 0, 3, 1]):
        np.testing.assert_array_equal(F1Rank(scores[order])(FLAT, votes[order]).winners, painted)


@hypothesis.given(sources)
def test_the_majority_is_the_mode_of_the_sources_that_speak(votes):
    fused = Majority()(FLAT, votes)
    for said, winner, disagreed in zip(votes.T, fused.winners, fused.disagreed, strict=True):
        said = said[said >= 0]
        assert (winner, disagreed) == (
            (mode(said).mode, len(set(said)) > 1) if len(said) else (-1, -1)
        )


@hypothesis.given(st.integers(0, 10**6), st.integers(1, 6))
def test_fuzzy_fusion_ignores_order_and_a_silent_source(seed, k):
    shares = list(np.random.default_rng(seed).dirichlet(np.ones(5), (3, 40)).swapaxes(1, 2))
    expected = fuzzy_scores(shares, k).argmin(axis=0)
    shares = [shares[2], 0 * shares[0], shares[0], shares[1]]
    votes = np.array([np.where(each.any(axis=0), each.argmax(axis=0), -1) for each in shares])
    np.testing.assert_array_equal(Fuzzy(k)(FLAT, votes, shares).winners, expected)
