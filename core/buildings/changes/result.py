"""The outcome of a comparison. Shapes are in metres, and lie where the register has them."""

from __future__ import annotations

from dataclasses import dataclass, fields

import numpy as np

from .status import DEMOLISHED, NEW, NO_HEIGHTS, NOT_ASSESSABLE, UNCHANGED
from .survey import Survey

LARGE = 40.0  # m²


@dataclass(frozen=True)
class Rows:
    """Buildings, or pieces of them, as columns of equal length."""

    shapes: np.ndarray  # None without a usable geometry
    status: np.ndarray
    reason: np.ndarray  # text, or None
    changed_area: np.ndarray  # m²
    rise: np.ndarray  # m
    height: np.ndarray  # m, of what was added, or NaN
    confidence: np.ndarray  # the same

    @classmethod
    def of(cls, shapes: np.ndarray, status: int | np.ndarray) -> Rows:
        """Make rows of which nothing else is known yet."""
        count = len(shapes)
        unknown = np.full((2, count), np.nan)
        reason = np.full(count, None, object)
        return cls(shapes.copy(), np.full(count, status), reason, *np.zeros((2, count)), *unknown)

    @property
    def _columns(self) -> list[np.ndarray]:
        return [getattr(self, each.name) for each in fields(self)]

    def __len__(self) -> int:
        return len(self.shapes)

    def __getitem__(self, chosen: np.ndarray) -> Rows:
        return Rows(*(column[chosen] for column in self._columns))

    def __add__(self, other: Rows) -> Rows:
        return Rows(*map(np.concatenate, zip(self._columns, other._columns, strict=True)))

    @property
    def priority(self) -> np.ndarray:
        """Give 0 where no review is needed. Else give 1, plus 1 if large, plus 1 if whole."""
        changed = ~np.isin(self.status, (UNCHANGED, NOT_ASSESSABLE))
        changed |= self.reason == NO_HEIGHTS  # it may be a loss, which only a reviewer can tell
        is_large, is_whole = self.changed_area >= LARGE, np.isin(self.status, (NEW, DEMOLISHED))
        return np.where(changed, 1 + is_large + is_whole, 0)


@dataclass(frozen=True)
class Changes:
    """All that the layers and the report tell."""

    survey: Survey
    rows: Rows  # the register's features as they would be after the change, then the additions
    parts: Rows  # the pieces that were added and lost
    part_rows: np.ndarray  # the row of each piece
    register_areas: np.ndarray  # m², for each of the register's rows
    was_detected: np.ndarray  # for each of those, whether it has a roof
    buildings: np.ndarray  # the whole register as it is
    detections: np.ndarray  # those in the register's coverage
