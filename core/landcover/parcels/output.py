"""The layer of parcels with their bills."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from ...engine import Job
from ...vectors import Features, write_beside
from ...vectors.wkb import is_polygonal
from .bills import Bills


def write_bills(bills: Bills, parcels: Features, path: Path, job: Job) -> None:
    """Write the parcels that were asked for, with their own fields and then ours."""
    kinds = {"tier": str, "review": bool, "reason": str, "decision": str, "change": str}
    fields = {
        name: (kinds.get(name, float), values[bills.selected].tolist())
        for name, values in _columns(bills).items()
    }
    outlines = [wkb if is_polygonal(wkb) else None for wkb in parcels.geometries]
    write_beside(path, replace(parcels, geometries=outlines), fields, job)


def _columns(bills: Bills) -> dict[str, np.ndarray]:
    """Give our fields. No name is longer than the ten characters that a shapefile keeps."""
    areas, suffix = bills.areas, bills.billing.unit.suffix
    empty = np.full(len(bills.billed), None)
    columns = {
        f"area_{suffix}": areas.whole.round(3),
        f"imp_{suffix}": areas.impervious,
        f"imp_lo_{suffix}": areas.low if bills.surface.probability else empty,
        f"imp_hi_{suffix}": areas.high if bills.surface.probability else empty,
        f"roof_{suffix}": areas.roof,
        f"paved_{suffix}": (areas.impervious - areas.roof).round(3),
        "imp_pct": areas.percent_of_observed(areas.impervious).round(3).clip(max=100),
        "unobs_pct": areas.unobserved_pct.round(3),
        "unsure_pct": areas.percent_of_observed(areas.unsure).round(1),
        "shared_pct": areas.shared_pct.round(1),
    }
    # Parcels that are last year's result must not pass its corrections off as this year's.
    if bills.surface.corrections or bills.comparison:
        columns[f"corr_1_{suffix}"] = areas.corrected[1]
        columns[f"corr_0_{suffix}"] = areas.corrected[0]
    columns |= {f"billed_{suffix}": bills.billed, "tier": bills.tiers, "units": bills.units}
    if bills.billing.credit_field:
        columns["credit_pct"] = bills.credits
    columns |= {
        "fee": bills.cents / 100,
        "fee_lo": bills.cents_at_ends[0] / 100,
        "fee_hi": bills.cents_at_ends[1] / 100,
        "at_stake": bills.at_stake,
    }
    if bills.comparison:
        columns["change"] = bills.comparison.change
        columns[f"prev_{suffix}"] = bills.comparison.billed
        columns["prev_fee"] = bills.comparison.fee
    return columns | {"review": bills.to_review, "reason": bills.reasons, "decision": empty}
