"""The assessment: compared cells are added a batch at a time, and scores are read off the sums."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from ..geometry import Window, block_numbers
from ..legend import MapClass, Nomenclature, is_mask
from .confusion import Confusion
from .estimates import Estimates

MAX_GROUPS = 401  # beyond this, groups are pooled; a prime, so that pools form no stripes
BLOCKS = 64  # cells that lie in no polygon are grouped in about so many blocks
RESAMPLES = 500
MIN_GROUPS = 3  # for an interval
LOGIT_BINS, LOGIT_LIMIT = 4096, 17.0
PICTURE_SIDE = 900
SURENESS = (0, 0.5, 0.7, 0.9, 1)  # the bounds of the rows of a table of reliability

MASK_OUTCOMES = (
    MapClass(0, "true negative", "#e8e6df"),
    MapClass(1, "true positive", "#f2c500"),
    MapClass(2, "false positive", "#d7191c"),
    MapClass(3, "false negative", "#2c5fd0"),
)
CLASS_OUTCOMES = (MapClass(1, "right", "#bfdcae"), MapClass(2, "wrong", "#d7191c"))


@dataclass(frozen=True)
class Compared:
    """Some cells, each with its class index on the map and in the reference."""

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
        """Pair the classes of rows, which lie on no grid. Without `groups`, each errs by itself."""
        nowhere = np.zeros(len(actual), int)
        groups = np.arange(len(actual)) if groups is None else groups
        return cls(nowhere, nowhere, mapped, actual, groups, probabilities)


class Assessment:
    """The running sums of a comparison, from which all scores follow.

    A map has a `region`, in which one cell in `sparseness` is compared. Rows of a table have none.
    """

    def __init__(
        self,
        classes: Sequence[MapClass],
        region: Window | None = None,
        sparseness: float = 1,
        nomenclature: Nomenclature | None = None,
    ) -> None:
        self.classes, self.nomenclature = tuple(classes), nomenclature
        self.is_map = region is not None
        self.region = region or Window(0, 0, 1, 1)
        self.estimates: Estimates | None = None  # of the whole map, where the sample allows them
        self.outcomes = MASK_OUTCOMES if is_mask(classes) else CLASS_OUTCOMES
        self.compared = 0
        self._counts = sparse.csr_matrix((MAX_GROUPS, len(classes) ** 2))  # a flat matrix a group
        self._histograms = np.zeros((len(classes), 2, LOGIT_BINS))  # of negatives and positives
        self._squared_error = 0.0
        self._sureness = np.zeros((3, len(SURENESS) - 1))  # cells, their probability, right ones
        # A pixel of the picture spans so many cells that sparse samples leave few gaps.
        spacing = 2 * max(sparseness - 1, 0) ** 0.5
        self._step = math.ceil(max(max(self.region.shape) / PICTURE_SIDE, spacing))
        self.picture = np.full([-(-side // self._step) for side in self.region.shape], -1, np.int8)

    def outcome(self, mapped: np.ndarray, actual: np.ndarray) -> np.ndarray:
        """Give the index into `outcomes` for each pair of class indices."""
        if is_mask(self.classes):
            return np.array([[0, 3], [2, 1]], np.int8)[mapped, actual]
        return (mapped != actual).astype(np.int8)

    def add(self, cells: Compared) -> None:
        """Count a batch of cells."""
        count = len(self.classes)
        self.compared += len(cells.actual)
        keys = (cells.groups.astype(int) % MAX_GROUPS * count + cells.mapped) * count + cells.actual
        sums = np.bincount(keys, cells.weights)
        found = np.flatnonzero(sums)
        entries = sums[found], np.divmod(found, count**2)
        self._counts += sparse.csr_matrix(entries, self._counts.shape)
        self._draw(cells)
        if cells.probabilities is None:
            return
        self._count_sureness(cells, cells.probabilities)
        for class_index, probability in enumerate(cells.probabilities):
            truth = cells.actual == class_index
            bins = _logit_bins(probability) + truth * LOGIT_BINS
            histogram = np.bincount(bins, cells.weights, 2 * LOGIT_BINS)
            self._histograms[class_index] += histogram.reshape(2, -1)
            errors = np.square(probability - truth, dtype=float)
            self._squared_error += errors.sum() if cells.weights is None else errors @ cells.weights

    def _count_sureness(self, cells: Compared, probabilities: np.ndarray) -> None:
        stated = np.take_along_axis(probabilities, cells.mapped[None], 0)[0]
        steps = np.searchsorted(SURENESS[1:-1], stated, "right")
        weights = np.ones(len(stated)) if cells.weights is None else cells.weights
        counted = weights, weights * stated, weights * (cells.mapped == cells.actual)
        self._sureness += [np.bincount(steps, each, len(SURENESS) - 1) for each in counted]

    def _draw(self, cells: Compared) -> None:
        rows = (cells.rows - self.region.top) // self._step
        columns = (cells.columns - self.region.left) // self._step
        # The last cell drawn shows, so samples are drawn in an order that is fair to their weights.
        order = slice(None) if cells.weights is None else _weighted_shuffle(cells.weights)
        self.picture[rows[order], columns[order]] = self.outcome(cells.mapped, cells.actual)[order]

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
        """Give the measure of a mask's class 1, or else the mean over the classes."""
        return float(by_class[1] if is_mask(self.classes) else confusion.over_classes(by_class))

    def _matrix_scores(self, confusion: Confusion) -> dict[str, float]:
        scores = {
            "overall_accuracy": float(confusion.overall_accuracy),
            "kappa": float(confusion.kappa),
            "mcc": float(confusion.mcc),
            "mse": 1 - float(confusion.overall_accuracy),
            "rmse": float(confusion.rmse),
        }
        if self.nomenclature:
            scores |= self.nomenclature.scores(confusion.counts, self.classes)
        for name, by_class in confusion.class_measures().items():
            scores[name] = self._summary(confusion, by_class)
        return scores

    def scores(self) -> dict[str, float]:
        """Give every measure that is defined, by name."""
        confusion = self.confusion
        scores = self._matrix_scores(confusion)
        if self.estimates:
            scores["estimated_accuracy"] = self.estimates.overall[0]
        if self.has_probabilities:
            scores["auc"] = self._summary(confusion, self.auc())
            scores["brier"] = float(self._squared_error / confusion.total / 2)
        return {name: float(score) for name, score in scores.items() if math.isfinite(score)}

    def intervals(self) -> dict[str, tuple[float, float]]:
        """Give 95 % bootstrap intervals of the scores, from resampling whole groups."""
        groups = np.flatnonzero(self._counts.getnnz(axis=1))
        if len(groups) < MIN_GROUPS:
            return {}
        draws = np.random.default_rng(0).choice(groups, (RESAMPLES, len(groups)))
        weights = (np.bincount(draw, minlength=MAX_GROUPS) for draw in draws)
        resampled = [self._matrix_scores(self._confusion(each)) for each in weights]
        intervals = {}
        for name in resampled[0]:
            if defined := [scores[name] for scores in resampled if math.isfinite(scores[name])]:
                intervals[name] = tuple(np.percentile(defined, [2.5, 97.5]))
        return intervals

    def roc(self) -> tuple[np.ndarray, np.ndarray]:
        """Give false and true positive rates as (classes, thresholds), NaN for an absent class."""
        above = np.pad(self._histograms[..., ::-1], [(0, 0), (0, 0), (1, 0)]).cumsum(axis=-1)
        with np.errstate(invalid="ignore"):
            rates = above / above[..., -1:]
        return rates[:, 0], rates[:, 1]

    def auc(self) -> np.ndarray:
        """Give the area under the ROC curve of each class."""
        false_rates, true_rates = self.roc()
        return (np.diff(false_rates) * (true_rates[:, 1:] + true_rates[:, :-1]) / 2).sum(axis=1)

    def reliability(self) -> list[dict[str, float]]:
        """Tell how often the mapped class is right, by its probability. The last row is of all."""
        sums = np.column_stack([self._sureness, self._sureness.sum(axis=1)])
        bounds = [*pairwise(SURENESS), (0, 1)]
        return [
            {"low": low, "high": high, "share": cells / sums[0, -1]}
            | {"stated": stated / cells, "right": right / cells}
            for (low, high), (cells, stated, right) in zip(bounds, sums.T, strict=True)
            if cells
        ]

    def class_rows(self) -> list[dict[str, object]]:
        """Give a row of measures for each class, with None for those that are undefined."""
        confusion = self.confusion
        columns = {"ref_cells": confusion.actual, "map_cells": confusion.mapped}
        columns |= confusion.class_measures() | {"auc": self.auc()}
        if self.estimates:
            columns |= self.estimates.class_measures()
        rows: list[dict[str, object]] = [{"value": c.value, "class": c.name} for c in self.classes]
        for name, values in columns.items():
            for row, value in zip(rows, values, strict=True):
                row[name] = None if np.isnan(value) else float(value)
        return rows


def block_groups(rows: np.ndarray, columns: np.ndarray, region: Window) -> np.ndarray:
    """Give the square block of `region` that each cell lies in, as its group."""
    return block_numbers(rows, columns, region, math.ceil(math.sqrt(region.cells / BLOCKS)))


def _logit_bins(probability: np.ndarray) -> np.ndarray:
    """Bin by even steps of the logit, which keep apart the many probabilities near 0 and 1."""
    with np.errstate(divide="ignore"):
        logit = np.log(probability) - np.log1p(-probability)
    share = (logit.clip(-LOGIT_LIMIT, LOGIT_LIMIT) / LOGIT_LIMIT + 1) / 2
    return (share * (LOGIT_BINS - 1)).astype(int)


def _weighted_shuffle(weights: np.ndarray) -> np.ndarray:
    """Give a random order in which the chance of coming last is in proportion to the weight."""
    return np.argsort(weights / np.random.default_rng(0).exponential(size=len(weights)))
