"""./dev demo [FILE...]: extract buildings into the folder `demo`, with a report and a picture."""

import argparse
from pathlib import Path

import numpy as np
from matplotlib.colors import LightSource
from matplotlib.figure import Figure
from osgeo import gdal

from ..core.assessment.charts import inline_png, polygon_patches
from ..core.assessment.reports import write_page
from ..core.engine import Feedback
from ..core.errors import gdal_exceptions
from ..core.heights import Heights
from ..core.raster import Raster
from ..core.vectors import read_features
from ..core.vectors.shapes import placed_on
from .toolbox import run

PICTURE_CELLS = 1600


def draw(dsm: Path, footprints: Path, picture: Path) -> None:
    """The footprints over a hillshade."""
    surface = Heights(Raster.open(dsm)).in_metres(None, Feedback()).surface
    factor = max(surface.grid.window.shape) / PICTURE_CELLS
    grid = surface.grid.upright().stretched(factor, factor)
    heights = surface.read(grid, grid.window)[0]
    across, down = grid.cell_sides
    whole = np.nan_to_num(heights, nan=np.nanmin(heights))
    shade = LightSource(altdeg=55).hillshade(whole, 0.6, across, down)

    figure = Figure(figsize=(grid.width / 160, grid.height / 160))
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    axes.imshow(
        np.where(np.isnan(heights), np.nan, shade),
        cmap="gray",
        vmin=-0.35,
        vmax=1.1,
        extent=(0, grid.width, grid.height, 0),
    )
    polygons, _ = placed_on(grid, read_features(footprints))
    axes.add_collection(
        polygon_patches(polygons, facecolor="#e0523880", edgecolor="#7d1d0e", linewidth=0.7)
    )
    axes.set(xlim=(0, grid.width), ylim=(grid.height, 0))
    figure.savefig(picture, dpi=160)


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev demo", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="a DSM or its tiles, or LAS/LAZ files")
    parser.add_argument("--output", type=Path, default=Path("demo"), help="the folder to write to")
    options = parser.parse_args()
    folder, files = options.output.resolve(), [file.resolve() for file in options.files]
    footprints, mask, picture, report = (
        folder / name for name in ("buildings.gpkg", "mask.tif", "buildings.png", "report.html")
    )
    if missing := [file for file in files if not file.exists()]:
        parser.error(f"there is no file {missing[0]}")
    if not files:
        run("sampletown", OUTPUT=folder / "town")
    dsm = files[0] if files else folder / "town" / "dsm.tif"
    inputs: dict[str, object] = {"DSM": dsm}
    if files and files[0].suffix.lower() in (".las", ".laz"):
        dsm, inputs = folder / "dsm.tif", {"POINTS": files}
        run("surfaces", **inputs, DSM=dsm)
    elif len(files) > 1:
        folder.mkdir(parents=True, exist_ok=True)
        dsm = folder / "tiles.vrt"
        gdal.BuildVRT(str(dsm), list(map(str, files)), strict=True, resolution="highest").Close()
        inputs = {"DSM": dsm}

    count = run("extractbuildings", **inputs, OUTPUT=footprints, MASK=mask)["COUNT"]
    draw(dsm, footprints, picture)
    if files:
        areas = np.array(read_features(footprints, "area_m2").values, float)
        write_page(
            report,
            "demo.html",
            Feedback(),
            name=dsm.name,
            areas=areas,
            picture=inline_png(picture.read_bytes()),
        )
    else:
        run("accuracy", MAP=mask, REFERENCE_RASTER=folder / "town" / "buildings.tif", REPORT=report)
        print("The town is invented, so its scores say nothing about real accuracy.")
    print(f"Found {count} buildings.", footprints, picture, report, sep="\n  ")


if __name__ == "__main__":
    with gdal_exceptions():
        main()
