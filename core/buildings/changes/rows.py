"""Make the rows of the result from the losses, the additions and the rises."""

from collections.abc import Mapping

import numpy as np
import shapely

from ...engine import Job
from .additions import Additions
from .evidence import Evidence
from .losses import Losses
from .overlays import joined, minus, united, without_cracks, without_spikes
from .result import Rows
from .status import (
    CUT_BY_EDGE,
    DEMOLISHED,
    EXTENDED,
    LOWERED,
    NEW,
    NOT_ASSESSABLE,
    NOT_REGISTERED,
    RAISED,
    REDUCED,
    UNCHANGED,
)

MOST = 0.8  # an addition with this share of its detection has that one's height
SCRAP = 1.0  # m²: what is left of a building beside a lost piece is dropped if it is smaller


def added_rows(
    additions: Additions,
    judged: np.ndarray,
    detections: np.ndarray,
    values: Mapping[str, np.ndarray],
    evidence: Evidence,
    job: Job,
) -> Rows:
    """Give a row for each addition. `values` are the fields of the `detections`."""
    rows = Rows.of(additions.shapes, np.where(additions.extends < 0, NEW, EXTENDED))
    source, areas = additions.detection, shapely.area(additions.shapes)
    rows.changed_area[judged] = areas[judged]
    rows.height[:], rows.confidence[:] = values["height_m"][source], values["confidence"][source]
    is_part = areas < MOST * shapely.area(detections[source])
    asked = np.flatnonzero(judged & (is_part | np.isnan(rows.height)))
    found = evidence.on(additions.shapes[asked], job)
    rows.height[asked] = np.where(found.height > 1, found.height, rows.height[asked])
    rows.reason[~is_part & (values["at_edge"][source] == 1)] = CUT_BY_EDGE
    rows.status[~judged], rows.reason[~judged] = NOT_ASSESSABLE, NOT_REGISTERED
    return rows


def register_rows(
    buildings: np.ndarray, losses: Losses, added: Rows, extends: np.ndarray, rises: np.ndarray
) -> tuple[Rows, Rows]:
    """Give a row for each building as it would be after its change, and one for each lost piece.

    `extends` names the building of each `added` row, and `rises` are from `height_changes`.
    """
    count, rows = len(buildings), Rows.of(buildings, losses.status)
    rows.reason[:] = losses.reason
    lost = Rows.of(losses.pieces, losses.status[losses.owners])
    lost.changed_area[:] = shapely.area(losses.pieces)
    reduced = losses.status == REDUCED
    rows.shapes[reduced] = _without(
        buildings[reduced], united(losses.pieces, losses.owners, count)[reduced]
    )

    extensions, extended = added[extends >= 0], extends[extends >= 0]
    redrawn = np.unique(extended)
    pairs = np.column_stack([rows.shapes, united(extensions.shapes, extended, count)])[redrawn]
    rows.shapes[redrawn] = without_cracks(joined(pairs, axis=1))
    # Of several extensions, the largest is written last and so tells the height.
    by_size = np.argsort(extensions.changed_area)
    rows.height[extended[by_size]] = extensions.height[by_size]
    rows.confidence[extended[by_size]] = extensions.confidence[by_size]

    loss = np.bincount(losses.owners, lost.changed_area, count)
    gain = np.bincount(extended, extensions.changed_area, count)
    rows.status[gain > loss] = EXTENDED
    rows.changed_area[:] = loss + gain

    rise, share = rises
    rows.rise[:] = np.where(np.isin(rows.status, (DEMOLISHED, NOT_ASSESSABLE)), 0, rise)
    moved = (rows.status == UNCHANGED) & (rows.rise != 0)
    rows.status[moved] = np.where(rise[moved] > 0, RAISED, LOWERED)
    rows.changed_area[moved] = (share * shapely.area(buildings))[moved]
    return rows, lost


def _without(buildings: np.ndarray, pieces: np.ndarray) -> np.ndarray:
    """Give what is left of each building once its lost ground is cut away."""
    left = without_spikes(minus(buildings, pieces))
    parts, building = shapely.get_parts(left, return_index=True)
    stays = shapely.area(parts) >= np.minimum(SCRAP, shapely.area(left)[building] / 10)
    return united(parts[stays], building[stays], len(buildings))
