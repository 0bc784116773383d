"""The heights of any footprints: ours or a register's, overlapping or smaller than a cell."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from ...geometry import Grid, Window
from .cells import cells_in
from .footing import ON_THE_ROOF, SUSPECT_SHARE, bridged_ground
from .roofs import Crowns, Ranked, counts_of, means, with_mended_rims

HEIGHT_FIELDS = {
    "height_m": float,
    "ground_m": float,
    "eaves_m": float,
    "ridge_m": float,
    "volume_m3": float,
    "storeys": int,
}
FINEST_CELL = 0.35  # m: of finer cells only some are used, so that roughness means the same
MOST_CELLS = 2**19  # of a larger polygon, too, only some cells are used
CHUNK = 2**16  # cells are measured at once, since their arrays fit the processor's cache
KNOWN_SHARE = 0.1  # of a footprint's cells must have a height
EAVES, RIDGE = 0.05, 0.98  # quantiles, which pass over walls and chimneys
MAIN_ROOF = 0.75  # the quantile of a building's heights that is taken to be on its main roof
ANNEX_STEP, STEP_SHARE = 1.2, 0.075  # an annex lies so many m lower, with so few cells between
STOREY, ATTIC = 3.0, 2.1  # m: the top storey counts if it is this high on average
STANDING = 1.0  # m: anything lower has no storey


@dataclass(frozen=True)
class Relief:
    """The heights in a window, as float32 metres with NaN for nodata."""

    window: Window
    cell_size: float
    above_ground: np.ndarray
    ground: np.ndarray | None  # an nDSM has none
    is_estimated: bool = False  # whether the ground is, or else comes from a DTM

    @cached_property
    def surface(self) -> np.ndarray:
        if self.ground is None:
            return self.above_ground
        return self.above_ground + np.nan_to_num(self.ground)

    @cached_property
    def crowns(self) -> Crowns:
        return Crowns.of(self.surface)

    def thinned(self, step: int) -> Relief:
        """Give the middle cell of each square of `step` cells, which lie alike in any window."""
        top, left = ((step // 2 - start) % step for start in (self.window.top, self.window.left))
        kept = np.s_[top::step, left::step]
        above = np.ascontiguousarray(self.above_ground[kept])
        ground = None if self.ground is None else np.ascontiguousarray(self.ground[kept])
        corner = (self.window.top + top) // step, (self.window.left + left) // step
        window = Window(0, 0, *above.shape).moved(*corner)
        return Relief(window, self.cell_size * step, above, ground, self.is_estimated)


def areas_of(polygons: np.ndarray, grid: Grid) -> np.ndarray:
    """Give the square metres of polygons in cell coordinates."""
    centres = shapely.bounds(polygons).reshape(-1, 2, 2).mean(axis=1)
    return shapely.area(polygons) * grid.cell_areas(centres)


def measured(
    polygons: np.ndarray, areas: np.ndarray, relief: Relief | None
) -> dict[str, np.ndarray]:
    """Give the `HEIGHT_FIELDS` of valid polygons in cell coordinates, with NaN for unknown.

    Their `areas` are in m². What a polygon gets does not depend on the others.
    """
    columns = np.full((len(HEIGHT_FIELDS), len(polygons)), np.nan)
    if relief is not None:
        least = np.sqrt(shapely.area(polygons) / MOST_CELLS)
        steps = np.ceil(np.maximum(least, FINEST_CELL / relief.cell_size)).astype(int)
        for step in np.unique(steps).tolist():
            chosen = steps == step
            columns[:, chosen] = _in_chunks(polygons[chosen], areas[chosen], relief, step)
    return dict(zip(HEIGHT_FIELDS, columns, strict=True))


def _in_chunks(polygons: np.ndarray, areas: np.ndarray, relief: Relief, step: int) -> np.ndarray:
    """Measure polygons on one cell in each square of `step`, and give (fields, polygons)."""
    if step > 1:
        relief = relief.thinned(step)
        polygons = shapely.transform(polygons, lambda cells: cells / step)
    starts = np.flatnonzero(np.diff(np.cumsum(shapely.area(polygons)) // CHUNK)) + 1
    chunks = zip(np.split(polygons, starts), np.split(areas, starts), strict=True)
    return np.hstack([_measured(*chunk, relief) for chunk in chunks])


def _measured(polygons: np.ndarray, areas: np.ndarray, relief: Relief) -> np.ndarray:
    """Give the fields as (fields, polygons)."""
    count, window = len(polygons), relief.window
    polygons, owners, cells = _with_cells(polygons, window)
    heights, ground = _heights_and_ground(polygons, owners, cells, relief)
    is_known = means(owners, ~np.isnan(heights), count) >= KNOWN_SHARE
    heights = relief.crowns.removed(owners, cells, heights, count)
    places = owners * (window.cells + 2 * window.width) + cells
    heights = with_mended_rims(places, window.width, heights, relief.cell_size).clip(0)
    ranked = Ranked.of(owners, heights, count)
    annexes = _annex_shares(ranked)
    eaves, main = ranked.quantiles(annexes + np.array([[EAVES], [0.5]]) * (1 - annexes))
    storeys = np.maximum(np.floor((main - ATTIC) / STOREY + 1e-9) + 1, main >= STANDING)
    fields = [
        np.maximum(ranked.quantiles(0.5), eaves),  # which is higher if annexes are the most of it
        means(owners, ground, count).round(2),
        eaves,
        ranked.quantiles(RIDGE),
        (areas * means(owners, heights, count)).round(1),
        storeys,
    ]
    return np.where(is_known, fields, np.nan)


def _with_cells(polygons: np.ndarray, window: Window) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give polygons and their `cells_in`. One that holds no centre becomes the cell it is in."""
    owners, cells = cells_in(polygons, window)
    is_tiny = counts_of(owners, len(polygons)) == 0
    if not is_tiny.any():
        return polygons, owners, cells
    left, top = np.floor(shapely.get_coordinates(shapely.point_on_surface(polygons[is_tiny]))).T
    polygons = polygons.copy()
    polygons[is_tiny] = shapely.box(left, top, left + 1, top + 1)
    return polygons, *cells_in(polygons, window)


