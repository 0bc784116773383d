"""Outlines as a surveyor would draw them, for many buildings at once.

`edges` finds the roof's edge, finer than a cell, and `directions` what each wing is square to.
`breaks` divides the edge into walls, `walls` fits them and finds their corners, and `tidying` drops
those that are noise. Where the result strays beyond the tolerance, it is tried again with more care
there. Sheds and silos are simple `figures`, and walls that cross are left to `mending`.
"""

from __future__ import annotations

import numpy as np
import shapely

from ...geometry.coverage import spans
from .evidence import Evidence
from .fitting.breaks import Style
from .fitting.directions import directions_along
from .fitting.edges import RoofEdges
from .fitting.figures import figures
from .fitting.mending import mended
from .fitting.tidying import tidied
from .fitting.traces import Traces, cross, is_first, nearest_on, polygons_of, rings_of, stretched
from .fitting.walls import Walls

STYLE = Style(wall=1.0, skew=4.0, short=8.0, diagonal=0.4, jog=1.0, noise=0.5)
GRAINS = 4.0  # in the tolerance, unless the cells are larger than that
ATTEMPTS, MORE_CARE = 7, 2.0  # each attempt takes so much more care where the last one strayed


def regularised(
    blocks: np.ndarray,
    evidence: Evidence | None,
    cell_sides: tuple[float, float],
    tolerance: float,
) -> np.ndarray:
    """Give straight, valid outlines of polygons along cell edges.

    Both are in cell coordinates, and within `tolerance` metres of each other. A ring that nothing
    fits stays as it is. Without `evidence`, walls are fitted to the cell edges.
    """
    if not len(blocks):
        return blocks
    grain = max(*cell_sides, tolerance / GRAINS)
    scale, reach = np.array(cell_sides) / grain, tolerance / grain
    rings, polygon = rings_of(blocks)
    edges = RoofEdges.along(rings, evidence, scale, 0.25 * reach / scale.max())
    # Distances are checked at the cells' corners, and between two they may be half a cell more.
    reach -= min(scale.max() / 2, reach / 5)
    fitted, ring = _fitted(edges, polygon, reach)
    origins = rings.points[rings.first]
    is_plain = ~np.isin(rings.trace, ring)
    points = np.append(
        (stretched(fitted, 1 / scale) + origins[ring]).round(9), rings.points[is_plain]
    )
    ring = np.append(ring, rings.trace[is_plain])
    order = np.argsort(ring, kind="stable")
    outlines = polygons_of(Traces(points[order], ring[order]), polygon)
    for index in np.flatnonzero(~shapely.is_valid(outlines)):
        outlines[index] = mended(outlines[index], blocks[index], scale, reach)
    return outlines


def _fitted(
    rings: RoofEdges, polygon: np.ndarray, tolerance: float
) -> tuple[np.ndarray, np.ndarray]:
    """Give the vertices of the rings that walls fit, and the ring of each. Lengths are grains."""
    corners, edges = rings.corners, rings.edges
    areas = np.add.reduceat(cross(corners.points, corners.steps), corners.first) / 2
    widths = np.abs(areas) / np.add.reduceat(np.abs(corners.steps), corners.first)
    is_candidate = np.zeros(len(edges.points), bool)
    is_candidate[edges.simplified(np.minimum(STYLE.noise, widths / 2))] = True
    # A ring is broken where it starts, so that is made the beginning of a long, straight piece.
    nodes = edges[is_candidate]
    starts = np.flatnonzero(is_candidate)[nodes.longest_steps(nodes.first)]
    order = edges.around(np.arange(len(is_candidate)), (starts - edges.first)[edges.trace])
    rings, is_candidate = rings.reordered(order), is_candidate[order]
    corners, edges = rings.corners, rings.edges
    direction = directions_along(edges, np.flatnonzero(is_candidate), polygon, widths)
    # Narrow buildings need walls that each save little.
    care = ((1.3 / widths) ** 3).clip(1, MORE_CARE)[edges.trace]

    is_courtyard = ~is_first(polygon)
    vertices, ring = figures(edges, corners, direction[edges.first] * is_courtyard, tolerance)
    waiting = np.arange(len(polygon))
    fails = ~np.isin(waiting, ring)
    for attempt in range(ATTEMPTS):
        if not fails.any():
            break
        again, waiting = fails[rings.edges.trace], waiting[fails]
        rings, care = rings[again], care[again]
        candidates, direction = (
            np.flatnonzero(is_candidate := is_candidate[again]),
            direction[again],
        )
        walls = Walls.fitted(rings.edges, candidates, direction, care, STYLE, closed=True)
        walls = tidied(walls).refitted(polygon[waiting])
        walls = tidied(walls.shifted(rings.best_shifts(walls)))
        strays, found = _strays(walls, rings.corners, tolerance), walls.corners()
        fails = np.logical_or.reduceat(strays, rings.edges.first)
        vertices = np.append(vertices, found.points[~fails[found.trace]])
        ring = np.append(ring, waiting[found.trace[~fails[found.trace]]])
        near = _widened(strays, rings.edges, 6)
        care[near] *= MORE_CARE
        is_candidate[near] |= attempt > 0
    return vertices, ring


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
