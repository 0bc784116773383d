"""Rasters of spectral indices, and the mask of vegetation."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from ..engine import Job
from ..errors import InputError
from ..features.spectral import (
    FORMULAS,
    NEED_REFLECTANCE,
    ROUNDING,
    band_positions,
    colours_needed,
    index_of,
)
from ..geometry import Extent, Grid, Window
from ..legend import MapClass
from ..raster import ClassMapWriter, RasterWriter
from ..scene import Image, Inputs

TILE = 1024
BRIGHTEST_REFLECTANCE = 2.0
RAW_BAND = re.compile(r"L[CETO]0\d_L[12]\w+_B\d+\.TIF$|T\d\d[A-Z]{3}_\d{8}T\d{6}_B\w+\.jp2$")
VEGETATION = (MapClass(0, "other", "#e8e6df"), MapClass(1, "vegetation", "#2e8540"))


def write_indices(
    image: Image,
    names: Sequence[str],
    path: Path,
    job: Job,
    *,
    mask: tuple[Path, float] | None = None,
    extent: Extent | None = None,
) -> None:
    """Write a band for each named index, or without `names` for all that the image allows.

    `mask` is the path and the threshold of a map of the cells where the first index reaches it.
    """
    reading, mapping = job.stages({"Reading": 1, "Mapping": 9})
    grid, region = image.grid, image.grid.window_of(extent)
    names = _computable(image, names)
    image = image.surveyed(grid, region, reading)
    needed = [band_positions(name, image.roles) or [] for name in names]
    used = sorted(set().union(*needed))
    formulas = [(name, np.searchsorted(used, own)) for name, own in zip(names, needed, strict=True)]
    compute = partial(_indices, image.picked(used), formulas, grid)
    writer = RasterWriter(path, grid, region, job, names=names)
    mask_writer = ClassMapWriter(mask[0], grid, region, job, VEGETATION) if mask else None
    tiles = Inputs(None, (image,)).with_data(grid, region.tiles(job.tile_side(TILE)))
    bytes_each = 8 * job.tile_side(TILE) ** 2 * (len(used) + len(names))
    for tile, values in zip(tiles, mapping.spread(compute, tiles, bytes_each), strict=True):
        writer.write(tile, values)
        if mask and mask_writer:
            is_vegetation = (values[0] >= mask[1]).view(np.int8)
            mask_writer.write(tile, is_vegetation - np.isnan(values[0]))  # -1 is nodata
    writer.close()
    if mask_writer:
        mask_writer.close()


def _computable(image: Image, names: Sequence[str]) -> Sequence[str]:
    """Refuse named indices that the image does not allow, or without names give all it does."""
    for raster in image.rasters:
        if RAW_BAND.match(Path(raster.path).name) and not raster.bands[0].offset:
            raise InputError(
                "'{name}' is a raw band of a satellite product, whose values have an offset. Give "
                "the result of 'Stack a satellite product' instead.",
                name=raster.name,
            )
    possible = [name for name in FORMULAS if band_positions(name, image.roles)]
    wanted = names or possible or ["NDVI"]
    for name in wanted:
        if name not in possible:
            raise InputError(
                "{index} needs the bands {wanted}, but those of '{name}' are {found}. Name them in "
                "order in `bands`, such as blue,green,red,nir.",
                index=name,
                wanted=", ".join(colours_needed(name)),
                name=image.name,
                found=", ".join(image.roles),
            )
    unscaled = [n for n in wanted if n in NEED_REFLECTANCE and not is_reflectance(image, n)]
    if names and unscaled:
        raise InputError(
            "{index} needs reflectance from 0 to 1, and '{name}' holds larger values. Make the "
            "image with 'Stack a satellite product', or give its bands a scale.",
            index=unscaled[0],
            name=image.name,
        )
    return [name for name in wanted if name not in unscaled]


def is_reflectance(image: Image, index: str) -> bool:
    """Tell whether the bands of an index hold reflectance from 0 to about 1."""
    cells = image.picked(band_positions(index, image.roles) or []).usual_cells()
    return not cells.size or bool(np.percentile(cells, 95) <= BRIGHTEST_REFLECTANCE)


def _indices(
    image: Image, formulas: list[tuple[str, np.ndarray]], grid: Grid, tile: Window
) -> np.ndarray:
    """Compute (indices, rows, columns). A formula is an index and the positions of its bands."""
    bands = image.read(grid, tile)
    if not all(band.dtype.startswith("uint") and not band.offset for band in image.bands):
        bands[bands < ROUNDING] = 0  # over water and shade, corrections overshoot below zero
    values = np.empty((len(formulas), *tile.shape), np.float32)
    for strip in tile.strips():
        rows = strip.within(tile)
        for target, (name, positions) in zip(values, formulas, strict=True):
            target[rows] = index_of(name, [bands[position][rows] for position in positions])
    return values