def _heights_and_ground(
    polygons: np.ndarray, owners: np.ndarray, cells: np.ndarray, relief: Relief
) -> tuple[np.ndarray, np.ndarray]:
    """Give each cell's height above the ground, and that ground's own."""
    heights = relief.above_ground.take(cells)
    if relief.ground is None:
        return heights, np.full(len(cells), np.nan)
    ground = relief.ground.take(cells)
    if not relief.is_estimated:
        return heights, ground
    suspects = means(owners, heights < ON_THE_ROOF, len(polygons)) > SUSPECT_SHARE
    for index in np.flatnonzero(suspects):
        bridged = bridged_ground(
            polygons[index], relief.window, relief.surface, relief.ground, relief.cell_size
        )
        if bridged is not None:
            own = slice(*np.searchsorted(owners, [index, index + 1]))
            too_high = np.where(ground[own] > bridged + 0.3, ground[own] - bridged, 0)
            heights[own] += too_high
            ground[own] -= too_high
    return heights, ground


def _annex_shares(ranked: Ranked) -> np.ndarray:
    """Give the share of each building's cells that a wall parts from its main roof above.

    Among sorted heights a roof rises evenly, and a wall is a sudden step.
    """
    shares = np.linspace(0, MAIN_ROOF + STEP_SHARE, 34)[:, None]
    heights, apart = ranked.quantiles(shares), round(STEP_SHARE / shares[1, 0])
    is_step = heights[apart:] - heights[:-apart] > ANNEX_STEP
    is_step &= shares[apart:] <= MAIN_ROOF + 1e-9
    return np.where(is_step, shares[1 : 1 - apart], 0).max(axis=0)
