"""The confusion matrix, and every measure that follows from it."""

from dataclasses import dataclass

import numpy as np


def _ratio(numerator: np.ndarray, denominator: np.ndarray) -> np.ndarray:
    """Divide, with NaN for an undefined measure such as the precision of a class never mapped."""
    with np.errstate(invalid="ignore", divide="ignore"):
        return np.where(denominator > 0, numerator / denominator, np.nan)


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
        """Count the samples of each class that are mapped right."""
        return np.diagonal(self.counts, axis1=-2, axis2=-1)

    @property
    def mapped(self) -> np.ndarray:
        """Count the samples that the map has in each class."""
        return self.counts.sum(axis=-1)

    @property
    def actual(self) -> np.ndarray:
        """Count the samples that the reference has in each class."""
        return self.counts.sum(axis=-2)

    @property
    def sensitivity(self) -> np.ndarray:
        """Give the producer's accuracy, or recall, of each class."""
        return _ratio(self.hits, self.actual)

    @property
    def precision(self) -> np.ndarray:
        """Give the user's accuracy of each class."""
        return _ratio(self.hits, self.mapped)

    @property
    def f1(self) -> np.ndarray:
        return _ratio(2 * self.hits, self.mapped + self.actual)

    @property
    def iou(self) -> np.ndarray:
        return _ratio(self.hits, self.mapped + self.actual - self.hits)

    def class_measures(self) -> dict[str, np.ndarray]:
        """Give every measure that has a value for each class, by name."""
        total = self.total[..., None]
        true_negatives = total - self.mapped - self.actual + self.hits
        return {
            "sensitivity": self.sensitivity,
            "specificity": _ratio(true_negatives, total - self.actual),
            "precision": self.precision,
            "npv": _ratio(true_negatives, total - self.mapped),
            "f1": self.f1,
            "iou": self.iou,
        }

    @property
    def overall_accuracy(self) -> np.ndarray:
        return _ratio(self.hits.sum(axis=-1), self.total)

    @property
    def rmse(self) -> np.ndarray:
        """Give the root mean square, over the classes, of how many samples each has omitted."""
        return np.sqrt(((self.actual - self.hits) ** 2).mean(axis=-1))

    @property
    def _chance(self) -> np.ndarray:
        return (self.mapped * self.actual).sum(axis=-1)

    @property
    def _beyond_chance(self) -> np.ndarray:
        return self.hits.sum(axis=-1) * self.total - self._chance

    @property
    def kappa(self) -> np.ndarray:
        """Give Cohen's kappa."""
        return _ratio(self._beyond_chance, self.total**2 - self._chance)

    @property
    def mcc(self) -> np.ndarray:
        """Give Matthews' correlation, for any number of classes."""
        mapped = self.total**2 - (self.mapped**2).sum(axis=-1)
        actual = self.total**2 - (self.actual**2).sum(axis=-1)
        return _ratio(self._beyond_chance, np.sqrt(np.abs(mapped * actual)))

    def over_classes(self, measure: np.ndarray) -> np.ndarray:
        """Give the mean of a measure over the classes for which it is defined."""
        return _ratio(np.nansum(measure, axis=-1), np.isfinite(measure).sum(axis=-1))
