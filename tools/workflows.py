"""Write the modeler workflows to resources/workflows. Run it after changing one of them here."""

from dataclasses import replace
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
from ..api.landcover.impervious import impervious
from ..api.landcover.parcel_impervious import parcel_impervious
from ..api.parameters.inputs import File, Folder, Polygons, RasterInput
from ..api.parameters.signature import Parameter
from ..api.parameters.values import Bounds, Field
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
    mapping, billing = (
        vars(function)["operation"].parameters for function in (impervious, parcel_impervious)
    )
    shown = [billing[name] for name in ("parcels", "key", "unit_area", "rate", "tiers")]
    of_map = [mapping[name] for name in ("bands", "corrections", "correction_field")]
    of_labels = [mapping[name] for name in ("field", "impervious")]
    names = "area_unit rounding round_to minimum credit share previous address sender note currency"
    of_bills = [billing[name] for name in [*names.split(), "roofs", "pages_per_file", "reissue"]]
    flow = Builder(
        "Orthophoto to parcel fees",
        "Maps impervious ground, and bills each parcel for its part. It needs no labels; with "
        "them, it learns your own classes.\n"
        "Example: choose an orthophoto and the parcels, with a unit of 250 m² and a rate of 60.",
        Parameter("image", RasterInput("Image")),
        *(replace(each, advanced=False) for each in (*shown, *of_map)),
        Parameter("labels", Polygons("Labels"), None, advanced=True),
        *(replace(each, advanced=True) for each in (*of_labels, *of_bills)),
    )

    def passed(*names: str) -> dict[str, Any]:
        return {name.upper(): f"@{name.upper()}" for name in names}

    to_both = passed("image", "impervious", *(each.name for each in of_map))
    # The modeler would skip the land cover if it were an output that the user left unticked.
    outputs = {"OUTPUT": "Impervious mask", "REPORT": "Training report"}
    mask = flow.step(
        "impervious", "Impervious mask", outputs, **to_both, **passed("labels", "field")
    )
    flow.step(
        "parcelimpervious",
        "Fees",
        {"OUTPUT": "Parcels with fees", "STATEMENTS": "Statements", "REPORT": "Report"},
        MASK=(mask, "OUTPUT"),
        PROBABILITY=(mask, "PROBABILITY"),
        LANDCOVER=(mask, "LANDCOVER"),
        **to_both,
        **passed(*(each.name for each in (*shown, *of_bills))),
    )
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
