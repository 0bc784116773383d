"""The rings of many outlines as flat arrays, cut into straight walls."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely


@dataclass(frozen=True)
class Rings:
    """These are the rings of many polygons, each of which ends on its start.

    Points are complex numbers x + iy, in metres from their polygon's first point.
    """

    points: np.ndarray
    ring: np.ndarray  # of each point
    polygon: np.ndarray  # of each ring
    origins: np.ndarray  # of each polygon
    widths: np.ndarray  # of each ring: its area over its length

    @classmethod
    def of(cls, polygons: np.ndarray) -> Rings:
        _, coordinates, (ring_starts, polygon_starts) = shapely.to_ragged_array(polygons)
        points = coordinates.view(complex).ravel()
        ring = np.repeat(np.arange(len(ring_starts) - 1), np.diff(ring_starts))
        polygon = np.repeat(np.arange(len(polygons)), np.diff(polygon_starts))
        origins = points[ring_starts[polygon_starts[:-1]]]
        points = points - origins[polygon][ring]
        steps = np.diff(points, append=0)
        steps[ring_starts[1:] - 1] = 0
        areas = np.add.reduceat((points.conj() * steps).imag, ring_starts[:-1]) / 2
        perimeters = np.add.reduceat(np.abs(steps), ring_starts[:-1])
        return cls(points, ring, polygon, origins, np.abs(areas) / perimeters)

    @cached_property
    def is_last(self) -> np.ndarray:
        """Tell which points close a ring."""
        return np.diff(self.ring, append=-1) != 0

    def corners(self, tolerance: np.ndarray) -> np.ndarray:
        """Give the points that Douglas and Peucker's method keeps, at each ring's tolerance."""
        points = self.points
        numbered = np.column_stack([points.real, points.imag, np.arange(len(points))])
        # An open line, since GEOS would move the start of a closed one.
        numbered[self.is_last, 0] += 1e-6
        lines = shapely.linestrings(numbered, indices=self.ring)
        kept = shapely.simplify(lines, tolerance, preserve_topology=False)
        numbers = shapely.get_coordinates(kept, include_z=True)[:, 2].astype(int)
        return numbers[~self.is_last[numbers]]

    def moments(self, starts: np.ndarray) -> np.ndarray:
        """Give the integrals of 1, z and z² along the run from each start, as (3, runs)."""
        steps = np.where(self.is_last, 0, np.diff(self.points, append=0))
        lengths, middles = np.abs(steps), self.points + steps / 2
        first = lengths * middles
        second = first * middles + lengths * steps**2 / 12
        return np.stack([np.add.reduceat(each, starts) for each in (lengths, first, second)])


@dataclass(frozen=True)
class Walls:
    """These are lines fitted to runs of an outline, ring by ring in walking order."""

    rings: Rings
    start: np.ndarray  # the outline's point at which each begins
    moments: np.ndarray  # (3, walls), as `Rings.moments` gives them
    length: np.ndarray  # m
    heading: np.ndarray  # a complex number of size 1
    pinned: np.ndarray  # must stay as it was fitted

    @classmethod
    def of(cls, rings: Rings, tolerance: np.ndarray, pinned_points: np.ndarray) -> Walls:
        """Cut the rings at their corners, and fit a line to each run by its moments."""
        start = rings.corners(tolerance)
        moments = rings.moments(start)
        following = _following(rings.ring[start])
        chord = rings.points[start[following]] - rings.points[start]
        # The square root of the complex variance lies along the run's main axis.
        spread = np.sqrt(moments[2] / moments[0] - (moments[1] / moments[0]) ** 2)
        forwards = np.sign((spread * chord.conj()).real)
        axis = unit(chord) * 0.3 * tolerance[rings.ring[start]] + spread * forwards
        pinned = np.logical_or.reduceat(pinned_points, start)
        return cls(rings, start, moments, np.abs(chord), unit(axis), pinned)

    @cached_property
    def ring(self) -> np.ndarray:
        return self.rings.ring[self.start]

    @cached_property
    def following(self) -> np.ndarray:
        return _following(self.ring)

    @cached_property
    def previous(self) -> np.ndarray:
        previous = np.empty_like(self.following)
        previous[self.following] = np.arange(len(previous))
        return previous

    @cached_property
    def centre(self) -> np.ndarray:
        """Give the centroid of each run, through which its wall passes."""
        return self.moments[1] / self.moments[0]

    def crossing(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """Give the points where pairs of walls meet, which are far away if they are parallel."""
        sine = cross(self.heading[first], self.heading[second])
        along = cross(self.centre[second] - self.centre[first], self.heading[second])
        along[np.abs(sine) < 1e-9] += 1e-3
        return self.centre[first] + self.heading[first] * along / (sine + 1e-12)

    def nearest(self, walls: np.ndarray, points: np.ndarray) -> np.ndarray:
        """Give the point on each wall's line that is nearest to the given one."""
        centre, heading = self.centre[walls], self.heading[walls]
        return centre + heading * ((points - centre) * heading.conj()).real

    def without(self, gone: np.ndarray, *, merged: bool) -> Walls:
        """Remove walls. Each one's run falls to the wall before, and if `merged` moves it."""
        moments, length = self.moments.copy(), self.length.copy()
        if merged:
            moments[:, self.previous[gone]] += moments[:, gone]
            length[self.previous[gone]] += length[gone]
        kept = ~gone
        start, heading, pinned = self.start[kept], self.heading[kept], self.pinned[kept]
        return Walls(self.rings, start, moments[:, kept], length[kept], heading, pinned)

    def removable(self, wanted: np.ndarray) -> np.ndarray:
        """Choose among walls to be removed: no two neighbours, and none that a ring needs."""
        rank = np.where(wanted & ~self.pinned, self.length, np.inf)
        chosen = (rank < rank[self.previous]) & (rank <= rank[self.following])
        return chosen & (np.bincount(self.ring, ~chosen) >= 4)[self.ring]

    @cached_property
    def of_points(self) -> np.ndarray:
        """Give the wall whose run holds each point of the outline."""
        begins = np.zeros(len(self.rings.points), int)
        begins[self.start] = 1
        wall = np.cumsum(begins) - 1
        last = np.flatnonzero(np.diff(self.ring, append=-1))
        # The points before a ring's first corner belong to its last wall.
        is_before = (wall < 0) | (self.ring[wall] != self.rings.ring)
        return np.where(is_before, last[self.rings.ring], wall)


def _following(ring: np.ndarray) -> np.ndarray:
    """Give the index of the next item of each item's ring, in a circle."""
    following = np.arange(1, len(ring) + 1)
    following[np.diff(ring, append=-1) != 0] = np.flatnonzero(np.diff(ring, prepend=-1))
    return following


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scale complex vectors to a length of 1."""
    return (vectors + 1e-12) / np.abs(vectors + 1e-12)


def cross(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Give the cross product of complex vectors."""
    return first.real * second.imag - first.imag * second.real
