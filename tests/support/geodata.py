"""Make and read test files with GDAL alone, so that they do not depend on the code under test."""

import numpy as np
import shapely
from osgeo import gdal, gdal_array, ogr, osr

from urbanfabric.core.errors import gdal_exceptions

WEST, NORTH, CRS = 500_000.0, 5_700_000.0, "EPSG:32631"
COLOURS, GREY = ("red", "green", "blue", "nir"), ("PHOTOMETRIC=MINISBLACK",)


def transform(cell=0.5, west=WEST, north=NORTH):
    return (west, cell, 0, north, 0, -cell)


@gdal_exceptions()
def write_raster(path, values, geotransform=None, crs=CRS, nodata=None, names=(), options=()):
    values = values[None] if values.ndim == 2 else values
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype)
    with gdal.GetDriverByName("GTiff").Create(
        str(path), *values.shape[::-1], kind, list(options)
    ) as dataset:
        dataset.SetGeoTransform(geotransform or transform())
        if crs:
            dataset.SetSpatialRef(reference(crs))
        for number, band in enumerate(values, 1):
            dataset.GetRasterBand(number).WriteArray(band)
            if nodata is not None:
                dataset.GetRasterBand(number).SetNoDataValue(nodata)
        for number, name in enumerate(names, 1):
            dataset.GetRasterBand(number).SetDescription(name)
    return path


@gdal_exceptions()
def read_raster(path):
    with gdal.Open(str(path)) as dataset:
        return dataset.ReadAsArray()


@gdal_exceptions()
def about(path):
    return gdal.Info(str(path), format="json", showRAT=True)


@gdal_exceptions()
def warp(path, source, **options):
    gdal.Warp(str(path), str(source), **options).Close()
    return path


def reference(crs):
    result = osr.SpatialReference()
    result.SetFromUserInput(crs)
    result.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return result


@gdal_exceptions()
def write_layer(path, shapes, values=None, crs=CRS, name="layer", kind=ogr.OFTString, to_crs=None):
    """Shapes are shapely geometries, WKT or None. Values go in the field `class`."""
    if path.exists():
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_UPDATE)
    else:
        dataset = gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
    with dataset:
        layer = dataset.CreateLayer(name, reference(to_crs or crs))
        layer.CreateField(ogr.FieldDefn("class", kind))
        for shape, value in zip(shapes, values or [None] * len(shapes), strict=True):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature["class"] = value
            if shape is not None:
                geometry = ogr.CreateGeometryFromWkt(str(shape), reference(crs))
                if to_crs:
                    geometry.TransformTo(reference(to_crs))
                feature.SetGeometry(geometry)
            layer.CreateFeature(feature)
    return path


@gdal_exceptions()
def write_rows(path, rows, crs=CRS):
    """Dictionaries, with any geometry under `shape`. A field's type is that of its first value."""
    kinds = {int: ogr.OFTInteger64, float: ogr.OFTReal, str: ogr.OFTString}
    with gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown) as dataset:
        shape = ogr.wkbUnknown if "shape" in rows[0] else ogr.wkbNone
        layer = dataset.CreateLayer(path.stem, reference(crs), shape)
        for name in (name for name in rows[0] if name != "shape"):
            kind = next((type(row[name]) for row in rows if row[name] is not None), str)
            layer.CreateField(ogr.FieldDefn(name, kinds[kind]))
        dataset.StartTransaction()
        for row in rows:
            feature = ogr.Feature(layer.GetLayerDefn())
            for name, value in row.items():
                if name != "shape":
                    feature[name] = value
                elif value is not None:
                    feature.SetGeometry(ogr.CreateGeometryFromWkb(value.wkb))
            layer.CreateFeature(feature)
        dataset.CommitTransaction()
    return path


def column(source, name):
    return [row[name] for row in read_layer(source)]


@gdal_exceptions()
def read_layer(source):
    """Rows as dictionaries, with the geometry under `shape`."""
    path, _, name = str(source).partition("|layername=")
    with gdal.OpenEx(path, gdal.OF_VECTOR) as dataset:
        layer = dataset.GetLayerByName(name) if name else dataset.GetLayer(0)
        return [
            row.items()
            | {
                "shape": (shape := row.GetGeometryRef())
                and shapely.from_wkb(bytes(shape.ExportToWkb()))
            }
            for row in layer
        ]


def box(top, left, bottom, right, cell=0.5):
    return shapely.box(
        WEST + left * cell, NORTH - bottom * cell, WEST + right * cell, NORTH - top * cell
    )


def is_coverage(shapes):
    """Whether neighbours share their walls. Shapely before 2.1 can only tell that none overlap."""
    if hasattr(shapely, "coverage_is_valid"):
        return shapely.coverage_is_valid(shapes)
    return np.isclose(shapely.union_all(shapes).area, shapely.area(shapes).sum(), rtol=1e-9)


def f1(mask, truth):
    known = truth != 255
    found, actual = mask[known] == 1, truth[known] == 1
    return 2 * (found & actual).sum() / (found.sum() + actual.sum())


class Village:
    """Houses with flat and gabled roofs among rough trees, on a slope, at 0.5 m."""

    def __init__(self, folder):
        rng = np.random.default_rng(1)
        rows, columns = np.indices((230, 310))
        self.ground = (10 + 0.02 * columns + 0.01 * rows).astype(np.float32)
        self.heights = self.ground + rng.normal(0, 0.02, rows.shape).astype(np.float32)
        self.cover = np.zeros(rows.shape, np.uint8)
        self.houses, self.trees = [], []
        for top in range(14, 200, 54):
            for left in range(12, 280, 58):
                bottom, right = top + int(rng.integers(18, 28)), left + int(rng.integers(20, 32))
                cells = np.s_[top:bottom, left:right]
                gable = np.minimum(rows - top, bottom - rows)[cells] * rng.choice([0, 0.35])
                self.heights[cells] += rng.uniform(5, 9) + gable
                self.cover[cells] = 1
                self.houses.append((top, left, bottom, right))
                distance = np.hypot(rows - top - 38, columns - left - 42)
                crown = distance < 8
                self.heights[crown] += (
                    9 - distance[crown] ** 2 / 14 + rng.normal(0, 0.8, crown.sum())
                )
                self.cover[crown] = 2
                self.trees.append((top + 34, left + 38, top + 42, left + 46))
        self.mask = (self.cover == 1).astype(np.uint8)
        colours = np.array([[120, 170, 50], [130, 90, 110], [110, 80, 40], [90, 120, 200]])
        self.bands = (colours[:, self.cover] + rng.integers(-15, 15, (4, *rows.shape))).astype(
            np.uint8
        )
        self.dsm = write_raster(folder / "dsm.tif", self.heights)
        self.image = write_raster(folder / "image.tif", self.bands, names=COLOURS, options=GREY)
        self.labels = write_layer(folder / "labels.gpkg", *self.samples())
        self.dtm = write_raster(folder / "dtm.tif", self.ground)
        self.truth = write_raster(folder / "truth.tif", self.mask)
        self.footprints = write_layer(folder / "houses.gpkg", [box(*each) for each in self.houses])

    def samples(self):
        """Polygons of three classes, and their names."""
        lawns = [(top + 32, left, top + 46, left + 20) for top, left, _, _ in self.houses]
        groups = {"Roof": self.houses, "Tree": self.trees, "Lawn": lawns}
        pairs = [(box(*each), name) for name, boxes in groups.items() for each in boxes]
        return [shape for shape, _ in pairs], [name for _, name in pairs]
