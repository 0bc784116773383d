"""What each source adds to a map of Local Climate Zones."""

from typing import Any

from ...core.engine import Job
from ...core.vectors import write_table
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..messages import tr
from ..outputs import Outputs
from . import zones


class LczImportance(Algorithm):
    TITLE = "Compare sources for climate zones"
    HELP = (
        "Scores each image alone, with its spectral indices, and with each extra layer, overall "
        "and for each zone.\n"
        "Example: choose the inputs that you would give 'Map Local Climate Zones', to see whether "
        "night lights or OpenStreetMap are worth having."
    )

    def declare(self) -> list[Any]:
        return [
            *zones.sources(),
            *zones.options(),
            *parameters.advanced(parameters.resolution(), parameters.seed()),
            *parameters.threads(),
            parameters.report_output(optional=False),
            parameters.layer_output("TABLE", "Scores", parameters.TABLE),
        ]

    def plan(self, arguments: Arguments) -> Work:
        (inputs, labels), options = zones.read_sources(arguments), zones.read_options(arguments)

        def work(job: Job, outputs: Outputs) -> None:
            from ...models.climate.importance import source_importance, write_importance_report

            report, table = outputs.file("REPORT"), outputs.layer("TABLE")
            importance = source_importance(inputs, labels, options, job)
            write_table(table, importance.rows(), job)
            facts = {tr("Method"): importance.method, tr("Labels"): labels.labels.name}
            write_importance_report(report, importance, facts, job.feedback)

        return work
