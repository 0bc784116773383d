"""Rings that are plainly a circle or a small rectangle. Lengths are in grains.

A shed or a silo has too few cells along each side to fit its walls one by one.
"""

import numpy as np

from ....geometry.coverage import spans
from .traces import Traces, cross, unit

SMALL = 160.0  # the largest area that is tried as a rectangle
TINY = 45.0  # one of less area is a rectangle if the tolerance allows
RECTANGLE, CIRCLE = 0.55, 0.3  # the root mean square of the distances from them, at most
SMALLEST_RADIUS = 4.0
SAG = 0.2  # how far the sides of a circle's polygon are from it


def figures(
    edges: Traces, corners: Traces, direction: np.ndarray, tolerance: float
) -> tuple[np.ndarray, np.ndarray]:
    """Give the vertices of figures with the area of their ring of `edges`, and the ring of each.

    They are within the tolerance of the cells' `corners`. `direction` has a value for each ring,
    and where that is 0 a rectangle finds its own.
    """
    ring, middles = edges.trace, edges.points + edges.steps / 2
    fans = cross(middles, edges.steps)
    areas = np.add.reduceat(fans, edges.first) / 2
    sizes = np.maximum(np.abs(areas), 1e-9)
    centres = np.add.reduceat(fans * middles, edges.first) / 3 / np.copysign(sizes, areas)

    def worst(distances: np.ndarray, rings: Traces) -> np.ndarray:
        return np.maximum.reduceat(np.abs(distances), rings.first)

    def typical(distances: np.ndarray, rings: Traces) -> np.ndarray:
        return np.sqrt(np.add.reduceat(distances**2, rings.first) / (rings.last - rings.first + 1))

    lengths = np.add.reduceat(np.abs(edges.steps), edges.first)
    tried = np.flatnonzero((sizes < SMALL) | (lengths**2 < 1.25 * 4 * np.pi * sizes))
    if not len(tried):
        return np.empty(0, complex), tried
    kept = np.isin(ring, tried)
    edges, corners = edges[kept], corners[kept]
    ring, areas, sizes, centres = edges.trace, areas[tried], sizes[tried], centres[tried]
    points, limits = edges.points - centres[ring], corners.points - centres[ring]

    # The ring of edges cuts an eighth of a cell off each corner.
    sizes = sizes + np.abs(corners.steps[corners.first]) ** 2 / 2
    radius = np.sqrt(sizes / np.pi)
    is_circle = typical(np.abs(points) - radius[ring], edges) < np.minimum(
        CIRCLE + 0.005 * radius, 0.05 * radius
    )
    is_circle &= worst(np.abs(limits) - radius[ring], edges) < min(tolerance - SAG, 2)
    is_circle &= radius > SMALLEST_RADIUS

    axis, half = _rectangles(Traces(points, ring), direction[tried], sizes)
    turn = axis.conj()[ring]
    is_rectangle = (typical(_outside(points * turn, half[ring]), edges) < RECTANGLE) & (
        worst(_outside(points * turn, half[ring]), edges) < 3 * RECTANGLE
    )
    is_rectangle = (is_rectangle | (sizes < TINY)) & (sizes < SMALL) & ~is_circle
    is_rectangle &= worst(_outside(limits * turn, half[ring]), edges) <= tolerance
    box = np.array([1, 1j, -1, -1j]) * (1 + 1j)
    box = half.real[:, None] * box.real + 1j * half.imag[:, None] * box.imag
    for corner in box.T:
        gaps = np.abs(limits * turn - corner[ring])
        is_rectangle &= np.minimum.reduceat(gaps, edges.first) <= tolerance
    boxes = centres[:, None] + axis[:, None] * box

    sides = 4 * np.ceil(np.pi / 4 * np.sqrt(radius / 2 / SAG)).astype(int)
    circle, position = spans(sides * is_circle)
    angle = 2 * np.pi / sides[circle]
    rims = centres[circle] + radius[circle] * np.sqrt(angle / np.sin(angle)) * np.exp(
        1j * angle * position
    )
    vertices = np.append(boxes[is_rectangle], rims)
    return vertices, tried[np.append(np.repeat(np.flatnonzero(is_rectangle), 4), circle)]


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
