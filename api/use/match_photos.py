"""Find the footprint that each photo shows."""

from pathlib import Path
from typing import Annotated

from ...core.vectors import Layer
from ..operation import CRS, THREADS, operation
from ..parameters.inputs import Folder, Polygons
from ..parameters.outputs import LayerOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Field, Metres
from ..run import Run


@operation("Match photos to footprints", [CRS, THREADS], matched="Number of matched photos")
def match_photos(
    *,
    run: Run,
    photos: Annotated[Path, Folder("Folder of photos")],
    footprints: Annotated[Layer, Polygons("Footprints")],
    key: Annotated[
        str, Field("Field that identifies a footprint (empty: its id)", "footprints")
    ] = "",
    max_distance: Annotated[float, Metres("Length of the line of sight", 1, 5000), ADVANCED] = 150,
    nearest: Annotated[float, Metres("Without a heading, look this far", 0.1, 5000), ADVANCED] = 25,
    output: Annotated[Path, LayerOutput("Matches", "any")],
) -> None:
    """Finds the footprint that each geotagged photo shows: the first along its heading, or the
    nearest if it has none. Every photo gets a row, and 'status' tells how it went.

    Example: choose the folder from a phone or a survey car, and your footprints. Check the lines of
    sight on the map, and give the result to 'Learn building use'.
    """
    from ...core.buildings.use.matching import write_matches
    from ...core.buildings.use.photos import photos_in

    buildings = footprints.features(keep_fields=True)
    matched = write_matches(
        photos_in(photos), buildings, output, run.job, key=key, sight=max_distance, nearest=nearest
    )
    run.give(matched=matched)
