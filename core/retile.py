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
    return copied(raster, own.window, job) if wide or raster.driver in SEQUENTIAL else raster


def copied(raster: Raster, region: Window, job: Job) -> Raster:
    """The same raster in the scratch folder, uncompressed. Only `region` of it may be read."""
    own, job = raster.grid, replace(job, tile_size=None)
    # Masks become NaN. Without any, cells are copied as they are stored.
    masked = any(band.masked_by for band in raster.bands)
    dtype = np.result_type(*[np.float32] * masked, *(band.dtype for band in raster.bands)).type
    path, names = job.scratch_path(".tif"), [""] * len(raster.bands)
    writer = RasterWriter(
        path, own, own.window, job, names=names, dtype=dtype, nodata=None, scratch=True
    )
    threads = (f"NUM_THREADS={job.threads}",) if raster.driver == "GTiff" else ()
    unscaled = replace(
        raster,
        bands=tuple(replace(band, scale=1, offset=0) for band in raster.bands),
        options=raster.options + threads,
    )
    numbers = [band.number for band in raster.bands]
    with unscaled.opened() as dataset:
        block = dataset.GetRasterBand(1).GetBlockSize()[1]
        rows = min(BLOCK, 4 * READ_CELLS // (region.width * len(names)))
        rows = block if rows < block <= 4 * BLOCK else max(rows, 1)
        for strip in replace(region, top=region.top // rows * rows).tiles(rows, region.width):
            job.advance(strip.top / region.bottom)
            if masked:
                values = unscaled.cells_of(dataset, strip, dtype)
            else:
                values = np.empty((len(names), *strip.shape), dtype)
                with raster.reading():
                    dataset.ReadAsArray(*strip.area, values, band_list=numbers)
            writer.write(strip, values)
            dataset.FlushCache()
    writer.close()
    bands = tuple(replace(b, number=n, masked_by="") for n, b in enumerate(raster.bands, 1))
    return replace(raster, path=str(path), bands=bands, driver="GTiff", striped=False, options=())
