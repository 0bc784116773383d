"""Write the register as it is after the accepted changes, and the buildings that have left it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from hashlib import sha256
from pathlib import Path

from ...engine import Job
from ...errors import InputError
from ...parsing import identifier_of
from ...vectors import Features, Layer, LayerWriter
from ...vectors.features import position_of_field
from ...vectors.writing import without_clashes
from ..changes.keys import FID, likely_key, new_ids
from ..changes.status import DEMOLISHED, EXTENDED, NEW, REDUCED, STATUSES
from .decisions import Accepted, accepted_changes, copied_fields
from .geometries import as_kind, kind_holding, stored_geometries
from .outlines import new_outlines

STAMP = {"changed_as": str, "changed_on": date}
MEASURED = ("height_m", "confidence")  # a new building gets them if the register has such fields


@dataclass(frozen=True)
class Update:
    """Every building of the register in its order, and then the new ones."""

    register: Features
    fields: dict[str, type]  # the register's, and then any of `STAMP` that it lacks
    rows: list[list[object]]
    geometries: list[bytes | None]
    accepted: Sequence[Accepted]

    @property
    def removed(self) -> list[int]:
        """Give the positions of the demolished buildings."""
        return _demolished(self.accepted)

    def write(self, path: Path, job: Job, *, removed: bool, has_ids: bool) -> None:
        """Write the buildings that are `removed`, or else the others.

        A target that `has_ids` of its own gets those of a GeoPackage. In others they are a field.
        """
        gone = set(self.removed)
        chosen = [each for each in range(len(self.rows)) if (each in gone) == removed]
        fields, rows, ids = dict(self.fields), [self.rows[each] for each in chosen], None
        position = _position_of_ids(self.register)
        if has_ids and position is not None:
            del fields[FID]
            ids = [int(str(row[position])) for row in rows]
            rows = [[*row[:position], *row[position + 1 :]] for row in rows]
        kind = kind_holding(self.geometries)
        writer = LayerWriter(path, without_clashes(fields, ()), self.register.crs, job, kind)
        writer.write(rows, [as_kind(self.geometries[each], kind) for each in chosen], ids)
        writer.finish()


def apply_changes(
    changes: Features, layer: Layer, job: Job, *, key: str, day: date, gap: float
) -> Update:
    """Apply the accepted changes to the whole of a register."""
    reading, snapping = job.stages({"Reading": 1, "Snapping": 1})
    reading.advance(0)
    layer = replace(layer.whole, crs=layer.crs) if layer.whole else layer
    register = layer.features(keep_fields=True)
    register.require_legible()
    if key:
        key = list(register.fields)[register.position_of(key)]
    accepted = accepted_changes(changes, register, key, job.feedback)
    geometries = stored_geometries(layer, register)

    redrawn = [each for each in accepted if each.status in (NEW, EXTENDED, REDUCED)]
    redrawn.sort(key=lambda each: each.status != REDUCED)  # they make room for the others
    outlines = new_outlines(redrawn, _demolished(accepted), changes, register, gap, snapping)
    for change, outline in zip(redrawn, outlines, strict=True):
        if change.building is None:
            geometries.append(outline)
        else:
            geometries[change.building] = outline

    # A register that was updated before has our fields already, and keeps what they say.
    is_stamped = all(name in register.fields for name in STAMP)
    fields = dict(register.fields)
    if not is_stamped:
        renamed = without_clashes(register.fields, STAMP)
        fields = {
            old if old == FID else new: kind
            for (old, kind), new in zip(register.fields.items(), renamed, strict=True)
        } | STAMP
    new = [each.rows[0] for each in accepted if each.status == NEW]
    rows = [list(row) for row in register.rows] + _new_rows(new, changes, register, key, job)
    for row in rows:
        row += [None] * (len(fields) - len(row))
    status_at, day_at = map(list(fields).index, STAMP)
    added = iter(rows[len(register.rows) :])
    for change in accepted:
        row = next(added) if change.building is None else rows[change.building]
        row[status_at], row[day_at] = STATUSES[change.status].name, day.isoformat()
    return Update(register, fields, rows, geometries, accepted)


def _demolished(accepted: Sequence[Accepted]) -> list[int]:
    return [
        each.building
        for each in accepted
        if each.status == DEMOLISHED and each.building is not None
    ]


def _position_of_ids(register: Features) -> int | None:
    """Find the field that holds the ids of a GeoPackage, which are distinct whole numbers."""
    if register.fields.get(FID) is not int:
        return None
    values = register.required_column(FID)
    are_ids = None not in values and len(set(values)) == len(values)
    return register.position_of(FID) if are_ids else None


def _new_rows(
    new: Sequence[int], changes: Features, register: Features, key: str, job: Job
) -> list[list[object]]:
    """Give the register's fields for these rows of the changes: what was typed there, and ids."""
    copies = copied_fields(changes, register)
    rows = [[None if at is None else changes.rows[each][at] for at in copies] for each in new]
    rows = [[None if value == "" else value for value in row] for row in rows]
    for name in MEASURED:
        position, values = position_of_field(register.fields, name), changes.column(name)
        if position is not None and values and list(register.fields.values())[position] is float:
            for row, each in zip(rows, new, strict=True):
                row[position] = values[each] if row[position] is None else row[position]
    if not rows:
        return rows

    if (position := _position_of_ids(register)) is not None:
        unused = new_ids(register.required_column(FID), int, "")
        for row in rows:
            row[position] = next(unused)
    if not key and (key := likely_key(register)):
        job.feedback.info(
            "New buildings get their ids in the field '{field}'. Set `key` to choose another.",
            field=key,
        )
    if key and register.position_of(key) != position:
        outlines = b"".join(changes.geometries[each] or b"" for each in new)
        _give_ids(rows, register, key, seed=sha256(outlines).hexdigest())
    elif position is None:
        job.feedback.warn(
            "No field of '{name}' seems to hold ids. Name one as `key`, so that new buildings get "
            "theirs.",
            name=register.name,
        )
    return rows


def _give_ids(rows: list[list[object]], register: Features, key: str, seed: str) -> None:
    """Fill in the key of each new row, unless the reviewer has typed one that is free."""
    position, existing = register.position_of(key), list(register.required_column(key))
    if register.fields[key] not in (int, float, str):
        raise InputError("The field '{field}' cannot hold ids. Choose another `key`.", field=key)
    taken = set(map(identifier_of, existing))
    # A row that was copied or split in QGIS brings the id of another with it.
    for row in rows:
        if identifier_of(row[position]) in taken:
            row[position] = None
        taken.add(identifier_of(row[position]))
        existing.append(row[position])
    unused = new_ids(existing, register.fields[key], seed)
    for row in rows:
        if identifier_of(row[position]) is None:
            row[position] = next(unused)
