"""Cut the outlines of blocks into single buildings that share their walls exactly.

Party walls and parcel boundaries are led to the outline, and the faces that they all enclose are
the buildings. The parts are in `cutting`.
"""

import math

import numpy as np
import shapely

from ...geometry import Window
from .cutting.facades import Facades
from .cutting.faces import faces_of, without_idle_vertices, without_slivers
from .cutting.parcel_lines import EAVES, apart_from, dividing_lines
from .cutting.party_walls import PartyWalls
from .cutting.segments import Segments
from .cutting.straightening import REACH, SNAP, straightened
from .fitting.plane import as_coordinates

FINEST_GRAIN = 0.5  # m: finer cells do not place a party wall any better


def cut(
    outlines: np.ndarray,
    numbers: np.ndarray,
    window: Window,
    cell_sides: tuple[float, float],
    *,
    straight: bool,
    parcels: np.ndarray | None,
    min_area: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Give the buildings of some blocks, and for each the index of its outline, in rising order.

    `outlines`, `parcels` and the buildings are polygons in cell coordinates. `numbers` covers the
    window, with one number for each building and 0 outside. Party walls are `straight`, or else
    follow cell edges. Slivers, and pieces under `min_area` in m², join a neighbour.
    """
    whole = outlines, np.arange(len(outlines))
    sides = np.array(cell_sides)
    walls = PartyWalls.between(numbers, window, cell_sides)
    parcels = shapely.get_parts([] if parcels is None else parcels)
    parcels = parcels[shapely.area(parcels) > 0]
    if not len(outlines) or not (len(walls.traces.points) or len(parcels)):
        return whole
    blocks = shapely.transform(outlines, lambda cells: cells * sides)
    shapely.prepare(blocks)
    grain = max(math.sqrt(sides.prod()), FINEST_GRAIN)
    block = _blocks_at(walls.middles, blocks, grain)
    walls, block = walls[block >= 0], block[block >= 0]
    boundaries = Segments.between(np.empty(0, complex), np.empty(0, complex), np.empty(0, int))
    if len(parcels):
        boundaries = dividing_lines(shapely.transform(parcels, lambda cells: cells * sides), blocks)
    divided = np.union1d(block, boundaries.block)
    if not len(divided):
        return whole

    facades = Facades.of(blocks[divided], divided)
    cuts = straightened(walls, block, facades, grain) if straight else walls.stepped(block)
    if len(boundaries):
        boundaries = facades.attached(boundaries, 2 * EAVES + grain, EAVES, exact=True)
        cuts, facades = apart_from(cuts, boundaries), facades.with_cuts(boundaries)
    cuts = facades.attached(cuts, REACH * grain, SNAP * grain * straight, exact=False)
    faces, owner = faces_of(outlines, cuts + boundaries, sides)
    faces, owner = without_slivers(faces, owner, boundaries, sides, min_area)

    is_cut = np.bincount(owner, minlength=len(outlines)) > 1
    faces, owner = faces[is_cut[owner]], owner[is_cut[owner]]
    if not len(faces):
        return whole
    buildings = np.append(without_idle_vertices(faces, owner), outlines[~is_cut])
    owner = np.append(owner, np.flatnonzero(~is_cut))
    order = np.lexsort((*shapely.bounds(buildings).T, owner))
    return buildings[order], owner[order]


def _blocks_at(points: np.ndarray, blocks: np.ndarray, reach: float) -> np.ndarray:
    """Give the block that each point is in or within reach of, or -1."""
    places, tree = shapely.points(as_coordinates(points)), shapely.STRtree(blocks)
    owner = np.full(len(points), -1)
    point, block = tree.query(places)
    inside = shapely.intersects_xy(blocks[block], points.real[point], points.imag[point])
    owner[point[inside]] = block[inside]
    outside = np.flatnonzero(owner < 0)
    point, block = tree.query_nearest(places[outside], reach, all_matches=False)
    owner[outside[point]] = block
    return owner
