"""What regularising costs on Delft."""

from pathlib import Path

import numpy as np
import shapely

from ..core.raster import Raster
from ..core.vectors import read_features
from ..core.vectors.shapes import Stencil, placed_on
from ..tools.toolbox import run
from .measure import heading, row


def _shapes(path: Path) -> np.ndarray:
    return shapely.from_wkb(np.array(read_features(path).geometries, object))


def outline_figures(data: Path, folder: Path, outlines: str) -> tuple[float, float, int]:
    """F1 against all of Delft's buildings, square metres, and vertices."""
    path, truth = folder / f"{outlines}.gpkg", Raster.open(data / "delft/buildings.tif")
    run("extractbuildings", DSM=data / "delft/dsm.tif", OUTLINES=outlines, OUTPUT=path)
    true = truth.read(truth.grid, truth.grid.window)[0]
    found = Stencil(placed_on(truth.grid, read_features(path))[0]).burn(truth.grid.window) >= 0
    f1 = 2 * (found & (true == 1)).sum() / ((found & ~np.isnan(true)).sum() + (true == 1).sum())
    return f1, shapely.area(_shapes(path)).sum(), shapely.get_num_coordinates(_shapes(path)).sum()


def report(data: Path, folder: Path) -> None:
    heading("Outlines", "F1", "Area, m²", "Vertices")
    for outlines in ("cell edges", "regularised"):
        f1, area, vertices = outline_figures(data, folder, outlines)
        row(outlines, f"{f1:.3f}", f"{area:,.0f}", f"{vertices:,}")
