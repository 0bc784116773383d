"""Keep the evidence of the tiled pass in a scratch file, so that any window can be read later.

It is kept in small square patches, only near buildings, and in six bytes a cell at most.
"""

from __future__ import annotations

import math
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...engine import Job
from ...engine.job import TILE_STEP
from ...geometry import Window
from ...ops.filters import surround, window_extreme
from .evidence import Evidence, margin_cells

SIDE = TILE_STEP  # cells, so that no patch lies in two tiles
# Each layer's type, and the value of one step of it. The type's largest number is nodata.
CODINGS: dict[str, tuple[type[np.unsignedinteger], float]] = {
    "probability": (np.uint8, 1 / 254),
    "walls": (np.uint8, 1 / 254),
    "above_ground": (np.uint16, 0.01),
    "ground": (np.uint16, 0.01),
}


def scratch_database(job: Job) -> tuple[Path, sqlite3.Connection]:
    """Make a database that lasts as long as the job, and so needs no journal."""
    path = job.scratch_path(".sqlite")
    database = sqlite3.connect(path)
    job.resources.callback(database.close)
    database.executescript(
        "PRAGMA page_size = 65536; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"
    )
    return path, database


def _reach(cell_size: float) -> int:
    """Give the margin in patches."""
    return math.ceil(margin_cells(cell_size) / SIDE)


@dataclass(frozen=True)
class Patches:
    """The patches of one tile that may be needed."""

    places: np.ndarray  # (patches, 2): the row and column of each among the tile's patches
    is_built: np.ndarray
    is_near: np.ndarray  # to a building of this tile. The others may be near one of the next.
    records: np.ndarray  # with the codes of each layer, and the value that its code 0 stands for

    @classmethod
    def of(cls, evidence: Evidence, found: np.ndarray, cell_size: float) -> Patches:
        """Pack the evidence of a tile around the cells in which buildings were `found`."""
        reach = _reach(cell_size)
        is_built = _in_patches(found, False).max(axis=(2, 3))
        is_near, is_kept = (
            window_extreme(surround(is_built, reach, beyond), 2 * reach + 1, np.maximum)
            for beyond in (False, True)
        )
        layers = {name: getattr(evidence, name) for name in CODINGS}
        layers = {name: layer for name, layer in layers.items() if layer is not None}
        fields = [
            (name, [("base", np.float32), ("codes", CODINGS[name][0], (SIDE, SIDE))])
            for name in layers
        ]
        records = np.empty(is_kept.sum(), fields)
        for name, layer in layers.items():
            values = _in_patches(layer, np.nan)[is_kept]
            records[name]["base"], records[name]["codes"] = _encoded(values, *CODINGS[name])
        return cls(np.argwhere(is_kept), is_built[is_kept], is_near[is_kept], records)


def _in_patches(values: np.ndarray, fill: float) -> np.ndarray:
    """Give a tile's cells as (rows of patches, columns of patches, SIDE, SIDE)."""
    short = [(0, -length % SIDE) for length in values.shape]
    if np.any(short):
        values = np.pad(values, short, constant_values=fill)
    return values.reshape(len(values) // SIDE, SIDE, -1, SIDE).swapaxes(1, 2)


def _encoded(
    values: np.ndarray, kind: type[np.unsignedinteger], step: float
) -> tuple[np.ndarray, np.ndarray]:
    """Give a whole number under each patch's values, and their steps above it."""
    nodata = np.iinfo(kind).max
    base = np.zeros(len(values), np.float32)
    if nodata * step > 2:  # heights need one, and probabilities do not
        base = np.floor(np.fmin.reduce(values, axis=(1, 2)))
    steps = (values - base[:, None, None]) * np.float32(1 / step) + np.float32(0.5)
    steps.clip(0, nodata - 1, out=steps)
    return base, np.fmin(steps, nodata, out=steps)


def _decoded(records: np.ndarray, step: float) -> np.ndarray:
    """Give the values of one layer's patches, as (patches, SIDE, SIDE)."""
    codes = records["codes"]
    values = codes * np.float32(step)
    values += records["base"][:, None, None]
    np.copyto(values, np.nan, where=codes == np.iinfo(codes.dtype).max)
    return values


class EvidenceStore:
    """This takes the patches of all tiles. Once it is finished, any thread may read it."""

    def __init__(self, region: Window, cell_size: float, job: Job) -> None:
        self.region, self.reach = region, _reach(cell_size)
        self.record_type = np.dtype([])
        self.path, self.database = scratch_database(job)
        self.database.executescript(
            "CREATE TABLE patches (y, x, is_built, is_near, record);"
            "CREATE INDEX places ON patches (y, x, is_built, is_near)"
        )

    def add(self, tile: Window, patches: Patches) -> None:
        corner = tile.moved(-self.region.top, -self.region.left).coarsened(SIDE)
        places = patches.places + np.array([corner.top, corner.left])
        facts = np.column_stack([places, patches.is_built, patches.is_near]).tolist()
        self.record_type = patches.records.dtype
        records = patches.records.view(np.uint8).reshape(-1, self.record_type.itemsize)
        self.database.executemany(
            "INSERT INTO patches VALUES (?, ?, ?, ?, ?)",
            ((*fact, record.data) for fact, record in zip(facts, records, strict=True)),
        )

    def finish(self) -> None:
        """Drop what was kept only for lying on a tile's rim, so that the tiles leave no trace."""
        self.database.execute(
            """WITH RECURSIVE steps(down) AS
                (SELECT -:reach UNION SELECT down + 1 FROM steps WHERE down < :reach)
            DELETE FROM patches WHERE NOT is_near AND NOT EXISTS
                (SELECT 1 FROM steps CROSS JOIN patches AS other
                WHERE other.y = patches.y + down AND other.is_built
                AND other.x BETWEEN patches.x - :reach AND patches.x + :reach)""",
            {"reach": self.reach},
        )
        self.database.commit()
        self.database.close()

    def read(self, window: Window, step: int = 1) -> Evidence:
        """Read a window of a grid whose cells are `step` times as large, from their middles."""
        rows = np.arange(window.top, window.bottom) * step + step // 2 - self.region.top
        first = window.left * step + step // 2 - self.region.left
        left, right = first // SIDE, (first + (window.width - 1) * step) // SIDE
        columns = slice(first % SIDE, first % SIDE + window.width * step, step)
        names = self.record_type.names or ()
        layers = {name: np.full(window.shape, np.nan, np.float32) for name in names}
        query = "SELECT x, record FROM patches WHERE y = ? AND x BETWEEN ? AND ?"
        with closing(sqlite3.connect(self.path)) as database:
            for y in np.unique(rows // SIDE).tolist():
                found = database.execute(query, (y, left, right)).fetchall()
                if not found:
                    continue
                places, blobs = zip(*found, strict=True)
                records = np.frombuffer(b"".join(blobs), self.record_type)
                here = np.flatnonzero(rows // SIDE == y)
                strip = np.full((SIDE, right - left + 1, SIDE), np.nan, np.float32)
                for name, layer in layers.items():
                    values = _decoded(records[name], CODINGS[name][1])
                    strip[:, np.subtract(places, left)] = values.swapaxes(0, 1)
                    wanted = strip.reshape(SIDE, -1)[rows[here[0]] % SIDE :: step, columns]
                    layer[here[0] : here[-1] + 1] = wanted[: len(here)]
        return Evidence(window, **layers)
