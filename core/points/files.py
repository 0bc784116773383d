"""One LAS, LAZ or COPC file: what its header says, and its points, read a span at a time."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import laspy
import numpy as np
from laspy import DecompressionSelection as Layers

from ..errors import InputError
from ..geometry.crs import declared_vertical_unit, vertical_unit
from .delivery import CLOUDS, Source
from .georeference import georeference
from .spans import Span, chunk_spans, even_spans, has_variable_chunks, read_span

UNCLASSIFIED, GROUND, LOW_NOISE, KEY_POINT, WATER = 1, 2, 7, 8, 9
ROAD, OVERLAP, HIGH_NOISE = 11, 12, 18
READ_ERRORS = (
    laspy.LaspyException,
    OSError,
    RuntimeError,
    ValueError,
    BadZipFile,
    EOFError,
    zlib.error,
)
SAMPLE = 1001  # points that are read to find where a file lies
FILTER_NAME = "Urban Fabric ground filter"  # the generating software, in the headers that it writes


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
    except BaseException as error:
        # A garbled chunk table makes lazrs panic, with a class that cannot be imported.
        if not isinstance(error, READ_ERRORS) and type(error).__name__ != "PanicException":
            raise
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


def is_noise(points: laspy.ScaleAwarePointRecord) -> np.ndarray:
    classes = np.asarray(points.classification)
    return (classes == LOW_NOISE) | (classes == HIGH_NOISE) | np.asarray(points.withheld, bool)


def plain_name(path: Path) -> str:
    """The file's name, without the mark of COPC."""
    is_copc = path.name.lower().endswith(".copc.laz")
    return path.name[: -len(".copc.laz")] + path.suffix if is_copc else path.name
