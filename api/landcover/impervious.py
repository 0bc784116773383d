"""Map impervious ground."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

from ...core.engine import Feedback
from ...core.errors import InputError
from ...models.modelfile import Model
from ..groups.assessment import SCORES
from ..groups.labels import MapCorrections
from ..groups.training import TRAINED, CoverTraining
from ..operation import operation
from ..parameters.outputs import ModelOutput, RasterOutput
from ..parameters.values import Text
from .cover import CoverSources, PixelLearning


@dataclass(frozen=True, kw_only=True)
class MaskTraining(CoverTraining):
    """The outputs of training. There may be none to do, so the model need not be kept."""

    model: Annotated[Path | None, ModelOutput(ticked=True)] = None  # type: ignore[assignment]

    def save_ready(self, model: Model) -> None:
        """Write a model that needed no training. It has no scores, and its report describes it."""
        from ...core.assessment.reports import write_page

        self.run.give_scores({})
        if self.model:
            model.save(self.model)
        if self.report:
            write_page(self.report, "model.html", self.run.feedback, model=model)


@operation("Map impervious surfaces", TRAINED, **SCORES)
def impervious(
    *,
    sources: CoverSources,
    impervious: Annotated[str, Text("Impervious classes (without labels: building,paved)")] = "",
    corrections: MapCorrections,
    learning: PixelLearning,
    training: MaskTraining,
    landcover: Annotated[Path | None, RasterOutput("Land cover")] = None,
) -> None:
    """Maps land cover in an image, and sums the impervious classes into a mask: 1 is impervious and
    0 is not. The map and the scores are those of the mask.

    Example: choose an orthophoto and run. The ready network then finds building and paved ground.
    To teach it your town, add labels such as road, building, tree, grass and water, and type
    road,building as the impervious classes.

    Corrections are polygons that overrule the map, such as known roofs and roads under trees, or
    appeals. Then go on with 'Impervious area per parcel'.
    """
    if sources.labels.are_given:
        _from_labels(sources, impervious, corrections, learning, training, landcover)
    else:
        _from_ready_network(sources, impervious, corrections, learning, training, landcover)


def _from_ready_network(
    sources: CoverSources,
    impervious: str,
    corrections: MapCorrections,
    learning: PixelLearning,
    training: MaskTraining,
    landcover: Path | None,
) -> None:
    """Map the cover and the mask in one pass. Nothing is held out, so there are no scores."""
    from ...core.landcover.classes import BUILDING, PAVED
    from ...core.landcover.impervious import sealed_classes
    from ...core.recipe import Postprocessing
    from ...models.inference.products import writers_of
    from ...models.inference.summed import SummedWriter
    from ...models.inference.writers import write_maps
    from ...models.landcover.ready import as_mask, ready_model, sealing

    if sources.extra or sources.labels.field or training.suggestions:
        raise InputError(
            "`field`, `extra` and `suggestions` need `labels`. Give those, or leave them out."
        )
    inputs, known = sources.inputs(), corrections.read()
    cover = ready_model(inputs)
    classes = cover.recipe.classes
    sealed = sealed_classes(classes, impervious or f"{BUILDING.name},{PAVED.name}")
    postprocessing = Postprocessing(learning.smoothing, learning.min_patch)
    recipe = replace(cover.recipe, map_cell_size=training.resolution)
    cover = replace(cover, recipe=recipe, postprocessing=postprocessing)
    mask = as_mask(cover, sealed, inputs)
    for model in (cover, mask):
        postprocessing.require_within_limits(model.recipe.cell_size)
    training.save_ready(mask)
    writers = writers_of(cover, landcover)
    for writer in training.writers(mask):
        writers.append(
            SummedWriter(writer.path, writer, sealing(cover, sealed), mask.recipe.classes)
        )
    known = replace(known, cover=classes, sealed=sealed) if known else None
    write_maps(cover, inputs, writers, training.run.job, training.extent, known)


def _from_labels(
    sources: CoverSources,
    impervious: str,
    corrections: MapCorrections,
    learning: PixelLearning,
    training: MaskTraining,
    landcover: Path | None,
) -> None:
    from ...core.landcover.impervious import IMPERVIOUS_MASK, sealed_classes
    from ...core.scene.labels import missing_labels
    from ...models.inference.products import writers_of
    from ...models.inference.writers import write_maps
    from ...models.landcover.pixels import train_land_cover

    (inputs, labels), known = sources.read(), corrections.read()
    training_job, mapping = training.begin(inputs)
    if known and known.polygons.geometries and not labels.lacks_field:
        # Corrections that cannot be used are refused before the long wait.
        silent = replace(training.run.job.without_progress(), feedback=Feedback())
        classes = labels.on(inputs.grid, silent).classes
        known = replace(known, cover=classes, sealed=sealed_classes(classes, impervious))
        if not known.on(inputs.grid, IMPERVIOUS_MASK, silent.feedback):
            raise missing_labels(known.polygons.name)
    options = learning.read(training.resolution)
    trained = train_land_cover(inputs, labels, options, training_job, impervious)
    training.describe(trained.mask or trained.cover, inputs, labels)
    mask, cover = (trained.mask or trained.cover).model, trained.cover.model
    del trained  # its scene may hold a network's session, and mapping opens another
    jobs, extent = mapping.steps(2 if landcover else 1), training.extent
    write_maps(mask, inputs, training.writers(mask), jobs[0], extent, known)
    if landcover:
        known = replace(known, cover=cover.recipe.classes) if known else None
        write_maps(cover, inputs, writers_of(cover, landcover), jobs[1], extent, known)
