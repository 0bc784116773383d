"""From billed area to units and a fee, in exact arithmetic."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, zip_longest

import numpy as np

from ...errors import InputError, ParameterName
from ...numerals import required_number, required_setting
from ...parsing import pairs_of

ROUNDINGS = ("none", "up", "nearest", "down")
AREA_DECIMALS = 3  # of the area on a bill, from which its fee can be worked out again
AREA_STEPS = 10**AREA_DECIMALS
CREDIT_STEPS = 10**7  # of a whole fee


@dataclass(frozen=True)
class AreaUnit:
    """A unit in which areas are billed."""

    suffix: str  # of the fields
    symbol: str
    square_metres: float


AREA_UNITS = {
    "square metres": AreaUnit("m2", "m²", 1.0),
    "square feet": AreaUnit("ft2", "ft²", 0.3048**2),
}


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
    names: tuple[str, ...] = ()  # of the tiers, where the user gave any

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

    def tier_indices(self, areas: np.ndarray) -> np.ndarray:
        """Give each area's tier. One past the last is above them all, and -1 is nothing to bill."""
        limits = [limit for limit, _ in self.tiers]
        return np.where((areas > 0) & bool(limits), np.searchsorted(limits, areas), -1)

    def tier_names(self, symbol: str) -> list[str]:
        """Give a name for each of the `tier_indices`: the user's, or else one made of its limit.

        >>> Tariff(100, tiers=((80, 0.5), (200, 1)), names=("small", "")).tier_names("m²")
        ['small', '≤ 200 m²', '> 200 m²']
        """
        names: list[str] = []
        below = 0.0
        for (limit, _), name in zip_longest(self.tiers, self.names):
            if math.isinf(limit):
                return [*names, name or f"> {below:.12g} {symbol}"]
            names.append(name or f"≤ {limit:.12g} {symbol}")
            below = limit
        return [*names, f"> {below:.12g} {symbol}"] if names and self.unit_area else names

    @property
    def largest_area(self) -> float:
        """Give the largest area that has a price."""
        return self.tiers[-1][0] if self.tiers and not self.unit_area else math.inf

    def cents(self, areas: np.ndarray, credits: np.ndarray | float = 0) -> np.ndarray:
        """Give the fee of each area less its credit in percent. NaN is no fee.

        Fees are whole cents, rounded once and half up.
        """
        if self.rate is None:
            return np.full(len(areas), np.nan)
        numerators, denominator = self._exact_units(areas)
        price = _exact(self.rate) * 100 / denominator / CREDIT_STEPS
        due = np.rint(np.atleast_1d(100 - credits) * CREDIT_STEPS / 100).astype(np.int64)
        cents = _half_up(numerators * due.astype(object) * price.numerator, price.denominator)
        return np.where(np.isnan(areas), np.nan, cents.astype(float))

    def _exact_units(self, areas: np.ndarray) -> tuple[np.ndarray, int]:
        """Give the units as Python's integers, which cannot overflow, and their denominator."""
        areas = np.nan_to_num(areas)
        if (areas > self.largest_area).any():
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


def tiers_of(text: str) -> tuple[tuple[tuple[float, float], ...], tuple[str, ...]]:
    """Read entries of `name: largest area=units`, and give the tiers and their names.

    The name is optional, and `inf` is an area that no parcel exceeds.

    >>> tiers_of("inf=2; Tier 1: 100=0,5")
    (((100.0, 0.5), (inf, 2.0)), ('Tier 1', ''))
    """
    tiers = []
    for before, units in pairs_of(text, ParameterName("tiers")):
        name, _, area = (part.strip() for part in before.rpartition(":"))
        limit = math.inf if area.lower() == "inf" else required_number(area, ParameterName("tiers"))
        tiers.append(((limit, required_setting(units, ParameterName("tiers"))), name))
    tiers.sort()
    return tuple(tier for tier, _ in tiers), tuple(name for _, name in tiers)
