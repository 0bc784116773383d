"""Declarations of the parameters that algorithms share. `Arguments` reads them."""

from collections.abc import Iterable
from typing import Any

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterDistance,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ..core.footprints.drawing import Drawing
from ..core.heights import HEIGHT_UNITS
from ..core.recipe import MAX_CELL, MIN_CELL
from .messages import tr

AUTOMATIC, REGULARISED = "automatic", "regularised"
MODEL_FILES = "ONNX models (*.onnx)"
SCORE_TITLES = {
    "OVERALL_ACCURACY": "Overall accuracy",
    "KAPPA": "Kappa",
    "F1": "F1",
    "MCC": "Matthews correlation",
    "SENSITIVITY": "Sensitivity",
    "SPECIFICITY": "Specificity",
    "PRECISION": "Precision",
    "NPV": "Negative predictive value",
    "IOU": "Intersection over union",
    "MSE": "Mean squared error",
    "AUC": "Area under the ROC curve",
}
POLYGONS = Qgis.ProcessingSourceType.VectorPolygon
POINTS = Qgis.ProcessingSourceType.VectorPoint


class Choice(QgsProcessingParameterEnum):
    """A choice by its text. `Arguments.choice` checks it, whatever its case and also in a model."""

    def checkValueIsAcceptable(
        self, value: Any, context: QgsProcessingContext | None = None
    ) -> bool:
        return True

    def clone(self) -> "Choice":
        return Choice(self)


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


def advanced(*parameters: Any) -> list[Any]:
    for parameter in parameters:
        parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return list(parameters)


def choice(name: str, title: str, options: Iterable[str]) -> Choice:
    """The first option is the default."""
    options = list(options)
    return Choice(name, tr(title), options, defaultValue=options[0], usesStaticStrings=True)


def flag(name: str, title: str, default: bool) -> Any:
    return QgsProcessingParameterBoolean(name, tr(title), default)


def text(name: str, title: str) -> Any:
    return QgsProcessingParameterString(name, tr(title), optional=True)


def number(name: str, title: str, default: float | None, low: float, high: float) -> Any:
    """Whole numbers if `low` is an int. Optional without a default."""
    kinds = Qgis.ProcessingNumberParameterType
    kind = kinds.Integer if isinstance(low, int) else kinds.Double
    return QgsProcessingParameterNumber(name, tr(title), kind, default, default is None, low, high)


def raster(name: str, title: str, *, optional: bool = True) -> Any:
    return QgsProcessingParameterRasterLayer(name, tr(title), optional=optional)


def model(name: str, title: str, *, optional: bool = False) -> Any:
    return QgsProcessingParameterFile(
        name, tr(title), optional=optional, fileFilter=tr(MODEL_FILES)
    )


def crs() -> list[Any]:
    return advanced(
        QgsProcessingParameterCrs("CRS", tr("CRS of inputs that have none"), optional=True)
    )


def units() -> list[Any]:
    return [
        *advanced(choice("HEIGHT_UNIT", "Unit of the heights", [AUTOMATIC, *HEIGHT_UNITS])),
        *crs(),
    ]


def heights() -> list[Any]:
    return [
        raster("DSM", "Surface model (DSM)"),
        raster("DTM", "Terrain model (DTM), estimated if empty"),
        *advanced(raster("NDSM", "Height above ground (nDSM), instead of DSM and DTM")),
        *units(),
    ]


def points() -> list[Any]:
    kind, folder = Qgis.ProcessingSourceType.PointCloud, Qgis.ProcessingFileParameterBehavior.Folder
    return [
        PointClouds("POINTS", tr("Point clouds (LAS, LAZ or COPC)"), kind, optional=True),
        QgsProcessingParameterFile(
            "POINTS_FOLDER", tr("Or a folder of them"), folder, optional=True
        ),
    ]


def gridded_points() -> list[Any]:
    return [
        *points(),
        metres("RESOLUTION", "Cell size (empty: to suit the points)", None, MIN_CELL, 100),
        *advanced(
            flag("REFILTER", "Find the ground anew, even where points are classified", False)
        ),
        *units(),
        *tiling(),
    ]


def drawing() -> list[Any]:
    return advanced(
        choice("OUTLINES", "Outlines", [REGULARISED, "cell edges"]),
        metres(
            "TOLERANCE", "Furthest from the mask (empty: 2.5 cells, at least 1 m)", None, 0.01, 20
        ),
        number("MIN_AREA", "Smallest building or courtyard, in m²", Drawing.min_area, 0.0, 1e3),
    )


def polygons(name: str, title: str, *, optional: bool = False) -> Any:
    return QgsProcessingParameterFeatureSource(name, tr(title), [POLYGONS], optional=optional)


def buildings_output() -> list[Any]:
    return [
        QgsProcessingParameterFeatureSink("OUTPUT", tr("Buildings"), POLYGONS),
        QgsProcessingOutputNumber("COUNT", tr("Number of buildings")),
    ]


def image() -> list[Any]:
    files = QgsProcessingParameterMultipleLayers(
        "BAND_FILES",
        tr("A file per band, instead of an image"),
        Qgis.ProcessingSourceType.Raster,
        optional=True,
    )
    bands = text("BANDS", "Names of the bands in order, such as blue,green,red,nir")
    return [raster("IMAGE", "Image"), *advanced(files, bands)]


def labels(
    layer: str = "LABELS", alternative: str = "LABEL_RASTER", title: str = "Labels"
) -> list[Any]:
    area = tr("Area in which the labels are complete")
    return [
        QgsProcessingParameterFeatureSource(layer, tr(title), [POLYGONS, POINTS], optional=True),
        QgsProcessingParameterField(
            "FIELD",
            tr("Class field (empty: the polygons are buildings)"),
            None,
            layer,
            optional=True,
        ),
        raster(alternative, "Or a raster of classes"),
        *advanced(QgsProcessingParameterFeatureSource("AREA", area, [POLYGONS], optional=True)),
    ]


def metres(name: str, title: str, default: float | None, low: float, high: float) -> Any:
    parameter = QgsProcessingParameterDistance(
        name, tr(title), default, "", default is None, low, high
    )
    parameter.setDefaultUnit(Qgis.DistanceUnit.Meters)
    return parameter


def resolution() -> Any:
    return metres("RESOLUTION", "Cell size to resample to", None, MIN_CELL, MAX_CELL)


def threads() -> list[Any]:
    return advanced(number("THREADS", "Threads (empty or 0: all)", None, 0, 1024))


def seed() -> Any:
    return number("SEED", "Seed of the random numbers", 0, 0, 2**31 - 1)


def tiling() -> list[Any]:
    return advanced(
        QgsProcessingParameterExtent("EXTENT", tr("Map only this extent"), optional=True),
        *threads(),
        number("TILE_SIZE", "Tile size in cells (empty or 0: automatic)", None, 0, 8192),
    )


def raster_output(name: str, title: str, *, optional: bool = True, default: bool = False) -> Any:
    return QgsProcessingParameterRasterDestination(
        name, tr(title), None, optional, default or not optional
    )


def report_output(*, optional: bool = True) -> Any:
    return QgsProcessingParameterFileDestination(
        "REPORT", tr("Report"), tr("HTML files (*.html)"), optional=optional
    )


def scores() -> list[Any]:
    return [QgsProcessingOutputNumber(name, tr(title)) for name, title in SCORE_TITLES.items()]
