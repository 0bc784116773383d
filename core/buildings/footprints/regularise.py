"""Outlines as a surveyor would draw them, for many buildings at once.

Each outline is cut into walls. A building's walls vote for its directions, and those near one are
turned onto it; diagonals and curves keep their own. Corners that the cells rounded are restored.
Where the result strays beyond the tolerance, it is tried again with the walls there left as fitted.
"""

from dataclasses import replace

import numpy as np
import shapely
from scipy import ndimage

from .walls import Rings, Walls, cross, unit

# In cells, for each attempt: how far an outline may stray from a wall before it is cut there.
CUTS = (1.45, 1.45, 1.45, 1.0, 0.75)
DIRECTIONS, BINS = 3, 45  # wings may have directions of their own; bins over a right angle
TURN = np.deg2rad(14)  # a long wall is turned no further
CURVE = np.deg2rad((4, 42))  # bends of this size, one after another, are a curve
HAIR = 1e-3  # m
SHORT, JOG = 5.5, 1.1  # cells: a shorter wall may be noise; parallel walls that close are one


def regularised(
    polygons: np.ndarray, cell_size: float, tolerance: float
) -> tuple[np.ndarray, np.ndarray]:
    """Straighten polygons, and tell which could be fitted. The others keep their outline.

    Coordinates, `cell_size` and `tolerance` are in metres.
    """
    results, fitted = polygons.copy(), np.zeros(len(polygons), bool)
    waiting = np.arange(len(polygons))
    pinned = np.zeros(shapely.get_num_coordinates(polygons).sum(), bool)
    for cut in CUTS:
        if not len(waiting):
            break
        rings = Rings.of(polygons[waiting])
        limits = np.minimum(min(cut * cell_size, 0.7 * tolerance), rings.widths)
        walls = _tidied(Walls.of(rings, limits, pinned), min(cell_size, tolerance / 2), tolerance)
        crowded = walls.removable(_is_backwards(walls, _ends(walls, tolerance)[0]))
        walls = _merged(walls.without(crowded, merged=False), cell_size)
        ends, meet = _ends(walls, tolerance)
        strays = _strays(walls, ends, meet, tolerance)
        shapes = _valid(_polygons(walls, ends), polygons[waiting], tolerance)
        owner = rings.polygon[rings.ring]
        good = (np.bincount(owner, strays) == 0) & ~shapely.is_missing(shapes)
        results[waiting[good]], fitted[waiting[good]] = shapes[good], True
        waiting = waiting[~good]
        pinned = (pinned | ndimage.maximum_filter1d(strays, 5))[~good[owner]]
    return results, fitted


def _tidied(walls: Walls, cell: float, tolerance: float) -> Walls:
    """Turn walls onto their building's directions, and drop or square the short ones."""
    walls, direction = _turned(walls, cell, tolerance)
    for _ in range(2):
        walls = _merged(_without_cut_corners(walls, cell, tolerance), cell)
    # What is left of the short walls are steps, and those are square.
    square = _squared(walls.heading, direction[walls.start])
    is_step = (walls.length < SHORT * cell) & ~walls.pinned & ~_is_curve(walls)
    walls = replace(walls, heading=np.where(is_step, square, walls.heading))
    return _merged(_merged(walls, cell), cell)


def _is_curve(walls: Walls) -> np.ndarray:
    """Tell which walls lie in a run of gentle bends that all turn the same way."""
    bends = np.angle(walls.heading * walls.heading[walls.previous].conj())
    gentle = np.sign(bends) * ((np.abs(bends) > CURVE[0]) & (np.abs(bends) < CURVE[1]))
    between = (gentle != 0) & (gentle == gentle[walls.following])
    return between & (between[walls.previous] | between[walls.following])


