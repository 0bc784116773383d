"""Connected regions of a mask as polygons along cell edges, whole across tiles.

Polygons are in cell coordinates. Those are whole numbers, so pieces join exactly.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage, sparse
from scipy.sparse.csgraph import connected_components

from ...geometry import Window
from ...geometry.polygonize import outlines

LEVELS = 2**16  # heights are counted by the centimetre, from -55 m to 600 m
LOWEST_LEVEL = -5500
SHARE_AN_EDGE = "****1****"


@dataclass(frozen=True)
class Regions:
    """Polygons with sums over their cells, which add up when pieces are joined."""

    polygons: np.ndarray
    sums: np.ndarray  # (regions, 2, 3): totals of confidence, ground and height, and their cells
    height_counts: sparse.csr_matrix  # (regions, LEVELS)

    @classmethod
    def trace(
        cls,
        mask: np.ndarray,
        window: Window,
        confidence: np.ndarray | None = None,
        ground: np.ndarray | None = None,
        heights: np.ndarray | None = None,
    ) -> Regions:
        """Trace the regions of a window's mask, in which cells that share an edge are one.

        The other arrays have the mask's shape, and may hold NaN.
        """
        numbers, count = ndimage.label(mask)
        cells = np.flatnonzero(mask)
        region = numbers.take(cells) - 1
        sums, height_counts = np.zeros((count, 2, 3)), sparse.csr_matrix((count, LEVELS), dtype=int)
        for column, layer in enumerate((confidence, ground, heights)):
            if layer is None:
                continue
            values, owners = layer.ravel().take(cells), region
            if (unknown := np.isnan(values)).any():
                values, owners = values[~unknown], owners[~unknown]
            sums[:, 0, column] = np.bincount(owners, values, count)
            sums[:, 1, column] = np.bincount(owners, minlength=count)
            if layer is heights:
                height_counts = _counted(owners, values, count)
        return cls(outlines(numbers, count, window), sums, height_counts)

    @classmethod
    def together(cls, parts: Sequence[Regions]) -> Regions:
        """Give the regions of all parts in one, without joining any."""
        return cls(
            np.concatenate([part.polygons for part in parts]),
            np.concatenate([part.sums for part in parts]),
            sparse.vstack([part.height_counts for part in parts], "csr"),
        )

    def __len__(self) -> int:
        return len(self.polygons)

    def __getitem__(self, chosen: np.ndarray) -> Regions:
        return Regions(self.polygons[chosen], self.sums[chosen], self.height_counts[chosen])

    @property
    def means(self) -> np.ndarray:
        """Give the mean confidence, ground and height, as (3, regions). NaN is unknown."""
        with np.errstate(invalid="ignore"):
            return (self.sums[:, 0] / self.sums[:, 1]).T

    def height_quantiles(self, shares: Sequence[float]) -> np.ndarray:
        """Give quantiles of each region's heights in metres, as (shares, regions)."""
        counts, cells = self.height_counts.sorted_indices(), self.sums[:, 1, 2]
        ranks = np.cumsum(cells) - cells + np.floor(np.outer(shares, cells - 1))
        entries = np.searchsorted(np.cumsum(counts.data), ranks, side="right")
        levels = np.append(counts.indices, 0)[entries]
        return np.where(cells > 0, (levels + LOWEST_LEVEL) / 100, np.nan)

    def joined(self) -> Regions:
        """Give the regions with those that share an edge made one."""
        if not len(self):
            return self
        first, second = shapely.STRtree(self.polygons).query(self.polygons)
        first, second = first[first < second], second[first < second]
        meet = shapely.relate_pattern(self.polygons[first], self.polygons[second], SHARE_AN_EDGE)
        links = sparse.coo_matrix((meet[meet], (first[meet], second[meet])), (len(self), len(self)))
        count, whole = connected_components(links, directed=False)
        members = sparse.csr_matrix((np.ones_like(whole), (whole, np.arange(len(self)))))
        groups = np.split(self.polygons[members.indices], members.indptr[1:-1])
        polygons = np.array([_union(pieces) for pieces in groups], object)
        sums = (members @ self.sums.reshape(len(self), -1)).reshape(count, 2, -1)
        return Regions(polygons, sums, members @ self.height_counts)


def _counted(region: np.ndarray, heights: np.ndarray, count: int) -> sparse.csr_matrix:
    """Give a histogram of each region's heights, as (regions, LEVELS)."""
    levels = (np.rint(heights * 100) - LOWEST_LEVEL).clip(0, LEVELS - 1).astype(int)
    keys, counts = np.unique(region * np.int64(LEVELS) + levels, return_counts=True)
    return sparse.csr_matrix((counts, np.divmod(keys, LEVELS)), (count, LEVELS))


def _union(pieces: np.ndarray) -> shapely.Polygon:
    if len(pieces) == 1:
        return pieces[0]
    # Normalising starts each ring at a corner; simplifying then drops the tile edges' vertices.
    whole = shapely.normalize(shapely.union_all(pieces))
    return shapely.simplify(whole, 0, preserve_topology=False)


class Stitcher:
    """This takes the regions of tiles in reading order, and gives each back once it is whole.

    It holds only what touches the edges of the current row of tiles.
    """

    def __init__(self, region: Window) -> None:
        self.region = region
        self.open: list[Regions] = []

    @property
    def open_polygons(self) -> np.ndarray:
        """Give the polygons that later tiles may still continue."""
        return np.concatenate([each.polygons for each in self.open])

    def add(self, tile: Window, regions: Regions) -> Regions:
        """Take the next tile's regions, and give all that have become whole."""
        sides = [tile.left, tile.top, tile.right, tile.bottom]
        cut = (shapely.bounds(regions.polygons) == sides).any(axis=1)
        self.open.append(regions[cut])
        if tile.right < self.region.right:
            return regions[~cut]
        joined = Regions.together(self.open).joined()
        continues = shapely.bounds(joined.polygons)[:, 3] == tile.bottom
        continues &= tile.bottom < self.region.bottom
        self.open = [joined[continues]]
        return Regions.together([regions[~cut], joined[~continues]])
