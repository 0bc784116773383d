"""`extractbuildings` from start to finish, against its network alone on as many cells."""

import os
import statistics
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..core.geometry import Window
from ..core.raster import Raster
from ..models.modelfile import Model
from ..models.modelfile.session import Runner
from .measure import heading, row, timed

RUNS = 3


def enlarged(dsm: Path, path: Path, side: int, *, tiled: bool = True) -> Path:
    """Mirrored copies of a DSM over rolling ground, so that no two copies hold the same values."""
    raster = Raster.open(dsm)
    heights = raster.read(raster.grid, raster.grid.window)[0]
    mirrored = np.pad(heights, [(0, size) for size in heights.shape], "symmetric")
    options = ["COMPRESS=DEFLATE", "BIGTIFF=IF_SAFER", f"TILED={'YES' if tiled else 'NO'}"]
    with gdal.GetDriverByName("GTiff").Create(
        str(path), side, side, 1, gdal.GDT_Float32, options
    ) as big:
        big.SetGeoTransform(raster.grid.transform)
        big.SetProjection(raster.grid.crs)
        big.GetRasterBand(1).SetNoDataValue(-9999)
        for strip in Window(0, 0, side, side).tiles(256, side):
            rows, columns = np.ogrid[strip.top : strip.bottom, :side]
            values = mirrored[rows % mirrored.shape[0], columns % mirrored.shape[1]]
            values = values + 12 * np.sin(rows / 700) + 9 * np.cos(columns / 450)
            big.WriteArray(np.nan_to_num(values.round(3), nan=-9999), 0, strip.top)
            big.FlushCache()
    return path


def bare_network(cells: int) -> tuple[float, float]:
    """Seconds with no halo, features or files: one session on all cores, and a session per core.

    Each is the best of three tile sizes.
    """
    model, cores = Model.open(), os.cpu_count() or 1
    one_session, per_core = (
        cells * min(_seconds_per_cell(model, side, workers, cores) for side in (256, 512, 1024))
        for workers in (1, cores)
    )
    return one_session, per_core


def _seconds_per_cell(model: Model, side: int, workers: int, cores: int) -> float:
    features = np.random.default_rng(0).random(
        (1, len(model.recipe.columns), side, side), np.float32
    )
    infer, tiles = Runner(model.graph, cores // workers), [features] * (cores * 2**22 // side**2)
    with ThreadPoolExecutor(workers) as pool:
        list(pool.map(infer, tiles[:cores]))
        start = time.perf_counter()
        list(pool.map(infer, tiles))
    return (time.perf_counter() - start) / (len(tiles) * side**2)


def _table(data: Path, folder: Path, cases: list[tuple[int, bool, str, int]]) -> None:
    """Each case is the DSM's side, whether it is tiled, the outlines, and the number of runs."""
    heading(
        "DSM at 0.5 m", "Outlines", "Seconds", "To one session", "To a session per core", "Peak GB"
    )
    # In a process of their own: a child's peak memory starts at its parent's.
    with ProcessPoolExecutor(1) as apart:
        bare = apart.submit(bare_network, 1).result()
        for side, tiled, outlines, runs in cases:
            dsm = folder / f"{side}_{tiled}.tif"
            if not dsm.exists():
                apart.submit(enlarged, data / "delft/dsm.tif", dsm, side, tiled=tiled).result()
            output = folder / f"{side}_{tiled}_{outlines}.gpkg"
            measured = [
                timed("extractbuildings", DSM=dsm, OUTLINES=outlines, OUTPUT=output)
                for _ in range(runs)
            ]
            seconds, peak = statistics.median(s for s, _ in measured), max(p for _, p in measured)
            name = f"{(side / 2000) ** 2:.3g} km², {'tiled' if tiled else 'striped'}"
            ratios = (f"{seconds / (each * side**2):.2f}" for each in bare)
            row(name, outlines, f"{seconds:.1f}", *ratios, f"{peak:.2f}")
    print(f"\nThe bare network takes {bare[0] * 1e8:.1f} s and {bare[1] * 1e8:.1f} s on 25 km².")


def report(data: Path, folder: Path) -> None:
    cases = [
        (2000, True, "regularised", RUNS),
        (10_000, True, "regularised", RUNS),
        (10_000, True, "cell edges", RUNS),
        (10_000, False, "regularised", 1),
    ]
    _table(data, folder, cases)


def report_scale(data: Path, folder: Path) -> None:
    _table(data, folder, [(31_623, True, "regularised", 1)])
