"""Sample designs: draw points from a map, and tell whether given points allow estimates."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import shapely

from ..engine import Job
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
    tiles: list[Window]
    cells: np.ndarray  # (tiles, classes)
    areas: np.ndarray  # m² of each class

    @classmethod
    def of(cls, classes: Labels, grid: Grid, region: Window, job: Job) -> Census:
        tiles = region.tiles(TILE)
        cells, areas = zip(*job.map(partial(_counted, classes, grid), tiles), strict=True)
        return cls(tiles, np.array(cells), np.sum(areas, axis=0))


def _counted(classes: Labels, grid: Grid, tile: Window) -> tuple[np.ndarray, np.ndarray]:
    bins = len(classes.classes) + 1
    keys = classes.read(tile)[0] + (1 + bins * np.arange(tile.height))[:, None]
    by_row = np.bincount(keys.ravel(), minlength=bins * tile.height).reshape(-1, bins)[:, 1:]
    middles = [((tile.left + tile.right) / 2, row + 0.5) for row in range(tile.top, tile.bottom)]
    return by_row.sum(axis=0), grid.cell_areas(np.array(middles)) @ by_row


def allocated(count: int, shares: np.ndarray, least: np.ndarray, most: np.ndarray) -> np.ndarray:
    """Whole numbers within their limits, as near to proportional as those allow.

    >>> allocated(100, np.array([0.9, 0.09, 0.01]), np.array([20, 20, 5]), np.array([999, 999, 5]))
    array([75, 20,  5])
    """
    low, high = 0.0, count / shares[shares > 0].min()
    for _ in range(100):
        middle = (low + high) / 2
        short = (middle * shares).clip(least, most).sum() < count
        low, high = (middle, high) if short else (low, middle)
    exact = (high * shares).clip(least, most)
    whole = np.floor(exact + 1e-9).astype(int)
    lacking = max(0, min(count, most.sum()) - whole.sum())
    whole[np.argsort(whole - exact, kind="stable")[:lacking]] += 1
    return whole


@dataclass(frozen=True)
class Plan:
    design: str = "stratified"
    count: int | None = None
    accuracy: float = 0.85  # expected
    margin: float = 0.03  # half the width of the 95 % interval that is aimed at
    least: int = 30  # points in each stratum

    def sizes(self, cells: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """The points for each class. Without `count`, so many that the margin is met."""
        shares, present = cells / cells.sum(), int(np.count_nonzero(cells))
        if self.count and self.design != "random" and self.count < 2 * present:
            raise InputError(
                "`count` must be at least {least}: 2 for each class.", least=2 * present
            )
        needed = self.accuracy * (1 - self.accuracy) * (Z / self.margin) ** 2
        if self.design == "random":
            count = min(self.count or int(np.ceil(needed)), cells.sum())
            drawn = rng.choice(cells.sum(), count, replace=False)
            return np.bincount(np.searchsorted(cells.cumsum(), drawn, "right"), None, len(cells))
        if self.design == "equalised":
            count = self.count or present * max(self.least, int(np.ceil(needed * shares @ shares)))
            return allocated(count, np.sign(shares), 0 * cells, cells)
        if self.count is None:
            return np.ceil(needed * shares).clip(self.least).clip(max=cells).astype(int)
        least = np.minimum(cells, min(self.least, self.count // present))
        return allocated(self.count, shares, least, cells)


def write_sample_points(
    classified: Raster, plan: Plan, path: Path, job: Job, extent: Extent | None = None
) -> int:
    """In random order, so that any first part of them is a sample too. Returns their number."""
    grid, rng = classified.grid.upright(), np.random.default_rng(job.seed)
    classes = LabelSource(classified).on(grid, job.part(0, 0.3))
    census = Census.of(classes, grid, grid.window_of(extent), job.part(0.3, 0.6))
    totals = census.cells.sum(axis=0)
    if not totals.any():
        raise missing_labels(classes.name)
    wanted: dict[int, list[tuple[int, np.ndarray]]] = {}
    for place, size in enumerate(plan.sizes(totals, rng)):
        ranks, ends = (
            rng.choice(totals[place], size, replace=False),
            census.cells[:, place].cumsum(),
        )
        tile_of = np.searchsorted(ends, ranks, "right")
        for tile in np.unique(tile_of).tolist():
            first = ends[tile] - census.cells[tile, place]
            wanted.setdefault(tile, []).append((place, ranks[tile_of == tile] - first))
    work = [(census.tiles[tile], picks) for tile, picks in wanted.items()]
    points = rng.permutation(np.vstack(list(job.part(0.6, 1).map(partial(_at, classes), work))))
    rows = [
        (number, classes.classes[place].name, plan.design, float(census.areas[place]), None)
        for number, place in enumerate(points[:, 2].tolist(), 1)
    ]
    writer = LayerWriter(path, FIELDS, grid.crs, job, POINT)
    writer.write(rows, shapely.to_wkb(shapely.points(grid.to_map(points[:, :2] + 0.5))))
    writer.finish()
    return len(rows)


def _at(classes: Labels, work: tuple[Window, list[tuple[int, np.ndarray]]]) -> np.ndarray:
    """Column, row and class of the cells that have these ranks in their class."""
    tile, picks = work
    places, found = classes.read(tile)[0], []
    for place, ranks in picks:
        rows, columns = np.divmod(np.flatnonzero(places == place)[ranks], tile.width)
        found.append(np.column_stack([columns + tile.left, rows + tile.top, 0 * rows + place]))
    return np.vstack(found)


def design_of(points: Features) -> str | None:
    """As `write_sample_points` noted it on every point."""
    designs = {class_key(value) for value in points.column("design") or ()}
    known = designs <= {"random", "stratified", "equalised"} and points.column("stratum_m2")
    return str(designs.pop()) if known and len(designs) == 1 else None


def was_drawn_from(points: Features, areas: np.ndarray) -> bool:
    """Whether the strata that the points note are those of a map with these areas of classes."""
    noted = np.array(list({number_of(v) or 0 for v in points.required_column("stratum_m2")}))
    return bool(np.isclose(noted[:, None], areas, rtol=1e-6, atol=0.5).any(axis=1).all())


def is_picked_over(points: Features) -> bool:
    """Whether over a tenth of the points up to the last labelled one have no label."""
    labelled = np.array([class_key(value) is not None for value in points.values or ()])
    if not (ids := points.column("id") if design_of(points) else None):
        return bool(labelled.mean() < 0.9)
    labelled = labelled[np.argsort([number_of(each) or 0 for each in ids], kind="stable")]
    return bool(np.trim_zeros(labelled, "b").mean() < 0.9)
