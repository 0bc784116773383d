"""Train a classifier of segments on an image."""

from typing import Any

from ...core.engine import Job
from ...models.classifiers import CLASSIFIERS
from ...models.options import AUTOMATIC, MAX_SAMPLES, VARIABLES, SegmentOptions
from .. import parameters
from ..arguments import Arguments
from ..base import Work
from ..outputs import Outputs
from ..training import Results
from .cover import CoverAlgorithm


class SegmentClassifier(CoverAlgorithm):
    TITLE = "Classify land cover by segment"
    HELP = (
        "Cuts an image into segments, learns your classes from their colour, texture, shape and "
        "heights, and maps them. The map has clean edges and no speckle. Red, green and blue are "
        "enough.\n"
        "Example: choose an orthophoto, the DSM if you have one, and polygons of each class. "
        "'Compare variables' tells which variables your data needs."
    )

    def options(self) -> list[Any]:
        return [
            parameters.choice("CLASSIFIER", "Classifier", CLASSIFIERS),
            *parameters.advanced(
                parameters.choices("VARIABLES", "Variables", VARIABLES, [AUTOMATIC]),
                *parameters.segmentation(),
                parameters.metres(
                    "SMOOTHING", "Reach of the neighbours' say (empty: 2 cells)", None, 0, 1e5
                ),
                parameters.number("SAMPLES", "Most samples", MAX_SAMPLES, 100, 10**6),
            ),
        ]

    def more_outputs(self) -> list[Any]:
        return [
            parameters.layer_output(
                "POLYGONS", "Segment polygons", parameters.POLYGONS, optional=True
            )
        ]

    def plan(self, arguments: Arguments) -> Work:
        (inputs, labels), extent = self.read_sources(arguments), arguments.extent()
        classifier, names = arguments.choice("CLASSIFIER"), arguments.choices("VARIABLES")
        options = SegmentOptions(
            arguments.segmentation(),
            arguments.number("RESOLUTION"),
            arguments.number("SAMPLES"),
            arguments.number("SMOOTHING"),
        )

        def work(job: Job, outputs: Outputs) -> None:
            from ...models.landcover.segments import train_on_segments, write_classified_segments

            results, polygons = (
                Results(outputs, inputs, labels, extent),
                outputs.optional_layer("POLYGONS"),
            )
            trained = train_on_segments(
                inputs, labels, classifier, names, options, job.part(0, 0.6)
            )
            results.write(trained, job.part(0.6, 0.8 if polygons else 1))
            outputs.colour("POLYGONS", trained.model.recipe.classes)
            if polygons:
                write_classified_segments(trained.model, inputs, polygons, job.part(0.8, 1), extent)

        return work
