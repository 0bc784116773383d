"""A probability sample of a map."""

from typing import Any

from ...core.engine import Job
from ...core.raster.missing_crs import located
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class SamplePoints(Algorithm):
    TITLE = "Draw sample points"
    HELP = (
        "Draws random points on a class map, as many as an audit of a given precision needs.\n"
        "Example: choose the impervious mask. Look at each point on the orthophoto and type its "
        "true class into the field 'reference'. 'Assess a map' then estimates the accuracy and "
        "the true area of each class, with intervals."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.raster("MAP", "Class map", optional=False),
            parameters.choice("DESIGN", "Design", ["stratified", "random", "equalised"]),
            parameters.number("MARGIN", "Margin of the overall accuracy, ± %", 3, 0.2, 50),
            parameters.number("COUNT", "Or this number of points", None, 1, 10**6),
            *parameters.advanced(
                parameters.number(
                    "EXPECTED_ACCURACY", "Accuracy that you expect, %", 85, 50.0, 99.5
                ),
                parameters.number("MIN_PER_CLASS", "Fewest points in a class", 30, 2, 10**4),
                parameters.seed(),
                parameters.extent(),
            ),
            *parameters.crs(),
            *parameters.threads(),
            parameters.layer_output("OUTPUT", "Sample points", parameters.POINTS),
            parameters.count("SIZE", "Number of points"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        from ...core.assessment.sample_design import Plan, write_sample_points

        classified = located(
            arguments.required_raster("MAP"), [arguments.crs()], arguments.feedback
        )
        extent = arguments.extent()
        plan = Plan(
            arguments.choice("DESIGN"),
            arguments.number("COUNT"),
            arguments.number("EXPECTED_ACCURACY") / 100,
            arguments.number("MARGIN") / 100,
            arguments.number("MIN_PER_CLASS"),
        )

        def work(job: Job, outputs: Outputs) -> None:
            output = outputs.layer("OUTPUT")
            outputs.results["SIZE"] = write_sample_points(classified, plan, output, job, extent)

        return work
