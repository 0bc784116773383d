"""Match detected roofs with a register, many to many, by the ground that they cover.

Shapes are in metres. No pair is ever formed: each is compared with all of the other layer around
it, so it does not matter where either layer cuts a terrace into houses.
"""

import numpy as np
import shapely
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from .overlays import HAIR, common, grown, minus, opened, polygonal, united, without_spikes

SLIVER = 1.5  # m: a difference that is narrower, beyond the tolerance, is noise
TAIL = 0.8  # m


def linked_groups(first: np.ndarray, second: np.ndarray, count: int) -> np.ndarray:
    """Give each of `count` items the number of its group, given the pairs that are linked."""
    links = sparse.coo_matrix((np.ones(len(first), bool), (first, second)), (count, count))
    return connected_components(links, directed=False)[1]


def dissolved(shapes: np.ndarray) -> np.ndarray:
    """Give single polygons, in which the shapes that overlap or share a wall are joined."""
    if not len(shapes):
        return shapes
    first, second = shapely.STRtree(shapes).query(shapes)
    first, second = first[first < second], second[first < second]
    meet = shapely.intersects(shapes[first], shapes[second])
    groups = linked_groups(first[meet], second[meet], len(shapes))
    return shapely.get_parts(united(shapes, groups, groups.max() + 1, on_grid=False))


def around_each(shapes: np.ndarray, others: shapely.STRtree) -> np.ndarray:
    """Give for each shape the union of the others that it meets."""
    shape, other = others.query(shapes, "intersects")
    return united(others.geometries[other], shape, len(shapes), on_grid=False)


def covered_share(shapes: np.ndarray, others: shapely.STRtree) -> np.ndarray:
    """Give the share of each shape's area that lies under the others."""
    covered = shapely.intersection(shapes, around_each(shapes, others))
    return shapely.area(covered) / shapely.area(shapes)


class Blocks:
    """The ground that a layer's buildings cover, with the walls between them left out."""

    def __init__(self, buildings: np.ndarray, tolerance: float) -> None:
        self.tolerance = tolerance
        self.buildings = shapely.STRtree(buildings)
        self.shapes = dissolved(buildings)
        self.tree = shapely.STRtree(self.shapes)
        self.reach = shapely.STRtree(grown(self.shapes, tolerance))

    def holds(self, shapes: np.ndarray) -> np.ndarray:
        """Tell which shapes lie within the tolerance of one block. Most do, and need no overlay."""
        held = np.zeros(len(shapes), bool)
        held[shapely.STRtree(shapes).query(self.reach.geometries, "covers")[1]] = True
        return held

    def bare(self, shapes: np.ndarray) -> np.ndarray:
        """Give all of each shape that no block covers."""
        shape, building = self.buildings.query(shapes, "intersects")
        # An overlay on the grid is slow, so it gets only what is near.
        frames = shapely.box(*(shapely.bounds(shapes) + np.array([-1, -1, 1, 1])).T)
        near = polygonal(shapely.intersection(self.buildings.geometries[building], frames[shape]))
        return minus(shapes, united(near, shape, len(shapes)))

    def uncovered(self, shapes: np.ndarray, *, without_tails: bool = False) -> np.ndarray:
        """Give the parts of each shape that no block covers, without overhang and slivers.

        Tails are the stumps of overhang that stay on a part, along the walls of a block.
        """
        beyond = shapely.difference(shapes, around_each(shapes, self.reach))
        cores = grown(beyond, -SLIVER / 2)
        real = ~shapely.is_empty(cores)
        parts = np.where(real, shapes, shapely.Polygon())
        adjoining = real & (shapely.area(beyond) < shapely.area(shapes) - HAIR)
        # The tolerance decides whether a part is there, but takes nothing from its size.
        restored = grown(cores[adjoining], SLIVER / 2 + self.tolerance + HAIR)
        found = self.bare(polygonal(shapely.intersection(shapes[adjoining], restored)))
        if without_tails:
            found = common(found, opened(found, TAIL))
        parts[adjoining] = without_spikes(found)
        return parts
