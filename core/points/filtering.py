"""Write a cloud again with its ground points marked."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from os.path import commonprefix
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

import laspy
import numpy as np
from laspy import ScaleAwarePointRecord as Records
from laspy.vlrs.vlrlist import VLRList

from ..engine import Feedback, Job
from ..errors import InputError, OutputError
from .cloud import Cloud
from .epochs import require_one_survey
from .files import (
    FILTER_NAME,
    GROUND,
    OVERLAP,
    UNCLASSIFIED,
    WATER,
    PointFile,
    is_noise,
    plain_name,
)
from .ground import FoundGround, GroundFilter
from .index import CHUNK_BYTES, PointIndex
from .spans import Span

KEPT_POINTS = 50_000_000  # whose records may be kept in the scratch folder: about 2 GB

Task = tuple[PointFile, Path]  # a file, and where it is written


def output_names(cloud: Cloud) -> list[str]:
    """Give each file's own name. Namesakes are led by the folders or ZIPs that tell them apart."""
    namesakes = defaultdict(list)
    for file in cloud.files:
        namesakes[plain_name(file.path).casefold()].append(file.path)
    renamed = {}
    for paths in namesakes.values():
        folders = [list(path.parent.parts) for path in paths]
        shared = len(commonprefix(folders))
        for path, parts in zip(paths, folders, strict=True):
            leads = [re.sub(r"(?i)\.zip$|[:\\/]", "", part) for part in parts[shared:]]
            renamed[path] = "_".join([*leads, plain_name(path)])
    names = [renamed[file.path] for file in cloud.files]
    name, count = Counter(name.casefold() for name in names).most_common(1)[0]
    if count > 1:
        raise InputError(
            "Two files would be written as '{name}'. Rename one, or filter them apart.", name=name
        )
    return names


def without_earlier_output(cloud: Cloud, folder: Path, feedback: Feedback) -> Cloud:
    """Leave out what we wrote before to an output folder inside the input folder."""
    inside = [file for file in cloud.files if file.path.parent.resolve() == folder.resolve()]
    if len(inside) == len(cloud.files) or not all(file.is_filtered for file in inside):
        raise OutputError(
            "'{path}' is also an input or another output. Choose a different file.",
            path=next((file for file in inside if not file.is_filtered), inside[0]).path,
        )
    for file in inside:
        feedback.info("'{path}' is an earlier output, and is skipped.", path=file.path)
    return replace(cloud, files=tuple(file for file in cloud.files if file not in inside))


def filter_ground(cloud: Cloud, method: GroundFilter, folder: Path, job: Job) -> int:
    """Write each file to the folder with its points classified, and count the ground points."""
    reading, finding, writing = job.stages({"Reading": 3, "Finding the ground": 2, "Writing": 5})
    cache = _RecordCache(job, keep=sum(file.count for file in cloud.files) <= KEPT_POINTS)
    index = PointIndex.of(cloud, (), reading, cache.first)
    require_one_survey(index)
    ground = FoundGround.of(index, method, finding)
    # Each file is one long task, so it looks out for cancelling itself.
    write = partial(_rewritten, cache, index, ground, writing)
    paths = [folder / name for name in output_names(cloud)]
    tasks = list(zip(index.cloud.files, paths, strict=True))
    return sum(writing.spread(write, tasks, CHUNK_BYTES))


class _RecordCache:
    """This reads each span twice, but decodes it only once if it may `keep` the records."""

    def __init__(self, job: Job, keep: bool) -> None:
        self.keep = keep
        self.name = job.scratch_path()

    def _path(self, file: PointFile, span: Span) -> str:
        return f"{self.name}-{uuid5(NAMESPACE_URL, repr(file.path)).hex}-{span.start}"

    def first(self, file: PointFile, span: Span) -> Records:
        points = file.read(span, None if self.keep else ())
        if self.keep:
            points.array.tofile(self._path(file, span))
        return points

    def again(self, file: PointFile, span: Span, header: laspy.LasHeader) -> Records:
        if not self.keep:
            return file.read(span)
        stored = np.fromfile(self._path(file, span), header.point_format.dtype())
        return Records(stored, header.point_format, header.scales, header.offsets)


def _rewritten(
    cache: _RecordCache, index: PointIndex, ground: FoundGround, job: Job, task: Task
) -> int:
    """Write a file with new classes and all else as it was, and count its ground points."""
    file, path = task
    found, header = 0, file.header()
    header.generating_software = FILTER_NAME
    # COPC's index would point into the old file.
    header.vlrs = [record for record in header.vlrs if record.user_id != "copc"]
    trailing = VLRList(record for record in header.evlrs or () if record.user_id != "copc")
    header.evlrs = None
    header.version = max(header.version, laspy.header.Version(1, 1))  # 1.0 cannot be written
    is_laz = header.are_points_compressed
    writer = laspy.open(path, "w", header=header, encoding_errors="ignore", do_compress=is_laz)
    with writer:
        for span in file.spans():
            job.stop_if_cancelled()
            points = cache.again(file, span, header)
            if is_laz and file.point_format >= 9:
                _require_compressible(file, points)
            points.classification = _merged(points, _classes(index, ground, file, points))
            found += int(np.count_nonzero(points.classification == GROUND))
            writer.write_points(points)
        if trailing:
            writer.write_evlrs(trailing)
    return found


def _require_compressible(file: PointFile, points: Records) -> None:
    """Refuse wave packets of several scanner channels, which lazrs garbles in compressing."""
    if np.ptp(np.asarray(points.scanner_channel)) and np.any(points.wavepacket_index):
        raise InputError(
            "'{name}' has waveforms of several scanner channels, which cannot be written as LAZ "
            "without loss. Convert it to LAS, and filter that.",
            name=file.path.name,
        )


def _classes(
    index: PointIndex, ground: FoundGround, file: PointFile, points: Records
) -> np.ndarray:
    """Give the class that the filter finds for each of a file's points."""
    position = index.cloud.positions(file, points)
    x, y = index.in_cells(position["x"], position["y"], ground.grid)
    # Only noise and strays lie beyond the grid, and no ground is known there.
    position["z"][(x < 0) | (y < 0) | (x > ground.grid.width) | (y > ground.grid.height)] = np.nan
    return ground.classes(x, y, position["z"])


def _merged(points: Records, found: np.ndarray) -> np.ndarray:
    """Give the new classes. Noise and classes 9 to 12 stay, as do those of what is no ground."""
    before = np.asarray(points.classification)
    kept = ((before >= WATER) & (before <= OVERLAP)) | ((found == UNCLASSIFIED) & (before > GROUND))
    kept |= is_noise(points) & (before != GROUND)
    return np.where(kept, before, found)
