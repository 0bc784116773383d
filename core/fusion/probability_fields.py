"""Find and read the fields `p_<class>` in which a table holds probabilities."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from ..errors import InputError
from ..legend import class_key
from ..numerals import is_proportion, required_numbers
from ..vectors import Features
from .scheme import Scheme

SHAPEFILE_NAME = 10


ROUNDING = 0.015  # how far from 1 the sum of a row's rounded probabilities may be


def _slug(name: object) -> str:
    return re.sub(r"\W", "_", str(class_key(name)))


def probability_fields(table: Features, tables: Sequence[Features]) -> list[str]:
    """The run of fields `p_<class>`. A field such as `p_owner` elsewhere is the user's own."""
    said = {_slug(value) for each in tables for value in set(each.column("class") or ())}
    groups = groupby(table.fields, lambda name: name.lower().startswith("p_"))
    runs = [list(run) for is_share, run in groups if is_share]
    named = [r for r in runs if any(s.startswith(_slug(f[2:])) for f in r for s in said)]
    return [name for run in named or (run for run in runs if len(run) > 1) for name in run]


def fields_by_class(tables: Sequence[Features]) -> list[dict[str, str]]:
    """For each table, the field of each class. A shapefile may have cut its name short."""
    own = [probability_fields(table, tables) for table in tables]
    names = {_slug(field[2:]): field[2:] for fields in own for field in fields}
    said = {
        _slug(v): str(v)
        for t in tables
        for v in t.column("class") or ()
        if class_key(v) is not None
    }
    names |= said

    def name_of(field: str, table: Features) -> str:
        slug = _slug(field[2:])
        # A cut through a letter or after a space leaves one byte less.
        length = len(field.encode()) + (slug not in said)
        was_cut = max(len(each.encode()) for each in table.fields) <= SHAPEFILE_NAME <= length
        longer = [name for other, name in names.items() if other.startswith(slug) and other != slug]
        if (
            was_cut
            and (len(longer) > 1 or re.search(r"_\d$", slug))
            and len(names[slug]) == len(field) - 2
        ):
            raise InputError(
                "The field '{field}' of '{name}' was cut short, and could be several classes. "
                "Save the predictions as GeoPackage.",
                field=field,
                name=table.name,
            )
        return longer[0] if was_cut and longer else names[slug]

    return [
        {name_of(f, table): f for f in fields} for fields, table in zip(own, tables, strict=True)
    ]


def probabilities_in(table: Features, fields: dict[str, str], scheme: Scheme) -> np.ndarray:
    """Give probabilities as (classes, rows), scaled to a sum of 1.

    Empty cells share what the others of their row leave.
    """
    shares = np.zeros((len(scheme.classes), len(table.rows)))
    empty, is_bare = np.zeros((2, *shares.shape), bool)
    for index, field in zip(scheme.places(list(fields)), fields.values(), strict=True):
        cells = table.required_column(field)
        empty[index] = [class_key(cell) is None for cell in cells]
        is_bare[index] = [not is_proportion(cell) for cell in cells]
        given = [0 if blank else cell for cell, blank in zip(cells, empty[index], strict=True)]
        shares[index] = required_numbers(given, f"{table.name}: {field}", 100)
    shares = _on_one_scale(shares, is_bare, ~empty.any(axis=0))
    left = np.where(shares.any(axis=0), 1 - shares.sum(axis=0), 0).clip(0)
    shares += empty * left / np.maximum(empty.sum(axis=0), 1)
    return shares / np.maximum(shares.sum(axis=0), 1e-30)


def _on_one_scale(values: np.ndarray, is_bare: np.ndarray, is_complete: np.ndarray) -> np.ndarray:
    """Turn the percentages among (classes, rows) of values into shares from 0 to 1.

    A bare number up to 1 is a percentage if the table holds any above 1, unless its row is complete
    and adds up only under the other reading.
    """
    as_percent = np.where(is_bare, values / 100, values)
    as_shares = np.where(values > 1, as_percent, values)
    usual, other = (as_percent, as_shares) if (values > 1).any() else (as_shares, as_percent)
    usual_fits, other_fits = (np.abs(each.sum(axis=0) - 1) < ROUNDING for each in (usual, other))
    return np.where(is_complete & other_fits & ~usual_fits, other, usual)
