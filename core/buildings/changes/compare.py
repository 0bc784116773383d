"""Give every building of a register, and every detection beyond it, a status."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
import shapely

from ...engine import Feedback, Job
from ...errors import InputError
from ...geometry import Extent, Grid, metre_grid
from ...heights.checks import checked_surface
from ...raster import Raster
from ...raster.retile import retiled
from ...vectors import Features
from ...vectors.shapes import box_of, polygons_of, window_around
from .additions import Additions, find_additions, without_rubble
from .coverage import hull_of, lie_within
from .evidence import Evidence
from .losses import find_losses
from .matching import Blocks, covered_share
from .result import Changes, Rows
from .rises import height_changes
from .rows import added_rows, register_rows
from .shift import FURTHEST, moved, register_shift
from .status import (
    DEMOLISHED,
    NEW,
    NO_GEOMETRY,
    NOT_ASSESSABLE,
    NOT_COVERED,
    NOT_REGISTERED,
    NOT_SURVEYED,
    UNCHANGED,
)
from .survey import Survey


@dataclass(frozen=True)
class Outlines:
    """A layer's usable features as shapes in metres."""

    layer: Features  # the whole of it
    shapes: np.ndarray
    positions: np.ndarray  # of each shape in the layer
    chosen: np.ndarray  # the shape of each selected feature, or -1 if it has none
    is_selection: bool

    @classmethod
    def of(cls, features: Features, frame: Grid, feedback: Feedback) -> Outlines:
        layer, selected = features.in_whole()
        shapes = polygons_of(frame, layer, feedback)
        usable = ~shapely.is_missing(shapes)
        chosen = np.where(usable, np.cumsum(usable) - 1, -1)[selected]
        return cls(layer, shapes[usable], np.flatnonzero(usable), chosen, bool(features.whole))

    @property
    def selected(self) -> np.ndarray:
        """Give the shapes of the selected features."""
        return self.shapes[self.chosen[self.chosen >= 0]]


def compare_with_register(
    detected: Features,
    register: Features,
    job: Job,
    *,
    area: Features | None = None,
    extent: Extent | None = None,
    surface: Raster | None = None,
    earlier: Raster | None = None,
    tolerance: float = 1.0,
    min_area: float = 10.0,
) -> Changes:
    """Compare the whole layers, and keep the rows that concern any selection of them."""
    reading, comparing = job.stages({"Reading": 1, "Comparing": 4})
    shifting, losing, adding, rising = comparing.steps(4)
    frame = frame_of(register.in_whole()[0])
    known, found = (Outlines.of(each, frame, job.feedback) for each in (register, detected))
    region = shapely.union_all(polygons_of(frame, area, job.feedback)) if area else None
    if surface:
        surface = retiled(surface, surface.grid, surface.grid.window, reading)
        surface = checked_surface(surface, Feedback())
    if earlier:
        earlier = retiled(earlier, earlier.grid, earlier.grid.window, reading)

    # From here on the detections and the survey lie where the register would have them.
    shifting.advance(0)
    shift = register_shift(known.shapes, found.shapes)
    found = replace(found, shapes=moved(found.shapes, shift))
    survey = Survey(frame, region, extent, surface, shift)
    roofs = Blocks(found.shapes, tolerance)
    evidence = Evidence(survey, [shapely.STRtree(known.shapes), roofs.buildings])
    losses = find_losses(known.shapes, roofs, evidence, min_area, losing)
    _require_overlap(known, found, losses.reason)

    adding.advance(0)
    standing = np.flatnonzero(losses.status != DEMOLISHED)
    additions = find_additions(roofs, known.shapes[standing], min_area)
    if losses.shows_roofs:
        additions = without_rubble(additions, losses.pieces, evidence, adding.without_progress())
    extends = np.append(standing, -1)[additions.extends]
    # An addition is judged only where the register is complete.
    coverage = hull_of(known.shapes, frame) if region is None else region
    judged = lie_within(additions.shapes, coverage)
    if region is None:
        judged |= extends >= 0
    if extent is not None:
        in_extent = box_of(frame.under(extent))
        judged &= lie_within(additions.shapes, in_extent)
        coverage = shapely.intersection(coverage, in_extent)
    extends = np.where(judged & losses.detected[extends], extends, -1)
    additions = replace(additions, extends=extends)
    added = added_rows(additions, judged, found.shapes, _values_of(found), evidence, adding)
    rises = height_changes(survey, earlier, known.shapes, rising)
    buildings, lost = register_rows(known.shapes, losses, added, extends, rises)

    listed = (extends < 0) & _concerned(additions.shapes, known, found, survey)
    # A feature without a shape has the index -1, which picks this last row.
    blank = Rows.of(np.array([None]), NOT_ASSESSABLE)
    blank.reason[:] = NO_GEOMETRY
    rows = (buildings + blank)[known.chosen] + added[listed]
    part_rows = _rows_of_parts(known, losses.owners, additions, listed & judged, listed)
    in_coverage = found.shapes[lie_within(found.shapes, coverage)]
    _tell(rows, survey, found.layer.name, tolerance, job.feedback)
    return Changes(
        survey,
        rows,
        (lost + added)[part_rows >= 0],
        part_rows[part_rows >= 0],
        np.append(shapely.area(known.shapes), 0)[known.chosen],
        np.append(losses.detected, False)[known.chosen],
        known.shapes,
        in_coverage[_concerned(in_coverage, known, found, survey)],
    )


