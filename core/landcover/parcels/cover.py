"""What a map shows inside each polygon, in cells and exact fractions of cells."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

import numpy as np
import shapely

from ...engine import Job
from ...errors import InputError
from ...geometry import Grid, Window
from ...geometry.coverage import Edges
from ...raster import Raster
from ...raster.geotiff import class_names
from ...raster.retile import retiled
from ...vectors.shapes import box_of
from .corrections import PlacedCorrections
from .factors import OF_MASK, SEALED
from .ranges import outline_lengths, shares_at_ends

TILE = 1024
UNSURE = 0.25  # a probability this close to a half is uncertain


@dataclass(frozen=True)
class Surface:
    """This is a mask or a map of classes, with all that is known beside it."""

    mask: Raster
    factors: Mapping[int, float]  # how much of a cell is impervious, by its value
    landcover: Raster | None = None  # where the mask itself does not show the roofs
    roofs: Sequence[int] = ()  # the values of roofs, in the land cover or else in the mask
    probability: Raster | None = None
    band_factors: Sequence[float] = ()  # of a probability that has a band for each class
    corrections: PlacedCorrections | None = None
    landcover_corrections: PlacedCorrections | None = None  # the same, on its classes
    with_outlines: bool = False  # whether to measure them, which ranges need

    @property
    def grid(self) -> Grid:
        return self.mask.grid.upright()

    def retiled(self, job: Job) -> Surface:
        """Make all rasters ready to be read in tiles."""
        given = (self.mask, self.landcover, self.probability)
        mask, landcover, probability = (
            raster and retiled(raster, self.grid, self.grid.window, step)
            for raster, step in zip(given, job.steps(len(given)), strict=True)
        )
        return replace(self, mask=mask or self.mask, landcover=landcover, probability=probability)

    def read(self, grid: Grid, window: Window) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Give each cell's impervious share or NaN, and tell the roofs and corrected cells."""
        is_mask = self.factors == OF_MASK
        # On any grid but its own, even a mask is read as codes, or 0 and 1 would be blended.
        codes = self.mask.read(grid, window, codes=not is_mask or grid != self.mask.grid)[0]
        corrected = np.zeros(window.shape, bool)
        if self.corrections:
            corrected = self.corrections.apply(codes, window)
        # Single precision sums ones and zeros exactly, but factors would be off by a cent.
        sealed, known = (codes if is_mask else codes.copy()), np.isnan(codes)
        for value, factor in self.factors.items():
            cells = codes == value
            known |= cells
            if factor != value:
                sealed[cells] = factor
        if not known.all():
            raise self._unknown(codes[~known][0])
        if self.landcover and self.roofs:
            codes = self.landcover.read(grid, window, codes=True)[0]
            if self.landcover_corrections:
                self.landcover_corrections.apply(codes, window)
        return sealed, np.isin(codes, self.roofs), corrected

    def layers(self, tile: Window) -> dict[str, np.ndarray]:
        """Give all that is summed over parcels, for each cell of a tile."""
        layers = {}
        if self.with_outlines:
            padded = self.read(self.grid, tile.padded(1))
            layers["outline"] = outline_lengths(padded[0]).astype(float)
            sealed, is_roof, corrected = (each[1:-1, 1:-1] for each in padded)
        else:
            sealed, is_roof, corrected = self.read(self.grid, tile)
        missing = np.isnan(sealed)
        sealed[missing] = 0
        layers |= {"missing": missing, "sealed": sealed}
        if self.roofs:
            layers["roof"] = sealed * is_roof
        if self.probability:
            layers |= self._doubt(self.probability, tile, sealed, missing | corrected)
        return layers

    def _doubt(
        self, probability: Raster, tile: Window, sealed: np.ndarray, settled: np.ndarray
    ) -> dict[str, np.ndarray]:
        """Give each cell's expected impervious share, and its share at both ends of the range."""
        bands = probability.read(self.grid, tile)
        if (np.abs(bands - 0.5) > 0.501).any():
            raise InputError("'{name}' must hold values from 0 to 1.", name=probability.name)
        np.nan_to_num(bands, copy=False, nan=1 / max(2, len(bands)))  # unknown is a toss-up
        if len(bands) == 1:
            best = np.maximum(bands[0], 1 - bands[0])
            is_sealed = sealed >= SEALED
            least = np.where(is_sealed, min(self.factors.values()), sealed)
            most = np.where(is_sealed, sealed, max(self.factors.values()))
            steps = [(most - least, bands[0])]
        else:
            # A cell's factor is the least one, plus each step up to the next that it reaches.
            best, factors = bands.max(axis=0), np.array(self.band_factors)
            least = factors.min()
            steps = [
                (upper - lower, bands[factors >= upper].sum(axis=0))
                for lower, upper in pairwise(np.unique(factors))
            ]
        shares = np.zeros((3, *tile.shape)) + least
        for height, chance in steps:
            shares[0] += height * chance
            shares[1:] += height * shares_at_ends(chance)
        np.copyto(shares, sealed, where=settled)
        unsure = (best < 0.5 + UNSURE) & ~settled
        return {"expected": shares[0], "low": shares[1], "high": shares[2], "unsure": unsure}

    def _unknown(self, value: float) -> InputError:
        """Give the error for a value of the mask that has no factor."""
        if self.factors != OF_MASK:
            return InputError(
                "`runoff` has no factor for the class '{found}' of '{name}'. Give each class one.",
                found=class_names(self.mask).get(int(value)) or f"{value:g}",
                name=self.mask.name,
            )
        return InputError(
            "'{name}' holds {found:g}, so it is no mask of 0 and 1. For a map of classes, name the "
            "impervious ones in `impervious`, or give `runoff` a factor for each.",
            name=self.mask.name,
            found=value,
        )

    def under(self, shapes: np.ndarray, edges: Edges, job: Job) -> dict[str, np.ndarray]:
        """Give each shape's sum of every layer, and its cells `inside` the map. Others are 0."""
        tiles = self.grid.window.tiles(job.tile_side(TILE))
        tile_of, near = shapely.STRtree(shapes).query([box_of(tile) for tile in tiles])
        used, first = np.unique(tile_of, return_index=True)
        work = list(zip([tiles[each] for each in used], np.split(near, first[1:]), strict=False))
        sums: dict[str, np.ndarray] = defaultdict(partial(np.zeros, len(shapes)))
        tile_bytes = 2**28 if self.probability else 2**26
        results = job.map(partial(self._in_tile, edges), work, tile_bytes)
        for (_, indices), in_tile in zip(work, results, strict=True):
            for name, values in in_tile.items():
                sums[name][indices] += values.clip(0)
        return sums

    def _in_tile(self, edges: Edges, work: tuple[Window, np.ndarray]) -> dict[str, np.ndarray]:
        tile, shapes = work
        layers = self.layers(tile)
        sums = edges.of_shapes(shapes).sums(list(layers.values()), tile, len(shapes))
        return dict(zip(["inside", *layers], sums, strict=True))