def _squared(heading: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """Turn each heading to the nearest multiple of a right angle from the direction."""
    quarters = np.rint(np.angle(heading * direction.conj()) / (np.pi / 2)).astype(int)
    return direction * np.array([1, 1j, -1, -1j])[quarters % 4]


def _turned(walls: Walls, cell: float, tolerance: float) -> tuple[Walls, np.ndarray]:
    """Turn walls onto the directions that they vote for, each by the square of its length.

    Also give, for each point that starts a wall, the direction of the nearest long wall before it.
    Headings are raised to the fourth power, so that walls at right angles vote alike.
    """
    polygon, count = walls.rings.polygon[walls.ring], len(walls.rings.origins)
    fourfold = walls.heading**4
    bins = (np.angle(fourfold) / (2 * np.pi) * BINS).round().astype(int) % BINS
    # Short walls are fitted loosely, and long ones cannot turn far within the tolerance.
    leeway = np.minimum(np.maximum(TURN, 3 * cell / walls.length), 1.3 * tolerance / walls.length)
    free = ~_is_curve(walls)
    heading, direction = walls.heading, np.zeros(len(polygon), complex)
    for rank in range(DIRECTIONS):
        votes = walls.length**2 * (free & ((walls.length > 2 * SHORT * cell) | (rank == 0)))
        tally = np.bincount(polygon * BINS + bins, votes, count * BINS).reshape(count, BINS)
        peak = ndimage.gaussian_filter1d(tally, 1.5, mode="wrap").argmax(axis=1)
        votes *= np.abs((bins - peak[polygon] + BINS // 2) % BINS - BINS // 2) <= 3
        sums = np.bincount(polygon, votes * fourfold.real, count).astype(complex)
        sums.imag = np.bincount(polygon, votes * fourfold.imag, count)
        winner = (unit(sums) ** 0.25)[polygon]
        square = _squared(walls.heading, winner)
        near = free & (sums != 0)[polygon] & (np.abs(square - walls.heading) < leeway)
        heading = np.where(near & ~walls.pinned, square, heading)
        first = np.diff(walls.ring, prepend=-1) != 0
        leads = (near & (walls.length > SHORT * cell)) | (first & (rank == 0))
        direction = np.where(leads, winner, direction)
        free &= ~near
    latest_lead = np.maximum.accumulate(np.where(direction != 0, np.arange(len(direction)), 0))
    by_point = np.zeros(len(walls.rings.points), complex)
    by_point[walls.start] = direction[latest_lead]
    return replace(walls, heading=heading), by_point


def _without_cut_corners(walls: Walls, cell: float, tolerance: float) -> Walls:
    """Drop the short walls that only cut a corner, or interrupt a straight wall."""
    before, after = walls.previous, walls.following
    is_corner = np.abs(cross(walls.heading[before], walls.heading[after])) > 0.8
    is_corner &= np.abs(walls.crossing(before, after) - walls.centre) < 0.8 * tolerance
    is_wiggle = _in_line(walls, before, after, cell)
    is_wiggle &= np.abs(walls.nearest(before, walls.centre) - walls.centre) < 0.5 * tolerance
    is_noise = (walls.length < SHORT * cell) & (is_corner | is_wiggle)
    return walls.without(walls.removable(is_noise), merged=False)


def _in_line(walls: Walls, first: np.ndarray, second: np.ndarray, cell: float) -> np.ndarray:
    """Tell which pairs of walls are parallel, and less than `JOG` cells apart."""
    apart = np.abs(cross(walls.heading[first], walls.centre[second] - walls.centre[first]))
    return (np.abs(walls.heading[first] - walls.heading[second]) < 1e-6) & (apart < JOG * cell)


def _merged(walls: Walls, cell: float) -> Walls:
    """Merge each wall that is in line with the one before into that one."""
    in_line = _in_line(walls, walls.previous, np.arange(len(walls.start)), cell)
    return walls.without(walls.removable(in_line & ~walls.pinned[walls.previous]), merged=True)


def _ends(walls: Walls, tolerance: float) -> tuple[np.ndarray, np.ndarray]:
    """Give each wall's beginning and end as (walls, 2), and tell if it meets the one before.

    Walls end where they cross. If that is far from the outline, a short step joins them.
    """
    own, joint = np.arange(len(walls.start)), walls.rings.points[walls.start]
    corner = walls.crossing(walls.previous, own)
    meet = np.abs(corner - joint) <= tolerance
    meet[~meet] = _distance_to_outline(corner, walls, ~meet)[~meet] <= tolerance
    begin, end = walls.nearest(own, joint), walls.nearest(walls.previous, joint)
    corner = np.where(meet, corner, (begin + end) / 2)
    meet |= np.abs(begin - end) < 0.25 * tolerance
    begin, end = np.where(meet, corner, [begin, end])
    return np.column_stack([begin, end[walls.following]]), meet


def _is_backwards(walls: Walls, ends: np.ndarray) -> np.ndarray:
    """Tell which walls are left no length by their neighbours."""
    return ((ends[:, 1] - ends[:, 0]) * walls.heading.conj()).real < 0


def _strays(walls: Walls, ends: np.ndarray, meet: np.ndarray, tolerance: float) -> np.ndarray:
    """Tell which points of the outline are too far from the walls, or from a step."""
    points, (begin, end) = walls.rings.points, ends.T
    far, wall = np.arange(len(points)), walls.of_points
    for neighbour in (np.arange(len(begin)), walls.following, walls.previous):
        near = neighbour[wall[far]]
        far = far[_distance_to_segment(points[far], begin[near], end[near]) > tolerance]
    joint = points[walls.start]
    step = np.maximum(np.abs(begin - joint), np.abs(end[walls.previous] - joint))
    misjoined = (~meet & (step > tolerance)) | _is_backwards(walls, ends)
    strays = np.zeros(len(points), bool)
    strays[far] = strays[walls.start[misjoined]] = True
    return strays


def _distance_to_outline(corners: np.ndarray, walls: Walls, wanted: np.ndarray) -> np.ndarray:
    """Give the distance from the corner at each wanted wall's start to the two runs there."""
    distances, points = np.full(len(corners), np.inf), walls.rings.points
    for wall in (walls.of_points, walls.following[walls.of_points]):
        edges = np.flatnonzero(wanted[wall] & ~walls.rings.is_last)
        gaps = _distance_to_segment(corners[wall[edges]], points[edges], points[edges + 1])
        np.minimum.at(distances, wall[edges], gaps)
    return distances


def _distance_to_segment(points: np.ndarray, begin: np.ndarray, end: np.ndarray) -> np.ndarray:
    offset, span = points - begin, end - begin
    along = offset.real * span.real + offset.imag * span.imag
    share = along / (span.real**2 + span.imag**2 + 1e-12)
    return np.abs(offset - share.clip(0, 1) * span)


def _polygons(walls: Walls, ends: np.ndarray) -> np.ndarray:
    """Build the polygons of the walls. One with a ring of fewer than three walls is None."""
    rings = walls.rings
    distinct = np.ones(ends.shape, bool)
    distinct[:, 1] = np.abs(ends[:, 1] - ends[walls.following, 0]) > 1e-6
    too_few = np.bincount(walls.ring, minlength=len(rings.polygon)) < 3
    broken = np.bincount(rings.polygon, too_few) > 0
    distinct &= ~broken[rings.polygon[walls.ring]][:, None]
    ring = np.broadcast_to(walls.ring[:, None], ends.shape)[distinct]
    corners = (ends[distinct] + rings.origins[rings.polygon[ring]]).round(7)
    polygons = np.full(len(broken), None, object)
    if len(ring):
        numbers, ring = np.unique(ring, return_inverse=True)
        outlines = shapely.linearrings(corners.real, corners.imag, indices=ring)
        shapely.polygons(outlines, indices=rings.polygon[numbers], out=polygons)
    return polygons


def _valid(polygons: np.ndarray, plain: np.ndarray, tolerance: float) -> np.ndarray:
    """Mend polygons whose walls cross at a pinch. What a hair's width does not mend is None."""
    crossed = np.flatnonzero(~shapely.is_valid(polygons))
    repaired = shapely.make_valid(polygons[crossed])
    mended = shapely.buffer(repaired, HAIR, join_style="mitre", mitre_limit=2)
    good = shapely.get_type_id(mended) == shapely.GeometryType.POLYGON
    # Only small loops may have been turned inside out.
    good &= np.abs(shapely.area(repaired) - shapely.area(polygons[crossed])) < tolerance**2
    reach = shapely.buffer(mended, tolerance, quad_segs=2)
    corners, owner = shapely.get_coordinates(plain[crossed], return_index=True)
    shapely.prepare(reach)
    good[owner[~shapely.intersects_xy(reach[owner], corners)]] = False
    polygons[crossed] = np.where(good, shapely.simplify(mended, 3 * HAIR), None)
    return polygons
