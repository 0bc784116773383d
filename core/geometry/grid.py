"""Where the cells of a raster lie on the ground."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..errors import InputError
from .crs import linear_unit, same_crs, transform_points, true_positions
from .window import Window

MAX_CELLS = 5 * 10**11
PLANAR_DISTORTION = 0.01  # up to this share of area, map metres count as true, as in a cadastre


@dataclass(frozen=True)
class Extent:
    """A rectangle in the coordinates of its own CRS."""

    west: float
    south: float
    east: float
    north: float
    crs: str = ""


@dataclass(frozen=True)
class Grid:
    """Cells in rows and columns, which GDAL's affine `transform` lays on a map.

    Cell coordinates are (column, row) from the top left corner.
    """

    transform: tuple[float, ...]
    width: int
    height: int
    crs: str = ""

    def __post_init__(self) -> None:
        if self.width * self.height > MAX_CELLS:
            raise InputError(
                "The job would have {found:.1e} cells, and the limit is {limit:.0e}. "
                "Choose a larger cell size or a smaller raster.",
                found=self.width * self.height,
                limit=MAX_CELLS,
            )

    @property
    def window(self) -> Window:
        return Window(0, 0, self.height, self.width)

    @property
    def _origin(self) -> np.ndarray:
        return np.array(self.transform[::3])

    @property
    def _steps(self) -> np.ndarray:
        """Give one step along a row, and one down a column, in map units."""
        _, a, b, _, c, d = self.transform
        return np.array([[a, c], [b, d]])

    def to_map(self, cells: np.ndarray) -> np.ndarray:
        """Turn cell coordinates of shape (n, 2) into map coordinates."""
        return self._origin + _times(cells, self._steps)

    def to_cells(self, points: np.ndarray) -> np.ndarray:
        """Turn map coordinates of shape (n, 2) into cell coordinates."""
        return _times(points - self._origin, np.linalg.inv(self._steps))

    def _moved(self, origin: np.ndarray, steps: np.ndarray, width: int, height: int) -> Grid:
        transform = np.column_stack([origin, steps.T]).ravel()
        return replace(self, transform=tuple(transform.tolist()), width=width, height=height)

    def cropped(self, window: Window) -> Grid:
        """Give the grid of a window, which may reach beyond our edge."""
        origin = self.to_map(np.array([window.left, window.top]))
        return self._moved(origin, self._steps, window.width, window.height)

    def stretched(self, across: float, down: float) -> Grid:
        """Give the same ground from the same corner, in cells so many times wider and higher."""
        width, height = math.ceil(self.width / across - 1e-6), math.ceil(self.height / down - 1e-6)
        return self._moved(self._origin, self._steps * [[across], [down]], width, height)

    def with_cell_size(self, metres: float) -> Grid:
        """Give the same ground from the same corner, in square cells of so many metres."""
        across, down = (metres / side for side in self.cell_sides)
        return self if max(abs(across - 1), abs(down - 1)) < 1e-4 else self.stretched(across, down)

    def rounded(self, cells: int) -> Grid:
        """Move the corner of an upright grid to a multiple of so many cells."""
        step = np.diag(self._steps) * cells
        corner = np.floor(self._origin / step) * step
        return self._moved(corner, self._steps, self.width, self.height)

    def upright(self) -> Grid:
        """Give the same cells with north at the top, unless the grid is rotated."""
        (east, shear_y), (shear_x, north) = self._steps
        if shear_x or shear_y or (east > 0 > north):
            return self
        column, row = self.width if east < 0 else 0, self.height if north > 0 else 0
        corner = self.to_map(np.array([column, row]))
        return self._moved(corner, np.diag([abs(east), -abs(north)]), self.width, self.height)

    def _true_steps(self, cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Give the steps across and down from these cells, each as (n, 3) true metres."""
        corners = (self.to_map(cells + step) for step in ([0, 0], [1, 0], [0, 1]))
        here, across, down = (true_positions(each, self.crs) for each in corners)
        return across - here, down - here

    @property
    def _centre(self) -> np.ndarray:
        return np.array([[self.width / 2, self.height / 2]])

    @cached_property
    def _planar_steps(self) -> np.ndarray | None:
        """Give the steps in map metres, or None where those are too far from true ones."""
        unit = linear_unit(self.crs)
        if unit is None:
            return None
        steps = self._steps * unit
        true_area = np.linalg.norm(np.cross(*self._true_steps(self._centre)))
        distorted = abs(true_area / abs(np.linalg.det(steps)) - 1) >= PLANAR_DISTORTION
        return None if distorted else steps

    @cached_property
    def cell_sides(self) -> tuple[float, float]:
        """Give the width and height in metres of the cell at the centre."""
        planar = self._planar_steps
        across, down = self._true_steps(self._centre) if planar is None else planar
        return float(np.linalg.norm(across)), float(np.linalg.norm(down))

    @property
    def cell_size(self) -> float:
        """Give the side in metres of a square as large as the cell at the centre."""
        return math.sqrt(math.prod(self.cell_sides))

    def cell_areas(self, cells: np.ndarray) -> np.ndarray:
        """Give the square metres of the cells at these (n, 2) positions."""
        if self._planar_steps is None:
            return np.linalg.norm(np.cross(*self._true_steps(cells)), axis=1)
        (a, b), (c, d) = self._planar_steps
        return np.full(len(cells), abs(a * d - b * c))

    def axes_in(self, other: Grid) -> tuple[np.ndarray, np.ndarray] | None:
        """Give the scale and offset from our cells to the other's, if the axes are parallel."""
        if not same_crs(self.crs, other.crs):
            return None
        steps = self._steps @ np.linalg.inv(other._steps)
        if (abs(steps[0, 1]) * self.width + abs(steps[1, 0]) * self.height) > 1e-4:
            return None
        # Rounded, so that grids which differ only by the noise of their headers coincide.
        return np.diag(steps).round(10), other.to_cells(self._origin).round(4)

    def covering(self, other: Grid, window: Window) -> Window:
        """Give our cells under a window of another grid, also beyond our edge."""
        along = np.linspace(0, 1, 9)
        lattice = np.stack(np.meshgrid(along, along), axis=-1).reshape(-1, 2)
        cells = np.array([window.left, window.top]) + lattice * [window.width, window.height]
        ours = self.to_cells(transform_points(other.to_map(cells), other.crs, self.crs)).round(4)
        ours = ours[np.isfinite(ours).all(axis=1)]
        if not len(ours):
            return Window(0, 0, 0, 0)
        (left, top), (right, bottom) = np.floor(ours.min(axis=0)), np.ceil(ours.max(axis=0))
        return Window(int(top), int(left), int(bottom), int(right))

    def around(self, others: Sequence[Grid]) -> Grid:
        """Give a grid of our cells that covers all of the other grids."""
        window = Window.around([self.covering(other, other.window) for other in others])
        return self if window == self.window else self.cropped(window)

    def under(self, extent: Extent) -> Window:
        """Give the cells under an extent, also beyond our edge."""
        size = (extent.east - extent.west, extent.south - extent.north)
        box = Grid((extent.west, size[0], 0, extent.north, 0, size[1]), 1, 1, extent.crs)
        return self.covering(box, box.window)

    def window_of(self, extent: Extent | None) -> Window:
        """Give the cells inside an extent, or all of them if there is none."""
        window = self.window if extent is None else self.under(extent) & self.window
        if not window.cells:
            raise InputError("The extent lies outside the input. Check it and its CRS.")
        return window


def metre_grid(x: float, y: float, crs: str) -> Grid:
    """Give a grid from this point whose cell coordinates are true metres around it."""
    step = 1e-5 if linear_unit(crs) is None else 1.0
    return replace(Grid((x, step, 0, y, 0, -step), 1, 1, crs).with_cell_size(1), width=1, height=1)


def _times(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Multiply as `@` does, but without waking threads that then compete with the tiles."""
    x, y = points.T
    return np.stack([x * first + y * second for first, second in matrix.T], axis=-1)