def frame_of(register: Features) -> Grid:
    """Give a grid of true metres in the middle of the register, in its CRS."""
    shapes = shapely.from_wkb(np.array(register.geometries, object), on_invalid="ignore")
    shapes = shapes[shapely.area(shapes) > 0]
    if not len(shapes):
        raise InputError("'{name}' holds no polygon.", name=register.name)
    x, y = np.median(shapely.bounds(shapes)[:, :2], axis=0).tolist()
    return metre_grid(x, y, register.crs)


def _require_overlap(known: Outlines, found: Outlines, reasons: np.ndarray) -> None:
    if (reasons == NOT_SURVEYED).all():
        raise InputError(
            "No building of '{name}' lies in what was surveyed. Check `dsm`, `area` and their CRS.",
            name=known.layer.name,
        )
    near = window_around(known.shapes).padded(1000)
    if len(found.shapes) and not (window_around(found.shapes) & near).cells:
        raise InputError(
            "'{name}' lies far from '{register}'. Check their CRS.",
            name=found.layer.name,
            register=known.layer.name,
        )


def _values_of(found: Outlines) -> dict[str, np.ndarray]:
    """Give the fields that `extractbuildings` writes, with NaN where a detection has no number."""
    values = {}
    for name in ("height_m", "confidence", "at_edge"):
        column = found.layer.column(name) or [None] * len(found.layer.geometries)
        numbers = [each if isinstance(each, int | float) else np.nan for each in column]
        values[name] = np.array(numbers, float)[found.positions]
    return values


def _concerned(shapes: np.ndarray, known: Outlines, found: Outlines, survey: Survey) -> np.ndarray:
    """Tell which detected shapes are selected, and lie among or next to selected buildings."""
    wanted = np.ones(len(shapes), bool)
    if known.is_selection and survey.area is None:
        wanted = lie_within(shapes, hull_of(known.selected, survey.frame))
        shape, nearest = shapely.STRtree(known.shapes).query_nearest(shapes)
        wanted[shape[np.isin(nearest, known.chosen)]] = True
    if found.is_selection:
        wanted &= covered_share(shapes, shapely.STRtree(found.selected)) > 0.01
    return wanted


def _rows_of_parts(
    known: Outlines, losers: np.ndarray, additions: Additions, new: np.ndarray, listed: np.ndarray
) -> np.ndarray:
    """Give the row of each lost piece and then of each addition, or -1 if it is no part of one."""
    row_of = np.full(len(known.shapes) + 1, -1)
    row_of[known.chosen] = np.arange(len(known.chosen))
    row_of[-1] = -1
    own_row = len(known.chosen) + np.cumsum(listed) - 1
    return np.append(row_of[losers], np.where(new, own_row, row_of[additions.extends]))


def _seems_misplaced(rows: Rows) -> bool:
    """Tell whether the changes look like a shift that is too large to be found."""
    gone, unchanged = (int((rows.status == each).sum()) for each in (DEMOLISHED, UNCHANGED))
    added = int(((rows.status == NEW) | (rows.reason == NOT_REGISTERED)).sum())
    return min(gone, 2 * added) > max(2, unchanged)


def _tell(rows: Rows, survey: Survey, name: str, tolerance: float, feedback: Feedback) -> None:
    """Log what the comparison has found out about its inputs."""
    if np.hypot(*survey.shift) > tolerance:
        feedback.warn(
            "The register is shifted {east:+.1f} m east and {north:+.1f} m north of the "
            "detections. That is removed first, and additions are drawn to fit the register. "
            "Check the CRS of both.",
            **survey.shift_on_map,
        )
    elif survey.shift.any():
        feedback.info(
            "The register is shifted {east:+.1f} m east and {north:+.1f} m north of the "
            "detections. That is removed first.",
            **survey.shift_on_map,
        )
    if _seems_misplaced(rows):
        feedback.warn(
            "Most of the register seems demolished, and about as much seems new. If it lies over "
            "{metres:g} m off the detections, check the CRS and the datum of both.",
            metres=FURTHEST,
        )
    if count := int((rows.reason == NOT_COVERED).sum()):
        feedback.warn(
            "'{name}' seems to cover only a part of the survey. {count} buildings beyond it are "
            "not assessed. To set the limit yourself, give `area` or `extent`.",
            name=name,
            count=count,
        )
    if count := int((rows.reason == NOT_REGISTERED).sum()):
        feedback.info(
            "{count} detections lie beyond the register, and are not assessed. If it is complete "
            "there too, give that as `area`, and they will be new.",
            count=count,
        )
