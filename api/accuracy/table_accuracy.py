"""Compare two fields of a table."""

from typing import Annotated

from ...core.vectors import Layer
from ..groups.assessment import SCORES, ZONE_SCORES, Assessing
from ..operation import operation
from ..parameters.inputs import Table
from ..parameters.values import Field
from ..run import Run


@operation("Assess a table", **SCORES, **ZONE_SCORES)
def table_accuracy(
    *,
    run: Run,
    input: Annotated[Layer, Table("Table")],
    predicted: Annotated[str, Field("Predicted class", "input")],
    reference: Annotated[str, Field("True class", "input")],
    assessing: Assessing,
) -> None:
    """Compares the predicted and the true class in each row of a layer or table, and gives the
    confusion matrix and the usual scores with intervals.

    Example: choose the result of 'Predict building use', with 'class' as predicted and your
    register's field as the reference.
    """
    from ...core.assessment.compare_rows import assess_rows

    table = input.features(keep_fields=True, header=predicted)
    assessment = assess_rows(table, predicted, reference, run.job, assessing.nomenclature)
    facts = {
        run.tr("Table"): table.name,
        run.tr("Predicted class"): predicted,
        run.tr("True class"): reference,
    }
    assessing.write(assessment, facts)
