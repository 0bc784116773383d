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
from laspy import ScaleAwarePointRecord as Records

from ..errors import InputError
from ..geometry.crs import declared_vertical_unit, vertical_unit
from .delivery import CLOUDS, Source
from .georeference import georeference
from .spans import Span, chunk_spans, even_spans, has_variable_chunks, read_span

UNCLASSIFIED, GROUND, LOW_NOISE, KEY_POINT, WATER = 1, 2, 7, 8, 9
ROAD, OVERLAP, HIGH_NOISE = 11, 12, 18
READ_ERRORS = (laspy.LaspyException, OSError, RuntimeError, ValueError)
ZIP_ERRORS = (BadZipFile, EOFError, zlib.error)
OPTIONAL_LAYERS = {"red": Layers.RGB, "intensity": Layers.INTENSITY}
SAMPLE = 1001  # points that are read to find where a file lies
FILTER_NAME = "Urban Fabric ground filter"  # the generating software, in the headers that it writes


@contextmanager
def _reading(
    source: Source, name: str, columns: Sequence[str] | None = None
) -> Iterator[laspy.LasReader]:
    """Open a file, and explain any failure to read it.

    With `columns`, LAZ 1.4 decodes only those, positions, classes and flags.
    """
    layers = Layers.all()
    if columns is not None:
        layers = Layers.base() | Layers.Z | Layers.CLASSIFICATION | Layers.FLAGS
        for column in set(columns) & OPTIONAL_LAYERS.keys():
            layers |= OPTIONAL_LAYERS[column]
    try:
        with source.opened() as stream:
            yield laspy.open(stream, closefd=False, decompression_selection=layers)
    except BaseException as error:
        # A garbled chunk table makes lazrs panic, with a class that cannot be imported.
        is_panic = type(error).__name__ == "PanicException"
        if not (is_panic or isinstance(error, READ_ERRORS + ZIP_ERRORS)):
            raise
        raise InputError(
            "'{name}' cannot be read as a point cloud. It may be damaged or cut short: copy it "
            "again. ({cause})",
            name=name,
            cause=str(error),
        ) from error


@dataclass(frozen=True)
class PointFile:
    """This is what the header and the first points of one file tell."""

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
    unpacked: Path | None = None  # the copy that is read instead of a ZIP's member

    @classmethod
    def open(cls, path: Path, crs: str = "") -> list[PointFile | Source]:
        """Open the cloud in a file, or all in a ZIP. One in another format stays a `Source`."""
        sources = Source(path).contents()
        return [cls.of(each, crs) if each.has_ending(CLOUDS) else each for each in sources]

    @classmethod
    def of(cls, source: Source, crs: str = "") -> PointFile:
        """Read a file's header. A given `crs` overrides the file's own."""
        with _reading(source, source.path.name) as reader:
            header = reader.header
            variable_chunks = has_variable_chunks(header)
            first = reader.read_points(SAMPLE)
        corners = (*header.mins[:2].tolist(), *header.maxs[:2].tolist())
        first_point, (x, y) = corners, corners[:2]
        if len(first):
            first_point = tuple(float(first[axis][0]) for axis in "xyz")
            # A median, since the first point and the header's corners may be those of a stray.
            x, y = np.median([first.x, first.y], axis=1).tolist()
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
        """Give the metres per unit of height."""
        return self.height_unit or vertical_unit(self.crs)

    @property
    def ground_classes(self) -> tuple[int, ...]:
        """Give the classes that lie on the ground.

        Class 11 is road only from point format 6. Before, it is reserved, or means withheld.
        """
        return (GROUND, KEY_POINT, ROAD) if self.point_format >= 6 else (GROUND, KEY_POINT)

    def spans(self) -> list[Span]:
        """Give the runs of points that make up the file, in its order."""
        if not self.variable_chunks:
            return even_spans(self.count)
        with _reading(self._stored, self.path.name) as reader:
            return chunk_spans(self._stored.file, reader.header)

    def header(self) -> laspy.LasHeader:
        with _reading(self._stored, self.path.name) as reader:
            return reader.header

    def read(self, span: Span, columns: Sequence[str] | None = None) -> Records:
        """Decode a span's points. With `columns`, other attributes may be left out."""
        with _reading(self._stored, self.path.name, columns) as reader:
            return read_span(self._stored.file, reader, span)

    @property
    def _stored(self) -> Source:
        return Source(self.unpacked) if self.unpacked else self.source


def is_noise(points: Records) -> np.ndarray:
    """Tell which points are classified as noise, or are withheld."""
    classes = np.asarray(points.classification)
    return (classes == LOW_NOISE) | (classes == HIGH_NOISE) | np.asarray(points.withheld, bool)


def plain_name(path: Path) -> str:
    """Give the file's name without the mark of COPC."""
    is_copc = path.name.lower().endswith(".copc.laz")
    return path.name[: -len(".copc.laz")] + path.suffix if is_copc else path.name
