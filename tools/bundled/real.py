"""The open point clouds, gridded anew for every example so that no two look alike."""

import math
from dataclasses import replace
from functools import cache
from pathlib import Path

import laspy
import numpy as np
from scipy import ndimage

from ...core.ops.filters import local_mean
from ...core.raster import Raster
from ...core.synthetic.sensors import Survey, highest_points
from ...core.synthetic.site import smooth_noise

BUILDING = 6
NOISE = (7, 18, 65)
CLOUDS = {
    "delft": "delft/tile_*.laz",
    "montpellier": "montpellier/*.laz",
    "la_rochelle": "clouds/la_rochelle_sparse.laz",
}
DENSITIES = {"delft": 14.0, "montpellier": 27.0, "la_rochelle": 0.3}  # points per m²


def delft_divide(data: Path) -> float:
    """The easting at which the half of Delft that is kept for testing begins."""
    east = Raster.open(data / "delft/buildings_east.tif")
    labelled = ~np.isnan(east.read(east.grid, east.grid.window)[0])
    return float(east.grid.to_map(np.array([labelled.any(axis=0).argmax(), 0]))[0])


@cache
def load_cloud(data: Path, town: str) -> tuple[np.ndarray, np.ndarray]:
    """Points as (3, n), and which of them are on buildings."""
    tiles = [laspy.read(path) for path in sorted(data.glob(CLOUDS[town]))]
    points = np.hstack([tile.xyz.T for tile in tiles])
    classes = np.concatenate([np.asarray(tile.classification) for tile in tiles])
    kept = ~np.isin(classes, NOISE)
    if town == "delft":
        kept &= points[0] < delft_divide(data)
    return points[:, kept], classes[kept] == BUILDING


def real_survey(data: Path, town: str, side: float, rng: np.random.Generator) -> Survey:
    """A part of the town: turned, stretched, thinned, tilted, and perhaps smoothed."""
    points, roofs = load_cloud(data, town)
    sparse = DENSITIES[town] < 1
    centre = points[:, rng.integers(len(roofs))] if sparse else points.mean(axis=1)
    cell_size = rng.choice([1.0, 1.5, 2.0] if sparse else [0.3, 0.5, 0.5, 0.5, 0.5, 0.7, 1, 1, 2])
    share = (
        1.0 if sparse or rng.random() < 0.5 else rng.uniform(1, 5) / cell_size**2 / DENSITIES[town]
    )
    kept = (rng.random(len(roofs)) < share) & (np.abs(points[:2].T - centre[:2]) < side).all(axis=1)
    x, y, z = points[:, kept] - centre[:, None]

    angle, stretch = rng.uniform(0, math.tau), np.exp(rng.normal(0, [0.1, 0.1, 0.15]))
    x, y = x * stretch[0], y * stretch[1]
    x, y = x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)
    moved = np.vstack([x + side / 2, y + side / 2, z * stretch[2]])
    cells = int(side / cell_size)
    reach = round(4 / cell_size) if sparse else 2
    survey = highest_points(moved, roofs[kept], cell_size, (cells, cells), reach)

    surface = survey.surface
    if rng.random() < 0.3:
        surface = _as_if_photographed(surface, cell_size, rng)
    if rng.random() < 0.4:
        surface = surface + smooth_noise(rng, cells, 80 / cell_size) * rng.uniform(0, 5)
    return replace(survey, surface=surface.astype(np.float32))


def _as_if_photographed(
    surface: np.ndarray, cell_size: float, rng: np.random.Generator
) -> np.ndarray:
    missing = np.isnan(surface)
    whole = np.nan_to_num(
        np.where(missing, local_mean(surface, 4), surface), nan=np.nanmin(surface)
    )
    closed = ndimage.median_filter(ndimage.grey_closing(whole, 2), 3) if cell_size < 1 else whole
    soft = ndimage.gaussian_filter(closed, rng.uniform(0.15, 0.7) / cell_size)
    soft += smooth_noise(rng, len(surface), 1 / cell_size) * rng.uniform(0, 0.08)
    return np.where(missing, np.nan, soft)
