"""Train a classifier of segments on an image."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from ...models.options import AUTOMATIC, MAX_SAMPLES, VARIABLES, PixelOptions, SegmentOptions
from ..groups.assessment import SCORES
from ..groups.image import Segmenting
from ..groups.training import TRAINED, CoverTraining
from ..operation import operation
from ..parameters.outputs import LayerOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Choices, Metres
from ..run import Run
from .cover import Classifier, CoverSources, Samples


@operation("Classify land cover by segment", TRAINED, **SCORES)
def segment_classifier(
    *,
    run: Run,
    sources: CoverSources,
    classifier: Classifier = PixelOptions.classifier,
    variables: Annotated[Sequence[str], Choices("Variables", VARIABLES), ADVANCED] = (AUTOMATIC,),
    segmenting: Annotated[Segmenting, ADVANCED],
    smoothing: Annotated[
        float | None, Metres("Reach of the neighbours' say (empty: 2 cells)", 0, 1e5), ADVANCED
    ] = None,
    samples: Samples = MAX_SAMPLES,
    training: CoverTraining,
    polygons: Annotated[Path | None, LayerOutput("Segment polygons")] = None,
) -> None:
    """Cuts an image into segments, learns your classes from their colour, texture, shape and
    heights, and maps them. The map has clean edges and no speckle. Red, green and blue are enough.

    Example: choose an orthophoto, the DSM if you have one, and polygons of each class. 'Compare
    variables' tells which variables your data needs.
    """
    from ...models.inference.writers import write_maps
    from ...models.landcover.segments import train_on_segments, write_classified_segments

    inputs, labels = sources.read()
    options = SegmentOptions(segmenting.read(), training.resolution, samples, smoothing)
    learning, mapping = training.begin(inputs)
    trained = train_on_segments(inputs, labels, classifier, list(variables), options, learning)
    training.describe(trained, inputs, labels)
    model, jobs = trained.model, mapping.steps(2 if polygons else 1)
    write_maps(model, inputs, training.writers(model), jobs[0], training.extent)
    if polygons:
        write_classified_segments(model, inputs, polygons, jobs[1], training.extent)
        run.legends[polygons] = model.recipe.classes
