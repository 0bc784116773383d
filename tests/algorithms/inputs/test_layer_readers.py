"""The Python functions read a file with GDAL alone, and get what the algorithms get from QGIS."""

import zipfile

import pytest
from osgeo import gdal, ogr
from qgis.core import QgsProcessingContext, QgsProcessingFeatureSource, QgsProcessingUtils

from urbanfabric.algorithms.layers import layer_of
from urbanfabric.core.vectors import Layer

from geodata import CRS, box, reference, write_layer

pytestmark = pytest.mark.usefixtures("strict_gdal")
PLOT = box(0, 0, 9, 9)
FIELDS = {
    "text": (ogr.OFTString, ogr.OFSTNone, "Straße"),
    "blank": (ogr.OFTString, ogr.OFSTNone, ""),
    "whole": (ogr.OFTInteger64, ogr.OFSTNone, 2**40),
    "real": (ogr.OFTReal, ogr.OFSTNone, 0.1),
    "flag": (ogr.OFTInteger, ogr.OFSTBoolean, True),
    "day": (ogr.OFTDate, ogr.OFSTNone, "2026-01-02"),
    "time": (ogr.OFTTime, ogr.OFSTNone, "03:04:05"),
    "local": (ogr.OFTDateTime, ogr.OFSTNone, "2026-01-02T03:04:05"),
    "utc": (ogr.OFTDateTime, ogr.OFSTNone, "2026-01-02T03:04:05.25Z"),
    "east": (ogr.OFTDateTime, ogr.OFSTNone, "2026-01-02T03:04:05+05:30"),
    "west": (ogr.OFTDateTime, ogr.OFSTNone, "2026-01-02T03:04:05-08:00"),
    "numbers": (ogr.OFTIntegerList, ogr.OFSTNone, [1, 2]),
    "words": (ogr.OFTStringList, ogr.OFSTNone, ["ä", "b"]),
    "json": (ogr.OFTString, ogr.OFSTJSON, '{"b":1,"a":[2]}'),
    "bytes": (ogr.OFTBinary, ogr.OFSTNone, b"\xab\x01"),
}


def read_both_ways(source, header=""):
    context = QgsProcessingContext()
    loaded = QgsProcessingUtils.mapLayerFromString(str(source), context)
    layers = layer_of(QgsProcessingFeatureSource(loaded, context), loaded), Layer.open(source)
    return [
        (each.name, list(each.fields.items()), *map(list, (each.ids, each.geometries, each.rows)))
        for each in (layer.features(keep_fields=True, header=header) for layer in layers)
    ]


@pytest.fixture
def every_type():
    """A row of values, a row of NULLs with an empty geometry, and one with no geometry."""
    dataset = gdal.GetDriverByName("MEM" if int(gdal.VersionInfo()) >= 3_11_00_00 else "Memory")
    dataset = dataset.Create("", 0, 0, 0, gdal.GDT_Unknown)
    layer = dataset.CreateLayer("a", reference(CRS), ogr.wkbPolygon)
    for name, (kind, subtype, _) in FIELDS.items():
        definition = ogr.FieldDefn(name, kind)
        definition.SetSubType(subtype)
        layer.CreateField(definition)
    rows = [ogr.Feature(layer.GetLayerDefn()) for _ in range(3)]
    for name, (*_, value) in FIELDS.items():
        rows[0][name] = value
    rows[0].SetGeometry(ogr.CreateGeometryFromWkb(PLOT.wkb))
    rows[1].SetGeometry(ogr.Geometry(ogr.wkbPolygon))
    for row in rows:
        layer.CreateFeature(row)
    return dataset


@pytest.mark.parametrize("ending", ["gpkg", "geojson", "sqlite", "xlsx", "csv", "shp", "zip"])
def test_every_type_of_value(every_type, tmp_path, ending):
    path, options = tmp_path / f"a.{ending}", {}
    if ending in ("shp", "zip"):
        options = {"selectFields": list(FIELDS)[:6], "layerCreationOptions": ["ENCODING=CP1252"]}
    with gdal.config_option("SHAPE_ENCODING", "CP1252"):  # QGIS has switched recoding off
        gdal.VectorTranslate(str(path).replace(".zip", ".shp"), every_type, **options).Close()
    if ending == "zip":
        parts = list(tmp_path.iterdir())
        with zipfile.ZipFile(path, "w") as archive:
            for part in parts:
                archive.write(part, part.name)
    through_qgis, through_gdal = read_both_ways(path)
    assert through_gdal == through_qgis
    assert "Straße" in through_gdal[-1][0]


@pytest.mark.parametrize(
    "text", ["a,a,\n1,2,3\n", "a,2026\n3,4\n", "Title\n\na;b\n1;x\n", f'a;WKT\n1;"{PLOT.wkt}"\n']
)
def test_the_header_of_a_csv_file(tmp_path, text):
    (tmp_path / "t.csv").write_text(text)
    through_qgis, through_gdal = read_both_ways(tmp_path / "t.csv", "a")
    assert through_gdal == through_qgis
    assert len(through_gdal[-1]) == 1


def test_a_named_layer(tmp_path):
    for name in ("roads", "plots"):
        path = write_layer(tmp_path / "a.gpkg", [PLOT], [name], name=name)
    through_qgis, through_gdal = read_both_ways(f"{path}|layername=plots")
    assert through_gdal[1:] == through_qgis[1:]  # QGIS calls it after its file
    assert through_gdal[-1] == [[1, "plots"]]
