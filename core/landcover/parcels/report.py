"""The page that sums up a run of bills, and lists those that need a look."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import shapely

from ...assessment.charts import polygon_map
from ...assessment.reports import write_page
from ...engine import Job
from .bills import Bills
from .comparison import UNCHANGED
from .wording import number_formats

MOST_LISTED = 1000
MOST_DRAWN = 20_000  # more parcels would be smaller than a pixel
TO_REVIEW, SETTLED = "#e65a14", "#d4d9dc"


def write_report(
    bills: Bills,
    keys: Sequence[str],
    currency: str,
    facts: Mapping[str, object],
    path: Path,
    job: Job,
) -> None:
    """Write the totals, the tariff, the sums by tier, reason and change, and the lists."""
    rows, areas, comparison = bills.selected, bills.areas, bills.comparison
    tariff, unit, tiers = bills.billing.tariff, bills.billing.unit, bills.tiers
    unknown = np.full(len(tiers), np.nan)
    columns = {
        "key": np.array(keys, object),
        "reason": bills.reasons,
        "change": comparison.change if comparison else unknown,
        "billed": bills.billed,
        "low": areas.low,
        "high": areas.high,
        "fee": bills.cents / 100,
        "at_stake": bills.at_stake,
        "previous": comparison.billed if comparison else unknown,
        "previous_fee": comparison.fee if comparison else unknown,
    }

    def sums(group: np.ndarray) -> dict[str, float | None]:
        totals = {name: _total(columns[name][group]) for name in ("billed", "fee", "at_stake")}
        return {"count": len(group), **totals}

    def sums_by(labels: np.ndarray) -> dict[str, dict[str, float | None]]:
        found = dict.fromkeys(labels[rows].tolist())
        return {label: sums(rows[labels[rows] == label]) for label in found}

    def listed(group: np.ndarray, weights: np.ndarray) -> list[dict[str, object]]:
        first = group[np.argsort(-np.nan_to_num(weights[group]), kind="stable")[:MOST_LISTED]]
        return [{name: values[row] for name, values in columns.items()} for row in first]

    changed = rows[comparison.change[rows] != UNCHANGED] if comparison else rows[:0]
    roof_parts = areas.roof / np.where(areas.impervious == 0, 1, areas.impervious)
    credited = (tariff.cents(bills.chargeable) - bills.cents) / 100
    write_page(
        path,
        "bills.html",
        job.feedback,
        facts=facts,
        tariff=tariff,
        tier_names=tariff.tier_names(unit.symbol),
        unit=unit,
        has_range=bills.surface.probability is not None,
        total=sums(rows),
        roofs=_total((roof_parts * bills.billed)[rows]),
        unobserved=_total(((areas.whole - areas.observed) * areas.own_part)[rows]),
        credited=_total(credited[rows]),
        with_credit=np.count_nonzero(bills.credits[rows] % 100),
        exempt=np.count_nonzero(bills.credits[rows] == 100),
        corrected=np.count_nonzero(areas.corrected[:, rows].sum(axis=0)),
        by_tier=sums_by(tiers),
        by_reason=sums_by(bills.reasons),
        by_change=sums_by(comparison.change) if comparison else {},
        gone=comparison.gone if comparison else 0,
        marked=bills.totals()["to_review"],
        unlisted=np.count_nonzero(bills.is_unlisted[rows]),
        to_review=listed(rows[bills.to_review[rows]], bills.at_stake),
        changed=listed(changed, np.abs(bills.billed - np.nan_to_num(columns["previous"]))),
        most_listed=MOST_LISTED,
        picture=_map(bills),
        **number_formats(job.feedback, currency),
    )


def _total(values: np.ndarray) -> float | None:
    return None if np.isnan(values).all() else float(np.nansum(values))


def _map(bills: Bills) -> str:
    """Draw where the parcels to review lie, unless they are too many to be seen."""
    rows, shapes = bills.selected, bills.areas.shapes
    drawn = rows[~shapely.is_missing(shapes[rows])]
    if len(drawn) > MOST_DRAWN:
        return ""
    colours = np.where(bills.to_review[drawn], TO_REVIEW, SETTLED).tolist()
    return polygon_map(shapes[drawn], colours, shapes[rows[bills.areas.observed[rows] > 0]])
