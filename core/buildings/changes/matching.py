"""Match detected roofs with a register, many to many, by the ground that they cover.

Shapes are in metres. No pair is ever formed: each is compared with all of the other layer around
it, so one roof over a terrace leaves all its houses unchanged.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

SLIVER = 1.5  # m: a difference that is narrower, beyond the tolerance, is noise
GONE = 0.25  # a building with less of its inside under a roof is demolished
ANNEX = 0.75  # a new part up to this share of the one building that it adjoins is an extension
SECOND_CONTACT = 0.35  # with this share of its contact on another building, it fills a gap


def grown(shapes: np.ndarray, metres: float) -> np.ndarray:
    """Buffer shapes with sharp corners. A negative distance shrinks them."""
    return shapely.buffer(shapes, metres, join_style="mitre", mitre_limit=2)


def _around_each(shapes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Give for each shape the union of the others that it meets."""
    shape, other = shapely.STRtree(others).query(shapes, "intersects")
    unions = np.full(len(shapes), shapely.Polygon(), object)
    indices, starts = np.unique(shape, return_index=True)
    for index, met in zip(indices, np.split(others[other], starts[1:]), strict=False):
        unions[index] = met[0] if len(met) == 1 else shapely.union_all(met)
    return unions


def uncovered(shapes: np.ndarray, others: np.ndarray, tolerance: float) -> np.ndarray:
    """Give the parts of each shape that the others do not cover, without overhang and slivers."""
    beyond = shapely.difference(shapes, _around_each(shapes, grown(others, tolerance)))
    cores = grown(beyond, -SLIVER / 2)
    parts = np.full(len(shapes), shapely.Polygon(), object)
    real = ~shapely.is_empty(cores)
    # The tolerance decides whether a part is there, but takes nothing from its size.
    bare = shapely.difference(shapes[real], _around_each(shapes[real], others))
    found = shapely.intersection(bare, grown(cores[real], SLIVER / 2 + tolerance))
    parts[real] = shapely.buffer(found, 0)  # drops the lines and points that an overlay leaves
    return parts


def covered_share(shapes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Give the share of each shape's area that lies under the others."""
    covered = shapely.intersection(shapes, _around_each(shapes, others))
    return shapely.area(covered) / shapely.area(shapes)


def is_gone(register: np.ndarray, detected: np.ndarray, tolerance: float) -> np.ndarray:
    """Tell which buildings of the register have too little roof left.

    A building is judged inside its walls, where no neighbour's roof overhangs. A shed has no such
    inside, and is judged by any roof near it.
    """
    insides = grown(register, -tolerance)
    small = shapely.area(insides) < 1
    gone = np.empty(len(register), bool)
    gone[~small] = covered_share(insides[~small], detected) < GONE
    gone[small] = covered_share(register[small], grown(detected, tolerance / 2)) < GONE
    return gone


@dataclass(frozen=True)
class Additions:
    """These are the pieces of detected ground that are not in the register."""

    shapes: np.ndarray
    extends: np.ndarray  # the register's building that each is an extension of, or -1

    @classmethod
    def of(
        cls, roofs: np.ndarray, register: np.ndarray, tolerance: float, min_area: float
    ) -> Additions:
        """Find the additions of at least `min_area` m², and the building that each extends."""
        shapes = shapely.get_parts(uncovered(roofs, register, tolerance))
        shapes = shapes[shapely.area(shapes) >= max(min_area, 1e-6)]
        rims = grown(shapes, 0.5)
        addition, building = shapely.STRtree(register).query(rims, "intersects")
        contact = shapely.area(shapely.intersection(rims[addition], register[building]))
        extends = np.full(len(shapes), -1)
        for index in np.unique(addition):
            pairs = slice(*np.searchsorted(addition, [index, index + 1]))
            main = building[pairs][contact[pairs].argmax()]
            alone = contact[pairs].sum() <= (1 + SECOND_CONTACT) * contact[pairs].max()
            if alone and shapes[index].area <= ANNEX * register[main].area:
                extends[index] = main
        return cls(shapes, extends)
