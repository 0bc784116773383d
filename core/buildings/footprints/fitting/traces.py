"""Points along many lines as flat arrays, and the sums that a straight line is fitted from."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from ....geometry.coverage import spans
from .groups import is_first
from .plane import as_coordinates, as_points, cross, dot

LONGEST_PART = 1000  # points that are simplified together


@dataclass(frozen=True)
class Traces:
    """These are the points of many lines in walking order. A ring ends on its first point."""

    points: np.ndarray
    trace: np.ndarray  # of each point, counting up from 0

    def __getitem__(self, chosen: np.ndarray) -> Traces:
        """Give some of the points. Traces that keep none lose their number."""
        return Traces(self.points[chosen], np.cumsum(is_first(self.trace[chosen])) - 1)

    @cached_property
    def first(self) -> np.ndarray:
        """Give the index of each trace's first point."""
        return np.flatnonzero(is_first(self.trace))

    @cached_property
    def last(self) -> np.ndarray:
        """Give the index of each trace's last point."""
        return np.append(self.first, len(self.trace))[1:] - 1

    @cached_property
    def steps(self) -> np.ndarray:
        """Give the vector from each point to the next, which is 0 at the end of a trace."""
        steps = np.zeros_like(self.points)
        np.subtract(self.points[1:], self.points[:-1], out=steps[:-1])
        steps[self.last] = 0
        return steps

    def around(self, indices: np.ndarray, steps: np.ndarray) -> np.ndarray:
        """Give the indices of the points that are so many steps further along their ring."""
        first, last = self.first[self.trace[indices]], self.last[self.trace[indices]]
        return first + (indices - first + steps) % (last - first)

    def longest_steps(self, starts: np.ndarray) -> np.ndarray:
        """Give the point at which the longest step begins, in the run from each start."""
        lengths = np.abs(self.steps).round(6)
        longest = np.repeat(
            np.maximum.reduceat(lengths, starts), np.diff(starts, append=len(lengths))
        )
        found = np.flatnonzero(lengths == longest)
        return found[np.searchsorted(found, starts)]

    def simplified(self, tolerance: float | np.ndarray) -> np.ndarray:
        """Give the indices of the points that Douglas and Peucker's method keeps."""
        # The method can take quadratic time, so a long trace goes in parts that share their ends.
        position = np.arange(len(self.points)) - self.first[self.trace]
        begins = position % LONGEST_PART == 0
        begins[self.last] = False
        index = np.repeat(np.arange(len(position)), 1 + (begins & (position > 0)))
        begins = begins[index] & np.append(is_first(index)[1:], True)
        points, part = self.points[index], np.cumsum(begins) - 1
        numbered = np.column_stack([points.real, points.imag, index])
        numbered[begins, 0] += 1e-6  # GEOS would move the start of a closed line
        lines = shapely.linestrings(numbered, indices=part)
        tolerances = np.broadcast_to(tolerance, len(self.first))[self.trace[index[begins]]]
        with np.errstate(invalid="ignore"):  # on lines with Z, GEOS sets that flag at random
            kept = shapely.simplify(lines, tolerances, preserve_topology=False)
        kept = shapely.get_coordinates(kept, include_z=True)[:, 2].astype(int)
        return kept[is_first(kept)]

    def stops(self, starts: np.ndarray) -> np.ndarray:
        """Give the index of the point at which the run from each of these points ends."""
        return np.minimum(np.append(starts[1:], len(self.points)), self.last[self.trace[starts]])

    def moments(self, starts: np.ndarray) -> Moments:
        """Give the moments of the line from each of these points to the next of them."""
        return Moments.of(self.points + self.steps / 2, np.abs(self.steps), starts)


@dataclass(frozen=True)
class Moments:
    """These are weighted sums over runs of points, which add up when runs are joined."""

    sums: np.ndarray  # (4, runs): of 1, z, z² and |z|²

    @classmethod
    def of(cls, points: np.ndarray, weights: np.ndarray, starts: np.ndarray) -> Moments:
        weighted = weights * points
        terms = (weights, weighted, weighted * points, dot(weighted, points))
        return cls(np.stack([np.add.reduceat(term, starts) for term in terms]))

    def __getitem__(self, chosen: np.ndarray | slice) -> Moments:
        return Moments(self.sums[:, chosen])

    def __add__(self, other: Moments) -> Moments:
        return Moments(self.sums + other.sums)

    def moved(self, by: np.ndarray) -> Moments:
        """Give the moments with the points of each run moved by a vector."""
        weight, first, second, size = self.sums
        between = 2 * first + weight * by
        return Moments(
            np.stack([weight, first + weight * by, second + by * between, size + dot(by, between)])
        )

    @property
    def weight(self) -> np.ndarray:
        return self.sums[0].real

    @cached_property
    def centre(self) -> np.ndarray:
        return self.sums[1] * (1 / np.maximum(self.weight, 1e-12))

    @cached_property
    def elongation(self) -> np.ndarray:
        """Give the sum of z² about the centre. Its square root lies along the best line."""
        return self.sums[2] - self.sums[1] * self.centre

    @cached_property
    def scatter(self) -> np.ndarray:
        """Give the sum of squared distances from the centre."""
        return self.sums[3].real - dot(self.sums[1], self.centre)

    def misfit(self, direction: np.ndarray | None = None) -> np.ndarray:
        """Give the sum of squared distances from the best line.

        With a `direction`, that line must run along it or square to it.
        """
        if direction is None:
            return (self.scatter - np.abs(self.elongation)) / 2
        return (self.scatter - np.abs(dot(self.elongation, direction * direction))) / 2


def rings_of(polygons: np.ndarray) -> tuple[Traces, np.ndarray]:
    """Give the rings of polygons, and the polygon of each. `1j` times a step points inwards."""
    _, coordinates, (ring_starts, polygon_starts) = shapely.to_ragged_array(polygons, False)
    ring, position = spans(np.diff(ring_starts))
    polygon, rank = spans(np.diff(polygon_starts))
    rings = Traces(as_points(coordinates), ring)
    areas = np.add.reduceat(
        cross(rings.points - rings.points[rings.first][ring], rings.steps), rings.first
    )
    backwards = ((areas > 0) != (rank == 0))[ring]
    order = np.where(backwards, rings.last[ring] - position, rings.first[ring] + position)
    return Traces(rings.points[order], ring), polygon


def polygons_of(corners: Traces, polygon: np.ndarray) -> np.ndarray:
    """Build polygons from the vertices of rings, and the polygon of each ring. Shells are first."""
    rings = shapely.linearrings(as_coordinates(corners.points), indices=corners.trace)
    return shapely.polygons(rings, indices=polygon)
