"""The connected regions of a mask, one at a time, and the plane that fits a region."""

from collections.abc import Iterator

import numpy as np
import scipy

Box = tuple[slice, ...]

DAMPING = 10.0  # cells²: a plane stays level in a direction in which its cells spread less


def regions_with(mask: np.ndarray, seeds: np.ndarray) -> np.ndarray:
    """Mark the regions of a mask that hold a seed.

    >>> regions_with(np.array([[1, 1, 0, 1]]) > 0, np.array([[1, 0, 1, 0]]) > 0)
    array([[ True,  True, False, False]])
    """
    regions, count = scipy.ndimage.label(mask)
    return (np.bincount(regions[seeds & mask], minlength=count + 1) > 0)[regions]


def regions_in_boxes(mask: np.ndarray, margin: int) -> Iterator[tuple[Box, np.ndarray]]:
    """Yield each region's bounding box with a margin of cells, and its mask within that box."""
    regions, _ = scipy.ndimage.label(mask)
    for number, bounds in enumerate(scipy.ndimage.find_objects(regions), 1):
        box = tuple(slice(max(each.start - margin, 0), each.stop + margin) for each in bounds)
        yield box, regions[box] == number


def plane_through(values: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Give the plane that fits the `known` cells by least squares, on the whole grid."""
    cells, heights = np.argwhere(known), values[known].astype(float)
    centre = cells.mean(axis=0)
    offsets = cells - centre
    spread = offsets.T @ offsets + DAMPING * len(cells) * np.eye(2)
    down, across = np.linalg.solve(spread, offsets.T @ (heights - heights.mean()))
    rows, columns = np.ogrid[: values.shape[0], : values.shape[1]]
    plane = heights.mean() + down * (rows - centre[0]) + across * (columns - centre[1])
    return plane.astype(values.dtype)
