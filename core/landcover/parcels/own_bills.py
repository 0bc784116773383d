"""Which of last year's bills on a plot was a parcel's own. Flats all have the same outline."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

SAME_BILL = 0.01  # areas that differ by less differ only by their rounding


@dataclass(frozen=True)
class Holders:
    """Arrays with a value for each parcel of one year."""

    plot_of: np.ndarray  # numbered alike in both years
    keys: np.ndarray  # None where it has none
    areas: np.ndarray  # its share of the area for which the plot was billed last year

    def by_key(self) -> dict[tuple[int, str], int]:
        """Give the position of each whose key is the only such on its plot."""
        names = list(zip(self.plot_of.tolist(), self.keys.tolist(), strict=True))
        uses = Counter(names)
        return {name: row for row, name in enumerate(names) if name[1] and uses[name] == 1}

    def by_area(self, is_wanted: np.ndarray) -> np.ndarray:
        """Give the positions of those on the wanted plots, sorted by plot and then by area."""
        order = np.lexsort((self.areas, self.plot_of))
        return order[is_wanted[self.plot_of[order]]]


def own_bills(now: Holders, then: Holders, fees: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Give the area and the fee of each parcel's last bill, or NaN. `fees` are those of `then`.

    Flats go by their keys. Where no key of a plot is found again, they go by their areas, but only
    if the plot is divided as it was.
    """
    count = len(now.plot_of)
    billed, fee = np.full((2, count), np.nan)
    parcel_of, row_of = now.by_key(), then.by_key()
    pairs = [(parcel_of[name], row_of[name]) for name in parcel_of.keys() & row_of.keys()]
    parcels, rows = np.array(pairs, int).reshape(-1, 2).T
    billed[parcels], fee[parcels] = then.areas[rows], fees[rows]

    goes_by_area = np.bincount(now.plot_of, None, count) == np.bincount(then.plot_of, None, count)
    goes_by_area[now.plot_of[parcels]] = False
    parcels, rows = now.by_area(goes_by_area), then.by_area(goes_by_area)
    differs = np.abs(now.areas[parcels] - then.areas[rows]) >= SAME_BILL
    goes_by_area[now.plot_of[parcels[differs]]] = False
    parcels, rows = now.by_area(goes_by_area), then.by_area(goes_by_area)
    billed[parcels] = then.areas[rows]
    fee[parcels] = _agreed(then.plot_of[rows], then.areas[rows], fees[rows])
    return billed, fee


def _agreed(plot_of: np.ndarray, areas: np.ndarray, fees: np.ndarray) -> np.ndarray:
    """Give the fees of sorted rows, but NaN where equal areas on one plot had different ones."""
    is_first = (np.diff(plot_of, prepend=-1) != 0) | (np.diff(areas, prepend=0) >= SAME_BILL)
    tie_of = np.cumsum(is_first) - 1
    dissenters = np.bincount(tie_of, fees != fees[is_first][tie_of])
    return np.where(dissenters[tie_of] > 0, np.nan, fees)
