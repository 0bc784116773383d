"""Polygons as flat arrays of straight edges, and exact sums of a raster's cells under them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

from .window import Window


@dataclass(frozen=True)
class Edges:
    """The straight edges of some polygons.

    Shells run one way and holes the other, so that the integral of x dy is the area.
    """

    starts: np.ndarray  # (2, edges): x, then y
    ends: np.ndarray
    owners: np.ndarray  # the index of each edge's shape, in rising order

    @classmethod
    def of(cls, shapes: np.ndarray) -> Edges:
        """Give the edges of an array of polygons or multipolygons."""
        parts, shape_of = shapely.get_parts(shapes, return_index=True)
        rings, part_of = shapely.get_rings(parts, return_index=True)
        points, ring_of = shapely.get_coordinates(rings, return_index=True)
        first = np.flatnonzero(ring_of[1:] == ring_of[:-1])
        is_shell = np.diff(part_of, prepend=-1) > 0
        backwards = (shapely.is_ccw(rings) != is_shell)[ring_of[first]]
        starts, ends = (points.T.take(first + step, axis=1) for step in (backwards, ~backwards))
        return cls(starts, ends, shape_of[part_of[ring_of[first]]])

    def of_shapes(self, shapes: np.ndarray) -> Edges:
        """Give the edges of the shapes at these indices, with their owners numbered from 0."""
        first, last = np.searchsorted(self.owners, [shapes, shapes + 1])
        owners, steps = spans(last - first)
        edges = first[owners] + steps
        return Edges(self.starts.take(edges, axis=1), self.ends.take(edges, axis=1), owners)

    def sums(self, layers: list[np.ndarray], window: Window, count: int) -> np.ndarray:
        """Give each shape's area in a window, and then the integral of each layer over it.

        Coordinates are cells, and the result is (1 + layers, `count` shapes). By Green's theorem,
        each integral is that of the layer's sum from the left, taken along the shape's edges.
        """
        corner = np.array([[window.left], [window.top]])
        (x0, y0), (x1, y1) = self.starts - corner, self.ends - corner
        # Each edge is cut into rows, and each of those pieces into cells.
        edge, rows, top, bottom = _cut(y0, y1, 0, window.height, outside=False)
        rise, at = (y1 - y0)[edge], y0[edge]
        slope, start = (x1 - x0)[edge] / rise, x0[edge]
        one, other = start + slope * (top - at), start + slope * (bottom - at)
        piece, columns, left, right = _cut(one, other, 0, window.width, outside=True)
        run = np.abs(other - one)[piece]
        share = np.divide(right - left, run, out=np.ones(len(run)), where=run > 0)
        heights = np.copysign(bottom - top, rise)[piece] * share
        middles = ((left + right) / 2).clip(0, window.width)
        columns = columns.clip(0, window.width - 1)
        cells, beyond = rows[piece] * window.width + columns, columns + 1 - middles
        owners = self.owners[edge[piece]]
        sums = np.zeros((len(layers) + 1, count))
        sums[0] = np.bincount(owners, heights * middles, count)
        for total, layer in zip(sums[1:], layers, strict=True):
            if layer.any():
                running = layer.cumsum(axis=1, dtype=np.result_type(layer, np.float32))
                from_left = running.take(cells) - beyond * layer.take(cells)
                total += np.bincount(owners, heights * from_left, count)
        return sums


def spans(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give each item's run and its position in that run, for runs of these lengths.

    >>> spans(np.array([2, 0, 1]))
    (array([0, 0, 2]), array([0, 1, 0]))
    """
    runs = np.repeat(np.arange(len(counts)), counts)
    return runs, np.arange(len(runs)) - (np.cumsum(counts) - counts)[runs]


def _cut(
    one: np.ndarray, other: np.ndarray, least: int, most: int, *, outside: bool
) -> tuple[np.ndarray, ...]:
    """Cut intervals at whole numbers, and give each piece's interval, cell and two ends.

    What lies beyond `least` and `most` is dropped, or else kept as one piece on each side.
    """
    low, high = np.minimum(one, other), np.maximum(one, other)
    if outside:
        first, last = (np.floor(end).clip(least - 1, most).astype(int) for end in (low, high))
        counts = last - first + 1
    else:
        low, high = low.clip(least, most), high.clip(least, most)
        first = low.astype(int)
        counts = (np.ceil(high).astype(int) - first) * (high > low)
    interval, steps = spans(counts)
    cells = first[interval] + steps
    starts, ends = cells.astype(float), cells + 1.0
    used = np.flatnonzero(counts)
    after = np.cumsum(counts)[used]
    starts[after - counts[used]], ends[after - 1] = low[used], high[used]
    return interval, cells, starts, ends
