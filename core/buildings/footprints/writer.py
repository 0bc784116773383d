"""Write whole regions as building footprints, and keep the mask in step with them."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely

from ...engine import Job
from ...geometry import Grid, Window
from ...geometry.coverage import spans
from ...legend import BUILDING_MASK
from ...raster import ClassMapWriter
from ...vectors import LayerWriter
from .drawing import Drawing
from .regions import Regions, Stitcher
from .regularise import regularised

FIELDS = {
    "area_m2": float,
    "height_m": float,
    "confidence": float,
    "ground_m": float,
    "eaves_m": float,
    "ridge_m": float,
    "volume_m3": float,
    "storeys": int,
    "regular": bool,
}
EAVES, RIDGE = 0.1, 0.98  # quantiles of a roof's heights, which pass over its walls and chimneys
STOREY = 3.0  # m
BATCH = 500  # buildings that are straightened at once: their arrays fit the processor's cache


class FootprintWriter:
    """This takes tiles in reading order, and writes footprints from north to south.

    The result does not depend on the tiles. With a path for the `mask`, that is written too,
    without the specks and pinholes that the footprints lack.
    """

    def __init__(
        self, path: Path, mask: Path | None, grid: Grid, region: Window, drawing: Drawing, job: Job
    ) -> None:
        self.grid, self.region, self.drawing, self.job = grid, region, drawing, job
        self.count = 0
        self.min_cells = drawing.min_area / grid.cell_size**2 * (1 - 1e-6)
        self.tolerance = drawing.tolerance or max(1.0, 2.5 * grid.cell_size)
        self.stitcher = Stitcher(region)
        self.whole: list[Regions] = []  # of the current row of tiles
        self.drawn = np.empty(0, object)  # footprints that later ones could overlap
        self.layer = LayerWriter(path, FIELDS, grid.crs, job)
        self.mask = ClassMapWriter(mask, grid, region, job, BUILDING_MASK) if mask else None

    def add(self, tile: Window, classes: np.ndarray, regions: Regions) -> None:
        """Take a tile's mask, with -1 for nodata, and that mask's regions."""
        whole = self.stitcher.add(tile, regions)
        polygons, pinholes = _without_pinholes(whole.polygons, self.min_cells)
        is_speck = shapely.area(polygons) < self.min_cells
        if self.mask:
            _write_mask(self.mask, tile, classes, polygons[is_speck], pinholes)
        self.whole.append(replace(whole, polygons=polygons)[~is_speck])
        if tile.right == self.region.right:
            self._finish_row(tile.bottom)

    def _finish_row(self, bottom: int) -> None:
        """Write what a row of tiles has completed, and forget what nothing can overlap."""
        row, self.whole = Regions.together(self.whole), []
        order = np.lexsort(shapely.bounds(row.polygons).T)
        for start in range(0, len(order), BATCH):
            self.job.stop_if_cancelled()
            self._write(row[order[start : start + BATCH]])
        reach = 2 * self.tolerance / min(self.grid.cell_sides)
        next_row = shapely.box(self.region.left, bottom, self.region.right, bottom + 1)
        coming = [next_row, *self.stitcher.open_polygons]
        near = shapely.STRtree(self.drawn).query(shapely.buffer(shapely.envelope(coming), reach))[1]
        self.drawn = self.drawn[np.unique(near)]

    def _write(self, regions: Regions) -> None:
        """Straighten, measure and write whole regions."""
        polygons, regular = regions.polygons, np.zeros(len(regions), bool)
        if self.drawing.regularise:
            sides = np.array(self.grid.cell_sides)
            in_metres = shapely.transform(shapely.normalize(polygons), lambda cells: cells * sides)
            polygons, regular = regularised(in_metres, self.grid.cell_size, self.tolerance)
            in_cells = shapely.transform(polygons, lambda metres: metres / sides)
            polygons = self._without_overlaps(in_cells)
        centres = shapely.bounds(polygons).reshape(-1, 2, 2).mean(axis=1)
        areas = shapely.area(polygons) * self.grid.cell_areas(centres)
        eaves, median, ridge = regions.height_quantiles([EAVES, 0.5, RIDGE])
        confidence, ground, height = regions.means
        columns = [
            areas.round(4),
            median,
            confidence.round(3),
            ground.round(2),
            eaves,
            ridge,
            (areas * height).round(1),
            np.maximum(np.rint(eaves / STOREY), 1),
            regular,
        ]
        shapes = shapely.transform(polygons, self.grid.to_map)
        hair = 1e-6 * math.hypot(*self.grid.transform[1:3])
        # Rounding to map coordinates can push a corner through a wall that it touched.
        for index in np.flatnonzero(regular)[~shapely.is_valid(shapes[regular])]:
            mended = shapely.buffer(shapely.make_valid(shapes[index]), hair, join_style="mitre")
            shapes[index] = _largest_part(mended)
        self.layer.write(np.column_stack(columns).tolist(), shapely.to_wkb(shapes))
        self.count += len(regions)

    def _without_overlaps(self, polygons: np.ndarray) -> np.ndarray:
        """Cut back straightened footprints that overlap, so that the earlier keeps the ground."""
        first = len(self.drawn)
        drawn = np.concatenate([self.drawn, polygons])
        later, earlier = shapely.STRtree(drawn).query(polygons)
        later, earlier = later[earlier < later + first] + first, earlier[earlier < later + first]
        meet = shapely.intersects(drawn[later], drawn[earlier])
        for one, other in sorted(zip(later[meet], earlier[meet], strict=True)):
            gap = shapely.buffer(drawn[other], 1e-3, join_style="mitre")
            drawn[one] = _largest_part(shapely.difference(drawn[one], gap))
        self.drawn = drawn
        return drawn[first:]

    def finish(self) -> None:
        """Close the files, and log the number of buildings."""
        self.layer.finish()
        if self.mask:
            self.mask.close()
        self.job.feedback.info("Found {count} buildings.", count=self.count)


def _largest_part(shape: shapely.Geometry) -> shapely.Polygon:
    parts = shapely.get_parts(shape)
    return parts[shapely.area(parts).argmax()]


def _without_pinholes(polygons: np.ndarray, min_cells: float) -> tuple[np.ndarray, np.ndarray]:
    """Close small holes. Give the polygons, and the closed holes of those that are kept."""
    holed = np.flatnonzero(shapely.get_num_interior_rings(polygons))
    if not len(holed):
        return polygons, np.empty(0, object)
    rings, owner = shapely.get_rings(polygons[holed], return_index=True)
    insides = shapely.polygons(rings)
    is_shell = np.diff(owner, prepend=-1) > 0
    is_small = shapely.area(insides) < min_cells
    polygons, stays = polygons.copy(), is_shell | ~is_small
    polygons[holed] = shapely.polygons(rings[stays], indices=owner[stays])
    kept = shapely.area(polygons[holed]) >= min_cells
    return polygons, insides[~stays & kept[owner]]


def _write_mask(
    mask: ClassMapWriter,
    tile: Window,
    classes: np.ndarray,
    specks: np.ndarray,
    pinholes: np.ndarray,
) -> None:
    """Write a tile without specks and pinholes, and amend earlier tiles that they reach into."""
    for class_index, polygons in enumerate((specks, pinholes)):
        rows, columns = _cells_in(polygons)
        here = (rows >= tile.top) & (columns >= tile.left) & (columns < tile.right)
        classes[rows[here] - tile.top, columns[here] - tile.left] = class_index
        for row, column in zip(rows[~here].tolist(), columns[~here].tolist(), strict=True):
            mask.amend(row, column, class_index)
    mask.write(tile, classes)


def _cells_in(polygons: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give the rows and columns of the cells whose centres lie in the polygons."""
    left, top, right, bottom = shapely.bounds(polygons).astype(int).T
    owner, position = spans((right - left) * (bottom - top))
    down, across = np.divmod(position, (right - left)[owner])
    rows, columns = top[owner] + down, left[owner] + across
    inside = shapely.contains_xy(polygons[owner], columns + 0.5, rows + 0.5)
    return rows[inside], columns[inside]
