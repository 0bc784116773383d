"""Carry cells from one grid to another. NaN is nodata and never bleeds into its neighbours."""

from __future__ import annotations

import numpy as np
import scipy  # loads each part at its first use, not as QGIS starts
from osgeo import gdal, gdal_array

from ..errors import gdal_exceptions
from .grid import Grid
from .window import Window


def source_window(source: Grid, target: Grid, window: Window) -> Window:
    """Give the cells of `source` that `resample` needs to fill a window of `target`."""
    under = source.covering(target, window)
    return under if _same_cells(target.axes_in(source)) else under.padded(2)


def resample(
    values: np.ndarray,
    source: Grid,
    held: Window,
    target: Grid,
    window: Window,
    *,
    nearest: bool = False,
) -> np.ndarray:
    """Turn `values`, the bands of window `held` of `source`, into a window of `target`.

    Larger cells take the mean of what they cover and smaller ones are bilinear, unless `nearest`.
    A cell's value does not depend on the window that it is asked for in.
    """
    axes = target.axes_in(source)
    if axes is None:
        return _warp(values, source.cropped(held), target.cropped(window), nearest)
    (scale_x, scale_y), (offset_x, offset_y) = axes
    rows = (np.arange(window.top, window.bottom) + 0.5) * scale_y + offset_y
    columns = (np.arange(window.left, window.right) + 0.5) * scale_x + offset_x
    if _same_cells(axes) and held == source.covering(target, window):
        return values
    if nearest:
        return _nearest(values, rows, columns, held)

    down = _overlaps(rows, scale_y, held.top, held.height, values.dtype)
    across = _overlaps(columns, scale_x, held.left, held.width, values.dtype)
    shrinking = max(abs(scale_x), abs(scale_y)) > 1
    bands = []
    for band in values:
        missing = np.isnan(band)
        if missing.any():
            weight = down @ (across @ (~missing).T.astype(band.dtype)).T
            weight[weight > 1 - 1e-5] = 1  # to the last bit as in a window with no nodata
            with np.errstate(invalid="ignore"):
                result = down @ (across @ np.where(missing, 0, band).T).T / weight
        else:
            result = down @ (across @ band.T).T
        if missing.any() and not shrinking:
            result[np.isnan(_nearest(band, rows, columns, held))] = np.nan
        bands.append(result)
    return np.stack(bands)


def _same_cells(axes: tuple[np.ndarray, np.ndarray] | None) -> bool:
    """Tell whether two grids differ only by a shift of whole cells."""
    return axes is not None and bool((axes[0] == 1).all() and (axes[1] % 1 == 0).all())


def _nearest(values: np.ndarray, rows: np.ndarray, columns: np.ndarray, held: Window) -> np.ndarray:
    picked = values.take(np.floor(rows).astype(int) - held.top, axis=-2)
    return picked.take(np.floor(columns).astype(int) - held.left, axis=-1)


def _overlaps(
    centres: np.ndarray, scale: float, first: int, count: int, dtype: np.dtype
) -> scipy.sparse.csr_matrix:
    """Give the weight of each source cell in a box at each centre, as (centres, `count`).

    The box is `scale` cells wide, but at least one, which makes the weights bilinear.
    """
    span = max(1.0, abs(scale))
    start = centres[:, None] - span / 2
    cells = np.floor(start) + np.arange(int(np.ceil(span)) + 1)
    shares = np.minimum(cells + 1, start + span) - np.maximum(cells, start)
    shares[shares < 1e-4] = 0
    shares /= shares.sum(axis=1, keepdims=True)
    which, tap = np.nonzero(shares)
    positions = (which, cells[which, tap].astype(int) - first)
    return scipy.sparse.csr_matrix((shares[which, tap], positions), (len(centres), count), dtype)


@gdal_exceptions()
def _warp(values: np.ndarray, source: Grid, target: Grid, nearest: bool) -> np.ndarray:
    """Resample with GDAL, between grids whose axes are not parallel."""
    result = np.full((len(values), target.height, target.width), np.nan, values.dtype)
    given, wanted = gdal_array.OpenArray(values), gdal_array.OpenArray(result)
    for dataset, grid in ((given, source), (wanted, target)):
        dataset.SetGeoTransform(grid.transform)
        dataset.SetProjection(grid.crs if source.crs and target.crs else "")
    shrinking = target.cell_size > 1.5 * source.cell_size
    gdal.Warp(
        wanted,
        given,
        # With no approximation and a fixed kernel, the window does not change the result.
        options=["-novshift", "-et", "0", "-wo", "XSCALE=1", "-wo", "YSCALE=1"],
        resampleAlg="near" if nearest else "average" if shrinking else "bilinear",
        srcNodata=np.nan,
        dstNodata=np.nan,
    )
    wanted.FlushCache()
    return result
