"""Several tiles as one raster."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ..errors import InputError
from ..geometry import Window
from ..geometry.crs import same_crs, vertical_unit
from .band import HEIGHT_UNITS, OF_EACH_TILE, SENTINELS, Band, with_alpha
from .band_names import is_telling, role_of
from .delivery import tiles_in
from .probe import probe
from .reading import Raster, has_data_in_alpha

OTHER_RANGE = 3  # an image whose values are this many times larger has another bit depth


def mosaic_of(source: Path) -> Raster:
    """Give the tiles of a folder or an archive as one raster, on the cells of the finest.

    Where tiles overlap, the finest with data wins, and among equals the first by name.
    """
    tiles, left_out = tiles_in(source)
    tiles = sorted(_with_crs(tiles), key=lambda tile: round(2 * math.log2(tile.grid.cell_size)))
    tiles = _in_one_unit(_in_one_order(_with_the_same_bands(tiles)))
    _require_one_bit_depth(tiles)
    mosaic = replace(_joined(tiles), name=source.name, left_out=tuple(left_out))
    _require_none_hidden(mosaic)
    return mosaic


def side_by_side(rasters: Sequence[Raster]) -> list[Raster]:
    """Join rasters of one kind that lie apart, such as one for each city."""
    groups: list[list[Raster]] = []
    for raster in rasters:
        for group in groups:
            if all(each.bands == raster.bands and not each.overlaps(raster.grid) for each in group):
                group.append(raster)
                break
        else:
            groups.append([raster])
    return [_joined(group) if len(group) > 1 else group[0] for group in groups]


def _joined(tiles: Sequence[Raster]) -> Raster:
    """Give a mosaic whose pieces are these tiles, of which the earlier lie on top."""
    finest = min(tiles, key=lambda tile: round(tile.grid.cell_size, 4))
    grid = finest.grid.upright().around([tile.grid for tile in tiles])
    by_number = zip(*(tile.bands for tile in tiles), strict=True)
    bands = tuple(_common_band(each, number) for number, each in enumerate(by_number, 1))
    alpha = next((band.number for band in bands if band.colour == "alpha"), OF_EACH_TILE)
    pieces = []
    for tile in tiles:
        own = tuple(map(_under_mosaic, tile.bands, bands))
        pieces.append((grid.covering(tile.grid, tile.grid.window), replace(tile, bands=own)))
    return replace(
        tiles[0],
        name=" + ".join(tile.name for tile in tiles),
        grid=grid,
        bands=with_alpha(bands, alpha),
        striped=False,
        driver="",
        files=tuple(dict.fromkeys(file for tile in tiles for file in tile.files)),
        pieces=tuple(pieces),
    )


def _scaling(band: Band) -> tuple[float, float]:
    return band.scale, band.offset


def _under_mosaic(band: Band, common: Band) -> Band:
    """Give a tile's band as it is read before the mosaic's scale and nodata are applied."""
    if _scaling(band) == _scaling(common):
        return replace(band, scale=1.0, offset=0.0)
    # Once it is scaled, an undeclared -9999 would pass for a height.
    return band.with_nodata(SENTINELS)


def _common_band(bands: Sequence[Band], number: int) -> Band:
    """Give a band of the mosaic from that of each tile. Nodata and masks stay with the tiles."""
    first, names = bands[0], [band.description for band in bands if band.description]
    telling = [name for name in names if is_telling(role_of(name))]
    colours = (band.colour for band in bands if band.colour not in ("undefined", "gray"))
    is_scaled_alike = len(set(map(_scaling, bands))) == 1
    return Band(
        number=number,
        dtype=np.result_type(*{b.dtype for b in bands}).name if is_scaled_alike else "float32",
        description=names[0] if len(set(names)) == 1 else next(iter(telling), ""),
        colour=next(colours, first.colour),
        unit=next((band.unit for band in bands if band.unit), ""),
        scale=first.scale if is_scaled_alike else 1.0,
        offset=first.offset if is_scaled_alike else 0.0,
        nodata=(),
        palette=next((band.palette for band in bands if band.palette), ()),
    )


def _with_crs(tiles: list[Raster]) -> list[Raster]:
    """Give each tile without a CRS, such as an XYZ file, that of the others."""
    systems = list(dict.fromkeys(tile.grid.crs for tile in tiles if tile.grid.crs))
    lacking = [tile for tile in tiles if not tile.grid.crs]
    if not (systems and lacking):
        return tiles
    if not all(same_crs(systems[0], other) for other in systems):
        raise InputError(
            "'{name}' has no CRS, and the other tiles have several. Assign its own to it.",
            name=lacking[0].name,
        )
    return [tile.with_crs(tile.grid.crs or systems[0]) for tile in tiles]


def _with_the_same_bands(tiles: list[Raster]) -> list[Raster]:
    """Give all tiles the same number of bands, or refuse them.

    An alpha band stays a band only if every tile has it. It hides cells in either case.
    """
    if any(len(tile.data_bands) > 1 for tile in tiles):
        tiles = [tile.in_colour() for tile in tiles]
    if len({(len(tile.bands), len(tile.data_bands)) for tile in tiles}) == 1:
        return tiles
    most, alike = max(len(tile.data_bands) for tile in tiles), []
    for tile in tiles:
        if len(tile.data_bands) < len(tile.bands) == most and has_data_in_alpha(tile):
            alike.append(replace(tile, bands=with_alpha(tile.bands, 0)))
        else:
            alike.append(replace(tile, bands=tile.data_bands))
        if len(alike[-1].bands) != len(alike[0].bands):
            raise _other_bands(tile, alike[0])
    return alike


def _in_one_order(tiles: list[Raster]) -> list[Raster]:
    """Put the bands of tiles that name them all by what they show in the order of the first."""
    ordered, first, first_roles = [], None, []
    for tile in tiles:
        roles = [role_of(band.description) for band in tile.data_bands]
        if len(set(roles)) == len(roles) > 1 and all(map(is_telling, roles)):
            if first is None:
                first, first_roles = tile, roles
            if set(roles) != set(first_roles):
                raise _other_bands(tile, first)
            bands = [tile.data_bands[roles.index(role)] for role in first_roles]
            bands += [band for band in tile.bands if band.colour == "alpha"]
            tile = replace(tile, bands=tuple(bands))
        ordered.append(tile)
    return ordered


def _other_bands(tile: Raster, first: Raster) -> InputError:
    return InputError(
        "'{other}' and '{name}' differ in their bands, so they are no tiles of one raster. "
        "Keep only those in the folder.",
        other=tile.name,
        name=first.name,
    )


def _in_one_unit(tiles: list[Raster]) -> list[Raster]:
    """Scale tiles of heights to metres if they state different units."""
    if len(tiles[0].data_bands) > 1:
        return tiles
    stated = [tile.bands[0].height_unit for tile in tiles]
    of_crs = {crs: vertical_unit(crs) for crs in {tile.grid.crs for tile in tiles}}
    metres = [
        HEIGHT_UNITS[unit] if unit else of_crs[tile.grid.crs]
        for tile, unit in zip(tiles, stated, strict=True)
    ]
    if max(metres) / min(metres) < 1.001:
        return tiles
    if not all(stated):
        raise InputError(
            "'{other}' and '{name}' have different units by their bands or CRS. Convert one of "
            "them, or state the unit in the band of every tile.",
            other=tiles[int(np.argmin(metres))].name,
            name=tiles[int(np.argmax(metres))].name,
        )
    converted = []
    for tile, factor in zip(tiles, metres, strict=True):
        band, *alpha = tile.bands
        converted.append(replace(tile, bands=(replace(band.times(factor), unit="m"), *alpha)))
    return converted


def _require_one_bit_depth(tiles: list[Raster]) -> None:
    """Refuse images of different data types, unless their values are alike."""
    examples = {tile.bands[0].dtype: replace(tile, bands=tile.data_bands) for tile in tiles}
    if len(examples) == 1 or len(tiles[0].data_bands) == 1:
        return
    brightest = {}
    for tile in examples.values():
        if (cells := probe(partial(tile.read, tile.grid), tile.grid.window)).any():
            brightest[tile.name] = float(np.percentile(cells[cells != 0], 99))
    names = sorted(brightest, key=brightest.__getitem__)
    if names and brightest[names[-1]] > OTHER_RANGE * abs(brightest[names[0]]):
        raise InputError(
            "'{other}' holds values up to {high:.4g} and '{name}' up to {low:.4g}, in another data "
            "type. Rescale one of them, or give its bands a scale.",
            other=names[-1],
            high=brightest[names[-1]],
            name=names[0],
            low=brightest[names[0]],
        )


def _require_none_hidden(mosaic: Raster) -> None:
    """Refuse a tile that lies wholly under another with other values, as a DTM under its DSM."""
    for window, tile in mosaic.pieces:
        for cover, earlier in mosaic.pieces_in(window):
            if earlier is tile:
                break
            if (cover & window).cells >= 0.99 * window.cells and _hides(earlier, tile):
                raise InputError(
                    "'{other}' and '{name}' cover the same ground with different values, so they "
                    "are no tiles of one raster. Choose a folder that holds only one of them.",
                    other=earlier.name,
                    name=tile.name,
                )


def _hides(upper: Raster, lower: Raster) -> bool:
    """Tell whether the upper tile has data nearly wherever the lower has, and other values."""

    def read(window: Window) -> np.ndarray:
        # Infinity stands for nodata above, so that the probe keeps those cells.
        above = np.nan_to_num(upper.read(lower.grid, window)[0], nan=np.inf)
        return np.stack([above, lower.read(lower.grid, window)[0]])

    above, below = probe(read, lower.grid.window)
    covered = np.isfinite(above)
    if covered.sum() <= 0.99 * covered.size:
        return False
    # A copy in another format differs by its rounding or compression.
    return bool(np.abs(above - below)[covered].mean() > 0.1 * below.std() + 0.01)
