"""Decide on changes as a reviewer would, with GDAL alone."""

import numpy as np
import shapely
from osgeo import gdal, ogr

from urbanfabric.core.errors import gdal_exceptions

from geodata import transform, write_raster


def surface_of(path, roofs):
    """A DSM of 1 m cells in which the roofs stand 7 m high, and nothing else does."""
    built = shapely.union_all(roofs)
    west, south, east, north = built.buffer(40).bounds
    x, y = np.meshgrid(np.arange(west + 0.5, east), np.arange(north - 0.5, south, -1))
    heights = 3 + 7 * shapely.contains_xy(built, x, y)
    return write_raster(path, heights.astype(np.float32), transform(1, west, north))


@gdal_exceptions()
def edit(path, change):
    """`change` takes a row's number and values, and gives the values to set, and any `shape`."""
    with gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_UPDATE) as dataset:
        layer = dataset.GetLayer(0)
        dataset.StartTransaction()
        for number, feature in enumerate(list(layer)):
            for name, value in (change(number, feature.items()) or {}).items():
                if name == "shape":
                    feature.SetGeometry(
                        ogr.ForceToMultiPolygon(ogr.CreateGeometryFromWkb(value.wkb))
                    )
                else:
                    feature[name] = value
            layer.SetFeature(feature)
        dataset.CommitTransaction()
    return path


def accept_all(path):
    return edit(path, lambda _, row: {"decision": "accept" if row["priority"] else None})


@gdal_exceptions()
def save_as(path, source, options=""):
    gdal.VectorTranslate(str(path), str(source), options=options).Close()
    return path


@gdal_exceptions()
def stored(path):
    """The WKB of each feature by its id, as it is in the file."""
    with gdal.OpenEx(str(path), gdal.OF_VECTOR) as dataset:
        return {
            each.GetFID(): each.geometry() and bytes(each.geometry().ExportToIsoWkb())
            for each in dataset.GetLayer(0)
        }
