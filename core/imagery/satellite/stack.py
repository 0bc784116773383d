"""One raster of reflectance from a product."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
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
LEAVE_NO_NOTES = gdal.config_option("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO")  # beside an archive


@LEAVE_NO_NOTES
def open_product(given: Path) -> tuple[Product, Files]:
    """From an archive, a folder or a metadata file."""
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
        ArithmeticError, AttributeError, LookupError, StopIteration, SyntaxError, TypeError,
        ValueError,
    ) as error:  # fmt: skip
        raise InputError(
            "The metadata of '{name}' cannot be read. Download the product again. ({cause})",
            name=given.name,
            cause=repr(error)[:200],
        ) from error


def _metadata_among(files: Files) -> list[str]:
    """One file for each product: Landsat has its metadata in three formats."""
    scenes = {
        found[1]: paths[0]
        for name, paths in files.paths.items()
        if (found := landsat.METADATA.fullmatch(name)) and not name.startswith(".")
    }
    tiles = [p for n, paths in files.paths.items() if sentinel.METADATA.fullmatch(n) for p in paths]
    return [*scenes.values(), *tiles]


@LEAVE_NO_NOTES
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
    bands, rasters = _chosen(product, files, wanted, job)
    finest = min((raster.grid for raster in rasters), key=lambda grid: grid.cell_size)
    grid = finest.with_cell_size(resolution) if resolution else finest
    region = grid.window_of(extent)
    job.feedback.info(
        "{product}: the bands {bands}, on cells of {size:.4g} m.",
        product=product.title,
        bands=", ".join(band.name for band in bands),
        size=grid.cell_size,
    )
    for place, raster in enumerate(rasters):
        share = job.part(0, 0.6).part(place / len(rasters), (place + 1) / len(rasters))
        rasters[place] = _decoded(raster, grid, region, share)
    clouds = product.clouds if mask_clouds else None
    if mask_clouds and clouds is None:
        job.feedback.warn("'{name}' has no cloud mask, so clouds are kept.", name=files.name)
    mask: CloudRaster | Stencil | None = None
    if isinstance(clouds, Features):
        from ...vectors.shapes import Stencil, placed_on  # only old products need shapely

        mask = Stencil(placed_on(finest, clouds)[0])
    elif clouds:
        mask = replace(clouds, raster=_decoded(clouds.raster, grid, region, job.part(0.6, 0.65)))

    side = job.tile_side(TILE * min(1, finest.cell_size / grid.cell_size))
    job, names = replace(job, tile_size=side), [f"{band.name} {band.role}" for band in bands]
    writer, tiles = RasterWriter(path, grid, region, job, names=names), region.tiles(side)
    writer.show_in_colour([band.role for band in bands])
    stack, cells = _Stack(bands, rasters, mask, finest, grid), 0
    for tile, values in zip(tiles, job.part(0.65, 1).map(stack, tiles, 2**27), strict=True):
        writer.write(tile, values)
        cells += int(np.count_nonzero(~np.isnan(values[0])))
    writer.close()
    say = job.feedback.warn if cells < region.cells / 2 else job.feedback.info
    say("{share:.1%} of the cells are clear and have data.", share=cells / region.cells)


def _decoded(raster: Raster, grid: Grid, region: Window, job: Job) -> Raster:
    """JPEG 2000 and gzip are too slow to read again for each tile that needs a rim of a block."""
    if raster.driver == "GTiff" and not re.search(r"\.(gz|tgz|zip)/", raster.path.lower()):
        return retiled(raster, grid, region, job)
    needed = raster.grid.covering(grid, region.padded(2)).padded(4) & raster.grid.window
    return copied(raster, needed, job)


def _chosen(
    product: Product, files: Files, wanted: str, job: Job
) -> tuple[list[ProductBand], list[Raster]]:
    known = {name: band for band in product.bands for name in (band.role, role_of(band.name))}
    names = [name.strip() for name in re.split("[,;]", wanted) if name.strip()]
    present = {band: next(filter(files.path, band.files), None) for band in product.bands}
    found = [band.name for band, file in present.items() if file]
    missing = [
        known[role_of(name)].name if role_of(name) in known else name
        for name in names or product.usual
        if not (role_of(name) in known and present[known[role_of(name)]])
    ]
    if missing and (names or len(missing) == len(product.usual)):
        raise InputError(
            "'{name}' lacks the bands {missing}. It has: {found}.",
            name=files.name,
            missing=", ".join(missing),
            found=", ".join(found) or "-",
        )
    if missing:
        job.feedback.warn("The files of the bands {bands} are missing.", bands=", ".join(missing))
    asked = dict.fromkeys(known.get(role_of(name)) for name in names or product.usual)
    bands = [band for band in asked if band and present[band]]
    return bands, [_scaled(Raster.open(files.path(present[b] or "") or ""), b) for b in bands]


def _scaled(raster: Raster, band: ProductBand) -> Raster:
    nodata = tuple((value, value) for value in band.nodata)
    stored = replace(raster.bands[0], scale=band.scale, offset=band.offset, nodata=nodata)
    return replace(raster, bands=(stored,))


@dataclass(frozen=True)
class _Stack:
    bands: Sequence[ProductBand]
    rasters: Sequence[Raster]
    clouds: CloudRaster | Stencil | None
    finest: Grid
    grid: Grid

    def __call__(self, tile: Window) -> np.ndarray:
        """Clouds go before cells are averaged, and a cell that is mostly cloud is nodata."""
        held = source_window(self.finest, self.grid, tile)
        cloudy = self._cloudy(held)
        stack = np.empty((len(self.bands), *tile.shape), np.float32)
        for target, band, raster in zip(stack, self.bands, self.rasters, strict=True):
            values = raster.read(self.finest, held)
            if band.planck:
                values = band.planck[1] / np.log1p(band.planck[0] / values.clip(1e-6))
            np.copyto(values, np.nan, where=cloudy)
            target[:] = resample(values, self.finest, held, self.grid, tile)[0]
        share = resample(cloudy[None].astype(np.float32), self.finest, held, self.grid, tile)
        np.copyto(stack, np.nan, where=share > 0.5)
        return stack

    def _cloudy(self, window: Window) -> np.ndarray:
        if self.clouds is None:
            return np.zeros(window.shape, bool)
        if not isinstance(self.clouds, CloudRaster):
            return self.clouds.burn(window) >= 0
        codes = self.clouds.raster.read(self.finest, window, codes=True)
        return self.clouds.is_cloud(np.nan_to_num(codes).astype(np.uint16))
