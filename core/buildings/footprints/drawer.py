"""Draw and measure the buildings of a batch of blocks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import affinity

from ...geometry import Grid
from .batches import View
from .cells import cells_in, numbered
from .cuts import cut
from .drawing import Drawing
from .evidence import Evidence
from .fitting.regularity import is_regular
from .giants import MOST_CORNERS, regularised_by_rings
from .measures import Relief, areas_of, measured
from .overlaps import without_overlaps
from .parcels import Parcels
from .patches import EvidenceStore
from .regularise import VAGUE_REACH, regularised
from .roofs import means
from .splitting import split_blocks
from .voids import Voids

COARSEST_WALLS = 1.05  # m: evidence that is thinned to larger cells has lost its party walls
SAFELY_OVER = 1.001  # an outline is enlarged by so much more, which rounding cannot undo


@dataclass(frozen=True)
class Sources:
    """What the evidence comes from."""

    is_mask: bool = False  # rather than a model, so that its probabilities are no confidence
    estimated_ground: bool = False
    vagueness: float = 0.0  # m by which edges wobble and miss corners, however fine the cells are


@dataclass(frozen=True)
class Buildings:
    """Footprints in cell coordinates, with their fields. `block` is an index into their batch."""

    shapes: np.ndarray
    fields: dict[str, np.ndarray]

    def __getitem__(self, chosen: np.ndarray) -> Buildings:
        fields = {name: values[chosen] for name, values in self.fields.items()}
        return Buildings(self.shapes[chosen], fields)

    @classmethod
    def together(cls, parts: Sequence[Buildings]) -> Buildings:
        """Give the buildings of all parts, block by block."""
        fields = {
            name: np.concatenate([part.fields[name] for part in parts]) for name in parts[0].fields
        }
        whole = cls(np.concatenate([part.shapes for part in parts]), fields)
        return whole[np.argsort(fields["block"], kind="stable")]


@dataclass(frozen=True)
class Batch:
    """Blocks along cell edges and as they are drawn, both in cell coordinates."""

    blocks: np.ndarray
    outlines: np.ndarray


@dataclass(frozen=True)
class Drawer:
    """This turns blocks into buildings, on any thread."""

    grid: Grid
    drawing: Drawing
    store: EvidenceStore
    voids: Voids
    sources: Sources
    parcels: Parcels | None

    @property
    def tolerance(self) -> float:
        """Give how many metres an outline may be from its block."""
        least = max(1.5, VAGUE_REACH * self.sources.vagueness)
        return self.drawing.tolerance or max(least, 4 * self.grid.cell_size)

    def draw(self, blocks: np.ndarray) -> tuple[Batch, Buildings]:
        """Give the outlines of nearby blocks, and the buildings in them."""
        view = View.around(blocks, self.grid.cell_size)
        evidence = self.store.read(view.window, view.step)
        outlines = blocks
        if self.drawing.regularise:
            straight = self._straight(blocks, evidence if view.step == 1 else None)
            outlines = without_overlaps(self._large_enough(straight))
        batch = Batch(blocks, outlines)
        return batch, self._buildings(batch, np.arange(len(blocks)), view, evidence)

    def _straight(self, blocks: np.ndarray, evidence: Evidence | None) -> np.ndarray:
        sides, vagueness = self.grid.cell_sides, self.sources.vagueness
        if len(blocks) == 1 and shapely.get_num_coordinates(blocks[0]) > MOST_CORNERS:
            return np.array([regularised_by_rings(blocks[0], sides, self.tolerance, vagueness)])
        return regularised(blocks, evidence, sides, self.tolerance, vagueness)

    def _large_enough(self, outlines: np.ndarray) -> np.ndarray:
        """Enlarge to the least area the outlines that fitting has shrunk below it.

        Their cells do cover that much, and are in the mask.
        """
        areas = shapely.area(outlines) * self.grid.cell_size**2
        outlines = outlines.copy()
        for index in np.flatnonzero((areas > 0) & (areas < self.drawing.min_area)):
            factor = np.sqrt(self.drawing.min_area / areas[index]) * SAFELY_OVER
            outlines[index] = affinity.scale(outlines[index], factor, factor, origin="centroid")
        return outlines

    def redraw(self, batch: Batch, index: int) -> Buildings:
        """Give the buildings of one block again, since its outline has changed."""
        view = View.around(batch.blocks[[index]], self.grid.cell_size)
        evidence = self.store.read(view.window, view.step)
        return self._buildings(batch, np.array([index]), view, evidence)

    def _buildings(
        self, batch: Batch, chosen: np.ndarray, view: View, evidence: Evidence
    ) -> Buildings:
        """Divide the chosen outlines into buildings, and measure those."""
        chosen = chosen[~shapely.is_empty(batch.outlines[chosen])]
        numbers = numbered(view.inward(batch.blocks[chosen]), view.window)
        in_view, outline_of = self._divided(batch.outlines[chosen], numbers, view, evidence)
        polygons, block = view.outward(in_view), chosen[outline_of]
        areas = areas_of(polygons, self.grid)
        cut_cells = shapely.points(self.voids.cut_cells(numbers > 0, evidence, view.step))
        at_edge = np.zeros(len(polygons), bool)
        if len(cut_cells):
            at_edge[shapely.STRtree(in_view).query_nearest(cut_cells)[1]] = True
        fields = {
            "area_m2": areas.round(4),
            **measured(in_view, areas, self._relief(evidence, view)),
            "confidence": self._confidence(in_view, evidence),
            "regular": self._regular(polygons),
            "block": block,
            "at_edge": at_edge,
        }
        return Buildings(polygons, fields)

    def _regular(self, polygons: np.ndarray) -> np.ndarray:
        if self.drawing.regularise:
            return is_regular(polygons, self.grid.cell_sides)
        return np.zeros(len(polygons), bool)

    def _divided(
        self, outlines: np.ndarray, numbers: np.ndarray, view: View, evidence: Evidence
    ) -> tuple[np.ndarray, np.ndarray]:
        """Give the buildings in the view's coordinates, and the index of each one's outline."""
        if evidence.walls is None and self.parcels is None:
            return view.inward(outlines), np.arange(len(outlines))
        cell_size = self.grid.cell_size * view.step
        if view.step == 1 or cell_size <= COARSEST_WALLS:
            numbers = split_blocks(numbers, evidence, cell_size)
        across, down = (side * view.step for side in self.grid.cell_sides)
        return cut(
            view.inward(outlines),
            numbers,
            view.window,
            (across, down),
            straight=self.drawing.regularise,
            parcels=view.inward(self.parcels.near(outlines)) if self.parcels else None,
            min_area=self.drawing.min_area,
        )

    def _relief(self, evidence: Evidence, view: View) -> Relief | None:
        if evidence.above_ground is None:
            return None
        cell_size, is_estimated = self.grid.cell_size * view.step, self.sources.estimated_ground
        return Relief(view.window, cell_size, evidence.above_ground, evidence.ground, is_estimated)

    def _confidence(self, polygons: np.ndarray, evidence: Evidence) -> np.ndarray:
        if self.sources.is_mask:
            return np.full(len(polygons), np.nan)
        owners, cells = cells_in(polygons, evidence.window)
        return means(owners, evidence.probability.take(cells), len(polygons)).round(3)
