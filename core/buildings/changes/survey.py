"""What was surveyed, and how heights have changed, sampled at points within each shape."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely

from ...engine import Job
from ...geometry import Grid, Window
from ...geometry.crs import transform_points
from ...heights.checks import checked_earlier, checked_surface
from ...ops.filters import closed
from ...ops.gaps import THIN_GAP, bridge_gaps, gap_radius
from ...raster import Raster
from ...vectors.shapes import box_of, window_around

LATTICE = 12  # points each way over a shape's smallest rectangle
TILE, BATCH = 512, 2000
STOREY, CHANGED_SHARE = 2.0, 0.4  # m of change, over so much of a building

Surveys = tuple[Raster, Raster]  # the later surface model, and the earlier


@dataclass(frozen=True)
class Survey:
    """The area and the surface models that were surveyed. Shapes are in the metres of `frame`."""

    frame: Grid
    area: shapely.Geometry | None = None
    surface: Raster | None = None  # as `checked_surface` gives it
    earlier: Raster | None = None

    def observed_share(self, shapes: np.ndarray, job: Job) -> np.ndarray:
        """Give the share of each shape that lies in the area and has heights."""
        return _in_batches(self._observed, shapes, 1, job)[0]

    def _observed(self, shapes: np.ndarray) -> np.ndarray:
        points, shape = _points_in(shapes)
        seen = np.ones(len(points), bool)
        if self.area is not None:
            near = box_of(window_around(shapes).padded(1)).bounds
            seen &= shapely.contains_xy(shapely.clip_by_rect(self.area, *near), points)
        if self.surface is not None:
            seen &= ~np.isnan(self._heights(self.surface, points))
        return np.bincount(shape, seen)[None] / np.bincount(shape)

    def height_changes(self, shapes: np.ndarray, job: Job) -> np.ndarray:
        """Give the metres that each shape has risen, and the share of it that has, as (2, n).

        A sinking is negative. Both are 0 unless `CHANGED_SHARE` of it has moved by a storey.
        """
        surface = self.surface
        if surface is None or self.earlier is None or not len(shapes):
            return np.zeros((2, len(shapes)))
        # One building alone may truly have grown by the ratio of two units.
        if len(shapes) > 1:
            surveys = surface, checked_earlier(self.earlier, surface, job.feedback)
        else:
            surveys = surface, checked_surface(self.earlier, job.feedback)
        # The ground beside buildings tells how the datums of the two surveys differ.
        beside, _ = _points_in(shapely.buffer(shapes[:: max(1, len(shapes) // 200)], 10))
        on_buildings, _ = shapely.STRtree(shapes).query(shapely.points(beside), "dwithin", 2)
        rises = self._rises(surveys, np.delete(beside, on_buildings, axis=0))
        datum = float(np.nanmedian(rises)) if np.isfinite(rises).any() else 0.0
        return _in_batches(partial(self._changed, surveys, datum), shapes, 2, job)

    def _changed(self, surveys: Surveys, datum: float, shapes: np.ndarray) -> np.ndarray:
        """Do the work of `height_changes`, given the `datum` by which all heights differ."""
        points, shape = _points_in(shapes)
        rises = np.nan_to_num(self._rises(surveys, points) - datum)
        balance = np.sign(np.bincount(shape, np.sign(rises) * (np.abs(rises) > STOREY)))
        moved = rises * balance[shape] > STOREY
        count = np.bincount(shape, moved)
        share = count / np.bincount(shape)
        mean_rise = np.bincount(shape, rises * moved) / np.maximum(count, 1)
        return np.where(share >= CHANGED_SHARE, [mean_rise, share], 0)

    def _rises(self, surveys: Surveys, points: np.ndarray) -> np.ndarray:
        now, before = (self._heights(each, points) for each in surveys)
        return now - before

    def _heights(self, raster: Raster, points: np.ndarray) -> np.ndarray:
        """Give the heights at (n, 2) points, and NaN where there are none.

        Only thin gaps are bridged, since a hole may hide a whole house.
        """
        grid = raster.grid
        radius = gap_radius(THIN_GAP, grid.cell_size)
        positions = transform_points(self.frame.to_map(points), self.frame.crs, grid.crs)
        columns, rows = grid.to_cells(np.nan_to_num(positions, posinf=-1e12, neginf=-1e12)).T
        in_rows = (rows >= 0) & (rows < grid.height)
        inside = np.flatnonzero(in_rows & (columns >= 0) & (columns < grid.width))
        rows, columns = rows[inside].astype(int), columns[inside].astype(int)
        heights, tiles = np.full(len(points), np.nan), rows // TILE * grid.width + columns // TILE
        order = np.argsort(tiles)
        _, starts = np.unique(tiles[order], return_index=True)
        for in_tile in np.split(order, starts)[1:]:
            down, across = rows[in_tile], columns[in_tile]
            window = Window(down.min(), across.min(), down.max() + 1, across.max() + 1)
            window = window.padded(2 * radius)
            surface = raster.read(grid, window)[0]
            missing = np.isnan(surface)
            surface = bridge_gaps(surface, missing & closed(~missing, radius), extend=True)
            heights[inside[in_tile]] = surface[down - window.top, across - window.left]
        return heights


def _points_in(shapes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give evenly spread points, at least one in each shape, and the shape of each."""
    rectangles = shapely.get_exterior_ring(shapely.oriented_envelope(shapes))
    corners = shapely.get_coordinates(shapely.get_point(rectangles, [[0], [1], [3]]))
    origin, one, other = corners.reshape(3, -1, 1, 2)
    along, across = (np.indices((LATTICE, LATTICE)).reshape(2, -1, 1) + 0.5) / LATTICE
    lattice = origin + along * (one - origin) + across * (other - origin)
    inside = shapely.contains_xy(shapes[:, None], lattice[..., 0], lattice[..., 1])
    points = np.vstack([lattice[inside], shapely.get_coordinates(shapely.point_on_surface(shapes))])
    return points, np.concatenate([np.nonzero(inside)[0], np.arange(len(shapes))])


def _in_batches(
    function: Callable[[np.ndarray], np.ndarray], shapes: np.ndarray, rows: int, job: Job
) -> np.ndarray:
    """Map a function that gives (rows, shapes) over batches of neighbours, which share tiles."""
    order = np.lexsort((shapely.bounds(shapes)[:, :2] // TILE).T)
    batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    results = np.empty((rows, len(shapes)))
    found = job.map(function, [shapes[batch] for batch in batches])
    for batch, result in zip(batches, found, strict=True):
        results[:, batch] = result
    return results
