"""A terrain model from ground points: their own height where there are any, and a TIN between."""

from functools import partial

import numpy as np

from ..engine import Job
from ..geometry import Grid, Window
from ..ops.filters import closed, local_slopes, surround, window_extreme
from ..ops.gaps import bridge_everywhere, bridge_gaps
from ..ops.outliers import deep_pits
from ..raster import Raster
from ..raster.scratch_rasters import to_scratch
from .files import PointFile
from .ground import HALO, TILE, FoundGround
from .index import PointIndex, chosen
from .morphological import Morphological
from .tin import tin

FINEST = 0.5  # m: finer maps are interpolated from this
BLOCK = 1024
NEAR, THINNING = 48, 7  # cells beyond a block in which all points count; after that, one in so many


def terrain_model(
    index: PointIndex, cell_size: float, job: Job, *, refilter: bool = False
) -> Raster:
    """Files with ground points give those; the others, or all with `refilter`, are filtered."""
    trusted = set() if refilter else {chunk.file for chunk in index.chunks if chunk.has_ground}
    found = None
    if unclassified := {chunk.file for chunk in index.chunks} - trusted:
        job.feedback.info(
            "The ground of {count} files is found by the filter.", count=len(unclassified)
        )
        found = FoundGround.of(index, Morphological(), job.part(0, 0.4))
    grid = index.grid(max(FINEST, cell_size))
    gather = partial(_mean_points, index, trusted, found, grid)
    means = to_scratch(gather, grid, index.tiles(grid, TILE), job.part(0.4, 0.6), bands=3)
    return to_scratch(
        partial(_interpolated, means, grid), grid, index.tiles(grid, BLOCK), job.part(0.6, 1)
    )


def _mean_points(
    index: PointIndex,
    trusted: set[PointFile],
    found: FoundGround | None,
    grid: Grid,
    window: Window,
) -> np.ndarray:
    """The mean ground point of each cell: its height, and its place from the cell's centre."""
    sums = np.zeros((4, window.cells))
    for chunk, points in index.within(grid, window, ["classification"]):
        classes = points["classification"]
        if found and chunk.file not in trusted and len(classes):
            corner = np.array([window.left, window.top])
            at = found.grid.to_cells(
                grid.to_map(np.column_stack([points["x"], points["y"]]) + corner)
            )
            classes = found.classes(at[:, 0], at[:, 1], points["z"])
        points = chosen(points, np.isin(classes, chunk.file.ground_classes))
        for total, values in zip(sums, (points["z"], points["x"], points["y"], None), strict=True):
            total += np.bincount(points["cell"], values, window.cells)
    with np.errstate(invalid="ignore"):
        means = (sums[:3] / sums[3]).reshape(3, *window.shape)
    means[1:] -= np.indices(window.shape)[::-1] + 0.5
    return means.astype(np.float32)


def _interpolated(means: Raster, grid: Grid, block: Window) -> np.ndarray:
    padded = block.padded(round(HALO / grid.cell_size)) & grid.window
    near = block.padded(NEAR) & padded
    heights, across, down = means.read(grid, padded)
    heights[deep_pits(heights, grid.cell_size, padded)] = np.nan
    empty = np.isnan(heights)
    if empty.all():
        return heights[block.within(padded)]
    across[empty] = down[empty] = 0
    # Over a gap of a few cells, a straight line is as good as a triangle and far quicker.
    heights = bridge_gaps(heights, empty & closed(~empty, 2))

    gaps = np.isnan(heights)
    rim = surround(~gaps & window_extreme(surround(gaps, 1), 3, np.maximum), 1)
    rows, columns = np.nonzero(rim[1:-1, 1:-1])
    # Of two rim cells side by side, one is enough.
    alone = ~(
        rim[rows, columns + 1]
        | rim[rows + 2, columns + 1]
        | rim[rows + 1, columns]
        | rim[rows + 1, columns + 2]
    )
    needed = alone | ((rows + padded.top + columns + padded.left) % 2 == 0)
    rows, columns = rows[needed], columns[needed]
    wanted = np.zeros_like(gaps)
    wanted[near.within(padded)] = True
    kept = wanted[rows, columns] | (
        (rows + padded.top + 2 * (columns + padded.left)) % THINNING == 0
    )
    at = rows[kept], columns[kept]
    top, left = near.top - padded.top, near.left - padded.left
    places = np.column_stack([at[1] - left + across[at], at[0] - top + down[at]])
    inner = near.within(padded)
    terrain = np.where(gaps[inner], tin(places, heights[at], near.shape), heights[inner])
    terrain = bridge_everywhere(terrain, np.isnan(terrain))

    # A cell's mean point is off its centre, which matters on a slope.
    rise_across, rise_down = np.nan_to_num(local_slopes(terrain))
    terrain -= rise_across * across[inner] + rise_down * down[inner]
    return terrain[block.within(near)]
