"""The point cloud algorithms from start to finish, beside PDAL."""

import json
import os
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import laspy
import numpy as np

from ..tools.toolbox import run
from .measure import heading, row, timed

ACROSS, DOWN = 6, 4  # copies of Delft: 20.4 million points
TUNED_ON = ("11", "21", "31", "41", "51", "61")


def mirrored_tiles(data: Path, folder: Path, across: int, down: int) -> list[Path]:
    """A file for each copy of Delft, mirrored to meet its neighbours, over rolling ground."""
    first, second = (laspy.read(path) for path in sorted(data.glob("delft/tile_*.laz")))
    second.change_scaling(first.header.scales, first.header.offsets)
    records = np.concatenate([first.points.array, second.points.array])
    folder.mkdir()
    for column, line in np.ndindex(across, down):
        copy = laspy.LasData(
            first.header, laspy.PackedPointRecord(records.copy(), first.point_format)
        )
        for axis, place in (("X", column), ("Y", line)):
            low, high = records[axis].min(), records[axis].max()
            within = high - records[axis] if place % 2 else records[axis] - low
            copy[axis] = low + place * (high - low + 1) + within
        copy.z = (
            copy.z + 6 * np.sin(np.asarray(copy.x) / 350) + 4 * np.cos(np.asarray(copy.y) / 220)
        )
        copy.write(folder / f"{column}_{line}.laz")
    return sorted(folder.iterdir())


def _pdal(pipelines: list[list[object]]) -> float:
    """Seconds, with the pipelines spread over all cores."""

    cores = os.cpu_count() or 1

    def one(stages: list[object]) -> None:
        subprocess.run(
            ["pdal", "pipeline", "--stdin"],
            input=json.dumps(stages),
            text=True,
            check=True,
            capture_output=True,
            env=os.environ | {"OMP_NUM_THREADS": str(max(1, cores // len(pipelines)))},
        )

    start = time.perf_counter()
    with ThreadPoolExecutor(cores) as pool:
        list(pool.map(one, pipelines))
    return time.perf_counter() - start


def _filtering(stage: dict[str, object], tiles: list[Path], output: Path) -> list[object]:
    writer = {"type": "writers.las", "filename": str(output / tiles[0].name), "forward": "all"}
    return [*map(str, tiles), {"type": "filters.merge"}, stage, writer]


def _gridding(tiles: list[Path], output: Path) -> list[object]:
    """The highest points, and a TIN of the ground."""
    dsm, dtm = (
        {
            "filename": str(output / f"{tiles[0].stem}_{name}.tif"),
            "data_type": "float32",
            "gdalopts": "COMPRESS=DEFLATE,ZLEVEL=1",
        }
        for name in ("dsm", "dtm")
    )
    return [
        *map(str, tiles),
        {"type": "filters.merge"},
        {"type": "writers.gdal", "resolution": 0.5, "output_type": "max", "binmode": True, **dsm},
        {"type": "filters.range", "limits": "Classification[2:2]"},
        {"type": "filters.delaunay"},
        {"type": "filters.faceraster", "resolution": 0.5},
        {"type": "writers.raster", **dtm},
    ]


def _tiles(data: Path, folder: Path, across: int, down: int) -> list[Path]:
    with ProcessPoolExecutor(1) as apart:  # a child's peak memory starts at its parent's
        return apart.submit(mirrored_tiles, data, folder, across, down).result()


def _jobs(folder: Path) -> dict[str, tuple[str, dict[str, object]]]:
    rasters = {"DSM": folder / "dsm.tif", "DTM": folder / "dtm.tif"}
    return {
        "`groundfilter`": ("groundfilter", {"OUTPUT": folder / "ours"}),
        "`groundfilter`, cloth": ("groundfilter", {"OUTPUT": folder / "ours", "METHOD": "cloth"}),
        "`surfaces`, DSM and DTM": ("surfaces", {"RESOLUTION": 0.5, **rasters}),
    }


def report(data: Path, folder: Path) -> None:
    tiles = _tiles(data, folder / "tiles", ACROSS, DOWN)
    peers: list[tuple[Callable[[list[Path], Path], list[object]], list[Path]]] = [
        (partial(_filtering, {"type": "filters.smrf"}), tiles),
        (partial(_filtering, {"type": "filters.csf", "resolution": 0.5}), tiles[:2]),  # scaled up
        (_gridding, tiles),
    ]
    heading("20 million points", "Seconds", "Peak GB", "PDAL, one cloud", "PDAL, tile by tile")
    for (name, (algorithm, options)), (pipeline, part) in zip(
        _jobs(folder).items(), peers, strict=True
    ):
        seconds, peak = timed(algorithm, POINTS_FOLDER=folder / "tiles", **options)
        ways = [pipeline(part, folder)], [pipeline([tile], folder) for tile in part]
        theirs = [_pdal(way) * len(tiles) / len(part) for way in ways]
        row(
            name,
            f"{seconds:.1f}",
            f"{peak:.2f}",
            *(f"{each:.1f} s, {each / seconds:.1f} x" for each in theirs),
        )


def report_scale(data: Path, folder: Path) -> None:
    _tiles(data, folder / "tiles", 16, 15)
    heading("204 million points", "Seconds", "Peak GB")
    for name, (algorithm, options) in list(_jobs(folder).items())[::2]:
        seconds, peak = timed(algorithm, POINTS_FOLDER=folder / "tiles", **options)
        row(name, f"{seconds:.0f}", f"{peak:.2f}")


def total_errors(data: Path, folder: Path, method: str) -> dict[str, float]:
    """Per cent of wrong points in each ISPRS sample. Some overlap, so each is filtered alone."""
    errors = {}
    for path in sorted(data.glob("isprs_ground/*.laz")):
        run("groundfilter", POINTS=path, METHOD=method, OUTPUT=folder)
        found, true = (
            np.asarray(laspy.read(each).classification) == 2 for each in (folder / path.name, path)
        )
        errors[path.name[4:6]] = 100 * float((found != true).mean())
    return errors


def report_ground(data: Path, folder: Path) -> None:
    heading("Method", "All 15", "The 6 tuned on", "The other 9", "Worst sample")
    for method in ("morphological", "cloth"):
        errors = total_errors(data, folder, method)
        groups = (errors, TUNED_ON, errors.keys() - TUNED_ON)
        means = [f"{np.mean([errors[name] for name in group]):.2f} %" for group in groups]
        worst = max(errors, key=errors.__getitem__)
        row(method, *means, f"{worst}: {errors[worst]:.1f} %")
