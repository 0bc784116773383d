"""Kinds of parameter that accept more than QGIS's own."""

from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingParameterDistance,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ..api.parameters.inputs import is_file, is_mosaic
from ..api.parameters.signature import listed


class _CheckedByUs:
    """Lets values through that QGIS would refuse, for the function to read or to explain."""

    def lets_through(self, value: Any) -> bool:
        return True

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        by_qgis = super().checkValueIsAcceptable  # type: ignore[misc]
        return self.lets_through(value) or by_qgis(value, context)

    def clone(self) -> Any:
        return type(self)(self)  # type: ignore[call-arg]


class Choice(_CheckedByUs, QgsProcessingParameterEnum):
    """A choice by its text, in any letter case."""


class Texts(_CheckedByUs, QgsProcessingParameterString):
    """Text with semicolons between its items, or from a script a list of them."""


class _Typed(_CheckedByUs):
    """QGIS would take `8,40` for 0, or for the default."""

    def lets_through(self, value: Any) -> bool:
        return isinstance(value, str)

    def valueAsPythonString(self, value: Any, context: QgsProcessingContext) -> str:
        if isinstance(value, str):
            return repr(value)
        return super().valueAsPythonString(value, context)  # type: ignore[misc]


class Number(_Typed, QgsProcessingParameterNumber):
    """A number, which may be typed with a decimal comma."""


class Metres(_Typed, QgsProcessingParameterDistance):
    """A length, which is typed like a `Number`."""


class _OnDisk(_CheckedByUs):
    """QGIS would call a file that it cannot load "not found"."""

    def lets_through(self, value: Any) -> bool:
        given = listed(value)
        return bool(given) and all(is_file(each) or is_mosaic(each) for each in given)


class RasterOrFolder(_OnDisk, QgsProcessingParameterRasterLayer):
    """A raster. A script may also name a folder or a ZIP file of tiles."""


class FeatureSource(_OnDisk, QgsProcessingParameterFeatureSource):
    """A vector layer or a table."""


class LayerList(_OnDisk, QgsProcessingParameterMultipleLayers):
    """Several layers."""


class PointClouds(_CheckedByUs, QgsProcessingParameterMultipleLayers):
    """Never loads its files as layers: QGIS would index them, and write copies beside them."""

    def valueAsPythonString(self, value: Any, context: QgsProcessingContext) -> str:
        return repr(self.valueAsJsonObject(value, context))

    def valueAsJsonObject(self, value: Any, context: QgsProcessingContext) -> list[str]:
        return [
            each.source() if isinstance(each, QgsMapLayer) else str(each) for each in listed(value)
        ]

    def valueAsString(self, value: Any, context: QgsProcessingContext) -> tuple[str, bool]:
        return ";".join(self.valueAsJsonObject(value, context)), True

    def valueAsStringList(
        self, value: Any, context: QgsProcessingContext
    ) -> tuple[list[str], bool]:
        return self.valueAsJsonObject(value, context), True
