"""Straight lines that cut blocks. Points are complex numbers, in metres."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from ....geometry.coverage import spans
from ..fitting.groups import is_first, places_of
from ..fitting.plane import as_coordinates, unit
from ..fitting.traces import Traces

PIECE = 1.0  # m: lines are tested in pieces of this length
HAIR = 1e-5  # m by which a line overshoots the one that it ends on, so that they surely cross


@dataclass(frozen=True)
class Segments:
    """These are straight lines, each of which belongs to a block."""

    ends: np.ndarray  # (2, segments)
    block: np.ndarray
    is_loose: np.ndarray  # (2, segments): the end should be on another line, and is not yet

    @classmethod
    def between(cls, begin: np.ndarray, end: np.ndarray, block: np.ndarray) -> Segments:
        return cls(np.stack([begin, end]), block, np.zeros((2, len(block)), bool))

    @classmethod
    def along(
        cls, traces: Traces, block: np.ndarray, is_loose: np.ndarray | None = None
    ) -> Segments:
        """Give the steps of traces. `block` is by trace, and `is_loose` is (2, traces)."""
        is_tip = np.zeros(len(traces.points), bool)
        if is_loose is not None:
            is_tip[traces.first], is_tip[traces.last] = is_loose
        steps = np.flatnonzero(traces.steps) + np.array([[0], [1]])
        return cls(traces.points[steps], block[traces.trace[steps[0]]], is_tip[steps])

    def __len__(self) -> int:
        return len(self.block)

    def __getitem__(self, chosen: np.ndarray) -> Segments:
        return Segments(self.ends[:, chosen], self.block[chosen], self.is_loose[:, chosen])

    def __add__(self, other: Segments) -> Segments:
        return Segments(
            np.hstack([self.ends, other.ends]),
            np.append(self.block, other.block),
            np.hstack([self.is_loose, other.is_loose]),
        )

    @cached_property
    def heading(self) -> np.ndarray:
        return unit(self.ends[1] - self.ends[0])

    @cached_property
    def lines(self) -> np.ndarray:
        return shapely.linestrings(as_coordinates(self.ends.T))

    @cached_property
    def tree(self) -> shapely.STRtree:
        return shapely.STRtree(self.lines)

    def near(self, points: np.ndarray, block: np.ndarray, reach: float) -> np.ndarray:
        """Give pairs of a point and a segment of its block that may be within reach: (2, pairs)."""
        diagonals = points[:, None] + reach * np.array([-1 - 1j, 1 + 1j])
        point, segment = self.tree.query(shapely.linestrings(as_coordinates(diagonals)))
        # In order, so that ties fall alike whatever else is in the tree.
        keys = np.sort((point * len(self) + segment)[block[point] == self.block[segment]])
        return np.stack(np.divmod(keys, max(len(self), 1)))

    def where(self, test: Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]) -> Segments:
        """Give the stretches that pass a test. Where the others are taken away, ends come loose.

        The test gets the middle, the heading and the block of short pieces.
        """
        begin, end = self.ends
        counts = np.maximum(np.ceil(np.abs(end - begin) / PIECE), 1).astype(int)
        segment, position = spans(counts)
        step = ((end - begin) / counts)[segment]
        starts = begin[segment] + step * position
        passes = test(starts + step / 2, self.heading[segment], self.block[segment])
        first = np.flatnonzero(is_first(segment) | is_first(passes))
        last = np.append(first, len(segment))[1:] - 1
        owner, passes = segment[first], passes[first]
        is_old = np.stack([position[first] == 0, position[last] == counts[owner] - 1])
        ends = np.where(is_old, self.ends[:, owner], [starts[first], starts[last] + step[last]])
        place = places_of(ends.ravel(), np.tile(self.block[owner], 2)).reshape(2, -1)
        is_loose = ~is_old | self.is_loose[:, owner] | np.isin(place, place[:, ~passes])
        return Segments(ends, self.block[owner], is_loose)[passes]
