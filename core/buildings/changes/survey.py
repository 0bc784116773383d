"""What was surveyed, and its heights at points in and around shapes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import shapely

from ...engine import Job
from ...geometry import Extent, Grid, Window
from ...geometry.crs import transform_points
from ...ops.gaps import THIN_GAP, gap_radius
from ...raster import Raster
from ...vectors.shapes import box_of

LATTICE = 12  # points each way over a shape's smallest rectangle
TILE, BATCH = 512, 1000
BEND_SPAN = 0.5  # m to the cells with which a cell is compared


@dataclass(frozen=True)
class Survey:
    """The area and the surface that were surveyed. Shapes and points are in metres of `frame`."""

    frame: Grid
    area: shapely.Geometry | None = None
    extent: Extent | None = None
    surface: Raster | None = None  # as `checked_surface` gives it
    # The (x, y) by which shapes lie off the rasters, because the register does.
    shift: np.ndarray = field(default_factory=lambda: np.zeros(2))

    @property
    def shift_on_map(self) -> dict[str, float]:
        """Give the metres by which the register lies east and north of what was surveyed."""
        across, down = self.shift.tolist()
        return {"east": across + 0, "north": 0 - down}  # written so that neither is -0

    def reaches(self, points: np.ndarray) -> np.ndarray:
        """Tell which (n, 2) points lie in the area, the extent and the raster, reading no cell."""
        inside = np.ones(len(points), bool)
        if self.area is not None and len(points):
            (left, top), (right, bottom) = points.min(axis=0) - 1, points.max(axis=0) + 1
            near = shapely.clip_by_rect(self.area, left, top, right, bottom)
            inside &= shapely.contains_xy(near, points)
        if self.extent is not None:
            inside &= shapely.contains_xy(box_of(self.frame.under(self.extent)), points)
        if self.surface is not None:
            inside &= self._cells(self.surface.grid, points)[2]
        return inside

    def heights(self, raster: Raster, points: np.ndarray) -> np.ndarray:
        """Give the height at (n, 2) points and how far the surface bends there, as (2, n) metres.

        The bend is a cell's distance from the line between its neighbours: next to nothing on
        ground and roofs, and much in crowns and at walls. Only thin gaps are bridged, since a
        hole may hide a whole house. The rest is NaN.
        """
        grid, results = raster.grid, np.full((2, len(points)), np.nan)
        gap = 2 * gap_radius(THIN_GAP, grid.cell_size)
        step = max(1, round(BEND_SPAN / grid.cell_size))
        rows, columns, on_raster = self._cells(grid, points)
        inside = np.flatnonzero(on_raster)
        tiles = rows[inside] // TILE * grid.width + columns[inside] // TILE
        order = np.argsort(tiles)
        _, starts = np.unique(tiles[order], return_index=True)
        for in_tile in np.split(inside[order], starts)[1:]:
            down, across = rows[in_tile], columns[in_tile]
            window = Window(down.min(), across.min(), down.max() + 1, across.max() + 1)
            window = window.padded(gap + step)
            surface = raster.read(grid, window)[0]
            cells = (down - window.top) * window.width + across - window.left
            steps = step * np.array([0, -1, 1, -window.width, window.width])
            here, west, east, north, south = _bridged(surface, cells + steps[:, None], gap)
            along_row, along_column = (west + east) / 2, (north + south) / 2
            results[:, in_tile] = here, np.fmax(abs(along_row - here), abs(along_column - here))
        return results

    def _cells(self, grid: Grid, points: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Give the row and the column of each point, and whether the grid has that cell."""
        on_map = self.frame.to_map(points - self.shift)
        positions = transform_points(on_map, self.frame.crs, grid.crs)
        cells = grid.to_cells(np.nan_to_num(positions, posinf=-1e12, neginf=-1e12))
        columns, rows = np.floor(cells.clip(-1, 2**40)).astype(int).T
        in_rows = (rows >= 0) & (rows < grid.height)
        return rows, columns, in_rows & (columns >= 0) & (columns < grid.width)


def _bridged(surface: np.ndarray, cells: np.ndarray, gap: int) -> np.ndarray:
    """Give the heights of cells by their flat index, bridging gaps of up to `gap` cells.

    Such a gap lies along a row or a column. Bridging the whole surface would take far longer.
    """
    heights = surface.take(cells)
    distances = np.arange(1, gap + 1)
    for stride in (1, surface.shape[1]):
        missing = np.isnan(heights)
        ends = []
        for direction in (-stride, stride):
            ray = surface.take(cells[missing][:, None] + direction * distances)
            first = np.argmax(~np.isnan(ray), axis=1)
            ends.append((ray[np.arange(len(ray)), first], distances[first]))
        (before, behind), (after, ahead) = ends
        between = before + (after - before) * behind / (behind + ahead)
        heights[missing] = np.where(behind + ahead <= gap + 1, between, np.nan)
    return heights


def middles(shapes: np.ndarray) -> np.ndarray:
    """Give a point inside each shape, as (n, 2)."""
    return shapely.get_coordinates(shapely.point_on_surface(shapes))


def rectangles(shapes: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give a corner of each shape's smallest rectangle and its two sides, each as (n, 1, 2)."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(shapes)).reshape(-1, 5, 1, 2)
    return corners[:, 0], corners[:, 1] - corners[:, 0], corners[:, 3] - corners[:, 0]


def points_in(shapes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give evenly spread points, at least one in each part of a shape, and the shape of each."""
    corner, one_side, other_side = rectangles(shapes)
    along, across = (np.indices((LATTICE, LATTICE)).reshape(2, -1, 1) + 0.5) / LATTICE
    lattice = corner + along * one_side + across * other_side
    shapely.prepare(shapes)
    inside = shapely.contains_xy(shapes[:, None], lattice[..., 0], lattice[..., 1])
    shapely.destroy_prepared(shapes)
    parts, owners = shapely.get_parts(shapes, return_index=True)
    points = np.vstack([lattice[inside], middles(parts)])
    return points, np.concatenate([np.nonzero(inside)[0], owners])


def in_batches(
    function: Callable[[np.ndarray], np.ndarray], shapes: np.ndarray, rows: int, job: Job
) -> np.ndarray:
    """Map a function that gives (rows, shapes) over batches of neighbours, which share tiles."""
    order = np.lexsort((shapely.bounds(shapes)[:, :2] // TILE).T)
    batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    results = np.empty((rows, len(shapes)))
    found = job.map(function, [shapes[batch] for batch in batches], bytes_each=2**26)
    for batch, result in zip(batches, found, strict=True):
        results[:, batch] = result
    return results
