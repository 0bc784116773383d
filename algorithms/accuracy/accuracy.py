"""Compare a map with a reference."""

from typing import Any

from qgis.core import Qgis, QgsProcessingParameterFeatureSink

from ...core.engine import Job
from ...core.location import located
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
        "Only the ground among the footprints is assessed, unless you give an area."
    )

    def declare(self) -> list[Any]:
        table = Qgis.ProcessingSourceType.Vector
        return [
            parameters.raster("MAP", "Class map", optional=False),
            *parameters.labels("REFERENCE", "REFERENCE_RASTER", "Reference"),
            parameters.raster("PROBABILITY", "Probability"),
            *parameters.crs(),
            *parameters.tiling(),
            parameters.report_output(),
            QgsProcessingParameterFeatureSink(
                "TABLE", tr("Scores by class"), table, None, True, False
            ),
            parameters.raster_output("ERROR_MAP", "Error map"),
            *parameters.scores(),
        ]

    def plan(self, arguments: Arguments) -> Work:
        reference = arguments.labels("REFERENCE", "REFERENCE_RASTER")
        classified = located(
            arguments.required_raster("MAP"), [arguments.crs(), reference.crs], arguments.feedback
        )
        probability, extent = arguments.raster("PROBABILITY"), arguments.extent()

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.accuracy import assess_map, write_class_table

            report, table = outputs.optional_file("REPORT"), outputs.optional_layer("TABLE")
            error_map = outputs.optional_raster("ERROR_MAP")
            assessment = assess_map(
                classified,
                reference,
                job,
                probability=probability,
                error_map=error_map,
                extent=extent,
            )
            outputs.scores(assessment.scores())
            if table:
                write_class_table(assessment, table, job)
            if report:
                from ...core.report import write_accuracy_report

                facts = {tr("Map"): classified.name, tr("Reference"): reference.labels.name}
                share = assessment.compared / classified.grid.window.cells
                facts[tr("Part of the map")] = f"{100 * share:.3g} %"
                if reference.is_bounded_by_hull:
                    facts[tr("Area")] = tr("Only the ground among the reference's polygons")
                write_accuracy_report(report, assessment, facts)

        return work
