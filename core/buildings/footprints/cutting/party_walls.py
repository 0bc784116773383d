"""The lines between numbered buildings: traced along cell edges, and then straightened."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import breadth_first_order

from ....geometry import Window
from ..fitting.breaks import Style
from ..fitting.tidying import tidied
from ..fitting.traces import Traces, cross, dot, least_of, linked, stretched, summed, unit
from ..fitting.walls import Walls
from .segments import Facades, Segments

# A network places a party wall less surely than a facade, and few such walls have a bend.
STYLE = Style(wall=12.0, skew=14.0, short=12.0, diagonal=1.0, jog=2.0, noise=0.9)
SNAP = 1.4  # grains: a party wall that passes an inner corner this closely goes through it
REACH = 8.0  # grains from the end of a party wall within which its facade is sought
TRUE_FACADE = 6.0  # grains: the direction of a shorter facade says little
SHORTEST = 3.5  # grains: junctions that are closer are one


@dataclass(frozen=True)
class PartyWalls:
    """These are the borders between two buildings each, from node to node, in metres.

    A node is where a third building or the outside begins.
    """

    traces: Traces
    nodes: np.ndarray  # (2, traces): the number of the node at the beginning and at the end
    is_outer: np.ndarray  # (2, traces): that node is on the block's outline

    @classmethod
    def between(
        cls, numbers: np.ndarray, window: Window, cell_sides: tuple[float, float]
    ) -> PartyWalls:
        """Trace the cell edges between different numbers above 0."""
        padded = np.pad(numbers, 1)
        cells, width = padded.ravel(), padded.shape[1]
        begin, end = _shared_edges(cells, width)
        corners, corner = np.unique([begin, end], return_inverse=True)
        corner = corner.reshape(2, -1)
        around = corners - np.array([[0], [1], [width], [width + 1]])
        is_outer = (cells[around] <= 0).any(axis=0)
        is_node = is_outer | (np.bincount(corner.ravel()) != 2)
        order, trace = _walked(corner, is_node)
        edges = Traces(corner[0, order], trace)
        visited = np.insert(edges.points, edges.last + 1, corner[1, order[edges.last]])
        trace = np.insert(trace, edges.last + 1, np.arange(len(edges.last)))
        rows, columns = np.divmod(corners[visited], width)
        points = (columns + window.left - 1) + 1j * (rows + window.top - 1)
        traces = Traces(stretched(points, cell_sides), trace)
        nodes = visited[np.stack([traces.first, traces.last])]
        return cls(traces, nodes, is_outer[nodes])

    def __getitem__(self, chosen: np.ndarray) -> PartyWalls:
        """Give the walls for which `chosen` is true."""
        traces = self.traces[chosen[self.traces.trace]]
        return PartyWalls(traces, self.nodes[:, chosen], self.is_outer[:, chosen])

    @property
    def middles(self) -> np.ndarray:
        """Give a point halfway along each wall."""
        middle = (self.traces.first + self.traces.last) // 2
        return self.traces.points[middle] + self.traces.steps[middle] / 2

    def along_cell_edges(self, block: np.ndarray) -> Segments:
        steps = self.traces.steps
        turns = (cross(steps, np.roll(steps, 1)) != 0) | (steps == 0) | (np.roll(steps, 1) == 0)
        return Segments.along(self.traces[turns], block, self.is_outer)

    def straightened(self, block: np.ndarray, facades: Facades, grain: float) -> Segments:
        """Give straight walls, which are square to the facade unless they clearly are not."""
        walls, kept = self._without_stubs(SHORTEST * grain)
        block = block[kept]
        if not len(block):
            return walls.along_cell_edges(block)
        # The middles of cell edges lie nearer to the wall than their ends.
        edges = walls.traces
        points = np.insert(edges.points + edges.steps / 2, edges.first, edges.points[edges.first])
        traces = Traces(
            points / grain, np.insert(edges.trace, edges.first, edges.trace[edges.first])
        )
        tips = points[np.stack([traces.first, traces.last])].ravel()
        pairs = facades.sides.near(tips, np.tile(block, 2), REACH * grain)
        direction = walls._directions(tips, pairs, block, facades, grain)[traces.trace]
        candidates, care = traces.simplified(STYLE.noise), np.ones(len(direction))
        fitted = tidied(Walls.fitted(traces, candidates, direction, care, STYLE, closed=False))

        corners = fitted.corners()
        corners = Traces(corners.points * grain, corners.trace)
        ends = np.stack([corners.first, corners.last])
        inner = ends + np.array([[1], [-1]])
        points = corners.points
        heading, length = unit(points[ends] - points[inner]), np.abs(points[ends] - points[inner])
        back = np.minimum(0.49 * length, REACH * grain).ravel()
        ahead = np.full(len(back), REACH * grain / 2)
        pairs = pairs[:, walls.is_outer.ravel()[pairs[0]]]
        tip, recess = facades.recesses(
            points[ends].ravel(), heading.ravel(), pairs, back, ahead, SNAP * grain
        )
        anchors, weight = (points[ends] + points[inner]) / 2, length.copy()
        anchors.ravel()[tip], weight.ravel()[tip] = recess, 1e6
        is_whole = ends[1] - ends[0] == 1
        anchors = _aligned(anchors, heading, weight, walls, is_whole, grain)
        shifts = 1j * heading * cross(heading, anchors - points[ends])
        points[inner[:, ~is_whole]] += shifts[:, ~is_whole]
        points[ends] += shifts
        points[ends] = _met(points[ends], heading, length, walls)
        return Segments.along(corners, block, walls.is_outer)

    def _without_stubs(self, shortest: float) -> tuple[PartyWalls, np.ndarray]:
        """Make one node of the two ends of very short walls. Also tell which walls are left."""
        lengths = np.add.reduceat(np.abs(self.traces.steps), self.traces.first)
        is_stub = (lengths < shortest) & ~self.is_outer.all(axis=0)
        numbers, nodes = np.unique(self.nodes, return_inverse=True)
        nodes = nodes.reshape(2, -1)
        nodes = linked(nodes[0, is_stub], nodes[1, is_stub], len(numbers))[nodes]
        is_outer = np.isin(nodes, nodes[self.is_outer])
        return PartyWalls(self.traces, nodes, is_outer)[~is_stub], ~is_stub

    def _directions(
        self, tips: np.ndarray, pairs: np.ndarray, block: np.ndarray, facades: Facades, grain: float
    ) -> np.ndarray:
        """Give for each wall the heading of the facade near its ends that it is most square to."""
        count, sides = len(block), facades.sides
        deep = np.flatnonzero(np.bincount(pairs[0] % count, minlength=count) == 0)
        further = sides.near(self.middles[deep], block[deep], 5 * REACH * grain)
        wall, side = np.append(pairs[0] % count, deep[further[0]]), np.append(pairs[1], further[1])
        axis = unit(self.traces.moments(self.traces.first).elongation)
        askew = np.abs(cross(axis[wall], sides.heading[side] ** 2))
        # Among facades that fit about as well, a long one has the truer direction.
        lengths = np.abs(sides.ends[1, side] - sides.ends[0, side])
        best = least_of(wall, askew + TRUE_FACADE * grain / lengths)
        directions = np.zeros(count, complex)
        directions[wall[best]] = sides.heading[side[best]]
        return directions


def _shared_edges(cells: np.ndarray, width: int) -> tuple[np.ndarray, np.ndarray]:
    """Give the corners at which the edges between two buildings begin and end.

    A corner is the flat index of the cell at whose top left it is. The higher number is always on
    the same hand, so that the edges of one wall follow each other.
    """
    begins, ends = [], []
    for apart, along in ((1, width), (width, 1)):
        cell = np.flatnonzero(cells[apart:] != cells[:-apart]) + apart
        cell = cell[(cells[cell] > 0) & (cells[cell - apart] > 0)]
        forwards = (cells[cell] > cells[cell - apart]) == (apart == 1)
        begins.append(cell + along * ~forwards)
        ends.append(cell + along * forwards)
    return np.concatenate(begins), np.concatenate(ends)


def _walked(corner: np.ndarray, is_node: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give the edges wall by wall in walking order, and the wall of each.

    `corner` is (2, edges), and `is_node` tells at which corners a wall ends.
    """
    count = corner.shape[1]
    leaving = np.empty(len(is_node), int)
    leaving[corner[0]] = np.arange(count)
    continued = np.flatnonzero(~is_node[corner[1]])
    following = leaving[corner[1, continued]]
    wall = linked(continued, following, count)
    # A wall around a building that lies within another has no node, and starts anywhere.
    heads = np.empty(wall.max(initial=-1) + 1, int)
    heads[wall[::-1]] = np.arange(count)[::-1]
    heads[wall[is_node[corner[0]]]] = np.flatnonzero(is_node[corner[0]])
    # One search from a root that leads to every head walks all walls.
    sources, targets = np.append(continued, np.full(len(heads), count)), np.append(following, heads)
    links = sparse.csr_matrix((np.ones(len(sources)), (sources, targets)), (count + 1, count + 1))
    order = breadth_first_order(links, count, return_predecessors=False)[1:]
    order = order[np.argsort(wall[order], kind="stable")]
    return order, wall[order]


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
