"""The open data that the bundled network learns from, without the parts that are kept for tests."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import laspy
import numpy as np
from scipy import ndimage

from ...core.geometry import Grid
from ...core.raster import Raster
from ...core.synthetic.sensors import UNKNOWN, Scan
from ...core.vectors import read_features
from ...core.vectors.shapes import Stencil, placed_on

BUILDING = 6
NOISE = (7, 18, 65)
DOUBTFUL = (0, 19)  # never classified; "other features" in São Paulo, some of which are roofs
FLAIR_TEST, FLAIR_STEP = "3386", 0.2  # the patch that is kept for tests; m for each unit of height


@dataclass(frozen=True)
class Place:
    """A survey as points, and any register as the number of the building on each cell of a grid."""

    scan: Scan
    density: float  # points per m², or 0 if they stand for the cells of a DSM
    register: tuple[np.ndarray, Grid] | None = None


def _values(path: Path) -> tuple[np.ndarray, Grid]:
    raster = Raster.open(path)
    return raster.read(raster.grid, raster.grid.window)[0], raster.grid


def eastern_limit(data: Path, town: str) -> float:
    """Give the easting at which the part of a town that is kept for tests begins."""
    if town == "delft":
        east, grid = _values(data / "delft/buildings_east.tif")
        return float(grid.to_map(np.array([(~np.isnan(east)).any(axis=0).argmax(), 0]))[0])
    if town == "amsterdam":
        grid = Raster.open(data / "amsterdam/dsm.tif").grid
        return float(grid.to_map(np.array([grid.width * 2 // 3, 0]))[0])
    return np.inf


def _cloud(paths: list[Path]) -> tuple[Scan, float]:
    tiles = [laspy.read(path) for path in paths]
    points = np.hstack([tile.xyz.T for tile in tiles])
    classes, number, returns = (
        np.concatenate([np.asarray(tile[name]) for tile in tiles])
        for name in ("classification", "return_number", "number_of_returns")
    )
    roofs = np.where(np.isin(classes, DOUBTFUL), UNKNOWN, classes == BUILDING).astype(np.int8)
    scan = Scan(points, roofs, number >= returns)
    squares = len(np.unique(points[0] // 5 * 1e7 + points[1] // 5))
    return scan[~np.isin(classes, NOISE)], len(classes) / (25 * squares)


def _cells(heights: np.ndarray, roofs: np.ndarray, grid: Grid, doubt: int) -> tuple[Scan, float]:
    """Give a point for each quarter of a cell. Within `doubt` cells of a wall, none is labelled."""
    side = 2 * doubt + 1
    is_edge = ndimage.maximum_filter(roofs == 1, side) != ndimage.minimum_filter(roofs == 1, side)
    truth = np.where(is_edge | np.isnan(roofs), UNKNOWN, roofs == 1).astype(np.int8)
    rows, columns = np.nonzero(~np.isnan(heights).repeat(2, 0).repeat(2, 1))
    x, y = grid.to_map(np.column_stack([columns + 0.5, rows + 0.5]) / 2).T
    at = rows // 2, columns // 2
    return Scan(np.vstack([x, y, heights[at]]), truth[at], np.ones(len(x), bool)), 0


def _dsm(path: Path, doubt: int) -> tuple[Scan, float]:
    roofs, grid = _values(path.with_name("buildings.tif"))
    heights = Raster.open(path).read(grid, grid.window, codes=True)[0]
    return _cells(heights, roofs, grid, doubt)


def _flair(path: Path) -> tuple[Scan, float]:
    heights, grid = _values(path)
    labels, _ = _values(path.with_name(path.name.replace("ndsm_u8", "label")))
    return _cells(np.nan_to_num(heights) * FLAIR_STEP, labels, grid, 5)


def _register(path: Path, key: str | None = None) -> tuple[np.ndarray, Grid]:
    """Number the buildings of a register on cells of half the DSM's. Parts with one key are one."""
    grid = Raster.open(path.with_name("dsm.tif")).grid.with_cell_size(0.25)
    features = read_features(path, key) if key else read_features(path)
    shapes, owners = placed_on(grid, features)
    if key:
        owners = np.unique(np.array(features.values), return_inverse=True)[1][owners]
    return np.append(owners + 1, 0)[Stencil(shapes).burn(grid.window)], grid


@dataclass(frozen=True)
class Source:
    """Files of one kind. Unless they are `tiles` of one place, each is a place."""

    share: float  # of all examples
    files: str
    read: Callable[[list[Path]], tuple[Scan, float]] = _cloud
    tiles: bool = False
    register: tuple[str, ...] = ()  # its file beside the DSM, and the field that names a building

    def paths(self, data: Path) -> list[Path]:
        return [
            path for path in sorted(data.glob(self.files)) if not path.stem.startswith(FLAIR_TEST)
        ]


AMSTERDAM = ("register.gpkg",)
SOURCES = (
    Source(0.09, "amsterdam/points/*.laz", tiles=True, register=AMSTERDAM),
    Source(0.05, "amsterdam/dsm.tif", lambda paths: _dsm(paths[0], 0), register=AMSTERDAM),
    Source(0.03, "amsterdam/dsm_earlier.tif", lambda paths: _dsm(paths[0], 2), register=AMSTERDAM),
    Source(0.10, "delft/tile_*.laz", tiles=True, register=("cadastre.gpkg",)),
    Source(
        0.025, "oosterdok/dsm.tif", lambda paths: _dsm(paths[0], 3),
        register=("parts.gpkg", "identificatie"),
    ),
    Source(0.04, "montpellier/*.laz", tiles=True),
    Source(0.05, "sao_paulo/*.laz"),
    Source(0.05, "small_tiles/*.laz"),
    Source(0.015, "clouds/la_rochelle_sparse.laz"),
    Source(0.03, "**/flair/*_ndsm_u8.tif", lambda paths: _flair(paths[0])),
)  # fmt: skip


@cache
def places(data: Path, source: Source) -> list[Place]:
    """Read the places of a source."""
    paths = source.paths(data)
    town, register = source.files.partition("/")[0], None
    if source.register:
        register = _register(data / town / source.register[0], *source.register[1:])
    found = []
    for files in [paths] if source.tiles else [[path] for path in paths]:
        scan, density = source.read(files)
        found.append(Place(scan[scan.points[0] < eastern_limit(data, town)], density, register))
    return found
