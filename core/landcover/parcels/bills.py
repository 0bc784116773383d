"""Each parcel's bill: from its areas, the tariff, its credit and last year's bill."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...engine import Job
from ...errors import InputError
from ...vectors import Features
from ...vectors.shapes import polygons_of
from .areas import Areas, measure
from .comparison import NEW, Comparison, compare
from .cover import Surface
from .credits import credits_of
from .last_year import LastYear, keys_of, shapes_by_key
from .review import ReviewRules, fee_doubts, reasons_to_review
from .shares import Shares
from .tariff import AREA_DECIMALS, AreaUnit, Tariff


@dataclass(frozen=True)
class Billing:
    """These are the user's rules for turning sealed ground into bills, and for flagging them."""

    tariff: Tariff
    unit: AreaUnit
    review: ReviewRules
    share_field: str = ""
    credit_field: str = ""
    key_field: str = ""


@dataclass(frozen=True)
class Bills:
    """Arrays with a value for each parcel of the whole layer. NaN is unknown."""

    billing: Billing
    surface: Surface
    layer: Features
    selected: np.ndarray  # the positions of the parcels that were asked for
    areas: Areas
    comparison: Comparison | None
    billed: np.ndarray
    chargeable: np.ndarray  # the same, but 0 for a sliver, and NaN where nothing is known
    units: np.ndarray
    credits: np.ndarray  # percent
    cents: np.ndarray
    cents_at_ends: np.ndarray  # (2, parcels): at both ends of the range
    reasons: np.ndarray  # for a review, or None
    is_unlisted: np.ndarray  # its fee is in doubt, but there are too many such to mark it

    @property
    def to_review(self) -> np.ndarray:
        return self.reasons.astype(bool)

    @property
    def at_stake(self) -> np.ndarray:
        """Give the money by which each fee could be off."""
        return np.abs(self.cents_at_ends - self.cents).max(axis=0) / 100

    @property
    def tiers(self) -> np.ndarray:
        """Give the name of each parcel's tier, or None."""
        tariff = self.billing.tariff
        names = np.array([*tariff.tier_names(self.billing.unit.symbol), None], object)
        return names[tariff.tier_indices(self.chargeable)]

    def totals(self) -> dict[str, float | None]:
        """Sum up the parcels that were asked for."""
        has_fees = self.billing.tariff.rate is not None
        return {
            "billed_area": round(float(np.nansum(self.billed[self.selected])), AREA_DECIMALS),
            "total_fee": float(np.nansum(self.cents[self.selected])) / 100 if has_fees else None,
            "to_review": int(self.to_review[self.selected].sum()),
        }


def bill(
    surface: Surface, parcels: Features, billing: Billing, previous: Features | None, job: Job
) -> Bills:
    """Work out the bills.

    A selection is billed as a part of its whole layer, whose other parcels may share its ground.
    """
    reading, measuring = job.stages({"Reading": 1, "Measuring areas": 9})
    grid, tariff, unit = surface.grid, billing.tariff, billing.unit
    layer, positions = parcels.in_whole()
    selected = np.array(positions, int)
    shares, credits = Shares.of(layer, billing.share_field), np.zeros(len(layer.geometries))
    if billing.credit_field:
        credits = credits_of(layer.required_column(billing.credit_field), billing.credit_field)
    shapes = polygons_of(grid, layer, job.feedback)
    last = None
    if previous:
        if any(previous.geometries):
            earlier = polygons_of(grid, previous, job.feedback)
        else:
            earlier = shapes_by_key(previous, layer, shapes, billing.key_field)
        last = LastYear.of(previous, earlier, unit, billing.key_field)
    surface = surface.retiled(reading)
    areas = measure(surface, shapes, shares, unit, measuring)
    if not (areas.observed[selected] > 0).any():
        raise InputError(
            "No parcel of '{name}' lies on the data of '{mask}'. Check the layers and their CRS.",
            name=parcels.name,
            mask=surface.mask.name,
        )

    billed, on_plot, comparison = areas.share, areas.impervious[areas.plot_of], None
    if previous and last:
        keys = keys_of(layer, billing.key_field)
        comparison = compare(areas, keys, last, grid.cell_size, unit)
        if (comparison.change == NEW).all():
            raise InputError(
                "No parcel of '{name}' is found in '{previous}'. Check the layers and their CRS.",
                name=parcels.name,
                previous=previous.name,
            )
        billed = np.where(comparison.is_kept, comparison.area_to_keep, billed)
        kept_on_plot = billed / np.maximum(areas.own_part, 1e-9)
        on_plot = np.where(comparison.is_kept, kept_on_plot, on_plot)
    chargeable = np.where(on_plot >= areas.least, billed, 0 * on_plot)
    tariff.units(chargeable[selected])  # refuses those that lie above the last tier
    chargeable = chargeable.clip(max=tariff.largest_area)  # as others of the layer may

    ends = _billed_at_ends(areas, chargeable) if surface.probability else np.nan * np.ones((2, 1))
    ends = np.broadcast_to(ends.clip(max=tariff.largest_area), (2, len(billed)))
    doubts = fee_doubts(chargeable, ends, tariff, unit, billing.review.fee_tolerance)
    reasons, is_unlisted = reasons_to_review(areas, doubts, credits, comparison, billing.review)
    return Bills(
        billing=billing,
        surface=surface,
        layer=layer,
        selected=selected,
        areas=areas,
        comparison=comparison,
        billed=billed,
        chargeable=chargeable,
        units=tariff.units(chargeable),
        credits=credits,
        cents=tariff.cents(chargeable, credits),
        cents_at_ends=np.array([tariff.cents(end, credits) for end in ends]),
        reasons=reasons,
        is_unlisted=is_unlisted,
    )


def _billed_at_ends(areas: Areas, chargeable: np.ndarray) -> np.ndarray:
    """Give the least and the most area that each parcel could owe for, as (2, parcels)."""
    below, above = areas.doubt
    ends = np.array([areas.share - below, areas.share + above]).round(AREA_DECIMALS)
    ends[ends < areas.least * areas.own_part] = 0
    return np.array([np.minimum(ends[0], chargeable), np.maximum(ends[1], chargeable)])
