"""LAS, LAZ and COPC files as one cloud, read in chunks."""

from __future__ import annotations

import math
import re
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import BadZipFile

import laspy
import numpy as np
from laspy import DecompressionSelection as Layers

from ..crs import (
    declared_vertical_unit,
    equivalent_crs,
    horizontal_crs,
    is_local,
    same_crs,
    transform_points,
    vertical_unit,
)
from ..engine import Feedback, Job
from ..errors import InputError
from ..grid import Extent, Grid, metre_grid
from ..heights import HEIGHT_UNITS
from ..location import assumed_crs, require_given_crs_fits
from .delivery import CLOUDS, OTHER_CLOUDS, Source
from .georeference import georeference
from .spans import Span, chunk_spans, even_spans, has_variable_chunks, read_span
from .strays import FEWEST, distinct_positions

UNCLASSIFIED, GROUND, LOW_NOISE, KEY_POINT, WATER = 1, 2, 7, 8, 9
ROAD, OVERLAP, HIGH_NOISE = 11, 12, 18
MILLIMETRES = 1000
SAMPLE = 1001  # points that are read to find where a file lies
WIDEST_TILE = 50_000  # m
FILTER_NAME = "Urban Fabric ground filter"  # the generating software, in the headers that it writes
REACH = 2_000_000.0  # m from the first tile: what 32 bits of millimetres hold


@contextmanager
def _reading(
    source: Source, name: str, columns: Sequence[str] | None = None
) -> Iterator[laspy.LasReader]:
    """With `columns`, LAZ 1.4 decodes only those, positions, classes and flags."""
    layers = (
        Layers.all()
        if columns is None
        else Layers.base() | Layers.Z | Layers.CLASSIFICATION | Layers.FLAGS
    )
    for column, layer in (("red", Layers.RGB), ("intensity", Layers.INTENSITY)):
        layers |= layer if column in (columns or ()) else 0
    with _explained(name), source.opened() as stream:
        yield laspy.open(stream, closefd=False, decompression_selection=layers)


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except (
        laspy.LaspyException,
        OSError,
        RuntimeError,
        ValueError,
        BadZipFile,
        EOFError,
        zlib.error,
    ) as error:
        raise InputError(
            "'{name}' cannot be read as a point cloud. It may be damaged or cut short: copy it "
            "again. ({cause})",
            name=name,
            cause=str(error),
        ) from error


@dataclass(frozen=True)
class PointFile:
    source: Source
    crs: str
    count: int
    corners: tuple[float, float, float, float]  # west, south, east, north
    bounded: bool  # otherwise the header is stale, and `corners` are just `anchor`
    height_range: tuple[float, float]  # as in the header
    first_point: tuple[float, ...]
    anchor: tuple[float, float]  # a position among the points
    height_unit: float | None  # in metres, where it is declared
    variable_chunks: bool
    point_format: int
    is_filtered: bool  # our ground filter wrote it
    unpacked: Path | None = None  # the copy that is read in place of a ZIP's member

    @classmethod
    def open(cls, path: Path, crs: str = "") -> list[PointFile | Source]:
        """The cloud in a file, or all in a ZIP. What is in another format is left a `Source`."""
        return [
            cls.of(source, crs) if source.has_ending(CLOUDS) else source
            for source in Source(path).contents()
        ]

    @classmethod
    def of(cls, source: Source, crs: str = "") -> PointFile:
        """`crs` overrides the file's own."""
        with _reading(source, source.path.name) as reader:
            header = reader.header
            variable_chunks = has_variable_chunks(header)
            first = reader.read_points(SAMPLE)
        corners = (*header.mins[:2].tolist(), *header.maxs[:2].tolist())
        first_point = tuple(float(first[axis][0]) for axis in "xyz") if len(first) else corners
        # A median, since the first point and the header's corners may be those of a stray.
        x, y = (float(np.median(np.asarray(first[a]))) for a in "xy") if len(first) else corners[:2]
        bounded = corners[0] - 1 <= x <= corners[2] + 1 and corners[1] - 1 <= y <= corners[3] + 1
        own, unit = georeference(header, could_be_degrees=max(abs(x), abs(y)) <= 360)
        # A layer's vertical CRS replaces the file's, but says nothing of a unit key.
        if unit is None or declared_vertical_unit(own):
            unit = declared_vertical_unit(crs) or unit
        return cls(
            source=source,
            crs=crs or own,
            count=header.point_count,
            corners=corners if bounded else (x, y, x, y),
            bounded=bounded,
            height_range=(header.z_min, header.z_max),
            first_point=first_point,
            anchor=(x, y),
            height_unit=unit,
            variable_chunks=variable_chunks,
            point_format=header.point_format.id,
            is_filtered=header.generating_software == FILTER_NAME,
        )

    @property
    def path(self) -> Path:
        return self.source.path

    @property
    def height_scale(self) -> float:
        """Metres per unit of height."""
        return self.height_unit or vertical_unit(self.crs)

    @property
    def ground_classes(self) -> tuple[int, ...]:
        """Class 11 is road only from point format 6. Before, it is reserved, or means withheld."""
        return (GROUND, KEY_POINT, ROAD) if self.point_format >= 6 else (GROUND, KEY_POINT)

    def spans(self) -> list[Span]:
        """Runs of points that make up the file, in its order."""
        if not self.variable_chunks:
            return even_spans(self.count)
        with _reading(self._stored, self.path.name) as reader:
            return chunk_spans(self._stored.file, reader.header)

    def header(self) -> laspy.LasHeader:
        with _reading(self._stored, self.path.name) as reader:
            return reader.header

    def read(self, span: Span, columns: Sequence[str] | None = None) -> laspy.ScaleAwarePointRecord:
        with _reading(self._stored, self.path.name, columns) as reader:
            return read_span(self._stored.file, reader, span)

    @property
    def _stored(self) -> Source:
        return Source(self.unpacked) if self.unpacked else self.source


