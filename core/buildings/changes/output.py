"""The list of changes, as a layer and as a report."""

from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

import numpy as np
import shapely

from ...engine import Job
from ...vectors import Features, LayerWriter
from ...vectors.wkb import MULTIPOLYGON, WITH_Z
from ...vectors.writing import without_clashes
from .compare import Changes
from .status import DEMOLISHED, EXTENDED, NEW, NOT_ASSESSABLE, STATUSES, UNCHANGED

FIELDS = {"status": str, "change_m2": float, "rise_m": float, "priority": int}
LARGE = 40.0  # m²
SIZES = (0, 20, 50, 100, 500, np.inf)  # m²


def _priorities(changes: Changes) -> np.ndarray:
    """Give 0 where no review is needed. Else give 1, plus 1 if large, plus 1 if whole."""
    changed = ~np.isin(changes.status, (UNCHANGED, NOT_ASSESSABLE))
    is_large, is_whole = changes.changed_area >= LARGE, np.isin(changes.status, (NEW, DEMOLISHED))
    return np.where(changed, 1 + is_large + is_whole, 0)


def write_changes(changes: Changes, register: Features, path: Path, job: Job) -> None:
    """Write a row for each change, with the register's own fields after ours."""
    fields = FIELDS | without_clashes(register.fields, FIELDS)
    register.require_legible()
    shapes = shapely.to_wkb(shapely.transform(changes.shapes, changes.frame.to_map))
    count = len(register.geometries)
    # What is not redrawn keeps the register's coordinates to the last digit, and its Z. The faces
    # of a solid overlap in plan, so it is never valid.
    given = np.array(register.geometries, object)
    own = shapely.from_wkb(given, on_invalid="ignore")
    kept = (changes.status[:count] != EXTENDED) & ~shapely.is_missing(changes.shapes[:count])
    kept &= shapely.is_valid(own) | shapely.has_z(own)
    shapes[:count][kept] = given[kept]
    kind = MULTIPOLYGON + WITH_Z if shapely.has_z(own[kept]).any() else MULTIPOLYGON
    writer = LayerWriter(path, fields, register.crs, job, kind)
    ours = zip(
        [STATUSES[each].name for each in changes.status],
        changes.changed_area.round(1).tolist(),
        [round(rise, 1) or None for rise in changes.rise.tolist()],
        _priorities(changes).tolist(),
        strict=True,
    )
    theirs = [*register.rows, *[[None] * len(register.fields)] * (len(shapes) - count)]
    writer.write([(*one, *other) for one, other in zip(ours, theirs, strict=True)], shapes)
    writer.finish()


def _by_size(changes: Changes) -> list[dict[str, float]]:
    """Count the buildings behind completeness and correctness, by size class and then in all."""
    register_areas, detected_areas = changes.register_areas, changes.detected_areas
    status, rows = changes.status[: len(register_areas)], []
    for low, high in (*pairwise(SIZES), (0, np.inf)):
        known = (low <= register_areas) & (register_areas < high) & (status != NOT_ASSESSABLE)
        detected = (low <= detected_areas) & (detected_areas < high)
        counts = {
            "known": int(known.sum()),
            "found": int((status[known] != DEMOLISHED).sum()),
            "detected": int(detected.sum()),
            "right": int(changes.detected_matches[detected].sum()),
        }
        rows.append({"low": low, "high": high, **counts})
    return rows


def write_changes_report(
    changes: Changes, facts: Mapping[str, object], path: Path, job: Job
) -> None:
    """Write a page with the counts, the detection's accuracy by size, and a map."""
    from ...assessment.charts import polygon_map  # slow to import
    from ...assessment.reports import write_page

    drawn = np.flatnonzero(~shapely.is_missing(changes.shapes))
    judged = drawn[changes.status[drawn] != NOT_ASSESSABLE]
    colours = [STATUSES[each].colour for each in changes.status[drawn]]
    in_view = changes.shapes[judged if len(judged) else drawn]
    write_page(
        path,
        "changes.html",
        job.feedback,
        facts=facts,
        statuses=STATUSES,
        counts=np.bincount(changes.status, minlength=len(STATUSES)),
        areas=np.bincount(changes.status, changes.changed_area, len(STATUSES)),
        to_review=int(np.count_nonzero(_priorities(changes))),
        sizes=_by_size(changes),
        picture=polygon_map(changes.shapes[drawn], colours, in_view),
    )
