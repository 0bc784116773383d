"""Compare a map with a reference."""

from dataclasses import replace
from typing import Any

from ...core.climate.zones import CLIMATE_ZONES
from ...core.engine import Job
from ...core.raster.missing_crs import located
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..messages import tr
from ..outputs import Outputs


class Accuracy(Algorithm):
    TITLE = "Assess a map"
    HELP = (
        "Compares a class map with a reference, cell by cell, and gives the confusion matrix, "
        "the usual scores with intervals, and a map of the errors. With the map's probability "
        "raster it adds the ROC curve.\n"
        "Example: choose a building mask, and as the reference the footprints of a register. "
        "Only the ground among the footprints is assessed, unless you give an area.\n"
        "With points from 'Draw sample points' it also estimates each class's true area."
    )

    def declare(self) -> list[Any]:
        designs = [parameters.AUTOMATIC, "random", "stratified", "none"]
        return [
            parameters.raster("MAP", "Class map", optional=False),
            *parameters.labels("REFERENCE", "REFERENCE_RASTER", "Reference"),
            parameters.raster("PROBABILITY", "Probability"),
            *parameters.advanced(parameters.choice("DESIGN", "How the points were drawn", designs)),
            *parameters.crs(),
            *parameters.tiling(),
            *parameters.assessment(),
            parameters.raster_output("ERROR_MAP", "Error map"),
            parameters.count("ESTIMATED_ACCURACY", "Estimated accuracy of the whole map"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        reference = arguments.labels("REFERENCE", "REFERENCE_RASTER", keep_fields=True)
        reference = replace(
            reference, nomenclature=CLIMATE_ZONES if arguments.flag("LCZ") else None
        )
        classified = located(
            arguments.required_raster("MAP"), [arguments.crs(), reference.crs], arguments.feedback
        )
        options: dict[str, Any] = {
            "probability": arguments.raster("PROBABILITY"),
            "extent": arguments.extent(),
            "design": arguments.choice("DESIGN"),
        }

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.assessment.compare_maps import assess_map

            write, error_map = outputs.assessment(), outputs.optional_raster("ERROR_MAP")
            assessment = assess_map(classified, reference, job, error_map=error_map, **options)
            facts = {tr("Map"): classified.name, tr("Reference"): reference.labels.name}
            share = assessment.compared / classified.grid.window.cells
            facts[tr("Part of the map")] = f"{100 * share:.3g} %"
            if reference.is_bounded_by_hull:
                facts[tr("Area")] = tr("Only the ground among the reference's polygons")
            write(assessment, facts)

        return work
