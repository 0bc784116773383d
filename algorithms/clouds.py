"""Point cloud inputs as files. They are never loaded as layers, which QGIS would index."""

from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsProcessingContext, QgsProcessingUtils

from ..core.errors import InputError
from .layers import wkt_of

ENDINGS = (".las", ".laz")


def files_in(folder: Path) -> list[tuple[Path, str]]:
    if not folder.is_dir():
        raise InputError("There is no folder '{path}'.", path=folder)
    found = (path for path in sorted(folder.iterdir()) if not path.name.startswith("."))
    return [(path.absolute(), "") for path in found if path.suffix.lower() in ENDINGS]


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
    if Path(source).suffix.lower() not in ENDINGS or not Path(source).is_file():
        raise InputError("'{path}' is no LAS, LAZ or COPC file on this computer.", path=source)
    return [(Path(source).absolute(), wkt_of(value.crs()) if is_layer else "")]
