"""The cells of each footprint: as statistics, or as a square chip. A tile is read once for all."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image, ImageDraw

from ...geometry import Window
from ...recipe import Recipe
from ...recipe.recipe import STATISTICS
from ...scene import Scene

TILE, MOST_AT_ONCE = 512, 128
LONGEST = 1536  # cells: of a larger footprint, only the middle is looked at
MARGIN = 0.1  # of a chip, on each side of its footprint
COVERED = 0.5  # of a footprint must have data
GREY, OUTSIDE = 128, 100  # what lies outside a footprint keeps so much of 255 of its contrast


@dataclass(frozen=True)
class Cutouts:
    recipe: Recipe
    scene: Scene
    shapes: np.ndarray  # in the scene's cells

    def batches(self, rows: np.ndarray) -> list[np.ndarray]:
        """Those of these footprints that reach the scene, in groups that lie close together."""
        left, top, right, bottom = shapely.bounds(self.shapes[rows]).T
        grid = self.scene.grid
        on = (right > 0) & (bottom > 0) & (left < grid.width) & (top < grid.height)
        tiles = ((top + bottom)[on] // (2 * TILE)) * 2**24 + (left + right)[on] // (2 * TILE)
        order = np.argsort(tiles, kind="stable")
        groups = np.split(rows[on][order], np.flatnonzero(np.diff(tiles[order])) + 1)
        return [g[n : n + MOST_AT_ONCE] for g in groups for n in range(0, len(g), MOST_AT_ONCE)]

    def _squares(self, rows: np.ndarray) -> tuple[np.ndarray, Window]:
        """Left, top, right and bottom of each, and the window that holds them all."""
        bounds = shapely.bounds(self.shapes[rows])
        middles, longest = (
            (bounds[:, :2] + bounds[:, 2:]) / 2,
            (bounds[:, 2:] - bounds[:, :2]).max(1),
        )
        half = (longest * (0.5 + MARGIN)).clip(1, LONGEST / 2)[:, None]
        squares = np.hstack([middles - half, middles + half])
        (left, top), (right, bottom) = (
            np.floor(squares[:, :2].min(0)),
            np.ceil(squares[:, 2:].max(0)),
        )
        return squares, Window(int(top), int(left), int(bottom), int(right))

    def _outline(
        self, row: int, corner: np.ndarray, scale: float, size: tuple[int, int], rest: int = 0
    ) -> Image.Image:
        mask = Image.new("L", size, rest)
        pen = ImageDraw.Draw(mask)
        for part in getattr(self.shapes[row], "geoms", [self.shapes[row]]):
            for ring, level in ((part.exterior, 255), *((hole, rest) for hole in part.interiors)):
                pen.polygon(
                    ((shapely.get_coordinates(ring) - corner) * scale).ravel().tolist(), level
                )
        return mask

    def _cells(self, row: int, square: np.ndarray, window: Window) -> tuple[np.ndarray, np.ndarray]:
        """Rows and columns in the window of the cells whose centres it holds; at least one."""
        shape, corner = self.shapes[row], np.array([window.left, window.top])
        left, top = np.floor(np.maximum(square[:2], shape.bounds[:2])).astype(int)
        right, bottom = np.ceil(np.minimum(square[2:], shape.bounds[2:])).astype(int)
        step = max(1, min(bottom - top, right - left) // 64)
        rows, columns = np.mgrid[top:bottom:step, left:right:step].reshape(2, -1)
        inside = shapely.contains_xy(shape, columns + 0.5, rows + 0.5)
        inside[len(inside) // 2] |= not inside.any()
        return rows[inside] - corner[1], columns[inside] - corner[0]

    def statistics(self, rows: np.ndarray) -> np.ndarray:
        """`STATISTICS` of each of the recipe's columns, and NaN for what is not covered."""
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
        """Bytes as (bands, side, side) over each band's trained range; None if not covered."""
        (squares, window), side = self._squares(rows), self.recipe.context
        layers, corner = self.scene.read(window), np.array([window.left, window.top])
        planes, is_whole = [], layers.valid.all()
        for band in self.recipe.pictured_bands:
            levels = (layers.bands[band.key] - np.float32(band.low)) * np.float32(
                255 / (band.high - band.low or 1)
            )
            levels = (
                levels.clip(0, 255)
                if is_whole
                else np.where(layers.valid, levels.clip(0, 255), GREY)
            )
            planes.append(Image.fromarray(levels.astype(np.uint8)))
        planes = [Image.merge("RGB", planes)] if len(planes) == 3 else planes
        grey = Image.new(planes[0].mode, (side, side), (GREY,) * len(planes[0].mode))
        for row, square in zip(rows, squares, strict=True):
            if not is_whole and layers.valid[self._cells(row, square, window)].mean() < COVERED:
                yield None
                continue
            mask = self._outline(
                row, square[:2], side / (square[2] - square[0]), (side, side), OUTSIDE
            )
            box = tuple(square - np.tile(corner, 2))
            parts = (each.resize((side, side), Image.Resampling.BILINEAR, box) for each in planes)
            cut = (Image.composite(part, grey, mask).split() for part in parts)
            yield np.stack([np.asarray(plane) for split in cut for plane in split])
