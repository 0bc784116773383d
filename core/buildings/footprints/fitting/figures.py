"""Rings that are plainly a circle or a small rectangle. Lengths are in grains.

A shed or a silo has too few cells along each side to fit its walls one by one.
"""

import numpy as np

from ....geometry.coverage import spans
from .plane import cross, unit
from .traces import Traces

SMALL = 160.0  # the largest area that is tried as a rectangle
TINY = 45.0  # one of less area is a rectangle if the tolerance allows
RECTANGLE = 0.55  # the root mean square of a ring's distances from its rectangle, at most
CIRCLE = 0.3  # and from its circle
SMALLEST_RADIUS = 4.0
SAG = 0.2  # how far the sides of a circle's polygon are from it
CORNERS = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])


def figures(
    edges: Traces, corners: Traces, direction: np.ndarray, tolerance: float, blur: float
) -> tuple[np.ndarray, np.ndarray]:
    """Give the vertices of figures with the area of their ring of `edges`, and the ring of each.

    They are within the tolerance of the cells' `corners`. `direction` has a value for each ring,
    and where that is 0 a rectangle finds its own. With more `blur`, larger and rougher rings count.
    """
    middles = edges.points + edges.steps / 2
    fans = cross(middles, edges.steps) / 2
    signed = np.add.reduceat(fans, edges.first)
    lengths = np.add.reduceat(np.abs(edges.steps), edges.first)
    is_round = lengths**2 < 5 * np.pi * np.abs(signed)
    is_tried = ((np.abs(signed) < SMALL * blur**2) | is_round) & (np.abs(signed) > 1e-9)
    tried, kept = np.flatnonzero(is_tried), is_tried[edges.trace]
    if not len(tried):
        return np.empty(0, complex), tried
    centres = 2 / 3 * np.add.reduceat(fans * middles, edges.first)[tried] / signed[tried]
    # The ring of edges cuts an eighth of a cell off each corner.
    areas = np.abs(signed[tried]) + np.abs(corners.steps[corners.first[tried]]) ** 2 / 2
    ring = edges[kept].trace
    edges = Traces(edges.points[kept] - centres[ring], ring)
    corners = Traces(corners.points[kept] - centres[ring], ring)

    radius = np.sqrt(areas / np.pi)
    is_circle = _are_circles(edges, corners, radius, tolerance, blur)
    circle, rims = _circles(radius[is_circle])
    axis, half = _rectangles(edges, direction[tried], areas)
    edges, corners = (Traces(each.points * axis.conj()[ring], ring) for each in (edges, corners))
    is_rectangle = _are_rectangles(edges, corners, half, tolerance, blur) & ~is_circle
    boxes = (axis[:, None] * _box(half))[is_rectangle]

    owner = np.append(np.repeat(np.flatnonzero(is_rectangle), 4), np.flatnonzero(is_circle)[circle])
    return np.append(boxes, rims) + centres[owner], tried[owner]


def _are_circles(
    edges: Traces, corners: Traces, radius: np.ndarray, tolerance: float, blur: float
) -> np.ndarray:
    """Tell which rings are circles of this radius around the origin."""
    ring = edges.trace
    typical = _typical(np.abs(edges.points) - radius[ring], edges)
    worst = _worst(np.abs(corners.points) - radius[ring], edges)
    # A square strays from its circle by a tenth of the radius.
    fits = typical < np.minimum(CIRCLE * blur + radius / 200, radius / 20)
    return fits & (worst < min(tolerance - SAG, 2)) & (radius > SMALLEST_RADIUS * blur)


def _circles(radius: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give the circle of each vertex, and the vertices, of polygons with the circles' areas."""
    sides = 4 * np.ceil(np.pi / 4 * np.sqrt(radius / 2 / SAG)).astype(int)
    circle, position = spans(sides)
    angle = 2 * np.pi / sides[circle]
    return circle, radius[circle] * np.sqrt(angle / np.sin(angle)) * np.exp(1j * angle * position)


def _are_rectangles(
    edges: Traces, corners: Traces, half: np.ndarray, tolerance: float, blur: float
) -> np.ndarray:
    """Tell which rings are small rectangles around the origin, with half their sides as x + iy."""
    ring, areas = edges.trace, 4 * half.real * half.imag
    distances = _outside(edges.points, half[ring]) / blur
    fits = (_typical(distances, edges) < RECTANGLE) & (_worst(distances, edges) < 3 * RECTANGLE)
    fits = (fits & (areas < SMALL * blur**2)) | (areas < TINY * blur)
    fits &= _worst(_outside(corners.points, half[ring]), edges) <= tolerance
    for vertex in _box(half).T:
        fits &= np.minimum.reduceat(np.abs(corners.points - vertex[ring]), edges.first) <= tolerance
    return fits


def _rectangles(
    rings: Traces, direction: np.ndarray, areas: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Give the direction and half the sides, as x + iy, of rectangles around the origin.

    They have the area of their ring, and the same spread along and across.
    """
    middles = rings.points + rings.steps / 2
    fans = cross(middles, rings.steps)
    fans *= (np.sign(np.add.reduceat(fans, rings.first)) / areas)[rings.trace]
    spread, second, fourth = (
        np.add.reduceat(fans * term, rings.first)
        for term in (np.abs(middles) ** 2 / 4, middles**2 / 4, middles**4 / 6)
    )
    # The fourth cumulant of a rectangle points along its sides, even if it is a square.
    axis = np.where(direction != 0, direction, unit((3 * second**2 - fourth).round(6)) ** 0.25)
    stretch = ((second * axis.conj() ** 2).real / np.maximum(spread, 1e-9)).clip(-0.99, 0.99)
    aspect = ((1 + stretch) / (1 - stretch)) ** 0.25
    return axis, np.sqrt(areas) / 2 * (aspect + 1j / aspect)


def _outside(points: np.ndarray, half: np.ndarray) -> np.ndarray:
    """Give how far points are outside a rectangle around the origin, or less than 0 inside."""
    x, y = np.abs(points.real) - half.real, np.abs(points.imag) - half.imag
    return np.where((x > 0) & (y > 0), np.hypot(x, y), np.maximum(x, y))


def _box(half: np.ndarray) -> np.ndarray:
    """Give the corners of rectangles around the origin, as (rectangles, 4)."""
    return np.outer(half.real, CORNERS.real) + 1j * np.outer(half.imag, CORNERS.imag)


def _worst(distances: np.ndarray, rings: Traces) -> np.ndarray:
    return np.maximum.reduceat(np.abs(distances), rings.first)


def _typical(distances: np.ndarray, rings: Traces) -> np.ndarray:
    return np.sqrt(np.add.reduceat(distances**2, rings.first) / (rings.last - rings.first + 1))
