"""Layers to publish, and a stand-in for the file locks of Windows."""

from pathlib import Path

import shapely
from osgeo import gdal, ogr

from geodata import CRS, box, reference, write_rows

FLAT = box(0, 0, 20, 20)


RAISED = shapely.force_3d(box(30, 30, 60, 60), 7)


LAYERS = {
    "polygon z": (ogr.wkbPolygon25D, [None, RAISED]),
    "multipolygon z": (ogr.wkbMultiPolygon25D, [None, shapely.MultiPolygon([RAISED])]),
    "unknown": (ogr.wkbUnknown, [None, FLAT, shapely.MultiPolygon([RAISED])]),
    "mixed": (ogr.wkbUnknown, [None, FLAT.centroid, RAISED]),
}


def stage_shapes(path, kind, shapes):
    with gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown) as dataset:
        layer = dataset.CreateLayer(path.stem, reference(CRS), kind, ["SPATIAL_INDEX=NO"])
        layer.CreateField(ogr.FieldDefn("Number", ogr.OFTInteger))
        for number, shape in enumerate(shapes):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature["Number"] = number
            feature.SetGeometry(shape and ogr.CreateGeometryFromWkb(shape.wkb))
            layer.CreateFeature(feature)


def assert_same_shapes(found, shapes):
    assert [shape is None for shape in found] == [shape is None for shape in shapes]
    assert list(shapely.get_dimensions(found)) == list(shapely.get_dimensions(shapes))
    assert set(shapely.get_coordinates(found[-1], include_z=True)[:, 2]) == {7}


def stage_squares(path, text="new", count=1):
    return write_rows(path, [{"shape": FLAT, "class": text}] * count)


def locked_as_on_windows(monkeypatch):
    """Give a set for the files that can be neither renamed, replaced nor deleted."""
    locked = set()

    def guarded(method):
        def call(*paths, **options):
            if locked & set(paths):
                raise PermissionError(13, "The file is being used by another process")
            return method(*paths, **options)

        return call

    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))
    return locked
