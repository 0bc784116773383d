"""What algorithms write reaches a temporary layer and each format, or its loss is reported."""

import csv

import pytest
import shapely
from qgis.core import QgsProcessingContext

from urbanfabric.algorithms.sinks import MemorySink
from urbanfabric.core.publish import Publisher

from geodata import read_layer, write_rows
from staged import (
    FLAT,
    LAYERS,
    assert_same_shapes,
    stage_shapes,
)
from toolbox import logged, run


@pytest.mark.parametrize("layer", LAYERS)
def test_z_null_and_mixed_geometries_reach_a_temporary_layer(job, layer):
    publisher, context = Publisher(job), QgsProcessingContext()
    sink = MemorySink("title", context)
    stage_shapes(sink.stage(publisher, "OUTPUT"), *LAYERS[layer])
    publisher.commit()
    found = [
        shapely.from_wkb(feature.geometry().asWkb().data()) if feature.hasGeometry() else None
        for feature in sink.layer().getFeatures()
    ]
    assert_same_shapes(found, LAYERS[layer][1])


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
