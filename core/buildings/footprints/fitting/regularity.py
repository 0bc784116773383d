"""Whether an outline is one that a surveyor would accept, judged by its shape alone.

Lengths are in grains, which here are cells, but no finer ones than `FINEST_GRAIN`.
"""

import numpy as np
import shapely

from .groups import following_in, previous_in
from .traces import rings_of

FINEST_GRAIN = 0.375  # m
STRAIGHT = np.deg2rad(3)  # a slighter bend is no corner
SHARP = np.deg2rad(30)  # a lesser bend belongs to a curve
HAIRPIN, NEEDLE = np.deg2rad((130, 155))  # by which the outline turns at the tip of a spike
SPIKE = 5.0  # a hairpin between longer walls is the corner of a wedge-shaped building
SLIVER = 1.5  # the least width of a wing or a slot
SHORT = 2.2  # two such walls in a row are a zigzag
STAIR, RISER = 3.5, 1.05  # the walls of a staircase are all this short, or every other one is
CLEARANCE = 0.2  # between a vertex and any wall but its own


def is_regular(polygons: np.ndarray, cell_sides: tuple[float, float]) -> np.ndarray:
    """Tell which polygons in cell coordinates have no spike, sliver, zigzag or staircase."""
    regular = ~shapely.is_empty(polygons)
    if regular.any():
        scale = np.array(cell_sides) / max(*cell_sides, FINEST_GRAIN)
        shapes = shapely.transform(polygons[regular], lambda cells: cells * scale)
        regular[regular] = (_faults(shapes) == 0) & (shapely.minimum_clearance(shapes) > CLEARANCE)
    return regular


def _faults(polygons: np.ndarray) -> np.ndarray:
    """Count the walls of each polygon at which there is a fault."""
    rings, polygon = rings_of(polygons)
    points, ring = rings.points[rings.steps != 0], rings.trace[rings.steps != 0]
    is_corner = np.abs(_walls(points, ring)[1]) > STRAIGHT
    points, ring = points[is_corner], ring[is_corner]
    length, turn = _walls(points, ring)
    after, before = following_in(ring), previous_in(ring)

    is_spike = (np.abs(turn) > HAIRPIN) & (np.minimum(length, length[before]) < SPIKE)
    is_spike |= np.abs(turn) > NEEDLE
    is_sliver = (length < SLIVER) & (np.abs(turn + turn[after]) > NEEDLE)

    # At a step the outline turns one way and then the other.
    is_sharp = np.abs(turn) > SHARP
    is_step = is_sharp & is_sharp[after] & (turn * turn[after] < 0)
    is_short = length < SHORT
    is_zigzag = is_short & is_short[after] & (is_step | is_step[after])

    is_stair = is_step & (length < STAIR)
    is_stair &= is_stair[after]
    is_riser = is_step & (length < RISER) & is_step[after]
    next_riser = after[after]
    is_staircase = (is_stair & is_stair[next_riser]) | (is_riser & is_riser[next_riser])

    faults = is_spike | is_sliver | is_zigzag | is_staircase
    return np.bincount(polygon[ring], faults, len(polygons))


def _walls(points: np.ndarray, ring: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give the length of the wall that starts at each vertex, and the angle by which it turns."""
    steps = points[following_in(ring)] - points
    return np.abs(steps), np.angle(steps * steps[previous_in(ring)].conj())
