"""Find the nodata values that a height raster does not declare."""

import math
import re
from dataclasses import replace

import numpy as np

from ..engine import Feedback
from ..raster import Band, Raster
from .measures import steps
from .sample import sample_patches

LOWEST, HIGHEST = -5000.0, 9500.0  # m: no survey holds anything beyond
LOWEST_LAND = -500.0  # m: the shore of the Dead Sea, with a margin
# Holes of these values may be too rare to be sampled. Far from all heights, they count unseen.
USUAL_FILLS = (-999.0, -100.0, -99.99, -99.9, -99.0, 9999.0, 32767.0, 65535.0)
SHORT_NINES = (99.0, 99.9, 99.99)  # fills that are true heights as well
FAR = 20.0  # m
# A fill value is a spike in the histogram: it has `SPIKE` times the cells within `GAP` of it.
SPIKE, GAP, MODEL_GAP = 10, 10.0, 50.0  # a model of flat roofs needs the wider gap
MOST_HOLES, MOST_COLLAR = 0.25, 0.55  # shares of the cells; more may be level ground


def without_fill(
    raster: Raster, feedback: Feedback, *, is_above_ground: bool = False
) -> tuple[Raster, np.ndarray]:
    """Give the raster with its fill values as nodata, and its sampled patches in metres.

    The patches keep the heights beyond `LOWEST` and `HIGHEST`, since those tell of a wrong unit.
    """
    (band,) = raster.bands
    fills: list[float] = []
    # With one value gone, the sample may move to the data and show another.
    while True:
        band = band.with_nodata(fills)
        (stored,) = sample_patches([replace(raster, bands=(replace(band, scale=1, offset=0),))])
        found = _fill_values(stored, band, is_above_ground)
        fills = [value for value in found if (value, value) not in band.nodata]
        if not fills:
            break
        for value in fills:
            feedback.info(
                "Cells of {value:g} in '{name}' are taken as nodata.", value=value, name=raster.name
            )
    patches = stored * np.float32(band.scale) + np.float32(band.offset)
    return replace(raster, bands=(band,)), patches


def _fill_values(stored: np.ndarray, band: Band, is_above_ground: bool) -> list[float]:
    """Give the stored values that many cells hold exactly, and that next to no cell comes near."""
    values, counts = np.unique(stored[~np.isnan(stored)], return_counts=True)
    if not values.size:
        return []
    fills = []
    for index in {0, len(values) - 1, *np.argsort(counts)[-4:].tolist()}:
        value, count = float(values[index]), counts[index]
        distances = np.abs(values - value)
        if count < SPIKE or SPIKE * (counts[distances < GAP].sum() - count) > count:
            continue
        # In a model of flat roofs on flat ground, every true height is a spike too.
        rises = steps(np.where(stored == value, np.nan, stored))
        is_measured = np.count_nonzero((rises > 0) & (rises < GAP)) > 0.02 * rises.size
        nearest = np.delete(distances, index).min(initial=np.inf)
        if _is_conventional(value, band):
            is_alone = nearest >= MODEL_GAP and (len(values) > 1 or abs(value) > 1000)
            is_fill = is_measured or is_alone
        elif not LOWEST < value * band.scale + band.offset < HIGHEST:
            is_fill = is_measured or 1e6 < nearest < np.inf
        elif round(value, 3) in SHORT_NINES:
            # Among whole numbers, or beside other heights, it may well be a flat roof or a lake.
            is_highest = value == values[-1] and nearest >= GAP
            is_fill = is_highest and is_measured and bool((values[:-1] % 1).any())
        elif value > 0 or (value == 0 and (is_above_ground or band.offset)):
            is_fill = False
        else:
            corners = stored[[0, -1], [0, -1], [0, -1]]
            limit = MOST_COLLAR if (corners == value).any() else MOST_HOLES
            is_apart = counts[distances * abs(band.scale) < GAP].sum() - count < 0.02 * counts.sum()
            is_fill = is_measured and is_apart and count < limit * counts.sum()
        if is_fill:
            fills.append(value)
    return sorted(fills)


def _is_conventional(value: float, band: Band) -> bool:
    """Tell whether it is a row of one digit, a negative power of ten, or an integer's limit."""
    if band.dtype == "uint8":
        return value == 255
    if -99 < value < 999:
        return False
    digits = f"{value:.7g}".replace(".", "")
    if re.fullmatch(r"-(\d)\1+|9+|-10+", digits):
        return True
    return any(abs(abs(value) - 2**bits) <= 1 for bits in (15, 16, 31, 32))


def within_limits(raster: Raster, patches: np.ndarray) -> Raster:
    """Give the raster with nodata for what cannot be a height beside those of its patches."""
    (band,) = raster.bands
    heights = patches[(patches > LOWEST) & (patches < HIGHEST)]
    least, most = np.percentile(heights, [0.1, 99.9]) if heights.size else (0, 0)
    lowest = LOWEST_LAND if least > LOWEST_LAND + 5 * FAR else LOWEST
    low, high = sorted((limit - band.offset) / band.scale for limit in (lowest, HIGHEST))
    unseen = [
        each
        for each in USUAL_FILLS
        if not least - FAR < each * band.scale + band.offset < most + FAR
    ]
    # Every range costs a pass over each tile, so those that the limits cover are dropped.
    inside = [each for each in band.with_nodata(unseen).nodata if each[1] > low and each[0] < high]
    nodata = (*dict.fromkeys(inside), (-math.inf, low), (high, math.inf))
    return replace(raster, bands=(replace(band, nodata=nodata),))
