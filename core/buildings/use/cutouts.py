"""The cells of each footprint: as statistics, or as a square chip. A tile is read once for all."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image, ImageDraw

from ...geometry import Window
from ...recipe import Recipe
from ...recipe.units import Chip
from ...recipe.units.footprint import STATISTICS
from ...scene import Scene

TILE, MOST_AT_ONCE = 512, 128
LONGEST = 1536  # cells: of a larger footprint, only the middle is looked at
MARGIN = 0.1  # of a chip, on each side of its footprint
COVERED = 0.5  # of a footprint must have data
GREY, OUTSIDE = 128, 100  # what lies outside a footprint keeps so much of 255 of its contrast


@dataclass(frozen=True)
class Cutouts:
    """This cuts footprints out of a scene. They are named by their rows in `shapes`."""

    recipe: Recipe
    scene: Scene
    shapes: np.ndarray  # in the scene's cells

    def batches(self, rows: np.ndarray) -> list[np.ndarray]:
        """Give those of these footprints that reach the scene, in groups of neighbours."""
        left, top, right, bottom = shapely.bounds(self.shapes[rows]).T
        grid = self.scene.grid
        on_grid = (right > 0) & (bottom > 0) & (left < grid.width) & (top < grid.height)
        tiles = ((top + bottom) // (2 * TILE) * 2**24 + (left + right) // (2 * TILE))[on_grid]
        order = np.argsort(tiles, kind="stable")
        groups = np.split(rows[on_grid][order], np.flatnonzero(np.diff(tiles[order])) + 1)
        batches = []
        for group in filter(len, groups):
            batches += np.split(group, range(MOST_AT_ONCE, len(group), MOST_AT_ONCE))
        return batches

    def _squares(self, rows: np.ndarray) -> tuple[np.ndarray, Window]:
        """Give the square around each footprint, and the window that holds them all.

        The squares are (n, 4): left, top, right and bottom.
        """
        low, high = np.hsplit(shapely.bounds(self.shapes[rows]), 2)
        middles, longest = (low + high) / 2, (high - low).max(axis=1, keepdims=True)
        half = (longest * (0.5 + MARGIN)).clip(1, LONGEST / 2)
        left, top = np.floor((middles - half).min(axis=0)).astype(int).tolist()
        right, bottom = np.ceil((middles + half).max(axis=0)).astype(int).tolist()
        return np.hstack([middles - half, middles + half]), Window(top, left, bottom, right)

    def _opacity(self, row: int, square: np.ndarray, side: int) -> Image.Image:
        """Draw a chip's mask: 255 within the footprint, and `OUTSIDE` around it."""
        mask, scale = Image.new("L", (side, side), OUTSIDE), side / (square[2] - square[0])
        pen = ImageDraw.Draw(mask)
        for part in shapely.get_parts(self.shapes[row]):
            for number, ring in enumerate(shapely.get_rings(part)):
                corners = (shapely.get_coordinates(ring) - square[:2]) * scale
                pen.polygon(corners.ravel().tolist(), 255 if number == 0 else OUTSIDE)
        return mask

    def _cells(self, row: int, square: np.ndarray, window: Window) -> tuple[np.ndarray, np.ndarray]:
        """Give the window's rows and columns of the cells in a footprint: at least one."""
        shape = self.shapes[row]
        left, top = np.floor(np.maximum(square[:2], shape.bounds[:2])).astype(int)
        right, bottom = np.ceil(np.minimum(square[2:], shape.bounds[2:])).astype(int)
        step = max(1, min(bottom - top, right - left) // 64)
        rows, columns = np.mgrid[top:bottom:step, left:right:step].reshape(2, -1)
        inside = shapely.contains_xy(shape, columns + 0.5, rows + 0.5)
        inside[len(inside) // 2] |= not inside.any()
        return rows[inside] - window.top, columns[inside] - window.left

    def statistics(self, rows: np.ndarray) -> np.ndarray:
        """Give `STATISTICS` of each of the recipe's columns, or NaN for what is not covered."""
        squares, window = self._squares(rows)
        stack, layers = self.recipe.compute(self.scene, window)
        values = np.full((len(rows), len(stack), len(STATISTICS)), np.nan, np.float32)
        for target, row, square in zip(values, rows, squares, strict=True):
            at = self._cells(row, square, window)
            if (known := layers.mapped[at]).mean() >= COVERED:
                cells = np.sort(stack[:, at[0][known], at[1][known]], axis=1)
                ranked = cells[:, (np.array([0.1, 0.5, 0.9]) * cells.shape[1]).astype(int)]
                target[:] = np.column_stack([cells.mean(axis=1), cells.std(axis=1), ranked])
        return values.reshape(len(rows), -1)

    def chips(self, rows: np.ndarray) -> Iterator[np.ndarray | None]:
        """Yield bytes as (bands, side, side) over each band's trained range.

        A footprint that the scene does not cover gives None.
        """
        squares, window = self._squares(rows)
        layers, side = self.scene.read(window), self.recipe.graph_shape[-1]
        planes, is_whole = [], layers.valid.all()
        for band in self.recipe.unit_as(Chip).bands(self.recipe):
            gain = np.float32(255 / (band.high - band.low or 1))
            levels = ((layers.bands[band.key] - np.float32(band.low)) * gain).clip(0, 255)
            if not is_whole:
                levels[~layers.valid] = GREY
            planes.append(Image.fromarray(levels.astype(np.uint8)))
        planes = [Image.merge("RGB", planes)] if len(planes) == 3 else planes
        grey = Image.new(planes[0].mode, (side, side), (GREY,) * len(planes[0].mode))
        for row, square in zip(rows, squares, strict=True):
            if not is_whole and layers.valid[self._cells(row, square, window)].mean() < COVERED:
                yield None
                continue
            mask = self._opacity(row, square, side)
            box = tuple(square - [window.left, window.top, window.left, window.top])
            parts = (each.resize((side, side), Image.Resampling.BILINEAR, box) for each in planes)
            pixels = np.dstack([np.asarray(Image.composite(part, grey, mask)) for part in parts])
            yield np.ascontiguousarray(pixels.transpose(2, 0, 1))
