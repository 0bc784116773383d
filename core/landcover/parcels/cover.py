"""What a mask shows inside each polygon, in cells and exact fractions of cells."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely

from ...engine import Job
from ...errors import InputError, ParameterName
from ...geometry import Grid, Window
from ...geometry.coverage import Edges
from ...legend import MapClass, class_indices_named
from ...numerals import number_of, required_number
from ...parsing import pairs_of
from ...raster import Raster
from ...raster.geotiff import class_names
from ...vectors.shapes import box_of

TILE = 1024
UNSURE = 0.25  # a probability this close to a half is uncertain


def runoff_factors(text: str, mask: Raster) -> dict[int, float]:
    """Read entries of `class=factor`, and give the factors by the value of each class."""
    runoff = ParameterName("runoff")
    pairs, names = pairs_of(text, runoff), class_names(mask)
    numbers = {int(n) for name, _ in pairs if (n := number_of(name)) is not None and n % 1 == 0}
    classes = [MapClass(v, names.get(v) or str(v), "") for v in sorted(names.keys() | numbers)]
    factors: dict[int, float] = {}
    for name, written in pairs:
        named = classes[class_indices_named([name], classes, runoff)[0]]
        factor = required_number(written, runoff, 0, 1)
        if factors.setdefault(named.value, factor) != factor:
            raise InputError(
                "`runoff` gives the class '{name}' two factors. Keep one of them.", name=named.name
            )
    return factors


@dataclass(frozen=True)
class Surface:
    """This is a mask of 0 and 1, or a map of classes with a runoff factor for each."""

    mask: Raster
    factors: Mapping[int, float]
    probability: Raster | None = None

    def layers(self, grid: Grid, tile: Window) -> list[np.ndarray]:
        """Give a tile's unobserved cells, the sealed share of the others, and the uncertain."""
        codes = self.mask.read(grid, tile, codes=bool(self.factors))[0]
        missing = np.isnan(codes)
        # Single precision sums ones and zeros exactly, but factors would be off by a cent.
        known, sealed = missing.copy(), np.zeros(tile.shape, float if self.factors else np.float32)
        for value, factor in (self.factors or {0: 0, 1: 1}).items():
            cells = codes == value
            known |= cells
            if factor:
                sealed += cells * sealed.dtype.type(factor)
        if not known.all():
            raise self._unknown(codes[~known][0])
        return [missing, sealed, self._unsure(grid, tile) & ~missing]

    def _unsure(self, grid: Grid, tile: Window) -> np.ndarray:
        """Tell where the winning class has a probability below a half plus `UNSURE`."""
        if self.probability is None:
            return np.zeros(tile.shape, bool)
        bands = self.probability.read(grid, tile)
        if (np.abs(bands - 0.5) > 0.501).any():
            raise InputError("'{name}' must hold values from 0 to 1.", name=self.probability.name)
        best = np.maximum(bands[0], 1 - bands[0]) if len(bands) == 1 else bands.max(axis=0)
        return best < 0.5 + UNSURE

    def _unknown(self, value: float) -> InputError:
        """Give the error for a value of the mask that has no factor."""
        if self.factors:
            return InputError(
                "`runoff` has no factor for the class '{found}' of '{name}'. Give each class one.",
                found=class_names(self.mask).get(int(value)) or f"{value:g}",
                name=self.mask.name,
            )
        return InputError(
            "'{name}' holds {found:g}, so it is no mask of 0 and 1. For a map of classes, give "
            "`runoff` a factor for each.",
            name=self.mask.name,
            found=value,
        )

    def under(self, shapes: np.ndarray, edges: Edges, grid: Grid, job: Job) -> np.ndarray:
        """Give the observed, sealed and uncertain cells of each shape, as (3, shapes)."""
        tiles = grid.window.tiles(job.tile_side(TILE))
        tile_of, near = shapely.STRtree(shapes).query([box_of(tile) for tile in tiles])
        used, first = np.unique(tile_of, return_index=True)
        work = list(zip([tiles[each] for each in used], np.split(near, first[1:]), strict=False))
        sums = np.zeros((4, len(shapes)))
        results = job.map(partial(self._in_tile, edges, grid), work, 2**26)
        for (_, indices), in_tile in zip(work, results, strict=True):
            sums[:, indices] += in_tile
        inside, missing, sealed, unsure = sums
        return np.array([inside - missing, sealed, unsure]).clip(0)

    def _in_tile(self, edges: Edges, grid: Grid, work: tuple[Window, np.ndarray]) -> np.ndarray:
        tile, shapes = work
        return edges.of_shapes(shapes).sums(self.layers(grid, tile), tile, len(shapes))
