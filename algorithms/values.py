"""Turn what QGIS gives for an algorithm's inputs into the arguments of its function."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsExpression,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsVariantUtils,
    QgsVectorLayer,
)

from ..api.parameters import inputs, values
from ..api.parameters.inputs import CloudPath, is_file, is_mosaic, unopened
from ..api.parameters.signature import Kind, Parameter, listed
from ..core.errors import InputError, ParameterName
from ..core.geometry import Extent
from .layers import layer_of, raster_of, wkt_of


@dataclass(frozen=True)
class Values:
    """What one run was given. Whatever needs no QGIS to be read is passed on as it is."""

    algorithm: QgsProcessingAlgorithm
    given: dict[str, Any]  # by the ids of the parameters
    context: QgsProcessingContext

    def of(self, parameters: Sequence[Parameter]) -> dict[str, Any]:
        """Give the value of each parameter by its name, and None for one that is empty."""
        return {each.name: self._value(ParameterName(each.name), each.kind) for each in parameters}

    def _value(self, name: ParameterName, kind: Kind) -> Any:
        value = self.given.get(name.upper())
        if isinstance(value, QgsProperty):
            value = self._evaluated(name, value)
        if QgsVariantUtils.isNull(value) or (isinstance(value, str | list) and not value):
            return None
        match kind:
            case inputs.Clouds():
                return [cloud for each in listed(value) for cloud in self._clouds(each)]
            case inputs.File() | inputs.TileFolder():
                return self._read("File", name, value)
            case inputs.RasterInput() if not is_mosaic(value):
                return _plain(name, value, self._read("RasterLayer", name, value), self.context)
            case inputs.Table():
                return self._layer(name, value)
            case inputs.Layers():
                return [layer for each in listed(value) for layer in self._layers(name, each)]
            case values.Crs():
                return wkt_of(self._read("Crs", name, value)) or str(value)
            case values.Bounds():
                return self._extent(name, value)
        return value

    def _read(self, kind: str, name: str, value: Any) -> Any:
        """Have QGIS read a value with one of its `parameterAs` methods."""
        read = getattr(self.algorithm, f"parameterAs{kind}")
        return read({name.upper(): value}, name.upper(), self.context)

    def _evaluated(self, name: ParameterName, given: QgsProperty) -> Any:
        """Evaluate an expression. QGIS would put the default in place of one that fails."""
        context = self.context.expressionContext()
        if given.isActive() and given.propertyType() == Qgis.PropertyType.Expression:
            expression = QgsExpression(given.expressionString())
            expression.evaluate(context)
            if cause := expression.parserErrorString() or expression.evalErrorString():
                raise InputError(
                    "The expression for {name} fails: {cause}", name=name, cause=cause.strip()
                )
        return given.value(context)[0]

    def _layer(self, name: ParameterName, value: Any) -> Any:
        """Give a vector layer. One of which only some features are given knows the whole."""
        is_defined = isinstance(value, QgsProcessingFeatureSourceDefinition)
        loaded = self._read("VectorLayer", name, value.source if is_defined else value)
        whole = _plain(name, value, loaded, self.context)
        if is_defined and (
            value.selectedFeaturesOnly or value.filterExpression or value.featureLimit > 0
        ):
            return replace(layer_of(self._read("Source", name, value), loaded), whole=whole)
        return whole

    def _layers(self, name: ParameterName, value: Any) -> list[Any]:
        """Give what one item of a list of layers stands for."""
        wanted = self.algorithm.parameterDefinition(name.upper()).layerType()
        if wanted == Qgis.ProcessingSourceType.Raster and is_mosaic(value):
            return [value]
        loaded = self._read("LayerList", name, [value]) or [None]
        return [_plain(name, value, layer, self.context) for layer in loaded]

    def _clouds(self, value: Any) -> Iterator[CloudPath]:
        """Yield the paths of a cloud, which is never loaded as a layer: QGIS would index it."""
        if not isinstance(value, QgsMapLayer):
            loaded = QgsProcessingUtils.mapLayerFromString(str(value), self.context, False)
            value = loaded or str(value)
        if isinstance(value, QgsMapLayer):
            yield CloudPath(Path(value.source()), wkt_of(value.crs()))
        elif ";" in value and not Path(value).exists():
            for part in value.split(";"):
                yield from self._clouds(part)
        else:
            yield CloudPath(Path(value.removeprefix("pdal://").removeprefix("copc://")))

    def _extent(self, name: ParameterName, value: Any) -> Extent:
        box, crs = self._read("Extent", name, value), wkt_of(self._read("ExtentCrs", name, value))
        if not crs and (named := re.search(r"\[(.+)\]\s*$", str(value))):
            crs = named[1]  # QGIS would ignore a CRS that it does not know
        return Extent(box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum(), crs)


def _plain(
    name: ParameterName, value: Any, layer: QgsMapLayer | None, context: QgsProcessingContext
) -> Any:
    """Describe the layer that QGIS has loaded for a value."""
    if isinstance(layer, QgsVectorLayer) and layer.isValid():
        return layer_of(QgsProcessingFeatureSource(layer, context), layer)
    if layer is not None and layer.isValid():
        return raster_of(layer)
    if is_file(value):
        return value  # we open more than QGIS, or say why not
    raise unopened(name, value)
