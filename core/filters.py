"""Differences and square moving windows, in a few whole-array passes.

The `window_` functions return only the cells whose window fits: `size - 1` fewer each way.
Every cell is combined in the same order wherever it lies, so tiles agree to the last bit.
"""

import numpy as np


def window_extreme(values: np.ndarray, size: int, pick: np.ufunc) -> np.ndarray:
    """`np.minimum` or `np.maximum` over each window, by doubling its span."""
    for _ in range(2):
        span = 1
        while span < size:
            step = min(span, size - span)
            values = pick(values[..., :-step, :], values[..., step:, :])
            span += step
        values = values.swapaxes(-1, -2)
    return values


def window_sum(values: np.ndarray, size: int) -> np.ndarray:
    """The sum over each window, from sums over spans of 1, 2, 4, ... cells.

    >>> window_sum(np.arange(12).reshape(3, 4), 3)
    array([[45, 54]])
    """
    for _ in range(2):
        length = values.shape[-2] - size + 1
        parts, covered = [], 0
        for bit in range(size.bit_length()):
            span = 1 << bit
            if bit:
                values = values[..., : -span // 2, :] + values[..., span // 2 :, :]
            if size & span:
                parts.append(values[..., covered : covered + length, :])
                covered += span
        values = sum(parts[1:], parts[0]).swapaxes(-1, -2)
    return values


def surround(values: np.ndarray, radius: int, fill: float = 0) -> np.ndarray:
    """Pad the last two axes, so that a filter of this radius keeps the array's size."""
    widths = [(0, 0)] * (values.ndim - 2) + [(radius, radius)] * 2
    return np.pad(values, widths, constant_values=fill)


def local_mean(values: np.ndarray, radius: int) -> np.ndarray:
    """The mean of the cells around each cell that are not NaN. Keeps the array's size."""
    known = ~np.isnan(values)
    total = window_sum(surround(np.where(known, values, 0), radius), 2 * radius + 1)
    with np.errstate(invalid="ignore"):
        return total / window_sum(surround(known.astype(values.dtype), radius), 2 * radius + 1)


def central_differences(surface: np.ndarray) -> np.ndarray:
    """The rise over two cells, across and down; NaN on the rim."""
    rises = np.full((2, *surface.shape), np.nan, surface.dtype)
    np.subtract(surface[:, 2:], surface[:, :-2], out=rises[0, :, 1:-1])
    np.subtract(surface[2:], surface[:-2], out=rises[1, 1:-1])
    return rises


def second_differences(surface: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The change of rise from cell to cell, across and down; NaN on the rim."""
    across, down = np.full((2, *surface.shape), np.nan, surface.dtype)
    across[:, 1:-1] = np.diff(surface, 2, axis=1)
    down[1:-1] = np.diff(surface, 2, axis=0)
    return across, down
