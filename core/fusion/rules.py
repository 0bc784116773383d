"""The three rules, for cells and rows alike. Ties go to the class that comes first in the scheme.

A sample is a cell or a row. `votes` are class indices as (sources, samples), with `NONE` where a
source has no class. `probabilities` has (classes, samples) for each source, or None without them.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np

from .scheme import NONE, Scheme

WORST_RANK = 0.632  # the Gompertz rank of a probability of 0

Shares = Sequence[np.ndarray | None]


@dataclass(frozen=True)
class Fused:
    """What a rule decided for each sample."""

    winners: np.ndarray  # class indices, and `NONE` where no source voted
    sources: np.ndarray  # the one that won, or the first that agrees; `NONE` if none does
    disagreed: np.ndarray  # 0 or 1, and `NONE` where no source voted
    confidence: np.ndarray

    @classmethod
    def of(
        cls,
        scheme: Scheme,
        votes: np.ndarray,
        winners: np.ndarray,
        merit: np.ndarray,
        confidence: np.ndarray,
    ) -> Fused:
        """Describe a decision. `merit`, shaped like `votes`, orders the sources of the winner."""
        voted = votes != NONE
        winners = np.where(voted.any(axis=0), winners, NONE)
        exact, coarse = voted & (votes == winners), voted & scheme.holds[votes, winners]
        sources = np.where(exact, 1 + merit, coarse * 0.5).argmax(axis=0)
        clash = np.zeros(len(winners), bool)
        for other in votes:
            clash |= (voted & ~scheme.related[votes, other] & (other != NONE)).any(axis=0)
        return cls(
            winners,
            np.where(coarse.any(axis=0), sources, NONE),
            np.where(winners == NONE, NONE, clash),
            np.where(winners == NONE, np.nan, confidence),
        )


def most_probable(shares: np.ndarray) -> np.ndarray:
    """Give the class index with the largest of (classes, samples), or `NONE` where all are 0."""
    return np.where(shares.any(axis=0), shares.argmax(axis=0), NONE)


def _best(votes: np.ndarray, scores: np.ndarray, scheme: Scheme) -> np.ndarray:
    """Give each sample's vote with the highest score, and the first class among equals."""
    return np.where(scores == scores.max(axis=0), votes, len(scheme.classes)).min(axis=0)


@dataclass(frozen=True)
class F1Rank:
    """The class with the highest F1 for its source wins; a coarse one is then refined.

    After "Fusion of Google Street View, LiDAR, and Orthophoto Classifications Using Ranking
    Classes Based on F1 Score for Building Land-Use Type Detection".
    """

    scores: np.ndarray  # (sources, classes)

    def __call__(self, scheme: Scheme, votes: np.ndarray, probabilities: Shares = ()) -> Fused:
        padded = np.pad(self.scores, [(0, 0), (0, 1)], constant_values=-1)  # `NONE` scores -1
        scores = np.take_along_axis(padded, votes, 1)
        winners = _best(votes, scores, scheme)
        finer = (votes != NONE) & (scheme.parents[votes] == winners)
        refined = _best(votes, np.where(finer, scores, -1), scheme)
        winners = np.where(finer.any(axis=0), refined, winners)
        merit = np.where(votes == winners, scores, 0).clip(0)
        return Fused.of(scheme, votes, winners, merit, merit.max(axis=0))


@dataclass(frozen=True)
class Majority:
    """The class with most votes wins; a coarse one is then refined.

    A vote for a fine class counts for its coarse class if some source names that.
    """

    def __call__(self, scheme: Scheme, votes: np.ndarray, probabilities: Shares = ()) -> Fused:
        voted = votes != NONE
        parents = np.where(voted, scheme.parents[votes], NONE)
        coarse = np.where(_support(parents, votes) > 0, parents, votes)
        support = _support(coarse, coarse)
        winners = _best(coarse, support, scheme)
        is_finer = voted & (parents == winners)
        finer = np.where(is_finer, votes, NONE)
        refined = _best(finer, _support(finer, finer), scheme)
        winners = np.where(is_finer.any(axis=0), refined, winners)
        confidence = support.max(axis=0) / np.maximum(voted.sum(axis=0), 1)
        return Fused.of(scheme, votes, winners, np.zeros_like(votes), confidence)


def _support(classes: np.ndarray, votes: np.ndarray) -> np.ndarray:
    """Count the `votes` of the same sample for each of (sources, samples) of `classes`."""
    return sum(classes == other for other in votes) * (classes != NONE)


def fuzzy_scores(probabilities: Sequence[np.ndarray], k: int) -> np.ndarray:
    """Give the decision scores as (classes, samples), of which the least wins.

    Each source is (classes, samples), and all 0 where it has no class. Only its top `k` classes are
    ranked. The paper's equation 7 is misprinted: the second factor is 1 less the mean confidence.

    >>> sources = np.array([[.7, .2, .06, .04], [.6, .1, .25, .05], [.3, .5, .15, .05]])
    >>> fuzzy_scores(sources[..., None], 2).round(4).ravel().tolist()
    [0.4205, 1.095, 1.5755, 1.896]
    """
    ranks, confidence = np.zeros((2, *probabilities[0].shape), probabilities[0].dtype)
    sources = np.zeros(ranks.shape[1:], ranks.dtype)
    for shares in probabilities:
        voted = shares.any(axis=0)
        kept = (shares >= np.sort(shares, axis=0)[-min(k, len(shares))]) & (shares > 0)
        ranks += np.where(kept, 1 - np.exp(-np.exp(-2 * shares)), WORST_RANK * voted)
        confidence, sources = confidence + shares * kept, sources + voted
    return ranks * (1 - confidence / np.maximum(sources, 1))


@dataclass(frozen=True)
class Fuzzy:
    """The class with the least sum of Gompertz ranks wins.

    A source without probabilities is sure of its class.
    """

    k: int = 2

    def __call__(self, scheme: Scheme, votes: np.ndarray, probabilities: Shares = ()) -> Fused:
        indices = np.arange(len(scheme.classes))[:, None]
        pairs = zip_longest(votes, probabilities)
        shares = [(own == indices) * 1.0 if given is None else given for own, given in pairs]
        children = scheme.parents == indices
        if children.any():
            # A coarse class is shared equally among its fine ones, where a voter knows any of them.
            splits = (children @ scheme.known.T) @ (votes != NONE)
            parts = (children / np.maximum(children.sum(axis=1, keepdims=True), 1)).T
            shares = [each * ~splits + parts @ (each * splits) for each in shares]
        winners = fuzzy_scores(shares, self.k).round(6).argmin(axis=0)
        merit = np.array([np.take_along_axis(each, winners[None], 0)[0] for each in shares])
        confidence = merit.sum(axis=0) / np.maximum((votes != NONE).sum(axis=0), 1)
        return Fused.of(scheme, votes, winners, merit, confidence)


Rule = F1Rank | Majority | Fuzzy
