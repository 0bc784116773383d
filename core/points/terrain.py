"""A terrain model from ground points: their own height where there are any, and a TIN between."""

from functools import partial

import numpy as np

from ..engine import Job
from ..geometry import Grid, Window
from ..ops.filters import closed, dilated, local_slopes, surround, window_extreme
from ..ops.gaps import bridge_everywhere, bridge_gaps
from ..ops.outliers import deep_pits
from ..ops.regions import plane_through, regions_in_boxes
from ..raster import Raster
from ..raster.scratch_rasters import to_scratch
from .files import PointFile
from .ground import HALO, TILE, FoundGround
from .index import PointIndex, chosen, window_holds
from .morphological import Morphological
from .tin import tin

FINEST = 0.5  # m: finer maps are interpolated from this
BLOCK = 1024
TREND = 60  # cells beside a gap at the edge of the data, whose slope goes on under it
NEAR, THINNING = 48, 7  # cells beyond a block in which all points count; after that, one in so many


def terrain_model(
    index: PointIndex, cell_size: float, job: Job, *, refilter: bool = False
) -> Raster:
    """Make a DTM from ground points. Files without any, or all with `refilter`, are filtered."""
    filtering, gathering, interpolating = job.stages(
        {"Finding the ground": 2, "Gridding the points": 1, "Making the terrain": 2}
    )
    trusted = set() if refilter else {chunk.file for chunk in index.chunks if chunk.has_ground}
    found = None
    if unclassified := {chunk.file for chunk in index.chunks} - trusted:
        job.feedback.info(
            "The ground of {count} files is found by the filter.", count=len(unclassified)
        )
        found = FoundGround.of(index, Morphological(), filtering)
    grid = index.grid(max(FINEST, cell_size))
    gather = partial(_mean_points, index, trusted, found, grid)
    means = to_scratch(gather, grid, index.tiles(grid, TILE), gathering, bands=3)
    blocks = index.tiles(grid, BLOCK)
    return to_scratch(partial(_interpolated, means, grid), grid, blocks, interpolating)


def _mean_points(
    index: PointIndex,
    trusted: set[PointFile],
    found: FoundGround | None,
    grid: Grid,
    window: Window,
) -> np.ndarray:
    """Give each cell's mean ground point: its height, and its x and y from the cell's centre."""
    sums = np.zeros((4, window.cells))
    for chunk, points in index.within(grid, window, ["classification"]):
        classes = points["classification"]
        if found and chunk.file not in trusted and len(classes):
            cells = np.column_stack([points["x"] + window.left, points["y"] + window.top])
            x, y = found.grid.to_cells(grid.to_map(cells)).T
            classes = found.classes(x, y, points["z"])
        points = chosen(points, np.isin(classes, chunk.file.ground_classes))
        for total, values in zip(sums, (points["z"], points["x"], points["y"], None), strict=True):
            total += np.bincount(points["cell"], values, window.cells)
    with np.errstate(invalid="ignore"):
        means = (sums[:3] / sums[3]).reshape(3, *window.shape)
    means[1:] -= np.indices(window.shape)[::-1] + 0.5
    return means.astype(np.float32)


def _interpolated(means: Raster, grid: Grid, block: Window) -> np.ndarray:
    """Give a block of the terrain from the mean points, with all gaps filled."""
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
    rows, columns = at = _rim_cells(gaps, padded, near)
    top, left = near.top - padded.top, near.left - padded.left
    positions = np.column_stack([columns - left + across[at], rows - top + down[at]])
    inner = near.within(padded)
    terrain = np.where(gaps[inner], tin(positions, heights[at], near.shape), heights[inner])
    _extend(terrain)

    # A cell's mean point is off its centre, which matters on a slope.
    rise_across, rise_down = np.nan_to_num(local_slopes(terrain))
    terrain -= rise_across * across[inner] + rise_down * down[inner]
    return terrain[block.within(near)]


def _extend(terrain: np.ndarray) -> None:
    """Fill what lies beyond the triangles in place, such as a hall in a corner of the data.

    The terrain goes on with the slope that it has beside each gap.
    """
    missing = np.isnan(terrain)
    if missing.all():
        return
    for box, gap in regions_in_boxes(missing, TREND):
        trend = plane_through(terrain[box], dilated(gap, TREND) & ~missing[box])
        relief = np.where(missing[box], np.nan, terrain[box] - trend)
        np.copyto(terrain[box], trend + bridge_everywhere(relief, missing[box]), where=gap)


def _rim_cells(gaps: np.ndarray, padded: Window, near: Window) -> tuple[np.ndarray, np.ndarray]:
    """Give the rows and columns of enough known cells around the gaps to triangulate them."""
    rim = surround(~gaps & window_extreme(surround(gaps, 1), 3, np.maximum), 1)
    rows, columns = np.nonzero(rim[1:-1, 1:-1])
    has_neighbour = rim[rows, columns + 1] | rim[rows + 2, columns + 1]
    has_neighbour |= rim[rows + 1, columns] | rim[rows + 1, columns + 2]
    # Of two rim cells side by side, one is enough. The pattern is the whole grid's, not a block's.
    y, x = rows + padded.top, columns + padded.left
    kept = ~has_neighbour | ((y + x) % 2 == 0)
    kept &= window_holds(near, x, y) | ((y + 2 * x) % THINNING == 0)
    return rows[kept], columns[kept]
