"""What is missing from the buildings of a register, and whether the heights show it gone."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

from ...engine import Job
from .coverage import blank_patches
from .evidence import Evidence, Findings
from .matching import Blocks, covered_share
from .overlays import HAIR, common, grown, minus, united
from .status import (
    DEMOLISHED,
    NO_HEIGHTS,
    NOT_ASSESSABLE,
    NOT_COVERED,
    NOT_SURVEYED,
    REDUCED,
    STANDS,
    TOO_SMALL,
    UNCHANGED,
)
from .survey import middles

UNDETECTED = 0.25  # a building with less of its inside under a roof was not detected
SEEN, WELL_SEEN = 0.5, 0.8  # shares that must be surveyed to judge a building, and to call it gone
REDUCTION = 0.15  # the least share of a building that counts as a loss
LARGE_LOSS = 100.0  # m² count whatever their share, if the heights show them gone
FEWEST_OVERLOOKED = 5  # standing buildings together: no detection that ran there misses so many
SAMPLE, ROOF_SAMPLE = 50, 12  # plots that are looked at to judge a patch, and the DSM


@dataclass(frozen=True)
class Losses:
    """The status of each building by what is left of it, and the pieces that are gone."""

    status: np.ndarray
    reason: np.ndarray  # text, or None
    detected: np.ndarray  # whether a roof was found on it
    pieces: np.ndarray
    owners: np.ndarray  # the building of each piece
    shows_roofs: bool  # whether there are heights in which the detections stand


def find_losses(
    buildings: np.ndarray, roofs: Blocks, evidence: Evidence, min_area: float, job: Job
) -> Losses:
    """Judge the buildings of a register, which are shapes in metres."""
    covering, judging, checking = job.steps(3)
    count, areas = len(buildings), shapely.area(buildings)
    reason = np.full(count, None, object)
    surveyed = evidence.survey.reaches(middles(buildings))
    reason[~surveyed] = NOT_SURVEYED
    in_doubt = np.flatnonzero(surveyed & ~roofs.holds(buildings))
    is_undetected = _is_undetected(buildings[in_doubt], roofs)
    undetected, partial = in_doubt[is_undetected], in_doubt[~is_undetected]

    shows_roofs = len(in_doubt) > 0 and _shows_roofs(roofs, evidence, job.without_progress())
    beyond = _is_beyond_detection(
        buildings[undetected], roofs, evidence, shows_roofs, min_area, covering
    )
    reason[undetected[beyond]] = NOT_COVERED
    missing = undetected[~beyond]
    plots = roofs.bare(buildings[missing])
    plots = np.where(shapely.area(plots) > HAIR, plots, buildings[missing])
    least = np.maximum(min_area, REDUCTION * areas)
    least_lost = np.minimum(least, max(min_area, LARGE_LOSS))
    pieces, owner = _roofless_pieces(buildings[partial], roofs, least_lost[partial])
    owners = partial[owner]
    # One look at both kinds reads each tile of the heights once.
    findings = evidence.on(np.concatenate([plots, pieces]), judging)

    reason[missing] = _doubts_of_demolition(findings[: len(plots)], areas[missing] < min_area)
    demolished = missing[~reason[missing].astype(bool)]

    found = findings[len(plots) :]
    seen_area = shapely.area(pieces) * found.observed
    is_lost = found.cleared & (found.observed >= WELL_SEEN)
    standing = np.bincount(owners, seen_area * ~found.cleared, count)
    unseen = np.bincount(owners, shapely.area(pieces) - seen_area, count)
    is_reduced = np.bincount(owners, shapely.area(pieces) * is_lost, count) >= least_lost
    reason[(standing >= least) & ~is_reduced] = STANDS
    reason[unseen > (1 - SEEN) * areas] = NOT_SURVEYED

    if shows_roofs:
        # Rubble and cars can pass for what is left of a building.
        reduced = np.flatnonzero(is_reduced & ~reason.astype(bool))
        lost = united(pieces[is_lost], owners[is_lost], count)[reduced]
        rest = evidence.on(minus(buildings[reduced], lost), checking)
        demolished = np.append(demolished, reduced[rest.is_bare])

    status = np.where(is_reduced, REDUCED, UNCHANGED)
    if not shows_roofs:
        # A detection alone cannot tell a lost roof from one that it has missed.
        reason[demolished] = reason[is_reduced & ~reason.astype(bool)] = NO_HEIGHTS
        demolished = demolished[:0]
    status[reason.astype(bool)] = NOT_ASSESSABLE
    status[demolished] = DEMOLISHED
    detected = surveyed.copy()
    detected[undetected] = detected[demolished] = False
    is_lost &= status[owners] == REDUCED
    return Losses(
        status,
        reason,
        detected,
        np.concatenate([buildings[demolished], pieces[is_lost]]),
        np.concatenate([demolished, owners[is_lost]]),
        shows_roofs,
    )


def _roofless_pieces(
    buildings: np.ndarray, roofs: Blocks, least: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Give the pieces without a roof of the buildings that lack `least` m², and their buildings."""
    parts = roofs.uncovered(buildings)
    parts[shapely.is_empty(parts) | (shapely.area(parts) < least)] = None
    return shapely.get_parts(parts, return_index=True)


