"""A cloud decoded once into the scratch folder, sorted so that any window can be read from it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from pathlib import Path

import laspy
import numpy as np

from ..engine import Job
from ..errors import InputError
from ..geometry import Grid, Window
from .cloud import MILLIMETRES, Cloud
from .files import GROUND, PointFile, is_noise
from .spans import SPAN_POINTS, Span
from .strays import distinct_positions, stray_blocks

BLOCK = 50 * MILLIMETRES
COLOURS = ("red", "green", "blue")
CHUNK_BYTES = 200 * SPAN_POINTS
SPACING_CELL, SPACING_PROBES = 5, 16  # m; blocks in which the spacing of points is measured

Points = dict[str, np.ndarray]
Reader = Callable[[PointFile, Span], laspy.ScaleAwarePointRecord]


@dataclass(frozen=True)
class Chunk:
    """Points of one file in order of block, with a scratch file for each column."""

    file: PointFile
    path: Path
    bounds: Window  # in millimetres
    blocks: Window
    numbers: np.ndarray  # of the blocks that have points
    starts: np.ndarray  # where each of them begins, and where the last ends
    ranges: dict[str, tuple[np.generic, np.generic]]
    has_ground: bool

    def places(self) -> tuple[np.ndarray, np.ndarray]:
        """The row and column of each block that has points."""
        rows, columns = np.divmod(self.numbers, self.blocks.width)
        return rows + self.blocks.top, columns + self.blocks.left

    def read(self, columns: Sequence[str], window: Window) -> Points | None:
        """The points of all blocks that touch a window of millimetres."""
        blocks = window.coarsened(BLOCK) & self.blocks
        firsts = (np.arange(blocks.top, blocks.bottom) - self.blocks.top) * self.blocks.width
        ends = firsts[:, None] + [blocks.left, blocks.right] - self.blocks.left
        runs = [
            run
            for run in self.starts[np.searchsorted(self.numbers, ends)].tolist()
            if run[1] > run[0]
        ]
        if not runs:
            return None
        return {name: self._column(name, runs) for name in columns}

    def points(self) -> Points:
        """All of them, in order of block."""
        return {name: self._column(name, [[0, self.starts[-1]]]) for name in self.ranges}

    def _column(self, name: str, runs: list[list[int]]) -> np.ndarray:
        stored = np.memmap(f"{self.path}.{name}", self.ranges[name][0].dtype, "r")
        return np.concatenate([stored[start:stop] for start, stop in runs])


@dataclass(frozen=True)
class PointIndex:
    """Noise, withheld points and strays far from the survey are left out."""

    cloud: Cloud
    chunks: tuple[Chunk, ...]

    @classmethod
    def of(
        cls, cloud: Cloud, columns: Sequence[str], job: Job, read: Reader | None = None
    ) -> PointIndex:
        """`columns` are laspy's, beside x, y and z. A file that lacks one has zeros."""
        cloud = cloud.unpacked(job.part(0, 0))
        read = read or partial(PointFile.read, columns=columns)
        spans = [(file, span) for file in cloud.files for span in file.spans()]
        stored = list(job.spread(partial(_stored, cloud, columns, read, job), spans, CHUNK_BYTES))
        chunks = [chunk for chunk, _ in stored if chunk]
        if not chunks:
            raise InputError("'{name}' holds only noise.", name=cloud.name)
        chunks, strays = _without_strays(chunks, job)
        if strays := strays + sum(beyond for _, beyond in stored):
            job.feedback.warn(
                "{count:,} stray points lie far from all others, and are taken for noise.",
                count=strays,
            )
        return cls(cloud, tuple(chunks))

    @cached_property
    def brightest(self) -> dict[PointFile, int]:
        """Each file's highest colour value, which tells whether it has none, 8 bits or 16."""
        brightest: dict[PointFile, int] = {}
        for chunk in self.chunks:
            highs = [int(chunk.ranges[colour][1]) for colour in COLOURS]
            brightest[chunk.file] = max(brightest.get(chunk.file, 0), *highs)
        return brightest

    def range_of(self, column: str) -> tuple[float, float]:
        lows, highs = zip(*(chunk.ranges[column] for chunk in self.chunks), strict=True)
        return float(np.min(lows)), float(np.max(highs))

    def grid(self, cell_size: float) -> Grid:
        """Cells on round coordinates that just hold all points."""
        grid = self.cloud.frame.stretched(cell_size, cell_size).rounded(1)
        x, y = np.array([self.range_of("x"), self.range_of("y")])
        (left, right), (top, bottom) = np.floor(self.in_cells(x, y, grid)).astype(int).tolist()
        return grid.cropped(Window(top, left, bottom + 1, right + 1))

    def in_cells(self, x: np.ndarray, y: np.ndarray, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
        """Millimetres as cell coordinates. A point on a cell's edge belongs to the later cell."""
        axes = self.cloud.frame.axes_in(grid)
        if axes is None:
            raise ValueError("The grid is not parallel to the cloud's frame.")
        scales, offsets = axes[0] / MILLIMETRES, axes[1] + 1e-5
        return x * scales[0] + offsets[0], y * scales[1] + offsets[1]

    def within(
        self, grid: Grid, window: Window, columns: Sequence[str] = ()
    ) -> Iterator[tuple[Chunk, Points]]:
        """A window's points, a chunk at a time: `x` and `y` in its cells, and their flat `cell`."""
        wanted = self.cloud.frame.covering(grid, window).scaled(MILLIMETRES).padded(1)
        for chunk in self.chunks:
            if (chunk.bounds & wanted).cells and (
                points := chunk.read(["x", "y", "z", *columns], wanted)
            ):
                x, y = self.in_cells(points["x"], points["y"], grid)
                inside = (
                    (x >= window.left)
                    & (x < window.right)
                    & (y >= window.top)
                    & (y < window.bottom)
                )
                points = chosen(points | {"x": x - window.left, "y": y - window.top}, inside)
                points["cell"] = points["y"].astype(np.int32) * window.width + points["x"].astype(
                    np.int32
                )
                yield chunk, points

    def tiles(self, grid: Grid, side: int, region: Window | None = None) -> list[Window]:
        """The tiles of a region that are near points, so that empty ground costs nothing."""
        region = region or grid.window
        found: set[tuple[int, int]] = set()
        for chunk in self.chunks:
            rows, columns = chunk.places()
            spans = []
            for margin in (-1, 2):
                x, y = self.in_cells((columns + margin) * BLOCK, (rows + margin) * BLOCK, grid)
                spans += [(y - region.top) // side, (x - region.left) // side]
            for top, left, bottom, right in np.unique(
                np.column_stack(spans).astype(int), axis=0
            ).tolist():
                found.update(product(range(top, bottom + 1), range(left, right + 1)))
        corners = [
            (region.top + row * side, region.left + column * side) for row, column in sorted(found)
        ]
        tiles = (Window(top, left, top + side, left + side) & region for top, left in corners)
        return [tile for tile in tiles if tile.cells]

    def spacings(self) -> np.ndarray:
        """Metres between neighbouring points, in a typical block of each of some chunks."""
        grid, spacings = self.cloud.frame.stretched(SPACING_CELL, SPACING_CELL), []
        for chunk in self.chunks[:: max(1, len(self.chunks) // SPACING_PROBES)]:
            counts = np.diff(chunk.starts)
            order = np.argsort(counts)
            typical = order[np.searchsorted(np.cumsum(counts[order]), counts.sum() / 2)]
            row, column = (int(places[typical]) for places in chunk.places())
            block = Window(row, column, row + 1, column + 1).scaled(
                BLOCK // MILLIMETRES // SPACING_CELL
            )
            cells = np.concatenate([points["cell"] for _, points in self.within(grid, block)])
            spacings.append(
                SPACING_CELL * math.sqrt(np.count_nonzero(np.bincount(cells)) / len(cells))
            )
        return np.array(spacings)


def chosen(points: Points, which: np.ndarray) -> Points:
    if which.all():
        return points
    places = np.flatnonzero(which)
    return {name: column.take(places) for name, column in points.items()}


def _stored(
    cloud: Cloud, columns: Sequence[str], read: Reader, job: Job, part: tuple[PointFile, Span]
) -> tuple[Chunk | None, int]:
    """A span as a chunk, and how many of its points are out of the frame's reach."""
    file, span = part
    records = read(file, span)
    held = set(records.point_format.dimension_names)
    points = cloud.positions(file, records)
    for name in columns:
        points[name] = (
            np.asarray(records[name]) if name in held else np.zeros(len(records), np.uint16)
        )
    wanted, beyond = ~is_noise(records), np.isnan(points["z"])
    points = chosen(points, wanted & ~beyond)
    return _chunk_of(file, points, job), int(np.count_nonzero(wanted & beyond))


def _without_strays(chunks: Sequence[Chunk], job: Job) -> tuple[list[Chunk], int]:
    """The chunks, of which those that held strays are stored again, and the number of strays."""
    blocks = np.concatenate([np.column_stack(chunk.places()) for chunk in chunks])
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
    if not len(points["z"]):
        return None
    ranges = {name: (column.min(), column.max()) for name, column in points.items()}
    (left, right), (top, bottom) = (map(int, ranges[axis]) for axis in "xy")
    bounds = Window(top, left, bottom + 1, right + 1)
    blocks = bounds.coarsened(BLOCK)
    numbers = (points["y"] // BLOCK - blocks.top).astype(
        np.min_scalar_type(blocks.cells)
    ) * blocks.width
    numbers += (points["x"] // BLOCK - blocks.left).astype(numbers.dtype)
    order, path = np.argsort(numbers, kind="stable"), job.scratch_path()
    for name, column in points.items():
        column.take(order).tofile(f"{path}.{name}")
    numbers = numbers[order]
    starts = np.flatnonzero(np.r_[True, numbers[1:] != numbers[:-1], True])
    has_ground = "classification" in points and bool((points["classification"] == GROUND).any())
    return Chunk(
        file, path, bounds, blocks, numbers[starts[:-1]].astype(int), starts, ranges, has_ground
    )
