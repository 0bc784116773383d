"""Compare two fields of a table."""

from typing import Any

from ...core.climate.zones import CLIMATE_ZONES
from ...core.engine import Job
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..messages import tr
from ..outputs import Outputs


class TableAccuracy(Algorithm):
    TITLE = "Assess a table"
    HELP = (
        "Compares the predicted and the true class in each row of a layer or table, and gives the "
        "confusion matrix and the usual scores with intervals.\n"
        "Example: choose the result of 'Predict building use', with 'class' as predicted and "
        "your register's field as the reference."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.table("INPUT", "Table"),
            parameters.field("PREDICTED", "Predicted class", "INPUT", optional=False),
            parameters.field("REFERENCE", "True class", "INPUT", optional=False),
            *parameters.assessment(),
        ]

    def plan(self, arguments: Arguments) -> Work:
        fields, zones = (
            (arguments.text("PREDICTED"), arguments.text("REFERENCE")),
            CLIMATE_ZONES if arguments.flag("LCZ") else None,
        )
        table = arguments.required_features("INPUT", keep_fields=True, header=fields[0])

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.assessment.compare_maps import assess_rows

            write = outputs.assessment()
            mapped, actual = map(table.required_column, fields)
            facts = {
                tr("Table"): table.name,
                tr("Predicted class"): fields[0],
                tr("True class"): fields[1],
            }
            write(assess_rows(mapped, actual, table.name, job, nomenclature=zones), facts)

        return work
