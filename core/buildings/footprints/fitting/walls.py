"""Straight walls fitted to traces, and the corners at which they meet. Lengths are in grains."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from .breaks import Style, best_breaks
from .groups import following_in, is_first, places_of, previous_in, summed
from .plane import crossing, dot, squared, unit
from .regularity import NEEDLE
from .traces import Moments, Traces

GENTLE = np.cos(np.deg2rad(35))  # walls that bend by less may cross far from where they end
ACUTE = np.cos(np.deg2rad(125))  # and so may those that bend by more
REACH = 2.0  # how far from the trace such walls may meet
WEDGE = 6.0  # or further, if that adds or takes away less than this area
STRAY = 1.5  # a point that is this far from its wall counts a quarter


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
    care: np.ndarray  # 1, or more where finer detail is wanted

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
        middle = (start + traces.stops(start)) // 2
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
        gap, away = np.abs(begin - end), np.abs(corner - joint)
        is_curve = (self.direction == 0) | (self.direction[before] == 0)
        is_slight = (bend > GENTLE) & (gap < self.style.jog * (1 + is_curve))
        wedge = WEDGE * self.style.blur**2 / self.care
        is_near = is_slight | ((gap * away / 2 < wedge) & (bend > np.cos(NEEDLE)))
        reach = np.maximum(REACH, 0.5 * is_near * np.minimum(weight, weight[before]))
        meet = (away <= reach) | ((bend <= GENTLE) & (bend > ACUTE))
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

    @cached_property
    def step(self) -> np.ndarray:
        """Give the length of the step between each wall and the one before, or 0."""
        steps = np.abs(self.ends[0] - self.ends[1, self.previous])
        return steps * (self.is_joined & (steps > 1e-6))

    @cached_property
    def of_points(self) -> np.ndarray:
        """Give the wall whose run holds each point of the rings."""
        # The points before a ring's first wall belong to its last.
        starts = np.append(self.traces.first, self.start)
        walls = np.append(self.previous[is_first(self.trace)], np.arange(len(self.start)))
        order = np.argsort(starts, kind="stable")
        return np.repeat(walls[order], np.diff(starts[order], append=len(self.traces.points)))

    def refitted(self, building: np.ndarray) -> Walls:
        """Fit the walls of rings again, with little regard for points that are far from them.

        Those are on a rounded corner, a step or a bump. The directions of each ring's `building`
        are fitted again too, to all walls that are square to them.
        """
        wall, points = self.of_points, self.traces.points
        offsets = (points - self.moments.centre[wall]) * self.heading.conj()[wall]
        weights = 1 / (1 + (offsets.imag / STRAY) ** 2) ** 2
        weights[self.start] *= 1e-3
        weights[self.traces.last] = 0
        runs = np.flatnonzero(is_first(wall))
        sums = np.zeros_like(self.moments.sums)
        np.add.at(sums.T, wall[runs], Moments.of(points, weights, runs).sums.T)
        # The weight still stands for the wall's length.
        moments = Moments(sums * (self.moments.weight / np.maximum(sums[0].real, 1e-12)))
        group, old = places_of(self.direction, building[self.trace]), self.direction**2
        votes = moments.elongation * np.sign(dot(moments.elongation, old)) * self.is_square
        direction = np.sqrt(unit(summed(group, votes + 1e-6 * old, 0)))[group] * (old != 0)
        return replace(self, moments=moments, direction=direction)

    def shifted(self, distances: np.ndarray) -> Walls:
        """Move each wall sideways, towards `1j` times its heading."""
        return replace(self, moments=self.moments.moved(1j * self.heading * distances))

    def corners(self) -> Traces:
        """Give the vertices of each trace's walls. A ring's first is not repeated."""
        is_new = np.ones((len(self.start), 2), bool)
        is_new[:, 1] = ((self.step > 0) | ~self.is_joined)[self.following]
        return Traces(self.ends.T[is_new], np.repeat(self.trace, is_new.sum(axis=1)))

    def _nearest(self, points: np.ndarray) -> np.ndarray:
        """Give the point on each wall's line that is nearest to the given one."""
        centre = self.moments.centre
        return centre + self.heading * dot(points - centre, self.heading)

    def without(self, gone: np.ndarray) -> Walls:
        """Remove walls. The points of each fall to the one before."""
        kept = ~gone
        return replace(
            self,
            start=self.start[kept],
            joint=self.joint[kept],
            moments=self.moments[kept],
            direction=self.direction[kept],
            care=self.care[kept],
        )
