"""A cloud decoded once into the scratch folder, sorted so that any window can be read from it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from pathlib import Path

import numpy as np
from laspy import ScaleAwarePointRecord as Records

from ..engine import Job
from ..errors import InputError
from ..geometry import Grid, Window
from .cloud import MILLIMETRES, Cloud
from .files import GROUND, PointFile, is_noise
from .spans import SPAN_POINTS, Span
from .strays import distinct_positions, stray_blocks

BLOCK = 50 * MILLIMETRES  # the side of the squares by which points are sorted
COLOURS = ("red", "green", "blue")
CHUNK_BYTES = 200 * SPAN_POINTS
SPACING_CELL, SPACING_PROBES = 5, 16  # m; blocks in which the spacing of points is measured

Points = dict[str, np.ndarray]  # a column for each attribute
Reader = Callable[[PointFile, Span], Records]


@dataclass(frozen=True)
class Chunk:
    """These are points of one file in order of block, with a scratch file for each column."""

    file: PointFile
    path: Path
    bounds: Window  # in millimetres
    blocks: Window
    numbers: np.ndarray  # of the blocks that have points
    starts: np.ndarray  # where each of them begins, and where the last ends
    ranges: dict[str, tuple[np.generic, np.generic]]  # the least and most of each column
    has_ground: bool

    def block_positions(self) -> tuple[np.ndarray, np.ndarray]:
        """Give the row and column of each block that has points."""
        rows, columns = np.divmod(self.numbers, self.blocks.width)
        return rows + self.blocks.top, columns + self.blocks.left

    def read(self, columns: Sequence[str], window: Window) -> Points | None:
        """Give the points of all blocks that touch a window of millimetres, if there are any."""
        if not (self.bounds & window).cells:
            return None
        blocks = window.coarsened(BLOCK) & self.blocks
        firsts = (np.arange(blocks.top, blocks.bottom) - self.blocks.top) * self.blocks.width
        ends = firsts[:, None] + [blocks.left, blocks.right] - self.blocks.left
        runs = self.starts[np.searchsorted(self.numbers, ends)].tolist()
        runs = [[start, stop] for start, stop in runs if stop > start]
        if not runs:
            return None
        return {name: self._column(name, runs) for name in columns}

    def points(self) -> Points:
        """Give all points, in order of block."""
        return {name: self._column(name, [[0, self.starts[-1]]]) for name in self.ranges}

    def _column(self, name: str, runs: list[list[int]]) -> np.ndarray:
        stored = np.memmap(f"{self.path}.{name}", self.ranges[name][0].dtype, "r")
        return np.concatenate([stored[start:stop] for start, stop in runs])


@dataclass(frozen=True)
class PointIndex:
    """These are a cloud's points, without noise, withheld points and strays far from the rest."""

    cloud: Cloud
    chunks: tuple[Chunk, ...]

    @classmethod
    def of(
        cls, cloud: Cloud, columns: Sequence[str], job: Job, read: Reader | None = None
    ) -> PointIndex:
        """Decode a cloud. `columns` are laspy's, beside x, y and z; a file that lacks one has 0."""
        cloud = cloud.unpacked(job.without_progress())
        read = read or partial(PointFile.read, columns=columns)
        spans = [(file, span) for file in cloud.files for span in file.spans()]
        stored = list(job.spread(partial(_stored, cloud, columns, read, job), spans, CHUNK_BYTES))
        chunks = [chunk for chunk, _ in stored if chunk]
        if not chunks:
            raise InputError("'{name}' holds only noise.", name=cloud.name)
        chunks, strays = _without_strays(chunks, job)
        strays += sum(beyond for _, beyond in stored)
        if strays:
            job.feedback.warn(
                "{count:,} stray points lie far from all others, and are taken for noise.",
                count=strays,
            )
        return cls(cloud, tuple(chunks))

    @cached_property
    def brightest(self) -> dict[PointFile, int]:
        """Give each file's highest colour value, which tells whether it has none, 8 bits or 16."""
        brightest: dict[PointFile, int] = {}
        for chunk in self.chunks:
            highs = [int(chunk.ranges[colour][1]) for colour in COLOURS]
            brightest[chunk.file] = max(brightest.get(chunk.file, 0), *highs)
        return brightest

    @cached_property
    def with_returns(self) -> set[PointFile]:
        """Give the files in which a pulse has several returns. Others say nothing of crowns."""
        return {each.file for each in self.chunks if int(each.ranges["number_of_returns"][1]) > 1}

    def range_of(self, column: str) -> tuple[float, float]:
        """Give the least and the greatest value of a column."""
        lows, highs = zip(*(chunk.ranges[column] for chunk in self.chunks), strict=True)
        return float(np.min(lows)), float(np.max(highs))

    def grid(self, cell_size: float) -> Grid:
        """Give a grid on round coordinates that just holds all points."""
        grid = self.cloud.frame.stretched(cell_size, cell_size).rounded(1)
        x, y = np.array([self.range_of("x"), self.range_of("y")])
        (left, right), (top, bottom) = np.floor(self.in_cells(x, y, grid)).astype(int).tolist()
        return grid.cropped(Window(top, left, bottom + 1, right + 1))

    def in_cells(self, x: np.ndarray, y: np.ndarray, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
        """Turn millimetres into cell coordinates. A point on an edge belongs to the later cell."""
        axes = self.cloud.frame.axes_in(grid)
        if axes is None:
            raise ValueError("The grid is not parallel to the cloud's frame.")
        scales, offsets = axes[0] / MILLIMETRES, axes[1] + 1e-5
        return x * scales[0] + offsets[0], y * scales[1] + offsets[1]

    def within(
        self, grid: Grid, window: Window, columns: Sequence[str] = ()
    ) -> Iterator[tuple[Chunk, Points]]:
        """Yield a window's points by chunk, with `x` and `y` in its cells and a flat `cell`."""
        wanted = self.cloud.frame.covering(grid, window).scaled(MILLIMETRES).padded(1)
        for chunk in self.chunks:
            if points := chunk.read(["x", "y", "z", *columns], wanted):
                x, y = self.in_cells(points["x"], points["y"], grid)
                inside = window_holds(window, x, y)
                points = chosen(points | {"x": x - window.left, "y": y - window.top}, inside)
                rows = points["y"].astype(np.int32)
                points["cell"] = rows * window.width + points["x"].astype(np.int32)
                yield chunk, points

    def tiles(self, grid: Grid, side: int, region: Window | None = None) -> list[Window]:
        """Give the tiles of a region that are near points, so that empty ground costs nothing."""
        region = region or grid.window
        found: set[tuple[int, int]] = set()
        for chunk in self.chunks:
            rows, columns = chunk.block_positions()
            reach = []
            for margin in (-1, 2):
                x, y = self.in_cells((columns + margin) * BLOCK, (rows + margin) * BLOCK, grid)
                reach += [(y - region.top) // side, (x - region.left) // side]
            for top, left, bottom, right in np.unique(np.array(reach, int).T, axis=0).tolist():
                found.update(product(range(top, bottom + 1), range(left, right + 1)))
        first = Window(region.top, region.left, region.top + side, region.left + side)
        tiles = (first.moved(row * side, column * side) & region for row, column in sorted(found))
        return [tile for tile in tiles if tile.cells]

    def spacings(self) -> np.ndarray:
        """Give the metres between points, in a typical block of each of some chunks."""
        grid, spacings = self.cloud.frame.stretched(SPACING_CELL, SPACING_CELL), []
        side = BLOCK // MILLIMETRES // SPACING_CELL
        for chunk in self.chunks[:: max(1, len(self.chunks) // SPACING_PROBES)]:
            counts = np.diff(chunk.starts)
            order = np.argsort(counts)
            typical = order[np.searchsorted(np.cumsum(counts[order]), counts.sum() / 2)]
            row, column = (int(axis[typical]) for axis in chunk.block_positions())
            block = Window(row, column, row + 1, column + 1).scaled(side)
            cells = np.concatenate([points["cell"] for _, points in self.within(grid, block)])
            cells_per_point = np.count_nonzero(np.bincount(cells)) / len(cells)
            spacings.append(SPACING_CELL * math.sqrt(cells_per_point))
        return np.array(spacings)


def window_holds(window: Window, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Tell which points lie in a window of the same units."""
    return (x >= window.left) & (x < window.right) & (y >= window.top) & (y < window.bottom)


def chosen(points: Points, which: np.ndarray) -> Points:
    """Give the points for which `which` is true."""
    if which.all():
        return points
    indices = np.flatnonzero(which)
    return {name: column.take(indices) for name, column in points.items()}


def _stored(
    cloud: Cloud, columns: Sequence[str], read: Reader, job: Job, part: tuple[PointFile, Span]
) -> tuple[Chunk | None, int]:
    """Store a span as a chunk, and count its points that are out of the frame's reach."""
    file, span = part
    records = read(file, span)
    held, zeros = set(records.point_format.dimension_names), np.zeros(len(records), np.uint16)
    points = cloud.positions(file, records)
    points |= {name: np.asarray(records[name]) if name in held else zeros for name in columns}
    wanted, beyond = ~is_noise(records), np.isnan(points["z"])
    points = chosen(points, wanted & ~beyond)
    return _chunk_of(file, points, job), int(np.count_nonzero(wanted & beyond))


def _without_strays(chunks: Sequence[Chunk], job: Job) -> tuple[list[Chunk], int]:
    """Store the chunks that hold strays again without them, and count the strays."""
    blocks = np.concatenate([np.column_stack(chunk.block_positions()) for chunk in chunks])
    counts = np.concatenate([np.diff(chunk.starts) for chunk in chunks])
    owners = np.repeat(np.arange(len(chunks)), [len(chunk.numbers) for chunk in chunks])

    def positions_in(members: np.ndarray) -> int:
        row, column = blocks[members[0]].tolist()
        window = Window(row, column, row + 1, column + 1).scaled(BLOCK)
        parts = (chunks[owner].read(["x", "y"], window) for owner in owners[members])
        return sum(distinct_positions(part["x"], part["y"]) for part in parts if part)

    is_stray = stray_blocks(blocks, counts, positions_in)
    kept: list[Chunk | None] = list(chunks)
    for owner in np.unique(owners[is_stray]):
        job.stop_if_cancelled()
        chunk, own = chunks[owner], slice(*np.searchsorted(owners, [owner, owner + 1]))
        points = chosen(chunk.points(), np.repeat(~is_stray[own], counts[own]))
        kept[owner] = _chunk_of(chunk.file, points, job)
    return [chunk for chunk in kept if chunk], int(counts[is_stray].sum())


def _chunk_of(file: PointFile, points: Points, job: Job) -> Chunk | None:
    """Sort points by block, and write them to the scratch folder."""
    if not len(points["z"]):
        return None
    ranges = {name: (column.min(), column.max()) for name, column in points.items()}
    (left, right), (top, bottom) = (map(int, ranges[axis]) for axis in "xy")
    bounds = Window(top, left, bottom + 1, right + 1)
    blocks = bounds.coarsened(BLOCK)
    narrowest = np.min_scalar_type(blocks.cells)  # which sorts fastest
    numbers = (points["y"] // BLOCK - blocks.top).astype(narrowest) * blocks.width
    numbers += (points["x"] // BLOCK - blocks.left).astype(narrowest)
    order, path = np.argsort(numbers, kind="stable"), job.scratch_path()
    for name, column in points.items():
        column.take(order).tofile(f"{path}.{name}")
    numbers = numbers[order]
    starts = np.flatnonzero(np.r_[True, numbers[1:] != numbers[:-1], True])
    has_ground = "classification" in points and bool((points["classification"] == GROUND).any())
    occupied = numbers[starts[:-1]].astype(int)
    return Chunk(file, path, bounds, blocks, occupied, starts, ranges, has_ground)
