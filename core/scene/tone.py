"""From an image's own values to the bytes of an orthophoto, which is what a network has seen."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

# Bytes are also stored as wider numbers, multiplied by one of these.
BYTE_STEPS = (1, 257, 256, 16, 1 / 255)
DARKEST_WHITE = 64  # whole numbers that stay below this are no bytes
CLIPPED = 0.5  # % of the cells, at each end
SHADOW, MIDDLE, HIGHLIGHT = 25, 115, 245  # as in the usual orthophoto of a town
GAMMAS = (0.5, 1.0)  # from linear light to what is ready for the eye


@dataclass(frozen=True)
class Tone:
    """A curve for each band, on which `lows` become `black` and `highs` become `white`."""

    lows: tuple[float, ...]
    highs: tuple[float, ...]
    gamma: float = 1.0
    black: float = 0
    white: float = 255

    @classmethod
    def of(cls, cells: np.ndarray) -> Tone:
        """Find the curves for a sample (bands, cells) of an image. Bytes stay as they are."""
        for step in BYTE_STEPS:
            levels = cells / step
            is_whole = np.allclose(levels, levels.round(), rtol=0, atol=1e-3)
            if is_whole and levels.min() >= 0 and DARKEST_WHITE <= levels.max() < 255.5:
                return cls((0,) * len(cells), (255 * step,) * len(cells))
        return cls.stretching(cells)

    @classmethod
    def stretching(cls, cells: np.ndarray) -> Tone:
        """Stretch each band by itself, which removes the haze and balances the white."""
        lows, medians, highs = np.percentile(cells, [CLIPPED, 50, 100 - CLIPPED], axis=1)
        highs = np.where(highs > lows, highs, lows + 1)
        median = np.clip(np.mean((medians - lows) / (highs - lows)), 0.01, 0.99)
        gamma = np.log((MIDDLE - SHADOW) / (HIGHLIGHT - SHADOW)) / np.log(median)
        return cls(tuple(lows), tuple(highs), float(np.clip(gamma, *GAMMAS)), SHADOW, HIGHLIGHT)

    def __call__(self, values: np.ndarray) -> np.ndarray:
        """Turn values (bands, rows, columns) into numbers from 0 to 255. NaN stays."""
        lows, highs = (
            np.array(each, np.float32)[:, None, None] for each in (self.lows, self.highs)
        )
        shares = ((values - lows) / (highs - lows)).clip(0) ** self.gamma
        return np.minimum(self.black + (self.white - self.black) * shares, 255)
