"""The parcel boundaries that divide blocks. Lengths are in metres."""

import numpy as np
import shapely

from ..fitting.groups import places_of
from ..fitting.plane import cross, dot
from ..fitting.traces import rings_of
from .segments import Segments

EAVES = 1.75  # a roof may overhang its parcel by this much
NEAR = 2.0  # a party wall that was seen this close to a boundary is on it


def dividing_lines(parcels: np.ndarray, outlines: np.ndarray) -> Segments:
    """Give the stretches of parcel boundaries that have more than eaves on both sides."""
    rings, _ = rings_of(parcels)
    sides = Segments.along(rings, np.zeros(len(rings.first), int))
    # Neighbours and stacked parcels have sides in common.
    ends = np.sort(sides.ends, axis=0)
    place = places_of(ends.ravel(), np.zeros(ends.size, int)).reshape(2, -1)
    begin, end = ends[:, np.unique(place[0] * ends.size + place[1], return_index=True)[1]]
    sides = Segments.between(begin, end, np.zeros(len(begin), int))
    block, side = sides.tree.query(outlines, "intersects")
    block, side = (each[np.lexsort((side, block))] for each in (block, side))

    def divides(middle: np.ndarray, heading: np.ndarray, block: np.ndarray) -> np.ndarray:
        inside = np.arange(len(middle))
        for aside in (0, EAVES, -EAVES, EAVES / 2, -EAVES / 2):
            probes = middle[inside] + 1j * aside * heading[inside]
            inside = inside[shapely.contains_xy(outlines[block[inside]], probes.real, probes.imag)]
        return np.bincount(inside, minlength=len(middle)) > 0

    return Segments.between(begin[side], end[side], block).where(divides)


def apart_from(walls: Segments, boundaries: Segments) -> Segments:
    """Give the stretches of party walls that do not run beside a parcel boundary."""

    def is_apart(middle: np.ndarray, heading: np.ndarray, block: np.ndarray) -> np.ndarray:
        piece, side = boundaries.near(middle, block, NEAR)
        (begin, end), along = boundaries.ends[:, side], boundaries.heading[side]
        beside = np.abs(cross(along, middle[piece] - begin)) < NEAR
        beside &= dot(along, middle[piece] - begin) > -NEAR / 2
        beside &= dot(along, middle[piece] - end) < NEAR / 2
        beside &= np.abs(dot(along, heading[piece])) > 0.7
        return np.bincount(piece, beside, len(middle)) == 0

    return walls.where(is_apart)
