"""Corrections, such as granted appeals, as they overrule the map that is billed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from ...engine import Feedback
from ...geometry import Grid, Window
from ...legend import MapClass
from ...vectors.shapes import Stencil
from ..impervious import Corrections
from .factors import SEALED

SLIVER = 0.25  # m²: a correction with less than this on a parcel is its neighbour's


@dataclass(frozen=True)
class PlacedCorrections:
    """Polygons in cell coordinates. A cell whose class one of them rules out gets another."""

    stencil: Stencil
    values: np.ndarray  # of the map's classes
    allowed: np.ndarray  # (shapes, classes)
    replacements: np.ndarray  # for each shape, the value that it gives such a cell
    are_sealed: np.ndarray  # for each shape
    sliver: float  # in cells

    @classmethod
    def of(
        cls,
        corrections: Corrections,
        grid: Grid,
        classes: Sequence[MapClass],
        factors: Mapping[int, float],
        roofs: Sequence[int],
        feedback: Feedback,
    ) -> PlacedCorrections | None:
        """Place them on a map. A plain yes makes paving, and a plain no what runs off least."""
        corrector = corrections.on(grid, classes, feedback)
        if corrector is None:
            return None
        values = np.array([each.value for each in classes])
        of_class = np.array([factors[each.value] for each in classes])
        fitness = np.where(of_class >= SEALED, 2 + of_class - np.isin(values, roofs), 1 - of_class)
        best = np.where(corrector.allowed, fitness, -1).argmax(axis=1)
        stencil = Stencil(_uppermost(corrector.stencil.tree))
        are_sealed, sliver = of_class[best] >= SEALED, SLIVER / grid.cell_size**2
        return cls(stencil, values, corrector.allowed, values[best], are_sealed, sliver)

    @property
    def shapes(self) -> np.ndarray:
        return self.stencil.tree.geometries

    def apply(self, codes: np.ndarray, window: Window) -> np.ndarray:
        """Correct the values of a window in place, and tell which cells lie under a correction."""
        shape_of = self.stencil.burn(window)
        covered = shape_of >= 0
        shape_of, found = shape_of[covered], codes[covered]
        stays = (self.allowed[shape_of] & (found[:, None] == self.values)).any(axis=1)
        codes[covered] = np.where(stays, found, self.replacements[shape_of])
        return covered

    def _parts(self, parcels: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Give the parts of corrections that lie on parcels, each one's parcel, and its shape."""
        parcel_of, shape_of = self.stencil.tree.query(parcels, "intersects")
        parts = shapely.intersection(parcels[parcel_of], self.shapes[shape_of])
        counts = shapely.area(parts) >= self.sliver
        return parts[counts], parcel_of[counts], shape_of[counts]

    def cells_on(self, parcels: np.ndarray) -> np.ndarray:
        """Give each parcel's area that is corrected to 0 and to 1, as (2, parcels)."""
        parts, parcel_of, shape_of = self._parts(parcels)
        cells = np.zeros((2, len(parcels)))
        np.add.at(cells, (self.are_sealed[shape_of].astype(int), parcel_of), shapely.area(parts))
        return cells

    def within(self, parcel: shapely.Geometry) -> PlacedCorrections:
        """Give only the parts that lie on a parcel."""
        parts, _, own = self._parts(np.array([parcel]))
        return replace(
            self,
            stencil=Stencil(shapely.buffer(parts, 0)),  # which drops stray lines
            allowed=self.allowed[own],
            replacements=self.replacements[own],
            are_sealed=self.are_sealed[own],
        )

    def moved(self, corner: np.ndarray, step: int) -> PlacedCorrections:
        """Give them in the cells of a grid that begins at `corner` and is `step` times coarser."""
        shapes = shapely.transform(self.shapes, lambda points: (points - corner) / step)
        return replace(self, stencil=Stencil(shapes))


def _uppermost(tree: shapely.STRtree) -> np.ndarray:
    """Give the shapes of a tree, each less what later ones cover."""
    shapes = tree.geometries.copy()
    for lower, upper in tree.query(shapes, "intersects").T.tolist():
        if lower < upper:
            shapes[lower] = shapes[lower].difference(tree.geometries[upper])
    return shapes
