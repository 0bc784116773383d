"""The outputs of training, and the steps after a model is trained."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from ...core.engine import Job
from ...core.scene import Inputs
from ..operation import SEED, TILED
from ..parameters.outputs import LayerOutput, ModelOutput, RasterOutput
from ..parameters.signature import ADVANCED
from ..run import Run
from .shared import OnlyExtent, OptionalReport, Probability, Resolution

if TYPE_CHECKING:
    from ...core.scene.labels import LabelSource
    from ...models.inference.writers import MapWriter
    from ...models.modelfile import Model
    from ...models.training.labelled_scene import Trained

TRAINED = (SEED, *TILED)  # the parameters of a run that trains and maps


@dataclass(frozen=True, kw_only=True)
class ModelOutputs:
    """A trained model and its report."""

    run: Run
    model: Annotated[Path, ModelOutput()]
    report: OptionalReport = None

    def save(self, trained: "Trained", facts: Mapping[str, object]) -> None:
        """Write the model, its scores and its report, which begins with the `facts`."""
        if self.model:
            trained.model.save(self.model)
        self.run.give_scores(trained.model.scores)
        advice = self._advise(trained)
        if self.report:
            from ...core.assessment.reports import write_accuracy_report

            facts = {self.run.tr("Method"): trained.model.method, **facts}
            write_accuracy_report(
                self.report,
                trained.assessment,
                facts,
                self.run.feedback,
                trained.held_out,
                trained.rivals,
                advice,
            )

    def _advise(self, trained: "Trained") -> Mapping[str, object]:
        """Give what the report says about the next samples. Most kinds of model say nothing."""
        return {}


@dataclass(frozen=True, kw_only=True)
class Training(ModelOutputs):
    """The same for a model of cells, with the maps that it makes of its own inputs."""

    resolution: Annotated[Resolution, ADVANCED] = None
    extent: OnlyExtent = None
    output: Annotated[Path | None, RasterOutput("Class map", ticked=True)] = None
    probability: Probability = None

    def begin(self, inputs: Inputs) -> tuple[Job, Job]:
        """Refuse an extent without data before the long wait, and give the jobs of both stages."""
        if self.extent and (self.output or self.probability):
            inputs.require_data(self.extent)
        return self._stages()

    def _stages(self) -> tuple[Job, Job]:
        learning, mapping = self.run.job.stages({"Training": 3, "Mapping": 1})
        return learning, mapping

    def describe(self, trained: "Trained", inputs: Inputs, labels: "LabelSource") -> None:
        """Write the model, its scores and its report."""
        tr, recipe = self.run.tr, trained.model.recipe
        facts = {
            tr("Inputs"): inputs.name,
            tr("Labels"): labels.labels.name,
            tr("Cell size"): f"{recipe.classified_cell_size:.3g} m",
        }
        self.save(trained, facts)

    def writers(self, model: "Model", agreement: Path | None = None) -> list["MapWriter"]:
        """Give the writers of the maps that are asked for."""
        from ...models.inference.products import writers_of

        return writers_of(model, self.output, self.probability, agreement)

    def train_and_map(
        self, train: Callable[[Job], "Trained"], inputs: Inputs, labels: "LabelSource"
    ) -> None:
        """Train a model, and write it with its report and its maps."""
        from ...models.inference.writers import write_maps

        learning, mapping = self.begin(inputs)
        trained = train(learning)
        self.describe(trained, inputs, labels)
        model = trained.model
        del trained  # its scene may hold a network's session, and mapping opens another
        write_maps(model, inputs, self.writers(model), mapping, self.extent)


@dataclass(frozen=True, kw_only=True)
class CoverTraining(Training):
    """The same for a classifier of land cover, which also tells where to draw more samples."""

    suggestions: Annotated[Path | None, LayerOutput("Places for the next samples", "points")] = None

    def _advise(self, trained: "Trained") -> Mapping[str, object]:
        """Write the layer of places, and give them for the report."""
        from ...models.training.suggestions import suggest_places, write_suggestions

        basis, job = trained.basis, self.run.job
        if basis is None or not (self.report or self.suggestions):
            return {}
        _, mapping = self._stages()
        places = suggest_places(trained.model, basis, mapping.without_progress(), self.extent)
        if self.suggestions:
            write_suggestions(self.suggestions, places, basis.labelled.scene.grid, job)
            self.run.legends[self.suggestions] = basis.labelled.labels.classes
        if not self.report:
            return {}
        from ...models.training.suggestion_pictures import suggestions_for_report

        return suggestions_for_report(places, basis)
