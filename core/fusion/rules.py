"""The three rules, for cells and rows alike. Ties go to the class that comes first in the scheme.

`places` is (sources, things), with `NONE` where a source says nothing.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .scheme import NONE, Scheme

WORST_RANK = 0.632


@dataclass(frozen=True)
class Fused:
    places: np.ndarray
    sources: np.ndarray  # the one that won, or the first that agrees; `NONE` if none does
    disagreed: np.ndarray  # -1 where there is no class
    confidence: np.ndarray


def _fused(
    scheme: Scheme,
    places: np.ndarray,
    winners: np.ndarray,
    merit: np.ndarray,
    confidence: np.ndarray,
) -> Fused:
    """`merit` orders the sources that name the winner."""
    spoke, winners = places != NONE, np.where((places != NONE).any(axis=0), winners, NONE)
    exact, coarse = spoke & (places == winners), spoke & scheme.holds[places, winners]
    sources = np.where(exact, 1 + merit, coarse * 0.5).argmax(axis=0)
    agree = scheme.holds | scheme.holds.T
    clash = sum((spoke & ~agree[places, other] & (other != NONE)).any(axis=0) for other in places)
    return Fused(
        winners,
        np.where(coarse.any(axis=0), sources, NONE),
        np.where(winners == NONE, NONE, np.asarray(clash) > 0),
        np.where(winners == NONE, np.nan, confidence),
    )


@dataclass(frozen=True)
class F1Rank:
    """The class with the highest F1 for its source wins; a coarse one is then refined.

    After "Fusion of Google Street View, LiDAR, and Orthophoto Classifications Using Ranking
    Classes Based on F1 Score for Building Land-Use Type Detection".
    """

    scores: np.ndarray  # (sources, classes)

    def __call__(self, scheme: Scheme, places: np.ndarray) -> Fused:
        scores = np.take_along_axis(
            np.pad(self.scores, [(0, 0), (0, 1)], constant_values=-1), places, 1
        )

        def best(scores: np.ndarray) -> np.ndarray:
            return np.where(scores == scores.max(axis=0), places, len(scheme.classes)).min(axis=0)

        winners = best(scores)
        finer = (places != NONE) & (scheme.parents[places] == winners)
        winners = np.where(finer.any(axis=0), best(np.where(finer, scores, -1)), winners)
        merit = np.where(places == winners, scores, 0).clip(0)
        return _fused(scheme, places, winners, merit, merit.max(axis=0))


@dataclass(frozen=True)
class Majority:
    """A vote for a fine class also counts for its coarse class, which is then refined."""

    def __call__(self, scheme: Scheme, places: np.ndarray) -> Fused:
        count, spoke = len(scheme.classes), places != NONE

        def most(votes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            tally = sum(votes == other for other in votes) * (votes != NONE)
            return np.where(tally == tally.max(axis=0), votes, count).min(axis=0), tally.max(axis=0)

        parents = np.where(spoke, scheme.parents[places], NONE)
        named = sum(parents == other for other in places) * (parents != NONE) > 0
        winners, votes = most(np.where(named, parents, places))
        finer = spoke & (parents == winners)
        winners = np.where(finer.any(axis=0), most(np.where(finer, places, NONE))[0], winners)
        return _fused(scheme, places, winners, spoke * 0, votes / np.maximum(spoke.sum(axis=0), 1))


def fuzzy_scores(probabilities: Sequence[np.ndarray], k: int) -> np.ndarray:
    """The decision score of each class, of which the least wins.

    Each source is (classes, things), and all 0 where it says nothing. The paper's equation 7 is
    misprinted: the second factor is 1 less the mean confidence.

    >>> sources = np.array([[.7, .2, .06, .04], [.6, .1, .25, .05], [.3, .5, .15, .05]])
    >>> fuzzy_scores(sources[..., None], 2).round(4).ravel().tolist()
    [0.4205, 1.095, 1.5755, 1.896]
    """
    ranks, confidence = np.zeros((2, *probabilities[0].shape), probabilities[0].dtype)
    sources = np.zeros(ranks.shape[1:], ranks.dtype)
    for shares in probabilities:
        spoke = shares.any(axis=0)
        kept = (shares >= np.sort(shares, axis=0)[-min(k, len(shares))]) & (shares > 0)
        ranks += np.where(kept, 1 - np.exp(-np.exp(-2 * shares)), WORST_RANK * spoke)
        confidence, sources = confidence + shares * kept, sources + spoke
    return ranks * (1 - confidence / np.maximum(sources, 1))


@dataclass(frozen=True)
class Fuzzy:
    """Ranks from the Gompertz function. A source of bare classes is sure of them."""

    k: int = 2

    def __call__(
        self, scheme: Scheme, places: np.ndarray, probabilities: Sequence[np.ndarray | None] = ()
    ) -> Fused:
        given, every = (
            probabilities or [None] * len(places),
            np.arange(len(scheme.classes))[:, None],
        )
        own = [(p == every) * 1.0 if s is None else s for p, s in zip(places, given, strict=True)]
        children = scheme.parents == every
        has_children = children.any(axis=1)
        shares = own
        if has_children.any():
            # Shared equally, but only where a source that knows a fine class has spoken.
            splits = (children @ scheme.known.T) @ (places != NONE)
            parts = (children / np.maximum(children.sum(axis=1, keepdims=True), 1)).T
            shares = [each * ~splits + parts @ (each * splits) for each in own]
        winners = fuzzy_scores(shares, self.k).round(6).argmin(axis=0)
        merit = np.array([np.take_along_axis(each, winners[None], 0)[0] for each in shares])
        confidence = merit.sum(axis=0) / np.maximum((places != NONE).sum(axis=0), 1)
        return _fused(scheme, places, winners, merit, confidence)


Rule = F1Rank | Majority | Fuzzy


def fuse(
    rule: Rule, scheme: Scheme, places: np.ndarray, probabilities: Sequence[np.ndarray | None] = ()
) -> Fused:
    return rule(scheme, places, probabilities) if isinstance(rule, Fuzzy) else rule(scheme, places)
