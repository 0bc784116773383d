"""A rectangle of cells, and all arithmetic on tiles."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from types import EllipsisType

import numpy as np

STRIP_CELLS = 2**16

Index = tuple[EllipsisType, slice, slice]


@dataclass(frozen=True)
class Window:
    """Rows `top` to `bottom` and columns `left` to `right`, with the ends excluded.

    A window may reach beyond its grid. `a & b` is the part that two have in common.
    """

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def around(cls, windows: Sequence[Window]) -> Window:
        """Give the smallest window that holds all of these."""
        tops, lefts, bottoms, rights = zip(*map(astuple, windows), strict=True)
        return cls(min(tops), min(lefts), max(bottoms), max(rights))

    @property
    def height(self) -> int:
        return max(0, self.bottom - self.top)

    @property
    def width(self) -> int:
        return max(0, self.right - self.left)

    @property
    def shape(self) -> tuple[int, int]:
        return self.height, self.width

    @property
    def cells(self) -> int:
        return self.height * self.width

    @property
    def area(self) -> tuple[int, int, int, int]:
        """Give the offsets and sizes in the order that GDAL takes them."""
        return self.left, self.top, self.width, self.height

    def __and__(self, other: Window) -> Window:
        return Window(
            max(self.top, other.top),
            max(self.left, other.left),
            min(self.bottom, other.bottom),
            min(self.right, other.right),
        )

    def padded(self, halo: int) -> Window:
        return Window(self.top - halo, self.left - halo, self.bottom + halo, self.right + halo)

    def moved(self, down: int, across: int) -> Window:
        return Window(self.top + down, self.left + across, self.bottom + down, self.right + across)

    def scaled(self, factor: int) -> Window:
        """Give the same ground on a grid whose cells are `factor` times smaller."""
        return Window(
            self.top * factor, self.left * factor, self.bottom * factor, self.right * factor
        )

    def coarsened(self, factor: int) -> Window:
        """Give the cells that cover the window on a grid of cells `factor` times larger."""
        return Window(
            self.top // factor,
            self.left // factor,
            -(-self.bottom // factor),
            -(-self.right // factor),
        )

    def snapped(self, step: int) -> Window:
        """Grow the window until every side lies on a multiple of `step`."""
        return self.coarsened(step).scaled(step)

    def within(self, outer: Window) -> Index:
        """Give the index of this window in an array whose last two axes cover `outer`."""
        row, column = self.top - outer.top, self.left - outer.left
        return ..., slice(row, row + self.height), slice(column, column + self.width)

    def tiles(self, height: int, width: int | None = None) -> list[Window]:
        """Give tiles that cover the window once, in reading order."""
        width = width or height
        return [
            Window(top, left, top + height, left + width) & self
            for top in range(self.top, self.bottom, height)
            for left in range(self.left, self.right, width)
        ]

    def strips(self, least_rows: int = 1) -> list[Window]:
        """Give runs of rows that are short enough to stay in the processor's cache."""
        return self.tiles(max(STRIP_CELLS // self.width, least_rows, 1), self.width)

    def rim(self) -> list[Window]:
        """Give the outermost rows and columns."""
        return [
            replace(self, bottom=self.top + 1),
            replace(self, top=self.bottom - 1),
            replace(self, right=self.left + 1),
            replace(self, left=self.right - 1),
        ]


def block_numbers(rows: np.ndarray, columns: np.ndarray, region: Window, side: int) -> np.ndarray:
    """Give the number, in reading order, of the square of `region` that each cell lies in."""
    across = -(-region.width // side)
    return (rows - region.top) // side * across + (columns - region.left) // side
