"""The assessment: compared cells are added a batch at a time, and scores are read off the sums."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ..geometry import Window
from ..legend import MapClass, Nomenclature, is_mask
from .confusion import Confusion
from .estimates import Estimates

MAX_GROUPS = 401  # beyond this, groups are pooled; a prime, so that pools form no stripes
RESAMPLES = 500
MIN_GROUPS = 3  # for an interval
LOGIT_BINS, LOGIT_LIMIT = 4096, 17.0
PICTURE_SIDE = 900
CLASS_MEASURES = ("sensitivity", "specificity", "precision", "npv", "f1", "iou")

MASK_OUTCOMES = (
    MapClass(0, "true negative", "#e8e6df"),
    MapClass(1, "true positive", "#f2c500"),
    MapClass(2, "false positive", "#d7191c"),
    MapClass(3, "false negative", "#2c5fd0"),
)
CLASS_OUTCOMES = (MapClass(1, "right", "#bfdcae"), MapClass(2, "wrong", "#d7191c"))


@dataclass(frozen=True)
class Compared:
    """Some cells, each with its place in the list of classes on the map and in the reference."""

    rows: np.ndarray
    columns: np.ndarray
    mapped: np.ndarray
    actual: np.ndarray
    groups: np.ndarray  # the polygon or block of each: cells of one group err together
    probabilities: np.ndarray | None = None  # (classes, cells)
    weights: np.ndarray | None = None  # how many cells each stands for

    @classmethod
    def of_rows(
        cls,
        mapped: np.ndarray,
        actual: np.ndarray,
        groups: np.ndarray | None = None,
        probabilities: np.ndarray | None = None,
    ) -> Compared:
        """Things that have no place on a grid. Without `groups`, each errs by itself."""
        nowhere = np.zeros(len(actual), int)
        groups = np.arange(len(actual)) if groups is None else groups
        return cls(nowhere, nowhere, mapped, actual, groups, probabilities)


class Assessment:
    def __init__(
        self,
        classes: Sequence[MapClass],
        region: Window | None = None,
        sparseness: float = 1,
        nomenclature: Nomenclature | None = None,
    ) -> None:
        """`sparseness` is the number of cells for each that is compared. Rows have no `region`."""
        self.is_map, region = region is not None, region or Window(0, 0, 1, 1)
        self.classes, self.region, self.nomenclature = tuple(classes), region, nomenclature
        self.estimates: Estimates | None = None  # of the whole map, where the sample allows them
        self.outcomes = MASK_OUTCOMES if is_mask(classes) else CLASS_OUTCOMES
        self.compared = 0
        self._counts = sparse.csr_matrix((MAX_GROUPS, len(classes) ** 2))
        self._histograms = np.zeros((len(classes), 2, LOGIT_BINS))
        self._squared_error = 0.0
        longest = max(region.shape)
        self._step = max(
            math.ceil(longest / PICTURE_SIDE), math.ceil(2 * max(sparseness - 1, 0) ** 0.5)
        )
        self.picture = np.full([-(-side // self._step) for side in region.shape], -1, np.int8)

    def outcome(self, mapped: np.ndarray, actual: np.ndarray) -> np.ndarray:
        """Places in `outcomes`."""
        if is_mask(self.classes):
            return np.array([[0, 3], [2, 1]], np.int8)[mapped, actual]
        return (mapped != actual).astype(np.int8)

    def add(self, cells: Compared) -> None:
        count = len(self.classes)
        self.compared += len(cells.actual)
        keys = (cells.groups.astype(int) % MAX_GROUPS * count + cells.mapped) * count + cells.actual
        sums = np.bincount(keys, cells.weights)
        found = np.flatnonzero(sums)
        self._counts += sparse.csr_matrix(
            (sums[found], np.divmod(found, count**2)), self._counts.shape
        )
        at = (
            (cells.rows - self.region.top) // self._step,
            (cells.columns - self.region.left) // self._step,
        )
        # The last cell drawn shows, so samples are drawn in an order that is fair to their weights.
        order = slice(None) if cells.weights is None else _by_weighted_lot(cells.weights)
        self.picture[at[0][order], at[1][order]] = self.outcome(cells.mapped, cells.actual)[order]
        for place, probability in enumerate(
            () if cells.probabilities is None else cells.probabilities
        ):
            truth = cells.actual == place
            bins = _logit_bins(probability) + truth * LOGIT_BINS
            self._histograms[place] += np.bincount(bins, cells.weights, 2 * LOGIT_BINS).reshape(
                2, -1
            )
            errors = np.square(probability - truth, dtype=float)
            self._squared_error += errors.sum() if cells.weights is None else errors @ cells.weights

    def _confusion(self, group_weights: np.ndarray) -> Confusion:
        count = len(self.classes)
        return Confusion((self._counts.T @ group_weights).reshape(count, count))

    @property
    def confusion(self) -> Confusion:
        return self._confusion(np.ones(MAX_GROUPS))

    @property
    def has_probabilities(self) -> bool:
        return bool(self._histograms.any())

    def _summary(self, confusion: Confusion, by_class: np.ndarray) -> float:
        return float(by_class[1] if is_mask(self.classes) else confusion.over_classes(by_class))

    def _matrix_scores(self, confusion: Confusion) -> dict[str, float]:
        return {
            "overall_accuracy": float(confusion.overall_accuracy),
            "kappa": float(confusion.kappa),
            "mcc": float(confusion.mcc),
            "mse": 1 - float(confusion.overall_accuracy),
            "rmse": float(confusion.rmse),
            **(
                self.nomenclature.scores(confusion.counts, self.classes)
                if self.nomenclature
                else {}
            ),
            **{name: self._summary(confusion, getattr(confusion, name)) for name in CLASS_MEASURES},
        }

    def scores(self) -> dict[str, float]:
        """The measures that are defined. Those of a class are a mask's class 1, else the mean."""
        confusion = self.confusion
        scores = self._matrix_scores(confusion)
        if self.estimates:
            scores["estimated_accuracy"] = self.estimates.overall[0]
        if self.has_probabilities:
            scores["auc"] = self._summary(confusion, self.auc())
            scores["brier"] = float(self._squared_error / confusion.total / 2)
        return {name: float(score) for name, score in scores.items() if math.isfinite(score)}

    def intervals(self) -> dict[str, tuple[float, float]]:
        """95 % intervals, from resampling whole groups."""
        groups = np.flatnonzero(self._counts.getnnz(axis=1))
        if len(groups) < MIN_GROUPS:
            return {}
        draws = np.random.default_rng(0).choice(groups, (RESAMPLES, len(groups)))
        weights = (np.bincount(draw, minlength=MAX_GROUPS) for draw in draws)
        resampled = [self._matrix_scores(self._confusion(each)) for each in weights]
        spread = {
            name: [s[name] for s in resampled if math.isfinite(s[name])] for name in resampled[0]
        }
        return {
            name: tuple(np.percentile(each, [2.5, 97.5])) for name, each in spread.items() if each
        }

    def roc(self) -> tuple[np.ndarray, np.ndarray]:
        """False and true positive rates as (classes, thresholds); NaN for an absent class."""
        above = np.pad(self._histograms[..., ::-1], [(0, 0), (0, 0), (1, 0)]).cumsum(axis=-1)
        with np.errstate(invalid="ignore"):
            rates = above / above[..., -1:]
        return rates[:, 0], rates[:, 1]

    def auc(self) -> np.ndarray:
        false, true = self.roc()
        return (np.diff(false) * (true[:, 1:] + true[:, :-1]) / 2).sum(axis=1)

    def class_rows(self) -> list[dict[str, object]]:
        """A row of measures for each class, with None for those that are undefined."""
        confusion = self.confusion
        columns = {
            "ref_cells": confusion.actual,
            "map_cells": confusion.mapped,
            **{name: getattr(confusion, name) for name in CLASS_MEASURES},
            "auc": self.auc(),
        }
        estimated = self.estimates.class_rows() if self.estimates else [{}] * len(self.classes)
        return [
            {"value": each.value, "class": each.name}
            | {name: None if np.isnan(v[place]) else float(v[place]) for name, v in columns.items()}
            | estimated[place]
            for place, each in enumerate(self.classes)
        ]


def _logit_bins(probability: np.ndarray) -> np.ndarray:
    """Even steps of the logit, which keep apart the many probabilities near 0 and 1."""
    with np.errstate(divide="ignore"):
        logit = np.log(probability) - np.log1p(-probability)
    share = (logit.clip(-LOGIT_LIMIT, LOGIT_LIMIT) / LOGIT_LIMIT + 1) / 2
    return (share * (LOGIT_BINS - 1)).astype(int)


def _by_weighted_lot(weights: np.ndarray) -> np.ndarray:
    return np.argsort(weights / np.random.default_rng(0).exponential(size=len(weights)))
