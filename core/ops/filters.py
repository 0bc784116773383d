"""Differences and square moving windows, in a few whole-array passes.

The `window_` functions return only the cells whose window fits: `size - 1` fewer each way.
Every cell is combined in the same order wherever it lies, so tiles agree to the last bit.
"""

from functools import reduce

import numpy as np


def window_extreme(values: np.ndarray, size: int, pick: np.ufunc) -> np.ndarray:
    """Give the `np.minimum` or `np.maximum` of each window, by doubling its span."""
    for _ in range(2):
        span = 1
        while span < size:
            step = min(span, size - span)
            values = pick(values[..., :-step, :], values[..., step:, :])
            span += step
        values = values.swapaxes(-1, -2)
    return values


def window_sum(values: np.ndarray, size: int) -> np.ndarray:
    """Give the sum of each window, from sums over spans of 1, 2, 4, ... cells.

    >>> window_sum(np.arange(12).reshape(3, 4), 3)
    array([[45, 54]])
    """
    return run_sums(run_sums(values, size, -2), size, -1)


def run_sums(values: np.ndarray, size: int, axis: int) -> np.ndarray:
    """Give the sum of each run of `size` cells along one of the last two axes."""
    values = values.swapaxes(axis, -2)
    length = values.shape[-2] - size + 1
    parts, covered = [], 0
    for bit in range(size.bit_length()):
        span = 1 << bit
        if bit > 0:
            values = values[..., : -span // 2, :] + values[..., span // 2 :, :]
        if size & span:
            parts.append(values[..., covered : covered + length, :])
            covered += span
    return sum(parts[1:], parts[0]).swapaxes(axis, -2)


def surround(values: np.ndarray, radius: int, fill: float = 0) -> np.ndarray:
    """Pad the last two axes, so that a filter of this radius keeps the array's size."""
    widths = [(0, 0)] * (values.ndim - 2) + [(radius, radius)] * 2
    return np.pad(values, widths, constant_values=fill)


def local_sum(values: np.ndarray, radius: int) -> np.ndarray:
    """Give the sum of the square around each cell. The array keeps its size."""
    return window_sum(surround(values, radius), 2 * radius + 1)


def local_mean(values: np.ndarray, radius: int) -> np.ndarray:
    """Give the mean of the square around each cell, without NaN. The array keeps its size."""
    known = ~np.isnan(values)
    count = local_sum(known.astype(values.dtype), radius)
    with np.errstate(invalid="ignore"):
        return local_sum(np.where(known, values, 0), radius) / count


def central_differences(surface: np.ndarray) -> np.ndarray:
    """Give the rise over two cells, across and down, as (2, rows, columns). The rim is NaN."""
    rises = np.full((2, *surface.shape), np.nan, surface.dtype)
    np.subtract(surface[:, 2:], surface[:, :-2], out=rises[0, :, 1:-1])
    np.subtract(surface[2:], surface[:-2], out=rises[1, 1:-1])
    return rises


def second_differences(surface: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give the change of rise from cell to cell, across and down. The rim is NaN."""
    across, down = np.full((2, *surface.shape), np.nan, surface.dtype)
    across[:, 1:-1] = np.diff(surface, 2, axis=1)
    down[1:-1] = np.diff(surface, 2, axis=0)
    return across, down


def local_extreme(values: np.ndarray, radius: int, pick: np.ufunc) -> np.ndarray:
    """Give the `np.fmin` or `np.fmax` of the square around each cell. The array keeps its size."""
    return window_extreme(surround(values, radius, np.nan), 2 * radius + 1, pick)


def opened(surface: np.ndarray, radius: int) -> np.ndarray:
    """Cut off whatever a square of this radius does not fit under. NaN is looked past."""
    return local_extreme(local_extreme(surface, radius, np.fmin), radius, np.fmax)


def block_extreme(values: np.ndarray, factor: int, pick: np.ufunc) -> np.ndarray:
    """Give the `np.fmin` or `np.fmax` of each block of `factor` x `factor` cells."""
    values = np.pad(values, [(0, -side % factor) for side in values.shape], constant_values=np.nan)
    for _ in range(2):
        values = reduce(pick, (values[first::factor] for first in range(factor))).T
    return values


def enlarged(blocks: np.ndarray, factor: int, shape: tuple[int, ...]) -> np.ndarray:
    """Give an array of this shape with each block's value in all of its cells."""
    return blocks.repeat(factor, axis=0).repeat(factor, axis=1)[: shape[0], : shape[1]]


def dilated(mask: np.ndarray, radius: int) -> np.ndarray:
    """Mark the square of this radius around each marked cell."""
    return window_extreme(surround(mask, radius), 2 * radius + 1, np.maximum)


def closed(mask: np.ndarray, radius: int) -> np.ndarray:
    """Close a mask's gaps of up to twice this radius. It does not grow at its edges."""
    grown = window_extreme(surround(mask, 2 * radius), 2 * radius + 1, np.maximum)
    return window_extreme(grown, 2 * radius + 1, np.minimum)


def steepness(surface: np.ndarray) -> np.ndarray:
    """Give the rise per cell in the steepest direction, of a surface with no nodata."""
    extended = np.pad(surface, 1, "reflect", reflect_type="odd")
    across, down = central_differences(extended)[:, 1:-1, 1:-1]
    return np.sqrt(across**2 + down**2) / 2


def local_slopes(surface: np.ndarray) -> np.ndarray:
    """Give the rise per cell, across and down, as (2, rows, columns).

    It has Horn's weights, and is exact on a plane even beside nodata.
    """
    slopes = []
    for values in (surround(surface, 1, np.nan), surround(surface.T, 1, np.nan)):
        rises = np.diff(values, axis=1)
        known = ~np.isnan(rises)
        sums = np.stack([np.where(known, rises, 0), known], dtype=surface.dtype)
        sums = sums[..., 1:] + sums[..., :-1]
        total, weight = sums[:, :-2] + 2 * sums[:, 1:-1] + sums[:, 2:]
        with np.errstate(invalid="ignore"):
            slopes.append(total / weight)
    return np.where(np.isnan(surface), np.nan, np.stack([slopes[0], slopes[1].T]))


def neighbours(values: np.ndarray) -> list[np.ndarray]:
    """Give the array shifted each of the eight ways, with NaN beyond its edge."""
    padded, (rows, columns) = surround(values, 1, np.nan), values.shape
    shifts = [shift for shift in np.ndindex(3, 3) if shift != (1, 1)]
    return [padded[row : row + rows, column : column + columns] for row, column in shifts]
