"""Points along many lines as flat arrays, and the sums that a straight line is fitted from.

Points and directions are complex numbers, x + iy.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ....geometry.coverage import spans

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
        kept = shapely.simplify(lines, tolerances, preserve_topology=False)
        kept = shapely.get_coordinates(kept, include_z=True)[:, 2].astype(int)
        return kept[is_first(kept)]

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


def as_points(coordinates: np.ndarray) -> np.ndarray:
    """Turn an array of (points, 2) into complex numbers."""
    return np.ascontiguousarray(coordinates, float).view(complex).ravel()


def as_coordinates(points: np.ndarray) -> np.ndarray:
    """Turn complex numbers into an array whose last axis holds x and y."""
    return np.stack([points.real, points.imag], axis=-1)


def stretched(points: np.ndarray, factors: tuple[float, float] | np.ndarray) -> np.ndarray:
    """Multiply x and y by a factor each."""
    return as_points(as_coordinates(points) * factors)


def is_first(groups: np.ndarray) -> np.ndarray:
    """Tell which items start a run of equal values."""
    starts = np.ones(len(groups), bool)
    np.not_equal(groups[1:], groups[:-1], out=starts[1:])
    return starts


def following_in(rings: np.ndarray) -> np.ndarray:
    """Give the index of the next item of each item's ring, in a circle.

    >>> following_in(np.array([0, 0, 0, 1, 1]))
    array([1, 2, 0, 4, 3])
    """
    following, first = np.arange(1, len(rings) + 1), np.flatnonzero(is_first(rings))
    following[np.append(first, len(rings))[1:] - 1] = first
    return following


def previous_in(rings: np.ndarray) -> np.ndarray:
    """Give the index of the item before each in its ring, in a circle."""
    previous = np.empty(len(rings), int)
    previous[following_in(rings)] = np.arange(len(rings))
    return previous


def least_of(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Give the index of the least finite value of each group that has one."""
    finite = np.flatnonzero(np.isfinite(values))
    order = finite[np.lexsort((values[finite], groups[finite]))]
    return order[is_first(groups[order])]


def places_of(points: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Number the points, so that equal ones of the same owner get the same number."""
    order, places = np.lexsort((points.real, points.imag, owners)), np.empty(len(points), int)
    places[order] = np.cumsum(is_first(points[order]) | is_first(owners[order])) - 1
    return places


def linked(first: np.ndarray, second: np.ndarray, count: int) -> np.ndarray:
    """Give the group of each of `count` items, of which these pairs belong together."""
    links = sparse.csr_matrix((np.ones(len(first), bool), (first, second)), (count, count))
    return connected_components(links, directed=False)[1]


def summed(groups: np.ndarray, vectors: np.ndarray, count: int) -> np.ndarray:
    """Give the sum of the vectors in each of `count` groups."""
    return np.bincount(groups, vectors.real, count) + 1j * np.bincount(groups, vectors.imag, count)


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scale vectors to a length of 1. Those of no length point along x."""
    lengths = np.abs(vectors)
    return np.divide(vectors, lengths, out=np.ones_like(vectors), where=lengths > 0)


def dot(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first.real * second.real + first.imag * second.imag


def cross(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first.real * second.imag - first.imag * second.real


def squared(heading: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """Turn each heading to the nearest multiple of a right angle from the direction."""
    along, across = dot(direction, heading), cross(direction, heading)
    is_along = np.abs(along) >= np.abs(across)
    return direction * np.where(is_along, np.copysign(1, along), 1j * np.copysign(1, across))


def crossing(
    point: np.ndarray, heading: np.ndarray, other_point: np.ndarray, other_heading: np.ndarray
) -> np.ndarray:
    """Give the points where pairs of lines meet, which are far away if they are parallel."""
    sine, apart = cross(heading, other_heading), cross(other_point - point, other_heading)
    along = np.divide(apart, sine, out=np.full(len(sine), 1e9), where=np.abs(sine) > 1e-9)
    return point + heading * along


def nearest_on(ends: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Give the point of each segment that is nearest to the given one. `ends` is (2, segments)."""
    begin, span = ends[0], ends[1] - ends[0]
    return begin + span * (dot(points - begin, span) / (dot(span, span) + 1e-24)).clip(0, 1)
