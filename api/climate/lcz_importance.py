"""What each source adds to a map of Local Climate Zones."""

from pathlib import Path
from typing import Annotated

from ...core.vectors import write_table
from ..groups.shared import Resolution
from ..operation import CRS, SEED, THREADS, operation
from ..parameters.outputs import LayerOutput, Report
from ..parameters.signature import ADVANCED
from ..run import Run
from .zones import ZoneLearning


@operation("Compare sources for climate zones", [SEED, CRS, THREADS])
def lcz_importance(
    *,
    run: Run,
    zones: ZoneLearning,
    resolution: Annotated[Resolution, ADVANCED] = None,
    report: Annotated[Path, Report()],
    table: Annotated[Path, LayerOutput("Scores", "none")],
) -> None:
    """Scores each image alone, with its spectral indices, and with each extra layer, overall and
    for each zone.

    Example: choose the inputs that you would give 'Map Local Climate Zones', to see whether night
    lights or OpenStreetMap are worth having.
    """
    from ...models.climate.importance import source_importance, write_importance_report

    inputs, labels, options = zones.read(resolution)
    importance = source_importance(inputs, labels, options, run.job)
    write_table(table, importance.rows(), run.job)
    facts = {run.tr("Method"): importance.method, run.tr("Labels"): labels.labels.name}
    write_importance_report(report, importance, facts, run.feedback)
