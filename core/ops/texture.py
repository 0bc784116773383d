"""Ten measures of texture in a square around every cell, from sums of pairs and never a matrix.

After "Textural Features for Image Classification" and "Texture analysis using gray level run
lengths". The four directions make one symmetric matrix, of the pairs that lie wholly in the
square. Logarithms are natural. Cells without data are in no pair and no run.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np

from .filters import run_sums, window_sum

MEASURES = (
    "energy", "entropy", "correlation", "inverse difference moment", "inertia", "mean", "variance",
    "difference entropy", "run percentage", "grey-level non-uniformity",
)  # fmt: skip
MISSING = 255


def grey_levels(
    bands: Sequence[np.ndarray], low: float, high: float, bits: int, levels: int
) -> np.ndarray:
    """Quantise each band to `bits` between `low` and `high`, and their mean to `levels`.

    >>> grey_levels([np.array([0, 31, 32, 255, np.nan])], 0, 256, 8, 8)
    array([  0,   0,   1,   7, 255], dtype=uint8)
    """
    steps = 2**bits
    scale = np.float32(steps / (high - low))
    total = sum(np.floor((band - np.float32(low)) * scale).clip(0, steps - 1) for band in bands)
    grey = total * levels / (steps * len(bands))
    return np.where(np.isnan(grey), MISSING, grey).astype(np.uint8)


def _of_pairs(combine: Callable[..., np.ndarray], cells: np.ndarray, step: int) -> list[np.ndarray]:
    """Combine the cells of each pair: across, down and along both diagonals.

    The result lies at the top left corner of the pair, whose cells are `step` apart.
    """
    first, last = slice(None, -step), slice(step, None)
    return [
        combine(cells[:, first], cells[:, last]),
        combine(cells[first], cells[last]),
        combine(cells[first, first], cells[last, last]),
        combine(cells[first, last], cells[last, first]),
    ]


def _missing_where(condition: np.ndarray, levels: np.ndarray) -> np.ndarray:
    """Set levels to `MISSING`, whose bits are all 1. This is far faster than `np.where`."""
    return levels | condition * np.uint8(MISSING)


class Texture:
    """The texture of the square around each cell of `grey` that is `radius` from its edge or more.

    >>> stripes = np.array([[0, 1, 0]] * 3, np.uint8)
    >>> Texture(stripes, radius=1, offset=1).measure("inertia")
    array([[0.7]], dtype=float32)
    """

    def __init__(self, grey: np.ndarray, radius: int, offset: int) -> None:
        self.grey, self.side, self.offset = grey, 2 * radius + 1, offset
        self.count_type = np.min_scalar_type(4 * self.side**2)
        self.known = grey != MISSING
        self.levels = np.flatnonzero(np.bincount(grey[self.known])).tolist()

    def measure(self, name: str) -> np.ndarray:
        """Give one of `MEASURES` for each square. It is NaN where the square has no data."""
        with np.errstate(invalid="ignore", divide="ignore"):
            return self._formula(name)

    def _formula(self, name: str) -> np.ndarray:
        match name:
            case "energy":
                return self._squares_and_logs[0].astype(np.float32) / (2 * self._pairs**2)
            case "entropy":
                return self._entropy(self._squares_and_logs[1])
            case "correlation":  # 1 where all levels are equal, as in scikit-image
                return np.where(self._variance == 0, 1, 1 - self._inertia / (2 * self._variance))
            case "inverse difference moment":
                return self._mean_over_pairs(lambda gap: 1 / (1 + gap**2))
            case "inertia":
                return self._inertia
            case "mean":
                return self._level_sums.astype(np.float32) / (2 * self._pairs)
            case "variance":
                return self._variance
            case "difference entropy":
                return self._entropy(np.sum([self._n_log_n.take(n) for n in self._by_gap], axis=0))
            case "run percentage":
                return self._runs[1] / self._runs[0]
            case "grey-level non-uniformity":
                return self._runs[2] / (4 * self._runs[1])
        raise KeyError(name)

    def _summed(self, pairs: Sequence[np.ndarray], step: int, dtype: np.dtype) -> np.ndarray:
        """Sum a value of the pairs in all four directions that lie wholly in each square."""
        numbers = (each.view(np.uint8) if each.dtype == bool else each for each in pairs)
        across, down, falling, rising = numbers
        inner = self.side - step
        wide = run_sums(across.astype(dtype, copy=False), self.side, -2)
        wide = wide + run_sums(np.add(falling, rising, dtype=dtype), inner, -2)
        high = run_sums(run_sums(down.astype(dtype, copy=False), inner, -2), self.side, -1)
        return run_sums(wide, inner, -1) + high

    def _counted(self, codes: Sequence[np.ndarray], code: int, step: int) -> np.ndarray:
        """Count the pairs in each square that have this code."""
        return self._summed([each == code for each in codes], step, self.count_type)

    @cached_property
    def _whole(self) -> list[np.ndarray]:
        """Mark the pairs in which both cells have data."""
        return _of_pairs(np.logical_and, self.known, self.offset)

    @cached_property
    def _pairs(self) -> np.ndarray:
        """Count the pairs with data in each square."""
        return self._summed(self._whole, self.offset, self.count_type).astype(np.float32)

    def _pair_sums(self, of_cells: np.ndarray) -> np.ndarray:
        """Sum a value over both cells of every pair with data in each square."""
        pairs = _of_pairs(np.add, of_cells, self.offset)
        known = [pair * whole for pair, whole in zip(pairs, self._whole, strict=True)]
        return self._summed(known, self.offset, np.dtype(np.int32))

    @cached_property
    def _gaps(self) -> list[np.ndarray]:
        """Give each pair's gap, which is its difference in grey level, or `MISSING`."""
        gaps = _of_pairs(lambda a, b: np.maximum(a, b) - np.minimum(a, b), self.grey, self.offset)
        return [_missing_where(~whole, gap) for gap, whole in zip(gaps, self._whole, strict=True)]

    @cached_property
    def _by_gap(self) -> list[np.ndarray]:
        """Count the pairs in each square that have a gap of 0, of 1, and so on."""
        span = max(self.levels, default=0) - min(self.levels, default=0)
        return [self._counted(self._gaps, gap, self.offset) for gap in range(span + 1)]

    @cached_property
    def _n_log_n(self) -> np.ndarray:
        """Give a table of n log n for every count that can occur."""
        counts = np.arange(4 * self.side**2 + 1)
        return (counts * np.log(counts.clip(1))).astype(np.float32)

    def _matrix_cells(self) -> Iterator[tuple[bool, np.ndarray]]:
        """Yield for each two levels whether they are equal, and the count of their pairs."""
        lows = _of_pairs(np.minimum, self.grey, self.offset)
        for gap, count in enumerate(self._by_gap):
            if not count.any():
                continue
            pairs = zip(lows, self._gaps, strict=True)
            codes = [_missing_where(gaps != gap, low) for low, gaps in pairs]
            for low in (level for level in self.levels if level + gap in self.levels):
                yield gap == 0, self._counted(codes, low, self.offset)

    @cached_property
    def _squares_and_logs(self) -> tuple[np.ndarray, np.ndarray]:
        """Give the sums over the co-occurrence matrix that energy and entropy need.

        A pair of unequal levels lies half in each of two cells of the symmetric matrix.
        """
        kind = np.min_scalar_type(2 * (4 * self.side**2) ** 2)
        squares, logs = np.zeros(self._pairs.shape, kind), np.zeros_like(self._pairs)
        for equal, counts in self._matrix_cells():
            squares += np.square(counts, dtype=kind) << equal
            logs += self._n_log_n.take(counts, mode="wrap")
        return squares, logs - np.float32(np.log(2)) * (self._pairs - self._by_gap[0])

    def _entropy(self, logs: np.ndarray) -> np.ndarray:
        """Give -Σ p log p as (N log N - Σ n log n) / N, where `logs` is Σ n log n."""
        return (self._n_log_n.take(self._pairs.astype(int)) - logs) / self._pairs

    def _mean_over_pairs(self, value: Callable[[int], float]) -> np.ndarray:
        return sum(n * np.float32(value(gap)) for gap, n in enumerate(self._by_gap)) / self._pairs

    @cached_property
    def _inertia(self) -> np.ndarray:
        return self._mean_over_pairs(lambda gap: gap**2)

    @cached_property
    def _level_sums(self) -> np.ndarray:
        return self._pair_sums(self.grey)

    @cached_property
    def _variance(self) -> np.ndarray:
        squares, ends = self._pair_sums(np.square(self.grey, dtype=np.uint16)), 2.0 * self._pairs
        exact = ends.astype(float) * squares - np.square(self._level_sums, dtype=float)
        return exact.astype(np.float32) / ends**2

    @cached_property
    def _runs(self) -> np.ndarray:
        """Sum the cells, the runs, and the squares of each level's runs, in four directions.

        Each pair of equal neighbours makes one run less.
        """
        equal = _of_pairs(lambda a, b: _missing_where(a != b, a), self.grey, 1)
        sums = np.zeros((3, *(side - self.side + 1 for side in self.grey.shape)), np.float32)
        for level in self.levels:
            cells = (self.grey == level).astype(self.count_type)
            cells = 4 * window_sum(cells, self.side)
            runs = (cells - self._counted(equal, level, 1)).astype(np.float32)
            for total, part in zip(sums, (cells, runs, runs**2), strict=True):
                total += part
        return sums
