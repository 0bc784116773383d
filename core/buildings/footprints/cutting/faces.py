"""The pieces into which lines cut blocks, as polygons in cell coordinates.

`owner` is the block of each face. The lines are in metres.
"""

import math

import numpy as np
import shapely

from ..fitting.groups import following_in, least_of, linked, places_of, previous_in
from ..fitting.plane import as_coordinates, cross, nearest_on, stretched
from ..fitting.traces import polygons_of, rings_of
from .segments import HAIR, Segments

NARROWEST = 2.0  # m: a piece that is nowhere as wide is no building
PRECISION = 2.0**-22  # cells: vertices are rounded to this, so that lines meet or clearly do not


def faces_of(
    outlines: np.ndarray, cuts: Segments, cell_sides: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Give the faces of the blocks that have cuts, and their owners."""
    divided, cuts = np.unique(cuts.block), cuts[np.argsort(cuts.block, kind="stable")]
    if not len(divided):
        return np.empty(0, object), divided
    lines = shapely.linestrings(as_coordinates(cuts.ends.T) / cell_sides)
    lines = shapely.multilinestrings(lines, indices=np.searchsorted(divided, cuts.block))
    # Preparing changes a geometry, and the caller's may be in use on another thread.
    blocks = shapely.force_2d(outlines[divided])
    shapely.prepare(blocks)
    faces, owner = _enclosed(blocks, lines, None)
    # Rounding is slow, and is needed only where lines come within a hair of each other.
    is_unsure = ~np.isclose(
        np.bincount(owner, shapely.area(faces), len(blocks)), shapely.area(blocks), 1e-9, 1e-6
    )
    is_unsure[owner[shapely.minimum_clearance(faces) < 8 * PRECISION]] = True
    rounded, among = _enclosed(blocks[is_unsure], lines[is_unsure], PRECISION)
    kept = ~is_unsure[owner]
    owner = np.append(divided[owner[kept]], divided[is_unsure][among])
    return np.append(faces[kept], rounded), owner


def without_slivers(
    faces: np.ndarray,
    owner: np.ndarray,
    boundaries: Segments,
    cell_sides: np.ndarray,
    min_area: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Join each small or narrow face to the neighbour with which it shares the most wall.

    If it can, it stays on its own side of the parcels' `boundaries`.
    """
    is_sliver = _is_sliver(faces, cell_sides, min_area)
    while (is_sliver := is_sliver & (np.bincount(owner)[owner] > 1)).any():
        # Only the faces around slivers are looked at, as a block may have thousands.
        near = np.unique(shapely.STRtree(faces).query(faces[is_sliver])[1])
        sliver, neighbour = _best_neighbours(
            faces[near], owner[near], is_sliver[near], boundaries, cell_sides
        )
        group = linked(near[sliver], near[neighbour], len(faces))
        is_stray = is_sliver & (np.bincount(group)[group] == 1)
        order, sizes = np.argsort(group, kind="stable"), np.bincount(group)
        starts, joined = np.cumsum(sizes) - sizes, np.flatnonzero(sizes > 1)
        unions = [shapely.union_all(faces[order[starts[g] :][: sizes[g]]]) for g in joined]
        faces, owner = faces[order[starts]], owner[order[starts]]
        faces[joined], is_sliver = unions, np.zeros(len(faces), bool)
        is_sliver[joined] = _is_sliver(faces[joined], cell_sides, min_area)
        # What rounding has parted from its block, at a neck of no width, is dropped.
        kept = ~(is_stray[order[starts]] & (shapely.area(faces) < 1))
        faces, owner, is_sliver = faces[kept], owner[kept], is_sliver[kept]
    return faces, owner


def without_idle_vertices(faces: np.ndarray, owner: np.ndarray) -> np.ndarray:
    """Drop the vertices that are no face's corner, which cuts that came to nothing have left."""
    rings, face = rings_of(faces)
    rings = rings[rings.steps != 0]
    points, ring = rings.points, rings.trace
    before, after = points[previous_in(ring)] - points, points[following_in(ring)] - points
    shorter, longer = np.sort(np.abs([before, after]), axis=0)
    bend = np.abs(cross(before, after)) / longer
    is_corner = bend > np.minimum(4 * PRECISION, 1e-4 * shorter)
    place = places_of(points, owner[face[ring]])
    is_needed = np.bincount(place, is_corner)[place] > 0
    is_needed |= (np.bincount(ring, is_needed) < 3)[ring]
    changed = np.unique(face[ring[~is_needed]])
    if not len(changed):
        return faces
    corners = rings[is_needed & np.isin(face, changed)[ring]]
    tidy = faces.copy()
    tidy[changed] = polygons_of(corners, np.searchsorted(changed, face[np.isin(face, changed)]))
    spoilt = owner[changed[~shapely.is_valid(tidy[changed])]]
    return np.where(np.isin(owner, spoilt), faces, tidy)


def _enclosed(
    blocks: np.ndarray, lines: np.ndarray, precision: float | None
) -> tuple[np.ndarray, np.ndarray]:
    """Give the faces into which each block is cut by its lines, and the index of their block."""
    noded = shapely.union(shapely.boundary(blocks), lines, grid_size=precision)
    faces, owner = shapely.get_parts(shapely.polygonize(noded[:, None]), return_index=True)
    x, y = shapely.get_coordinates(shapely.point_on_surface(faces)).T
    inside = shapely.intersects_xy(blocks[owner], x, y)
    return faces[inside], owner[inside]


def _is_sliver(faces: np.ndarray, cell_sides: np.ndarray, min_area: float) -> np.ndarray:
    areas = shapely.area(faces) * cell_sides.prod()
    is_sliver = areas < max(min_area, math.pi * NARROWEST**2 / 4)
    # A face has room for a circle whose radius is its area over its perimeter.
    doubtful = ~is_sliver & (areas < shapely.length(faces) * cell_sides.max() * NARROWEST / 2)
    in_metres = shapely.transform(faces[doubtful], lambda cells: cells * cell_sides)
    cores = shapely.buffer(in_metres, HAIR - NARROWEST / 2, quad_segs=2)
    is_sliver[doubtful] = shapely.is_empty(cores)
    return is_sliver


def _best_neighbours(
    faces: np.ndarray,
    owner: np.ndarray,
    is_sliver: np.ndarray,
    boundaries: Segments,
    cell_sides: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Give the slivers that have a neighbour, and the one that each should join."""
    sides = Segments.along(*rings_of(faces))
    middle, face = (sides.ends[0] + sides.ends[1]) / 2, sides.block
    # Neighbours have the very same sides, and so the same middles.
    place = places_of(middle, owner[face])
    other = np.bincount(place, face).astype(int)[place] - face
    shared = np.flatnonzero((np.bincount(place)[place] == 2) & is_sliver[face])
    lengths = np.abs(stretched(sides.ends[1, shared] - sides.ends[0, shared], cell_sides))
    middle = stretched(middle[shared], cell_sides)
    side, line = boundaries.near(middle, owner[face[shared]], HAIR)
    gaps = np.abs(nearest_on(boundaries.ends[:, line], middle[side]) - middle[side])
    lengths[side[gaps < HAIR]] *= 0.1
    pairs, pair = np.unique(face[shared] * len(faces) + other[shared], return_inverse=True)
    sliver, neighbour = np.divmod(pairs, len(faces))
    best = least_of(sliver, -np.bincount(pair, lengths).round(6))
    return sliver[best], neighbour[best]
