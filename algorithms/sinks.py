"""Vector outputs that QGIS hands on as layers: in memory, in SpatiaLite, or on a server.

Each is a `Sink` of the Python API, whose `layer` is the output once it is published.
"""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from osgeo import gdal, ogr
from qgis.core import (
    Qgis,
    QgsAbstractDatabaseProviderConnection,
    QgsDataSourceUri,
    QgsExpression,
    QgsFeatureSink,
    QgsFields,
    QgsMemoryProviderUtils,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProviderConnectionException,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsVectorLayerExporter,
    QgsWkbTypes,
)

from ..core.engine import Feedback
from ..core.errors import OutputError
from ..core.publish import Publisher
from ..core.publish.formats import common_geometry_type, finish_geopackage

# QGIS's providers, by the prefix of a destination.
SERVERS = {
    "postgres": "postgres",
    "postgis": "postgres",
    "postgresql": "postgres",
    "mssql": "mssql",
    "oracle": "oracle",
    "hana": "hana",
}


class MemorySink:
    """A temporary layer, which QGIS holds in memory."""

    def __init__(self, title: str, context: QgsProcessingContext) -> None:
        self.title, self.context = title, context

    def stage(self, publisher: Publisher, name: str) -> Path:
        return publisher.delivered_layer(name, self._delivered)

    @contextmanager
    def _delivered(self, path: Path) -> Iterator[None]:
        staged = _StagedLayer(path)
        if QgsWkbTypes.flatType(staged.kind) == Qgis.WkbType.Unknown:
            # A memory layer holds one kind of geometry, so a mix goes to a temporary file.
            file = QgsProcessingUtils.generateTempFilename("output.gpkg", self.context)
            finish_geopackage(Path(shutil.copyfile(path, file)), "output")
            self._layer = QgsVectorLayer(file, self.title, "ogr")
        else:
            self._layer = QgsMemoryProviderUtils.createMemoryLayer(
                self.title, staged.fields, staged.kind, staged.crs
            )
            staged.write_to(self._layer.dataProvider(), self.title)
            self._layer.updateExtents()
        yield

    def layer(self) -> QgsVectorLayer:
        return self._layer


class SpatiaLiteSink:
    """A table that the publisher writes in a transaction. QGIS would first drop the earlier one."""

    def __init__(self, address: str) -> None:
        uri = QgsDataSourceUri(address)
        self.path = Path(uri.database())
        self.table, self.geometry_column = uri.table() or self.path.stem, uri.geometryColumn()

    def stage(self, publisher: Publisher, name: str) -> Path:
        return publisher.database_layer(self.path, self.table, self.geometry_column)

    def layer(self) -> QgsVectorLayer:
        return QgsVectorLayer(f"{self.path}|layername={self.table}", self.table, "ogr")


