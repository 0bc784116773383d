"""The accuracy and the areas of a whole map, from a probability sample.

After "Good practices for estimating area and assessing accuracy of land change", with the map's
classes as strata. That also suits a simple random sample.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

Z = 1.96  # standard errors to either side of a 95 % interval


@dataclass(frozen=True)
class Estimates:
    """Estimates of a map, each as a value and half the width of its 95 % interval.

    They are NaN where they are undefined.
    """

    overall: np.ndarray  # (2,)
    users: np.ndarray  # (2, classes), as are the next two
    producers: np.ndarray
    areas: np.ndarray
    mapped: np.ndarray  # the area of each class on the map, in m²

    @classmethod
    def of(cls, counts: np.ndarray, mapped: np.ndarray) -> Estimates:
        """Estimate from a confusion matrix with the map in rows, and the `mapped` areas.

        Each class that has mapped area needs two samples or more.
        """
        weights, sizes = (mapped / mapped.sum())[:, None], counts.sum(axis=1, keepdims=True)
        rates = counts / np.maximum(sizes, 1)
        variances = rates * (1 - rates) / np.maximum(sizes - 1, 1)
        shares, share_variances = weights * rates, weights**2 * variances
        true_shares, hit_variances = shares.sum(axis=0), np.diag(share_variances)
        with np.errstate(invalid="ignore", divide="ignore"):
            producers = np.diag(shares) / true_shares
            miss_variances = (share_variances.sum(axis=0) - hit_variances).clip(0)
            spread = hit_variances * (1 - producers) ** 2 + miss_variances * producers**2
            producer_variances = spread / true_shares**2
        return cls(
            _with_interval(np.trace(shares), hit_variances.sum()),
            np.where(mapped > 0, _with_interval(np.diag(rates), np.diag(variances)), np.nan),
            _with_interval(producers, producer_variances),
            _with_interval(true_shares, share_variances.sum(axis=0)) * mapped.sum(),
            mapped,
        )

    def class_measures(self) -> dict[str, np.ndarray]:
        """Give every estimate that has a value for each class, by its name in a table."""
        names = ("map_m2", "area_m2", "area_ci", "user_acc", "user_ci", "prod_acc", "prod_ci")
        columns = (self.mapped, *self.areas, *self.users, *self.producers)
        return dict(zip(names, columns, strict=True))


def _with_interval(value: np.ndarray, variance: np.ndarray) -> np.ndarray:
    return np.array([value, Z * np.sqrt(variance)])
