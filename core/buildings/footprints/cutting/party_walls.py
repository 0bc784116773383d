"""The lines between numbered buildings, traced along cell edges."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import breadth_first_order

from ....geometry import Window
from ..fitting.groups import linked
from ..fitting.plane import cross, stretched
from ..fitting.traces import Traces
from .segments import Segments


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

    def stepped(self, block: np.ndarray) -> Segments:
        """Give the walls as they are, along cell edges. `block` has a value for each."""
        steps = self.traces.steps
        turns = (cross(steps, np.roll(steps, 1)) != 0) | (steps == 0) | (np.roll(steps, 1) == 0)
        return Segments.along(self.traces[turns], block, self.is_outer)

    def without_stubs(self, shortest: float) -> tuple[PartyWalls, np.ndarray]:
        """Make one node of the two ends of very short walls. Also tell which walls are left."""
        lengths = np.add.reduceat(np.abs(self.traces.steps), self.traces.first)
        is_stub = (lengths < shortest) & ~self.is_outer.all(axis=0)
        numbers, nodes = np.unique(self.nodes, return_inverse=True)
        nodes = nodes.reshape(2, -1)
        nodes = linked(nodes[0, is_stub], nodes[1, is_stub], len(numbers))[nodes]
        is_outer = np.isin(nodes, nodes[self.is_outer])
        return PartyWalls(self.traces, nodes, is_outer)[~is_stub], ~is_stub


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
