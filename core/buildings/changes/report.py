"""The page that sums up the changes, and lists them."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import shapely

from ...assessment.charts import polygon_map
from ...assessment.reports import write_page
from ...engine import Job
from ...geometry.crs import linear_unit
from .matching import Blocks, covered_share
from .pictures import picture_of
from .result import Changes
from .status import (
    DEMOLISHED,
    NO_GEOMETRY,
    NOT_ASSESSABLE,
    NOT_COVERED,
    NOT_SURVEYED,
    STATUSES,
)
from .survey import middles

SIZES = (0, 20, 50, 100, 500, np.inf)  # m²
PICTURES = 100


def write_changes_report(
    changes: Changes,
    names: Sequence[object],
    tolerance: float,
    facts: Mapping[str, object],
    path: Path,
    job: Job,
) -> None:
    """Write the counts, a map, the detection's accuracy by size, and the list of changes.

    `names` are the ids of the register's rows, if it has any.
    """
    rows = changes.rows
    drawn = np.flatnonzero(~shapely.is_missing(rows.shapes))
    judged = drawn[rows.status[drawn] != NOT_ASSESSABLE]
    colours = [STATUSES[each].colour for each in rows.status[drawn]]
    in_view = rows.shapes[judged if len(judged) else drawn]
    reasons = rows.reason[rows.status == NOT_ASSESSABLE].tolist()
    write_page(
        path,
        "changes.html",
        job.feedback,
        facts=facts,
        shift=changes.survey.shift_on_map,
        has_heights=changes.survey.surface is not None,
        statuses=STATUSES,
        counts=np.bincount(rows.status, minlength=len(STATUSES)),
        areas=np.bincount(rows.status, rows.changed_area, len(STATUSES)),
        reasons={each: reasons.count(each) for each in sorted(set(reasons))},
        sizes=_by_size(changes, tolerance),
        picture=polygon_map(rows.shapes[drawn], colours, in_view) if len(drawn) else "",
        listed=_listed(changes, names, job),
    )


def _by_size(changes: Changes, tolerance: float) -> list[dict[str, float]]:
    """Count the buildings behind completeness and correctness, by size class and then in all."""
    register_areas, detected_areas = changes.register_areas, shapely.area(changes.detections)
    own = changes.rows[np.arange(len(register_areas))]
    # A building that was looked for counts, also if its fate is not assessable.
    left_out = (NOT_SURVEYED, NOT_COVERED, NO_GEOMETRY)
    counted = np.array([each not in left_out for each in own.reason], bool)
    register = Blocks(changes.buildings, tolerance)
    is_right = register.holds(changes.detections)
    is_right[~is_right] = covered_share(changes.detections[~is_right], register.reach) >= 0.5
    rows = []
    for low, high in (*pairwise(SIZES), (0, np.inf)):
        known = (low <= register_areas) & (register_areas < high) & counted
        detected = (low <= detected_areas) & (detected_areas < high)
        counts = {
            "known": int(known.sum()),
            "found": int(changes.was_detected[known].sum()),
            "demolished": int((own.status[known] == DEMOLISHED).sum()),
            "detected": int(detected.sum()),
            "right": int(is_right[detected].sum()),
        }
        rows.append({"low": low, "high": high, **counts})
    return rows


def _listed(changes: Changes, names: Sequence[object], job: Job) -> list[dict[str, object]]:
    """Describe each change, by falling priority and then size. The first have a picture."""
    rows, frame, priority = changes.rows, changes.survey.frame, changes.rows.priority
    order = np.lexsort((-rows.changed_area, -priority))[: np.count_nonzero(priority)]
    register = shapely.STRtree(changes.buildings)

    def picture(row: int) -> str:
        changed = changes.parts.shapes[changes.part_rows == row]
        shown = changed if len(changed) else rows.shapes[[row]]
        return picture_of(shown, rows.status[row], register, changes.survey)

    pictures = dict(zip(order, job.map(picture, order[:PICTURES].tolist()), strict=False))
    decimals = 6 if linear_unit(frame.crs) is None else 0
    places = frame.to_map(middles(rows.shapes[order])).tolist()
    return [
        {
            "row": row + 1,
            "name": names[row] if row < len(names) else None,
            "status": STATUSES[rows.status[row]],
            "reason": rows.reason[row],
            "priority": priority[row],
            "area": rows.changed_area[row],
            "rise": rows.rise[row] or None,
            "height": rows.height[row],
            "confidence": rows.confidence[row],
            "place": f"{x:.{decimals}f}, {y:.{decimals}f}",
            "picture": pictures.get(row),
        }
        for row, (x, y) in zip(order.tolist(), places, strict=True)
    ]
