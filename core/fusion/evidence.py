"""What sources said where the truth is known: their F1 scores, and how they compare."""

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
from .rules import F1Rank
from .scheme import NONE, Scheme

FOLDS = 5


@dataclass(frozen=True)
class Evidence:
    """A column for each thing, or for each kind of cell in a polygon or block."""

    scheme: Scheme  # with the reference's classes after the sources'
    places: np.ndarray  # (sources, things)
    fused: np.ndarray
    actual: np.ndarray
    groups: np.ndarray
    weights: np.ndarray

    def _pair(self, source: int | None) -> tuple[np.ndarray, np.ndarray]:
        """What a source or the fusion said, and the truth, each as coarse as the other needs."""
        said = self.fused if source is None else self.places[source]
        known = self.scheme.known[:-1].max(axis=0) if source is None else self.scheme.known[source]
        scheme = self.scheme
        return scheme.coarsened(said, scheme.known[-1]), scheme.coarsened(self.actual, known)

    def scores(self, used: np.ndarray | None = None) -> np.ndarray:
        """The F1 of each source and class. A class that the reference lacks has 0."""
        count, scores = len(self.scheme.classes), []
        for source in range(len(self.places)):
            said, actual = self._pair(source)
            counts, rows = (
                np.zeros((count, count)),
                (said != NONE) & (True if used is None else used),
            )
            np.add.at(counts, (said[rows], actual[rows]), self.weights[rows])
            judged_as = self.scheme.coarsened(np.arange(count), self.scheme.known[-1])
            scores.append(np.nan_to_num(Confusion(counts).f1)[judged_as])
        return np.array(scores)

    def ranked_apart(self) -> Evidence:
        """Each fifth of the groups fused by the ranks of the others."""
        which = np.unique(self.groups, return_inverse=True)[1]
        folds, fused = (
            np.random.default_rng(0).permutation(which.max() + 1)[which] % FOLDS,
            self.fused.copy(),
        )
        for held in (folds == fold for fold in np.unique(folds)):
            fused[held] = F1Rank(self.scores(~held))(self.scheme, self.places[:, held]).places
        return replace(self, fused=fused)

    def by_building(self) -> Evidence:
        """Each group as one thing, with the class of most of its cells."""
        groups, which = np.unique(self.groups, return_inverse=True)

        def most(places: np.ndarray) -> np.ndarray:
            votes = np.zeros((len(groups), len(self.scheme.classes) + 1))
            np.add.at(votes, (which, places), self.weights)
            return np.where(votes[:, :-1].any(axis=1), votes[:, :-1].argmax(axis=1), NONE)

        places = np.array(list(map(most, self.places)))
        return Evidence(
            self.scheme, places, most(self.fused), most(self.actual), groups, 0 * groups + 1.0
        )

    def assessments(self, names: Sequence[str]) -> dict[str, tuple[Assessment, float]]:
        """The fusion and then each source, with the share of the reference that it covers."""
        results = {}
        for name, source in zip(names, [None, *range(len(self.places))], strict=True):
            said, actual = self._pair(source)
            rows, assessment = said != NONE, Assessment(self.scheme.classes)
            if rows.any():
                compared = Compared.of_rows(said[rows], actual[rows], self.groups[rows])
                assessment.add(replace(compared, weights=self.weights[rows]))
                results[name] = assessment, self.weights[rows].sum() / self.weights.sum()
        return results


def require_related(
    scheme: Scheme, legend: Sequence[MapClass], name: str, feedback: Feedback
) -> None:
    related = scheme.known[:-1].any(axis=0) @ (scheme.holds | scheme.holds.T)
    names = [each.name for each in legend]
    foreign = list(compress(names, ~related[scheme.places(names)]))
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