@dataclass(frozen=True)
class Cloud:
    """Points are placed in millimetres of `frame`, a grid of true metres from a round origin."""

    files: tuple[PointFile, ...]
    frame: Grid

    @classmethod
    def of(
        cls,
        opened: Sequence[Sequence[PointFile | Source]],
        *,
        crs: str = "",
        height_unit: str | None = None,
        feedback: Feedback | None = None,
    ) -> Cloud:
        """From what `PointFile.open` gave. Files without a CRS take `crs`, else the others'."""
        feedback = feedback or Feedback()
        files = _each_once(_readable(opened, feedback), feedback)
        if not any(file.count for file in files):
            raise InputError("There are no points. Choose LAS or LAZ files, or a folder of them.")
        files = _located(files, crs, feedback)
        if height_unit:
            files = [replace(file, height_unit=HEIGHT_UNITS[height_unit]) for file in files]
        else:
            files = [_with_heights_of(crs, file) for file in files]
        first = max(files, key=lambda file: min(file.count, FEWEST))  # that is more than strays
        feedback.info(
            "Reading {points:,} points in {files} files, with heights in units of {metres:.7g} m.",
            points=sum(file.count for file in files),
            files=len(files),
            metres=first.height_scale,
        )
        return cls(tuple(files), _frame_of(first))

    @property
    def name(self) -> str:
        return ", ".join(file.path.name for file in self.files[:3]) + ", ..." * (
            len(self.files) > 3
        )

    def near(self, extent: Extent | None, metres: int) -> Cloud:
        """Without the files that lie further than this from an extent."""
        if extent is None:
            return self
        wanted = self.frame.under(extent).padded(metres)
        files = [
            f
            for f in self.files
            if not f.bounded
            or (self.frame.under(Extent(*f.corners, f.crs)).padded(1) & wanted).cells
        ]
        if not files:
            raise InputError("The extent lies outside the input. Check it and its CRS.")
        return replace(self, files=tuple(files))

    def unpacked(self, job: Job) -> Cloud:
        """With the members of ZIP files copied to the scratch folder, ready to be read."""
        zipped = [file for file in self.files if file.source.members and not file.unpacked]
        if not zipped:
            return self
        paths = job.map(lambda file: file.source.unpacked(job), zipped)
        copies = dict(zip(zipped, paths, strict=True))
        files = (replace(file, unpacked=copies.get(file, file.unpacked)) for file in self.files)
        return replace(self, files=tuple(files))

    def positions(
        self, file: PointFile, points: laspy.ScaleAwarePointRecord
    ) -> dict[str, np.ndarray]:
        """`x` and `y` in whole millimetres, which do not depend on the file's offsets, and `z`.

        `z` is in metres, and is NaN for strays that are out of the frame's reach.
        """
        west, across, _, north, _, down = self.frame.transform
        if same_crs(file.crs, self.frame.crs):
            x, y, (scale_x, scale_y, _) = points.X, points.Y, points.scales
            west, north = west - points.offsets[0], north - points.offsets[1]
        else:
            x, y = transform_points(
                np.column_stack([points.x, points.y]), file.crs, self.frame.crs
            ).T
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


