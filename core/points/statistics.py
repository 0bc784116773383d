"""The 13 LiDAR features for building use, each over 3 x 3 cells.

After table 3 of "Fusion of Google Street View, LiDAR, and Orthophoto Classifications Using Ranking
Classes Based on F1 Score for Building Land-Use Type Detection", with heights taken above ground.
"""

from functools import partial
from pathlib import Path

import numpy as np

from ..engine import Job
from ..features.morphometry import slope_of
from ..geometry import Window
from ..ops.filters import local_extreme, local_mean, local_slopes
from ..raster import RasterWriter
from .gridded import RETURNS, GriddedCloud, GridRequest

TILE = 512
FEATURES = {
    "first return": ("mean", "max", "std"),
    "last return": ("mean", "max", "std"),
    "intensity": ("mean", "std"),
    "slope": ("min", "mean", "std", "range"),
    "ndsm": ("variance",),
}


def write_lidar_features(request: GridRequest, path: Path, job: Job) -> None:
    """Write a band for each of the `FEATURES` that the cloud's attributes allow."""
    gridding, writing = job.stages({"Gridding the points": 7, "Writing": 3})
    gridded = GriddedCloud.of(request, gridding, RETURNS, terrain=True)
    sources = list(FEATURES)
    if gridded.index.range_of("number_of_returns")[1] <= 1:
        job.feedback.warn(
            "Every pulse has one return, so the 3 bands of last returns are left out."
        )
        sources.remove("last return")
    if len(set(gridded.index.range_of("intensity"))) == 1:
        job.feedback.warn("The points have no intensity, so its 2 bands are left out.")
        sources.remove("intensity")
    names = [f"{source} {statistic}" for source in sources for statistic in FEATURES[source]]
    writer = RasterWriter(path, gridded.grid, gridded.region, job, names=names)
    tiles = gridded.tiles(job.tile_side(TILE))
    computed = writing.spread(partial(_bands, gridded, sources), tiles, 2**27)
    for tile, bands in zip(tiles, computed, strict=True):
        writer.write(tile, bands)
    writer.close()


def _bands(gridded: GriddedCloud, sources: list[str], tile: Window) -> np.ndarray:
    """Give a tile's features as (bands, rows, columns)."""
    layers = gridded.read(tile.padded(2))
    values = {
        name: (layers[layer] - layers["ground"]).clip(0)
        for name, layer in (("first return", "first"), ("last return", "last"), ("ndsm", "top"))
    }
    values["intensity"] = layers["intensity"]
    values["slope"] = slope_of(local_slopes(layers["top"]) / gridded.grid.cell_size)
    bands = [_statistic(values[source], name) for source in sources for name in FEATURES[source]]
    return np.where(np.isnan(layers["top"]), np.nan, bands)[:, 2:-2, 2:-2].astype(np.float32)


def _statistic(values: np.ndarray, name: str) -> np.ndarray:
    """Give the named statistic over the 3 x 3 cells around each cell."""
    if name == "mean":
        return local_mean(values, 1)
    if name in ("std", "variance"):
        exact = values.astype(float)
        variance = (local_mean(exact**2, 1) - local_mean(exact, 1) ** 2).clip(0)
        return variance if name == "variance" else np.sqrt(variance)
    least, most = (local_extreme(values, 1, pick) for pick in (np.fmin, np.fmax))
    return {"min": least, "max": most, "range": most - least}[name]
