"""Measure how floors end, by following each row and column out of them to the next floor."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..ops.filters import surround
from .floors import Floors

LOWEST_WALL = 1.8  # m
# A camera blurs a wall over a few metres, and the bank of an earthwork is wider still. So a wall
# is somewhere as steep as this, and steeper by so much for each metre of its height, up to a limit.
SHEER, SHEER_PER_METRE, ALWAYS_SHEER = 0.3, 0.09, 1.5


@dataclass(frozen=True)
class Runs:
    """These are the stretches of each column, and then of each row, that lie on one floor."""

    cell_size: float
    floor: np.ndarray
    axis: np.ndarray  # of the grid, along which the run lies
    cell: np.ndarray  # (2, 2, runs): the row and the column, of its first cell and its last
    level: np.ndarray  # (2, runs): of its first cell and its last
    # These two are for the gap before each run and then the run. Nodata and the edge are NaN.
    highest: np.ndarray
    steepest: np.ndarray

    @classmethod
    def of(cls, floors: Floors) -> Runs:
        """Find the runs of all floors."""
        line = _one_line(floors.numbers, 0)
        level, slope = _one_line(floors.level, np.nan), _one_line(floors.slope, 0)
        changes = np.flatnonzero(line[1:] != line[:-1])
        firsts, lasts = changes[line[changes + 1] > 0] + 1, changes[line[changes] > 0]
        # Each gap holds the last cell of the run before it, whose slope leads into the gap.
        bounds = np.r_[0, np.column_stack([firsts, lasts]).ravel(), len(line) - 1]
        highest, steepest = np.maximum.reduceat(level, bounds), np.maximum.reduceat(slope, bounds)
        rows, columns = (side + 2 for side in floors.numbers.shape)
        axis, ends = np.divmod(np.array([firsts, lasts]), rows * columns)
        cell = np.where(axis == 0, np.divmod(ends, rows)[::-1], np.divmod(ends, columns)) - 1
        levels = level[np.array([firsts, lasts])]
        return cls(floors.cell_size, line[firsts], axis[0], cell, levels, highest, steepest)


def _one_line(grid: np.ndarray, frame: float) -> np.ndarray:
    """Lay all columns and then all rows end to end, with the value of a `frame` between them."""
    framed = surround(grid, 1, frame)
    return np.concatenate([framed.T.ravel(), framed.ravel()])


@dataclass(frozen=True)
class Rim:
    """These are the places where a row or a column leads from one floor to another.

    The arrays have an element for each place. Those for each floor are indexed by its number.
    """

    count: int  # of floors
    cell_size: float
    unseen: np.ndarray  # for each floor, the places where nodata or the edge comes first
    floor: np.ndarray
    cell: np.ndarray  # (2, places): the row and column of the floor's last cell
    outward: np.ndarray  # (2, places): the direction in which the line leaves it
    beyond: np.ndarray  # the next floor
    drop: np.ndarray  # m down to that floor
    crest: np.ndarray  # m up to the highest level on the way there
    steepest: np.ndarray  # the steepest slope on the way there

    @classmethod
    def of(cls, runs: Runs, standing: np.ndarray) -> Rim:
        """Find the rim of the `standing` floors, looking past all the others."""
        kept = np.flatnonzero(standing[runs.floor])
        # A gap lies before each run that is kept, and one more after the last.
        bounds = np.column_stack(
            [np.r_[0, 2 * kept + 2], np.r_[2 * kept + 1, len(runs.highest) - 1]]
        )
        highest = np.maximum.reduceat(runs.highest, bounds.ravel())[::2]
        steepest = np.maximum.reduceat(runs.steepest, bounds.ravel())[::2]
        is_seen, floor, size = ~np.isnan(highest), runs.floor[kept], len(standing)
        unseen = np.bincount(np.r_[floor[~is_seen[:-1]], floor[~is_seen[1:]]], minlength=size)

        gaps = np.flatnonzero(is_seen[1:-1] & (floor[:-1] != floor[1:])) + 1
        # Each gap is crossed twice: from the last cell of one run, and from the first of the next.
        run, other = np.r_[kept[gaps - 1], kept[gaps]], np.r_[kept[gaps], kept[gaps - 1]]
        end, gaps = np.repeat([1, 0], len(gaps)), np.tile(gaps, 2)
        level = runs.level[end, run]
        return cls(
            count=size - 1,
            cell_size=runs.cell_size,
            unseen=unseen,
            floor=runs.floor[run],
            cell=runs.cell[:, end, run],
            outward=(2 * end - 1) * np.array([runs.axis[run] == 0, runs.axis[run] == 1]),
            beyond=runs.floor[other],
            drop=level - runs.level[1 - end, other],
            crest=highest[gaps] - level,
            steepest=steepest[gaps],
        )

    @cached_property
    def is_sheer(self) -> np.ndarray:
        """Mark the places where the step is too steep for a bank."""
        return self.steepest > np.minimum(SHEER + SHEER_PER_METRE * np.abs(self.drop), ALWAYS_SHEER)

    @cached_property
    def falls(self) -> np.ndarray:
        """Mark the places where a wall falls away."""
        return self.is_sheer & (self.drop > LOWEST_WALL)

    @cached_property
    def rises(self) -> np.ndarray:
        """Mark the places where a wall rises."""
        return self.is_sheer & (self.drop < -LOWEST_WALL)

    @cached_property
    def _places(self) -> np.ndarray:
        return np.bincount(self.floor, minlength=self.count + 1)

    @property
    def length(self) -> np.ndarray:
        """Give the metres of each floor's rim."""
        return self._places * self.cell_size

    @property
    def fallen(self) -> np.ndarray:
        """Give the metres of each floor's rim where a wall falls away."""
        return self.share(self.falls) * self.length

    @property
    def seen(self) -> np.ndarray:
        """Give the share of each floor's outline that is not cut by nodata or the edge."""
        return self._places / np.maximum(self._places + self.unseen, 1)

    def share(self, which: np.ndarray) -> np.ndarray:
        """Give the share of each floor's rim that is marked."""
        return np.bincount(self.floor[which], minlength=self.count + 1) / self._places.clip(1)

    def mean(self, values: np.ndarray, which: np.ndarray) -> np.ndarray:
        """Give each floor's mean value over the marked places, or 0 if it has none."""
        floor, size = self.floor[which], self.count + 1
        return np.bincount(floor, values[which], size) / np.bincount(floor, minlength=size).clip(1)

    def enclosed_area(self, walls: np.ndarray) -> np.ndarray:
        """Give the m² that each floor's `walls` enclose, by the divergence theorem.

        Walls all around give the floor's area, and three of four about half of it. One straight
        wall, as of a terrace or a quay, gives none. Walls around a pit give less than none.
        """
        centres = np.array([self.mean(each, walls) for each in self.cell])
        reach = ((self.cell - centres[:, self.floor]) * self.outward).sum(axis=0)
        return np.bincount(self.floor, reach * walls, self.count + 1) / 2 * self.cell_size**2
