"""Write whole regions as building footprints, and keep the mask in step with them."""

from pathlib import Path

import numpy as np
import shapely

from .classes import BUILDING_MASK
from .engine import Job
from .geotiff import ClassMapWriter
from .grid import Grid
from .regions import Regions, Stitcher
from .vectors import LayerWriter
from .window import Window

FIELDS = {"area_m2": float, "height_m": float, "confidence": float}


class FootprintWriter:
    """Regions and courtyards under `min_area` are noise, and leave both polygons and mask."""

    def __init__(
        self, path: Path, mask: Path | None, grid: Grid, region: Window, min_area: float, job: Job
    ) -> None:
        self.grid, self.count = grid, 0
        self.min_cells = min_area / grid.cell_size**2 * (1 - 1e-6)
        self.stitcher = Stitcher(region)
        self.layer = LayerWriter(path, FIELDS, grid.crs, job)
        self.mask = ClassMapWriter(mask, grid, region, job, BUILDING_MASK) if mask else None

    def add(self, tile: Window, places: np.ndarray, regions: Regions) -> None:
        """Tiles come in reading order, with their mask (-1 for nodata) and its regions."""
        whole = self.stitcher.add(tile, regions)
        polygons, pinholes = _without_pinholes(whole.polygons, self.min_cells)
        is_speck = shapely.area(polygons) < self.min_cells
        if self.mask:
            self.mask.write(tile, places)
            _paint(self.mask, polygons[is_speck], 0)
            _paint(self.mask, pinholes, 1)
        if not is_speck.all():
            self._write(whole[~is_speck], polygons[~is_speck])

    def _write(self, regions: Regions, polygons: np.ndarray) -> None:
        centres = shapely.bounds(polygons).reshape(-1, 2, 2).mean(axis=1)
        areas = shapely.area(polygons) * self.grid.cell_areas(centres)
        confidences = regions.confidence_sums / regions.cells
        rows = np.column_stack([areas.round(4), regions.height_quantile(0.5), confidences.round(3)])
        self.layer.write(
            rows.tolist(), shapely.to_wkb(shapely.transform(polygons, self.grid.to_map))
        )
        self.count += len(regions)

    def finish(self) -> None:
        self.layer.finish()
        if self.mask:
            self.mask.close()


def _without_pinholes(polygons: np.ndarray, min_cells: float) -> tuple[np.ndarray, np.ndarray]:
    """The polygons, and the holes that were closed in those large enough to be kept."""
    holed = np.flatnonzero(shapely.get_num_interior_rings(polygons))
    if not len(holed):
        return polygons, np.empty(0, object)
    rings, owner = shapely.get_rings(polygons[holed], return_index=True)
    insides = shapely.polygons(rings)
    is_shell = np.diff(owner, prepend=-1) > 0
    is_small = shapely.area(insides) < min_cells
    polygons = polygons.copy()
    polygons[holed] = shapely.polygons(
        rings[is_shell | ~is_small], indices=owner[is_shell | ~is_small]
    )
    kept = shapely.area(polygons[holed]) >= min_cells
    return polygons, insides[is_small & ~is_shell & kept[owner]]


def _paint(mask: ClassMapWriter, polygons: np.ndarray, place: int) -> None:
    bounds = shapely.bounds(polygons).astype(int).tolist()
    for polygon, (left, top, right, bottom) in zip(polygons, bounds, strict=True):
        rows, columns = np.arange(top, bottom)[:, None] + 0.5, np.arange(left, right) + 0.5
        mask.amend(
            Window(top, left, bottom, right), shapely.contains_xy(polygon, columns, rows), place
        )
