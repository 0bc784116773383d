"""The outlines that accepted changes give to buildings, in the register's own coordinates."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from ...engine import Feedback, Job
from ...errors import InputError
from ...geometry import Grid
from ...vectors import Features
from ...vectors.shapes import polygons_of
from ..changes.compare import frame_of
from ..changes.overlays import HAIR, joined, minus, repaired, united, without_spikes
from .decisions import Accepted
from .geometries import with_z_of
from .snapping import SCRAP, fitted

SAME_CORNER = 0.02  # m: saving the changes in another CRS or format moves a corner by less
LEAST_LEFT = 0.5  # of an outline, once it is cut back to its neighbours


def new_outlines(
    redrawn: Sequence[Accepted],
    removed: Sequence[int],
    changes: Features,
    register: Features,
    gap: float,
    job: Job,
) -> list[bytes]:
    """Give the WKB of each `redrawn` building, fitted to those that stay and to the earlier ones.

    A corner that it shares with the register has that one's coordinates to the last digit.
    """
    if not redrawn:
        return []
    frame, count = frame_of(register), len(register.geometries)
    on_map = shapely.from_wkb(np.array(register.geometries, object), on_invalid="ignore")
    on_map = np.append(on_map, np.full(len(redrawn), None))
    in_metres = np.append(polygons_of(frame, register, Feedback()), np.full(len(redrawn), None))
    proposed = _proposed(redrawn, changes, frame)
    for number, change in enumerate(redrawn):
        before = None if change.building is None else in_metres[change.building]
        if before is not None and not change.has_own_row:
            proposed[number] = joined([proposed[number], before])
    reach = shapely.STRtree(np.append(in_metres[:count], proposed))
    nearest = shapely.STRtree(in_metres[:count])
    stands = np.arange(len(in_metres)) < count
    stands[list(removed)] = False
    hair = HAIR * min(abs(frame.transform[1]), abs(frame.transform[5]))  # in map units

    for number, (change, outline) in enumerate(zip(redrawn, proposed, strict=True)):
        job.advance(number / len(redrawn))
        own, before = change.building, None
        if own is not None:
            stands[own], before = False, in_metres[own]
        if before is not None:
            outline = repaired(shapely.snap([outline], before, SAME_CORNER))[0]
        if change.found_on is not None and stands[change.found_on]:
            outline = _beyond(outline, in_metres[change.found_on])
        near = reach.query(outline, "dwithin", 2 * gap + HAIR)
        near = np.sort(near[stands[near]])
        shape = fitted(outline, before, in_metres[near], gap)
        if shape.area < LEAST_LEFT * outline.area:
            raise InputError(
                "Feature {id} of '{name}' lies mostly on buildings that stay in the register. "
                "Accept their removal too, redraw it, or reject it.",
                id=changes.ids[change.rows[0]],
                name=changes.name,
            )
        model = on_map[nearest.nearest(shape) if own is None or before is None else own]
        corners = shapely.multipoints(shapely.get_coordinates([*on_map[near], model]))
        exact = shapely.snap(shapely.transform([shape], frame.to_map), corners, hair)
        exact = repaired(shapely.remove_repeated_points(exact))[0]
        if shapely.get_num_geometries(exact) == 1:
            exact = shapely.get_geometry(exact, 0)
        in_metres[count + number], on_map[count + number] = shape, with_z_of(exact, model)
        stands[count + number] = True
    return shapely.to_wkb(on_map[count:], flavor="iso").tolist()


def _beyond(outline: shapely.Geometry, building: shapely.Geometry) -> shapely.Geometry:
    """Give what an extension adds to its building, or the outline if it adds nothing."""
    added = without_spikes(minus(outline, building))
    return added if shapely.area(added) >= SCRAP else outline


def _proposed(redrawn: Sequence[Accepted], changes: Features, frame: Grid) -> np.ndarray:
    """Give the outline in metres that the changes hold for each building."""
    rows = [row for change in redrawn for row in change.rows]
    geometries = [changes.geometries[row] for row in rows]
    shapes = np.full(len(rows), None)
    if any(geometries):
        shapes = polygons_of(frame, replace(changes, geometries=geometries), Feedback())
    for row, shape in zip(rows, shapes, strict=True):
        if shape is None:
            raise InputError(
                "Feature {id} of '{name}' is accepted, but has no outline. Save the changes in a "
                "format that holds polygons, such as a GeoPackage.",
                id=changes.ids[row],
                name=changes.name,
            )
    sizes = [len(change.rows) for change in redrawn]
    return united(shapes, np.repeat(np.arange(len(sizes)), sizes), len(sizes))
