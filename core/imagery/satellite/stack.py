"""One raster of reflectance from a product."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from osgeo import gdal

from ...engine import Job
from ...errors import InputError
from ...geometry import Extent, Grid, Window
from ...geometry.resample import resample, source_window
from ...raster import Raster, RasterWriter
from ...raster.band_names import role_of
from ...raster.retile import copied, retiled
from ...vectors import Features
from . import landsat, sentinel
from .product import ARCHIVES, CloudRaster, Files, Product, ProductBand, unsupported

if TYPE_CHECKING:
    from ...vectors.shapes import Stencil

TILE = 1024
NO_SIDECAR = gdal.config_option("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO")  # beside an archive


@NO_SIDECAR
def open_product(given: Path) -> tuple[Product, Files]:
    """Read a product from its archive, its folder or its metadata file."""
    name = given.name.lower()
    if given.is_dir() or given.suffix.lower() in ARCHIVES:
        files = Files.of(given)
        found = _metadata_among(files)
    elif landsat.METADATA.fullmatch(name):
        files, found = Files.of(given.parent, deep=False), [str(given)]
    elif sentinel.METADATA.fullmatch(name) or name == "manifest.safe":
        files = Files.of(given.parent)
        found = _metadata_among(files)
    else:
        found = []
    if not found:
        raise unsupported(given.name)
    if len(found) > 1:
        raise InputError(
            "'{name}' holds {count} products. Choose one.", name=given.name, count=len(found)
        )
    is_sentinel = sentinel.METADATA.fullmatch(Path(found[0]).name.lower())
    try:
        read = sentinel.read_sentinel if is_sentinel else landsat.read_landsat
        return read(found[0], replace(files, name=given.name)), files
    except (
        ArithmeticError, AttributeError, LookupError, SyntaxError, TypeError, ValueError,
    ) as error:  # fmt: skip
        raise InputError(
            "The metadata of '{name}' cannot be read. Download the product again. ({cause})",
            name=given.name,
            cause=repr(error)[:200],
        ) from error


def _metadata_among(files: Files) -> list[str]:
    """Give one metadata file for each product. Landsat has its own in three formats."""
    scenes = {
        found[1]: paths[0]
        for name, paths in files.paths.items()
        if (found := landsat.METADATA.fullmatch(name)) and not name.startswith(".")
    }
    tiles = [paths for name, paths in files.paths.items() if sentinel.METADATA.fullmatch(name)]
    return list(chain(scenes.values(), *tiles))


@NO_SIDECAR
def write_stack(
    product: Product,
    files: Files,
    path: Path,
    job: Job,
    *,
    wanted: str = "",
    resolution: float | None = None,
    extent: Extent | None = None,
    mask_clouds: bool = True,
) -> None:
    """Write the `wanted` bands as reflectance or kelvin, on cells of `resolution` metres."""
    chosen = _chosen_bands(product, files, wanted, job)
    bands, rasters = list(chosen), [_scaled(Raster.open(chosen[band]), band) for band in chosen]
    finest = min((raster.grid for raster in rasters), key=lambda grid: grid.cell_size)
    grid = finest.with_cell_size(resolution) if resolution else finest
    region = grid.window_of(extent)
    job.feedback.info(
        "{product}: the bands {bands}, on cells of {size:.4g} m.",
        product=product.title,
        bands=", ".join(band.name for band in bands),
        size=grid.cell_size,
    )
    reading, masking, writing = job.stages({"Reading": 12, "Masking clouds": 1, "Writing": 7})
    steps = zip(rasters, reading.steps(len(rasters)), strict=True)
    rasters = [_decoded(raster, grid, region, step) for raster, step in steps]
    clouds = product.clouds if mask_clouds else None
    if mask_clouds and clouds is None:
        job.feedback.warn("'{name}' has no cloud mask, so clouds are kept.", name=files.name)
    mask: CloudRaster | Stencil | None = None
    if isinstance(clouds, Features):
        from ...vectors.shapes import Stencil, placed_on  # only old products need shapely

        mask = Stencil(placed_on(finest, clouds)[0])
    elif clouds:
        mask = replace(clouds, raster=_decoded(clouds.raster, grid, region, masking))

    side = job.tile_side(TILE * min(1, finest.cell_size / grid.cell_size))
    tiles, names = region.tiles(side), [f"{band.name} {band.role}" for band in bands]
    writer = RasterWriter(path, grid, region, replace(job, tile_size=side), names=names)
    writer.show_in_colour([band.role for band in bands])
    stack, cells = _Stack(bands, rasters, mask, finest, grid), 0
    for tile, values in zip(tiles, writing.map(stack, tiles, 2**27), strict=True):
        writer.write(tile, values)
        cells += int(np.count_nonzero(~np.isnan(values[0])))
    writer.close()
    say = job.feedback.warn if cells < region.cells / 2 else job.feedback.info
    say("{share:.1%} of the cells are clear and have data.", share=cells / region.cells)


def _decoded(raster: Raster, grid: Grid, region: Window, job: Job) -> Raster:
    """Copy a raster that is slow to decode, such as JPEG 2000, so that tiles read it quickly."""
    if raster.driver == "GTiff" and not re.search(r"\.(gz|tgz|zip)/", raster.path.lower()):
        return retiled(raster, grid, region, job)
    needed = raster.grid.covering(grid, region.padded(2)).padded(4) & raster.grid.window
    return copied(raster, needed, job)


def _chosen_bands(product: Product, files: Files, wanted: str, job: Job) -> dict[ProductBand, str]:
    """Give the path of each `wanted` band, or else of each usual band that is there."""
    paths = {}
    for band in product.bands:
        if path := next(filter(None, map(files.path, band.files)), None):
            paths[band] = path
    known = {name: band for band in product.bands for name in (band.role, role_of(band.name))}
    names = [name.strip() for name in re.split("[,;]", wanted) if name.strip()]
    asked = [(name, known.get(role_of(name))) for name in names or product.usual]
    missing = [band.name if band else name for name, band in asked if band not in paths]
    if missing and (names or len(missing) == len(asked)):
        raise InputError(
            "'{name}' lacks the bands {missing}. It has: {found}.",
            name=files.name,
            missing=", ".join(missing),
            found=", ".join(band.name for band in paths) or "-",
        )
    if missing:
        job.feedback.warn("The files of the bands {bands} are missing.", bands=", ".join(missing))
    return {band: paths[band] for _, band in asked if band in paths}


def _scaled(raster: Raster, band: ProductBand) -> Raster:
    """Give a band's raster the scaling and the nodata values of the metadata."""
    nodata = tuple((value, value) for value in band.nodata)
    stored = replace(raster.bands[0], scale=band.scale, offset=band.offset, nodata=nodata)
    return replace(raster, bands=(stored,))


