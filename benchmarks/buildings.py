"""The polygons of `extractbuildings` on real towns, scored by cell and by building."""

from pathlib import Path

import numpy as np
import scipy
import shapely

from ..core.geometry import Grid
from ..core.raster import Raster
from ..core.vectors import read_features
from ..core.vectors.shapes import Stencil, box_of, placed_on
from ..tools.bundled.places import eastern_limit
from ..tools.toolbox import run
from .measure import heading, row

# The reference mask of each place that the network never saw. Its DSM lies beside it.
UNSEEN = {
    "Delft east": "delft/buildings_east.tif",
    "Blois": "blois/buildings.tif",
    "Terrasson": "terrasson/buildings.tif",
    "Vietnam": "vietnam/buildings.tif",
    "Gothenburg": "gothenburg/buildings.tif",
    "Seaside": "seaside/buildings.tif",
}
REGISTERS = {"amsterdam": "register.gpkg", "delft": "cadastre.gpkg"}
HOUSE, HALL = 20.0, 500.0  # m², at least
PIECE = 0.1  # of a hall: a second polygon that covers this much of it cuts it


def _shapes(path: Path, grid: Grid) -> np.ndarray:
    """Read polygons in a grid's cell coordinates."""
    return placed_on(grid, read_features(path))[0]


def _burnt(polygons: Path, mask: Path) -> tuple[np.ndarray, np.ndarray, Grid]:
    """Give the index of the polygon over each cell's centre or -1, the mask, and its grid."""
    truth = Raster.open(mask)
    grid = truth.grid
    found = Stencil(_shapes(polygons, grid)).burn(grid.window)
    return found, truth.read(grid, grid.window)[0], grid


def f1_by_cell(polygons: Path, mask: Path) -> float:
    found, true, _ = _burnt(polygons, mask)
    is_found, is_true = (found >= 0) & ~np.isnan(true), true == 1
    return float(2 * (is_found & is_true).sum() / (is_found.sum() + is_true.sum()))


def matches(found: np.ndarray, true: np.ndarray) -> int:
    """Count the pairs whose intersection is over half their union. A polygon can be in only one."""
    ours, theirs = shapely.STRtree(true).query(found)
    common = shapely.area(shapely.intersection(found[ours], true[theirs]))
    union = shapely.area(found[ours]) + shapely.area(true[theirs]) - common
    return len(np.unique(ours[common > union / 2]))


def scores_by_building(polygons: Path, data: Path, town: str) -> tuple[float, float, float]:
    """Give F1, precision and recall in the part of a town that is kept for tests."""
    grid = Raster.open(data / town / "dsm.tif").grid
    register = _shapes(data / town / REGISTERS[town], grid)
    register = shapely.intersection(register, box_of(grid.window))
    found = _shapes(polygons, grid)
    if town == "delft":  # its cadastre covers only the central block
        covered = shapely.union_all(shapely.buffer(register, 20)).buffer(-18)
        found = found[shapely.intersects(shapely.point_on_surface(found), covered)]

    def scored(shapes: np.ndarray) -> np.ndarray:
        shapes = shapes[shapely.area(shapes) * grid.cell_size**2 > HOUSE]
        eastings = grid.to_map(shapely.get_coordinates(shapely.centroid(shapes)))[:, 0]
        return shapes[eastings >= eastern_limit(data, town)]

    found, register = scored(found), scored(register)
    right = matches(found, register)
    return 2 * right / (len(found) + len(register)), right / len(found), right / len(register)


def halls_in_pieces(polygons: Path, mask: Path) -> tuple[int, int]:
    """Count the large regions of a mask that are cut in pieces, and all of them."""
    found, true, grid = _burnt(polygons, mask)
    halls, _ = scipy.ndimage.label(true == 1)
    sizes = np.bincount(halls.ravel())
    numbers = np.flatnonzero(sizes[1:] * grid.cell_size**2 >= HALL) + 1
    pieces = (np.bincount(found[(halls == each) & (found >= 0)]) for each in numbers)
    cut = [(cells > PIECE * sizes[n]).sum() > 1 for n, cells in zip(numbers, pieces, strict=True)]
    return sum(cut), len(numbers)


def extracted(folder: Path, **parameters: object) -> Path:
    return Path(run("extractbuildings", **parameters, OUTPUT=folder / "found.gpkg")["OUTPUT"])


def report(data: Path, folder: Path) -> None:
    heading("F1 by cell", "Regularised", "Cell edges")
    sources: dict[str, tuple[dict[str, object], str]] = {
        town: ({"DSM": (data / mask).with_name("dsm.tif")}, mask) for town, mask in UNSEEN.items()
    }
    sources["Terrasson, points"] = {"POINTS": data / "terrasson/points.laz"}, UNSEEN["Terrasson"]
    for town, (source, mask) in sources.items():
        scores = (
            f1_by_cell(extracted(folder, **source, OUTLINES=outlines), data / mask)
            for outlines in ("regularised", "cell edges")
        )
        row(town, *(f"{each:.3f}" for each in scores))
    heading("By building", "F1", "Precision", "Recall")
    for town in REGISTERS:
        polygons = extracted(folder, DSM=data / town / "dsm.tif")
        row(town, *(f"{each:.3f}" for each in scores_by_building(polygons, data, town)))
    polygons = extracted(folder, DSM=data / "blois/dsm.tif")
    cut, halls = halls_in_pieces(polygons, data / UNSEEN["Blois"])
    print(f"\nOf {halls} halls in Blois, {cut} are cut in pieces.")
