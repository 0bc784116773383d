"""Halls and landforms from start to finish, from a DSM alone and from unclassified points."""

from pathlib import Path

import laspy
import numpy as np
import pyproj
from osgeo import gdal, ogr

from ..tools.toolbox import run
from .landforms import HALLS, LANDFORMS, Landform
from .measure import heading, row

WEST, NORTH, CRS = 500_000, 5_700_000, "EPSG:32631"
DENSITY = 2  # points per m²


def write_dsm(site: Landform, path: Path) -> Path:
    side = len(site.surface)
    with gdal.GetDriverByName("GTiff").Create(str(path), side, side, 1, gdal.GDT_Float32) as dsm:
        dsm.SetGeoTransform((WEST, 1, 0, NORTH, 0, -1))
        dsm.SetProjection(pyproj.CRS(CRS).to_wkt())
        dsm.GetRasterBand(1).WriteArray(site.surface)
    return path


def write_points(site: Landform, path: Path) -> Path:
    header = laspy.LasHeader(point_format=6, version="1.4")
    header.offsets, header.scales = [WEST, NORTH, 0], [0.001] * 3
    header.add_crs(pyproj.CRS(CRS))
    cloud, (x, y, cells) = laspy.LasData(header), site.points(DENSITY)
    cloud.xyz = np.column_stack([WEST + x, NORTH - y, site.surface[cells]])
    cloud.write(path)
    return path


def _extracted(folder: Path, **heights: object) -> tuple[float, float]:
    """The area and the volume of all buildings that are found."""
    output = folder / "halls.gpkg"
    run("extractbuildings", **heights, OUTPUT=output)
    with ogr.Open(str(output)) as found:
        sizes = [(each["area_m2"], each["volume_m3"] or 0) for each in found.GetLayer(0)]
    area, volume = np.reshape(sizes, (-1, 2)).sum(axis=0)
    return area, volume


def report(data: Path, folder: Path) -> None:
    heading("Site", "True m²", "From a DSM: m²", "Mean height", "From points: m²", "Mean height")
    for name, make in (HALLS | LANDFORMS).items():
        site = make()
        true = (site.surface - site.ground)[site.built]
        cells = []
        for area, volume in (
            _extracted(folder, DSM=write_dsm(site, folder / "hall.tif")),
            _extracted(folder, POINTS=[write_points(site, folder / "hall.las")]),
        ):
            is_scored = true.size > 0 and area > 0
            cells += [
                f"{area:,.0f}",
                f"{volume / area / true.mean() - 1:+.0%}" if is_scored else "",
            ]
        row(name, f"{true.size:,}", *cells)
