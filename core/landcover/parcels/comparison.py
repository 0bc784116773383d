"""Last year's bills: which parcels are the same, and which have changed by more than the doubt.

Parcels are matched by their outlines, so new numbers do no harm. Flats on one plot are compared
together, and divide its area by this year's shares.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import scipy
import shapely

from .areas import Areas
from .last_year import LastYear
from .own_bills import SAME_BILL, Holders, own_bills
from .tariff import AREA_DECIMALS, AreaUnit

UNCHANGED, INCREASED, DECREASED = "unchanged", "increased", "decreased"
CORRECTED, REJECTED = "corrected", "rejected"
NEW, SPLIT, MERGED, REDRAWN = "new", "split", "merged", "redrawn"

SAME_OUTLINE = 0.5  # m by which a boundary may have been surveyed anew
SAME_SIZE = 0.01  # the share by which its area may then differ, where only that is known
SMALLEST_ROOF = 25.0  # m² that must come or go, and more than a strip along the other roofs:
EAVES_DOUBT = 3.0  # m times the root of their area, which is 0.75 m around a square
LEAST_OVERLAP = 0.1  # of the smaller parcel, for one to have come from the other


@dataclass(frozen=True)
class Comparison:
    """Arrays with a value for each of this year's parcels."""

    change: np.ndarray  # one of the words above
    area_to_keep: np.ndarray  # this year's share of what its plot was billed; NaN for a new outline
    billed: np.ndarray  # the area on its own last bill; NaN if it had none, or that is not known
    fee: np.ndarray  # the fee on that bill
    was_settled: np.ndarray  # last year's bill needed no review, or passed it
    gone: int  # last year's parcels whose outline no longer exists

    @property
    def is_kept(self) -> np.ndarray:
        return self.change == UNCHANGED


def compare(
    areas: Areas, keys: np.ndarray, last: LastYear, cell_size: float, unit: AreaUnit
) -> Comparison:
    """Tell what has become of each parcel since last year. `keys` tell a plot's flats apart."""
    count, plot_of = len(areas.shapes), areas.plot_of
    plots = np.unique(plot_of)
    rows, found = _same_outlines(last.shapes, areas.shapes, SAME_OUTLINE / cell_size)
    plot_of_row = plot_of[found]

    def then(values: np.ndarray) -> np.ndarray:
        """Give each parcel the sum over last year's rows on its plot."""
        return np.bincount(plot_of_row, values[rows], count)[plot_of].astype(float)

    def now(values: np.ndarray) -> np.ndarray:
        return np.bincount(plot_of, np.nan_to_num(values), count)[plot_of]

    matches = then(np.ones(len(last.billed)))
    matches[matches == 0] = np.nan
    before, own = then(last.billed), now(areas.own_part)
    growth = now(areas.share) - before
    # Both years' measurements are in doubt.
    below, above = (now(each) for each in areas.doubt)
    most_gain = np.hypot(below, then(last.above) / matches * own) + areas.least
    most_loss = np.hypot(above, then(last.below) / matches * own) + areas.least

    # Roofs are far surer than paving, so a roof that came or went shows through the doubt.
    square_metre = 1 / unit.square_metres
    roof_then = then(last.roof) / matches
    built = (areas.roof[plot_of] - roof_then) * own
    of_eaves = EAVES_DOUBT * np.sqrt(np.fmin(roof_then, areas.roof[plot_of]) * square_metre)
    is_building_work = np.abs(built) > np.maximum(of_eaves, SMALLEST_ROOF * square_metre)
    most_gain = np.where(is_building_work & (built > 0), np.fmin(most_gain, built / 2), most_gain)
    most_loss = np.where(is_building_work & (built < 0), np.fmin(most_loss, -built / 2), most_loss)
    most_loss += (areas.whole - areas.observed) * own  # what is hidden now may be impervious

    change = np.full(count, UNCHANGED, object)
    earlier = np.array([then(each) for each in last.corrected]) / matches
    to_0, to_1 = areas.corrected[:, plot_of] - earlier
    # A granted or withdrawn appeal counts however small it is, but explains only its own area.
    change[np.maximum(np.abs(to_0), np.abs(to_1)) > areas.least] = CORRECTED
    change[growth > most_gain + to_1.clip(0) + (-to_0).clip(0)] = INCREASED
    change[-growth > most_loss + to_0.clip(0) + (-to_1).clip(0)] = DECREASED
    change[(then(last.is_rejected) > 0) & (change != CORRECTED)] = REJECTED
    if not last.has_outlines:
        resized = np.abs(then(last.whole) / matches - areas.whole) > SAME_SIZE * areas.whole
        change[resized] = REDRAWN
    gone = np.delete(last.shapes, rows)
    gone = gone[~shapely.is_missing(gone)]
    unmatched = plots[np.isnan(matches[plots])]
    change[unmatched] = _origins(areas.shapes[unmatched], gone)

    part = np.divide(areas.own_part, own, out=np.zeros(count), where=own > 0)
    to_keep = np.where(np.isnan(matches), np.nan, before * part).round(AREA_DECIMALS)
    billed, fee = own_bills(
        Holders(plot_of, keys, to_keep),
        Holders(plot_of_row, last.keys[rows], last.billed[rows]),
        last.fee[rows],
    )
    to_keep = np.where(np.abs(to_keep - billed) < SAME_BILL, billed, to_keep)
    return Comparison(change[plot_of], to_keep, billed, fee, then(last.is_open) == 0, len(gone))


def _same_outlines(
    earlier: np.ndarray, shapes: np.ndarray, tolerance: float
) -> tuple[np.ndarray, np.ndarray]:
    """Give the indices of the earlier shapes that are still there, and those of their matches."""

    def places(some: np.ndarray) -> np.ndarray:
        middles = shapely.get_coordinates(shapely.centroid(some))
        return np.hstack([shapely.bounds(some), middles])

    rows, present = (np.flatnonzero(~shapely.is_missing(each)) for each in (earlier, shapes))
    tree = scipy.spatial.KDTree(places(shapes[present]))
    gaps, nearest = tree.query(places(earlier[rows]), p=np.inf, distance_upper_bound=2 * tolerance)
    rows, found = rows[np.isfinite(gaps)], present[nearest[np.isfinite(gaps)]]
    is_same = shapely.equals_exact(earlier[rows], shapes[found], 1e-3)
    distances = shapely.hausdorff_distance(earlier[rows[~is_same]], shapes[found[~is_same]])
    is_same[~is_same] = distances <= tolerance
    return rows[is_same], found[is_same]


def _origins(plots: np.ndarray, gone: np.ndarray) -> np.ndarray:
    """Tell of each plot with a new outline whether it was split, merged, redrawn or is new."""
    # Last year's flats count as one plot.
    gone = gone[np.unique(shapely.bounds(gone).round(), axis=0, return_index=True)[1]]
    plot, source = shapely.STRtree(gone).query(plots, "intersects")
    common = shapely.area(shapely.intersection(plots[plot], gone[source]))
    smaller = np.minimum(shapely.area(plots[plot]), shapely.area(gone[source]))
    plot, source = plot[common > LEAST_OVERLAP * smaller], source[common > LEAST_OVERLAP * smaller]
    sources = np.bincount(plot, minlength=len(plots))
    siblings = np.bincount(plot, np.bincount(source)[source] - 1, len(plots))
    kinds = [sources == 0, (sources == 1) & (siblings > 0), (sources > 1) & (siblings == 0)]
    return np.select(kinds, [NEW, SPLIT, MERGED], REDRAWN)
