"""How ground that several parcels claim is divided among them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...legend import class_key
from ...numerals import DECIMAL_MARKS, is_proportion, readings, required_number, required_numbers
from ...vectors import Features
from .sharing import SharedGround

SLACK = 0.011  # of the whole: three shares of 33 % still make it up


@dataclass(frozen=True)
class Shares:
    """What each parcel claims of the ground that it shares, as the user's field gives it."""

    field: str
    written: np.ndarray  # the field's values
    weights: np.ndarray  # (2, parcels): read with each decimal mark; NaN where the field is empty
    are_proportions: np.ndarray  # written as `25 %` or `1/4`, and not as a plain number

    @classmethod
    def of(cls, parcels: Features, field: str) -> Shares:
        """Read the shares. Without a field they are equal."""
        count = len(parcels.geometries)
        if not field:
            return cls(field, np.ones(count), np.ones((2, count)), np.zeros(count, bool))
        written = np.array(parcels.required_column(field), object)
        given = np.array([class_key(value) is not None for value in written], bool)
        weights = np.full((2, count), np.nan)
        weights[:, given] = _with_each_mark(written[given].tolist(), field)
        return cls(field, written, weights, np.array(list(map(is_proportion, written)), bool))

    def divide(self, shared: SharedGround) -> tuple[np.ndarray, np.ndarray]:
        """Give each claim's part of its face, and whether that part is in doubt.

        A share such as `12.500` is refused only where its two readings divide a face differently.
        """
        stated = self.are_proportions[shared.parcel_of]
        with_point, with_comma = self.weights[:, shared.parcel_of]
        parts, in_doubt = _divided(shared, with_point, stated)
        other_parts, other_doubt = _divided(shared, with_comma, stated)
        matters = shared.on_face(~np.isclose(parts, other_parts)) > 0
        for parcel in shared.parcel_of[matters & (np.abs(with_point - with_comma) > 0)]:
            required_number(self.written[parcel], self.field)  # refuses it, with the remedy
        return parts, in_doubt | other_doubt


def _with_each_mark(values: list[object], field: str) -> list[list[float]]:
    """Read a column with each decimal mark, or twice alike if one of its values tells the mark."""
    known = {each: readings(each, 0, 1 if is_proportion(each) else np.inf) for each in set(values)}
    if all(len(by_mark) == len(DECIMAL_MARKS) for by_mark in known.values()):
        return [[known[value][mark] for value in values] for mark in DECIMAL_MARKS]
    return [required_numbers(values, field)] * len(DECIMAL_MARKS)


def _divided(
    shared: SharedGround, weights: np.ndarray, stated: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Divide each face by the weights of its claims, of which the `stated` are proportions.

    Beside proportions, plain numbers are percentages if that makes up the whole. Where a share is
    missing, or such a mix makes no whole, the face is divided equally and is in doubt.
    """
    has_stated, has_plain = shared.on_face(stated) > 0, shared.on_face(~stated) > 0
    as_percent = np.where(stated, weights, weights / 100)
    weights = np.where(has_stated & _is_whole(shared.on_face(as_percent)), as_percent, weights)
    total = shared.on_face(weights)
    unusable = ~(total > 0) | (has_stated & has_plain & ~_is_whole(total))
    weights[unusable] = 1
    return weights / shared.on_face(weights), unusable | (has_stated & ~_is_whole(total))


def _is_whole(total: np.ndarray) -> np.ndarray:
    """Tell which sums of shares make up the whole, within `SLACK`."""
    return np.abs(total - 1) <= SLACK
