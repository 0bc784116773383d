"""QGIS's definition of each kind of parameter, from which it builds dialogs."""

from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingParameterBand,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterString,
)

from ..api.parameters import inputs, outputs, values
from ..api.parameters.signature import Kind, Parameter
from . import kinds
from .messages import tr

MODEL_FILES = "ONNX models (*.onnx)"
SOURCES = Qgis.ProcessingSourceType
LAYER_TYPES = {
    inputs.Table: [SOURCES.Vector],
    inputs.Polygons: [SOURCES.VectorPolygon, SOURCES.VectorLine],
    inputs.Shapes: [SOURCES.VectorPolygon, SOURCES.VectorPoint, SOURCES.VectorLine],
}
LIST_TYPES = {
    inputs.Layers: SOURCES.MapLayer,
    inputs.Rasters: SOURCES.Raster,
    inputs.Tables: SOURCES.Vector,
}
SINK_TYPES = {
    "polygons": SOURCES.VectorPolygon,
    "points": SOURCES.VectorPoint,
    "any": SOURCES.VectorAnyGeometry,
    "none": SOURCES.Vector,
}


def definition_of(parameter: Parameter) -> Any:
    """Give QGIS's definition of a parameter."""
    kind, name, title = parameter.kind, parameter.name.upper(), tr(parameter.kind.title)
    is_empty = parameter.default in (None, "", ())
    default = None if is_empty or parameter.is_required else parameter.default
    if isinstance(kind, outputs.Output):
        definition = _output(kind, name, title)
        definition.setCreateByDefault(
            parameter.is_required or kind.ticked or kind.main or isinstance(kind, outputs.Report)
        )
    else:
        definition = _typed(kind, name, title, default) or _input(kind, name, title)
    if is_empty or isinstance(kind, values.Choices):
        definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Optional)
    if parameter.advanced:
        definition.setFlags(definition.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return definition


def figure_of(name: str, kind: Kind) -> Any:
    """Give QGIS's definition of a number or a text among the results."""
    if isinstance(kind, values.Text):
        return QgsProcessingOutputString(name.upper(), tr(kind.title))
    return QgsProcessingOutputNumber(name.upper(), tr(kind.title))


def _typed(kind: Kind, name: str, title: str, default: Any) -> Any:
    """Define a parameter that is typed or picked. Any other gives None."""
    numbers = Qgis.ProcessingNumberParameterType
    match kind:
        case values.BandNumber():
            return QgsProcessingParameterBand(name, title, None, "IMAGE")
        case values.Metres(low=low, high=high):
            definition = kinds.Metres(name, title, default, "", False, low, high)
            definition.setDefaultUnit(Qgis.DistanceUnit.Meters)
            return definition
        case values.Whole(low=low, high=high):
            return kinds.Number(name, title, numbers.Integer, default, False, low, high)
        case values.Number(low=low, high=high):
            return kinds.Number(name, title, numbers.Double, default, False, low, high)
        case values.Flag():
            return QgsProcessingParameterBoolean(name, title, default)
        case values.Choices(options=options):
            default = list(default) if default else None
            return kinds.Choice(name, title, list(options), True, default, usesStaticStrings=True)
        case values.Choice(options=options):
            return kinds.Choice(name, title, list(options), False, default, usesStaticStrings=True)
        case values.Field(layer=layer):
            return QgsProcessingParameterField(name, title, None, layer.upper())
        case values.Texts():
            return kinds.Texts(name, title)
        case values.Text():
            return QgsProcessingParameterString(name, title)
        case values.Crs():
            return QgsProcessingParameterCrs(name, title)
        case values.Bounds():
            return QgsProcessingParameterExtent(name, title)
    return None


def _input(kind: Kind, name: str, title: str) -> Any:
    match kind:
        case inputs.Folder() | inputs.TileFolder() | inputs.CloudFolder():
            folder = Qgis.ProcessingFileParameterBehavior.Folder
            return QgsProcessingParameterFile(name, title, folder)
        case inputs.ModelFile():
            return QgsProcessingParameterFile(name, title, fileFilter=tr(MODEL_FILES))
        case inputs.File():
            return QgsProcessingParameterFile(name, title, fileFilter=tr("All files (*)"))
        case inputs.RasterInput():
            return kinds.RasterOrFolder(name, title)
        case inputs.Table():
            return kinds.FeatureSource(name, title, LAYER_TYPES[type(kind)])
        case inputs.Layers():
            return kinds.LayerList(name, title, LIST_TYPES[type(kind)])
        case inputs.Clouds():
            return kinds.PointClouds(name, title, SOURCES.PointCloud)
    raise TypeError(f"QGIS has no definition of {kind}.")


def _output(kind: outputs.Output, name: str, title: str) -> Any:
    match kind:
        case outputs.LayerOutput(shapes=shapes):
            return QgsProcessingParameterFeatureSink(name, title, SINK_TYPES[shapes])
        case outputs.RasterOutput():
            return QgsProcessingParameterRasterDestination(name, title)
        case outputs.FolderOutput():
            return QgsProcessingParameterFolderDestination(name, title)
        case outputs.ModelOutput():
            return QgsProcessingParameterFileDestination(name, title, tr(MODEL_FILES))
        case outputs.CityOutput():
            return QgsProcessingParameterFileDestination(name, title, tr("CityJSON files (*.json)"))
        case outputs.Report():
            return QgsProcessingParameterFileDestination(name, title, tr("HTML files (*.html)"))
    raise TypeError(f"QGIS has no definition of {kind}.")