@dataclass(frozen=True)
class _Stack:
    """Reads the bands on the `finest` grid, and resamples them to a tile of `grid`."""

    bands: Sequence[ProductBand]
    rasters: Sequence[Raster]
    clouds: CloudRaster | Stencil | None
    finest: Grid
    grid: Grid

    def __call__(self, tile: Window) -> np.ndarray:
        """Give (bands, rows, columns).

        Clouds are masked before cells are averaged, and a cell that is mostly cloud is nodata.
        """
        source = source_window(self.finest, self.grid, tile)
        cloudy = self._cloudy(source)
        stack = np.empty((len(self.bands), *tile.shape), np.float32)
        for target, band, raster in zip(stack, self.bands, self.rasters, strict=True):
            values = raster.read(self.finest, source)
            if band.planck:
                values = band.planck[1] / np.log1p(band.planck[0] / values.clip(1e-6))
            np.copyto(values, np.nan, where=cloudy)
            target[:] = resample(values, self.finest, source, self.grid, tile)[0]
        share = resample(cloudy[None].astype(np.float32), self.finest, source, self.grid, tile)
        np.copyto(stack, np.nan, where=share > 0.5)
        return stack

    def _cloudy(self, window: Window) -> np.ndarray:
        if self.clouds is None:
            return np.zeros(window.shape, bool)
        if not isinstance(self.clouds, CloudRaster):
            return self.clouds.burn(window) >= 0
        codes = self.clouds.raster.read(self.finest, window, codes=True)
        return self.clouds.is_cloud(np.nan_to_num(codes).astype(np.uint16))
