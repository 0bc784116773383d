"""The field that ties each change to its register, and to its building in it.

A link is made from the outlines alone, to the millimetre. So it holds when the register is sorted,
renumbered or saved in another format, and as text it outlives any editing of the changes.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

from ...geometry.coverage import Edges
from ...geometry.crs import linear_unit
from ...vectors import Features

LINK = "reg_link"
PER_METRE, PER_DEGREE = 1e3, 1e8  # steps to which coordinates are rounded
OFF_ROUND = 0.3183  # keeps coordinates of few decimals away from where rounding tips over


@dataclass(frozen=True)
class Links:
    """A register's digest, such as `r3fa91c07be`, and that with a suffix for each feature."""

    register: str
    features: list[str]

    @classmethod
    def of(cls, register: Features) -> Links:
        """Make the links of a whole register."""
        shapes = shapely.from_wkb(np.array(register.geometries, object), on_invalid="ignore")
        edges = Edges.of(shapes)
        scale = PER_DEGREE if linear_unit(register.crs) is None else PER_METRE
        # Sums do not depend on where a ring starts or which way it runs, nor on the rows' order.
        walls = _mixed(_corners(edges.starts, scale) + _corners(edges.ends, scale))
        outlines = np.zeros(len(shapes), np.uint64)
        np.add.at(outlines, edges.owners, walls)
        digest = f"r{int(_mixed(outlines).sum()) >> 24:010x}"
        return cls(digest, [f"{digest}-{each >> 8:014x}" for each in outlines.tolist()])


def register_of(link: str) -> str:
    """Give the digest of the register that a link names."""
    return link.partition("-")[0]


def _corners(points: np.ndarray, scale: float) -> np.ndarray:
    """Give a hash of each of (2, n) points."""
    steps = np.floor(np.nan_to_num(points, posinf=0, neginf=0).clip(-1e9, 1e9) * scale + OFF_ROUND)
    x, y = steps.astype(np.int64).view(np.uint64)
    return _mixed(_mixed(x) + y)


def _mixed(numbers: np.ndarray) -> np.ndarray:
    """Scramble 64-bit numbers, as the generator SplitMix64 does."""
    numbers = numbers + np.uint64(0x9E3779B97F4A7C15)
    numbers = (numbers ^ (numbers >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    numbers = (numbers ^ (numbers >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return numbers ^ (numbers >> np.uint64(31))
