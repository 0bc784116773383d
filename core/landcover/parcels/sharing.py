"""Ground that several parcels claim: flats on one plot, and parcels that overlap."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise

import numpy as np
import scipy
import shapely

from ...engine import Job
from ...geometry.coverage import Edges, spans

SPACING = 1.0  # m between the scan lines that look for overlaps
SLIVER = 0.005  # m: a narrower overlap is none
CROSSINGS_AT_ONCE = 2**19
# Outlines are one plot, drawn several times, if they stay within so many metres of each other,
# and a strip that wide along them is at most this share of their area.
SAME_OUTLINE, SAME_AREA = 0.15, 0.05
# Plots that differ by less than this share of their width are a crowd if there are more than so
# many. Cutting a crowd exactly would take too long.
CROWDS = {0.15: 24, 0.3: 48, 0.6: 48}
NEIGHBOURS = 24  # whose distances tell how typical an outline is
SCATTER = 5  # a crowd reaches so many times as far as the outlines nearest to its middle


@dataclass(frozen=True)
class SharedGround:
    """Faces that do not overlap, and the claims on them, each of one parcel on one face."""

    faces: np.ndarray
    face_of: np.ndarray  # for every claim
    parcel_of: np.ndarray  # for every claim
    plot_of: np.ndarray  # for every parcel, the one whose outline stands for its stack
    is_approximate: np.ndarray  # for every parcel, whether that outline is only roughly its own

    def on_face(self, of_claims: np.ndarray) -> np.ndarray:
        """Give each claim the sum of these values over all claims on its face."""
        return np.bincount(self.face_of, of_claims)[self.face_of]

    def by_parcel(self, of_claims: np.ndarray) -> np.ndarray:
        """Give each parcel the sum of these values over its claims."""
        return np.bincount(self.parcel_of, of_claims, len(self.plot_of))


def shared_ground(shapes: np.ndarray, edges: Edges, cell_size: float, job: Job) -> SharedGround:
    """Find the ground that lies in several of the shapes, which are in cell coordinates."""
    suspects = _suspects(edges, cell_size, job)
    plot_of, is_approximate = np.arange(len(shapes)), np.zeros(len(shapes), bool)
    if not len(suspects):
        return SharedGround(np.empty(0, object), suspects, suspects, plot_of, is_approximate)
    # Rounded, the boxes of a stack are few, and each finds the stack's members once.
    bounds = shapely.bounds(shapes[suspects])
    boxes = np.unique(np.hstack([np.floor(bounds[:, :2]), np.ceil(bounds[:, 2:])]), axis=0)
    near = np.unique(shapely.STRtree(shapes).query(shapely.box(*boxes.T))[1])
    plot_among_near, is_approximate[near] = _plots(shapes[near], cell_size)
    plot_of[near] = near[plot_among_near]
    plots, plot_index = np.unique(plot_of[near], return_inverse=True)
    distinct = shapes[plots]
    stacks = _grouped(near, plot_index)
    faces, claims = [], []
    for group in _overlapping(distinct, np.unique(plot_index[np.isin(near, suspects)]), cell_size):
        job.stop_if_cancelled()
        for face, holders in _faces(distinct[group]):
            parcels = np.concatenate([stacks[each] for each in group[holders]])
            if len(parcels) > 1:
                faces.append(face)
                claims.append(parcels)
    face_of = spans(np.array([len(each) for each in claims], int))[0]
    parcel_of = np.concatenate([np.empty(0, int), *claims])
    return SharedGround(np.array(faces, object), face_of, parcel_of, plot_of, is_approximate)


def _plots(shapes: np.ndarray, cell_size: float) -> tuple[np.ndarray, np.ndarray]:
    """Give each shape the index of the one that stands for it, and tell if that is only rough.

    Flats are often traced one by one. Cut against each other, n such outlines would make n²
    slivers. The order of the shapes does not change the result.
    """
    _, first, distinct_of = np.unique(shapely.to_wkb(shapely.normalize(shapes)), True, True)
    distinct = shapes[first]
    depths = shapely.area(distinct) / shapely.length(distinct)  # a quarter of a square's width
    plot_of = _stacked(distinct, np.minimum(SAME_OUTLINE / cell_size, SAME_AREA * depths), 1)
    is_rough = np.zeros(len(distinct), bool)
    for share, most in CROWDS.items():
        plots, plot_index = np.unique(plot_of, return_inverse=True)
        stack_of = _stacked(distinct[plots], share * 4 * depths[plots], most)
        is_rough |= np.bincount(stack_of)[stack_of[plot_index]] > 1
        plot_of = plots[stack_of[plot_index]]
    return first[plot_of[distinct_of]], is_rough[distinct_of]


def _stacked(shapes: np.ndarray, tolerances: np.ndarray, most: int) -> np.ndarray:
    """Give each shape the index of the median of its stack, where more than `most` are alike.

    Stacks are gathered around the most typical outlines first, so that an odd one draws in none.
    """
    areas = shapely.area(shapes)
    measures = np.column_stack([shapely.bounds(shapes), np.sqrt(areas) / 2])
    tree = scipy.spatial.KDTree(measures)
    gaps = tree.query(measures, max(most, NEIGHBOURS) + 1, p=np.inf)[0]
    leaders = np.flatnonzero(gaps[:, most] <= tolerances)
    spread = np.minimum(gaps, tolerances[:, None]).sum(axis=1) / tolerances
    stack_of, settled = np.arange(len(shapes)), np.zeros(len(shapes), bool)
    for leader in leaders[np.argsort(spread[leaders], kind="stable")]:
        if settled[leader]:
            continue
        alike = np.sort(tree.query_ball_point(measures[leader], tolerances[leader], p=np.inf))
        alike = alike[~settled[alike]]
        distances = shapely.hausdorff_distance(shapes[leader], shapes[alike], densify=0.5)
        limits = np.minimum(tolerances[leader], tolerances[alike])
        if most > 1:  # an outline far outside the crowd's own scatter is another parcel
            limits = limits.clip(max=SCATTER * np.sort(distances)[: most // 4].max())
        stack = alike[distances <= limits]
        stack_of[stack] = stack[np.argsort(areas[stack], kind="stable")[len(stack) // 2]]
        settled[stack] = True
    return stack_of


def _grouped(values: np.ndarray, group_of: np.ndarray) -> list[np.ndarray]:
    """Give the values of each of the groups 0, 1, ... in their own order."""
    return np.split(values[group_of.argsort(kind="stable")], np.bincount(group_of).cumsum()[:-1])


def _overlapping(shapes: np.ndarray, suspects: np.ndarray, cell_size: float) -> list[np.ndarray]:
    """Give the groups of shapes that overlap one another and hold a suspect, as indices."""
    one, other = shapely.STRtree(shapes).query(shapes[suspects], "intersects")
    one, other = suspects[one][suspects[one] != other], other[suspects[one] != other]
    common = shapely.intersection(shapes[one], shapes[other])
    real = shapely.area(common) > shapely.length(common) * SLIVER / cell_size / 2
    links = scipy.sparse.coo_matrix((real[real], (one[real], other[real])), (len(shapes),) * 2)
    group_of = scipy.sparse.csgraph.connected_components(links, directed=False)[1]
    groups = _grouped(np.arange(len(shapes)), group_of)
    return [groups[each] for each in np.unique(group_of[suspects])]


def _faces(shapes: np.ndarray) -> list[tuple[shapely.Geometry, np.ndarray]]:
    """Give the pieces that the shapes cut each other into, each with the shapes that hold it."""
    if len(shapes) == 1:
        return [(shapes[0], np.zeros(1, int))]
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all(shapely.boundary(shapes))]))
    face, holders = shapely.STRtree(shapes).query(shapely.point_on_surface(faces), "within")
    held, first = np.unique(face, return_index=True)
    return list(zip(faces[held], np.split(holders, first[1:]), strict=True))


def _suspects(edges: Edges, cell_size: float, job: Job) -> np.ndarray:
    """Give the shapes that begin inside another along some row or column of a lattice.

    Comparing each parcel with its neighbours takes ten times as long.
    """
    starts, ends = (points * (cell_size / SPACING) - 0.5 for points in (edges.starts, edges.ends))
    bands = []
    for axis in (0, 1):
        crossings = np.abs(ends[axis] - starts[axis]).sum()
        if crossings:
            quantiles = np.linspace(0, 1, int(crossings // CROSSINGS_AT_ONCE) + 2)
            limits = np.ceil(np.quantile(starts[axis], quantiles))
            bands += [(axis, *pair) for pair in pairwise(limits)]
    found = job.map(partial(_entered_twice, starts, ends, edges.owners), bands)
    return np.unique(np.concatenate([np.empty(0, int), *found]))


def _entered_twice(
    starts: np.ndarray, ends: np.ndarray, owners: np.ndarray, band: tuple[int, float, float]
) -> np.ndarray:
    """Give the owners of the edges at which a scan line enters a second shape.

    `starts` and `ends` are (2, edges), in units of `SPACING`. The `band` is an axis, and the range
    of the scan lines along it.
    """
    axis, least, most = band
    low, high = np.minimum(starts[axis], ends[axis]), np.maximum(starts[axis], ends[axis])
    in_band = np.flatnonzero((high > least) & (low < most))
    first, last = (np.ceil(end[in_band]).clip(least, most) for end in (low, high))
    start, run = starts[:, in_band], ends[:, in_band] - starts[:, in_band]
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
    return np.unique(owners[in_band[crossed[(depth > 1) & enters[crossed]]]])
