"""Find how far a whole register lies off the detections, as after a change of datum."""

import numpy as np
import scipy
import shapely

from ...geometry import Window
from ...vectors.shapes import Stencil, box_of
from .matching import covered_share

FURTHEST, NEAREST = 12.0, 0.25  # m: the shifts that are looked for
CELL, PATCH, PATCHES = 0.25, 96.0, 24  # m, m, and the most squares that are compared
BLUR = 1.0  # m: under overhanging roofs many shifts fit equally well, and the middle one is right
AS_GOOD = 0.97  # of the best overlap: rows of like houses also fit one house further on
WITNESSES = 300  # buildings that are asked whether a shift suits them


def moved(shapes: np.ndarray, shift: np.ndarray) -> np.ndarray:
    """Give the shapes moved by (x, y)."""
    return shapely.transform(shapes, lambda points: points + shift) if shift.any() else shapes


def register_shift(register: np.ndarray, detections: np.ndarray) -> np.ndarray:
    """Give the (x, y) in metres by which the register lies off, or zeros unless it does all over.

    It is the peak of the cross-correlation of both layers, in squares spread over the town.
    """
    roofs = shapely.STRtree(detections)
    near = register[np.unique(roofs.query(register)[0])]
    if not len(near):
        return np.zeros(2)
    squares = np.unique(shapely.bounds(near)[:, :2] // PATCH, axis=0)
    buildings, side = shapely.STRtree(register), round(PATCH / CELL)
    overlaps = sum(
        _overlaps(buildings, roofs, Window(0, 0, side, side).moved(row * side, column * side))
        for column, row in _spread(squares, PATCHES).astype(int).tolist()
    )
    shift = _peak(np.asarray(overlaps))
    if np.hypot(*shift) < NEAREST or not _is_systematic(_spread(near, WITNESSES), roofs, shift):
        return np.zeros(2)
    return shift


def _spread(items: np.ndarray, most: int) -> np.ndarray:
    return items[:: -(-len(items) // most)]


def _overlaps(register: shapely.STRtree, roofs: shapely.STRtree, window: Window) -> np.ndarray:
    """Count the cells of a window that both layers cover, for every shift of the roofs.

    The result is (shifts down, shifts across), with no shift in the middle.
    """
    reach = round(FURTHEST / CELL)
    built, roofed = _mask(register, window.padded(reach)), _mask(roofs, window)
    spectrum = scipy.fft.rfft2(built) * scipy.fft.rfft2(roofed, built.shape).conj()
    return scipy.fft.irfft2(spectrum, built.shape)[: 2 * reach + 1, : 2 * reach + 1]


def _mask(shapes: shapely.STRtree, window: Window) -> np.ndarray:
    in_metres = shapely.transform(box_of(window), lambda cells: cells * CELL)
    near = shapely.transform(shapes.geometries[shapes.query(in_metres)], lambda xy: xy / CELL)
    return (Stencil(near).burn(window) >= 0).astype(np.float32)


def _peak(overlaps: np.ndarray) -> np.ndarray:
    """Give the smallest of the shifts that fit best, as (x, y) in metres."""
    smooth = scipy.ndimage.gaussian_filter(overlaps.astype(float), BLUR / CELL, mode="nearest")
    is_peak = smooth == scipy.ndimage.maximum_filter(smooth, 3)
    peaks = np.argwhere((is_peak & (smooth >= AS_GOOD * smooth.max()))[1:-1, 1:-1]) + 1
    if not len(peaks):
        return np.zeros(2)
    middle = len(smooth) // 2
    row, column = peaks[np.hypot(*(peaks - middle).T).argmin()]
    across = column + _vertex(*smooth[row, column - 1 : column + 2])
    down = row + _vertex(*smooth[row - 1 : row + 2, column])
    return ((np.array([across, down]) - middle) * CELL).round(2)


def _vertex(before: float, at: float, after: float) -> float:
    """Give where the parabola through three values peaks, from the middle one."""
    curvature = before - 2 * at + after
    return (before - after) / (2 * curvature) if curvature < 0 else 0.0


def _is_systematic(buildings: np.ndarray, roofs: shapely.STRtree, shift: np.ndarray) -> bool:
    """Tell whether removing the shift suits many buildings, and not just one that has changed."""
    gain = covered_share(moved(buildings, -shift), roofs) - covered_share(buildings, roofs)
    better, worse = (gain > 0.01).sum(), (gain < -0.01).sum()
    return bool(better >= max(3, 2 * worse, len(buildings) / 5))
