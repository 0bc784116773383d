"""Segments as a raster of numbers, and as polygons."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from ..engine import Job
from ..geometry import Extent, Grid, Window
from ..raster import Raster, RasterWriter
from ..raster.scratch_rasters import to_scratch
from ..scene import Inputs, Scene
from ..vectors import LayerWriter
from ..vectors.wkb import MULTIPOLYGON
from ..vectors.writing import without_clashes
from .growing import NONE
from .segmentation import Segmentation, Segments

TILE = 1024
STEP_BASE = 256  # the way from a cell to its seed is stored as two bytes

Drawn = tuple[list[list[object]], list[bytes]]  # rows of fields, and their polygons


def drawn(segments: Segments, kept: np.ndarray, grid: Grid, columns: Sequence[np.ndarray]) -> Drawn:
    """The `kept` segments with their values, and then their area."""
    if not kept.any():
        return [], []
    import shapely  # only polygons need these
    from skimage.measure import label

    from ..geometry.polygonize import outlines

    numbers = segments.painted(np.cumsum(kept) * kept)
    parts, count = label(numbers, connectivity=1, return_num=True)
    owners = np.zeros(count + 1, int)
    owners[parts] = numbers - 1
    order = np.argsort(owners[1:], kind="stable")
    polygons = shapely.transform(outlines(parts, count, segments.window), grid.to_map)
    shapes = shapely.multipolygons(polygons[order], indices=owners[1:][order])
    areas = segments.sizes[kept] * grid.cell_areas(segments.seeds[::-1, kept].T + 0.5)
    values = [*(column[kept].tolist() for column in columns), areas.round(3).tolist()]
    return [list(row) for row in zip(*values, strict=True)], shapely.to_wkb(shapes).tolist()


def write_polygons(
    path: Path, fields: Mapping[str, type], parts: Iterable[Drawn], crs: str, job: Job
) -> None:
    writer = LayerWriter(path, {**fields, "area_m2": float}, crs, job, MULTIPOLYGON)
    for rows, shapes in parts:
        writer.write(rows, shapes)
    writer.finish()


def write_segments(
    inputs: Inputs,
    segmentation: Segmentation,
    path: Path,
    job: Job,
    *,
    polygons: Path | None = None,
    extent: Extent | None = None,
) -> int:
    """Segments are numbered from 1 in the reading order of their seeds. Returns how many."""
    grid, rounds = inputs.grid, segmentation.rounds
    region, side = grid.window_of(extent), job.tile_side(TILE)
    around = region.padded(2 * rounds) & grid.window
    scene = inputs.surveyed(grid, around, job.part(0, 0.05))
    tiles, find = around.tiles(TILE), partial(_ways, segmentation, scene)
    share = 0.3 if polygons else 0.8
    ways = to_scratch(find, grid, tiles, job.part(0.05, share), dtype=np.uint16)
    counts = np.zeros((around.height, -(-around.width // TILE)), np.int64)
    for tile, seeds in zip(
        tiles, job.part(share, share).map(partial(_seeds_by_row, ways, grid), tiles), strict=True
    ):
        counts[
            tile.top - around.top : tile.bottom - around.top, (tile.left - around.left) // TILE
        ] = seeds
    if not counts.any():
        raise inputs.no_data()
    before = counts.cumsum().reshape(counts.shape) - counts
    number = _Numbering(ways, grid, around, before, rounds, scene if polygons else None, region)

    kind = np.uint32 if counts.sum() < 2**32 else np.uint64
    writer = RasterWriter(path, grid, region, job, names=["segment"], dtype=kind, nodata=0)
    tiles, total = region.tiles(side), 0

    def parts() -> Iterable[Drawn]:
        nonlocal total
        for tile, (numbers, count, part) in zip(
            tiles, job.part(share, 1).spread(number, tiles, 2**28), strict=True
        ):
            writer.write(tile, numbers.astype(kind))
            total += count
            yield part

    if polygons:
        means = without_clashes(
            dict.fromkeys(inputs.images[0].roles, float), ["segment", "area_m2"]
        )
        write_polygons(polygons, {"segment": int, **means}, parts(), grid.crs, job)
    else:
        list(parts())
    writer.close()
    return total


def _ways(segmentation: Segmentation, scene: Scene, tile: Window) -> np.ndarray:
    """From each cell to its seed, and 0 for nodata."""
    held = tile.padded(segmentation.reach)
    layers = scene.read(held)
    if not layers.valid.any():
        return np.zeros(tile.shape, np.uint16)
    seeds = segmentation.seeds(layers, held)[tile.within(held)]
    rows, columns = (np.arange(side, dtype=np.int32) + segmentation.reach for side in tile.shape)
    down = seeds // held.width
    across = seeds - down * held.width - columns
    ways = (down - rows[:, None] + STEP_BASE // 2) * STEP_BASE + across + STEP_BASE // 2
    return (ways * (seeds != NONE)).astype(np.uint16)


def _is_seed(ways: np.ndarray) -> np.ndarray:
    return ways == STEP_BASE // 2 * (STEP_BASE + 1)


def _seeds_by_row(ways: Raster, grid: Grid, tile: Window) -> np.ndarray:
    return np.count_nonzero(_is_seed(ways.read(grid, tile)[0]), axis=1)


@dataclass(frozen=True)
class _Numbering:
    ways: Raster
    grid: Grid
    around: Window
    before: np.ndarray  # the seeds that come before each row of each column of tiles
    rounds: int
    scene: Scene | None  # for the means of polygons
    region: Window

    def __call__(self, tile: Window) -> tuple[np.ndarray, int, Drawn]:
        near = tile.padded(2 * self.rounds) & self.around
        # It reaches the left edge of a column of tiles, where the count of seeds is known.
        column = (tile.left - self.around.left) // TILE
        edge = self.around.left + column * TILE
        held = Window(near.top, min(near.left, edge), near.bottom, near.right)
        ways = np.nan_to_num(self.ways.read(self.grid, held)[0]).astype(np.int32)
        down, across = ways // STEP_BASE - STEP_BASE // 2, ways % STEP_BASE - STEP_BASE // 2
        seeds = (
            np.arange(held.cells, dtype=np.int32).reshape(held.shape) + down * held.width + across
        )
        inside = (
            np.abs(across + np.arange(held.width) - (held.width - 1) / 2) < held.width / 2
        ) & (ways > 0)
        seeds[~inside | (seeds < 0) | (seeds >= held.cells)] = NONE
        segments = Segments.touching(tile, seeds, held)

        places = np.flatnonzero(_is_seed(ways))
        rows, columns = segments.seeds - np.array([[held.top], [held.left]])
        rank = np.searchsorted(places, rows * held.width + columns)
        rank -= np.searchsorted(places, rows * held.width + edge - held.left)
        numbers = self.before[rows + held.top - self.around.top, column] + rank + 1
        owned = segments.owned_by(tile, self.region)
        part: Drawn = [], []
        if self.scene:
            bands = self.scene.read(segments.window).bands.values()
            part = drawn(segments, owned, self.grid, [numbers, *map(segments.mean, bands)])
        return segments.painted(numbers)[tile.within(segments.window)], int(owned.sum()), part
