"""Runs of a file's points that are read on their own, so that they can be decoded in parallel.

lazrs seeks wrongly in LAZ whose chunks vary in size, as those of every COPC file do. Such files
are read by the byte offsets of their chunk table instead.
"""

from dataclasses import dataclass
from pathlib import Path

import laspy
import lazrs
import numpy as np

SPAN_POINTS = 400_000


@dataclass(frozen=True)
class Span:
    """These are `count` points from number `start`. LAZ `chunks` are (offset, bytes, points)."""

    start: int
    count: int
    chunks: tuple[tuple[int, int, int], ...] = ()


def has_variable_chunks(header: laspy.LasHeader) -> bool:
    """Tell whether a file is LAZ with chunks of several sizes.

    Ask before reading a point, since laspy then takes the LASzip record out of the header.
    """
    if not (header.are_points_compressed and header.point_count):
        return False
    return bool(lazrs.LazVlr(_laszip_record(header)).uses_variable_size_chunks())


def even_spans(count: int) -> list[Span]:
    """Divide so many points into spans of `SPAN_POINTS`."""
    return [Span(start, min(SPAN_POINTS, count - start)) for start in range(0, count, SPAN_POINTS)]


def chunk_spans(path: Path, header: laspy.LasHeader) -> list[Span]:
    """Give spans of whole chunks, so that no chunk is decoded twice."""
    with path.open("rb") as stream:
        stream.seek(header.offset_to_point_data)
        table = lazrs.read_chunk_table(stream, lazrs.LazVlr(_laszip_record(header)))
    if sum(points for points, _ in table) != header.point_count:
        raise ValueError("the header and the chunk table count different points")
    offset = header.offset_to_point_data + 8  # the table's own position comes first
    spans: list[Span] = []
    chunks: list[tuple[int, int, int]] = []
    start = count = 0
    for points, size in table:
        if count and count + points > SPAN_POINTS:
            spans.append(Span(start, count, tuple(chunks)))
            start, count, chunks = start + count, 0, []
        if points:
            chunks.append((offset, size, points))
        offset += size
        count += points
    if count:
        spans.append(Span(start, count, tuple(chunks)))
    return spans


def read_span(path: Path, reader: laspy.LasReader, span: Span) -> laspy.ScaleAwarePointRecord:
    """Decode a span's points, with a reader of `path` that has not been read from."""
    if not span.chunks:
        if span.start:
            reader.seek(span.start)
        points = reader.read_points(span.count)
        if len(points) < span.count:
            raise ValueError("points are missing")
        return points

    compressed = bytearray()
    with path.open("rb") as stream:
        for offset, size, _ in span.chunks:
            stream.seek(offset)
            compressed += stream.read(size)
    header = reader.header
    records = np.zeros(span.count, header.point_format.dtype())
    lazrs.decompress_points_with_chunk_table(
        compressed,
        _laszip_record(header),
        records.view(np.uint8),
        [(points, size) for _, size, points in span.chunks],
        reader.decompression_selection.to_lazrs(),
    )
    return laspy.ScaleAwarePointRecord(records, header.point_format, header.scales, header.offsets)


def _laszip_record(header: laspy.LasHeader) -> bytes:
    return bytes(header.vlrs[header.vlrs.index("LasZipVlr")].record_data)
