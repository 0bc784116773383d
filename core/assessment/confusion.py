"""The confusion matrix, and every measure that follows from it."""

from dataclasses import dataclass

import numpy as np


def _ratio(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    """NaN where a measure is undefined, such as the precision of a class that was never mapped."""
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.where(bottom > 0, top / bottom, np.nan)


@dataclass(frozen=True)
class Confusion:
    """Counts with the map in rows and the reference in columns. Leading axes stack matrices.

    >>> matrix = Confusion(np.array([[63.0, 4], [1, 51]]))
    >>> f"{matrix.overall_accuracy:.6f} {matrix.kappa:.6f}"
    '0.957983 0.915158'
    """

    counts: np.ndarray

    @property
    def total(self) -> np.ndarray:
        return self.counts.sum(axis=(-2, -1))

    @property
    def hits(self) -> np.ndarray:
        return np.diagonal(self.counts, axis1=-2, axis2=-1)

    @property
    def mapped(self) -> np.ndarray:
        return self.counts.sum(axis=-1)

    @property
    def actual(self) -> np.ndarray:
        return self.counts.sum(axis=-2)

    @property
    def _rejections(self) -> np.ndarray:
        return self.total[..., None] - self.mapped - self.actual + self.hits

    @property
    def sensitivity(self) -> np.ndarray:
        return _ratio(self.hits, self.actual)

    @property
    def specificity(self) -> np.ndarray:
        return _ratio(self._rejections, self.total[..., None] - self.actual)

    @property
    def precision(self) -> np.ndarray:
        return _ratio(self.hits, self.mapped)

    @property
    def npv(self) -> np.ndarray:
        return _ratio(self._rejections, self.total[..., None] - self.mapped)

    @property
    def f1(self) -> np.ndarray:
        return _ratio(2 * self.hits, self.mapped + self.actual)

    @property
    def iou(self) -> np.ndarray:
        return _ratio(self.hits, self.mapped + self.actual - self.hits)

    @property
    def overall_accuracy(self) -> np.ndarray:
        return _ratio(self.hits.sum(axis=-1), self.total)

    @property
    def rmse(self) -> np.ndarray:
        """The root mean square, over the classes, of how many samples each has omitted."""
        return np.sqrt(((self.actual - self.hits) ** 2).mean(axis=-1))

    @property
    def _chance(self) -> np.ndarray:
        return (self.mapped * self.actual).sum(axis=-1)

    @property
    def _beyond_chance(self) -> np.ndarray:
        return self.hits.sum(axis=-1) * self.total - self._chance

    @property
    def kappa(self) -> np.ndarray:
        return _ratio(self._beyond_chance, self.total**2 - self._chance)

    @property
    def mcc(self) -> np.ndarray:
        """Matthews' correlation, for any number of classes."""
        mapped, actual = (
            self.total**2 - (each**2).sum(axis=-1) for each in (self.mapped, self.actual)
        )
        return _ratio(self._beyond_chance, np.sqrt(np.abs(mapped * actual)))

    def over_classes(self, measure: np.ndarray) -> np.ndarray:
        """The mean of a measure over the classes for which it is defined."""
        return _ratio(np.nansum(measure, axis=-1), np.isfinite(measure).sum(axis=-1))
