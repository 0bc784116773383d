"""The measures of texture, computed slowly and plainly as an independent answer."""

from itertools import groupby

import numpy as np
from skimage.feature import graycomatrix, graycoprops

from urbanfabric.core.ops.texture import MISSING


def plain_measures(square, offset, levels):
    """From scikit-image's matrix, and from runs that are counted one by one."""
    known = np.minimum(square, levels)
    matrix = sum(
        graycomatrix(known, [distance], angles, levels + 1, symmetric=True).sum(3, keepdims=True)
        for distance, angles in (
            (offset, [0, np.pi / 2]),
            (offset * 2**0.5, [np.pi / 4, 3 * np.pi / 4]),
        )
    )[:levels, :levels]
    names = ("ASM", "entropy", "correlation", "homogeneity", "contrast", "mean", "variance")
    gaps = np.abs(np.subtract(*np.indices((levels, levels))))
    by_gap = np.bincount(gaps.ravel(), matrix.ravel() / matrix.sum())
    steps = range(1 - len(square), len(square))
    lines = [
        *square,
        *square.T,
        *(each.diagonal(s) for each in (square, square[::-1]) for s in steps),
    ]
    runs = np.bincount([v for line in lines for v, _ in groupby(line) if v != MISSING]) / 4
    return [
        *(graycoprops(matrix, name).item() for name in names),
        -sum(share * np.log(share) for share in by_gap if share),
        runs.sum() / (square != MISSING).sum(),
        (runs**2).sum() / runs.sum(),
    ]