def _doubts_of_demolition(found: Findings, is_small: np.ndarray) -> np.ndarray:
    """Give the reason why each undetected building cannot be called demolished, or None."""
    reason = np.full(len(is_small), None, object)
    reason[is_small] = TOO_SMALL
    reason[~found.vacant] = STANDS
    reason[found.observed < np.where(found.vacant, WELL_SEEN, SEEN)] = NOT_SURVEYED
    return reason


def _is_undetected(buildings: np.ndarray, roofs: Blocks) -> np.ndarray:
    """Tell which buildings have too little roof.

    A building is judged inside its walls, where no neighbour's roof overhangs. A shed has no such
    inside, and is judged by any roof near it.
    """
    shares = np.zeros(len(buildings))
    near = np.unique(roofs.reach.query(buildings)[0])
    insides = grown(buildings[near], -roofs.tolerance)
    is_shed = shapely.area(insides) < 1
    shares[near[~is_shed]] = covered_share(insides[~is_shed], roofs.tree)
    sheds = buildings[near[is_shed]]
    shed, roof = roofs.tree.query(sheds, "dwithin", roofs.tolerance)
    eaves = united(grown(roofs.shapes[roof], roofs.tolerance / 2), shed, len(sheds))
    shares[near[is_shed]] = shapely.area(common(sheds, eaves)) / shapely.area(sheds)
    return shares < UNDETECTED


def _is_beyond_detection(
    undetected: np.ndarray,
    roofs: Blocks,
    evidence: Evidence,
    shows_roofs: bool,
    min_area: float,
    job: Job,
) -> np.ndarray:
    """Tell which buildings lie in a patch without detections, in which most of them stand."""
    survey, beyond = evidence.survey, np.zeros(len(undetected), bool)
    if not shows_roofs and (survey.area is not None or survey.extent is not None):
        return beyond
    patches = blank_patches(undetected, roofs.tree)
    is_house = (patches >= 0) & (shapely.area(undetected) >= min_area)
    sizes = np.bincount(patches[is_house], minlength=len(undetected))
    # Every so many of a large patch are enough.
    houses = np.flatnonzero(is_house & (sizes[patches] >= FEWEST_OVERLOOKED))
    houses = houses[np.argsort(patches[houses], kind="stable")]
    asked = houses[np.arange(len(houses)) % -(-sizes[patches[houses]] // SAMPLE) == 0]
    found = evidence.on(undetected[asked], job)
    seen = found.observed >= SEEN
    # Heights that show no roof at all cannot prove that a whole quarter is gone.
    stands = seen & ~found.vacant if shows_roofs else seen
    standing = np.bincount(patches[asked], stands, len(undetected))
    looked_at = np.bincount(patches[asked], seen, len(undetected))
    is_blank = (standing >= FEWEST_OVERLOOKED) & (standing > looked_at / 2)
    return (patches >= 0) & is_blank[patches]


def _shows_roofs(roofs: Blocks, evidence: Evidence, job: Job) -> bool:
    """Tell whether there are heights in which the detected buildings stand, and warn if not."""
    surface = evidence.survey.surface
    if surface is None:
        return False
    found = evidence.on(roofs.shapes[:: max(1, len(roofs.shapes) // ROOF_SAMPLE)], job)
    cleared = found.cleared[found.observed >= SEEN]
    if len(cleared) and cleared.mean() > 0.8:
        job.feedback.warn(
            "The detected buildings do not stand out in '{name}', so it cannot show which are "
            "gone. Give the surface model that they were detected in, not a terrain model.",
            name=surface.name,
        )
        return False
    return True
