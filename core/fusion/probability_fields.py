"""Find and read the fields `p_<class>` in which a table holds probabilities."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import chain, groupby

import numpy as np

from ..errors import InputError
from ..legend import class_key
from ..numerals import is_proportion, required_numbers
from ..vectors import Features
from .scheme import Scheme

SHAPEFILE_NAME = 10  # bytes, the longest name of a shapefile's field


ROUNDING = 0.015  # how far from 1 the sum of a row's rounded probabilities may be


def _slug(name: object) -> str:
    """Spell a class as in a field's name."""
    return re.sub(r"\W", "_", str(class_key(name)))


def _labels(tables: Sequence[Features]) -> Iterable[object]:
    return chain(*(table.column("class") or () for table in tables))


def probability_fields(table: Features, tables: Sequence[Features]) -> list[str]:
    """Name a table's fields of probability. One such as `p_owner` elsewhere is the user's own.

    They are each run of fields `p_...` that names a class of the `tables`, or else each longer run.
    """
    classes = set(map(_slug, set(_labels(tables))))
    named, unnamed = [], []
    for has_prefix, group in groupby(table.fields, lambda name: name.lower().startswith("p_")):
        if has_prefix:
            run = list(group)
            slugs = tuple(_slug(field[2:]) for field in run)
            if any(each.startswith(slugs) for each in classes):
                named += run
            elif len(run) > 1:
                unnamed += run
    return named or unnamed


def fields_by_class(tables: Sequence[Features]) -> list[dict[str, str]]:
    """Give for each table the field of each class. A shapefile may have cut its name short."""
    own = [probability_fields(table, tables) for table in tables]
    predicted = {_slug(each): str(each) for each in _labels(tables) if class_key(each) is not None}
    names = {_slug(field[2:]): field[2:] for field in chain(*own)} | predicted

    def class_of(field: str, table: Features) -> str:
        slug = _slug(field[2:])
        # A cut through a letter or after a space leaves one byte less.
        cut_length = SHAPEFILE_NAME if slug in predicted else SHAPEFILE_NAME - 1
        longest = max(len(each.encode()) for each in table.fields)
        if longest > SHAPEFILE_NAME or len(field.encode()) < cut_length:
            return names[slug]
        longer = [name for other, name in names.items() if other.startswith(slug) and other != slug]
        is_ambiguous = len(longer) > 1 or re.search(r"_\d$", slug)  # GDAL numbers clashing names
        if is_ambiguous and len(names[slug]) == len(field) - 2:
            raise InputError(
                "The field '{field}' of '{name}' was cut short, and could be several classes. "
                "Save the predictions as GeoPackage.",
                field=field,
                name=table.name,
            )
        return longer[0] if longer else names[slug]

    pairs = zip(own, tables, strict=True)
    return [{class_of(field, table): field for field in fields} for fields, table in pairs]


def probabilities_in(table: Features, fields: dict[str, str], scheme: Scheme) -> np.ndarray:
    """Give probabilities as (classes, rows), scaled to a sum of 1.

    Empty cells share what the others of their row leave.
    """
    shares = np.zeros((len(scheme.classes), len(table.rows)))
    empty, is_bare = np.zeros((2, *shares.shape), bool)
    for index, field in zip(scheme.indices_of(list(fields)), fields.values(), strict=True):
        cells = table.required_column(field)
        empty[index] = [class_key(cell) is None for cell in cells]
        is_bare[index] = [not is_proportion(cell) for cell in cells]
        given = [0 if blank else cell for cell, blank in zip(cells, empty[index], strict=True)]
        shares[index] = required_numbers(given, f"{table.name}: {field}", 100)
    shares = _on_one_scale(shares, is_bare, empty)
    left = np.where(shares.any(axis=0), 1 - shares.sum(axis=0), 0).clip(0)
    shares += empty * left / np.maximum(empty.sum(axis=0), 1)
    return shares / np.maximum(shares.sum(axis=0), 1e-30)


def _on_one_scale(values: np.ndarray, is_bare: np.ndarray, empty: np.ndarray) -> np.ndarray:
    """Turn the percentages among (classes, rows) of values into shares from 0 to 1.

    A bare number up to 1 is a percentage if the table holds any above 1, unless its row is complete
    and adds up only under the other reading.
    """
    as_percent = np.where(is_bare, values / 100, values)
    as_shares = np.where(values > 1, as_percent, values)
    usual, other = (as_percent, as_shares) if (values > 1).any() else (as_shares, as_percent)
    usual_fits, other_fits = (np.abs(each.sum(axis=0) - 1) < ROUNDING for each in (usual, other))
    return np.where(~empty.any(axis=0) & other_fits & ~usual_fits, other, usual)
