"""An earlier result, read from any format and unit of area."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...errors import InputError
from ...legend import class_key
from ...numerals import number_of, required_number, required_numbers
from ...parsing import identifier_of
from ...vectors import Features
from ...vectors.choices import ACCEPT, REJECT, decisions_in
from .tariff import AREA_DECIMALS, AREA_UNITS, AreaUnit

# How formats and spreadsheets write a `review` that is false. Any other word leaves the mark on.
UNMARKED = (None, 0, "false", "f", "no", "n", "falsch", "nein", "falso")


@dataclass(frozen=True)
class LastYear:
    """Arrays with a value for each row of an earlier result. Areas are in this year's unit."""

    shapes: np.ndarray  # in the cell coordinates of this year's map
    has_outlines: bool  # or else it is a table, whose shapes are this year's
    keys: np.ndarray  # None where a row has none
    whole: np.ndarray
    billed: np.ndarray
    roof: np.ndarray
    below: np.ndarray  # how much less it may truly have had
    above: np.ndarray
    corrected: np.ndarray  # (2, rows): the areas corrected to 0 and to 1
    fee: np.ndarray
    is_open: np.ndarray  # marked for review, and not accepted
    is_rejected: np.ndarray

    @classmethod
    def of(cls, layer: Features, shapes: np.ndarray, unit: AreaUnit, key: str) -> LastYear:
        """Read an output of ours, whose rows have these `shapes` and perhaps the field `key`."""
        own = _unit_of(layer)

        def area(name: str) -> np.ndarray:
            numbers = _numbers(layer, f"{name}_{own.suffix}")
            return (numbers * (own.square_metres / unit.square_metres)).round(AREA_DECIMALS)

        billed, impervious = area("billed"), area("imp")
        # A parcel that was never seen had no bill. One that kept an earlier bill has.
        had_none = np.isnan(billed) | ((billed == 0) & (_numbers(layer, "unobs_pct") == 100))
        shapes[had_none] = None
        decisions = np.full(len(billed), "", object)
        if layer.column("decision") is not None:
            decisions[:] = decisions_in(layer)
        marked = np.array([key not in UNMARKED for key in _keys(layer, "review")], bool)
        return cls(
            shapes=shapes,
            has_outlines=any(layer.geometries),
            keys=keys_of(layer, key),
            whole=area("area"),
            billed=billed,
            roof=area("roof"),
            below=np.nan_to_num(impervious - area("imp_lo")),
            above=np.nan_to_num(area("imp_hi") - impervious),
            corrected=np.nan_to_num([area("corr_0"), area("corr_1")]),
            fee=_numbers(layer, "fee"),
            is_open=marked & (decisions != ACCEPT),
            is_rejected=decisions == REJECT,
        )


def keys_of(layer: Features, key: str) -> np.ndarray:
    """Give each row's value of the field `key` as text, or None if either is missing."""
    values = layer.column(key) if key else None
    return np.array(
        [identifier_of(each) for each in values or [None] * len(layer.geometries)], object
    )


def shapes_by_key(table: Features, parcels: Features, shapes: np.ndarray, key: str) -> np.ndarray:
    """Give each row of a table the shape of the parcel that has its key, or None."""
    if not key:
        raise InputError(
            "'{name}' has no outlines. Set `key` to a field that names a parcel in both years.",
            name=table.name,
        )
    row_of, earlier_row_of = _rows_by_key(parcels, key), _rows_by_key(table, key)
    found = np.full(len(table.geometries), None, object)
    for each in row_of.keys() & earlier_row_of.keys():
        found[earlier_row_of[each]] = shapes[row_of[each]]
    return found


def _rows_by_key(layer: Features, key: str) -> dict[str, int]:
    rows: dict[str, int] = {}
    for row, each in enumerate(map(identifier_of, layer.required_column(key))):
        if each is not None and rows.setdefault(each, row) != row:
            raise InputError(
                "'{name}' has the key '{value}' twice. Give `previous` as a layer with outlines, "
                "or choose another `key`.",
                name=layer.name,
                value=each,
            )
    return rows


def _unit_of(layer: Features) -> AreaUnit:
    """Give the unit of a result. If its parcels were an earlier one, its own field is the last."""
    units = {f"billed_{unit.suffix}": unit for unit in AREA_UNITS.values()}
    found = [units[name] for name in map(str.casefold, layer.fields) if name in units]
    if not found:
        raise InputError(
            "'{name}' has no field billed_m2 or billed_ft2. Set `previous` to the parcels with "
            "fees from an earlier run.",
            name=layer.name,
        )
    return found[-1]


def _keys(layer: Features, field: str) -> list[object]:
    return [class_key(value) for value in layer.column(field) or [None] * len(layer.geometries)]


def _numbers(layer: Features, field: str) -> np.ndarray:
    """Give a field's numbers, with NaN where it is empty or missing."""
    numbers = np.full(len(layer.geometries), np.nan)
    given = {
        row: value
        for row, value in enumerate(layer.column(field) or ())
        if isinstance(value, float) or class_key(value) is not None
    }
    # We write three decimals after a point. Only a spreadsheet's commas can make that unclear.
    texts = [value for value in given.values() if isinstance(value, str)]
    values = list(given.values())
    if any("," in text for text in texts):
        numbers[list(given)] = required_numbers(values, f"{layer.name}: {field}")
    else:
        numbers[list(given)] = [_number(value, f"{layer.name}: {field}") for value in values]
    return numbers


def _number(value: object, where: str) -> float:
    number = value if isinstance(value, float) else number_of(value)
    return required_number(value, where) if number is None or number < 0 else number
