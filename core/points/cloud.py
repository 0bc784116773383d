"""LAS, LAZ and COPC files as one cloud, read in chunks."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from laspy import ScaleAwarePointRecord as Records

from ..engine import Feedback, Job
from ..errors import InputError
from ..geometry import Extent, Grid, metre_grid
from ..geometry.crs import (
    declared_vertical_unit,
    equivalent_crs,
    horizontal_crs,
    is_local,
    same_crs,
    transform_points,
)
from ..raster.band import HEIGHT_UNITS
from ..raster.missing_crs import assumed_crs, require_given_crs_fits
from .delivery import Source
from .files import PointFile
from .selection import each_once, readable
from .strays import FEWEST, distinct_positions

MILLIMETRES = 1000
WIDEST_TILE = 50_000  # m
REACH = 2_000_000.0  # m from the first tile: what 32 bits of millimetres hold


@dataclass(frozen=True)
class Cloud:
    """These are the files of a survey, in one frame.

    Points are placed in millimetres of `frame`, a grid of true metres from a round origin.
    """

    files: tuple[PointFile, ...]
    frame: Grid
    picked: frozenset[Path] = frozenset()  # the files that were named one by one, not by folder

    @classmethod
    def of(
        cls,
        opened: Sequence[Sequence[PointFile | Source]],
        *,
        crs: str = "",
        height_unit: str | None = None,
        picked: Sequence[Path] = (),
        feedback: Feedback,
    ) -> Cloud:
        """Join what `PointFile.open` gave. Files without a CRS take `crs`, else the others'."""
        files = each_once(readable(opened, feedback), feedback)
        if not any(file.count for file in files):
            raise InputError("There are no points. Choose LAS or LAZ files, or a folder of them.")
        files = _located(files, crs, feedback)
        if height_unit:
            files = [replace(file, height_unit=HEIGHT_UNITS[height_unit]) for file in files]
        else:
            files = [_with_heights_of(crs, file) for file in files]
        first = max(files, key=lambda file: min(file.count, FEWEST))  # the first that is no stray
        feedback.info(
            "Reading {points:,} points in {files} files, with heights in units of {metres:.7g} m.",
            points=sum(file.count for file in files),
            files=len(files),
            metres=first.height_scale,
        )
        return cls(tuple(files), _frame_of(first), frozenset(picked))

    @property
    def name(self) -> str:
        names = ", ".join(file.path.name for file in self.files[:3])
        return f"{names}, ..." if len(self.files) > 3 else names

    def folder_of(self, file: PointFile) -> Path | None:
        """Give the folder whose files are one survey with this one. All picked files share None.

        A ZIP file counts as a folder, unless it is named after the cloud in it.
        """
        folder = file.path.parent
        if file.source.members and folder.stem in (file.path.name, file.path.stem):
            folder = folder.parent
        is_picked = file.source.file in self.picked and folder == file.source.file.parent
        return None if is_picked else folder

    def near(self, extent: Extent | None, metres: int) -> Cloud:
        """Leave out the files that lie further than so many metres from an extent."""
        if extent is None:
            return self
        wanted = self.frame.under(extent).padded(metres)
        files = []
        for file in self.files:
            bounds = Extent(*file.corners, file.crs)
            if not file.bounded or (self.frame.under(bounds).padded(1) & wanted).cells:
                files.append(file)
        if not files:
            raise InputError("The extent lies outside the input. Check it and its CRS.")
        return replace(self, files=tuple(files))

    def unpacked(self, job: Job) -> Cloud:
        """Copy the members of ZIP files to the scratch folder, ready to be read."""
        zipped = [file for file in self.files if file.source.members and not file.unpacked]
        if not zipped:
            return self
        paths = job.map(lambda file: file.source.unpacked(job), zipped)
        copies = dict(zip(zipped, paths, strict=True))
        files = (replace(file, unpacked=copies.get(file, file.unpacked)) for file in self.files)
        return replace(self, files=tuple(files))

    def positions(self, file: PointFile, points: Records) -> dict[str, np.ndarray]:
        """Give `x` and `y` in whole millimetres of the frame, and `z` in metres.

        They do not depend on the file's offsets. `z` is NaN for strays out of the frame's reach.
        """
        west, across, _, north, _, down = self.frame.transform
        if same_crs(file.crs, self.frame.crs):
            x, y, (scale_x, scale_y, _) = points.X, points.Y, points.scales
            west, north = west - points.offsets[0], north - points.offsets[1]
        else:
            own = np.column_stack([points.x, points.y])
            x, y = transform_points(own, file.crs, self.frame.crs).T
            scale_x = scale_y = 1.0
        x, y = x * (scale_x * MILLIMETRES / across), y * (scale_y * MILLIMETRES / down)
        x -= west * MILLIMETRES / across
        y -= north * MILLIMETRES / down
        z = np.asarray(points.z) * file.height_scale
        if not max(x.max(), -x.min(), y.max(), -y.min()) < REACH * MILLIMETRES:
            beyond = ~(np.maximum(np.abs(x), np.abs(y)) < REACH * MILLIMETRES)
            if distinct_positions(points.X[beyond], points.Y[beyond]) >= FEWEST:
                raise InputError(
                    "'{name}' has points over {limit:,.0f} km from the others. Check its CRS.",
                    name=file.path.name,
                    limit=REACH / 1000,
                )
            x[beyond], y[beyond], z[beyond] = 0, 0, np.nan
        return {
            "x": np.rint(x, out=x).astype(np.int32),
            "y": np.rint(y, out=y).astype(np.int32),
            "z": z.astype(np.float32),
        }


def _frame_of(file: PointFile) -> Grid:
    """Give a grid of true metres whose origin is a round position near the file."""
    crs = file.crs
    # Heights are written in metres, so outputs must not name a vertical CRS in feet.
    if declared_vertical_unit(crs) not in (None, 1):
        crs = horizontal_crs(crs)
    # The corner does not depend on the order of the points, so it is preferred while it is near.
    west, _, _, north = file.corners
    frame = metre_grid(*file.anchor, crs)
    if np.abs(frame.to_cells(np.array([west, north]))).max() < WIDEST_TILE:
        frame = metre_grid(west, north, crs)
    return frame.rounded(1000)


def _located(files: Sequence[PointFile], given: str, feedback: Feedback) -> list[PointFile]:
    """Give the files without a CRS the given one, or else that of the others."""
    require_given_crs_fits(given, [(file.path.name, file.crs) for file in files if file.count])
    bare = {file for file in files if not file.crs or is_local(file.crs)}
    first = next((file for file in files if file.count and file in bare), None)
    if first is None:
        return list(files)
    others = [given, *(file.crs for file in files)]
    corners = np.reshape(first.corners, (2, 2))
    crs = assumed_crs(first.path.name, first.crs, corners, others, feedback)
    return [replace(file, crs=crs) if file in bare else file for file in files]


def _with_heights_of(given: str, file: PointFile) -> PointFile:
    """Apply a given vertical CRS to a file that declares no unit of heights."""
    unit = declared_vertical_unit(given)
    if unit is None or not equivalent_crs(given, file.crs):
        return file
    if not math.isclose(file.height_unit or unit, unit, rel_tol=1e-5):
        raise InputError(
            "`crs` has heights in units of {given:.7g} m, but '{name}' says {own:.7g} m. Set "
            "`height_unit` to the right one.",
            given=unit,
            name=file.path.name,
            own=file.height_unit,
        )
    return replace(file, height_unit=file.height_unit or unit)
