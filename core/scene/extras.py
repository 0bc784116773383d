"""Extra layers: rasters as they are, and polygons as the share of each cell that they cover."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING

import numpy as np

from ..errors import InputError
from ..geometry import Grid, Window
from ..legend import class_key
from ..numerals import number_of
from ..raster import Raster
from ..vectors import Features

if TYPE_CHECKING:
    from ..vectors.shapes import Stencil

COVER, HEIGHT = "cover", "height"
CATEGORY_FIELDS = ("landuse", "fclass", "natural", "subtype", "class")  # as in OSM's extracts
MAX_CATEGORIES = 8
SUBCELL_SIZE = 5.0  # m: polygons are rasterised this finely
MAX_SUBCELLS = 20  # along the side of a cell
SUBCELL_TILE = 1024
STOREY_HEIGHT = 3.0  # m
STOREY_FIELDS = ("building:levels", "building_levels", "levels", "num_floors")


def _metres(height: object) -> float:
    """Read a height such as `12`, `12 m` or `40 ft`. What is no number gives 0."""
    number, unit, *_ = *re.split("(m|ft|')", str(height).casefold()), ""
    return (number_of(number) or 0) * (0.3048 if unit in ("ft", "'") else 1)


@dataclass(frozen=True)
class Overlay:
    """A polygon layer that serves as an extra input."""

    features: Features
    trained: tuple[str, ...] = ()  # the columns, where a model has fixed them

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """Name the bands that the layer gives.

        They are `cover`, `height` (in metres, times the cover), and the cover of each common
        category as `<field>=<category>`.
        """
        if self.trained:
            return self.trained
        columns = [COVER]
        if any(self._heights()):
            columns.append(HEIGHT)
        for field in CATEGORY_FIELDS:
            counts = Counter(map(class_key, self.features.column(field) or ()))
            del counts[None]
            if len(counts) > 1:
                columns += [f"{field}={key}" for key, _ in counts.most_common(MAX_CATEGORIES)]
                break
        return tuple(columns)

    @property
    def name(self) -> str:
        return self.features.name

    def _values(self, column: str) -> list[float]:
        """Give what each feature adds to a column where it covers a whole cell."""
        if column == COVER:
            return [1.0] * len(self.features.geometries)
        if column == HEIGHT:
            return self._heights() or list(map(_metres, self.features.required_column(HEIGHT)))
        field, _, category = column.partition("=")
        return [str(class_key(value)) == category for value in self.features.required_column(field)]

    def _heights(self) -> list[float]:
        """Give each feature's height from OpenStreetMap's fields, or nothing without them."""
        heights = list(map(_metres, self.features.column(HEIGHT) or ()))
        storeys = next(filter(None, map(self.features.column, STOREY_FIELDS)), [])
        pairs = zip_longest(heights, storeys)
        return [height or STOREY_HEIGHT * (number_of(count) or 0) for height, count in pairs]

    def on(self, grid: Grid) -> Cover:
        """Project the polygons onto a grid, ready to be read."""
        import shapely

        from ..vectors.shapes import Stencil, placed_on, window_around

        factor = int(np.clip(round(grid.cell_size / SUBCELL_SIZE), 1, MAX_SUBCELLS))
        shapes, owners = placed_on(grid, self.features)
        areas = shapely.area(shapes)
        # Small polygons are drawn last, so that they lie on top.
        order = np.argsort(-areas, kind="stable")[: np.count_nonzero(areas)]
        if not (window_around(shapes[order]) & grid.window).cells:
            raise InputError(
                "'{name}' has no polygon on the image. Check the layer and its CRS.", name=self.name
            )
        values = np.array([self._values(column) for column in self.columns], np.float32)
        stencil = Stencil(shapely.transform(shapes[order], lambda points: points * factor))
        return Cover(stencil, factor, values[:, owners[order]])


@dataclass(frozen=True)
class Cover:
    """An overlay on one grid, which reads like a raster."""

    stencil: Stencil
    factor: int  # subcells along the side of a cell
    values: np.ndarray  # (columns, shapes)

    def read(self, grid: Grid, window: Window) -> np.ndarray:
        """Give the mean of each column over each cell's subcells, as (columns, *window.shape)."""
        shares = np.zeros((len(self.values), *window.shape), np.float32)
        for part in window.tiles(SUBCELL_TILE // self.factor):
            burnt = self.stencil.burn(part.scaled(self.factor))
            rows, columns = np.nonzero(burnt >= 0)
            cells = rows // self.factor * part.width + columns // self.factor
            for target, values in zip(shares, self.values[:, burnt[rows, columns]], strict=True):
                sums = np.bincount(cells, values, part.cells).reshape(part.shape)
                target[part.within(window)] = sums / self.factor**2
        return shares


Extra = Raster | Overlay


def columns_of(extra: Extra) -> tuple[str, ...]:
    """Name the bands of an extra layer."""
    if isinstance(extra, Overlay):
        return extra.columns
    return tuple(f"band {number + 1}" for number in range(len(extra.bands)))
