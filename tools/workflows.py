"""Write the modeler workflows to resources/workflows. Run it after changing one of them here."""

from typing import Any

from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt.QtCore import QPointF

from ..algorithms.definitions import definition_of
from ..api.parameters.inputs import File, Folder, Polygons, RasterInput
from ..api.parameters.signature import Parameter
from ..api.parameters.values import Bounds, Field, Number, Text
from .headless import provider


class Builder:
    def __init__(self, title: str, description: str, *parameters: Parameter) -> None:
        inputs = [definition_of(each) for each in parameters]
        self.model = QgsProcessingModelAlgorithm(title, "Workflows")
        self.model.setHelpContent({"ALG_DESC": description})
        for position, definition in enumerate(inputs):
            component = QgsProcessingModelParameter(definition.name())
            component.setPosition(QPointF(120, 60 + 70 * position))
            self.model.addModelParameter(definition, component)
        self.model.setParameterOrder([each.name() for each in inputs])

    def step(
        self,
        algorithm: str,
        title: str,
        outputs: dict[str, str] | None = None,
        **given: Any,
    ) -> str:
        """A value is `@INPUT`, a step and its output, a list of those, or itself."""
        child = QgsProcessingModelChildAlgorithm(f"urbanfabric:{algorithm}")
        position = len(self.model.childAlgorithms())
        child.setChildId(f"{algorithm}_{position}")
        child.setDescription(title)
        child.setPosition(QPointF(480 + 40 * position, 60 + 130 * position))
        for name, value in given.items():
            child.addParameterSources(
                name, list(map(_source, value if isinstance(value, list) else [value]))
            )
        results = {}
        for number, (own, title) in enumerate((outputs or {}).items()):
            output = results[title] = QgsProcessingModelOutput(title, title)
            output.setChildOutputName(own)
            output.setMandatory(own == "OUTPUT")
            output.setPosition(child.position() + QPointF(300, 50 * number))
        child.setModelOutputs(results)
        return self.model.addChildAlgorithm(child)


def _source(value: Any) -> Source:
    if isinstance(value, tuple):
        return Source.fromChildOutput(*value)
    if str(value).startswith("@"):
        return Source.fromModelParameter(value[1:])
    return Source.fromStaticValue(value)


def points_to_changes() -> Builder:
    flow = Builder(
        "Point cloud to register changes",
        "Grids a point cloud, extracts its buildings and compares them with your register.\n"
        "Example: choose the folder of LAZ tiles and the register's footprints.",
        Parameter("points_folder", Folder("Folder of point clouds")),
        Parameter("register", Polygons("Register")),
    )
    grids = flow.step("surfaces", "Surfaces", POINTS_FOLDER="@POINTS_FOLDER")
    # From the points themselves, whose returns see under trees.
    found = flow.step(
        "extractbuildings", "Buildings", {"OUTPUT": "Buildings"}, POINTS_FOLDER="@POINTS_FOLDER"
    )
    outputs = {"OUTPUT": "Changes", "REPORT": "Report"}
    flow.step(
        "buildingchanges",
        "Changes",
        outputs,
        DETECTED=(found, "OUTPUT"),
        REGISTER="@REGISTER",
        DSM=(grids, "DSM"),
    )
    return flow


def orthophoto_to_fees() -> Builder:
    flow = Builder(
        "Orthophoto to parcel fees",
        "Maps impervious ground from your samples, and bills each parcel for its part.\n"
        "Example: choose an orthophoto, polygons of each land cover, and the parcels.",
        Parameter("image", RasterInput("Image")),
        Parameter("labels", Polygons("Labels")),
        Parameter("field", Field("Class field", "labels")),
        Parameter("impervious", Text("Impervious classes, such as road,building"), None),
        Parameter("parcels", Polygons("Parcels")),
        Parameter("unit_area", Number("Area of one billing unit", 1e-6, 1e12), None),
        Parameter("rate", Number("Fee for one unit", 0.0, 1e12), None),
    )
    given = {name: f"@{name}" for name in ("IMAGE", "LABELS", "FIELD", "IMPERVIOUS")}
    outputs = {"OUTPUT": "Impervious mask", "REPORT": "Report"}
    mask = flow.step("impervious", "Impervious mask", outputs, **given)
    given = {name: f"@{name}" for name in ("PARCELS", "UNIT_AREA", "RATE")}
    rasters = {"MASK": (mask, "OUTPUT"), "PROBABILITY": (mask, "PROBABILITY")}
    flow.step("parcelimpervious", "Fees", {"OUTPUT": "Parcels with fees"}, **rasters, **given)
    return flow


