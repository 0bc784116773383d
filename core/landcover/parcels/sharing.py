"""Ground that several parcels claim: flats on one plot, and parcels that overlap."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
import scipy
import shapely

from ...engine import Job
from ...geometry.coverage import Edges, spans

SPACING, SLIVER = 1.0, 0.005  # m: between the lines that look for overlaps; of what is none
CROSSINGS_AT_ONCE = 2**19
SAME_OUTLINE = 0.15  # m: outlines that stay this close are one plot, drawn several times
# Where so many outlines differ by less than this share of their size, they are one plot too.
CROWD, ROUGHLY = 12, 0.15


@dataclass(frozen=True)
class SharedGround:
    """Faces that do not overlap, and the claims on them, each of one parcel on one face."""

    faces: np.ndarray
    face_of: np.ndarray
    parcel_of: np.ndarray
    plot_of: np.ndarray  # for every parcel, the one whose outline stands for its stack


def shared_ground(shapes: np.ndarray, edges: Edges, cell_size: float, job: Job) -> SharedGround:
    suspects = _suspects(edges, cell_size, job)
    plot_of = np.arange(len(shapes))
    if not len(suspects):
        return SharedGround(np.empty(0, object), suspects, suspects, plot_of)
    # Rounded, the boxes of a stack are few, and each finds the stack's members once.
    bounds = shapely.bounds(shapes[suspects])
    boxes = np.unique(np.hstack([np.floor(bounds[:, :2]), np.ceil(bounds[:, 2:])]), axis=0)
    near = np.unique(shapely.STRtree(shapes).query(shapely.box(*boxes.T))[1])
    plot_of[near] = near[_plots(shapes[near], cell_size)]
    plots, which = np.unique(plot_of[near], return_inverse=True)
    distinct = shapes[plots]
    stacks = np.split(near[np.argsort(which, kind="stable")], np.cumsum(np.bincount(which))[:-1])
    faces, claims = [], []
    for group in _overlapping(distinct, np.unique(which[np.isin(near, suspects)]), cell_size):
        job.stop_if_cancelled()
        for face, over in _faces(distinct[group]):
            parcels = np.concatenate([stacks[each] for each in group[over]])
            if len(parcels) > 1:
                faces.append(face)
                claims.append(parcels)
    face_of = spans(np.array([len(each) for each in claims], int))[0]
    return SharedGround(
        np.array(faces, object), face_of, np.concatenate([face_of[:0], *claims]), plot_of
    )


def _plots(shapes: np.ndarray, cell_size: float) -> np.ndarray:
    """Give each shape the position of the one that stands for all with nearly its outline.

    Flats are often traced one by one. Cut against each other, n such outlines would make n²
    slivers. The order of the shapes does not change the result.
    """
    _, first, which = np.unique(shapely.to_wkb(shapely.normalize(shapes)), True, True)
    distinct = shapes[first]
    bounds, areas = shapely.bounds(distinct), shapely.area(distinct)
    same = SAME_OUTLINE / cell_size
    reaches = np.maximum(same, ROUGHLY * np.sqrt(areas))
    tree = scipy.spatial.KDTree(bounds)
    plot_of, settled = np.arange(len(distinct)), np.zeros(len(distinct), bool)
    for leader in np.flatnonzero(tree.query(bounds, 2, p=np.inf)[0][:, 1] <= reaches):
        if settled[leader]:
            continue
        alike = np.sort(tree.query_ball_point(bounds[leader], reaches[leader], p=np.inf))
        limit = reaches[leader] if len(alike) > CROWD else same
        alike = alike[~settled[alike]]
        stack = alike[shapely.hausdorff_distance(distinct[leader], distinct[alike]) <= limit]
        plot_of[stack] = stack[np.argsort(areas[stack], kind="stable")[len(stack) // 2]]
        settled[stack] = True
    return first[plot_of[which]]


def _overlapping(shapes: np.ndarray, suspects: np.ndarray, cell_size: float) -> list[np.ndarray]:
    """The groups of shapes that overlap one another, for each that holds a suspect."""
    one, other = shapely.STRtree(shapes).query(shapes[suspects], "intersects")
    one, other = suspects[one][suspects[one] != other], other[suspects[one] != other]
    common = shapely.intersection(shapes[one], shapes[other])
    real = shapely.area(common) > shapely.length(common) * SLIVER / cell_size / 2
    links = scipy.sparse.coo_matrix((real[real], (one[real], other[real])), (len(shapes),) * 2)
    group_of = scipy.sparse.csgraph.connected_components(links, directed=False)[1]
    groups = np.split(np.argsort(group_of, kind="stable"), np.cumsum(np.bincount(group_of))[:-1])
    return [groups[each] for each in np.unique(group_of[suspects])]


def _faces(shapes: np.ndarray) -> list[tuple[shapely.Geometry, np.ndarray]]:
    """The pieces that the shapes cut each other into, each with the shapes that hold it."""
    if len(shapes) == 1:
        return [(shapes[0], np.zeros(1, int))]
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all(shapely.boundary(shapes))]))
    face, over = shapely.STRtree(shapes).query(shapely.point_on_surface(faces), "within")
    held, first = np.unique(face, return_index=True)
    return list(zip(faces[held], np.split(over, first[1:]), strict=True))


def _suspects(edges: Edges, cell_size: float, job: Job) -> np.ndarray:
    """Shapes that begin inside another along some row or column of a lattice.

    Comparing each parcel with its neighbours takes ten times as long.
    """
    starts, ends = (points * (cell_size / SPACING) - 0.5 for points in (edges.starts, edges.ends))
    bands = []
    for axis in (0, 1):
        crossings = np.abs(ends[axis] - starts[axis]).sum()
        shares = np.linspace(0, 1, int(crossings // CROSSINGS_AT_ONCE) + 2)
        limits = np.ceil(np.quantile(starts[axis], shares)) if crossings else shares[:0]
        bands += [(axis, *pair) for pair in pairwise(limits)]
    found = job.map(partial(_entered_twice, starts, ends, edges.owners), bands)
    return np.unique(np.concatenate([np.empty(0, int), *found]))


def _entered_twice(
    starts: np.ndarray, ends: np.ndarray, owners: np.ndarray, band: tuple[int, float, float]
) -> np.ndarray:
    axis, least, most = band
    low, high = np.minimum(starts[axis], ends[axis]), np.maximum(starts[axis], ends[axis])
    some = np.flatnonzero((high > least) & (low < most))
    first, last = (np.ceil(end[some]).clip(least, most) for end in (low, high))
    start, run = starts[:, some], ends[:, some] - starts[:, some]
    edge, steps = spans((last - first).astype(int))
    if not len(edge):
        return edge
    enters = (run[axis] > 0) != axis
    slope = run[1 - axis] / np.where(run[axis] == 0, 1, run[axis])
    origin = start[1 - axis] + slope * (first - start[axis]) + np.where(enters, SLIVER, -SLIVER)
    along = origin[edge] + slope[edge] * steps
    along -= along.min()
    crossed = edge[np.argsort(((first - least)[edge] + steps) * (along.max() + 1) + along)]
    depth = np.cumsum(np.where(enters, 1, -1)[crossed])
    return np.unique(owners[some[crossed[(depth > 1) & enters[crossed]]]])
