"""Declarations of the parameters that algorithms share. `Arguments` reads them."""

from collections.abc import Iterable, Mapping
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterBand,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterCrs,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterString,
)

from ..core.buildings.footprints.drawing import Drawing
from ..core.raster.band import HEIGHT_UNITS
from ..core.recipe.recipe import MAX_CELL, MIN_CELL
from ..core.segments.segmentation import MAX_WIDTH, METHODS
from .kinds import Choice, FeatureSource, LayerList, Metres, Number, PointClouds, RasterOrFolder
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
    "RMSE": "Root mean square of omitted samples",
}
ZONE_SCORE_TITLES = {
    "WEIGHTED_ACCURACY": "Weighted accuracy",
    "AVERAGE_ACCURACY": "Average accuracy",
    "BUILT_ACCURACY": "Accuracy of built zones",
    "BUILT_NATURAL_ACCURACY": "Built against natural",
}
POLYGONS = Qgis.ProcessingSourceType.VectorPolygon
LINES = Qgis.ProcessingSourceType.VectorLine  # CAD files hold outlines as closed lines
POINTS = Qgis.ProcessingSourceType.VectorPoint
ANY_SHAPE = Qgis.ProcessingSourceType.VectorAnyGeometry
RASTERS = Qgis.ProcessingSourceType.Raster
TABLE = Qgis.ProcessingSourceType.Vector


def advanced(*parameters: Any) -> list[Any]:
    for parameter in parameters:
        parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return list(parameters)


def choice(name: str, title: str, options: Iterable[str]) -> Choice:
    """The first option is the default."""
    options = list(options)
    return Choice(name, tr(title), options, defaultValue=options[0], usesStaticStrings=True)


def choices(name: str, title: str, options: Iterable[str], default: Iterable[str] = ()) -> Choice:
    return Choice(name, tr(title), list(options), True, list(default) or None, True, True)


def field(name: str, title: str, layer: str, *, optional: bool = True) -> Any:
    return QgsProcessingParameterField(name, tr(title), None, layer, optional=optional)


def file(name: str, title: str, *, optional: bool = False) -> Any:
    return QgsProcessingParameterFile(
        name, tr(title), optional=optional, fileFilter=tr("All files (*)")
    )


def folder(name: str, title: str, *, optional: bool = True) -> Any:
    kind = Qgis.ProcessingFileParameterBehavior.Folder
    return QgsProcessingParameterFile(name, tr(title), kind, optional=optional)


def layers(name: str, title: str, kind: Any, *, optional: bool = True) -> Any:
    return LayerList(name, tr(title), kind, optional=optional)


def table(name: str, title: str, *, optional: bool = False) -> Any:
    return FeatureSource(name, tr(title), [TABLE], optional=optional)


def flag(name: str, title: str, default: bool) -> Any:
    return QgsProcessingParameterBoolean(name, tr(title), default)


def text(name: str, title: str) -> Any:
    return QgsProcessingParameterString(name, tr(title), optional=True)


def number(name: str, title: str, default: float | None, low: float, high: float) -> Any:
    """Whole numbers if `low` is an int. Optional without a default."""
    kinds = Qgis.ProcessingNumberParameterType
    kind = kinds.Integer if isinstance(low, int) else kinds.Double
    return Number(name, tr(title), kind, default, default is None, low, high)


def raster(name: str, title: str, *, optional: bool = True) -> Any:
    return RasterOrFolder(name, tr(title), optional=optional)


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


def heights(*, optional: bool = False) -> list[Any]:
    terrain = raster("DTM", "Terrain model (DTM), estimated if empty")
    return [
        raster("DSM", "Surface model (DSM)"),
        *(advanced(terrain) if optional else [terrain]),
        *advanced(raster("NDSM", "Height above ground (nDSM), instead of DSM and DTM")),
        *advanced(
            folder("DSM_FOLDER", "A folder of DSM tiles"),
            folder("DTM_FOLDER", "A folder of DTM tiles"),
        ),
        *units(),
    ]