def is_noise(points: laspy.ScaleAwarePointRecord) -> np.ndarray:
    classes = np.asarray(points.classification)
    return (classes == LOW_NOISE) | (classes == HIGH_NOISE) | np.asarray(points.withheld, bool)


def plain_name(path: Path) -> str:
    """The file's name, without the mark of COPC."""
    is_copc = path.name.lower().endswith(".copc.laz")
    return path.name[: -len(".copc.laz")] + path.suffix if is_copc else path.name


def _readable(
    opened: Sequence[Sequence[PointFile | Source]], feedback: Feedback
) -> list[PointFile]:
    """The LAS and LAZ files. Any other that has no such copy is refused, or if in doubt, named."""
    found = [each for contents in opened for each in contents]
    files = [each for each in found if isinstance(each, PointFile)]
    stems = {_stem(file.path) for file in files}
    others = [
        each
        for each in found
        if isinstance(each, Source) and _stem(each.path.with_suffix("")) not in stems
    ]
    for other in others:
        if other.has_ending(OTHER_CLOUDS):
            raise InputError(
                "'{path}' is a point cloud in a form that cannot be read. Unpack it or convert it "
                "to LAZ, or choose the other files in POINTS.",
                path=other.path,
            )
    if others:
        feedback.warn(
            "These files are no LAS, LAZ or ZIP, and are not read: {names}. If they hold points, "
            "unpack them or convert them to LAZ.",
            names=", ".join(other.path.name for other in others),
        )
    return files


def _each_once(files: Sequence[PointFile], feedback: Feedback) -> list[PointFile]:
    """Without copies: COPC or LAS beside LAZ, a ZIP beside its contents, our filter's output."""
    originals = {(file.count, file.first_point): file for file in files if not file.is_filtered}
    seen: dict[object, PointFile] = {}
    kept = []
    for file in sorted(files, key=_preference):
        path = file.path.resolve()
        bounds = np.round([*file.corners, *file.height_range], 6).tobytes()
        keys = [(_stem(path), file.count, where) for where in (path.parent, bounds)]
        twin = next((seen[key] for key in keys if key in seen), None)
        if file.is_filtered:
            twin = twin or originals.get((file.count, file.first_point))
        if twin:
            feedback.info(
                "'{path}' is skipped as a copy of '{twin}'.", path=file.path, twin=twin.path
            )
        else:
            kept.append(file)
        seen |= dict.fromkeys(keys, twin or file)
    return sorted(kept, key=lambda each: each.path)


def _preference(file: PointFile) -> tuple[object, ...]:
    """Of several copies, the one that sorts first by this is read."""
    path = file.path
    return file.is_filtered, len(file.source.members), len(path.parts), len(path.name), path


def _stem(path: Path) -> str:
    return re.sub(r"(\.copc)?\.la[sz]$", "", path.name, flags=re.IGNORECASE)


def _located(files: Sequence[PointFile], given: str, feedback: Feedback) -> list[PointFile]:
    """The files, of which those without a CRS take the given one, else that of the others."""
    require_given_crs_fits(given, [(file.path.name, file.crs) for file in files if file.count])
    bare = [file for file in files if file.count and (not file.crs or is_local(file.crs))]
    if not bare:
        return list(files)
    others = [given, *(file.crs for file in files)]
    corners = np.reshape(bare[0].corners, (2, 2))
    crs = assumed_crs(bare[0].path.name, bare[0].crs, corners, others, feedback)
    return [replace(f, crs=crs) if not f.crs or is_local(f.crs) else f for f in files]


def _with_heights_of(given: str, file: PointFile) -> PointFile:
    """A given vertical CRS counts for a file that declares no unit of heights."""
    unit = declared_vertical_unit(given)
    if unit is None or not equivalent_crs(given, file.crs):
        return file
    if not math.isclose(file.height_unit or unit, unit, rel_tol=1e-5):
        raise InputError(
            "CRS has heights in units of {given:.7g} m, but '{name}' says {own:.7g} m. "
            "Set HEIGHT_UNIT to the right one.",
            given=unit,
            name=file.path.name,
            own=file.height_unit,
        )
    return replace(file, height_unit=file.height_unit or unit)
