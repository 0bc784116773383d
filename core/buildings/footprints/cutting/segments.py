"""Straight lines that cut blocks, and how their loose ends are led to the outline.

Points are complex numbers, in metres.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from ....geometry.coverage import spans
from ..fitting.traces import (
    Traces,
    as_coordinates,
    cross,
    crossing,
    dot,
    is_first,
    least_of,
    nearest_on,
    places_of,
    previous_in,
    rings_of,
    unit,
)

PIECE = 1.0  # m: lines are tested in pieces of this length
HAIR = 1e-5  # m by which a line overshoots the one that it ends on, so that they surely cross
RECESS = np.sin(np.deg2rad(20))  # a facade that turns outwards by more has an inner corner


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


@dataclass(frozen=True)
class Facades:
    """These are the lines on which cuts may end. `1j` times a side's heading points inwards."""

    sides: Segments
    is_recess: np.ndarray  # the side begins at an inner corner
    is_outline: np.ndarray  # it is no cut

    @classmethod
    def of(cls, outlines: np.ndarray, block: np.ndarray) -> Facades:
        rings, polygon = rings_of(outlines)
        sides = Segments.along(rings, block[polygon])
        before = previous_in(rings.trace[rings.steps != 0])
        is_recess = cross(sides.heading[before], sides.heading) < -RECESS
        return cls(sides, is_recess, np.ones(len(sides), bool))

    def with_cuts(self, cuts: Segments) -> Facades:
        """Add lines that have a building on either side."""
        sides = self.sides + cuts + Segments.between(cuts.ends[1], cuts.ends[0], cuts.block)
        more = (0, 2 * len(cuts))
        return Facades(sides, np.pad(self.is_recess, more), np.pad(self.is_outline, more))

    def nearest(self, points: np.ndarray, pairs: np.ndarray) -> tuple[np.ndarray, ...]:
        """Give the points that have a side in `pairs`, their nearest side, and the place on it."""
        point, side = pairs
        feet = nearest_on(self.sides.ends[:, side], points[point])
        best = least_of(point, np.abs(feet - points[point]))
        return point[best], side[best], feet[best]

    def recesses(
        self,
        tips: np.ndarray,
        heading: np.ndarray,
        pairs: np.ndarray,
        back: np.ndarray,
        ahead: np.ndarray,
        aside: float,
    ) -> tuple[np.ndarray, np.ndarray]:
        """Give the tips of lines that pass an inner corner, and the nearest such corner of each.

        It may lie as far `back`, `ahead` and `aside` of the tip as is given.
        """
        tip, side = pairs[:, self.is_recess[pairs[1]]]
        corners = self.sides.ends[0, side]
        offset = (corners - tips[tip]) * heading[tip].conj()
        passes = (offset.real > -back[tip]) & (offset.real < ahead[tip])
        passes &= np.abs(offset.imag) < aside
        distances = np.abs(offset.real) + 3 * np.abs(offset.imag)
        best = least_of(tip, np.where(passes, distances, np.inf))
        return tip[best], corners[best]

    def attached(self, cuts: Segments, reach: float, aside: float, *, exact: bool) -> Segments:
        """Lengthen or shorten cuts, so that their loose ends are on a side within reach.

        A cut that passes an inner corner by less than `aside` ends in it, as it would leave a
        sliver otherwise. If it is `exact` it keeps its line, and a link leads on to the corner.
        """
        tips, bases = cuts.ends[cuts.is_loose], cuts.ends[::-1][cuts.is_loose]
        block = np.stack([cuts.block] * 2)[cuts.is_loose]
        heading, back = unit(tips - bases), np.minimum(0.49 * np.abs(tips - bases), reach)
        pairs = self.sides.near(tips, block, reach)
        ahead, goals = self._exits(tips, heading, pairs, back, reach)

        # A cut that would only graze the facade, or miss it, takes the shortest way.
        tip, side, feet = self.nearest(tips, pairs)
        misses = np.abs(ahead[tip]) > 3 * np.abs(feet - tips[tip]) + PIECE
        tip, side, feet = tip[misses], side[misses], feet[misses]
        stops = goals.copy()
        goals[tip] = self._across(side, feet, -1j * self.sides.heading[side])
        stops[tip] = tips[tip]
        if not exact:
            # Nor should a cut leave a tiny side beside any other corner.
            tip, side = pairs[:, self.is_outline[pairs[1]]]
            gaps = np.abs(self.sides.ends[0, side] - goals[tip])
            best = least_of(tip, np.where(gaps < aside / 2, gaps, np.inf))
            goals[tip[best]] = stops[tip[best]] = self.sides.ends[0, side[best]]

        if exact:
            back, ahead = np.minimum(back, PIECE), ahead - PIECE / 2
        else:
            ahead = ahead + aside
        tip, corners = self.recesses(tips, heading, pairs, back, np.minimum(ahead, reach), aside)
        goals[tip] = stops[tip] = corners
        if exact:
            abreast = tips[tip] + heading[tip] * dot(corners - tips[tip], heading[tip])
            stops[tip] = np.where(np.abs(abreast - corners) > 100 * HAIR, abreast, corners)

        ends = cuts.ends.copy()
        ends[cuts.is_loose] = stops
        links = Segments.between(stops, goals, block)[stops != goals]
        return Segments.between(ends[0], ends[1], cuts.block) + links

    def _exits(
        self,
        tips: np.ndarray,
        heading: np.ndarray,
        pairs: np.ndarray,
        back: np.ndarray,
        reach: float,
    ) -> tuple[np.ndarray, np.ndarray]:
        """Give how far ahead of each tip its line leaves the block, or infinity, and the place."""
        tip, side = pairs
        (begin, end), along = self.sides.ends[:, side], self.sides.heading[side]
        hits = crossing(tips[tip], heading[tip], begin, along)
        distance = dot(hits - tips[tip], heading[tip])
        leaves = (dot(hits - begin, along) > -HAIR) & (dot(hits - end, along) < HAIR)
        leaves &= (cross(along, heading[tip]) < 0) & (distance > -back[tip]) & (distance < reach)
        best = least_of(tip, np.where(leaves, np.abs(distance), np.inf))
        ahead, exits = np.full(len(tips), np.inf), tips.copy()
        ahead[tip[best]] = distance[best]
        exits[tip[best]] = self._across(side[best], hits[best], heading[tip[best]])
        return ahead, exits

    def _across(self, side: np.ndarray, places: np.ndarray, heading: np.ndarray) -> np.ndarray:
        """Give the points just beyond places on sides, or the corners that the places are at."""
        beyond = places + HAIR * heading
        for corners in self.sides.ends[:, side]:
            beyond = np.where(np.abs(places - corners) < 100 * HAIR, corners, beyond)
        return beyond
