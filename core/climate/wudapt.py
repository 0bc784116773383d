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
    """From all folders of a KML or KMZ file. A placemark has its folder's zone, or else its name's.

    What has neither, such as the outline `ROI`, is left out.
    """
    shapes, zones, skipped = [], [], Counter[str]()
    with gdal.OpenEx(str(path), gdal.OF_VECTOR) as dataset:
        for layer in map(dataset.GetLayer, range(dataset.GetLayerCount())):
            for placemark in layer:
                folder, own = layer.GetName(), placemark["Name"] or ""
                if dataset.GetLayerCount() == 1:  # the document itself, under any name
                    zone = _zone_among(own, folder)
                else:  # where a bare number only counts the placemarks
                    zone = _zone_among(folder, "" if own.strip().isdecimal() else own)
                if "ROI" in (folder.upper(), own.upper()):
                    continue
                skipped[folder] += not zone
                if zone and (shape := placemark.GetGeometryRef()):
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
    for folder, count in (+skipped).items():
        feedback.warn(
            "{count} placemarks in '{folder}' name no zone, and are left out.",
            count=count,
            folder=folder,
        )
    return Features(path.name, wkt("EPSG:4326"), shapes, zones)


def _zone_among(*names: object) -> int | None:
    for name in names:
        with suppress(InputError):
            if zone := zone_of(name, ""):
                return zone
    return None


def write_for_wrf(zones: Raster, path: Path, job: Job) -> None:
    """One band of the codes 1 to 17 in EPSG:4326, with 0 for nodata."""
    own, step = zones.grid, zones.grid.cell_size / METRES_PER_DEGREE
    if not own.crs:
        raise InputError("The map for WRF needs an image with a CRS. Set `crs`.")
    x, y = transform_points(own.to_map(np.zeros((1, 2))), own.crs, wkt("EPSG:4326"))[0].tolist()
    grid = Grid((x, step, 0, y, 0, -step), 1, 1, wkt("EPSG:4326")).around([own])
    job, tiles = replace(job, tile_size=None), grid.window.tiles(TILE)
    writer = RasterWriter(path, grid, grid.window, job, names=["LCZ"], dtype=np.uint8, nodata=0)
    for tile, codes in zip(tiles, job.map(partial(_codes, zones, grid), tiles), strict=True):
        writer.write(tile, codes)
    writer.close()


def _codes(zones: Raster, grid: Grid, tile: Window) -> np.ndarray:
    return np.nan_to_num(zones.read(grid, tile, codes=True)).astype(np.uint8)
