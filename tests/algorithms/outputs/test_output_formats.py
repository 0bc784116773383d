"""Every format gets all of a layer, and a file that came out incomplete is never published."""

import csv

import numpy as np
import pytest
import shapely
from osgeo import gdal, ogr
from qgis.core import QgsProcessingContext

from urbanfabric.algorithms.sinks import MemorySink
from urbanfabric.core.errors import OutputError, UnpublishedError
from urbanfabric.core.publish import VECTOR_FORMATS, Publisher, formats

from geodata import CRS, box, column, read_layer, reference, write_layer, write_raster, write_rows
from toolbox import logged, run

FLAT = box(0, 0, 20, 20)
RAISED = shapely.force_3d(box(30, 30, 60, 60), 7)
LAYERS = {
    "polygon z": (ogr.wkbPolygon25D, [None, RAISED]),
    "multipolygon z": (ogr.wkbMultiPolygon25D, [None, shapely.MultiPolygon([RAISED])]),
    "unknown": (ogr.wkbUnknown, [None, FLAT, shapely.MultiPolygon([RAISED])]),
    "mixed": (ogr.wkbUnknown, [None, FLAT.centroid, RAISED]),
}


def stage(path, kind, shapes):
    with gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown) as dataset:
        layer = dataset.CreateLayer(path.stem, reference(CRS), kind, ["SPATIAL_INDEX=NO"])
        layer.CreateField(ogr.FieldDefn("Number", ogr.OFTInteger))
        for number, shape in enumerate(shapes):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature["Number"] = number
            feature.SetGeometry(shape and ogr.CreateGeometryFromWkb(shape.wkb))
            layer.CreateFeature(feature)


def assert_same(found, shapes):
    assert [shape is None for shape in found] == [shape is None for shape in shapes]
    assert list(shapely.get_dimensions(found)) == list(shapely.get_dimensions(shapes))
    assert set(shapely.get_coordinates(found[-1], include_z=True)[:, 2]) == {7}


@pytest.mark.parametrize("layer", LAYERS)
@pytest.mark.parametrize("ending", VECTOR_FORMATS)
def test_z_null_and_mixed_geometries_reach_every_format(job, tmp_path, ending, layer):
    path, (kind, shapes) = tmp_path / f"(new) a{ending}", LAYERS[layer]
    for _ in ("a new file", "an existing one"):
        publisher = Publisher(job)
        stage(publisher.layer(path), kind, shapes)
        if (ending, layer) == (".shp", "mixed"):
            with pytest.raises(UnpublishedError, match="mixes points") as caught:
                publisher.commit()
            assert_same(column(next(caught.value.folder.iterdir()), "shape"), shapes)
            return
        publisher.commit()
        assert list(map(int, column(path, "Number"))) == list(range(len(shapes)))
        if ending not in (".csv", ".xlsx"):
            assert_same(column(path, "shape"), shapes)


@pytest.mark.parametrize("layer", LAYERS)
def test_z_null_and_mixed_geometries_reach_a_temporary_layer(job, layer):
    publisher, context = Publisher(job), QgsProcessingContext()
    sink = MemorySink("title", context)
    stage(sink.stage(publisher, "OUTPUT"), *LAYERS[layer])
    publisher.commit()
    found = [
        shapely.from_wkb(feature.geometry().asWkb().data()) if feature.hasGeometry() else None
        for feature in sink.layer().getFeatures()
    ]
    assert_same(found, LAYERS[layer][1])


@pytest.mark.parametrize("lost", [0.5, 4])
@pytest.mark.parametrize(
    "part", ["kml", "gml", "xsd", "geojson", "csv", "xlsx", "fgb", "shp", "shx", "dbf", "prj"]
)
def test_a_file_that_its_writer_cut_short_replaces_nothing(job, tmp_path, monkeypatch, part, lost):
    ending = {"xsd": "gml", "shx": "shp", "dbf": "shp", "prj": "shp"}.get(part, part)
    path = tmp_path / f"a.{ending}"

    def publish(count):
        publisher = Publisher(job)
        write_rows(publisher.layer(path), [{"shape": FLAT, "n": 1, "class": "two\nlines"}] * count)
        publisher.commit()

    def close_and_cut(dataset):
        dataset.Close()
        file = max(job.scratch.glob(f"*/a.{part}"), key=lambda each: each.stat().st_mtime_ns)
        content = file.read_bytes()
        file.write_bytes(content[: -int(lost if lost > 1 else lost * len(content))])

    publish(2)
    monkeypatch.setattr(formats, "close", close_and_cut)
    with pytest.raises(UnpublishedError, match="not written completely") as caught:
        publish(50)
    assert len(read_layer(path)) == 2
    assert len(read_layer(caught.value.folder / "a.gpkg")) == 50


