"""What the training algorithms share: their outputs, and the steps after the model is trained."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.engine import Job
from ..core.geometry import Extent
from ..core.scene import Inputs
from . import parameters
from .arguments import Arguments
from .base import Algorithm, Work
from .messages import tr
from .outputs import Outputs

if TYPE_CHECKING:
    from ..core.landcover.impervious import Corrections
    from ..core.scene.labels import LabelSource
    from ..models.training.labelled_scene import Trained

Trainer = Callable[[Inputs, "LabelSource", Job], "Trained"]
TRAINING_SHARE = 0.75  # of the progress bar


class TrainingAlgorithm(Algorithm):
    def sources(self) -> list[Any]:
        """The parameters of the inputs and labels."""
        return [*parameters.heights(), *parameters.labels()]

    def options(self) -> list[Any]:
        """The parameters that are this method's own."""
        raise NotImplementedError

    def more_outputs(self) -> list[Any]:
        return []

    def read_sources(self, arguments: Arguments) -> tuple[Inputs, LabelSource]:
        labels = arguments.labels()
        return arguments.inputs(labels.crs), labels

    def trainer(self, arguments: Arguments) -> Trainer:
        raise NotImplementedError

    def declare(self) -> list[Any]:
        return [
            *self.sources(),
            *self.options(),
            *parameters.advanced(parameters.resolution(), parameters.seed()),
            *parameters.tiling(),
            parameters.model_output(),
            parameters.raster_output("OUTPUT", "Class map", default=True),
            parameters.raster_output("PROBABILITY", "Probability"),
            *self.more_outputs(),
            parameters.report_output(),
            *parameters.scores(),
        ]

    def plan(self, arguments: Arguments) -> Work:
        (inputs, labels), train = self.read_sources(arguments), self.trainer(arguments)
        extent = arguments.extent()

        def work(job: Job, outputs: Outputs) -> None:
            results = Results(outputs, inputs, labels, extent)
            results.write(
                train(inputs, labels, job.part(0, TRAINING_SHARE)), job.part(TRAINING_SHARE, 1)
            )

        return work


class Results:
    """Claims its outputs when it is made, so that a bad path is refused before the training."""

    def __init__(
        self, outputs: Outputs, inputs: Inputs, labels: LabelSource, extent: Extent | None
    ) -> None:
        self.outputs, self.inputs, self.labels, self.extent = outputs, inputs, labels, extent
        self.model, self.report = outputs.file("MODEL"), outputs.optional_file("REPORT")
        self.maps = outputs.optional_raster("OUTPUT"), outputs.optional_raster("PROBABILITY")
        if extent and any(self.maps):
            inputs.require_data(extent)

    def write(self, trained: Trained, job: Job, corrections: Corrections | None = None) -> None:
        from ..models.inference.writers import write_maps

        self.describe(trained)
        if any(self.maps):
            write_maps(
                trained.model, self.inputs, job, *self.maps, self.extent, corrections=corrections
            )

    def describe(self, trained: Trained) -> None:
        facts = {
            tr("Inputs"): self.inputs.name,
            tr("Labels"): self.labels.labels.name,
            tr("Cell size"): f"{trained.model.recipe.cell_size * trained.model.recipe.step:.3g} m",
        }
        describe(trained, self.outputs, self.model, self.report, facts)


def describe(
    trained: Trained,
    outputs: Outputs,
    model: Path,
    report: Path | None,
    facts: Mapping[str, object],
) -> None:
    """Write the model, its scores and its report."""
    trained.model.save(model)
    outputs.scores(trained.model.scores)
    if report:
        from ..core.assessment.reports import write_accuracy_report

        facts = {tr("Method"): trained.model.method, **facts}
        write_accuracy_report(
            report,
            trained.assessment,
            facts,
            outputs.job.feedback,
            trained.held_out,
            trained.rivals,
        )
