"""The votes of the sources where there is a reference: their F1 scores, and how they compare."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from ..assessment.confusion import Confusion
from ..assessment.tally import Assessment, Compared
from ..engine import Feedback
from ..errors import InputError
from ..legend import MapClass
from .rules import F1Rank, most_probable
from .scheme import NONE, Scheme

FOLDS = 5


@dataclass(frozen=True)
class Evidence:
    """The class indices of labelled samples.

    A sample is a row of a table, or all cells of one polygon or block that have the same classes.
    """

    scheme: Scheme
    votes: np.ndarray  # (sources, samples); the others are (samples,)
    fused: np.ndarray
    actual: np.ndarray
    groups: np.ndarray  # the row, polygon or block
    weights: np.ndarray  # the area or the number of cells

    def _compared(self, votes: np.ndarray, known: np.ndarray) -> Compared:
        """Pair the votes of one who can name the `known` classes with the reference.

        Each side is made as coarse as the other needs, and samples without a vote are left out.
        """
        voted = votes != NONE
        mapped = self.scheme.coarsened(votes[voted], self.scheme.in_reference)
        actual = self.scheme.coarsened(self.actual[voted], known)
        compared = Compared.of_rows(mapped, actual, self.groups[voted])
        return replace(compared, weights=self.weights[voted])

    def ranks(self, used: np.ndarray | bool = True) -> F1Rank:
        """Rank by F1 on the `used` samples. A class that the reference lacks scores 0."""
        count, scores = len(self.scheme.classes), []
        judged_as = self.scheme.coarsened(np.arange(count), self.scheme.in_reference)
        for votes, known in zip(self.votes, self.scheme.known, strict=True):
            compared = self._compared(np.where(used, votes, NONE), known)
            counts = np.bincount(
                compared.mapped * count + compared.actual, compared.weights, count**2
            )
            scores.append(np.nan_to_num(Confusion(counts.reshape(count, count)).f1)[judged_as])
        return F1Rank(np.array(scores))

    def cross_validated(self) -> Evidence:
        """Fuse each fold of the groups by the ranks of the other folds."""
        groups, group_of = np.unique(self.groups, return_inverse=True)
        folds = np.random.default_rng(0).permutation(len(groups))[group_of] % FOLDS
        fused = self.fused.copy()
        for fold in np.unique(folds):
            held_out = folds == fold
            fused[held_out] = self.ranks(~held_out)(self.scheme, self.votes[:, held_out]).winners
        return replace(self, fused=fused)

    def by_building(self) -> Evidence:
        """Make one sample of each group, with the class of most of its cells."""
        groups, group_of = np.unique(self.groups, return_inverse=True)

        def commonest(indices: np.ndarray) -> np.ndarray:
            sums = np.zeros((len(self.scheme.classes) + 1, len(groups)))  # the last is for `NONE`
            np.add.at(sums, (indices, group_of), self.weights)
            return most_probable(sums[:-1])

        votes = np.array([commonest(each) for each in self.votes])
        fused, actual = commonest(self.fused), commonest(self.actual)
        return Evidence(self.scheme, votes, fused, actual, groups, np.ones(len(groups)))

    def assessments(self, names: Sequence[str]) -> dict[str, tuple[Assessment, float]]:
        """Assess the fusion and then each source, with the share of the reference it covers."""
        results, known = {}, [self.scheme.known.any(axis=0), *self.scheme.known]
        for name, votes, own in zip(names, [self.fused, *self.votes], known, strict=True):
            if (voted := votes != NONE).any():
                assessment = Assessment(self.scheme.classes)
                assessment.add(self._compared(votes, own))
                results[name] = assessment, self.weights[voted].sum() / self.weights.sum()
        return results


def require_related(
    scheme: Scheme, legend: Sequence[MapClass], name: str, feedback: Feedback
) -> None:
    """Warn of the reference's classes that no source has, and refuse it if all are such."""
    related = scheme.known.any(axis=0) @ scheme.related
    names = [each.name for each in legend]
    foreign = list(compress(names, ~related[scheme.indices_of(names)]))
    if len(foreign) == len(names):
        raise InputError(
            "'{name}' has the classes {found}, which no source has. Check `field`.",
            name=name,
            found=", ".join(foreign),
        )
    if foreign:
        feedback.warn(
            "No source has these classes of the reference: {found}.", found=", ".join(foreign)
        )
