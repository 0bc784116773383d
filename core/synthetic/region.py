"""The land around the sample town, as a Landsat product and training areas for climate zones."""

from pathlib import Path

import numpy as np
import shapely

from ..engine import Job
from ..geometry import Grid
from ..raster import RasterWriter
from .site import smooth_noise

SIDE, CELL = 300, 30.0
SCALE, OFFSET, CLEAR, CLOUD = 2.75e-5, -0.2, 64, 8
AREAS, AREA_SIDE = 8, 12  # of each zone; cells
# From the middle outwards: each zone's reflectance in bands 1 to 7 in percent, and its unevenness.
ZONES = {
    "2": ((9, 10, 11, 12, 16, 17, 15), 0.25),
    "6": ((6, 7, 9, 9, 24, 19, 13), 0.2),
    "8": ((12, 13, 15, 16, 21, 23, 20), 0.35),
    "D": ((3, 4, 8, 6, 38, 21, 11), 0.1),
    "A": ((2, 2, 4, 3, 29, 13, 6), 0.08),
    "G": ((4, 4, 3, 2, 1, 1, 1), 0.02),
}


def write_region(
    folder: Path, town: Grid, rng: np.random.Generator, job: Job
) -> list[tuple[str, shapely.Polygon]]:
    """Write the Landsat product, and give the training areas, each after the name of its zone."""
    west, north = (town.to_map(np.zeros(2)) + np.array([-1, 1]) * SIDE * CELL / 2).tolist()
    grid = Grid((west, CELL, 0, north, 0, -CELL), SIDE, SIDE, town.crs)
    distance = np.hypot(*(np.indices(grid.window.shape) - SIDE / 2))
    distance += 12 * smooth_noise(rng, SIDE, 30)
    zones = np.searchsorted(np.quantile(distance, [0.08, 0.25, 0.4, 0.62, 0.82]), distance)
    _write_product(folder, grid, zones, rng, job)

    blocks, areas = zones.reshape(SIDE // AREA_SIDE, AREA_SIDE, -1, AREA_SIDE), []
    for index, name in enumerate(ZONES):
        pure = np.argwhere((blocks == index).mean(axis=(1, 3)) > 0.9)[:, ::-1]
        for corner in rng.permutation(pure)[:AREAS] * AREA_SIDE:
            bounds = grid.to_map(np.array([corner, corner + AREA_SIDE])).ravel()
            areas.append((name, shapely.box(*bounds)))
    return areas


def _write_product(
    folder: Path, grid: Grid, zones: np.ndarray, rng: np.random.Generator, job: Job
) -> None:
    """Write the bands, cloud mask and metadata of a Collection 2 Level-2 image of the zones."""
    spectra, unevenness = (np.array(each) for each in zip(*ZONES.values(), strict=True))
    light = 1 + unevenness[zones] * rng.normal(size=zones.shape).clip(-2.5, 2.5)
    reflectance = spectra.T[:, zones] / 100 * light + rng.normal(0, 0.008, (7, *zones.shape))
    bands = {f"BAND_{n}": (band.clip(0) - OFFSET) / SCALE for n, band in enumerate(reflectance, 1)}
    quality = np.where(smooth_noise(rng, SIDE, 20) > 2.1, CLOUD, CLEAR)

    folder.mkdir()
    contents, scaling = ['PROCESSING_LEVEL = "L2SR"', "COLLECTION_NUMBER = 02"], []
    for name, values in {**bands, "QUALITY_L1_PIXEL": quality}.items():
        path = folder / f"{name}.TIF"
        writer = RasterWriter(path, grid, grid.window, job, dtype=np.uint16, nodata=0)
        writer.write(grid.window, values.astype(np.uint16))
        writer.close()
        contents.append(f'FILE_NAME_{name} = "{path.name}"')
    for name in bands:
        scaling += [f"REFLECTANCE_MULT_{name} = {SCALE}", f"REFLECTANCE_ADD_{name} = {OFFSET}"]
    groups = {
        "PRODUCT_CONTENTS": contents,
        "IMAGE_ATTRIBUTES": ['SPACECRAFT_ID = "INVENTED"', 'SENSOR_ID = "OLI"'],
        "LEVEL2_SURFACE_REFLECTANCE_PARAMETERS": scaling,
    }
    lines = []
    for name, entries in groups.items():
        lines += [f"GROUP = {name}", *entries, f"END_GROUP = {name}"]
    (folder / "region_MTL.txt").write_text("\n".join(lines), "utf-8")
