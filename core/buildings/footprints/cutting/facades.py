"""The outlines of blocks, and how the loose ends of cuts are led to them. Lengths are in metres."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..fitting.groups import least_of, previous_in
from ..fitting.plane import cross, crossing, dot, nearest_on, unit
from ..fitting.traces import rings_of
from .segments import HAIR, PIECE, Segments

RECESS = np.sin(np.deg2rad(20))  # a facade that turns outwards by more has an inner corner
AT_CORNER = 100 * HAIR  # a cut that ends this near a corner ends in it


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

    def _nearest(self, points: np.ndarray, pairs: np.ndarray) -> tuple[np.ndarray, ...]:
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
        sliver otherwise, and so does one that ends half as near any other corner. But an `exact`
        cut keeps its line, and only to an inner corner does a link lead on.
        """
        tips, bases = cuts.ends[cuts.is_loose], cuts.ends[::-1][cuts.is_loose]
        block = np.stack([cuts.block] * 2)[cuts.is_loose]
        heading, back = unit(tips - bases), np.minimum(0.49 * np.abs(tips - bases), reach)
        pairs = self.sides.near(tips, block, reach)
        ahead, goals = self._exits(tips, heading, pairs, back, reach)

        # A cut that would only graze the facade, or miss it, takes the shortest way.
        tip, side, feet = self._nearest(tips, pairs)
        misses = np.abs(ahead[tip]) > 3 * np.abs(feet - tips[tip]) + PIECE
        tip, side, feet = tip[misses], side[misses], feet[misses]
        stops = goals.copy()
        goals[tip] = self._across(side, feet, -1j * self.sides.heading[side])
        stops[tip] = tips[tip]

        if exact:
            back, ahead = np.minimum(back, PIECE), ahead - PIECE / 2
        else:
            ahead = ahead + aside
            tip, corners = self._corners_near(goals, pairs, aside / 2)
            goals[tip] = stops[tip] = corners
        tip, corners = self.recesses(tips, heading, pairs, back, np.minimum(ahead, reach), aside)
        goals[tip] = stops[tip] = corners
        if exact:
            abreast = tips[tip] + heading[tip] * dot(corners - tips[tip], heading[tip])
            stops[tip] = np.where(np.abs(abreast - corners) > AT_CORNER, abreast, corners)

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

    def _corners_near(
        self, points: np.ndarray, pairs: np.ndarray, reach: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """Give the points that have any corner of the outline within reach, and the nearest."""
        point, side = pairs[:, self.is_outline[pairs[1]]]
        corners = self.sides.ends[0, side]
        gaps = np.abs(corners - points[point])
        best = least_of(point, np.where(gaps < reach, gaps, np.inf))
        return point[best], corners[best]

    def _across(self, side: np.ndarray, places: np.ndarray, heading: np.ndarray) -> np.ndarray:
        """Give the points just beyond places on sides, or the corners that the places are at."""
        beyond = places + HAIR * heading
        for corners in self.sides.ends[:, side]:
            beyond = np.where(np.abs(places - corners) < AT_CORNER, corners, beyond)
        return beyond
