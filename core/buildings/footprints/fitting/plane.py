"""Points and vectors of the plane as arrays of complex numbers, x + iy."""

import numpy as np


def as_points(coordinates: np.ndarray) -> np.ndarray:
    """Turn an array of (points, 2) into complex numbers."""
    return np.ascontiguousarray(coordinates, float).view(complex).ravel()


def as_coordinates(points: np.ndarray) -> np.ndarray:
    """Turn complex numbers into an array whose last axis holds x and y."""
    return np.stack([points.real, points.imag], axis=-1)


def stretched(points: np.ndarray, factors: tuple[float, float] | np.ndarray) -> np.ndarray:
    """Multiply x and y by a factor each."""
    return as_points(as_coordinates(points) * factors)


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
