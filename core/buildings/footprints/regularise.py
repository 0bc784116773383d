"""Outlines as a surveyor would draw them, for many buildings at once.

The parts are in `fitting`. Where an outline strays beyond the tolerance, it is fitted again with
more care there.
"""

import numpy as np
import shapely

from ...geometry.coverage import spans
from .evidence import Evidence
from .fitting.breaks import Style
from .fitting.directions import directions_along
from .fitting.edges import RoofEdges
from .fitting.figures import figures
from .fitting.groups import is_first
from .fitting.mending import mended
from .fitting.plane import cross, nearest_on, stretched
from .fitting.tidying import tidied
from .fitting.traces import Traces, polygons_of, rings_of
from .fitting.walls import Walls

STYLE = Style(wall=1.0, skew=4.0, short=8.0, diagonal=0.4, jog=1.0, noise=0.5)
GRAINS = 4.0  # in the tolerance, unless the cells are larger than that
VAGUE_REACH = 2.0  # the tolerance is at least so many times the vagueness
ATTEMPTS, MORE_CARE = 7, 2.0  # each attempt takes so much more care where the last one strayed
AROUND = 6  # and for this many cell edges to either side
AROUND_VAGUE = 3.0  # or for so many times the vagueness, if that is further
NARROW = 1.3  # grains of area for each of perimeter: a narrower ring needs care from the start


def regularised(
    blocks: np.ndarray,
    evidence: Evidence | None,
    cell_sides: tuple[float, float],
    tolerance: float,
    vagueness: float = 0.0,
) -> np.ndarray:
    """Give straight, valid outlines of polygons along cell edges.

    Both are in cell coordinates, and within `tolerance` metres of each other. A ring that nothing
    fits stays as it is. Without `evidence`, walls are fitted to the cell edges. The
    `vagueness` is how many metres the blocks' edges may be off, however fine the cells are.
    """
    if not len(blocks):
        return blocks
    grain = max(*cell_sides, tolerance / GRAINS)
    scale, reach = np.array(cell_sides) / grain, tolerance / grain
    # Blur must not excuse more than the tolerance allows.
    vagueness = min(vagueness, tolerance / VAGUE_REACH)
    style = STYLE.blurred(max(vagueness / grain, 1))
    around = max(AROUND, round(AROUND_VAGUE * vagueness / max(cell_sides)))
    rings, polygon = rings_of(blocks)
    edges = RoofEdges.along(rings, evidence, scale, 0.25 * reach / scale.max())
    # Distances are checked at the cells' corners, and between two they may be half a cell more.
    reach -= min(scale.max() / 2, reach / 5)
    fitted, ring = _fitted(edges, polygon, reach, style, around)
    fitted = (stretched(fitted, 1 / scale) + rings.points[rings.first][ring]).round(9)
    is_plain = ~np.isin(rings.trace, ring)
    points, ring = np.append(fitted, rings.points[is_plain]), np.append(ring, rings.trace[is_plain])
    order = np.argsort(ring, kind="stable")
    outlines = polygons_of(Traces(points[order], ring[order]), polygon)
    for index in np.flatnonzero(~shapely.is_valid(outlines)):
        outlines[index] = mended(outlines[index], blocks[index], scale, reach)
    return outlines


