"""Party walls as straight lines, which meet each other and the facade's corners exactly."""

import numpy as np

from ..fitting.breaks import Style
from ..fitting.groups import least_of, linked, summed
from ..fitting.plane import cross, dot, unit
from ..fitting.tidying import tidied
from ..fitting.traces import Traces
from ..fitting.walls import Walls
from .facades import Facades
from .party_walls import PartyWalls
from .segments import Segments

# A network places a party wall less surely than a facade, and few such walls have a bend.
STYLE = Style(wall=12.0, skew=14.0, short=12.0, diagonal=1.0, jog=2.0, noise=0.9)
SNAP = 1.7  # grains: a party wall that passes an inner corner this closely goes through it
REACH = 8.0  # grains from the end of a party wall within which its facade is sought
TRUE_FACADE = 6.0  # grains: the direction of a shorter facade says little
SHORTEST = 3.5  # grains: junctions that are closer are one


def straightened(walls: PartyWalls, block: np.ndarray, facades: Facades, grain: float) -> Segments:
    """Give straight walls, which are square to the facade unless they clearly are not.

    `block` has a value for each wall, and the `grain` is in metres.
    """
    walls, kept = walls.without_stubs(SHORTEST * grain)
    block = block[kept]
    if not len(block):
        return walls.stepped(block)
    edges = walls.traces
    tips = edges.points[np.append(edges.first, edges.last)]
    pairs = facades.sides.near(tips, np.tile(block, 2), REACH * grain)
    corners = _fitted(edges, _directions(walls, pairs, block, facades.sides, grain), grain)

    # From here on, arrays are (2, walls): for the first and for the last line of each wall.
    points, ends = corners.points.copy(), np.stack([corners.first, corners.last])
    inner = ends + np.array([[1], [-1]])
    heading, length = unit(points[ends] - points[inner]), np.abs(points[ends] - points[inner])
    back = np.minimum(0.49 * length, REACH * grain).ravel()
    ahead = np.full(len(back), REACH * grain / 2)
    pairs = pairs[:, walls.is_outer.ravel()[pairs[0]]]
    tip, recess = facades.recesses(
        points[ends].ravel(), heading.ravel(), pairs, back, ahead, SNAP * grain
    )
    # A line that passes an inner corner is moved through it, and takes those in line with it along.
    anchors, weight = (points[ends] + points[inner]) / 2, length.copy()
    anchors.flat[tip], weight.flat[tip] = recess, 1e6
    is_whole = ends[1] - ends[0] == 1
    anchors = _aligned(anchors, heading, weight, walls, is_whole, grain)
    shifts = 1j * heading * cross(heading, anchors - points[ends])
    points[inner[:, ~is_whole]] += shifts[:, ~is_whole]
    points[ends] = _met(points[ends] + shifts, heading, length, walls)
    return Segments.along(Traces(points, corners.trace), block, walls.is_outer)


def _directions(
    walls: PartyWalls, pairs: np.ndarray, block: np.ndarray, sides: Segments, grain: float
) -> np.ndarray:
    """Give for each wall the heading of the facade that it is most square to, or 0.

    `pairs` holds the walls' beginnings and then their ends, with the sides near them.
    """
    count = len(block)
    deep = np.flatnonzero(np.bincount(pairs[0] % count, minlength=count) == 0)
    further = sides.near(walls.middles[deep], block[deep], 5 * REACH * grain)
    wall, side = np.append(pairs[0] % count, deep[further[0]]), np.append(pairs[1], further[1])
    axis = unit(walls.traces.moments(walls.traces.first).elongation)
    askew = np.abs(cross(axis[wall], sides.heading[side] ** 2))
    lengths = np.abs(sides.ends[1, side] - sides.ends[0, side])
    best = least_of(wall, askew + TRUE_FACADE * grain / lengths)
    directions = np.zeros(count, complex)
    directions[wall[best]] = sides.heading[side[best]]
    return directions


def _fitted(edges: Traces, direction: np.ndarray, grain: float) -> Traces:
    """Give the vertices of straight lines along cell edges, with a direction for each trace."""
    # The middles of cell edges lie nearer to the wall than their ends.
    points = np.insert(edges.points + edges.steps / 2, edges.first, edges.points[edges.first])
    traces = Traces(points / grain, np.insert(edges.trace, edges.first, edges.trace[edges.first]))
    candidates, care = traces.simplified(STYLE.noise), np.ones(len(points))
    walls = Walls.fitted(traces, candidates, direction[traces.trace], care, STYLE, closed=False)
    corners = tidied(walls).corners()
    return Traces(corners.points * grain, corners.trace)


def _aligned(
    anchors: np.ndarray,
    heading: np.ndarray,
    weight: np.ndarray,
    walls: PartyWalls,
    is_whole: np.ndarray,
    grain: float,
) -> np.ndarray:
    """Give a point on the line of each wall's end, with the ends that continue each other in line.

    The arrays are (2, walls). Both ends of a wall that `is_whole`, without a bend, are one line.
    """
    anchors, heading, weight = anchors.ravel(), heading.ravel(), weight.ravel()
    order, count = np.argsort(walls.nodes.ravel(), kind="stable"), len(is_whole)
    one = np.concatenate([order[:-apart] for apart in (1, 2, 3)])
    other = np.concatenate([order[apart:] for apart in (1, 2, 3)])
    in_line = walls.nodes.ravel()[one] == walls.nodes.ravel()[other]
    in_line &= np.abs(heading[one] + heading[other]) < 1e-6
    in_line &= np.abs(cross(heading[one], anchors[other] - anchors[one])) < STYLE.jog * grain
    whole = np.flatnonzero(is_whole)
    line = linked(
        np.append(one[in_line], whole), np.append(other[in_line], whole + count), 2 * count
    )
    centres = (summed(line, weight * anchors, 0) / np.bincount(line, weight + 1e-12))[line]
    # A long row may drift sideways, a little at every house.
    fits = np.abs(cross(heading, centres - anchors)) < STYLE.jog * grain
    return np.where(fits, centres, anchors).reshape(2, -1)


def _met(
    tips: np.ndarray, heading: np.ndarray, length: np.ndarray, walls: PartyWalls
) -> np.ndarray:
    """Move the ends at each inner node to the one point that is nearest to all of their lines."""
    node, ends = walls.nodes.ravel(), tips.ravel()
    mean = summed(node, ends, 0) / np.maximum(np.bincount(node), 1)
    normal, weight = 1j * heading.ravel(), 1 / np.maximum(length.ravel(), 1)
    # The normal equations are a z + b conj(z) = c. Lines that are nearly parallel meet midway.
    a, b = np.bincount(node, weight), summed(node, weight * normal**2, 0)
    c = 2 * summed(node, weight * normal * dot(normal, ends - mean[node]), 0)
    determinant = a**2 - np.abs(b) ** 2
    move = (a * c - b * c.conj()) / np.where(determinant > 0.05 * a**2, determinant, np.inf)
    return np.where(walls.is_outer, tips, (mean + move)[walls.nodes])