def sources_to_use() -> Builder:
    flow = Builder(
        "Three sources to building use",
        "Learns building use from photos, an orthophoto and LiDAR, and fuses the three. It needs "
        "PyTorch, and downloads ImageNet weights.\n"
        "Example: choose footprints of which some have a use, and the three sources.",
        Parameter("footprints", Polygons("Footprints")),
        Parameter("field", Field("Class field", "footprints")),
        Parameter("key", Field("Field that identifies a building", "footprints")),
        Parameter("photos", Folder("Folder of photos")),
        Parameter("image", RasterInput("Image")),
        Parameter("points_folder", Folder("Folder of point clouds")),
    )
    matches = flow.step(
        "matchphotos", "Matches", PHOTOS="@PHOTOS", FOOTPRINTS="@FOOTPRINTS", KEY="@KEY"
    )
    lidar = flow.step("lidarfeatures", "LiDAR features", POINTS_FOLDER="@POINTS_FOLDER")
    sources: dict[str, dict[str, Any]] = {
        "photos": {"MATCHES": (matches, "OUTPUT"), "KEY": "@KEY"},
        "the orthophoto": {"IMAGE": "@IMAGE"},
        "LiDAR": {"IMAGE": (lidar, "OUTPUT")},
    }
    layers = []
    for name, source in sources.items():
        model = flow.step(
            "buildinguse", f"Learn from {name}", FOOTPRINTS="@FOOTPRINTS", FIELD="@FIELD", **source
        )
        uses = flow.step(
            "predictuse",
            f"Predict from {name}",
            MODEL=(model, "MODEL"),
            FOOTPRINTS="@FOOTPRINTS",
            **source,
        )
        layers.append((uses, "OUTPUT"))
    flow.step("f1rankfusion", "Fusion", {"OUTPUT": "Building use"}, LAYERS=layers, KEY="@KEY")
    return flow


def products_to_zones() -> Builder:
    flow = Builder(
        "Satellite products to climate zones",
        "Stacks two downloads from Sentinel-2 or Landsat, and maps Local Climate Zones.\n"
        "Example: choose two archives, an extent around the city, and your training areas.",
        Parameter("product", File("Product: its archive or metadata file")),
        Parameter("second", File("A product of another date")),
        Parameter("extent", Bounds("Only this extent"), None),
        Parameter("labels", Polygons("Training areas")),
        Parameter("field", Field("Zone field (empty: the folders of a KML file)", "labels"), None),
    )
    stacks = [
        (flow.step("satellitestack", title, PRODUCT=product, EXTENT="@EXTENT"), "OUTPUT")
        for title, product in (
            ("First stack", "@PRODUCT"),
            ("Second stack", "@SECOND"),
        )
    ]
    outputs = {
        "OUTPUT": "Class map",
        "WRF": "Map for WRF",
        "REPORT": "Report",
    }
    flow.step("lcz", "Zones", outputs, IMAGES=stacks, LABELS="@LABELS", FIELD="@FIELD")
    return flow


def main() -> None:
    with provider():
        from ..algorithms.workflows import FOLDER

        FOLDER.mkdir(exist_ok=True)
        for build in (points_to_changes, orthophoto_to_fees, sources_to_use, products_to_zones):
            model = build().model
            model.updateDestinationParameters()
            model.toFile(str(FOLDER / f"{build.__name__.replace('_', '')}.model3"))


if __name__ == "__main__":
    main()
