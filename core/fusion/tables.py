"""Fuse tables that have a row for each building."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from typing import TypeVar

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
from .rules import Fuzzy, most_probable
from .scheme import NONE, Scheme
from .sources import Fusion, Scores, Sources, scores_of

PREDICTED = ("class", "confidence", "f1")  # the fields that a prediction adds

Value = TypeVar("Value")


@dataclass(frozen=True)
class FusedTable:
    """What a fusion of tables found, beside the layer that it wrote."""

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
    """Join the tables on the field `key`, and write each key once with its fused class."""
    sources = Sources.of(tables)
    tables, names = sources.layers, sources.names
    keys, rows, reference_rows = _match_keys(tables, key, reference)
    _warn_of_unmatched(names, keys, rows, job.feedback)
    joined = _joined(tables, rows, key)

    fields = fields_by_class(tables) if isinstance(fusion.rule, Fuzzy) else [{}] * len(tables)
    legends = list(map(_legend, tables, fields))
    if reference:
        legends.append(list(classes_of(reference.values or (), reference.name).values()))
    scheme = Scheme.of(legends, fusion.mapping, names)
    own_votes, probabilities = zip(*map(partial(_votes, scheme), tables, fields, rows), strict=True)
    votes = np.array(own_votes, int)

    evidence = None
    if reference:
        require_related(scheme, legends[-1], reference.name, job.feedback)
        evidence = _evidence(scheme, votes, reference, reference_rows, joined, job.feedback)
    if evidence and fusion.ranks_by_reference:
        fused, evidence = evidence.ranks()(scheme, votes), evidence.cross_validated()
    else:
        fused = fusion.rule_for(scheme, sources, _carried)(scheme, votes, probabilities)
        if evidence:
            evidence = replace(evidence, fused=fused.winners[evidence.groups])

    added = {
        "class": (str, _picked([each.name for each in scheme.classes], fused.winners)),
        "f1" if fusion.rule is None else "confidence": (float, fused.confidence.round(4).tolist()),
        "source": (str, _picked(names, fused.sources)),
        "sources": (int, (votes != NONE).sum(axis=0).tolist()),
        "disagreed": (bool, _picked([False, True], fused.disagreed)),
    }
    write_beside(path, joined, added, job)
    return FusedTable(scheme.classes, names, evidence, int((rows == NONE).any(axis=0).sum()))


def _picked(values: Sequence[Value], positions: np.ndarray) -> list[Value | None]:
    """Give the value at each position, and None for `NONE`."""
    padded = [*values, None]
    return [padded[position] for position in positions.tolist()]


def _legend(table: Features, fields: dict[str, str]) -> list[MapClass]:
    """Give the classes in the field `class`, and those that have `fields` of probability."""
    labels = table.column("class") if fields else table.required_column("class")
    return list(classes_of([*(labels or ()), *fields], table.name).values())


def _votes(
    scheme: Scheme, table: Features, fields: dict[str, str], rows: np.ndarray
) -> tuple[np.ndarray, np.ndarray | None]:
    """Give the class indices of these rows, and their probabilities if there are `fields`."""
    if not fields:
        return scheme.indices_of([*table.required_column("class"), None])[rows], None
    shares = np.pad(probabilities_in(table, fields, scheme), [(0, 0), (0, 1)])[:, rows]
    return most_probable(shares), shares


def _match_keys(
    tables: Sequence[Features], key: str, reference: Features | None
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """Give the tables' keys, their rows as (tables, keys), and their rows in the reference.

    A key that a table lacks has the row `NONE`.
    """
    keyed = [_rows_by_key(each, key) for each in tables]
    keyed.append(_rows_by_key(reference, key, required=False) if reference else {})
    keyed = _in_any_case(keyed)
    keys = list(dict.fromkeys(chain(*keyed[:-1])))
    if len(keys) == sum(map(len, keyed[:-1])):
        raise InputError("The layers have no value of '{key}' in common.", key=key)
    rows = np.array([[row_of.get(each, NONE) for each in keys] for row_of in keyed])
    return keys, rows[:-1], rows[-1]


def _rows_by_key(table: Features, key: str, *, required: bool = True) -> dict[str, int]:
    """Give the row of each key. Unless keys are `required`, rows that have none are passed over."""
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


def _warn_of_unmatched(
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
    """Give a feature for each key, without the fields of predictions.

    Its shape and each of its values come from the first table that has one.
    """
    crs = next((each.crs for each in tables if any(each.geometries)), "")
    geometries: list[bytes | None] = [None] * rows.shape[1]
    spellings: dict[str, str] = {}
    fields: dict[str, type] = {}
    columns: dict[str, list[object]] = {}
    for table, own_rows in zip(tables, rows, strict=True):
        shapes = _picked(_reprojected(table, crs), own_rows)
        geometries = [old or new for old, new in zip(geometries, shapes, strict=True)]
        for field in _kept_fields(table, tables, key):
            name, kind = spellings.setdefault(field.casefold(), field), table.fields[field]
            if fields.setdefault(name, kind) is not kind:
                fields[name] = float if {fields[name], kind} == {int, float} else str
            column = table.position_of(field)
            values = _picked([row[column] for row in table.rows], own_rows)
            pairs = zip(columns.get(name, values), values, strict=True)
            columns[name] = [new if old is None else old for old, new in pairs]
    records = list(zip(*columns.values(), strict=True)) or [()] * len(geometries)
    return Features(tables[0].name, crs, geometries, None, fields, records)


def _kept_fields(table: Features, tables: Sequence[Features], key: str) -> list[str]:
    """Name the key and the user's own fields, as against those that a prediction has added."""
    added = probability_fields(table, tables)
    if any(before in added and name == "photos" for before, name in pairwise(table.fields)):
        added.append("photos")
    return [n for n in table.fields if n == key or not (n.casefold() in PREDICTED or n in added)]


def _reprojected(table: Features, crs: str) -> Sequence[bytes | None]:
    """Give a table's geometries as WKB in another CRS."""
    if same_crs(table.crs, crs):
        return table.geometries
    shapes = shapely.from_wkb(np.array(table.geometries, object), on_invalid="ignore")
    points = shapely.get_coordinates(shapes, include_z=True)
    points[:, :2] = transform_points(points[:, :2], table.crs, crs)
    return shapely.to_wkb(shapely.set_coordinates(shapes, points), flavor="iso").tolist()


def _evidence(
    scheme: Scheme,
    votes: np.ndarray,
    reference: Features,
    reference_rows: np.ndarray,
    joined: Features,
    feedback: Feedback,
) -> Evidence:
    """Gather the keys that have a vote and a label. The group of each is its position.

    Nothing is fused yet, so the labels stand in for the fused classes.
    """
    actual = scheme.indices_of([*(reference.values or ()), None])[reference_rows]
    labelled = np.flatnonzero((actual != NONE) & (votes != NONE).any(axis=0))
    if not len(labelled):
        raise InputError("'{name}' labels no building that has a prediction.", name=reference.name)
    weights = np.ones(len(labelled))
    if all(_picked(joined.geometries, labelled)) and not joined.are_points:
        shapes = polygons_of(frame_around(joined, feedback), joined, feedback)
        weights = np.nan_to_num(shapely.area(shapes[labelled]))
    actual = actual[labelled]
    return Evidence(scheme, votes[:, labelled], actual, actual, labelled, weights)
