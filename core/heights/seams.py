"""Refuse height rasters whose parts do not join: a tile in another unit, or on another datum."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..geometry import Window
from ..raster import Raster
from .sample import PATCH
from .units import TALLEST_SLENDER, UNIT_RATIOS

HIGHEST_TIDE = 10.0  # m: nearer the datum, water on two days may differ by any ratio
LEAST_STEP = 1.0  # m between two datums
LEAST_CELLS = 8  # to each side of a step
REACH = 2000.0  # m from a suspect patch, within which its edge is looked for


def require_one_unit(mosaic: Raster) -> None:
    """Refuse two tiles whose facing cells differ by the ratio of two units."""
    for _, names, cells in _seams(mosaic):
        smaller, larger = np.sort(np.abs(cells), axis=0)
        for ratio in UNIT_RATIOS:
            fitting = larger[
                (np.abs(larger - ratio * smaller) < larger / 10) & (larger > HIGHEST_TIDE)
            ]
            # Where the ground is near zero, only the houses and trees on the seam tell.
            has_giants = np.count_nonzero(fitting > TALLEST_SLENDER) >= 10 and ratio >= 100
            # A single value is a fill.
            if (has_giants or len(fitting) > 0.7 * len(larger)) and np.ptp(fitting) > 0:
                raise InputError(
                    "Where the tiles '{name}' and '{other}' meet, the heights of one are "
                    "{ratio:.4g} times those of the other. Convert one of them, or state the unit "
                    "in the band of every tile.",
                    name=names[0],
                    other=names[1],
                    ratio=ratio,
                )


def require_one_datum(surface: Raster, terrain: Raster, suspects: Sequence[Window]) -> None:
    """Refuse a DTM that steps along a row or column where the DSM does not.

    Steps are looked for where its tiles meet, and in a cross through each of the `suspects`,
    which are windows of the DSM.
    """
    grid = surface.grid.with_cell_size(max(1, surface.grid.cell_size, terrain.grid.cell_size))
    width, reach = max(LEAST_CELLS, round(PATCH / grid.cell_size)), round(REACH / grid.cell_size)
    strips = []
    for seam, _, cells in _seams(terrain):
        if abs(np.median(cells[1] - cells[0])) > LEAST_STEP / 2:
            strips += _cross(grid.covering(terrain.grid, seam), LEAST_CELLS)
    for suspect in suspects:
        strips += _cross(grid.covering(surface.grid, suspect), reach)
    for strip in dict.fromkeys(each & grid.window for each in strips):
        if min(strip.shape) < LEAST_CELLS:
            continue
        top, ground = surface.read(grid, strip)[0], terrain.read(grid, strip)[0]
        if step := _datum_step(top, ground, width) or _datum_step(top.T, ground.T, width):
            raise InputError(
                "The DTM '{terrain}' has a straight step of {step:.1f} m that the DSM '{surface}' "
                "lacks, so a part of it seems to be on another datum. Correct that part, or leave "
                "the DTM out.",
                terrain=terrain.name,
                surface=surface.name,
                step=abs(step),
            )


def _cross(window: Window, reach: int) -> list[Window]:
    """Give the window grown along its rows, and the window grown along its columns."""
    wide = replace(window, left=window.left - reach, right=window.right + reach)
    return [wide, replace(window, top=window.top - reach, bottom=window.bottom + reach)]


def _seams(mosaic: Raster) -> Iterator[tuple[Window, tuple[str, str], np.ndarray]]:
    """Yield the middle of each border between tiles, their names, and their facing cells as (2, n).

    Tiles that can only be decoded whole are passed over, since a job retiles those that it reads.
    """
    grid, done = mosaic.grid, {tile.name for _, tile in mosaic.pieces if tile.is_sequential}
    for window, tile in mosaic.pieces:
        if tile.name in done:
            continue
        done.add(tile.name)
        row, column = window.top + window.height // 2, window.left + window.width // 2
        middle = (
            Window(row, column, row, column).padded(max(24, round(PATCH / grid.cell_size))) & window
        )
        seams = [replace(middle, top=y - 1, bottom=y + 1) for y in (window.top, window.bottom)]
        seams += [replace(middle, left=x - 1, right=x + 1) for x in (window.left, window.right)]
        for seam in seams:
            if others := [each.name for _, each in mosaic.pieces_in(seam) if each.name not in done]:
                cells = mosaic.read(grid, seam)[0]
                cells = cells if seam.height == 2 else cells.T
                cells = cells[:, ~np.isnan(cells).any(axis=0)]
                if cells.shape[1] >= 20:
                    yield seam, (tile.name, others[0]), cells


def _datum_step(top: np.ndarray, ground: np.ndarray, width: int) -> float:
    """Give the height of a step down a column of the DTM that the DSM lacks, or else zero.

    The lowest heights above ground must shift with it over `width` columns to each side, which
    they do not at a quay or a bank under a deck.
    """
    in_ground, in_top, above = _column_steps(ground), _column_steps(top), top - ground
    for position in np.flatnonzero(np.abs(in_ground) > np.maximum(LEAST_STEP, 2 * np.abs(in_top))):
        column, step = position + 3, float(in_ground[position])
        before, after = above[:, max(0, column - width) : column], above[:, column : column + width]
        if np.isnan(before).all() or np.isnan(after).all():
            continue
        if abs(np.nanpercentile(before, 10) - np.nanpercentile(after, 10) - step) < abs(step) / 5:
            return step
    return 0.0


def _column_steps(heights: np.ndarray) -> np.ndarray:
    """Give the median rise across each column but the outer three, less the slope beside it."""
    rises = heights[:, 2:] - heights[:, :-2]
    steps = rises[:, 2:-2] - (rises[:, :-4] + rises[:, 4:]) / 2
    return np.median(np.nan_to_num(steps), axis=0)
