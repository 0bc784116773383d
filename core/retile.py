"""Copy a raster that is stored row by row to tiles, so that it is decoded only once."""

from dataclasses import replace

import numpy as np

from .engine import Job
from .geotiff import BLOCK, RasterWriter
from .grid import Grid
from .raster import READ_CELLS, Raster
from .window import Window

NARROW = 4096  # cells: up to here, decoding whole rows for each tile costs little
SEQUENTIAL = ("AAIGrid", "GRASSASCIIGrid", "GSAG", "JPEG", "PNG", "XYZ")  # read from the top only


def retiled(raster: Raster, grid: Grid, region: Window, job: Job) -> Raster:
    """The raster itself, unless each tile would decode much more than its own cells."""
    own = raster.grid
    needed = own.covering(grid, region) & own.window
    wide = raster.striped and own.width > NARROW and 2 * needed.cells > own.window.cells
    if not wide and raster.driver not in SEQUENTIAL:
        return raster
    dtype = np.result_type(np.float32, *(band.dtype for band in raster.bands)).type
    names, job = [""] * len(raster.bands), replace(job, tile_size=None)
    writer = RasterWriter(
        job.scratch_path(".tif"), own, own.window, job, names=names, dtype=dtype, compress=False
    )
    threads = (f"NUM_THREADS={job.threads}",) if raster.driver == "GTiff" else ()
    unscaled = replace(
        raster,
        bands=tuple(replace(band, scale=1, offset=0) for band in raster.bands),
        options=raster.options + threads,
    )
    rows = max(1, min(BLOCK, 4 * READ_CELLS // (own.width * len(names))))
    with unscaled.opened() as dataset:
        for strip in own.window.tiles(rows, own.width):
            job.advance(strip.top / own.height)
            writer.write(strip, unscaled.cells_of(dataset, strip, dtype))
            dataset.FlushCache()
    writer.close()
    bands = (replace(b, number=n, nodata=(), masked_by="") for n, b in enumerate(raster.bands, 1))
    return replace(
        raster, path=str(writer.path), bands=tuple(bands), driver="GTiff", striped=False, options=()
    )
