"""Fuse tables that have a row for each building."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import shapely

from ..engine import Feedback, Job
from ..errors import InputError
from ..geometry.crs import same_crs, transform_points
from ..legend import MapClass, class_key, classes_of
from ..numerals import number_of
from ..parsing import identifier_of
from ..vectors import Features, write_beside
from ..vectors.shapes import frame_around, polygons_of
from .evidence import Evidence, require_related
from .probability_fields import fields_by_class, probabilities_in, probability_fields
from .rules import F1Rank, Fuzzy, fuse
from .scheme import NONE, Scheme
from .sources import Fusion, Scores, distinct_names, ranks_of, scores_in, scores_of

PREDICTED = ("class", "confidence", "f1")


@dataclass(frozen=True)
class FusedTable:
    classes: Sequence[MapClass]
    names: list[str]
    evidence: Evidence | None  # weighted by area where the rows are polygons
    unmatched: int  # keys that some source lacks


def fuse_tables(
    tables: Sequence[Features],
    key: str,
    fusion: Fusion,
    path: Path,
    job: Job,
    reference: Features | None = None,
) -> FusedTable:
    """The result has each key once, with the shape and fields of the first source by name."""
    names = distinct_names([each.name for each in tables])
    listed: list[Scores] = [{}] * len(tables)
    if fusion.scores:
        listed = scores_in(fusion.scores, names)
    elif fusion.rule is None and not reference:
        listed = list(map(_carried, tables))
    order = np.argsort(names, kind="stable").tolist()
    tables, names, listed = ([each[place] for place in order] for each in (tables, names, listed))
    keyed = [_rows_by_key(each, key) for each in tables]
    if reference:
        keyed.append(_rows_by_key(reference, key, required=False))
    keyed = _in_any_case(keyed)
    reference_rows = keyed.pop() if reference else {}
    keys = list(dict.fromkeys(each for rows in keyed for each in rows))
    if len(keys) == sum(map(len, keyed)):
        raise InputError("The layers have no value of '{key}' in common.", key=key)
    rows = np.array([[each.get(one, NONE) for one in keys] for each in keyed])
    _count_unmatched(names, keys, rows, job.feedback)
    joined = _joined(tables, rows, key)

    fields = fields_by_class(tables) if isinstance(fusion.rule, Fuzzy) else [{}] * len(tables)
    said = [
        t.column("class") or [] if f else t.required_column("class")
        for t, f in zip(tables, fields, strict=True)
    ]
    legends = [
        list(classes_of([*s, *f], t.name).values())
        for s, f, t in zip(said, fields, tables, strict=True)
    ]
    if reference:
        legends.append(list(classes_of(reference.values or (), reference.name).values()))
    scheme = Scheme.of(legends, fusion.mapping, names)
    places, probabilities = np.full(rows.shape, NONE), []
    for source, table in enumerate(tables):
        shares = probabilities_in(table, fields[source], scheme) if fields[source] else None
        own = (
            scheme.places(said[source])
            if shares is None
            else np.where(shares.any(0), shares.argmax(0), NONE)
        )
        places[source] = np.append(own, NONE)[rows[source]]
        probabilities.append(
            None if shares is None else np.pad(shares, [(0, 0), (0, 1)])[:, rows[source]]
        )

    evidence = None
    if reference:
        require_related(scheme, legends[-1], reference.name, job.feedback)
        truths = [reference_rows.get(each, NONE) for each in keys]
        evidence, labelled = _evidence(scheme, places, truths, joined, reference, job)
    own_scheme = replace(scheme, known=scheme.known[: len(tables)])
    by_reference = fusion.rule is None and evidence and not fusion.scores
    if by_reference and evidence:
        rule = fusion.rule or F1Rank(evidence.scores())
    else:
        rule = fusion.rule or ranks_of(scheme, names, listed, own_scheme.known)
    fused = fuse(rule, own_scheme, places, probabilities)
    if evidence:
        evidence = (
            evidence.ranked_apart()
            if by_reference
            else replace(evidence, fused=fused.places[labelled])
        )

    classes = [*(each.name for each in scheme.classes), None]
    ours = {
        "class": (str, [classes[place] for place in fused.places.tolist()]),
        "f1" if fusion.rule is None else "confidence": (float, fused.confidence.round(4).tolist()),
        "source": (str, [[*names, None][place] for place in fused.sources.tolist()]),
        "sources": (int, (places != NONE).sum(axis=0).tolist()),
        "disagreed": (bool, [[False, True, None][each] for each in fused.disagreed.tolist()]),
    }
    write_beside(path, joined, ours, job)
    return FusedTable(scheme.classes, names, evidence, int((rows == NONE).any(axis=0).sum()))


def _rows_by_key(table: Features, key: str, *, required: bool = True) -> dict[str, int]:
    rows: dict[str, int] = {}
    # Our layers number their own rows, and keep their input's fid under another name.
    original = table.column("src_fid") if key.casefold() == "fid" else None
    for row, value in enumerate(original or table.required_column(key)):
        identifier = identifier_of(value)
        if identifier is None and not (required and any(map(class_key, table.rows[row]))):
            continue  # a blank line of a spreadsheet
        if identifier is None or identifier in rows:
            raise InputError(
                "In '{name}', the field '{key}' is empty or repeats in row {row}. Choose a `key` "
                "that tells the buildings apart.",
                name=table.name,
                key=key,
                row=row + 1,
            )
        rows[identifier] = row
    return rows


def _in_any_case(keyed: list[dict[str, int]]) -> list[dict[str, int]]:
    """Let `2a` match `2A`, unless letter case tells two rows of some table apart."""
    folded = [{key.casefold(): row for key, row in rows.items()} for rows in keyed]
    return folded if list(map(len, folded)) == list(map(len, keyed)) else keyed


def _count_unmatched(
    names: Sequence[str], keys: Sequence[str], rows: np.ndarray, feedback: Feedback
) -> None:
    for name, own in zip(names, rows, strict=True):
        if len(lacking := np.flatnonzero(own == NONE)):
            feedback.warn(
                "'{name}' lacks {count} of the {total} keys, such as {keys}. The field 'sources' "
                "tells how many sources each row had.",
                name=name,
                count=len(lacking),
                total=len(keys),
                keys=", ".join(keys[position] for position in lacking[:5]),
            )


def _carried(table: Features) -> Scores:
    """Give the F1 scores that a table of predictions has beside its classes."""
    pairs = zip(table.column("class") or (), table.column("f1") or (), strict=False)
    cells = {class_key(label): f1 for label, f1 in pairs if number_of(f1) is not None}
    return scores_of(cells.items(), table.name, table.name)


def _joined(tables: Sequence[Features], rows: np.ndarray, key: str) -> Features:
    crs = next((each.crs for each in tables if any(each.geometries)), "")
    geometries: list[bytes | None] = [None] * rows.shape[1]
    columns: dict[str, tuple[str, type, list[object]]] = {}
    for table, own in zip(tables, rows, strict=True):
        stored = [*_reprojected(table, crs), None]
        geometries = [old or stored[row] for old, row in zip(geometries, own, strict=True)]
        shares, names = probability_fields(table, tables), list(table.fields)
        ours = [n for before, n in pairwise(names) if before in shares and n == "photos"] + shares
        for name, kind in table.fields.items():
            if name == key or not (name.casefold() in PREDICTED or name in ours):
                values = [*table.required_column(name), None]
                first, known, kept = columns.get(name.casefold(), (name, kind, [None] * len(own)))
                wider = float if {known, kind} == {int, float} else kind if kind is known else str
                columns[name.casefold()] = first, wider, kept
                kept[:] = [
                    values[r] if old is None else old for old, r in zip(kept, own, strict=True)
                ]
    fields = {name: kind for name, kind, _ in columns.values()}
    kept_rows: list[Sequence[object]] = list(
        zip(*(kept for *_, kept in columns.values()), strict=True)
    ) or [()] * len(geometries)
    return Features(tables[0].name, crs, geometries, None, fields, kept_rows)


def _reprojected(table: Features, crs: str) -> Sequence[bytes | None]:
    if same_crs(table.crs, crs):
        return table.geometries
    shapes = shapely.from_wkb(np.array(table.geometries, object), on_invalid="ignore")
    points = shapely.get_coordinates(shapes, include_z=True)
    points[:, :2] = transform_points(points[:, :2], table.crs, crs)
    return shapely.to_wkb(shapely.set_coordinates(shapes, points), flavor="iso").tolist()


def _evidence(
    scheme: Scheme,
    places: np.ndarray,
    truths: list[int],
    joined: Features,
    reference: Features,
    job: Job,
) -> tuple[Evidence, np.ndarray]:
    """Compare with the reference's row in `truths` for each key, and tell which keys have one."""
    actual = np.append(scheme.places(reference.values or ()), NONE)[truths]
    labelled = np.flatnonzero((actual != NONE) & (places != NONE).any(axis=0))
    if not len(labelled):
        raise InputError("'{name}' labels no building that has a prediction.", name=reference.name)
    weights = np.ones(len(labelled))
    if all(joined.geometries[row] for row in labelled.tolist()) and not joined.are_points:
        shapes = polygons_of(frame_around(joined, job.feedback), joined, job.feedback)
        weights = np.nan_to_num(shapely.area(shapes[labelled]))
    evidence = Evidence(
        scheme, places[:, labelled], actual[labelled], actual[labelled], labelled, weights
    )
    return evidence, labelled
