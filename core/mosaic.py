"""Several tiles as one raster."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from .errors import InputError
from .raster import Raster

ENDINGS = (".tif", ".tiff", ".jp2", ".img", ".asc")


def mosaic_of(folder: Path) -> Raster:
    """On the finest tile's cells. Where tiles overlap, the first by name with data wins."""
    paths = [
        p for p in sorted(folder.iterdir()) if p.suffix.lower() in ENDINGS and p.name[0] != "."
    ]
    if not paths:
        raise InputError("'{path}' holds no raster tiles.", path=folder)
    tiles = [Raster.open(path) for path in paths]
    first = tiles[0]
    for tile in tiles:
        if tile.bands != first.bands:
            raise InputError(
                "'{other}' and '{name}' differ in their bands, type or nodata, so they are no "
                "tiles of one raster. Keep only those in the folder.",
                other=tile.name,
                name=first.name,
            )
    return _joined(tiles, folder.name)


def side_by_side(rasters: Sequence[Raster]) -> list[Raster]:
    """Rasters of one kind that lie apart, such as one for each city, become one."""
    groups: list[list[Raster]] = []
    for raster in rasters:
        apart = (
            group
            for group in groups
            if all(each.bands == raster.bands and not each.overlaps(raster.grid) for each in group)
        )
        if group := next(apart, None):
            group.append(raster)
        else:
            groups.append([raster])
    return [_joined(g, " + ".join(each.name for each in g)) if g[1:] else g[0] for g in groups]


def _joined(tiles: Sequence[Raster], name: str) -> Raster:
    finest = min(tiles, key=lambda tile: round(tile.grid.cell_size, 4))
    grid = finest.grid.upright().around([tile.grid for tile in tiles])
    pieces = tuple((grid.covering(tile.grid, tile.grid.window), tile) for tile in tiles)
    files = tuple(file for tile in tiles for file in tile.files)
    return replace(
        tiles[0], name=name, grid=grid, striped=False, driver="", files=files, pieces=pieces
    )
