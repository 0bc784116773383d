"""The pure black or white collar that scanning and reprojecting leave around an image."""

from dataclasses import dataclass

import numpy as np

from .window import Window


@dataclass(frozen=True)
class Collar:
    """Where each row and column first and last holds real imagery. Outside that is collar."""

    row_starts: np.ndarray
    row_ends: np.ndarray
    column_starts: np.ndarray
    column_ends: np.ndarray

    @classmethod
    def everywhere(cls, height: int, width: int) -> "Collar":
        return cls(
            np.full(height, width),
            np.zeros(height, int),
            np.full(width, height),
            np.zeros(width, int),
        )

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

    def touches(self, window: Window) -> bool:
        rows, columns = slice(window.top, window.bottom), slice(window.left, window.right)
        return bool(
            self.row_starts[rows].max() > window.left
            or self.row_ends[rows].min() < window.right
            or self.column_starts[columns].max() > window.top
            or self.column_ends[columns].min() < window.bottom
        )

    def covers(self, window: Window) -> np.ndarray:
        rows = np.arange(window.top, window.bottom)[:, None]
        columns = np.arange(window.left, window.right)
        beside = (columns < self.row_starts[rows]) | (columns >= self.row_ends[rows])
        return beside | (rows < self.column_starts[columns]) | (rows >= self.column_ends[columns])
