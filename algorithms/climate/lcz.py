"""Map Local Climate Zones."""

from dataclasses import replace
from typing import Any

from ...core.engine import Job
from .. import parameters
from ..arguments import Arguments
from ..base import Work
from ..outputs import Outputs
from ..training import TRAINING_SHARE, Results, TrainingAlgorithm
from . import zones


class Lcz(TrainingAlgorithm):
    TITLE = "Map Local Climate Zones"
    HELP = (
        "Learns the 17 Local Climate Zones from your training areas and maps them at 100 m, on "
        "your own computer. Each image trains classifiers of its own, and all of them vote, so a "
        "cloud in one leaves the others to decide.\n"
        "Example: choose a few results of 'Stack a satellite product' from different dates, and "
        "any layer of your WUDAPT KML file; all of its folders are read. Add OpenStreetMap "
        "buildings or heights as extra layers if you have them."
    )

    def sources(self) -> list[Any]:
        return zones.sources()

    def options(self) -> list[Any]:
        return [
            *zones.options(),
            *parameters.advanced(
                parameters.flag("INDICES", "Add spectral indices", False),
                parameters.flag("VOTE", "Let ten classifiers of each image vote", True),
                parameters.metres(
                    "SMOOTHING", "Smooth the probabilities over (empty: a cell)", None, 0, 1e5
                ),
            ),
        ]

    def more_outputs(self) -> list[Any]:
        return [
            *parameters.zone_outputs(),
            *parameters.scores(parameters.ZONE_SCORE_TITLES),
        ]

    def plan(self, arguments: Arguments) -> Work:
        (inputs, labels), extent = zones.read_sources(arguments), arguments.extent()
        options, smoothing = zones.read_options(arguments), arguments.number("SMOOTHING")
        options = replace(
            options,
            indices=arguments.flag("INDICES"),
            vote=arguments.flag("VOTE"),
            smoothing=options.resolution if smoothing is None else smoothing,
        )

        def work(job: Job, outputs: Outputs) -> None:
            from ...models.climate.ensemble import train_zones
            from ...models.inference.writers import write_maps

            results = Results(outputs, inputs, labels, extent)
            agreement, wrf = outputs.optional_raster("AGREEMENT"), outputs.optional_raster("WRF")
            trained = train_zones(inputs, labels, options, job.part(0, TRAINING_SHARE))
            results.describe(trained)
            if any((*results.maps, agreement, wrf)):
                job, (classes, shares) = job.part(TRAINING_SHARE, 1), results.maps
                write_maps(
                    trained.model,
                    inputs,
                    job,
                    classes,
                    shares,
                    extent,
                    agreement=agreement,
                    wrf=wrf,
                )

        return work
