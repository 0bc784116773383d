"""Write building footprints in two passes, and keep the mask in step with them.

The first pass takes tiles: it joins their regions into whole blocks, and stores those and the
evidence around them. The second draws and measures batches of blocks on the job's threads.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely

from ...engine import Job
from ...geometry import Grid, Window
from ...legend import BUILDING_MASK
from ...raster import ClassMapWriter
from ...vectors import LayerWriter
from ...vectors.shapes import window_around
from .batches import BATCH_BYTES, SQUARE, BlockStore
from .cells import cells_in
from .drawer import Batch, Buildings, Drawer, Sources
from .drawing import Drawing
from .evidence import Evidence
from .overlaps import largest_part, without_overlaps
from .parcels import Parcels
from .patches import EvidenceStore, Patches
from .regions import Stitcher, regions_of
from .solids import CityWriter
from .voids import Voids, coarse_cover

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
    "block": int,
    "at_edge": bool,
}


@dataclass(frozen=True)
class TracedTile:
    """What the writer needs of one tile. It is made on the tile's thread."""

    window: Window
    classes: np.ndarray  # 1 for building, 0 for anything else and -1 for nodata
    regions: np.ndarray
    patches: Patches
    cover: np.ndarray

    @classmethod
    def of(cls, found: np.ndarray, evidence: Evidence, cell_size: float) -> TracedTile:
        """Trace the cells in which buildings were `found`, and pack the evidence around them."""
        missing = np.isnan(evidence.probability)
        return cls(
            evidence.window,
            found.view(np.int8) - missing,
            regions_of(found, evidence.window),
            Patches.of(evidence, found, cell_size),
            coarse_cover(~missing, cell_size),
        )


class FootprintWriter:
    """This takes tiles in reading order, and then writes footprints from north to south.

    The result does not depend on the tiles. With a path for the `mask`, that is written too,
    without the specks and pinholes that the footprints lack.
    """

    def __init__(
        self,
        path: Path,
        grid: Grid,
        region: Window,
        drawing: Drawing,
        sources: Sources,
        job: Job,
        *,
        mask: Path | None = None,
        cityjson: Path | None = None,
    ) -> None:
        self.grid = grid
        self.count, self.block_count = 0, 0
        self.min_cells = drawing.min_area / grid.cell_size**2 * (1 - 1e-6)
        self.stitcher, self.blocks = Stitcher(region), BlockStore(job)
        self.store, self.voids = (
            EvidenceStore(region, grid.cell_size, job),
            Voids(grid, region, job),
        )
        parcels = Parcels(drawing.parcels, grid, job.feedback) if drawing.parcels else None
        self.drawer = Drawer(grid, drawing, self.store, self.voids, sources, parcels)
        self.drawn = np.empty(0, object)  # outlines that later ones could overlap
        self.layer = LayerWriter(path, FIELDS, grid.crs, job)
        self.mask = ClassMapWriter(mask, grid, region, job, BUILDING_MASK) if mask else None
        self.city = CityWriter(cityjson, grid, grid.crs, job) if cityjson else None

    def add(self, tile: TracedTile) -> None:
        """Take the next tile. Empty ones may be left out, unless they end a row."""
        whole = self.stitcher.add(tile.window, tile.regions)
        polygons, pinholes = _without_pinholes(whole, self.min_cells)
        is_speck = shapely.area(polygons) < self.min_cells
        if self.mask:
            _write_mask(self.mask, tile.window, tile.classes, polygons[is_speck], pinholes)
        self.blocks.add(polygons[~is_speck])
        self.store.add(tile.window, tile.patches)
        self.voids.add(tile.window, tile.cover)

    def finish(self, job: Job) -> None:
        """Draw and write all buildings, close the files, and log the number of buildings."""
        if self.mask:
            self.mask.close()
        self.store.finish()
        self.voids.finish()
        keys = self.blocks.finish()
        drawn = job.map(lambda key: self.drawer.draw(self.blocks.read(key)), keys, BATCH_BYTES)
        for key, (batch, buildings) in zip(keys, drawn, strict=True):
            self._write(self._giving_way(batch, buildings, top=key[0] * SQUARE))
        self.layer.finish()
        if self.city:
            self.city.finish()
        job.feedback.info("Found {count} buildings.", count=self.count)

    def _giving_way(self, batch: Batch, buildings: Buildings, top: int) -> Buildings:
        """Draw again the few blocks that overlap one of an earlier batch.

        No block of this batch or a later one begins above the row `top`.
        """
        if not self.drawer.drawing.regularise:
            return buildings
        reach = 2 * self.drawer.tolerance / min(self.grid.cell_sides)
        self.drawn = self.drawn[shapely.bounds(self.drawn)[:, 3] >= top - reach]
        outlines = without_overlaps(batch.outlines, self.drawn)
        self.drawn = np.concatenate([self.drawn, outlines])
        changed = [i for i, outline in enumerate(outlines) if outline is not batch.outlines[i]]
        again = [self.drawer.redraw(replace(batch, outlines=outlines), i) for i in changed]
        return Buildings.together([buildings[~np.isin(buildings.fields["block"], changed)], *again])

    def _write(self, buildings: Buildings) -> None:
        """Write a batch's buildings, with their blocks numbered on from those before."""
        blocks, block_of = np.unique(buildings.fields["block"], return_inverse=True)
        fields = buildings.fields | {"block": self.block_count + 1 + block_of}
        rows = np.column_stack([fields[name] for name in FIELDS]).tolist()
        self.layer.write(rows, shapely.to_wkb(_on_the_map(buildings.shapes, self.grid)))
        if self.city:
            self.city.write(FIELDS, rows, buildings.shapes, np.arange(len(rows)), fields)
        self.count += len(rows)
        self.block_count += len(blocks)


def _on_the_map(polygons: np.ndarray, grid: Grid) -> np.ndarray:
    """Give valid polygons in map coordinates. Corners that neighbours share stay the same."""
    shapes = shapely.transform(polygons, grid.to_map)
    # Rounding to map coordinates can push a corner through a wall that it touched.
    for index in np.flatnonzero(~shapely.is_valid(shapes)):
        shapes[index] = largest_part(shapely.make_valid(shapes[index]))
    return shapes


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
        if not len(polygons):
            continue
        around = window_around(polygons)
        rows, columns = np.divmod(cells_in(polygons, around)[1], around.width)
        rows, columns = rows + around.top, columns + around.left
        here = (rows >= tile.top) & (columns >= tile.left) & (columns < tile.right)
        classes[rows[here] - tile.top, columns[here] - tile.left] = class_index
        for row, column in zip(rows[~here].tolist(), columns[~here].tolist(), strict=True):
            mask.amend(row, column, class_index)
    mask.write(tile, classes)
