"""Where an algorithm's outputs go: staged through the publisher, then handed to QGIS."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingOutputNumber,
    QgsProperty,
)

from ..core.engine import Job
from ..core.errors import OutputError
from ..core.legend import MapClass
from ..core.publish import Location, Publisher
from ..core.vectors import write_table
from .sinks import SERVERS, MemorySink, ServerSink, Sink, SpatiaLiteSink
from .styles import Style, Styler

if TYPE_CHECKING:
    from ..core.assessment.tally import Assessment


class Outputs:
    """Methods give the path to write an output to; `optional_` ones None if it is skipped."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        job: Job,
        sources: Iterable[Location],
    ) -> None:
        self.algorithm, self.parameters, self.context, self.job = (
            algorithm,
            parameters,
            context,
            job,
        )
        self.publisher = Publisher(job, sources)
        self.results: dict[str, Any] = {}
        self.sinks: dict[str, Sink] = {}  # outputs that QGIS gets as layers, not as paths
        self.styles: dict[str, Style] = {}

    def _destination(self, name: str) -> str:
        given = self.parameters.get(name)
        if isinstance(given, QgsProcessingOutputLayerDefinition):
            given = given.sink
        if isinstance(given, QgsProperty):
            given, _ = given.valueAsString(self.context.expressionContext())
        return str(given or "")

    def _given(self, name: str) -> dict[str, Any]:
        """An output that must be made is a temporary one unless it has a place."""
        return (
            self.parameters if self._destination(name) else {name: QgsProcessing.TEMPORARY_OUTPUT}
        )

    def _file(self, name: str) -> Path:
        self.results[name] = self.algorithm.parameterAsFileOutput(
            self._given(name), name, self.context
        )
        return Path(self.results[name])

    def file(self, name: str) -> Path:
        return self.publisher.file(self._file(name))

    def optional_file(self, name: str) -> Path | None:
        return self.file(name) if self._destination(name) else None

    def folder(self, name: str, files: Iterable[str] = (), marker: str = "") -> Path:
        return self.publisher.folder(self._file(name), files, marker)

    def optional_raster(self, name: str) -> Path | None:
        return self.raster(name) if self._destination(name) else None

    def raster(self, name: str, style: str = "") -> Path:
        self.styles[name] = style
        self.results[name] = self.algorithm.parameterAsOutputLayer(
            self._given(name), name, self.context
        )
        return self.publisher.raster(Path(self.results[name]))

    def optional_layer(self, name: str, style: str = "") -> Path | None:
        return self.layer(name, style) if self._destination(name) else None

    def layer(self, name: str, style: str = "") -> Path:
        self.styles[name] = style
        destination = self._destination(name)
        given, definition = self.parameters.get(name), self.algorithm.parameterDefinition(name)
        if isinstance(given, QgsProcessingOutputLayerDefinition) and given.useRemapping():
            raise OutputError("Appending to a layer is not supported. Write to a new layer.")
        if sink := self._sink(destination, definition.description()):
            self.sinks[name] = sink
            return sink.stage(self.publisher, name)
        if destination.startswith("ogr:"):
            uri = QgsDataSourceUri(destination.removeprefix("ogr:"))
            file, table = uri.database(), uri.table()
        else:
            file, _, table = destination.partition("|layername=")
        path = Path(file) if Path(file).suffix else Path(f"{file}.gpkg")
        staged = self.publisher.layer(path, table, table=not definition.hasGeometry())
        shared = table or (path.suffix.lower() == ".gpkg" and path.exists())
        self.results[name] = f"{path}|layername={table or path.stem}" if shared else str(path)
        self._load_on_completion(name)
        return staged

    def _sink(self, destination: str, title: str) -> Sink | None:
        prefix, colon, address = destination.partition(":")
        address = address.removeprefix("//")  # as QGIS's dialog writes it
        if destination in ("", QgsProcessing.TEMPORARY_OUTPUT):
            return MemorySink(title, self.context)
        if not colon:
            return None
        if prefix == "memory":
            return MemorySink(address or title, self.context)
        if prefix == "spatialite":
            return SpatiaLiteSink(address)
        if prefix in SERVERS:
            return ServerSink(SERVERS[prefix], address, self.job.feedback)
        return None

    def _load_on_completion(self, name: str) -> None:
        given = self.parameters.get(name)
        if isinstance(given, QgsProcessingOutputLayerDefinition) and given.destinationProject:
            title = given.destinationName or self.algorithm.parameterDefinition(name).description()
            details = QgsProcessingContext.LayerDetails(title, given.destinationProject, name)
            self.context.addLayerToLoadOnCompletion(self.results[name], details)

    def colour(self, name: str, classes: Sequence[MapClass]) -> None:
        """Style a layer, if it was asked for, by its field `class`."""
        if name in self.styles:
            self.styles[name] = classes

    def withdraw(self, name: str) -> None:
        """An output that was asked for cannot be made."""
        layers = self.context.layersToLoadOnCompletion()
        layers.pop(self.results.pop(name), None)
        del self.styles[name]
        self.context.setLayersToLoadOnCompletion(layers)

    def scores(self, scores: Mapping[str, float]) -> None:
        """Fills every number among the outputs that has no value yet."""
        for each in self.algorithm.outputDefinitions():
            if isinstance(each, QgsProcessingOutputNumber):
                self.results.setdefault(each.name(), scores.get(each.name().lower()))

    def assessment(self) -> Callable[[Assessment, Mapping[str, object]], None]:
        """Claims the report and the table, and gives the function that writes them."""
        report, table = self.optional_file("REPORT"), self.optional_layer("TABLE")

        def write(assessment: Assessment, facts: Mapping[str, object]) -> None:
            self.scores(assessment.scores())
            if table:
                write_table(table, assessment.class_rows(), self.job)
            if report:
                from ..core.assessment.reports import write_accuracy_report

                write_accuracy_report(report, assessment, facts, self.job.feedback)

        return write

    def publish(self) -> dict[str, Any]:
        self.publisher.commit()
        for name, sink in self.sinks.items():
            layer = sink.layer()
            self.context.temporaryLayerStore().addMapLayer(layer)
            self.results[name] = layer.id()
            self._load_on_completion(name)
        for name, style in self.styles.items():
            if style and self.context.willLoadLayerOnCompletion(self.results[name]):
                details = self.context.layerToLoadOnCompletionDetails(self.results[name])
                details.setPostProcessor(Styler(style))
        return self.results
