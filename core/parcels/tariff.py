"""From billed area to units and a fee."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import numpy as np

from ..errors import InputError
from ..numerals import required_number
from ..text import pairs_of

ROUNDINGS = ("none", "up", "nearest", "down")
AREA_UNITS = {"square metres": ("m2", 1.0), "square feet": ("ft2", 0.3048**2)}
NOISE = 1e-6  # of a step: an area this close to a limit lies on it


@dataclass(frozen=True)
class Tariff:
    """Areas are in the unit that the user chose."""

    unit_area: float | None = None
    rate: float | None = None
    rounding: str = "none"
    step: float = 1.0
    minimum: float = 0.0  # units, of a parcel with anything to bill
    tiers: tuple[tuple[float, float], ...] = ()  # in rising order: up to this area, these units

    def __post_init__(self) -> None:
        if self.rate is not None and not (self.unit_area or self.tiers):
            raise InputError("RATE is the fee for one unit, so it needs UNIT_AREA or TIERS.")

    def units(self, areas: np.ndarray) -> np.ndarray:
        """NaN without a unit size.

        >>> Tariff(100, rounding="up", step=0.5, tiers=((80, 0.6),)).units(np.array([0, 50, 210]))
        array([0. , 0.6, 2.5])
        """
        units = areas / (self.unit_area or np.nan)
        steps = units / self.step
        if self.rounding == "up":
            units = np.ceil(steps - NOISE) * self.step
        elif self.rounding != "none":
            units = np.floor(steps + NOISE + 0.5 * (self.rounding == "nearest")) * self.step
        for limit, flat in reversed(self.tiers):
            units = np.where(areas <= limit, flat, units)
        if self.tiers and not self.unit_area and (areas > self.tiers[-1][0]).any():
            raise InputError(
                "Some parcels lie above the last of the TIERS. Give UNIT_AREA for them, or a tier "
                "that reaches {area:.0f}.",
                area=np.ceil(np.nanmax(areas)),
            )
        nothing = 0 if self.unit_area or self.tiers else np.nan
        return np.where(areas == 0, nothing, np.maximum(units, self.minimum)).round(6)

    def fees(self, units: np.ndarray) -> np.ndarray:
        """To the cent, with half a cent rounded up."""
        return (
            np.floor(units * (np.nan if self.rate is None else self.rate) * 100 + 0.5 + NOISE) / 100
        )


def tiers_of(text: str) -> tuple[tuple[float, float], ...]:
    """`inf` is an area that no parcel exceeds."""
    number = partial(required_number, where="TIERS")
    pairs = pairs_of(text, "TIERS")
    return tuple(sorted((np.inf if a.lower() == "inf" else number(a), number(u)) for a, u in pairs))
