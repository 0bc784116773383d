"""Straight walls fitted to traces, and the corners at which they meet. Lengths are in grains."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .breaks import Style, best_breaks
from .traces import (
    Moments,
    Traces,
    cross,
    crossing,
    dot,
    following_in,
    is_first,
    previous_in,
    squared,
    unit,
)

GENTLE = np.cos(np.deg2rad(35))  # walls that bend by less may cross far from where they end
ACUTE = np.cos(np.deg2rad(125))  # and so may those that bend by more
REACH = 2.0  # how far from the trace such walls may meet
GOLDEN = 0.6180339887  # its multiples spread evenly between whole numbers


@dataclass(frozen=True)
class Walls:
    """These are lines fitted to runs of points, trace by trace in walking order."""

    traces: Traces
    closed: bool  # the traces are rings
    style: Style
    start: np.ndarray  # the index of the point at which each wall's run begins
    joint: np.ndarray  # the place near which it meets the wall before
    moments: Moments
    direction: np.ndarray  # of the building at the wall, or 0 for none
    care: np.ndarray  # how many times its misfit counts

    @classmethod
    def fitted(
        cls,
        traces: Traces,
        candidates: np.ndarray,
        direction: np.ndarray,
        care: np.ndarray,
        style: Style,
        *,
        closed: bool,
    ) -> Walls:
        """Break traces into walls at some of the `candidates`. See `best_breaks`."""
        start = best_breaks(traces, candidates, direction, care, style)
        middle = (start + _stops(traces, start)) // 2
        joint, moments = traces.points[start], traces.moments(start)
        return cls(traces, closed, style, start, joint, moments, direction[middle], care[middle])

    @cached_property
    def trace(self) -> np.ndarray:
        return self.traces.trace[self.start]

    @cached_property
    def following(self) -> np.ndarray:
        return following_in(self.trace)

    @cached_property
    def previous(self) -> np.ndarray:
        return previous_in(self.trace)

    @cached_property
    def is_joined(self) -> np.ndarray:
        """Tell which walls have one before them."""
        return ~is_first(self.trace) | self.closed

    @cached_property
    def far_joint(self) -> np.ndarray:
        """Give the place near which each wall ends."""
        last = self.traces.points[self.traces.last[self.trace]]
        return np.where(self.is_joined[self.following], self.joint[self.following], last)

    @cached_property
    def costs(self) -> tuple[np.ndarray, np.ndarray]:
        return self.style.costs(self.moments, self.direction, self.care)

    @cached_property
    def is_square(self) -> np.ndarray:
        """Tell which walls run along their building's direction, or square to it."""
        square, free = self.costs
        return (square <= free) & (self.direction != 0)

    @cached_property
    def heading(self) -> np.ndarray:
        """Give the vector of length 1 along each wall."""
        chord, axis = self.far_joint - self.joint, np.sqrt(self.moments.elongation)
        # The chord decides where a run is too short to have an axis.
        free = unit(axis * np.copysign(1, dot(axis, chord)) + 1e-3 * unit(chord))
        return np.where(self.is_square, squared(free, self.direction), free)

    @cached_property
    def ends(self) -> np.ndarray:
        """Give each wall's beginning and end, as (2, walls).

        Walls end where they cross. If that is far from the trace, a square step joins them.
        """
        before, joint, weight = self.previous, self.joint, self.moments.weight
        own = self.moments.centre, self.heading
        other = own[0][before], own[1][before]
        corner, bend = crossing(*own, *other), dot(own[1], other[1])
        step = 1j * np.where(weight > weight[before], own[1], other[1])
        begin, end = crossing(*own, joint, step), crossing(*other, joint, step)
        is_slight = (bend > GENTLE) & (np.abs(begin - end) < self.style.jog)
        reach = np.maximum(REACH, 0.4 * is_slight * np.minimum(weight, weight[before]))
        meet = (np.abs(corner - joint) <= reach) | ((bend <= GENTLE) & (bend > ACUTE))
        # Rather than a tiny step there is a bend, for which a free wall gives way to a square one.
        firmness = weight * np.where(self.is_square, 1e9, 1) + 1e-9
        between = end + (begin - end) * firmness / (firmness + firmness[before])
        begin, end = np.where(meet, corner, np.where(is_slight, between, [begin, end]))
        end = end[self.following]
        if not self.closed:
            begin = np.where(self.is_joined, begin, self._nearest(joint))
            end = np.where(self.is_joined[self.following], end, self._nearest(self.far_joint))
        return np.stack([begin, end])

    @cached_property
    def length(self) -> np.ndarray:
        """Give the length of each wall, which is negative if its neighbours leave it none."""
        return dot(self.ends[1] - self.ends[0], self.heading)

    def corners(self) -> Traces:
        """Give the vertices of each trace's walls. A ring's first is not repeated."""
        begin, end = self.ends
        is_new = np.ones((len(begin), 2), bool)
        is_new[:, 1] = (np.abs(end - begin[self.following]) > 1e-6) | ~self.is_joined[
            self.following
        ]
        return Traces(self.ends.T[is_new], np.repeat(self.trace, is_new.sum(axis=1)))

    def tidied(self) -> Walls:
        """Join the walls that are in line, and drop those that are too short."""
        walls = self
        while (fewer := walls._joined()._without_short()) is not walls:
            walls = fewer
        return walls

    def _nearest(self, points: np.ndarray) -> np.ndarray:
        """Give the point on each wall's line that is nearest to the given one."""
        centre = self.moments.centre
        return centre + self.heading * dot(points - centre, self.heading)

    def _joined(self) -> Walls:
        """Join walls to the one before, where that costs less or only a tiny jog parts them."""
        before, weight, heading = self.previous, self.moments.weight, self.heading
        both, cost = self.moments + self.moments[before], np.minimum(*self.costs)
        longer = np.where(weight > weight[before], np.arange(len(before)), before)
        together = np.minimum(*self.style.costs(both, self.direction[longer], self.care[longer]))
        loss = together - cost - cost[before]
        apart = np.abs(cross(heading, self.moments.centre - self.moments.centre[before]))
        in_line = (np.abs(heading - heading[before]) < 1e-6) & (apart < self.style.jog)
        wanted = self.is_joined & (in_line | (loss < 0)) & (dot(heading, heading[before]) > 0)
        gone = self._chosen(wanted, loss)
        if not gone.any():
            return self
        sums, direction = self.moments.sums.copy(), self.direction.copy()
        sums[:, before[gone]] = both.sums[:, gone]
        direction[before[gone]] = self.direction[longer[gone]]
        return replace(self, moments=Moments(sums), direction=direction)._without(gone)

    def _without_short(self) -> Walls:
        """Drop short walls. Their neighbours then meet where the middle of each was."""
        gone = self._chosen(self.length * np.sqrt(self.care) < self.style.jog, self.length)
        if not gone.any():
            return self
        joint, inner = self.joint.copy(), gone & self.is_joined[self.following]
        middle = np.where(self.is_joined, (self.joint + self.far_joint) / 2, self.joint)
        joint[self.following[inner]] = middle[inner]
        return replace(self, joint=joint)._without(gone)

    def _chosen(self, wanted: np.ndarray, rank: np.ndarray) -> np.ndarray:
        """Choose among walls to be removed: no two neighbours, and none that a trace needs."""
        # Near equals are shuffled, or the parts of a long wall would go one at a time.
        shuffle = (self.start - self.traces.first[self.trace]) * GOLDEN % 1
        rank = np.where(wanted, np.rint(4 * rank + GOLDEN) + shuffle, np.inf)
        chosen = (rank < rank[self.previous]) & (rank <= rank[self.following])
        fewest = 3 if self.closed else 1
        return chosen & (np.bincount(self.trace, ~chosen) >= fewest)[self.trace]

    def _without(self, gone: np.ndarray) -> Walls:
        kept = ~gone
        return replace(
            self,
            start=self.start[kept],
            joint=self.joint[kept],
            moments=self.moments[kept],
            direction=self.direction[kept],
            care=self.care[kept],
        )


def _stops(traces: Traces, starts: np.ndarray) -> np.ndarray:
    """Give the index of the point at which each run ends."""
    return np.minimum(np.append(starts[1:], len(traces.points)), traces.last[traces.trace[starts]])
