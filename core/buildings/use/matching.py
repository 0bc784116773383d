"""Which footprint a photo shows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely

from ...engine import Feedback, Job
from ...errors import InputError
from ...geometry.crs import transform_points
from ...numerals import number_of
from ...parsing import identifier_of
from ...vectors import Features, write_beside
from ...vectors.shapes import frame_around, polygons_of
from .photos import Camera

DEGREES = "EPSG:4326"
TURNS = (0, 4, -4, 8, -8, 12, -12)  # degrees beside the heading, tried in turn: compasses err
STATUSES = ("line of sight", "nearest", "no footprint", "no position", "unreadable")
NO_MATCH = -1


def identifiers(footprints: Features, key: str) -> Sequence[object]:
    """Give the values of the field `key`, or else the features' own ids."""
    values = footprints.required_column(key) if key else footprints.ids
    if len(set(map(identifier_of, values)) - {None}) < len(values):
        raise InputError(
            "In '{name}', the field '{key}' is empty or repeats. Choose another `key`.",
            name=footprints.name,
            key=key,
        )
    return values


def write_matches(
    photos: Sequence[Path],
    footprints: Features,
    path: Path,
    job: Job,
    *,
    key: str = "",
    sight: float = 150.0,
    nearest: float = 25.0,
) -> int:
    """Write a row for each photo, with a line from the camera to the wall, and count the matches.

    Footprints that are not selected still block the view.
    """
    footprints, selected = footprints.in_whole()
    names, frame = identifiers(footprints, key), frame_around(footprints, job.feedback)
    if not frame.crs:
        raise InputError(
            "'{name}' has no CRS, so photos cannot be placed. Set `crs`.", name=footprints.name
        )
    shapes = polygons_of(frame, footprints, job.feedback)
    reading, _ = job.stages({"Reading": 9, "Writing": 1})
    cameras = list(reading.map(Camera.of, photos))
    degrees = np.array([(each.longitude, each.latitude) for each in cameras])
    located = np.flatnonzero(~np.isnan(degrees[:, 0]))
    here, north = np.full((2, len(photos), 2), np.nan)
    for target, step in ((here, 0), (north, 1e-5)):
        moved = transform_points(degrees[located] + [0, step], DEGREES, frame.crs)
        target[located] = frame.to_cells(np.where(np.isfinite(moved), moved, np.nan))
    headings = np.array([each.heading for each in cameras])
    bearings = np.arctan2(*(north - here).T[::-1]) + np.radians(headings)  # rows run southwards

    tree, found = shapely.STRtree(shapes), np.full(len(photos), NO_MATCH)
    lines = np.full(len(photos), None, object)
    for turn in np.radians(TURNS):
        unmatched = np.flatnonzero((found == NO_MATCH) & ~np.isnan(bearings))
        starts, angles = here[unmatched], bearings[unmatched] + turn
        ends = starts + sight * np.column_stack([np.cos(angles), np.sin(angles)])
        found[unmatched], lines[unmatched] = _first_hits(tree, starts, ends)
    no_heading = np.flatnonzero(np.isnan(headings) & ~np.isnan(here[:, 0]))
    points = shapely.points(here[no_heading])
    matched, near = tree.query_nearest(points, nearest, all_matches=False)
    found[no_heading[matched]] = near
    lines[no_heading[matched]] = shapely.shortest_line(points[matched], shapes[near])
    unselected = ~np.isin(found, selected)
    found[unselected], lines[unselected] = NO_MATCH, None

    status = np.full(len(photos), "line of sight", object)
    status[np.isnan(headings)] = "nearest"
    status[found == NO_MATCH] = "no footprint"
    status[np.isnan(degrees[:, 0])] = "no position"
    status[[not each.readable for each in cameras]] = "unreadable"
    for each in STATUSES:
        if count := int((status == each).sum()):
            job.feedback.info("{count} photos: {status}.", count=count, status=each)
    blank = [None] * len(footprints.fields)
    shown = replace(
        footprints,
        geometries=shapely.to_wkb(shapely.transform(lines, frame.to_map)).tolist(),
        rows=[blank if row == NO_MATCH else footprints.rows[row] for row in found],
    )
    fields = {
        "photo": (str, list(map(str, photos))),
        "footprint": (str, [None if row == NO_MATCH else str(names[row]) for row in found]),
        "status": (str, status.tolist()),
        "distance_m": (float, shapely.length(lines).round(1).tolist()),
        "heading": (float, headings.tolist()),
        "area_m2": (float, np.append(shapely.area(shapes), np.nan)[found].round(1).tolist()),
    }
    write_beside(path, shown, fields, job)
    return int((found != NO_MATCH).sum())


def _first_hits(
    tree: shapely.STRtree, starts: np.ndarray, ends: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Give the first footprint along each ray, and the line from the camera to its wall.

    A camera inside a footprint is a poor fix: it sees that one only if it sees no other.
    """
    found, lines = np.full(len(starts), NO_MATCH), np.full(len(starts), None, object)
    if not len(starts):
        return found, lines
    rays, cameras = shapely.linestrings(np.stack([starts, ends], axis=1)), shapely.points(starts)
    ray, shape = tree.query(rays, "intersects")
    within = shapely.intersection(rays[ray], tree.geometries[shape])
    sights = shapely.shortest_line(cameras[ray], within)
    distances = shapely.length(sights)
    order = np.argsort(np.where(distances > 0, distances, np.inf), kind="stable")[::-1]
    found[ray[order]], lines[ray[order]] = shape[order], sights[order]
    return found, lines


def matched_photos(
    matches: Features,
    footprints: Features,
    areas: np.ndarray,
    key: str,
    folder: Path | None,
    feedback: Feedback,
) -> tuple[list[Path], np.ndarray]:
    """Give the photos of a table of matches, and the row of each one's footprint."""
    row_of = {identifier_of(name): row for row, name in enumerate(identifiers(footprints, key))}
    named = map(identifier_of, matches.required_column("footprint"))
    rows = np.array([row_of.get(name, NO_MATCH) for name in named], int)
    used = np.flatnonzero(rows != NO_MATCH)
    noted = np.array(list(map(number_of, matches.column("area_m2") or [None] * len(rows))), float)
    # Ids change when a layer is saved anew. The areas tell whether they are still the same.
    changed = np.abs(noted[used] - areas[rows[used]]) > 0.1 + 0.002 * areas[rows[used]]
    too_many = len(used) / 2 if key else 1
    if changed.all() or changed.sum() >= too_many:
        raise InputError(
            "'{matches}' does not fit '{name}'. Give the footprints and the `key` that the photos "
            "were matched with. In a row that you correct yourself, empty area_m2.",
            matches=matches.name,
            name=footprints.name,
        )
    feedback.info("{count} photos show one of the footprints.", count=len(used))
    photos = matches.required_column("photo")
    return [_found(Path(str(photos[row])), folder) for row in used.tolist()], rows[used]


def _found(photo: Path, folder: Path | None) -> Path:
    """Look for a photo in `folder`, to which it may have moved, by ever less of its path."""
    moved = (folder.joinpath(*photo.parts[n:]) for n in range(len(photo.parts))) if folder else ()
    return next(filter(Path.is_file, moved), photo)
