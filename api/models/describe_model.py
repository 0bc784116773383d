"""A page about a model file."""

from pathlib import Path
from typing import Annotated

from ...models.modelfile import Model
from ..operation import operation
from ..parameters.inputs import ModelFile
from ..parameters.outputs import Report
from ..run import Run


@operation("Describe a model")
def describe_model(
    *, run: Run, model: Annotated[Model, ModelFile("Model")], report: Annotated[Path, Report()]
) -> None:
    """Writes a page on what a model file needs, which classes it maps and how it scored.

    Example: choose a model from a colleague to see which image bands it expects.
    """
    from ...core.assessment.reports import write_page

    write_page(report, "model.html", run.feedback, model=model)
