"""Give every building of a register, and every detection beyond it, a status."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import shapely

from ...engine import Feedback, Job
from ...errors import InputError
from ...geometry import Grid, metre_grid
from ...heights.checks import checked_surface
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
    changed_area: np.ndarray  # m²
    rise: np.ndarray  # m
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
    reading, comparing = job.stages({"Reading": 1, "Comparing": 19})
    observing, losing, adding, rising, scoring = comparing.steps(5)
    layer, selected = register.in_whole()
    frame = _frame_of(layer)
    features = polygons_of(frame, layer, job.feedback)
    usable = np.flatnonzero(~shapely.is_missing(features))
    known = features[usable]
    all_detected, chosen = detected.in_whole()
    detections = polygons_of(frame, all_detected, job.feedback)
    roofs = shapely.get_parts(_dissolved(_present(detections)))
    region = shapely.union_all(polygons_of(frame, area, job.feedback)) if area else None
    if surface:
        surface = retiled(surface, surface.grid, surface.grid.window, reading)
        surface = checked_surface(surface, Feedback())
    if earlier:
        earlier = retiled(earlier, earlier.grid, earlier.grid.window, reading)
    survey = Survey(frame, region, surface, earlier)

    seen = survey.observed_share(known, observing)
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
    status, changed = _losses(known, roofs, seen, survey, tolerance, min_area, losing)
    if (status == DEMOLISHED).sum() > (status == UNCHANGED).sum():
        job.feedback.warn(
            "Most buildings seem demolished. If '{name}' covers only a part of the DSM, give that "
            "part as `area`.",
            name=detected.name,
        )

    # An addition is judged only where the register is complete.
    additions = Additions.of(roofs, known, tolerance, min_area)
    coverage = Survey(frame, shapely.union_all(_hull(known, frame)) if region is None else region)
    judged = coverage.observed_share(additions.shapes, adding) >= AMONG
    if area is None:
        judged |= additions.extends >= 0
    standing = np.flatnonzero(np.isin(status, (UNCHANGED, REDUCED)))
    is_extension = judged & np.isin(additions.extends, standing)
    extended, extensions = additions.extends[is_extension], additions.shapes[is_extension]
    shapes = known.copy()
    for building, extension in zip(extended, extensions, strict=True):
        shapes[building] = shapely.union(shapes[building], extension)
    gained = np.bincount(extended, shapely.area(extensions), len(known))
    status[gained > changed] = EXTENDED
    changed += gained

    rise, share = survey.height_changes(known, rising)
    rise[np.isin(status, (DEMOLISHED, NOT_ASSESSABLE))] = 0
    moved = (status == UNCHANGED) & (rise != 0)
    status[moved] = np.where(rise[moved] > 0, RAISED, LOWERED)
    changed[moved] = (share * shapely.area(known))[moved]

    def concerned(shapes: np.ndarray) -> np.ndarray:
        """Tell which detected shapes are selected, and lie among or next to selected buildings."""
        wanted = np.ones(len(shapes), bool)
        if register.whole and area is None:
            wanted = covered_share(shapes, _hull(_present(features[selected]), frame)) >= AMONG
            shape, nearest = shapely.STRtree(features).query_nearest(shapes)
            wanted[shape[np.isin(nearest, selected)]] = True
        if detected.whole:
            wanted &= covered_share(shapes, detections[chosen]) > 0
        return wanted

    listed = ~is_extension & concerned(additions.shapes)

    def rows(of_usable: np.ndarray, otherwise: object, of_additions: np.ndarray) -> np.ndarray:
        """Give a column of the result: the selected buildings, and then the listed additions."""
        column = np.full(len(features), otherwise, of_usable.dtype)
        column[usable] = of_usable
        return np.concatenate([column[selected], of_additions[listed]])

    in_coverage = roofs[coverage.observed_share(roofs, scoring) >= AMONG]
    in_coverage = in_coverage[concerned(in_coverage)]
    return Changes(
        frame,
        rows(shapes, None, additions.shapes),
        rows(status, NOT_ASSESSABLE, np.where(judged, NEW, NOT_ASSESSABLE)),
        rows(changed, 0, np.where(judged, shapely.area(additions.shapes), 0)),
        rows(rise, 0, np.zeros(len(judged))),
        np.nan_to_num(shapely.area(features[selected])),
        shapely.area(in_coverage),
        covered_share(in_coverage, grown(known, tolerance)) >= 0.5,
    )


def _present(shapes: np.ndarray) -> np.ndarray:
    return shapes[~shapely.is_missing(shapes)]


def _hull(buildings: np.ndarray, frame: Grid) -> np.ndarray:
    """Give the polygons of a tight hull around the buildings."""
    return surveyed_area(buildings, frame, window_around(buildings), rim=0)


def _losses(
    known: np.ndarray,
    roofs: np.ndarray,
    seen: np.ndarray,
    survey: Survey,
    tolerance: float,
    min_area: float,
    job: Job,
) -> tuple[np.ndarray, np.ndarray]:
    """Give the status of each building by what is left of it, and the m² that it has lost."""
    missing = uncovered(known, roofs, tolerance)
    lost = shapely.area(missing)
    lost[lost > 0] *= survey.observed_share(missing[lost > 0], job)
    gone, areas = is_gone(known, roofs, tolerance), shapely.area(known)
    status = np.where(lost >= np.maximum(min_area, REDUCTION * areas), REDUCED, UNCHANGED)
    status[gone] = DEMOLISHED
    status[(seen < SEEN) | (gone & ((seen < WELL_SEEN) | (areas < min_area)))] = NOT_ASSESSABLE
    return status, np.select([status == DEMOLISHED, status == REDUCED], [areas, lost])


def _frame_of(register: Features) -> Grid:
    """Give a grid of true metres in the middle of the register, in its CRS."""
    shapes = shapely.from_wkb(np.array(register.geometries, object), on_invalid="ignore")
    shapes = shapes[shapely.area(shapes) > 0]
    if not len(shapes):
        raise InputError("'{name}' holds no polygon.", name=register.name)
    x, y = np.median(shapely.bounds(shapes)[:, :2], axis=0).tolist()
    return metre_grid(x, y, register.crs)


def _dissolved(shapes: np.ndarray) -> np.ndarray:
    """Join the shapes that overlap or touch, and keep the others as they are."""
    first, second = shapely.STRtree(shapes).query(shapes, "intersects")
    meets = np.zeros(len(shapes), bool)
    meets[first[first != second]] = True
    return np.append(shapes[~meets], shapely.union_all(shapes[meets])) if meets.any() else shapes
