"""Sample designs: draw points from a map, and tell whether given points allow estimates."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import shapely

from ..engine import Feedback, Job
from ..errors import InputError
from ..geometry import Extent, Grid, Window
from ..legend import class_key
from ..numerals import number_of
from ..raster import Raster
from ..scene.labels import Labels, LabelSource, missing_labels
from ..vectors import Features, LayerWriter
from ..vectors.wkb import POINT
from .estimates import Z

TILE = 1024  # fixed, so that the sample does not depend on the tile size
FIELDS = {"id": int, "map_class": str, "design": str, "stratum_m2": float, "reference": str}


@dataclass(frozen=True)
class Census:
    """How many cells of each class a map has in each of its tiles."""

    tiles: list[Window]
    cells: np.ndarray  # (tiles, classes)
    areas: np.ndarray  # m² of each class

    @classmethod
    def of(cls, classes: Labels, grid: Grid, region: Window, job: Job) -> Census:
        tiles = region.tiles(TILE)
        cells, areas = zip(*job.map(partial(_count_tile, classes, grid), tiles), strict=True)
        return cls(tiles, np.array(cells), np.sum(areas, axis=0))


def _count_tile(classes: Labels, grid: Grid, tile: Window) -> tuple[np.ndarray, np.ndarray]:
    """Give the cells and the m² of each class. The size of a cell may vary with its row."""
    bins = len(classes.classes) + 1
    keys = classes.read(tile)[0] + (1 + bins * np.arange(tile.height))[:, None]
    by_row = np.bincount(keys.ravel(), minlength=bins * tile.height).reshape(-1, bins)[:, 1:]
    middles = [((tile.left + tile.right) / 2, row + 0.5) for row in range(tile.top, tile.bottom)]
    return by_row.sum(axis=0), grid.cell_areas(np.array(middles)) @ by_row


def allocated(count: int, shares: np.ndarray, least: np.ndarray, most: np.ndarray) -> np.ndarray:
    """Share out `count` in whole numbers, as near to proportional as their limits allow.

    >>> allocated(100, np.array([0.9, 0.09, 0.01]), np.array([20, 20, 5]), np.array([999, 999, 5]))
    array([75, 20,  5])
    """
    low, high = 0.0, count / shares[shares > 0].min()
    for _ in range(100):  # bisect for the factor at which the clipped shares reach the count
        middle = (low + high) / 2
        if (middle * shares).clip(least, most).sum() < count:
            low = middle
        else:
            high = middle
    exact = (high * shares).clip(least, most)
    whole = np.floor(exact + 1e-9).astype(int)
    lacking = max(0, min(count, most.sum()) - whole.sum())
    whole[np.argsort(whole - exact, kind="stable")[:lacking]] += 1
    return whole


@dataclass(frozen=True)
class Plan:
    """How many points to draw, and how to share them among the classes."""

    design: str = "stratified"
    count: int | None = None
    accuracy: float = 0.85  # expected
    margin: float = 0.03  # half the width of the 95 % interval that is aimed at
    least: int = 30  # points in each stratum

    def sizes(self, cells: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Give the number of points for each class, from its number of `cells`.

        Without `count`, the total is the binomial sample size p (1 - p) (z / margin)².
        """
        shares, present = cells / cells.sum(), int(np.count_nonzero(cells))
        if self.count and self.design != "random" and self.count < 2 * present:
            raise InputError(
                "`count` must be at least {least}: 2 for each class.", least=2 * present
            )
        needed = self.accuracy * (1 - self.accuracy) * (Z / self.margin) ** 2
        if self.design == "random":
            count = min(self.count or int(np.ceil(needed)), cells.sum())
            drawn = rng.choice(cells.sum(), count, replace=False)
            return np.bincount(cells.cumsum().searchsorted(drawn, "right"), minlength=len(cells))
        if self.design == "equalised":
            count = self.count or present * max(self.least, int(np.ceil(needed * shares @ shares)))
            return allocated(count, np.sign(shares), np.zeros_like(cells), cells)
        if self.count is None:
            return np.ceil(needed * shares).clip(self.least).clip(max=cells).astype(int)
        least = np.minimum(cells, min(self.least, self.count // present))
        return allocated(self.count, shares, least, cells)


def write_sample_points(
    classified: Raster, plan: Plan, path: Path, job: Job, extent: Extent | None = None
) -> int:
    """Draw and write the points, and give their number.

    They are in random order, so that any first part of them is a sample too.
    """
    grid, rng = classified.grid.upright(), np.random.default_rng(job.seed)
    reading, counting, sampling = job.stages({"Reading": 3, "Measuring areas": 3, "Sampling": 4})
    classes = LabelSource(classified).on(grid, reading)
    census = Census.of(classes, grid, grid.window_of(extent), counting)
    totals = census.cells.sum(axis=0)
    if not totals.any():
        raise missing_labels(classes.name)
    # A cell is drawn by its rank among those of its class, counted through the tiles in order.
    wanted: dict[int, list[tuple[int, np.ndarray]]] = {}
    for class_index, size in enumerate(plan.sizes(totals, rng)):
        ranks = rng.choice(totals[class_index], size, replace=False)
        ends = census.cells[:, class_index].cumsum()
        tile_of = np.searchsorted(ends, ranks, "right")
        for tile in np.unique(tile_of).tolist():
            first = ends[tile] - census.cells[tile, class_index]
            wanted.setdefault(tile, []).append((class_index, ranks[tile_of == tile] - first))
    work = [(census.tiles[tile], picks) for tile, picks in wanted.items()]
    points = rng.permutation(np.vstack(list(sampling.map(partial(_cells_at, classes), work))))
    pairs = zip(classes.classes, census.areas.tolist(), strict=True)
    strata = [(each.name, plan.design, area) for each, area in pairs]
    rows = [(number, *strata[index], None) for number, index in enumerate(points[:, 2], 1)]
    writer = LayerWriter(path, FIELDS, grid.crs, job, POINT)
    writer.write(rows, shapely.to_wkb(shapely.points(grid.to_map(points[:, :2] + 0.5))))
    writer.finish()
    return len(rows)


def _cells_at(classes: Labels, work: tuple[Window, list[tuple[int, np.ndarray]]]) -> np.ndarray:
    """Give the column, row and class index of the cells that have these ranks in their class."""
    tile, picks = work
    class_indices, found = classes.read(tile)[0], []
    for class_index, ranks in picks:
        rows, columns = np.divmod(np.flatnonzero(class_indices == class_index)[ranks], tile.width)
        found.append(np.c_[columns + tile.left, rows + tile.top, np.full_like(rows, class_index)])
    return np.vstack(found)


def has_design(points: Features, design: str) -> bool:
    """Tell whether points are a probability sample, by the user's `design` or their own fields."""
    return _notes_design(points) if design == "automatic" else design != "none"


def is_representative(points: Features, design: str, areas: np.ndarray, feedback: Feedback) -> bool:
    """Tell whether a sample stands for a map with these areas of classes, and warn if not."""
    if design == "automatic" and not _was_drawn_from(points, areas):
        feedback.warn(
            "'{name}' was drawn from another map or extent, so no areas are estimated. If it is a "
            "simple random sample of this ground, set `design` to random.",
            name=points.name,
        )
        return False
    if _is_picked_over(points):
        feedback.warn(
            "No areas are estimated, because many points of '{name}' were passed over. Label all, "
            "or the first ones in order of id.",
            name=points.name,
        )
        return False
    return True


def _notes_design(points: Features) -> bool:
    """Tell whether every point has the same design, as `write_sample_points` notes it."""
    designs = {class_key(value) for value in points.column("design") or ()}
    is_known = len(designs) == 1 and designs <= {"random", "stratified", "equalised"}
    return is_known and bool(points.column("stratum_m2"))


def _was_drawn_from(points: Features, areas: np.ndarray) -> bool:
    """Tell whether the strata that the points note are those of a map with these class areas."""
    noted = np.array(list({number_of(v) or 0 for v in points.required_column("stratum_m2")}))
    return bool(np.isclose(noted[:, None], areas, rtol=1e-6, atol=0.5).any(axis=1).all())


def _is_picked_over(points: Features) -> bool:
    """Tell whether over a tenth of the points up to the last labelled one have no label."""
    labelled = np.array([class_key(value) is not None for value in points.values or ()])
    ids = points.column("id") if _notes_design(points) else None
    if not ids:
        return bool(labelled.mean() < 0.9)
    labelled = labelled[np.argsort([number_of(each) or 0 for each in ids], kind="stable")]
    return bool(np.trim_zeros(labelled, "b").mean() < 0.9)
