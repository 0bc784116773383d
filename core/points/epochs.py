"""Refuse folders that hold two surveys of the same ground, such as those of different years.

Files of one folder may overlap freely, as flight strips do. Blending two surveys would bring
demolished buildings back.
"""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..errors import InputError
from ..geometry import Window
from .cloud import MILLIMETRES
from .files import PointFile
from .index import Chunk, PointIndex, window_holds

CELL = 5 * MILLIMETRES  # in which the ground that a file covers is counted
COVERED = 0.75  # flight strips and buffers overlap a neighbour by less
PROBES = 4  # chunks of a file that are compared
REPEATED = 0.99  # a buffer repeats at least this share of its neighbour's points


def require_one_survey(index: PointIndex) -> None:
    """Refuse a file most of whose ground is covered by other points from another folder."""
    by_file, by_folder = defaultdict(list), defaultdict(list)
    for chunk in index.chunks:
        by_file[chunk.file].append(chunk)
        by_folder[index.cloud.folder_of(chunk.file)].append(chunk)
    extents = {folder: _extent(chunks) for folder, chunks in by_folder.items()}
    for file, own in by_file.items():
        folder, extent = index.cloud.folder_of(file), _extent(own)
        for other_folder, other_extent in extents.items():
            if other_folder != folder and (extent & other_extent).cells > extent.cells / 2:
                _require_no_rival(file, own, by_folder[other_folder])


def _require_no_rival(file: PointFile, own: Sequence[Chunk], others: Sequence[Chunk]) -> None:
    """Compare some chunks of a file with the points of another folder."""
    covered, repeated = [], []
    for chunk in own[:: math.ceil(len(own) / PROBES)]:
        ours, theirs = _points([chunk], chunk.bounds), _points(others, chunk.bounds)
        covered.append(np.isin(_keys(ours[:, :2] // CELL), _keys(theirs[:, :2] // CELL)))
        within_theirs = _points([chunk], _extent(others))
        repeated.append(np.isin(_keys(within_theirs), _keys(theirs)))
    if np.concatenate(covered).mean() >= COVERED and np.concatenate(repeated).mean() < REPEATED:
        extent = _extent(own)
        raise InputError(
            "'{other}' and '{name}' cover the same ground with different points, as surveys of "
            "two years do. Choose a folder that holds only one of them, or if they are one "
            "survey, put them in the same folder.",
            other=max(others, key=lambda other: (other.bounds & extent).cells).file.path,
            name=file.path,
        )


def _extent(chunks: Sequence[Chunk]) -> Window:
    return Window.around([chunk.bounds for chunk in chunks])


def _points(chunks: Sequence[Chunk], window: Window) -> np.ndarray:
    """Give the points in a window as (n, 3) whole millimetres."""
    parts = [np.empty((0, 3), np.int32)]
    for chunk in chunks:
        if points := chunk.read(["x", "y", "z"], window):
            x, y, z = points["x"], points["y"], np.rint(points["z"] * MILLIMETRES).astype(np.int32)
            parts.append(np.column_stack([x, y, z])[window_holds(window, x, y)])
    return np.concatenate(parts)


def _keys(values: np.ndarray) -> np.ndarray:
    """Hash each row of two or three whole numbers to one."""
    return values @ np.array([1, 2**22 + 15, 2**43 + 29], np.int64)[: values.shape[1]]
