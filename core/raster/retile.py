"""Copy a raster that is stored row by row to tiles, so that it is decoded only once."""

from dataclasses import replace

import numpy as np
from osgeo import gdal_array

from ..engine import Job
from ..geometry import Grid, Window
from .band import GDAL_MASK
from .geotiff import BLOCK, RasterWriter
from .reading import READ_CELLS, Raster, stored_band

NARROW = 4096  # cells: up to here, decoding whole rows for each tile costs little


def retiled(raster: Raster, grid: Grid, region: Window, job: Job) -> Raster:
    """Give the raster itself, or a copy if each tile would decode much more than its own cells."""
    own = raster.grid
    needed = own.covering(grid, region) & own.window
    if raster.pieces:
        return _with_retiled_pieces(raster, needed, job)
    wide = raster.striped and own.width > NARROW and 2 * needed.cells > own.window.cells
    return copied(raster, own.window, job) if wide or raster.is_sequential else raster


def _with_retiled_pieces(mosaic: Raster, needed: Window, job: Job) -> Raster:
    pieces = []
    for (window, tile), step in zip(mosaic.pieces, job.steps(len(mosaic.pieces)), strict=True):
        # An image's collar is looked for along its whole rim, however small the extent is.
        is_on_rim = mosaic.is_image and mosaic.rim_of(window)
        is_read = is_on_rim or (window & needed.padded(BLOCK)).cells
        if is_read and (tile.is_sequential or tile.pieces):
            tile = retiled(tile, mosaic.grid, needed, step)
        pieces.append((window, tile))
    return replace(mosaic, pieces=tuple(pieces))


def copied(raster: Raster, region: Window, job: Job) -> Raster:
    """Copy a raster to the scratch folder, uncompressed. Only `region` of the copy may be read.

    Cells are copied as they are stored, and a mask becomes one more band.
    """
    own, job, path = raster.grid, replace(job, tile_size=None), job.scratch_path(".tif")
    wanted = {band.number for band in raster.bands} | raster.mask_numbers
    plain = sorted(wanted - {GDAL_MASK})
    numbers = [*plain, GDAL_MASK] if GDAL_MASK in wanted else plain
    threads = (f"NUM_THREADS={job.threads}",) if raster.driver == "GTiff" else ()
    source = replace(raster, options=raster.options + threads)
    with source.stored() as dataset:
        stored = [stored_band(dataset, number) for number in numbers]
        types = (gdal_array.GDALTypeCodeToNumericTypeCode(band.DataType) for band in stored)
        dtype, names = np.result_type(*types).type, [""] * len(numbers)
        writer = RasterWriter(
            path, own, own.window, job, names=names, dtype=dtype, nodata=None, scratch=True
        )
        block = stored[0].GetBlockSize()[1]
        rows = min(BLOCK, 4 * READ_CELLS // (region.width * len(names)))
        rows = block if rows < block <= 4 * BLOCK else max(rows, 1)
        for strip in replace(region, top=region.top // rows * rows).tiles(rows, region.width):
            job.advance(strip.top / region.bottom)
            values = np.empty((len(names), *strip.shape), dtype)
            # One call for all bands, or a sequential file would start again for each of them.
            with raster.reading():
                dataset.ReadAsArray(*strip.area, values[: len(plain)], band_list=plain)
                if GDAL_MASK in numbers:
                    stored[-1].ReadAsArray(*strip.area, buf_obj=values[-1])
            writer.write(strip, values)
            dataset.FlushCache()
    writer.close()
    new = {0: 0} | {old: number for number, old in enumerate(numbers, 1)}
    bands = tuple(
        replace(band, number=new[band.number], alpha=new[band.alpha], mask=new[band.mask])
        for band in raster.bands
    )
    return replace(raster, path=str(path), bands=bands, driver="GTiff", striped=False, options=())