@pytest.mark.parametrize("name", ["a.tif", "a.tif.aux.xml"])
def test_a_raster_or_its_legend_cut_short_replaces_nothing(job, tmp_path, name):
    (tmp_path / "a.tif").write_text("earlier")
    publisher = Publisher(job)
    staged = write_raster(publisher.raster(tmp_path / "a.tif"), np.ones((300, 300), np.uint8))
    staged.with_name("a.tif.aux.xml").write_text("<PAMDataset><Metadata/></PAMDataset>")
    staged.with_name(name).write_bytes(staged.with_name(name).read_bytes()[:-9])
    with pytest.raises(OutputError, match="not written completely"):
        publisher.commit()
    assert (tmp_path / "a.tif").read_text() == "earlier"


def billed(village, tmp_path, fields, name):
    parcels = write_rows(tmp_path / "parcels.gpkg", [{"shape": FLAT} | fields])
    return logged("parcelimpervious", MASK=village.truth, PARCELS=parcels, OUTPUT=tmp_path / name)


def test_kml_keeps_field_names_that_hold_markup(village, tmp_path):
    fields = {'pipe 6"': "a", "R&D": "b", "<5 m": "c"}
    billed(village, tmp_path, fields, "a.kml")
    assert read_layer(tmp_path / "a.kml")[0].items() >= fields.items()


def test_csv_headers_and_cells_are_defused_and_stale_types_go(village, tmp_path):
    (tmp_path / "a.csvt").write_text("Integer,Integer,Integer\n")
    fields = {"=1+1": "\u00a0\t@x", "b": "-1", "c": "a=b", "d": ",1", "e": -1}
    billed(village, tmp_path, fields, "a.csv")
    (row,) = csv.DictReader((tmp_path / "a.csv").read_text("utf-8").splitlines())
    expected = {"'=1+1": "'\u00a0\t@x", "b": "'-1", "c": "a=b", "d": ",1", "e": "-1"}
    assert row.items() >= expected.items()
    assert not (tmp_path / "a.csvt").exists()


@pytest.mark.parametrize(
    ("name", "fits", "too_much"),
    [("a.shp", "é" * 127, "é" * 128), ("a.xlsx", "é" * 32767, "é" * 32768), ("a.gml", "\t", "\v")],
    ids=["shp", "xlsx", "gml"],
)
def test_text_that_a_format_cuts_is_reported(village, tmp_path, name, fits, too_much):
    _, log = billed(village, tmp_path, {"short": fits, "long": too_much}, name)
    assert "field 'long'" in log
    assert "field 'short'" not in log


def test_a_shapefile_in_capitals_replaces_every_part_in_either_case(village, tmp_path):
    run("extractbuildings", DSM=village.dsm, OUTPUT=tmp_path / "A.shp", MIN_AREA=1000)
    (tmp_path / "A.QIX").write_text("stale")
    results = run("extractbuildings", DSM=village.dsm, OUTPUT=tmp_path / "A.SHP")
    assert len(read_layer(results["OUTPUT"])) == len(village.houses)
    assert {path.suffix for path in tmp_path.iterdir()} == {".SHP", ".shx", ".dbf", ".prj", ".cpg"}


def test_kml_is_not_written_from_metres_without_a_crs(job, tmp_path):
    publisher = Publisher(job)
    write_layer(publisher.layer(tmp_path / "a.kml"), [FLAT], crs='LOCAL_CS["grid"]')
    with pytest.raises(UnpublishedError, match="no CRS"):
        publisher.commit()


def test_a_table_without_geometry_is_written_to_sqlite_and_replaced(job, tmp_path):
    for count in (1, 2):
        publisher = Publisher(job)
        write_rows(publisher.layer(tmp_path / "a.sqlite", table=True), [{"Count": count}] * count)
        publisher.commit()
    assert column(f"{tmp_path / 'a.sqlite'}|layername=a", "Count") == [2, 2]
