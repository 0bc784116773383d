"""Which bills a person should look at before they are sent, and why."""

import math
from dataclasses import dataclass

import numpy as np

from .areas import Areas
from .comparison import CORRECTED, DECREASED, INCREASED, REJECTED, Comparison
from .tariff import AreaUnit, Tariff

UNOBSERVED, SHARE, CHANGED, TIER, FEE, UNSURE = REASONS = (
    "unobserved", "share", "changed", "tier", "fee", "unsure",
)  # fmt: skip
# The tolerance is a share of the fee, but of no less and no more than that of so many m².
SMALLEST, LARGEST = 100, 1000
SHORT_LIST = 5  # so many doubtful fees are marked, however few the parcels are


@dataclass(frozen=True)
class ReviewRules:
    """The user's limits, all in percent."""

    unobserved: float = 10.0  # of a parcel
    unsure: float | None = None  # of its observed part
    fee_tolerance: float = 20.0  # of its fee
    most_marked: float = 20.0  # of all parcels, for their fee alone


def fee_doubts(
    billed: np.ndarray, ends: np.ndarray, tariff: Tariff, unit: AreaUnit, tolerance: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give the units at stake, and tell if the tier could differ, and if the fee could by much.

    `ends` are the least and most areas that could be billed, as (2, parcels). Without a tariff,
    the area stands for the fee.
    """
    areas = np.vstack([billed, ends])
    has_units = bool(tariff.unit_area or tariff.tiers)
    units = np.array([tariff.units(each) for each in areas]) if has_units else areas
    differences = np.abs(units[1:] - units[0])
    tiers = tariff.tier_indices(areas)
    # Every lawn may hide a few square metres of paving, which alone is no reason to look.
    is_trifle = (tiers[0] < 0) & (ends[1] * unit.square_metres <= SMALLEST * tolerance / 100)
    other_tier = ((tiers[1:] != tiers[0]) & (differences > 0)).any(axis=0) & ~is_trifle
    limits = np.array([SMALLEST, LARGEST]) / unit.square_metres / (tariff.unit_area or 1)
    at_stake = differences.max(axis=0)
    is_large = at_stake > units[0].clip(*limits) * tolerance / 100
    return at_stake, other_tier, is_large & ~is_trifle


def reasons_to_review(
    areas: Areas,
    doubts: tuple[np.ndarray, np.ndarray, np.ndarray],
    credits: np.ndarray,
    comparison: Comparison | None,
    rules: ReviewRules,
) -> tuple[np.ndarray, np.ndarray]:
    """Give each parcel's first reason or None, and tell which doubtful fees found no room."""
    at_stake, other_tier, is_large = doubts
    is_open = credits < 100
    has_changed = np.zeros(len(credits), bool)
    if comparison:
        is_open &= ~(comparison.is_kept & comparison.was_settled)
        # A correction can hide as much new paving as it takes off.
        has_changed = np.isin(comparison.change, (INCREASED, DECREASED, CORRECTED, REJECTED))
    is_doubtful = is_large & is_open
    weights = np.where(is_doubtful, at_stake * (100 - credits), 0)
    room = max(SHORT_LIST, math.ceil(len(credits) * rules.most_marked / 100))
    is_listed = weights >= np.sort(weights)[-room:].min(initial=np.inf)
    most_unsure = math.inf if rules.unsure is None else rules.unsure
    applies = {
        UNOBSERVED: ~(areas.unobserved_pct <= rules.unobserved) | (areas.observed == 0),
        SHARE: areas.share_in_doubt,
        CHANGED: has_changed,
        TIER: other_tier & is_open,
        FEE: is_doubtful & is_listed,
        UNSURE: areas.percent_of_observed(areas.unsure) > most_unsure,
    }
    first = np.select(list(applies.values()), range(len(applies)), -1)
    return np.array([*applies, None], object)[first], is_doubtful & (first < 0)
