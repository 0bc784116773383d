"""Survey passes: rasters in the scratch folder, made on fixed tiles whatever the tile size."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ..engine import Job
from ..geometry import Grid, Window
from .geotiff import RasterWriter
from .reading import Raster

TILE_BYTES = 2**28


def to_scratch(
    function: Callable[[Window], np.ndarray],
    grid: Grid,
    tiles: Sequence[Window],
    job: Job,
    bands: int = 1,
    dtype: type = np.float32,
) -> Raster:
    """A raster of `function` over some tiles, with nodata between them that is not stored."""
    job, region = replace(job, tile_size=None), Window.around(tiles)
    nodata = np.nan if dtype is np.float32 else 0
    writer = RasterWriter(
        job.scratch_path(".tif"),
        grid,
        region,
        job,
        names=[""] * bands,
        dtype=dtype,
        nodata=nodata,
        scratch=True,
    )
    for tile, values in zip(tiles, job.spread(function, tiles, TILE_BYTES), strict=True):
        writer.write(tile, values)
    return writer.finish()


def solved_in_blocks(
    solve: Callable[[np.ndarray], np.ndarray],
    source: Raster,
    grid: Grid,
    blocks: Sequence[Window],
    halo: int,
    job: Job,
    bands: int = 1,
) -> Raster:
    """For methods that are not local: `solve` turns all bands of a padded block into its result."""
    return to_scratch(partial(_solved, solve, source, grid, halo, bands), grid, blocks, job, bands)


def _solved(
    solve: Callable[[np.ndarray], np.ndarray],
    source: Raster,
    grid: Grid,
    halo: int,
    bands: int,
    block: Window,
) -> np.ndarray:
    padded = block.padded(halo) & grid.window
    values = source.read(grid, padded)
    if np.isnan(values).all():
        return np.full((bands, *block.shape), np.nan, np.float32)
    return solve(values[0] if len(values) == 1 else values)[block.within(padded)]
