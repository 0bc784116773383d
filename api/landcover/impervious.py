"""Map impervious ground."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from ...core.engine import Feedback
from ..groups.assessment import SCORES
from ..groups.labels import MapCorrections
from ..groups.training import TRAINED, CoverTraining
from ..operation import operation
from ..parameters.outputs import RasterOutput
from ..parameters.values import Text
from ..run import Run
from .cover import CoverSources, PixelLearning


@operation("Map impervious surfaces", TRAINED, **SCORES)
def impervious(
    *,
    run: Run,
    sources: CoverSources,
    impervious: Annotated[str, Text("Impervious classes, such as road,building")] = "",
    corrections: MapCorrections,
    learning: PixelLearning,
    training: CoverTraining,
    landcover: Annotated[Path | None, RasterOutput("Land cover")] = None,
) -> None:
    """Learns land cover from an image, and sums the classes that you name into a mask: 1 is
    impervious and 0 is not. The map and the scores are those of the mask.

    Example: choose an orthophoto and labels of road, building, tree, grass and water, and type
    road,building as the impervious classes.

    Corrections are polygons that overrule the map, such as known roofs and roads under trees, or
    appeals. Then go on with 'Impervious area per parcel'.
    """
    from ...core.landcover.impervious import IMPERVIOUS_MASK, sealed_classes
    from ...core.scene.labels import missing_labels
    from ...models.inference.products import writers_of
    from ...models.inference.writers import write_maps
    from ...models.landcover.pixels import train_land_cover

    (inputs, labels), known = sources.read(), corrections.read()
    training_job, mapping = training.begin(inputs)
    if known and known.polygons.geometries and not labels.lacks_field:
        # Corrections that cannot be used are refused before the long wait.
        silent = replace(run.job.without_progress(), feedback=Feedback())
        classes = labels.on(inputs.grid, silent).classes
        known = replace(known, cover=classes, sealed=sealed_classes(classes, impervious))
        if not known.on(inputs.grid, IMPERVIOUS_MASK, silent.feedback):
            raise missing_labels(known.polygons.name)
    options = learning.read(training.resolution)
    trained = train_land_cover(inputs, labels, options, training_job, impervious)
    mask, cover = trained.mask or trained.cover, trained.cover.model
    training.describe(mask, inputs, labels)
    jobs, extent = mapping.steps(2 if landcover else 1), training.extent
    write_maps(mask.model, inputs, training.writers(mask.model), jobs[0], extent, known)
    if landcover:
        known = replace(known, cover=cover.recipe.classes) if known else None
        write_maps(cover, inputs, writers_of(cover, landcover), jobs[1], extent, known)
