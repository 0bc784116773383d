"""Training areas as WUDAPT's template saves them, and the map as its tool w2w wants it."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..engine import Feedback, Job
from ..errors import InputError
from ..geometry import Grid, Window
from ..geometry.crs import transform_points, wkt
from ..raster import Raster, RasterWriter
from ..vectors import Features
from .zones import zone_of

METRES_PER_DEGREE = 111_319.49
TILE = 512


def training_areas(path: Path, feedback: Feedback) -> Features:
    """Read the placemarks in all folders of a KML or KMZ file, with their zones as values.

    A placemark has the zone of its folder, or else of its own name. One that has neither is left
    out, as is the outline `ROI`.
    """
    shapes, zones, skipped = [], [], Counter[str]()
    with gdal.OpenEx(str(path), gdal.OF_VECTOR) as dataset:
        for layer in map(dataset.GetLayer, range(dataset.GetLayerCount())):
            for placemark in layer:
                folder, name = layer.GetName(), placemark["Name"] or ""
                if "ROI" in (folder.upper(), name.upper()):
                    continue
                if dataset.GetLayerCount() == 1:  # the document itself, under any name
                    zone = _first_zone(name, folder)
                else:  # in folders, a bare number only counts the placemarks
                    zone = _first_zone(folder, "" if name.strip().isdecimal() else name)
                if not zone:
                    skipped[folder] += 1
                elif shape := placemark.GetGeometryRef():
                    shape.FlattenTo2D()
                    shape.CloseRings()
                    shapes.append(bytes(shape.ExportToWkb()))
                    zones.append(zone)
    if not shapes:
        raise InputError(
            "'{name}' has no placemark in a folder that is named after a zone. Choose the `field` "
            "that holds the zone.",
            name=path.name,
        )
    for folder, count in skipped.items():
        feedback.warn(
            "{count} placemarks in '{folder}' name no zone, and are left out.",
            count=count,
            folder=folder,
        )
    return Features(path.name, wkt("EPSG:4326"), shapes, zones)


def _first_zone(*names: object) -> int | None:
    """Give the zone of the first name that means one."""
    for name in names:
        with suppress(InputError):
            if zone := zone_of(name, ""):
                return zone
    return None


def write_for_wrf(zones: Raster, path: Path, job: Job) -> None:
    """Write a map of zones as one band of the codes 1 to 17 in EPSG:4326, with 0 for nodata."""
    source, degrees = zones.grid, wkt("EPSG:4326")
    if not source.crs:
        raise InputError("The map for WRF needs an image with a CRS. Set `crs`.")
    step = source.cell_size / METRES_PER_DEGREE
    x, y = transform_points(source.to_map(np.zeros((1, 2))), source.crs, degrees)[0].tolist()
    grid = Grid((x, step, 0, y, 0, -step), 1, 1, degrees).around([source])
    job, tiles = replace(job, tile_size=None), grid.window.tiles(TILE)
    writer = RasterWriter(path, grid, grid.window, job, names=["LCZ"], dtype=np.uint8, nodata=0)
    for tile, codes in zip(tiles, job.map(partial(_codes, zones, grid), tiles), strict=True):
        writer.write(tile, codes)
    writer.close()


def _codes(zones: Raster, grid: Grid, tile: Window) -> np.ndarray:
    return np.nan_to_num(zones.read(grid, tile, codes=True)).astype(np.uint8)
