"""Measures of the shapes in sampled heights.

`patches` are heights in metres as (patches, rows, columns), with NaN for nodata, and `spacing` is
the distance in metres between their cells.
"""

import numpy as np

from ..ops.filters import local_extreme, surround, window_extreme

BLOCK = 16.0  # m: nearly every block of a town shows some ground
WALL = 2.5  # m
PLANAR = 0.09  # m: most cells of a street or a roof are this near their neighbours' mean
OBJECT_WIDTH = 24.0  # m: most houses, wings and tree crowns are narrower


def share(condition: np.ndarray, values: np.ndarray) -> float:
    """Give the share of the `values` with data for which the condition holds."""
    return int(np.count_nonzero(condition)) / max(1, int(np.count_nonzero(~np.isnan(values))))


def steps(patches: np.ndarray) -> np.ndarray:
    """Give the absolute differences between all neighbouring cells that have data."""
    rises = np.concatenate([np.diff(patches, axis=axis).ravel() for axis in (-2, -1)])
    return np.abs(rises[~np.isnan(rises)])


def standing_height(patches: np.ndarray, spacing: float, width: float = OBJECT_WIDTH) -> np.ndarray:
    """Give the white top-hat: how far each cell stands above an opening of `width` metres.

    Slopes, cliffs and whatever may go on beyond the data have a standing height of zero.
    """
    radius = max(1, round(width / 2 / spacing))
    eroded = window_extreme(surround(patches, 2 * radius, np.nan), 2 * radius + 1, np.fmin)
    return patches - window_extreme(eroded, 2 * radius + 1, np.fmax)


def block_cells(patches: np.ndarray, spacing: float) -> np.ndarray:
    """Give the cells of each square of `BLOCK` metres, as (blocks, cells)."""
    count, rows, columns = patches.shape
    side = max(2, round(BLOCK / spacing))
    height, width = min(side, rows), min(side, columns)
    whole = patches[:, : rows - rows % height, : columns - columns % width]
    blocks = whole.reshape(count, rows // height, height, columns // width, width)
    return blocks.swapaxes(2, 3).reshape(-1, height * width)


def block_floors(patches: np.ndarray, spacing: float) -> np.ndarray:
    """Give each block's 5th percentile, which ignores pits. It is NaN for an empty block."""
    blocks = np.sort(block_cells(patches, spacing), axis=1)
    return blocks[np.arange(len(blocks)), np.isfinite(blocks).sum(axis=1) // 20]


def planar_cells(patches: np.ndarray) -> np.ndarray:
    """Tell which cells lie in one plane with their four neighbours."""
    padded = surround(patches, 1, np.nan)
    down = (padded[:, :-2, 1:-1] + padded[:, 2:, 1:-1]) / 2
    across = (padded[:, 1:-1, :-2] + padded[:, 1:-1, 2:]) / 2
    return np.maximum(np.abs(down - patches), np.abs(across - patches)) < PLANAR


def level_cells(patches: np.ndarray, spacing: float) -> np.ndarray:
    """Tell which cells have a slope of about a tenth or less, as no tree crown does for long."""
    relief = local_extreme(patches, 1, np.fmax) - local_extreme(patches, 1, np.fmin)
    return relief < 0.3 * spacing


def built_blocks(patches: np.ndarray, spacing: float) -> np.ndarray:
    """Tell for each block whether something in it stands a wall's height over its floor."""
    return (
        np.fmax.reduce(block_cells(patches, spacing), axis=1) - block_floors(patches, spacing)
        > WALL
    )


def wall_share(patches: np.ndarray) -> float:
    """Give the share of the steps between cells that are walls or cliffs."""
    rises = steps(patches)
    return share(rises > WALL, rises)


def object_share(patches: np.ndarray, spacing: float) -> float:
    """Give the share of the cells that top a wall of something free-standing, unlike a quay."""
    on_wall = patches - local_extreme(patches, 1, np.fmin) > WALL * max(1, spacing / 2)
    return share(on_wall & (standing_height(patches, spacing) > WALL), patches)
