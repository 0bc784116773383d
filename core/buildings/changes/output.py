"""The changes, and the pieces that were added and lost, as layers."""

from pathlib import Path

import numpy as np
import shapely

from ...engine import Job
from ...vectors import Features, LayerWriter
from ...vectors.wkb import MULTIPOLYGON, WITH_Z
from ...vectors.writing import without_clashes
from .links import LINK, Links
from .overlays import repaired
from .result import Changes
from .status import EXTENDED, NEW, REDUCED, STATUSES

FIELDS = {
    "status": str,
    "decision": str,
    "change_m2": float,
    "rise_m": float,
    "priority": int,
    "height_m": float,
    "confidence": float,
    "reason": str,
    LINK: str,
}
PART_FIELDS = {
    "part": str,
    "status": str,
    "area_m2": float,
    "height_m": float,
    "confidence": float,
    "change_row": int,
}


def write_changes(changes: Changes, register: Features, path: Path, job: Job) -> None:
    """Write a row for each change, with the register's own fields after ours."""
    fields = FIELDS | without_clashes(register.fields, FIELDS)
    register.require_legible()
    rows, count = changes.rows, len(register.geometries)
    # What is not redrawn keeps the register's coordinates to the last digit, and its Z. The faces
    # of a solid overlap in plan, so it is never valid.
    geometries = np.array([*register.geometries, *[None] * (len(rows) - count)], object)
    own = shapely.from_wkb(geometries, on_invalid="ignore")
    kept = ~np.isin(rows.status, (EXTENDED, REDUCED)) & ~shapely.is_missing(rows.shapes)
    kept &= shapely.is_valid(own) | shapely.has_z(own)
    geometries[~kept] = _on_map(rows.shapes[~kept], changes)
    kind = MULTIPOLYGON + WITH_Z if shapely.has_z(own[kept]).any() else MULTIPOLYGON
    whole, selected = register.in_whole()
    links = Links.of(whole)
    ours = zip(
        [STATUSES[each].name for each in rows.status],
        [None] * len(rows),
        rows.changed_area.round(1).tolist(),
        [round(rise, 1) or None for rise in rows.rise.tolist()],
        rows.priority.tolist(),
        rows.height.round(2).tolist(),
        rows.confidence.round(3).tolist(),
        rows.reason.tolist(),
        [links.features[each] for each in selected] + [links.register] * (len(rows) - count),
        strict=True,
    )
    theirs = [*register.rows, *[[None] * len(register.fields)] * (len(rows) - count)]
    writer = LayerWriter(path, fields, register.crs, job, kind)
    writer.write([(*one, *other) for one, other in zip(ours, theirs, strict=True)], geometries)
    writer.finish()


def write_parts(changes: Changes, path: Path, job: Job) -> None:
    """Write each piece that was added or lost, with the number of its row in the changes."""
    order = np.argsort(changes.part_rows, kind="stable")
    parts, rows = changes.parts[order], changes.part_rows[order]
    columns = [
        np.where(np.isin(parts.status, (NEW, EXTENDED)), "added", "lost").tolist(),
        [STATUSES[each].name for each in changes.rows.status[rows]],
        parts.changed_area.round(1).tolist(),
        parts.height.round(2).tolist(),
        parts.confidence.round(3).tolist(),
        (rows + 1).tolist(),
    ]
    writer = LayerWriter(path, PART_FIELDS, changes.survey.frame.crs, job, MULTIPOLYGON)
    writer.write(zip(*columns, strict=True), _on_map(parts.shapes, changes))
    writer.finish()


def _on_map(shapes: np.ndarray, changes: Changes) -> np.ndarray:
    """Give shapes in metres as WKB in the register's coordinates."""
    return shapely.to_wkb(repaired(shapely.transform(shapes, changes.survey.frame.to_map)))
