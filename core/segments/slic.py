"""The centres of "SLIC Superpixels", on a lattice that is fixed on the whole grid."""

import numpy as np

from ..geometry import Window

ITERATIONS = 4


def slic_seeds(
    bands: np.ndarray, valid: np.ndarray, window: Window, spacing: int, spatial_weight: float
) -> tuple[np.ndarray, np.ndarray]:
    """Give the flat index of the cell that suits each centre best, and the centres' colours.

    A centre starts on each corner of the lattice, and a cell chooses among the four around it.
    """
    lattice = window.snapped(spacing)
    rows, columns = (side // spacing for side in lattice.shape)

    def in_blocks(values: np.ndarray) -> np.ndarray:
        """Rearrange planes as (planes, cells of a block, rows of blocks, columns of blocks)."""
        padded = np.zeros((*values.shape[:-2], *lattice.shape), values.dtype)
        padded[window.within(lattice)] = values
        blocks = padded.reshape(-1, rows, spacing, columns, spacing).transpose(0, 2, 4, 1, 3)
        return np.ascontiguousarray(blocks).reshape(-1, spacing**2, rows, columns)

    colours, known = in_blocks(bands), in_blocks(valid)[0]
    inside = np.indices((spacing, spacing), np.float32).reshape(2, -1, 1, 1) + 0.5
    # The centres at the top left, top right, bottom left and bottom right of every block.
    corners = [(slice(r, rows + r), slice(c, columns + c)) for r in (0, 1) for c in (0, 1)]
    # Positions are taken from each centre's own corner, so they do not depend on the window.
    weight, values = np.float32(spatial_weight), []
    for row, column in np.ndindex(2, 2):
        down, across = inside[0] - spacing * row, inside[1] - spacing * column
        values.append([*colours, down * weight, across * weight])
    chosen = np.broadcast_to(2 * (inside[0] > spacing / 2) + (inside[1] > spacing / 2), known.shape)
    for _ in range(ITERATIONS):
        sums = np.zeros((len(bands) + 3, rows + 1, columns + 1), np.float32)
        for corner, at in enumerate(corners):
            members = ((chosen == corner) & known).astype(np.float32)
            for total, plane in zip(sums, [*values[corner], 1], strict=True):
                total[at] += (members * plane).sum(axis=0)
        centres = np.full_like(sums[:-1], 1e6)  # one without members is far from every cell
        np.divide(sums[:-1], sums[-1], out=centres, where=sums[-1] > 0)
        least, chosen = np.full(known.shape, np.inf, np.float32), np.zeros(known.shape, np.int8)
        for corner, at in enumerate(corners):
            planes = zip(values[corner], centres, strict=True)
            cost = sum((plane - centre[at]) ** 2 for plane, centre in planes)
            # Corners come in rising order, so the maximum is the last that was nearer.
            np.maximum(chosen, (cost < least) * np.int8(corner), out=chosen)
            np.minimum(least, cost, out=least)

    flat = in_blocks(np.arange(valid.size).reshape(valid.shape))[0]
    best, seeds = np.full(sums.shape[1:], np.inf, np.float32), np.zeros(sums.shape[1:], int)
    for corner, at in enumerate(corners):
        costs = np.where((chosen == corner) & known, least, np.inf)
        cell, cost = np.take_along_axis(flat, costs.argmin(axis=0)[None], 0)[0], costs.min(axis=0)
        seeds[at], best[at] = np.where(cost < best[at], cell, seeds[at]), np.minimum(cost, best[at])
    return seeds[np.isfinite(best)], centres[: len(bands), np.isfinite(best)]
