"""Copy a wide raster that is stored in strips to tiles, so that it is decoded only once."""

from dataclasses import replace
from functools import partial

from .engine import Job
from .geotiff import BLOCK, RasterWriter
from .grid import Grid
from .raster import READ_CELLS, Raster
from .window import Window

NARROW = 4096  # cells: up to here, decoding whole rows for each tile costs little


def retiled(raster: Raster, grid: Grid, region: Window, job: Job) -> Raster:
    """The raster itself, unless most of it is needed and each tile would decode whole rows."""
    own = raster.grid
    needed = own.covering(grid, region) & own.window
    if not raster.striped or own.width <= NARROW or 2 * needed.cells < own.window.cells:
        return raster
    names = [""] * len(raster.bands)
    writer = RasterWriter(
        job.scratch_path(".tif"), own, own.window, job, names=names, compress=False
    )
    unscaled = replace(raster, bands=tuple(replace(b, scale=1, offset=0) for b in raster.bands))
    strips = own.window.tiles(max(1, min(BLOCK, 4 * READ_CELLS // own.width)), own.width)
    read = partial(unscaled.read, own)
    bytes_each = 16 * strips[0].cells * len(names)
    for strip, values in zip(strips, job.map(read, strips, bytes_each), strict=True):
        writer.write(strip, values)
    writer.close()
    bands = (replace(b, number=n, nodata=(), masked_by="") for n, b in enumerate(raster.bands, 1))
    return replace(raster, path=str(writer.path), bands=tuple(bands), striped=False, options=())
