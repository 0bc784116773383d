"""Give every building of a register, and every detection beyond it, a status."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

from ...engine import Job
from ...errors import InputError
from ...geometry import Grid, metre_grid
from ...raster import Raster
from ...raster.retile import retiled
from ...vectors import Features
from ...vectors.shapes import polygons_of, surveyed_area, window_around
from .matching import Additions, covered_share, grown, is_gone, uncovered
from .status import DEMOLISHED, EXTENDED, LOWERED, NEW, NOT_ASSESSABLE, RAISED, REDUCED, UNCHANGED
from .survey import Survey

SEEN, WELL_SEEN = 0.5, 0.8  # shares that must be surveyed to judge a building, and to call it gone
REDUCTION = 0.15  # the least share of a building that counts as a loss
AMONG = 0.3  # a detection with less of it within the register's coverage lies beyond it


@dataclass(frozen=True)
class Changes:
    """A row for each feature of the register, then one for each addition. Shapes are in metres."""

    frame: Grid
    shapes: np.ndarray  # an extended building with its extension; None without a usable geometry
    status: np.ndarray
    changed_area: np.ndarray
    rise: np.ndarray
    register_areas: np.ndarray
    detected_areas: np.ndarray  # of the detections that could be judged
    detected_matches: np.ndarray  # whether each of those is mostly in the register


def compare_with_register(
    detected: Features,
    register: Features,
    job: Job,
    *,
    area: Features | None = None,
    surface: Raster | None = None,
    earlier: Raster | None = None,
    tolerance: float = 1.0,
    min_area: float = 10.0,
) -> Changes:
    """Compare the whole layers, and keep the rows that concern any selection of them."""
    layer, selected = register.in_whole()
    frame = _frame_of(layer)
    features = polygons_of(frame, layer, job.feedback)
    usable = np.flatnonzero(~shapely.is_missing(features))
    known = features[usable]
    all_detected, chosen = detected.in_whole()
    detections = polygons_of(frame, all_detected, job.feedback)
    roofs = shapely.get_parts(_dissolved(detections[~shapely.is_missing(detections)]))
    region = shapely.union_all(polygons_of(frame, area, job.feedback)) if area else None
    rasters = (
        each and retiled(each, each.grid, each.grid.window, job.part(0, 0.05))
        for each in (surface, earlier)
    )
    survey = Survey(frame, region, *rasters)

    seen = survey.observed_share(known, job.part(0.05, 0.25))
    if not (seen > 0).any():
        raise InputError(
            "No building of '{name}' lies in what was surveyed. Check `dsm`, `area` and their CRS.",
            name=register.name,
        )
    if len(roofs) and not (window_around(roofs) & window_around(known).padded(1000)).cells:
        raise InputError(
            "'{name}' lies far from '{register}'. Check their CRS.",
            name=detected.name,
            register=register.name,
        )
    status, changed = _losses(known, roofs, seen, survey, tolerance, min_area, job.part(0.25, 0.55))

    if (status == DEMOLISHED).sum() > (status == UNCHANGED).sum():
        job.feedback.warn(
            "Most buildings seem demolished. If '{name}' covers only a part of the DSM, give that "
            "part as `area`.",
            name=detected.name,
        )

    additions = Additions.of(roofs, known, tolerance, min_area)
    job.advance(0.75)
    if region is None:
        region = shapely.union_all(surveyed_area(known, frame, window_around(known), rim=0))
    coverage = Survey(frame, region)
    judged = coverage.observed_share(additions.shapes, job.part(0.75, 0.78)) >= AMONG
    judged |= (additions.extends >= 0) & (area is None)

    shapes = known.copy()
    extends = (
        judged
        & (additions.extends >= 0)
        & np.isin(np.append(status, NEW)[additions.extends], (UNCHANGED, REDUCED))
    )
    for building, part in zip(additions.extends[extends], additions.shapes[extends], strict=True):
        shapes[building] = shapely.union(shapes[building], part)
    gained = np.bincount(
        additions.extends[extends], shapely.area(additions.shapes[extends]), len(known)
    )
    status[gained > changed] = EXTENDED
    changed += gained

    rise, share = survey.height_changes(known, job.part(0.8, 0.95))
    rise[np.isin(status, (DEMOLISHED, NOT_ASSESSABLE))] = 0
    moved = (status == UNCHANGED) & (rise != 0)
    status[moved] = np.where(rise[moved] > 0, RAISED, LOWERED)
    changed[moved] = (share * shapely.area(known))[moved]

    def concerned(shapes: np.ndarray) -> np.ndarray:
        """Tell which detected shapes are selected, and lie among or next to selected buildings."""
        wanted = np.ones(len(shapes), bool)
        if detected.whole:
            wanted &= covered_share(shapes, detections[chosen]) > 0
        if register.whole and area is None:
            own = features[selected][~shapely.is_missing(features[selected])]
            hull = surveyed_area(own, frame, window_around(own), rim=0)
            is_near = covered_share(shapes, hull) >= AMONG
            shape, nearest = shapely.STRtree(features).query_nearest(shapes)
            is_near[shape[np.isin(nearest, selected)]] = True
            wanted &= is_near
        return wanted

    listed = ~extends & concerned(additions.shapes)

    def rows(of_usable: np.ndarray, otherwise: object, of_additions: np.ndarray) -> np.ndarray:
        column = np.full(len(features), otherwise, of_usable.dtype)
        column[usable] = of_usable
        return np.concatenate([column[selected], of_additions[listed]])

    in_coverage = roofs[coverage.observed_share(roofs, job.part(0.95, 1)) >= AMONG]
    in_coverage = in_coverage[concerned(in_coverage)]
    return Changes(
        frame,
        rows(shapes, None, additions.shapes),
        rows(status, NOT_ASSESSABLE, np.where(judged, NEW, NOT_ASSESSABLE)),
        rows(changed, 0, shapely.area(additions.shapes) * judged),
        rows(rise, 0, np.zeros(len(judged))),
        np.nan_to_num(shapely.area(features[selected])),
        shapely.area(in_coverage),
        covered_share(in_coverage, grown(known, tolerance)) >= 0.5,
    )


def _losses(
    known: np.ndarray,
    roofs: np.ndarray,
    seen: np.ndarray,
    survey: Survey,
    tolerance: float,
    min_area: float,
    job: Job,
) -> tuple[np.ndarray, np.ndarray]:
    """The status of each building by what is left of it, and the area that it has lost."""
    missing = uncovered(known, roofs, tolerance)
    lost = shapely.area(missing)
    lost[lost > 0] *= survey.observed_share(missing[lost > 0], job)
    gone, areas = is_gone(known, roofs, tolerance), shapely.area(known)
    status = np.select(
        [
            (seen < np.where(gone, WELL_SEEN, SEEN)) | (gone & (areas < min_area)),
            gone,
            lost >= np.maximum(min_area, REDUCTION * areas),
        ],
        [NOT_ASSESSABLE, DEMOLISHED, REDUCED],
        UNCHANGED,
    )
    return status, np.select([status == DEMOLISHED, status == REDUCED], [areas, lost])


def _frame_of(register: Features) -> Grid:
    """A grid of true metres in the middle of the register, in its CRS."""
    shapes = shapely.from_wkb(np.array(register.geometries, object), on_invalid="ignore")
    shapes = shapes[shapely.area(shapes) > 0]
    if not len(shapes):
        raise InputError("'{name}' holds no polygon.", name=register.name)
    x, y = np.median(shapely.bounds(shapes)[:, :2], axis=0).tolist()
    return metre_grid(x, y, register.crs)


def _dissolved(shapes: np.ndarray) -> np.ndarray:
    """Those that overlap or touch, as one."""
    first, second = shapely.STRtree(shapes).query(shapes, "intersects")
    meets = np.zeros(len(shapes), bool)
    meets[first[first != second]] = True
    return np.append(shapes[~meets], shapely.union_all(shapes[meets])) if meets.any() else shapes
