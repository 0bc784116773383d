"""How ground that several parcels claim is divided among them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...legend import class_key
from ...numerals import is_proportion, required_numbers
from ...vectors import Features
from .sharing import SharedGround

SLACK = 0.011  # of the whole: three shares of 33 % still make it up


@dataclass(frozen=True)
class Shares:
    """What each parcel claims of the ground that it shares, as the user's field gives it."""

    weights: np.ndarray  # NaN where the field is empty
    are_proportions: np.ndarray  # written as `25 %` or `1/4`, and not as a plain number

    @classmethod
    def of(cls, parcels: Features, field: str) -> Shares:
        """Read the shares. Without a field they are equal."""
        count = len(parcels.geometries)
        if not field:
            return cls(np.ones(count), np.zeros(count, bool))
        values = np.array(parcels.required_column(field), object)
        given = np.array([class_key(value) is not None for value in values], bool)
        weights = np.full(count, np.nan)
        weights[given] = required_numbers(values[given].tolist(), field)
        return cls(weights, np.array([is_proportion(value) for value in values], bool))

    def divide(self, shared: SharedGround) -> tuple[np.ndarray, np.ndarray]:
        """Give each claim's part of its face, and whether that part is in doubt.

        Beside proportions, plain numbers are percentages if that makes up the whole. Where a share
        is missing, or such a mix makes no whole, the face is divided equally.
        """

        def on_face(values: np.ndarray) -> np.ndarray:
            return np.bincount(shared.face_of, values)[shared.face_of]

        weights, stated = self.weights[shared.parcel_of], self.are_proportions[shared.parcel_of]
        has_stated, has_plain = on_face(stated) > 0, on_face(~stated) > 0
        as_percent = np.where(stated, weights, weights / 100)
        weights = np.where(has_stated & _is_whole(on_face(as_percent)), as_percent, weights)
        total = on_face(weights)
        unusable = ~(total > 0) | (has_stated & has_plain & ~_is_whole(total))
        weights[unusable] = 1
        return weights / on_face(weights), unusable | (has_stated & ~_is_whole(total))


def _is_whole(total: np.ndarray) -> np.ndarray:
    return np.abs(total - 1) <= SLACK
