"""Find the footprint that each photo shows."""

from typing import Any

from ...core.engine import Job
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class MatchPhotos(Algorithm):
    TITLE = "Match photos to footprints"
    HELP = (
        "Finds the footprint that each geotagged photo shows: the first along its heading, or "
        "the nearest if it has none. Every photo gets a row, and 'status' tells how it went.\n"
        "Example: choose the folder from a phone or a survey car, and your footprints. Check the "
        "lines of sight on the map, and give the result to 'Learn building use'."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.folder("PHOTOS", "Folder of photos", optional=False),
            parameters.polygons("FOOTPRINTS", "Footprints"),
            parameters.field(
                "KEY", "Field that identifies a footprint (empty: its id)", "FOOTPRINTS"
            ),
            *parameters.advanced(
                parameters.metres("MAX_DISTANCE", "Length of the line of sight", 150, 1, 5000),
                parameters.metres("NEAREST", "Without a heading, look this far", 25, 0.1, 5000),
            ),
            *parameters.crs(),
            *parameters.threads(),
            parameters.layer_output("OUTPUT", "Matches", parameters.ANY_SHAPE),
            parameters.count("MATCHED", "Number of matched photos"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        folder = arguments.required_path("PHOTOS", folder=True)
        footprints, key = (
            arguments.required_features("FOOTPRINTS", keep_fields=True),
            arguments.text("KEY"),
        )
        reach = {"sight": arguments.number("MAX_DISTANCE"), "nearest": arguments.number("NEAREST")}

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.buildings.use.matching import write_matches
            from ...core.buildings.use.photos import photos_in

            output = outputs.layer("OUTPUT")
            outputs.results["MATCHED"] = write_matches(
                photos_in(folder), footprints, output, job, key=key, **reach
            )

        return work
