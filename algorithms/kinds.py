"""Kinds of parameter that accept more than QGIS's own."""

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingParameterDistance,
    QgsProcessingParameterEnum,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)


class Choice(QgsProcessingParameterEnum):
    """A choice by its text. `Arguments.choice` checks it, whatever its case and also in a model."""

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        return True

    def clone(self) -> "Choice":
        return Choice(self)


class Texts(QgsProcessingParameterString):
    """Text with semicolons between its items, or from a script a list of them."""

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        return True

    def clone(self) -> "Texts":
        return Texts(self)


class Number(QgsProcessingParameterNumber):
    """A number that `Values.number` reads and checks, since QGIS would take `8,40` for 0."""

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        return isinstance(value, str) or super().checkValueIsAcceptable(value, context)

    def clone(self) -> "Number":
        return Number(self)


class Metres(QgsProcessingParameterDistance):
    """A length that is read like a `Number`."""

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        return isinstance(value, str) or super().checkValueIsAcceptable(value, context)

    def clone(self) -> "Metres":
        return Metres(self)


class RasterOrFolder(QgsProcessingParameterRasterLayer):
    """A script may also name a folder of tiles."""

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        return is_folder(value) or super().checkValueIsAcceptable(value, context)

    def clone(self) -> "RasterOrFolder":
        return RasterOrFolder(self)


def is_folder(value: Any) -> bool:
    """But not an Esri grid, which is one raster."""
    return (
        isinstance(value, str)
        and bool(value)
        and Path(value).is_dir()
        and not Path(value, "hdr.adf").exists()
    )


class PointClouds(QgsProcessingParameterMultipleLayers):
    """Never loads its files as layers: QGIS would index them, and write copies beside them."""

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        return True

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

    def clone(self) -> "PointClouds":
        return PointClouds(self)


def listed(value: Any) -> list[Any]:
    """A model nests the lists of its inputs."""
    if isinstance(value, list | tuple):
        return [each for part in value for each in listed(part)]
    return [value] if value else []
