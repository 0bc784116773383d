"""Building footprints from heights, with the bundled network or a model of the user's."""

from typing import Any

from qgis.core import QgsProcessingOutputNumber, QgsProcessingParameterFeatureSink

from ...core.classes import MIN_BUILDING_AREA
from ...core.engine import Job
from ...models.modelfile import Model
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..messages import tr
from ..outputs import Outputs


class ExtractBuildings(Algorithm):
    TITLE = "Extract buildings"
    HELP = (
        "Finds the buildings in a surface model, with no training data. Choose a DSM with cells "
        "of 0.1 to 2 m, from LiDAR or from photogrammetry, and run.\n"
        "Each polygon has its area (area_m2), its median height above the ground (height_m) and "
        "the model's mean probability (confidence). Joined roofs make one polygon.\n"
        "If the result is poor in your town, train a model on some of its buildings with "
        "'Train a network (FCN)' and choose it as the model here."
    )

    def declare(self) -> list[Any]:
        return [
            *parameters.heights(),
            parameters.model("MODEL", "Model (empty: the bundled network)", optional=True),
            *parameters.advanced(
                *parameters.image(),
                parameters.text("BUILDING_CLASS", "The model's class for buildings"),
                parameters.number(
                    "MIN_AREA", "Smallest building or courtyard, in m²", MIN_BUILDING_AREA, 0.0, 1e3
                ),
            ),
            *parameters.tiling(),
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Buildings"), parameters.POLYGONS),
            parameters.raster_output("MASK", "Building mask"),
            QgsProcessingOutputNumber("COUNT", tr("Number of buildings")),
        ]

    def plan(self, arguments: Arguments) -> Work:
        inputs, model_file, extent = arguments.inputs(), arguments.path("MODEL"), arguments.extent()
        min_area, building_class = arguments.number("MIN_AREA"), arguments.text("BUILDING_CLASS")

        def work(job: Job, outputs: Outputs) -> None:
            from ...models.buildings import extract_buildings

            outputs.results["COUNT"] = extract_buildings(
                Model.open(model_file) if model_file else Model.open(),
                inputs,
                outputs.layer("OUTPUT", style="footprints"),
                job,
                mask=outputs.optional_raster("MASK"),
                extent=extent,
                min_area=min_area,
                building_class=building_class,
            )

        return work
