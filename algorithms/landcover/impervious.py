"""Map impervious ground."""

from dataclasses import replace
from typing import Any

from ...core.engine import Feedback, Job
from .. import parameters
from ..arguments import Arguments
from ..base import Work
from ..outputs import Outputs
from ..training import TRAINING_SHARE, Results
from .cover import CoverAlgorithm


class Impervious(CoverAlgorithm):
    TITLE = "Map impervious surfaces"
    HELP = (
        "Learns land cover from an image, and sums the classes that you name into a mask: 1 is "
        "impervious and 0 is not. The map and the scores are those of the mask.\n"
        "Example: choose an orthophoto and labels of road, building, tree, grass and water, and "
        "type road,building as the impervious classes.\n"
        "Corrections are polygons that overrule the map, such as known roofs and roads under "
        "trees, or appeals. Then go on with 'Impervious area per parcel'."
    )

    def options(self) -> list[Any]:
        return [
            parameters.text("IMPERVIOUS", "Impervious classes, such as road,building"),
            *parameters.corrections(),
            *super().options(),
        ]

    def more_outputs(self) -> list[Any]:
        return [parameters.raster_output("LANDCOVER", "Land cover")]

    def plan(self, arguments: Arguments) -> Work:
        (inputs, labels), options = self.read_sources(arguments), self.pixel_options(arguments)
        sealed, corrections = arguments.text("IMPERVIOUS"), arguments.corrections()
        extent = arguments.extent()

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.landcover.impervious import IMPERVIOUS_MASK, sealed_classes
            from ...core.scene.labels import missing_labels
            from ...models.inference.writers import write_maps
            from ...models.landcover.pixels import train_land_cover

            results = Results(outputs, inputs, labels, extent)
            cover_map = outputs.optional_raster("LANDCOVER")
            known = corrections
            if corrections and corrections.polygons.geometries and not labels.lacks_field:
                classes = labels.on(
                    inputs.grid, replace(job.part(0, 0), feedback=Feedback())
                ).classes
                known = replace(corrections, cover=classes, sealed=sealed_classes(classes, sealed))
                if not known.on(inputs.grid, IMPERVIOUS_MASK, Feedback()):
                    raise missing_labels(corrections.polygons.name)
            trained = train_land_cover(inputs, labels, options, job.part(0, TRAINING_SHARE), sealed)
            job, half = job.part(TRAINING_SHARE, 1), 0.5 if cover_map else 1
            results.write(trained.mask or trained.cover, job.part(0, half), known)
            if cover_map:
                model = trained.cover.model
                known = known and replace(known, cover=model.recipe.classes)
                write_maps(
                    model, inputs, job.part(half, 1), cover_map, None, extent, corrections=known
                )

        return work
