"""`extractbuildings` from start to finish, against its network alone on as many cells."""

import os
import statistics
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from osgeo import gdal

from ..core.raster import Raster
from ..core.window import Window
from ..models.modelfile import Model
from ..models.networks.runtime import open_session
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


def bare_network(cells: int) -> float:
    """Seconds with no halo, features or files, at the best of several ways to use the cores."""
    model, cores = Model.open(), os.cpu_count() or 1
    rates = []
    for side in (256, 512, 1024):
        features = np.random.default_rng(0).random(
            (1, len(model.recipe.columns), side, side), np.float32
        )
        for workers in {1, cores}:
            infer = partial(open_session(model.graph, cores // workers).run, None)
            tiles = [{"features": features}] * (cores * 2**23 // side**2)
            with ThreadPoolExecutor(workers) as pool:
                list(pool.map(infer, tiles[:cores]))
                start = time.perf_counter()
                list(pool.map(infer, tiles))
            rates.append((time.perf_counter() - start) / (len(tiles) * side**2))
    return min(rates) * cells


def _table(data: Path, folder: Path, sizes: list[tuple[int, bool]], runs: int) -> None:
    heading("DSM at 0.5 m", "Seconds", "Bare network", "Ratio", "Peak GB")
    outputs = {"OUTPUT": folder / "buildings.gpkg", "MASK": folder / "mask.tif"}
    for side, tiled in sizes:
        # In a process of their own: a child's peak memory starts at its parent's.
        with ProcessPoolExecutor(1) as apart:
            dsm = apart.submit(
                enlarged, data / "delft/dsm.tif", folder / "dsm.tif", side, tiled=tiled
            ).result()
            bare = apart.submit(bare_network, side**2).result()
        times, peaks = zip(
            *(timed("extractbuildings", DSM=dsm, **outputs) for _ in range(runs)), strict=True
        )
        seconds = statistics.median(times)
        name = f"{(side / 2000) ** 2:.3g} km², {'tiled' if tiled else 'striped'}"
        row(name, f"{seconds:.1f}", f"{bare:.1f}", f"{seconds / bare:.2f}", f"{max(peaks):.2f}")


def report(data: Path, folder: Path) -> None:
    _table(data, folder, [(2000, True), (10_000, True), (10_000, False)], RUNS)


def report_scale(data: Path, folder: Path) -> None:
    _table(data, folder, [(31_623, True)], 1)
