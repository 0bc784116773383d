"""The scores that functions give, and the outputs of an assessment."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from ...core.climate.zones import CLIMATE_ZONES
from ...core.legend import Nomenclature
from ...core.vectors import write_table
from ..parameters.outputs import LayerOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Flag
from ..run import Run
from .shared import OptionalReport

if TYPE_CHECKING:
    from ...core.assessment.tally import Assessment

SCORES = {
    "overall_accuracy": "Overall accuracy",
    "kappa": "Kappa",
    "f1": "F1",
    "mcc": "Matthews correlation",
    "sensitivity": "Sensitivity",
    "specificity": "Specificity",
    "precision": "Precision",
    "npv": "Negative predictive value",
    "iou": "Intersection over union",
    "mse": "Mean squared error",
    "auc": "Area under the ROC curve",
    "rmse": "Root mean square of omitted samples",
}
ZONE_SCORES = {
    "weighted_accuracy": "Weighted accuracy",
    "average_accuracy": "Average accuracy",
    "built_accuracy": "Accuracy of built zones",
    "built_natural_accuracy": "Built against natural",
}


@dataclass(frozen=True, kw_only=True)
class Assessing:
    """What the classes of an assessment are, and where it is written."""

    run: Run
    lcz: Annotated[bool, Flag("The classes are Local Climate Zones"), ADVANCED] = False
    report: OptionalReport = None
    table: Annotated[Path | None, LayerOutput("Scores by class", "none")] = None

    @property
    def nomenclature(self) -> Nomenclature | None:
        return CLIMATE_ZONES if self.lcz else None

    def write(self, assessment: "Assessment", facts: Mapping[str, object]) -> None:
        """Give the scores, and write the table and the report, which begins with the `facts`."""
        self.run.give_scores(assessment.scores())
        if self.table:
            write_table(self.table, assessment.class_rows(), self.run.job)
        if self.report:
            from ...core.assessment.reports import write_accuracy_report

            write_accuracy_report(self.report, assessment, facts, self.run.feedback)
