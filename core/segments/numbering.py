"""One number for each segment of a whole image, whichever tile it is read in.

A first pass stores each cell's offset to its seed, and counts the seeds in each row of each tile.
A segment's number is then the count of the seeds up to its own, in reading order.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from ..engine import Job
from ..geometry import Grid, Window
from ..raster import Raster
from ..raster.scratch_rasters import to_scratch
from ..scene import Scene
from .growing import NONE
from .segmentation import Segmentation, Segments

# An offset is stored as two bytes, down and across, each with a bias. 0 is nodata.
BYTE, BIAS = 256, 128
AT_SEED = BIAS * BYTE + BIAS


@dataclass(frozen=True)
class Numbering:
    """The segments of a `region`, as the first pass left them on tiles of `side` cells."""

    offsets: Raster
    grid: Grid
    region: Window
    side: int
    halo: int  # cells: no segment is wider
    before: np.ndarray  # (rows, columns of tiles): the seeds that come before each such run
    count: int

    @classmethod
    def of(
        cls, segmentation: Segmentation, scene: Scene, region: Window, side: int, job: Job
    ) -> Numbering:
        """Segment the region, and count its seeds."""
        grid, tiles = scene.grid, region.tiles(side)
        find = partial(_offsets, segmentation, scene)
        segmenting, counting = job.stages({"Segmenting": 20, "Numbering": 1})
        offsets = to_scratch(find, grid, tiles, segmenting, dtype=np.uint16)
        counts = np.zeros((region.height, -(-region.width // side)), np.int64)
        by_tile = counting.map(partial(_seeds_by_row, offsets, grid), tiles)
        for tile, by_row in zip(tiles, by_tile, strict=True):
            inner = tile.moved(-region.top, -region.left)
            counts[inner.top : inner.bottom, inner.left // side] = by_row
        before = counts.cumsum().reshape(counts.shape) - counts
        return cls(offsets, grid, region, side, 2 * segmentation.rounds, before, int(counts.sum()))

    def read(self, tile: Window) -> tuple[Segments, np.ndarray]:
        """Give the segments that touch a tile, and the number of each."""
        near = tile.padded(self.halo) & self.region
        # What is read reaches the left edge of a column of tiles, where the count is known.
        column = (tile.left - self.region.left) // self.side
        edge = self.region.left + column * self.side
        held = Window(near.top, min(near.left, edge), near.bottom, near.right)
        offsets = np.nan_to_num(self.offsets.read(self.grid, held)[0]).astype(np.int32)
        segments = Segments.touching(tile, _seeds(offsets), held)

        seeds = np.flatnonzero(offsets == AT_SEED)
        rows, columns = segments.seeds
        starts = (rows - held.top) * held.width - held.left
        rank = np.searchsorted(seeds, starts + columns) - np.searchsorted(seeds, starts + edge)
        return segments, self.before[rows - self.region.top, column] + rank + 1


def _offsets(segmentation: Segmentation, scene: Scene, tile: Window) -> np.ndarray:
    """Segment a tile, and give the stored offset from each cell to its seed."""
    held = tile.padded(segmentation.reach)
    layers = scene.read(held)
    if not layers.valid.any():
        return np.zeros(tile.shape, np.uint16)
    seeds = segmentation.seeds(layers, held)[tile.within(held)]
    rows, columns = (np.arange(side, dtype=np.int32) + segmentation.reach for side in tile.shape)
    seed_rows = seeds // held.width
    down, across = seed_rows - rows[:, None], seeds - seed_rows * held.width - columns
    return np.where(seeds == NONE, 0, AT_SEED + down * BYTE + across).astype(np.uint16)


def _seeds(offsets: np.ndarray) -> np.ndarray:
    """Turn stored offsets into flat indices of seeds, with `NONE` for those beyond the array."""
    height, width = offsets.shape
    rows = np.arange(height, dtype=np.int32)[:, None] + offsets // BYTE - BIAS
    columns = np.arange(width, dtype=np.int32) + offsets % BYTE - BIAS
    inside = (offsets > 0) & (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
    return np.where(inside, rows * width + columns, NONE)


def _seeds_by_row(offsets: Raster, grid: Grid, tile: Window) -> np.ndarray:
    return np.count_nonzero(offsets.read(grid, tile)[0] == AT_SEED, axis=1)
