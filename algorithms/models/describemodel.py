"""A page about a model file."""

from typing import Any

from ...core.engine import Job
from ...models.modelfile import Model
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class DescribeModel(Algorithm):
    TITLE = "Describe a model"
    HELP = (
        "Writes a page on what a model file needs, which classes it maps and how it scored.\n"
        "Example: choose a model from a colleague to see which image bands it expects."
    )

    def declare(self) -> list[Any]:
        return [parameters.model("MODEL", "Model"), parameters.report_output(optional=False)]

    def plan(self, arguments: Arguments) -> Work:
        model_file = arguments.required_path("MODEL")

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.assessment.reports import write_page

            write_page(
                outputs.file("REPORT"), "model.html", job.feedback, model=Model.open(model_file)
            )

        return work
