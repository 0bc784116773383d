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
    """Each is a value, and half the width of its 95 % interval. NaN where it is undefined."""

    overall: np.ndarray
    users: np.ndarray  # (2, classes)
    producers: np.ndarray
    areas: np.ndarray
    mapped: np.ndarray  # the area of each class on the map

    @classmethod
    def of(cls, counts: np.ndarray, mapped: np.ndarray) -> Estimates:
        """`counts` has the map in rows. Each class with mapped area needs two samples or more."""
        weights, sizes = (mapped / mapped.sum())[:, None], counts.sum(axis=1, keepdims=True)
        rates = counts / np.maximum(sizes, 1)
        variances = rates * (1 - rates) / np.maximum(sizes - 1, 1)
        shares, share_variances = weights * rates, weights**2 * variances
        found, own = shares.sum(axis=0), np.diag(share_variances)
        with np.errstate(invalid="ignore", divide="ignore"):
            producers = np.diag(shares) / found
            others = (share_variances.sum(axis=0) - own).clip(0)
            producer_variances = (own * (1 - producers) ** 2 + others * producers**2) / found**2
        return cls(
            _with_interval(np.trace(shares), own.sum()),
            np.where(mapped > 0, _with_interval(np.diag(rates), np.diag(variances)), np.nan),
            _with_interval(producers, producer_variances),
            _with_interval(found, share_variances.sum(axis=0)) * mapped.sum(),
            mapped,
        )

    def class_rows(self) -> list[dict[str, float | None]]:
        columns = {"map_m2": self.mapped}
        for name, ending, values in (
            ("area", "m2", self.areas),
            ("user", "acc", self.users),
            ("prod", "acc", self.producers),
        ):
            columns |= {f"{name}_{ending}": values[0], f"{name}_ci": values[1]}
        return [
            {name: None if np.isnan(v[place]) else float(v[place]) for name, v in columns.items()}
            for place in range(len(self.mapped))
        ]


def _with_interval(value: np.ndarray, variance: np.ndarray) -> np.ndarray:
    return np.array([value, Z * np.sqrt(variance)])
