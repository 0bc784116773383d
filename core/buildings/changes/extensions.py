"""Which buildings an addition is an extension of. Shapes are in metres."""

import numpy as np
import shapely

from .overlays import common, grown, without_spikes

CONTACT = 0.5  # m: an addition this near a building adjoins it
ANNEX = 0.75  # a new part up to this share of the building that it adjoins is an extension
SECOND_CONTACT = 0.35  # with this share of its contact on another building, it may fill a gap
HOUSE = 30.0  # m²: a whole detection of this size is a house, unless it adjoins just one
WHOLE, MOST = 0.5, 0.8  # shares of a detection that is new as a whole, and of an addition
STEP = 0.5  # m: the longest piece of an outline of which it is asked what it adjoins
PARALLEL = 0.9  # the cosine from which two walls face the same way
SHORTEST_WALL = 2.0  # m: an addition that reaches less far along a neighbour is not its as well
OWN_ROOF = 4  # how much more a wall counts if its building is one detection with the addition


def with_extended_buildings(
    added: np.ndarray, buildings: np.ndarray, detections: shapely.STRtree
) -> tuple[np.ndarray, np.ndarray]:
    """Give the additions, and the building that each is an extension of, or -1.

    One that runs along the wall of several houses is divided into an extension of each.
    """
    rims = grown(added, CONTACT)
    addition, building = shapely.STRtree(buildings).query(rims, "intersects")
    contact = shapely.area(shapely.intersection(rims[addition], buildings[building]))
    order = np.lexsort((-contact, addition))
    adjoining, first = np.unique(addition[order], return_index=True)
    main, longest = building[order[first]], contact[order[first]]
    is_alone = np.bincount(addition, contact)[adjoining] <= (1 + SECOND_CONTACT) * longest
    is_annex = is_alone & (shapely.area(added[adjoining]) <= ANNEX * shapely.area(buildings[main]))
    extends = np.full(len(added), -1)
    extends[adjoining[is_annex]] = main[is_annex]

    shapes, owners = [[each] for each in added], [[each] for each in extends]
    for index in adjoining[~is_alone]:
        start, stop = np.searchsorted(addition, [index, index + 1])
        neighbours = building[start:stop]
        roofs = detections.geometries[detections.query(added[index], "intersects")]
        pieces, hosts = _as_extensions(added[index], buildings[neighbours], roofs)
        if len(pieces):
            shapes[index], owners[index] = list(pieces), list(neighbours[hosts])
    return (
        np.array([piece for each in shapes for piece in each], object),
        np.array([owner for each in owners for owner in each], int),
    )


def _as_extensions(
    addition: shapely.Polygon, neighbours: np.ndarray, roofs: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Divide an addition among the neighbours whose wall it is built against.

    Give the pieces and the neighbour of each, or none if it is a building of its own. `roofs` are
    the detections that it lies in.
    """
    none = np.empty(0, object), np.empty(0, int)
    shared = shapely.area(common(roofs, addition))
    is_whole = shared >= WHOLE * shapely.area(roofs)
    if (is_whole & (shared >= min(HOUSE, MOST * addition.area))).any():
        return none
    own_roof = shapely.union_all(roofs[shared >= (1 - MOST) * shared.max()])
    under_it = shapely.area(shapely.intersection(neighbours, own_roof)) / shapely.area(neighbours)
    facing, hosts = _wall_behind(addition, neighbours, 1 + OWN_ROOF * under_it)
    if not len(hosts):
        return none
    pieces = _side_by_side(addition, facing, neighbours[hosts])
    areas = shapely.area(pieces)
    if ((areas > 0) & (areas <= ANNEX * shapely.area(neighbours[hosts]))).all():
        return pieces, hosts
    return none


def _wall_behind(
    addition: shapely.Polygon, neighbours: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Give the direction to the wall that an addition leans on, and the neighbours along it.

    Two walls that face each other are the sides of a gap, so neither of them is that wall.
    """
    ring = addition.exterior if addition.exterior.is_ccw else addition.exterior.reverse()
    corners = shapely.get_coordinates(shapely.remove_repeated_points(ring.segmentize(STEP)))
    sides = np.diff(corners, axis=0)
    lengths = np.hypot(*sides.T)
    outwards = sides[:, ::-1] * [1, -1] / lengths[:, None]
    probes = corners[:-1] + sides / 2 + CONTACT * outwards
    adjoins = shapely.contains_xy(neighbours[:, None], probes[:, 0], probes[:, 1])
    touching = adjoins.any(axis=0)
    if not touching.any():
        return np.zeros(2), np.empty(0, int)
    outwards, lengths = outwards[touching], lengths[touching]
    neighbour = adjoins.argmax(axis=0)[touching]
    cosines = outwards @ outwards.T
    alike, opposite = cosines > PARALLEL, cosines < -PARALLEL
    is_gap = opposite @ lengths >= SECOND_CONTACT * (alike @ lengths)
    wall = alike[((alike @ (lengths * weights[neighbour])) * ~is_gap).argmax()] & ~is_gap
    if not wall.any():
        return np.zeros(2), np.empty(0, int)
    facing = lengths[wall] @ outwards[wall]
    along_each = np.bincount(neighbour[wall], lengths[wall])
    return facing / np.hypot(*facing), np.flatnonzero(along_each >= SHORTEST_WALL)


def _side_by_side(addition: shapely.Polygon, facing: np.ndarray, hosts: np.ndarray) -> np.ndarray:
    """Cut an addition square to the wall that it is `facing`, where one host meets the next."""
    if len(hosts) == 1:
        return np.array([addition])
    along, origin = np.array([-facing[1], facing[0]]), shapely.get_coordinates(addition)[0]
    axes = np.column_stack([along, facing])
    contacts = common(hosts, grown(addition, CONTACT))
    starts, _, ends, _ = shapely.bounds(
        shapely.transform(contacts, lambda points: (points - origin) @ axes)
    ).T
    order, far = np.argsort(starts + ends), addition.length
    cuts = np.array([-far, *np.sort(ends[order[:-1]] + starts[order[1:]]) / 2, far])
    strips = np.empty(len(hosts), object)
    strips[order] = shapely.box(cuts[:-1], -far, cuts[1:], far)
    strips = shapely.transform(strips, lambda points: points @ axes.T + origin)
    return without_spikes(common(strips, addition))