def _fitted(
    rings: RoofEdges, polygon: np.ndarray, tolerance: float, style: Style, around: int
) -> tuple[np.ndarray, np.ndarray]:
    """Give the vertices of the rings that walls fit, and the ring of each. Lengths are grains.

    Where walls stray, more care is taken for `around` cell edges to either side.
    """
    widths = _widths(rings.corners)
    rings, is_candidate = _with_candidates(rings, np.minimum(style.noise, widths / 2))
    corners, edges = rings.corners, rings.edges
    direction = directions_along(edges, np.flatnonzero(is_candidate), polygon, widths, style.blur)
    care = ((NARROW / widths) ** 3).clip(1, MORE_CARE)[edges.trace]

    is_courtyard = ~is_first(polygon)
    vertices, ring = figures(
        edges, corners, direction[edges.first] * is_courtyard, tolerance, style.blur
    )
    waiting = np.arange(len(polygon))
    fails = ~np.isin(waiting, ring)
    for attempt in range(ATTEMPTS):
        if not fails.any():
            break
        again, waiting = fails[rings.edges.trace], waiting[fails]
        rings, care, direction = rings[again], care[again], direction[again]
        is_candidate = is_candidate[again]
        candidates = np.flatnonzero(is_candidate)
        walls = Walls.fitted(rings.edges, candidates, direction, care, style, closed=True)
        walls = tidied(walls).refitted(polygon[waiting])
        walls = tidied(walls.shifted(rings.best_shifts(walls)))
        strays, found = _strays(walls, rings.corners, tolerance), walls.corners()
        fails = np.logical_or.reduceat(strays, rings.edges.first)
        vertices = np.append(vertices, found.points[~fails[found.trace]])
        ring = np.append(ring, waiting[found.trace[~fails[found.trace]]])
        near = _widened(strays, rings.edges, around)
        care[near] *= MORE_CARE
        is_candidate[near] |= attempt > 0
    return vertices, ring


def _widths(rings: Traces) -> np.ndarray:
    """Give the area of each ring over its perimeter."""
    areas = np.add.reduceat(cross(rings.points, rings.steps), rings.first) / 2
    return np.abs(areas) / np.add.reduceat(np.abs(rings.steps), rings.first)


def _with_candidates(rings: RoofEdges, noise: np.ndarray) -> tuple[RoofEdges, np.ndarray]:
    """Tell at which points a wall may begin, as each ring bends there by more than its `noise`.

    A ring is always broken where it starts, so it is made to start with a long, straight piece.
    """
    edges = rings.edges
    is_candidate = np.zeros(len(edges.points), bool)
    is_candidate[edges.simplified(noise)] = True
    candidates = edges[is_candidate]
    starts = np.flatnonzero(is_candidate)[candidates.longest_steps(candidates.first)]
    order = edges.around(np.arange(len(is_candidate)), (starts - edges.first)[edges.trace])
    return rings.reordered(order), is_candidate[order]


def _widened(chosen: np.ndarray, rings: Traces, steps: int) -> np.ndarray:
    """Tell which points are so many steps from a chosen one, or fewer."""
    near = np.zeros(len(chosen), bool)
    near[rings.around(np.flatnonzero(chosen)[:, None], np.arange(-steps, steps + 1))] = True
    return near


def _strays(walls: Walls, corners: Traces, tolerance: float) -> np.ndarray:
    """Tell at which of the cells' corners the walls are not within the tolerance of them."""
    ends, following, previous = walls.ends, walls.following, walls.previous
    steps, points = np.stack([ends[1, previous], ends[0]]), corners.points
    far, wall = np.arange(len(points)), walls.of_points
    own = np.arange(len(following))
    for neighbour in (own, following, previous, following[following], previous[previous]):
        for lines in (ends, steps):
            feet = nearest_on(lines[:, neighbour[wall[far]]], points[far])
            far = far[np.abs(feet - points[far]) > tolerance]
    strays = np.zeros(len(points), bool)
    strays[far] = True

    # The other way round, each vertex must be near the run of one of its two walls.
    side, wall = np.nonzero(np.abs(steps - points[walls.start]) > tolerance)
    first, sizes = walls.start[previous[wall]], np.bincount(walls.of_points)
    vertex, position = spans(sizes[previous[wall]] + sizes[wall] + 1)
    run = corners.around(first[vertex], position)
    is_near = np.abs(points[run] - steps[side, wall][vertex]) <= tolerance
    strays[walls.start[wall[np.bincount(vertex, is_near, len(wall)) == 0]]] = True
    too_few = np.bincount(walls.trace) < 3
    return strays | too_few[corners.trace] | (walls.length <= 0)[walls.of_points]