class ServerSink:
    """A table on a server. An earlier one is dropped only when every output is in place."""

    def __init__(self, provider: str, address: str, feedback: Feedback) -> None:
        self.provider, self.uri, self.feedback = provider, QgsDataSourceUri(address), feedback
        self.table = self.uri.table()
        self.schema = self.uri.schema() or {"postgres": "public", "mssql": "dbo"}.get(provider, "")

    def stage(self, publisher: Publisher, name: str) -> Path:
        metadata = QgsProviderRegistry.instance().providerMetadata(self.provider)
        if metadata is None:
            raise _unwritten(self.table, self.provider)
        with self._explained():
            self.connection = metadata.createConnection(self.uri.uri(False), {})
            exists = self._exists(self.table)
            if self.provider == "postgres":
                self._rehearse()
        renaming = QgsAbstractDatabaseProviderConnection.Capability.RenameVectorTable
        if exists and not self.connection.capabilities() & renaming:
            raise OutputError(
                "The table '{name}' exists, and QGIS cannot replace it safely on this server. "
                "Delete it first, or choose a new name.",
                name=self.table,
            )
        return publisher.delivered_layer(self.table, self._delivered)

    def _rehearse(self) -> None:
        """Replace the table and take that back, which finds locks, views and missing rights."""
        table = ".".join(map(QgsExpression.quotedColumnRef, (self.schema, self.table)))
        quote = f"$q{uuid4().hex}$"
        rehearsal = (
            f"DO {quote} BEGIN SET LOCAL lock_timeout = '5s'; "
            f"DROP TABLE IF EXISTS {table}; CREATE TABLE {table} (); RAISE SQLSTATE 'UF000'; "
            f"EXCEPTION WHEN SQLSTATE 'UF000' THEN NULL; END {quote}"
        )
        try:
            self.connection.executeSql(rehearsal)
        except QgsProviderConnectionException as error:
            # QGIS repeats the statement before the server's reason.
            raise _unwritten(self.table, str(error).rpartition(quote)[2].strip()) from error

    @contextmanager
    def _delivered(self, path: Path) -> Iterator[None]:
        """Export the layer and swap it in by renaming, which is undone if the block fails."""
        stem = f"{self.table[:16]}_{uuid4().hex[:8]}"
        new, earlier = f"{stem}_new", f"{stem}_old"
        with self._explained(), ExitStack() as undo:
            replaces = self._exists(self.table)
            written = new if replaces else self.table
            undo.callback(self._drop, written)
            self._export(_StagedLayer(path), written)
            if replaces:
                for before, after in ((self.table, earlier), (new, self.table)):
                    self.connection.renameVectorTable(self.schema, before, after)
                    undo.callback(self.connection.renameVectorTable, self.schema, after, before)
            yield
            undo.pop_all()
        if replaces:
            self._drop(earlier)

    def _export(self, staged: _StagedLayer, table: str) -> None:
        """Write a new table, and check that it has taken every row."""
        if staged.kind == Qgis.WkbType.NoGeometry:
            self.uri.setGeometryColumn("")
        elif not self.uri.geometryColumn():
            self.uri.setGeometryColumn("geom")
        exporter = QgsVectorLayerExporter(
            self._address(table), self.provider, staged.fields, staged.kind, staged.crs
        )
        if exporter.errorCode() != Qgis.VectorExportResult.Success:
            raise _unwritten(self.table, exporter.errorMessage())
        try:
            staged.write_to(exporter, self.table)
        finally:
            del exporter  # it holds a connection, which would keep the table from being dropped
        stored = QgsVectorLayer(self._address(table), table, self.provider)
        if stored.featureCount() != staged.count:
            raise OutputError(
                "The table '{name}' took only {count} of {expected} rows.",
                name=self.table,
                count=max(0, stored.featureCount()),
                expected=staged.count,
            )

    def _address(self, table: str) -> str:
        uri = QgsDataSourceUri(self.uri)
        uri.setDataSource(self.schema, table, uri.geometryColumn(), "", uri.keyColumn())
        uri.setUseEstimatedMetadata(False)  # rows are to be counted
        return uri.uri(False)

    def _exists(self, table: str) -> bool:
        return any(each.tableName() == table for each in self.connection.tables(self.schema))

    def _drop(self, table: str) -> None:
        try:
            if self._exists(table):
                self.connection.dropVectorTable(self.schema, table)
        except QgsProviderConnectionException as error:
            self.feedback.warn(
                "The table '{name}' is left over, and could not be deleted. ({cause})",
                name=table,
                cause=error,
            )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Turn the errors of the connection into one that names the table."""
        try:
            yield
        except QgsProviderConnectionException as error:
            raise _unwritten(self.table, error) from error

    def layer(self) -> QgsVectorLayer:
        return QgsVectorLayer(self._address(self.table), self.table, self.provider)


class _StagedLayer:
    """A staged GeoPackage as QGIS's sinks want it: of one geometry type, and without its key."""

    def __init__(self, path: Path) -> None:
        with gdal.OpenEx(str(path), gdal.OF_VECTOR) as dataset:
            layer = dataset.GetLayer(0)
            kind, self.count = common_geometry_type(layer), layer.GetFeatureCount()
            self.is_mixed = ogr.GT_Flatten(layer.GetGeomType()) == ogr.wkbUnknown
        self.kind = Qgis.WkbType(ogr.GT_Flatten(kind))
        if ogr.GT_HasZ(kind):
            self.kind = QgsWkbTypes.addZ(self.kind)
        self.source = QgsVectorLayer(str(path), "", "ogr")
        self.fields, self.crs = QgsFields(self.source.fields()), self.source.crs()
        self.fields.remove(0)

    def write_to(self, sink: Any, name: str) -> None:
        """Add every feature to a QGIS feature sink, as the layer's one type of geometry."""
        for feature in self.source.getFeatures():
            feature.deleteAttribute(0)
            if self.is_mixed and feature.hasGeometry():
                geometry = feature.geometry()
                if QgsWkbTypes.isMultiType(self.kind):
                    geometry.convertToMultiType()
                if QgsWkbTypes.hasZ(self.kind):
                    geometry.get().addZValue(0)
                feature.setGeometry(geometry)
            if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
                raise _unwritten(name, sink.lastError())
        # A database gets its rows in batches, and the last of them only here.
        if not sink.flushBuffer():
            raise _unwritten(name, sink.lastError())


def _unwritten(name: str, cause: object) -> OutputError:
    return OutputError("{name} cannot be written: {cause}", name=name, cause=cause)
