"""Cut a coarse surface into floors.

A floor is a stretch of surface that can be walked without meeting a step: open land, a terrace, or
a wide roof. Whatever is narrow is shaved off first, so houses, trees, skylights and the ridges of a
roof do not divide a floor.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import scipy

from ..ops.filters import closed, local_extreme, surround, window_extreme

SHAVED_RADIUS = 10.0  # m: what is not twice as wide is shaved off
SHADOW_RADIUS = 6.0  # m: gaps up to twice as wide, such as those beside walls, are filled
STEP = 0.5  # m by which the rise from cell to cell exceeds the rises on both sides
STEEPEST_FLOOR = 1.0  # m per m
# Floors are parted at necks up to so many metres wide, if their cores have so many m². The first
# parts a roof from the ground at a ramp or a blurred tree, and the last keeps narrow terraces.
NECKS = ((16.0, 600.0), (4.0, 40.0), (0.0, 100.0))


@dataclass(frozen=True)
class Floors:
    """These are the floors of a surface, numbered from 1. Steps and nodata are 0."""

    numbers: np.ndarray
    count: int
    level: np.ndarray  # m: the shaved surface
    slope: np.ndarray  # of `level`, in m per m
    cell_size: float

    @classmethod
    def of(cls, lowest: np.ndarray, cell_size: float) -> Floors:
        """Find the floors in a grid of heights in metres, with NaN for nodata."""
        level = _shaved(lowest, cell_size)
        down, across = (
            np.diff(level, axis=0, append=level[-1:]),
            np.diff(level, append=level[:, -1:]),
        )
        slope = _length(down, across) / cell_size
        steps = (_length(_excess(down), _excess(across.T).T) > STEP) | (slope > STEEPEST_FLOOR)
        # A rise is measured to the next cell, which is part of the step too.
        steps[1:] |= steps[:-1].copy()
        steps[:, 1:] |= steps[:, :-1].copy()
        numbers, count = _numbered(~steps & ~np.isnan(level), cell_size)
        return cls(numbers, count, level, slope, cell_size)

    def area_of(self, which: np.ndarray) -> np.ndarray:
        """Give the m² of marked cells on each floor, and none for number 0."""
        cells = np.bincount(self.numbers[which], minlength=self.count + 1)
        cells[0] = 0
        return cells * self.cell_size**2


def _shaved(lowest: np.ndarray, cell_size: float) -> np.ndarray:
    """Open the surface. Unlike smoothing, this keeps walls as steep as they are."""
    radius = round(SHAVED_RADIUS / cell_size)
    covered = closed(~np.isnan(lowest), round(SHADOW_RADIUS / cell_size))
    eroded = np.where(covered, local_extreme(lowest, radius, np.fmin), np.nan)
    return np.where(covered, local_extreme(eroded, radius, np.fmax), np.nan)


def _length(down: np.ndarray, across: np.ndarray) -> np.ndarray:
    """Give the length of vectors whose unknown parts count as zero."""
    return np.sqrt(np.fmax(down**2, 0) + np.fmax(across**2, 0))


def _excess(rises: np.ndarray) -> np.ndarray:
    """Give how far each rise lies outside the range of those two rows before and after it.

    That is zero on any even slope, and also where one slope meets another, as at the top of a bank.
    """
    padded = np.pad(rises, [(2, 2), (0, 0)], constant_values=np.nan)
    before, after = padded[:-4], padded[4:]
    return rises - np.clip(rises, np.fmin(before, after), np.fmax(before, after))


def _numbered(even: np.ndarray, cell_size: float) -> tuple[np.ndarray, int]:
    """Number the regions of even cells, from the broadest to the narrowest, and count them."""
    numbers, count = np.zeros(even.shape, np.int32), 0
    for neck, least_area in NECKS:
        radius = round(neck / 2 / cell_size)
        left = surround(even & (numbers == 0), radius, True)
        broad = window_extreme(left, 2 * radius + 1, np.minimum)
        cores, found = scipy.ndimage.label(broad, np.ones((3, 3)))
        is_kept = np.bincount(cores[broad], minlength=found + 1) * cell_size**2 >= least_area
        cores = ((count + np.cumsum(is_kept)) * is_kept).astype(np.int32)[cores]
        numbers += window_extreme(surround(cores, radius), 2 * radius + 1, np.maximum)
        count += int(is_kept.sum())
    return numbers, count
