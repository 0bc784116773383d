"""The 13 LiDAR features for building use, each over 3 x 3 cells.

After table 3 of "Fusion of Google Street View, LiDAR, and Orthophoto Classifications Using Ranking
Classes Based on F1 Score for Building Land-Use Type Detection", with heights taken above ground.
"""

from functools import partial
from pathlib import Path

import numpy as np

from ..engine import Job
from ..features.morphometry import slope_of
from ..geometry import Extent, Window
from ..ops.filters import local_extreme, local_mean, local_slopes
from ..raster import RasterWriter
from .cloud import Cloud
from .gridded import GriddedCloud

TILE = 512
FEATURES = {
    "first return": ("mean", "max", "std"),
    "last return": ("mean", "max", "std"),
    "intensity": ("mean", "std"),
    "slope": ("min", "mean", "std", "range"),
    "ndsm": ("variance",),
}


def write_lidar_features(
    cloud: Cloud,
    path: Path,
    job: Job,
    *,
    resolution: float | None = None,
    extent: Extent | None = None,
    refilter: bool = False,
) -> None:
    gridded = GriddedCloud.of(
        cloud,
        job.part(0, 0.7),
        resolution=resolution,
        extent=extent,
        refilter=refilter,
        returns=True,
    )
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
    for tile, bands in zip(
        tiles, job.part(0.7, 1).spread(partial(_bands, gridded, sources), tiles, 2**27), strict=True
    ):
        writer.write(tile, bands)
    writer.close()


def _bands(gridded: GriddedCloud, sources: list[str], tile: Window) -> np.ndarray:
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
    if name == "mean":
        return local_mean(values, 1)
    if name in ("std", "variance"):
        exact = values.astype(float)
        variance = (local_mean(exact**2, 1) - local_mean(exact, 1) ** 2).clip(0)
        return variance if name == "variance" else np.sqrt(variance)
    least, most = (local_extreme(values, 1, pick) for pick in (np.fmin, np.fmax))
    return {"min": least, "max": most, "range": most - least}[name]
