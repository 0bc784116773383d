"""A probability sample of a map."""

from pathlib import Path
from typing import Annotated

from ...core.raster import Raster
from ..groups.shared import OnlyExtent
from ..operation import CRS, SEED, THREADS, operation
from ..parameters.inputs import RasterInput
from ..parameters.outputs import LayerOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Choice, Number, Whole
from ..run import Run

DESIGNS = ("stratified", "random", "equalised")


@operation("Draw sample points", [SEED, CRS, THREADS], size="Number of points")
def sample_points(
    *,
    run: Run,
    map: Annotated[Raster, RasterInput("Class map")],
    design: Annotated[str, Choice("Design", DESIGNS)] = "stratified",
    margin: Annotated[float, Number("Margin of the overall accuracy, ± %", 0.2, 50)] = 3,
    count: Annotated[int | None, Whole("Or this number of points", 1, 10**6)] = None,
    expected_accuracy: Annotated[
        float, Number("Accuracy that you expect, %", 50, 99.5), ADVANCED
    ] = 85,
    min_per_class: Annotated[int, Whole("Fewest points in a class", 2, 10**4), ADVANCED] = 30,
    extent: OnlyExtent = None,
    output: Annotated[Path, LayerOutput("Sample points", "points")],
) -> None:
    """Draws random points on a class map, as many as an audit of a given precision needs.

    Example: choose the impervious mask. Look at each point on the orthophoto and type its true
    class into the field 'reference'. 'Assess a map' then estimates the accuracy and the true area
    of each class, with intervals.
    """
    from ...core.assessment.sample_design import Plan, write_sample_points

    plan = Plan(design, count, expected_accuracy / 100, margin / 100, min_per_class)
    run.give(size=write_sample_points(run.located(map), plan, output, run.job, extent))
