"""The value of one parameter, as a plain value."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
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
    QgsProcessingParameterBand,
    QgsProperty,
    QgsVariantUtils,
    QgsVectorLayer,
)

from ..core.buildings.use.tags import tables_in
from ..core.engine import Feedback
from ..core.errors import InputError
from ..core.geometry import Extent
from ..core.numerals import required_setting
from ..core.parsing import flag_of, items_of, one_of
from ..core.publish import Location
from ..core.raster import Raster
from ..core.raster.missing_crs import require_given_crs_fits
from ..core.raster.mosaic import mosaic_of
from ..core.scene.image import MAX_BANDS
from ..core.vectors import Features, Layer
from .kinds import RasterOrFolder, is_file, is_mosaic, listed
from .layers import layer_of, place_of, raster_of, wkt_of


class Values:
    """A parameter that is empty, or that the algorithm does not have, reads as None or ""."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: Feedback,
    ) -> None:
        self.algorithm, self.parameters, self.context = algorithm, parameters, context
        self.feedback = feedback
        self.sources: list[
            Location
        ] = []  # every file that was read, and so is no place for an output
        self.tiled: list[str] = []  # those that the workers of a cluster must see
        self.located: list[tuple[str, str]] = []  # the name and the own CRS of each input

    def _given(self, name: str) -> Any:
        definition = self.algorithm.parameterDefinition(name)
        if definition is None:
            return None
        value = self.parameters.get(name)
        if isinstance(value, QgsProperty):
            value = self._evaluated(name, value)
        if _is_empty(value):
            value = definition.defaultValue()
        if _is_empty(value) and isinstance(definition, RasterOrFolder):
            return self._given(f"{name}_FOLDER")
        return None if _is_empty(value) else value

    def _evaluated(self, name: str, given: QgsProperty) -> Any:
        """QGIS would put the default in place of an expression that fails."""
        context = self.context.expressionContext()
        if given.isActive() and given.propertyType() == Qgis.PropertyType.Expression:
            expression = QgsExpression(given.expressionString())
            expression.evaluate(context)
            if cause := expression.parserErrorString() or expression.evalErrorString():
                raise InputError(
                    "The expression for {name} fails: {cause}", name=name, cause=cause.strip()
                )
        return given.value(context)[0]

    def has(self, *names: str) -> bool:
        """Whether any of these is given."""
        return any(self._given(name) is not None for name in names)

    def _read(self, kind: str, name: str) -> Any:
        if self._given(name) is None:
            return None
        return getattr(self.algorithm, f"parameterAs{kind}")(self.parameters, name, self.context)

    def text(self, name: str) -> str:
        return self._read("String", name) or ""

    def texts(self, name: str) -> list[str]:
        parts = (part for each in listed(self._given(name)) for part in str(each).split(";"))
        return [part.strip() for part in parts if part.strip()]

    def flag(self, name: str) -> bool:
        return self.has(name) and flag_of(self._given(name), name)

    def number(self, name: str) -> Any:
        if (given := self._given(name)) is None:
            return None
        definition = self.algorithm.parameterDefinition(name)
        if isinstance(definition, QgsProcessingParameterBand):
            return int(required_setting(given, name, -1, MAX_BANDS, whole=True))  # -1 is none
        low, high = definition.minimum(), definition.maximum()
        whole = definition.dataType() == Qgis.ProcessingNumberParameterType.Integer
        # Where a parameter is in percent, 10 % is 10.
        if isinstance(given, str) and "%" in definition.description():
            given = given.strip().removesuffix("%")
        value = required_setting(given, name, low, high, whole=whole)
        return int(value) if value.is_integer() else value

    def choice(self, name: str) -> str:
        return self._option(name, str(self._given(name)))

    def choices(self, name: str) -> list[str]:
        """From a list, or from text with commas."""
        given = [
            item
            for each in listed(self._given(name))
            for item in items_of(str(each).replace("+", ","))
        ]
        return list(dict.fromkeys(self._option(name, each) for each in given))

    def _option(self, name: str, given: str) -> str:
        return one_of(self.algorithm.parameterDefinition(name).options(), given, name)

    def path(self, name: str) -> Path | None:
        return None if self._given(name) is None else self.required_path(name)

    def required_path(self, name: str, *, folder: bool = False) -> Path:
        """With `folder`, that will do too."""
        given = self._read("File", name)
        path = Path(given or "")
        if not (path.is_file() or (given and folder and path.is_dir())):
            raise self._unopened(name)
        self.sources.append(Location(path))
        return path

    def _raster_of(self, name: str, given: Any, layer: QgsMapLayer | None) -> Raster:
        if layer is not None and layer.isValid():
            return self._noted(raster_of(layer))
        if not is_file(given):
            raise self._unopened(name)
        return self._noted(Raster.open(given))  # it opens more than QGIS, or says why not

    def _unopened(self, name: str) -> InputError:
        return InputError(
            "{name} '{given}' cannot be opened. It may be missing, damaged or cut short.",
            name=name,
            given=self._given(name),
        )

    def raster(self, name: str) -> Raster | None:
        return self.required_raster(name) if self.has(name) else None

    def required_raster(self, name: str) -> Raster:
        if is_mosaic(given := self._given(name)):
            return self._noted(mosaic_of(Path(given)))
        return self._raster_of(name, given, self._read("RasterLayer", name))

    def _noted(self, raster: Raster) -> Raster:
        self.sources += [Location(Path(file)) for file in raster.files]
        self.located.append((raster.name, raster.grid.crs))
        self.tiled += [file for file in raster.files if not file.endswith(".aux.xml")]
        return raster

    def features(
        self, name: str, field: str = "", *, keep_fields: bool = False, header: str = ""
    ) -> Features | None:
        if not self.has(name):
            return None
        return self.required_features(name, field, keep_fields=keep_fields, header=header)

    def required_features(
        self, name: str, field: str = "", *, keep_fields: bool = False, header: str = ""
    ) -> Features:
        """`header` is a field by which a spreadsheet's header is found, if it is not `field`."""
        given, whole = self._given(name), self._whole(name)
        layer = self._layer_of(name, given, whole, self._read("Source", name))
        layer = layer.with_header(header or field)
        features = layer.features(field, keep_fields=keep_fields, feedback=self.feedback)
        if whole is None or not _is_part(given):
            return features
        every = self._layer_of(name, given, whole, QgsProcessingFeatureSource(whole, self.context))
        return replace(
            features, whole=every.features(field, keep_fields=keep_fields, feedback=self.feedback)
        )

    def _layer_of(
        self,
        name: str,
        given: Any,
        layer: QgsVectorLayer | None,
        source: QgsProcessingFeatureSource | None,
    ) -> Layer:
        if source is not None:
            origin = None if layer is None else place_of(layer)
            self.sources += filter(None, [origin])
            opened = layer_of(source, origin)
        elif is_file(given):
            self.sources.append(Location(Path(given)))
            opened = Layer.open(given)  # it opens more than QGIS, or says why not
        else:
            raise self._unopened(name)
        self.located.append((opened.name, opened.crs))
        return replace(opened, crs=opened.crs or self.crs())

    def _whole(self, name: str) -> QgsVectorLayer | None:
        given = self._given(name)
        is_part = isinstance(given, QgsProcessingFeatureSourceDefinition)
        whole = {name: given.source} if is_part else self.parameters
        return self.algorithm.parameterAsVectorLayer(whole, name, self.context)

    def file_of(self, name: str) -> Path | None:
        """Of a vector layer."""
        layer = self._whole(name)
        if layer is None or not (place := place_of(layer)):
            return None
        self.sources.append(place)
        return place.path

    def layers(self, name: str, header: str = "") -> list[Raster | Features]:
        """Read a list of layers, with the fields of those that have any."""
        return [
            layer
            for given in listed(self._given(name))
            for layer in self._each(name, given, header)
        ]

    def _each(self, name: str, given: Any, header: str) -> Iterator[Raster | Features]:
        kind = self.algorithm.parameterDefinition(name).layerType()
        wants_rasters = kind == Qgis.ProcessingSourceType.Raster
        if wants_rasters and is_mosaic(given):
            yield self._noted(mosaic_of(Path(given)))
            return
        loaded = self.algorithm.parameterAsLayerList({name: [given]}, name, self.context)
        for layer in loaded or [None]:
            if isinstance(layer, QgsVectorLayer):
                source = QgsProcessingFeatureSource(layer, self.context)
            elif layer is None and kind == Qgis.ProcessingSourceType.Vector:
                source = None
            else:
                yield self._raster_of(name, given, layer)
                continue
            described = self._layer_of(name, given, layer, source).with_header(header)
            yield described.features(keep_fields=True, feedback=self.feedback)

    def tag_map(self) -> str:
        """Read TAG_MAP, whose tables are inputs like any other."""
        self.sources += map(Location, tables_in(self.text("TAG_MAP")))
        return self.text("TAG_MAP")

    def rasters(self, name: str) -> list[Raster]:
        layers = self.layers(name)
        if not all(isinstance(each, Raster) for each in layers):
            raise self._unopened(name)
        return [each for each in layers if isinstance(each, Raster)]

    def crs(self) -> str:
        if (crs := self._read("Crs", "CRS")) is not None and not crs.isValid():
            raise InputError("CRS '{given}' is not known.", given=self._given("CRS"))
        return "" if crs is None else wkt_of(crs)

    def require_crs_fits(self) -> None:
        """Refuse a CRS that no input takes. Point clouds are checked as they are opened."""
        if self.has("CRS") and not self.has("POINTS", "POINTS_FOLDER"):
            require_given_crs_fits(self.crs(), self.located)

    def extent(self) -> Extent | None:
        if (box := self._read("Extent", "EXTENT")) is None:
            return None
        if box.isEmpty():
            raise InputError("The extent is empty. Give it as west,east,south,north.")
        crs = wkt_of(self._read("ExtentCrs", "EXTENT"))
        if not crs and (named := re.search(r"\[(.+)\]\s*$", str(self._given("EXTENT")))):
            raise InputError("CRS '{given}' is not known.", given=named[1])
        return Extent(box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum(), crs)

    def one_of(self, first: str, second: str, *, required: bool = True) -> None:
        given = [name for name in (first, second) if self.has(name)]
        if len(given) > 1 or (required and not given):
            raise InputError("Give either {first} or {second}.", first=first, second=second)


def _is_part(given: Any) -> bool:
    """Tell whether a run is given only some features of a layer."""
    return isinstance(given, QgsProcessingFeatureSourceDefinition) and bool(
        given.selectedFeaturesOnly or given.filterExpression or given.featureLimit > 0
    )


def _is_empty(value: Any) -> bool:
    return QgsVariantUtils.isNull(value) or (isinstance(value, str | list) and not value)
