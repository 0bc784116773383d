"""From billed area to units and a fee, in exact arithmetic."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

import numpy as np

from ...errors import InputError, ParameterName
from ...numerals import required_number, required_setting
from ...parsing import pairs_of

ROUNDINGS = ("none", "up", "nearest", "down")
AREA_UNITS = {"square metres": ("m2", 1.0), "square feet": ("ft2", 0.3048**2)}
AREA_DECIMALS = 3  # of the area on a bill, from which its fee can be worked out again
AREA_STEPS = 10**AREA_DECIMALS


def _exact(number: float) -> Fraction:
    """Give the decimal that was typed, rather than its nearest binary fraction."""
    return Fraction(str(number))


@dataclass(frozen=True)
class Tariff:
    """What a billed area costs. Areas are in the unit that the user chose."""

    unit_area: float | None = None
    rate: float | None = None
    rounding: str = "none"
    step: float = 1.0
    minimum: float = 0.0  # units, of a parcel with anything to bill
    tiers: tuple[tuple[float, float], ...] = ()  # in rising order: up to this area, these units

    def __post_init__(self) -> None:
        if self.rate is not None and not (self.unit_area or self.tiers):
            raise InputError("`rate` is the fee for one unit, so it needs `unit_area` or `tiers`.")
        for (limit, _), (following, _) in pairwise(self.tiers):
            if limit == following:
                raise InputError("`tiers` names the area {area:g} twice.", area=limit)
        followed = self.tiers if self.unit_area else self.tiers[:-1]
        for limit, _ in followed:
            if math.isfinite(limit):
                self._require_no_drop_after(limit)

    def _require_no_drop_after(self, limit: float) -> None:
        """Refuse a tier whose largest area costs more than the next area above it."""
        last = math.floor(_exact(limit) * AREA_STEPS)
        below, above = self.units(np.array([last, last + 1]) / AREA_STEPS)
        if above < below:
            raise InputError(
                "Under this tariff more paving would cost less: an area of {area:g} gives "
                "{below:g} units, and a larger one {above:g}. Check `tiers` and `unit_area`.",
                area=limit,
                below=below,
                above=above,
            )

    def units(self, areas: np.ndarray) -> np.ndarray:
        """Give the units of each area, to six decimals. They are NaN without a unit size.

        >>> Tariff(100, rounding="up", step=0.5, tiers=((80, 0.6),)).units(np.array([0, 50, 210]))
        array([0. , 0.6, 2.5])
        """
        if not (self.unit_area or self.tiers):
            return np.full(len(areas), np.nan)
        numerators, denominator = self._exact_units(areas)
        return np.where(np.isnan(areas), np.nan, (numerators / denominator).astype(float).round(6))

    def cents(self, areas: np.ndarray) -> np.ndarray:
        """Give the fee of each area in whole cents, rounded once and half up. NaN is no fee."""
        if self.rate is None:
            return np.full(len(areas), np.nan)
        numerators, denominator = self._exact_units(areas)
        price = _exact(self.rate) * 100 / denominator
        cents = _half_up(numerators * price.numerator, price.denominator)
        return np.where(np.isnan(areas), np.nan, cents.astype(float))

    def _exact_units(self, areas: np.ndarray) -> tuple[np.ndarray, int]:
        """Give the units as Python's integers, which cannot overflow, and their denominator."""
        areas = np.nan_to_num(areas)
        if not self.unit_area and (areas > self.tiers[-1][0]).any():
            raise InputError(
                "Some parcels lie above the last of the `tiers`. Give `unit_area` for them, or a "
                "tier that reaches {area:.0f}.",
                area=np.ceil(areas.max()),
            )
        per_area_step = 1 / (_exact(self.unit_area or 1) * AREA_STEPS)
        amounts = [per_area_step, _exact(self.step), _exact(self.minimum)]
        amounts += [_exact(of_tier) for _, of_tier in self.tiers]
        denominator = math.lcm(*(amount.denominator for amount in amounts))
        per_step, step, minimum, *of_tiers = (int(amount * denominator) for amount in amounts)

        units = np.rint(areas * AREA_STEPS).astype(np.int64).astype(object) * per_step
        if self.rounding == "up":
            units = -(-units // step) * step
        elif self.rounding == "nearest":
            units = _half_up(units, step) * step
        elif self.rounding == "down":
            units = units // step * step
        for (limit, _), of_tier in zip(self.tiers[::-1], of_tiers[::-1], strict=True):
            units[areas <= limit] = of_tier
        units[units < minimum] = minimum
        units[areas == 0] = 0
        return units, denominator


def _half_up(numerators: np.ndarray, denominator: int) -> np.ndarray:
    """Round fractions to the nearest whole number, and halves upwards."""
    return (2 * numerators + denominator) // (2 * denominator)


def tiers_of(text: str) -> tuple[tuple[float, float], ...]:
    """Read entries of `largest area=units`, in which `inf` is an area that no parcel exceeds."""
    tiers = []
    for area, units in pairs_of(text, ParameterName("tiers")):
        limit = math.inf if area.lower() == "inf" else required_number(area, ParameterName("tiers"))
        tiers.append((limit, required_setting(units, ParameterName("tiers"))))
    return tuple(sorted(tiers))
