"""Where QGIS wants an algorithm's outputs, and how it gets them once they are published."""

from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProperty,
)

from ..api.parameters.outputs import LayerOutput, Output, RasterOutput
from ..api.parameters.signature import Parameter
from ..api.run import Results
from ..core.engine import Feedback
from ..core.errors import OutputError
from .sinks import SERVERS, MemorySink, ServerSink, SpatiaLiteSink
from .styles import Styler

QgisSink = MemorySink | ServerSink | SpatiaLiteSink


class Outputs:
    """The outputs of one run. `targets` are the arguments for those that are wanted."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        given: dict[str, Any],
        context: QgsProcessingContext,
        feedback: Feedback,
        parameters: Sequence[Parameter],
    ) -> None:
        self.algorithm, self.given, self.context = algorithm, given, context
        self.feedback = feedback
        self.kinds = {each.name: each.kind for each in parameters if isinstance(each.kind, Output)}
        self.targets = {
            each.name: self._target(each.name.upper(), self.kinds[each.name])
            for each in parameters
            if each.is_required
            or self.kinds[each.name].main
            or self._destination(each.name.upper())
        }

    def _destination(self, name: str) -> str:
        given = self.given.get(name)
        if isinstance(given, QgsProcessingOutputLayerDefinition):
            given = given.sink
        if isinstance(given, QgsProperty):
            given, _ = given.valueAsString(self.context.expressionContext())
        return str(given or "")

    def _target(self, name: str, kind: Output) -> str | QgisSink:
        """Give an output's path or sink. One that has no destination is temporary."""
        if isinstance(kind, LayerOutput):
            return self._layer_target(name, self._destination(name))
        given = self.given if self._destination(name) else {name: QgsProcessing.TEMPORARY_OUTPUT}
        if isinstance(kind, RasterOutput):
            return self.algorithm.parameterAsOutputLayer(given, name, self.context)
        return self.algorithm.parameterAsFileOutput(given, name, self.context)

    def _layer_target(self, name: str, destination: str) -> str | QgisSink:
        given, title = self.given.get(name), self.algorithm.parameterDefinition(name).description()
        if isinstance(given, QgsProcessingOutputLayerDefinition) and given.useRemapping():
            raise OutputError("Appending to a layer is not supported. Write to a new layer.")
        if destination in ("", QgsProcessing.TEMPORARY_OUTPUT):
            return MemorySink(title, self.context)
        prefix, colon, address = destination.partition(":")
        if colon and prefix == "ogr":
            uri = QgsDataSourceUri(address)
            return f"{uri.database()}|layername={uri.table()}"
        address = address.removeprefix("//")  # as QGIS's dialog writes it
        if colon and prefix == "memory":
            return MemorySink(address or title, self.context)
        if colon and prefix == "spatialite":
            return SpatiaLiteSink(address)
        if colon and prefix in SERVERS:
            return ServerSink(SERVERS[prefix], address, self.feedback)
        return destination

    def handed_over(self, results: Results) -> dict[str, Any]:
        """Give the results by their ids, and have QGIS load and style the layers among them."""
        to_load = self.context.layersToLoadOnCompletion()
        for name in self.targets.keys() - results.keys():  # those that did not apply
            to_load.pop(self.targets[name], None)
        self.context.setLayersToLoadOnCompletion(to_load)
        for name in filter(results.__contains__, self.targets):
            if isinstance(results[name], QgisSink):
                layer = results[name].layer()
                self.context.temporaryLayerStore().addMapLayer(layer)
                results[name] = layer.id()
            if isinstance(self.kinds[name], LayerOutput):
                self._load_on_completion(name.upper(), results[name])
            style = results.legends.get(name) or self.kinds[name].style
            if style and self.context.willLoadLayerOnCompletion(results[name]):
                details = self.context.layerToLoadOnCompletionDetails(results[name])
                details.setPostProcessor(Styler(style))
        return {name.upper(): value for name, value in results.items()}

    def _load_on_completion(self, name: str, layer: str) -> None:
        given = self.given.get(name)
        if isinstance(given, QgsProcessingOutputLayerDefinition) and given.destinationProject:
            title = given.destinationName or self.algorithm.parameterDefinition(name).description()
            details = QgsProcessingContext.LayerDetails(title, given.destinationProject, name)
            self.context.addLayerToLoadOnCompletion(layer, details)
