"""What the training algorithms share: their outputs, and the steps after the model is trained."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterFileDestination

from ..core.engine import Job
from ..core.scene import Inputs
from . import parameters
from .arguments import Arguments
from .base import Algorithm, Work
from .messages import tr
from .outputs import Outputs

if TYPE_CHECKING:
    from ..core.labels import LabelSource
    from ..models.training import Trained

Trainer = Callable[[Inputs, "LabelSource", Job], "Trained"]


class TrainingAlgorithm(Algorithm):
    def options(self) -> list[Any]:
        """The parameters that are this method's own."""
        raise NotImplementedError

    def trainer(self, arguments: Arguments) -> Trainer:
        raise NotImplementedError

    def declare(self) -> list[Any]:
        return [
            *parameters.heights(),
            *parameters.labels(),
            *self.options(),
            *parameters.advanced(parameters.resolution(), parameters.seed()),
            *parameters.tiling(),
            QgsProcessingParameterFileDestination("MODEL", tr("Model"), tr(parameters.MODEL_FILES)),
            parameters.raster_output("OUTPUT", "Class map", default=True),
            parameters.raster_output("PROBABILITY", "Probability"),
            parameters.report_output(),
            *parameters.scores(),
        ]

    def plan(self, arguments: Arguments) -> Work:
        labels, extent = arguments.labels(), arguments.extent()
        inputs = arguments.inputs(labels.crs)
        train = self.trainer(arguments)

        def work(job: Job, outputs: Outputs) -> None:
            from ..core.report import write_accuracy_report
            from ..models.prediction import write_maps

            model_file, report = outputs.file("MODEL"), outputs.optional_file("REPORT")
            maps = outputs.optional_raster("OUTPUT"), outputs.optional_raster("PROBABILITY")
            if extent and any(maps):
                inputs.require_data(extent)  # now, not after the training
            trained = train(inputs, labels, job.part(0, 0.85))
            trained.model.save(model_file)
            outputs.scores(trained.model.scores)
            if report:
                facts = {
                    tr("Method"): trained.model.method,
                    tr("Inputs"): ", ".join(raster.name for raster in inputs.rasters),
                    tr("Labels"): labels.labels.name,
                    tr("Cell size"): f"{trained.model.recipe.cell_size:.3g} m",
                }
                write_accuracy_report(report, trained.assessment, facts, trained.held_out)
            if any(maps):
                write_maps(trained.model, inputs, job.part(0.85, 1), *maps, extent)

        return work
