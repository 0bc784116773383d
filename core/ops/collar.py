"""The pure black or white collar that scanning and reprojecting leave around an image."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import scipy

from ..geometry import Window

FLANK = 12  # cells on either side of a roof, along which the collar's edge must be straight
SHALLOWEST = 3  # cells: a dent in the collar's edge that is no deeper is only its raggedness
FRINGE, RIPPLE = 24, 40  # cells and levels: JPEG ripples a collar in its blocks along the edge


@dataclass(frozen=True)
class Collar:
    """Where each row and column first and last holds real imagery. Outside that is collar."""

    row_starts: np.ndarray
    row_ends: np.ndarray
    column_starts: np.ndarray
    column_ends: np.ndarray

    @classmethod
    def everywhere(cls, height: int, width: int) -> "Collar":
        """Give a collar that covers the whole image, for `exclude` to shrink."""
        rows, columns = np.zeros(height, int), np.zeros(width, int)
        return cls(rows + width, rows, columns + height, columns)

    def exclude(self, window: Window, imagery: np.ndarray) -> None:
        """Shrink the collar to leave out these cells of real imagery."""
        for starts, ends, lines, first_line, first_cell in (
            (self.row_starts, self.row_ends, imagery, window.top, window.left),
            (self.column_starts, self.column_ends, imagery.T, window.left, window.top),
        ):
            seen = np.flatnonzero(lines.any(axis=1))
            start = first_cell + lines.argmax(axis=1)
            end = first_cell + lines.shape[1] - lines[:, ::-1].argmax(axis=1)
            np.minimum.at(starts, first_line + seen, start[seen])
            np.maximum.at(ends, first_line + seen, end[seen])

    def without_roofs(self, widest: int, is_saturated: Callable[[int, int], bool]) -> "Collar":
        """Give the collar without the saturated roofs and shadows that the image's edge cuts.

        A collar runs along a side or around a corner, whereas a roof is a dent in a straight edge
        of at most `widest` cells. A small rectangle in a corner can be either. It is a roof if
        `is_saturated(row, column)` finds the corner's shade inside the image too.
        """
        height, width = len(self.row_starts), len(self.column_starts)
        by_row = self.row_starts, width - self.row_ends
        by_column = self.column_starts, height - self.column_ends
        left, right = (_without_dents(depths, widest, width) for depths in by_row)
        top, bottom = (_without_dents(depths, widest, height) for depths in by_column)
        # A roof that one side has found also stops the collar that comes from the two next to it.
        # Those are given as views that start at the side that found it.
        for old, new, near, far in (
            (by_row[0], left.copy(), top, bottom),
            (by_row[1], right.copy(), top[::-1], bottom[::-1]),
            (by_column[0], top.copy(), left, right),
            (by_column[1], bottom.copy(), left[::-1], right[::-1]),
        ):
            for line in np.flatnonzero(new < old):
                roof = slice(new[line], old[line])
                near[roof] = np.minimum(near[roof], line)
                far[roof] = np.minimum(far[roof], len(old) - 1 - line)
        # Each corner, with views of the collar's depths that start in it.
        for row, column, widths, heights in (
            (0, 0, left, top),
            (0, width - 1, right, top[::-1]),
            (height - 1, 0, left[::-1], bottom),
            (height - 1, width - 1, right[::-1], bottom[::-1]),
        ):
            across, down = int(widths[0]), int(heights[0])
            is_small = 0 < across <= min(widest, width / 2) and down <= min(widest, height / 2)
            is_rectangle = (widths[:down] == across).all() and (heights[:across] == down).all()
            if is_small and is_rectangle and is_saturated(row, column):
                widths[:down], heights[:across] = 0, 0
        return Collar(left, width - right, top, height - bottom)

    def touches(self, window: Window) -> bool:
        """Tell whether any cell of the window is collar."""
        rows, columns = slice(window.top, window.bottom), slice(window.left, window.right)
        return bool(
            self.row_starts[rows].max() > window.left
            or self.row_ends[rows].min() < window.right
            or self.column_starts[columns].max() > window.top
            or self.column_ends[columns].min() < window.bottom
        )

    def covers(self, window: Window) -> np.ndarray:
        """Mark the cells of the window that are collar."""
        rows = np.arange(window.top, window.bottom)[:, None]
        columns = np.arange(window.left, window.right)
        beside = (columns < self.row_starts[rows]) | (columns >= self.row_ends[rows])
        return beside | (rows < self.column_starts[columns]) | (rows >= self.column_ends[columns])


def with_fringe(pure: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Add the nearly pure cells near pure patches, for compressed bytes (bands, rows, columns)."""
    patches = scipy.ndimage.minimum_filter(pure, 5)
    if not patches.any():
        return pure
    found = pure.copy()
    for is_nearly in (values.max(axis=0) <= RIPPLE, values.min(axis=0) >= 255 - RIPPLE):
        found |= is_nearly & scipy.ndimage.maximum_filter(patches & is_nearly, 2 * FRINGE - 5)
    return found


def _without_dents(depths: np.ndarray, widest: int, across: int) -> np.ndarray:
    """Level the dents in `depths`: how far the collar reaches into each line of `across` cells."""
    size = min(widest, len(depths) // 2) + 1
    # An opening removes the peaks narrower than its size. The padding keeps those in the corners.
    padded = np.pad(depths, size, constant_values=across)
    floor = scipy.ndimage.grey_opening(padded, size)[size:-size]
    result = depths.copy()
    for (peak,) in scipy.ndimage.find_objects(scipy.ndimage.label(depths > floor)[0]):
        deepest = depths[peak].max()
        if deepest == across or deepest - floor[peak].min() > widest:
            continue
        if not floor[peak].any():
            result[peak] = 0
            continue
        lines = np.arange(max(peak.start - FLANK, 0), min(peak.stop + FLANK, len(depths)))
        flanks = lines[(lines < peak.start) | (lines >= peak.stop)]
        edge = np.poly1d(np.polyfit(flanks, depths[flanks], 1))
        is_straight = np.abs(edge(flanks) - depths[flanks]).max() < 1
        under = edge(np.arange(peak.start, peak.stop)).round()
        if is_straight and (depths[peak] - under).max() > SHALLOWEST:
            result[peak] = np.clip(under, 0, depths[peak])
    return result
