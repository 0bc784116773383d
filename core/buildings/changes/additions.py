"""The pieces of detected ground that are not in the register: new buildings and extensions."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

from ...engine import Job
from .evidence import Evidence
from .extensions import CONTACT, HOUSE, WHOLE, with_extended_buildings
from .matching import Blocks
from .overlays import HAIR, common, grown, minus, without_cracks, without_spikes

NARROWEST = 3.5  # m: a narrower strip of a detection is no building, but a cut that is a little off


@dataclass(frozen=True)
class Additions:
    """Each is one polygon in metres: a whole extension, or one new building."""

    shapes: np.ndarray
    extends: np.ndarray  # the building that each is an extension of, or -1
    detection: np.ndarray  # the detection that most of it comes from

    def __getitem__(self, chosen: np.ndarray) -> Additions:
        return Additions(self.shapes[chosen], self.extends[chosen], self.detection[chosen])


def find_additions(roofs: Blocks, buildings: np.ndarray, min_area: float) -> Additions:
    """Find what the detections add to the buildings.

    What is added is decided on whole blocks, so that it does not depend on their cuts. Only then
    is it divided into the detections' buildings.
    """
    detections = roofs.buildings.geometries
    least, register = max(min_area, HAIR), Blocks(buildings, roofs.tolerance)
    in_doubt = roofs.shapes[~register.holds(roofs.shapes)]
    added = shapely.get_parts(register.uncovered(in_doubt, without_tails=True))
    added = added[shapely.area(added) >= least]
    added, extends = with_extended_buildings(added, buildings, roofs.buildings)

    addition, detection = roofs.buildings.query(added, "intersects")
    pieces = added[addition]
    shared = np.bincount(addition)[addition] > 1
    pieces[shared] = common(pieces[shared], detections[detection[shared]])
    areas = shapely.area(pieces)
    is_whole = areas >= WHOLE * shapely.area(detections[detection])
    extends[np.bincount(addition, is_whole & (areas >= HOUSE), len(added)) > 1] = -1
    is_building = (areas >= least) & (extends[addition] < 0)
    strips = np.flatnonzero(is_building & ~is_whole)
    is_building[strips] = ~shapely.is_empty(grown(pieces[strips], -NARROWEST / 2))

    by_size = np.lexsort((detection, -areas, addition))
    starts = np.searchsorted(addition[by_size], np.arange(len(added) + 1))
    is_row = np.bincount(addition, is_building, len(added)) > 1
    # A house that the detection has shared out among its two neighbours is still one house.
    is_row &= np.bincount(addition, is_whole, len(added)) > 0
    shapes, sources = list(added[~is_row]), list(detection[by_size[starts[:-1]]][~is_row])
    for row in np.flatnonzero(is_row):
        own = by_size[starts[row] : starts[row + 1]]
        own = own[is_building[own]]
        houses, kept = _divided(added[row], pieces[own], least)
        shapes.extend(houses)
        sources.extend(detection[own[kept]])
    extends = np.append(extends[~is_row], np.full(len(shapes) - (~is_row).sum(), -1))
    found = Additions(np.array(shapes, object), extends, np.array(sources, int))
    return found[np.argsort(found.detection, kind="stable")]


def without_rubble(
    additions: Additions, lost: np.ndarray, evidence: Evidence, job: Job
) -> Additions:
    """Drop the additions on lost ground that are too low to be buildings."""
    on_lost = np.unique(shapely.STRtree(lost).query(additions.shapes, "intersects")[0])
    rubble = on_lost[evidence.on(additions.shapes[on_lost], job).is_bare]
    return additions[np.delete(np.arange(len(additions.shapes)), rubble)]


def _divided(
    row: shapely.Polygon, pieces: np.ndarray, min_area: float
) -> tuple[np.ndarray, np.ndarray]:
    """Divide a row of houses among its pieces, which come largest first.

    Give the houses, and the index of each one's piece. Ground that two pieces claim goes to the
    larger, and ground that none claims to the house that it adjoins most.
    """
    if abs(shapely.area(pieces).sum() - row.area) < HAIR:
        return pieces, np.arange(len(pieces))
    taken, rest = [], row
    kept: list[int] = []
    for index, piece in enumerate(pieces):
        house = without_spikes(common(piece, rest))
        if not kept or shapely.area(house) >= max(min_area, piece.area / 2):
            taken.append(house)
            kept.append(index)
            rest = without_spikes(minus(rest, house))
    houses = np.array(taken, object)
    for scrap in shapely.get_parts(rest):
        nearest = shapely.area(common(houses, grown(scrap, CONTACT))).argmax()
        houses[nearest] = without_cracks(shapely.geometrycollections([houses[nearest], scrap]))
    return houses, np.array(kept)
