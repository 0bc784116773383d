"""Point cloud inputs as files. They are never loaded as layers, which QGIS would index."""

from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsProcessingContext, QgsProcessingUtils

from ..core.errors import InputError
from ..core.points.delivery import CLOUDS, ZIP, files_under
from .layers import wkt_of


def files_in(folder: Path) -> list[tuple[Path, str]]:
    if not folder.is_dir():
        raise InputError("There is no folder '{path}'.", path=folder)
    return [(path, "") for path in files_under(folder)]


def files_of(value: Any, context: QgsProcessingContext) -> list[tuple[Path, str]]:
    """The files of a layer, a path or a folder, each with the CRS that its layer has."""
    if not isinstance(value, QgsMapLayer):
        value = QgsProcessingUtils.mapLayerFromString(str(value), context, False) or str(value)
    is_layer = isinstance(value, QgsMapLayer)
    source = value.source() if is_layer else value.removeprefix("pdal://").removeprefix("copc://")
    if ";" in source and not Path(source).exists():
        return [file for part in source.split(";") for file in files_of(part, context)]
    if Path(source).is_dir():
        return files_in(Path(source))
    if Path(source).suffix.lower() not in (*CLOUDS, ZIP) or not Path(source).is_file():
        raise InputError("'{path}' is no LAS, LAZ, COPC or ZIP file on this computer.", path=source)
    return [(Path(source).absolute(), wkt_of(value.crs()) if is_layer else "")]