def points() -> list[Any]:
    kind = Qgis.ProcessingSourceType.PointCloud
    return [
        PointClouds("POINTS", tr("Point clouds (LAS, LAZ, COPC or ZIP)"), kind, optional=True),
        folder("POINTS_FOLDER", "Or a folder of them"),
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
    return FeatureSource(name, tr(title), [POLYGONS, LINES], optional=optional)


def buildings_output() -> list[Any]:
    return [
        layer_output("OUTPUT", "Buildings", POLYGONS),
        count("COUNT", "Number of buildings"),
    ]


def image() -> list[Any]:
    return [
        raster("IMAGE", "Image"),
        *advanced(
            layers("BAND_FILES", "A file per band, instead of an image", RASTERS),
            folder("IMAGE_FOLDER", "A folder of image tiles"),
        ),
        text("BANDS", "Names of the bands in order, such as blue,green,red,nir"),
    ]


def segmentation() -> list[Any]:
    return [
        choice("METHOD", "Segmentation", METHODS),
        number("BAND_WIDTH", "Band width in cells, which sets the size", 2, 1, MAX_WIDTH),
        *advanced(
            choice("NEIGHBOURS", "Neighbours of a cell", ["4", "8"]),
            choice("DISTANCE", "Distance", ["feature space and position", "feature space"]),
            number("COMPACTNESS", "Weight of position", 1, 0.01, 100),
        ),
    ]


def extras() -> Any:
    return layers("EXTRA", "Extra layers: rasters or polygons", Qgis.ProcessingSourceType.MapLayer)


def zone_outputs() -> list[Any]:
    return [
        raster_output("AGREEMENT", "Agreement of the votes"),
        raster_output("WRF", "Map for WRF"),
    ]


def tag_map() -> Any:
    return text("TAG_MAP", "Tag map: OSM, a table, or entries such as OSM; hotel=retail")


def band(name: str, title: str) -> Any:
    return QgsProcessingParameterBand(name, tr(title), None, "IMAGE", optional=True)


def corrections() -> list[Any]:
    title = "Field that says 1, 0 or a class (empty: all are 1)"
    return [
        polygons("CORRECTIONS", "Corrections to the map", optional=True),
        field("CORRECTION_FIELD", title, "CORRECTIONS"),
    ]


def labels(
    layer: str = "LABELS",
    alternative: str = "LABEL_RASTER",
    title: str = "Labels",
    field_title: str = "Class field (empty: the polygons are buildings)",
) -> list[Any]:
    return [
        FeatureSource(layer, tr(title), [POLYGONS, POINTS, LINES], optional=True),
        field("FIELD", field_title, layer),
        *advanced(
            raster(alternative, "A raster of classes, instead of a layer"),
            polygons("AREA", "Area in which the labels are complete", optional=True),
        ),
    ]


def metres(name: str, title: str, default: float | None, low: float, high: float) -> Any:
    parameter = Metres(name, tr(title), default, "", default is None, low, high)
    parameter.setDefaultUnit(Qgis.DistanceUnit.Meters)
    return parameter


def resolution() -> Any:
    return metres("RESOLUTION", "Cell size to resample to", None, MIN_CELL, MAX_CELL)


def threads() -> list[Any]:
    return advanced(number("THREADS", "Threads (empty or 0: all)", None, 0, 1024))


def seed() -> Any:
    return number("SEED", "Seed of the random numbers", 0, 0, 2**31 - 1)


def extent() -> Any:
    return QgsProcessingParameterExtent("EXTENT", tr("Only this extent"), optional=True)


def tiles() -> list[Any]:
    size = number("TILE_SIZE", "Tile size in cells (empty or 0: automatic)", None, 0, 8192)
    return advanced(*threads(), size)


def tiling() -> list[Any]:
    return advanced(extent(), *tiles(), *cluster())


def cluster() -> list[Any]:
    return advanced(
        text("SCHEDULER", "Address of a Dask scheduler, to use a cluster"),
        folder("SHARED_FOLDER", "Folder for temporary files that its workers see"),
    )


def layer_output(
    name: str, title: str, kind: Any, *, optional: bool = False, default: bool = False
) -> Any:
    return QgsProcessingParameterFeatureSink(
        name, tr(title), kind, None, optional, default or not optional
    )


def model_output() -> Any:
    return QgsProcessingParameterFileDestination("MODEL", tr("Model"), tr(MODEL_FILES))


def count(name: str, title: str) -> Any:
    return QgsProcessingOutputNumber(name, tr(title))


def raster_output(name: str, title: str, *, optional: bool = True, default: bool = False) -> Any:
    return QgsProcessingParameterRasterDestination(
        name, tr(title), None, optional, default or not optional
    )


def report_output(*, optional: bool = True) -> Any:
    return QgsProcessingParameterFileDestination(
        "REPORT", tr("Report"), tr("HTML files (*.html)"), optional=optional
    )


def scores(titles: Mapping[str, str] = SCORE_TITLES) -> list[Any]:
    return [count(name, title) for name, title in titles.items()]


def assessment() -> list[Any]:
    return [
        *advanced(flag("LCZ", "The classes are Local Climate Zones", False)),
        report_output(),
        layer_output("TABLE", "Scores by class", TABLE, optional=True),
        *scores(SCORE_TITLES | ZONE_SCORE_TITLES),
    ]
