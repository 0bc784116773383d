"""A printable page for each parcel. It has nothing of another, and only the fields asked for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

import numpy as np

from ...assessment.reports import template_named
from ...engine import Job
from ...scene.display import Display
from .bills import Bills
from .comparison import UNCHANGED
from .pictures import COLOURS, picture_of
from .wording import Stationery, as_text, number_formats

PREFIX = "statement_"
LONGEST_KEY = 60  # characters of it in a file's name


def file_names(keys: Sequence[str], selected: Sequence[int], pages_per_file: int) -> list[str]:
    """Name a file for each of the selected parcels, or for each run of so many of them.

    >>> file_names(["12/3", "12_3", "#3"], [0, 1, 2], 1), file_names("abc", [0, 1, 2], 2)[1]
    (['statement_12_3.1.html', 'statement_12_3.2.html', 'statement_3.html'], 'statement_3-3.html')
    """
    if pages_per_file > 1:
        count, digits = len(selected), len(str(len(selected)))
        return [
            f"{PREFIX}{first + 1:0{digits}}-{min(first + pages_per_file, count):0{digits}}.html"
            for first in range(0, count, pages_per_file)
        ]
    names = [re.sub(r"[^\w-]+", "_", key).strip("_")[:LONGEST_KEY] for key in keys]
    # Names that would be alike all get their row, so that none passes for another's statement.
    uses = Counter(map(str.casefold, names))
    names = [f"{n}.{row}" if uses[n.casefold()] > 1 else n for row, n in enumerate(names, 1)]
    return [f"{PREFIX}{names[position]}.html" for position in selected]


def write_statements(
    bills: Bills,
    stationery: Stationery,
    photo: Display | None,
    files: Sequence[Path],
    pages_per_file: int,
    job: Job,
) -> None:
    """Write the pages into the files in their order. Only a few pages are held at a time."""
    template = template_named("statements.html", job.feedback)
    common = {
        "stationery": stationery,
        "tariff": bills.billing.tariff,
        "tier_names": bills.billing.tariff.tier_names(bills.billing.unit.symbol),
        "unit": bills.billing.unit,
        "has_range": bills.surface.probability is not None,
        "has_factors": not set(bills.surface.factors.values()) <= {0, 1},
        "colours": COLOURS,
        **number_formats(job.feedback, stationery.currency),
    }
    pages = _pages(bills, stationery, photo, job)
    for path in files:
        with path.open("w", encoding="utf-8") as file:
            file.writelines(template.generate(common, pages=islice(pages, pages_per_file)))


def _pages(
    bills: Bills, stationery: Stationery, photo: Display | None, job: Job
) -> Iterator[Mapping[str, object]]:
    """Yield all that is printed about each parcel. What is unknown is None."""
    areas, comparison = bills.areas, bills.comparison
    keys, tiers = stationery.keys(bills.layer), bills.tiers
    address = [bills.layer.required_column(name) for name in stationery.address]
    numbers = {
        "whole": areas.whole,
        "unobserved": areas.whole - areas.observed,
        "impervious": areas.impervious,
        "low": areas.low,
        "high": areas.high,
        "roof": areas.roof,
        "corrected_to_0": areas.corrected[0],
        "corrected_to_1": areas.corrected[1],
        "share": areas.share,
        "shared_pct": areas.shared_pct,
        "previous": comparison.billed if comparison else np.nan * bills.billed,
        "chargeable": bills.chargeable,
        "units": bills.units,
        "credit": bills.credits,
        "before_credit": bills.billing.tariff.cents(bills.chargeable) / 100,
        "fee": bills.cents / 100,
    }

    def page(row: int) -> Mapping[str, object]:
        shape = areas.shapes[row]
        return {
            **{name: None if np.isnan(each[row]) else each[row] for name, each in numbers.items()},
            "row": row,
            "key": keys[row],
            "address": [text for field in address if (text := as_text(field[row]))],
            "tier": tiers[row],
            "is_kept": comparison is not None and comparison.change[row] == UNCHANGED,
            "has_same_area": comparison is not None and comparison.billed[row] == bills.billed[row],
            "picture": shape and picture_of(shape, bills.surface, photo),
        }

    return job.map(page, bills.selected.tolist(), 2**26)
