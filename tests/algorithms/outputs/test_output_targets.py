"""Targets that an algorithm reads, that QGIS has open, or that lie in a database."""

import shutil
import sqlite3
from unittest.mock import Mock

import pytest
from osgeo import gdal
from qgis.core import Qgis, QgsProcessingFeedback, QgsProviderRegistry, QgsVectorLayer

from urbanfabric.algorithms import sinks
from urbanfabric.algorithms.messages import QgisFeedback
from urbanfabric.core.errors import UnpublishedError
from urbanfabric.core.publish import Publisher, databases, layer_names

from geodata import read_layer, write_layer
from staged import FLAT, locked_as_on_windows, stage_squares
from toolbox import refused, run

pytestmark = pytest.mark.usefixtures("strict_gdal")


def test_the_source_of_a_nested_vrt_is_no_place_for_an_output(village, tmp_path):
    source = dsm = shutil.copy(village.dsm, tmp_path)
    for name in "abc":
        gdal.BuildVRT(str(tmp_path / f"{name}.vrt"), [str(source)]).Close()
        source = tmp_path / f"{name}.vrt"
    with refused("also an input", tmp_path):
        run("extractbuildings", DSM=source, MASK=dsm)


def test_a_geopackage_that_qgis_has_open_takes_a_layer(village, tmp_path, monkeypatch):
    path = write_layer(tmp_path / "town.gpkg", [FLAT], ["kept"], name="roads")
    roads = QgsVectorLayer(f"{path}|layername=roads")
    assert roads.startEditing()
    locked_as_on_windows(monkeypatch).add(path)
    results = run("extractbuildings", DSM=village.dsm, OUTPUT=path)
    assert len(read_layer(results["OUTPUT"])) == len(village.houses)
    assert [feature["class"] for feature in roads.getFeatures()] == ["kept"]


def test_a_spatialite_table_is_replaced_and_its_neighbours_stay(village, tmp_path):
    path = tmp_path / "town.db"
    options = {
        "format": "SQLite",
        "datasetCreationOptions": ["SPATIALITE=YES", "INIT_WITH_EPSG=NO"],
    }
    gdal.VectorTranslate(str(path), str(village.labels), **options).Close()
    address = f"dbname='{path}' table=\"houses\" (outline)"
    for min_area in (1000, 4):
        results = run(
            "extractbuildings", DSM=village.dsm, MIN_AREA=min_area, OUTPUT=f"spatialite:{address}"
        )
    assert results["OUTPUT"].featureCount() == len(village.houses)
    assert QgsVectorLayer(address, "", "spatialite").featureCount() == len(village.houses)
    assert sorted(layer_names(path)) == ["houses", "layer"]


@pytest.mark.parametrize("fault", [None, "flush", "rows dropped", "later output"])
def test_a_server_s_table_is_replaced_only_if_all_goes_well(job, tmp_path, monkeypatch, fault):
    tables = {"fees": 99}  # their numbers of rows

    def exporter(address, *schema):
        name = sinks.QgsDataSourceUri(address).table()
        tables[name] = 1 if fault == "rows dropped" else 3
        return Mock(errorCode=lambda: Qgis.VectorExportResult.Success, flushBuffer=flush)

    def flush():
        return fault != "flush"

    def layer(address, name, provider):
        if provider == "ogr":
            return QgsVectorLayer(address, name, provider)
        return Mock(featureCount=lambda: tables[name])

    connection = Mock(
        tables=lambda _: [Mock(tableName=Mock(return_value=name)) for name in tables],
        capabilities=lambda: sinks.QgsAbstractDatabaseProviderConnection.RenameVectorTable,
        dropVectorTable=lambda _, name: tables.pop(name),
        renameVectorTable=lambda _, old, new: tables.update({new: tables.pop(old)}),
    )
    metadata = Mock(createConnection=lambda *_: connection)
    monkeypatch.setattr(QgsProviderRegistry, "providerMetadata", lambda *_: metadata)
    monkeypatch.setattr(sinks, "QgsVectorLayerExporter", exporter)
    monkeypatch.setattr(sinks, "QgsVectorLayer", layer)
    publisher = Publisher(job)
    sink = sinks.ServerSink("postgres", "dbname='town' table=\"fees\" (geom)", job.feedback)
    stage_squares(sink.stage(publisher, "OUTPUT"), count=3)
    stage_squares(publisher.layer(tmp_path / "a.gpkg"))
    if fault == "later output":
        monkeypatch.setattr(databases.Database, "commit", Mock(side_effect=RuntimeError))
    if fault:
        with pytest.raises(UnpublishedError):
            publisher.commit()
    else:
        publisher.commit()
    assert tables == {"fees": 99 if fault else 3}
    assert (tmp_path / "a.gpkg").exists() == (fault is None)


@pytest.mark.parametrize(
    ("error", "of_the_disk"),
    [
        (OSError(28, "Kein Platz"), True),
        (sqlite3.OperationalError("database or disk is full"), True),
        (RuntimeError("_tiffWriteProc:No space left on device"), True),
        (RuntimeError("ParseException: Unknown WKB type 10"), False),
        (sqlite3.OperationalError("too many columns"), False),
        (OSError("cannot identify image file"), False),
    ],
)
def test_only_a_disk_error_is_called_one(error, of_the_disk):
    message = QgisFeedback(QgsProcessingFeedback(), None).explained(error)
    assert str(error) in message
    assert ("free space" in message) == of_the_disk
