"""The sample town: one generated town, as the files that the algorithms take."""

from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal
from scipy import ndimage

from ..classes import BUILDING_MASK, MapClass
from ..engine import Job
from ..geotiff import ClassMapWriter, RasterWriter
from ..grid import Grid
from ..outlines import outlines
from ..vectors import LayerWriter
from .plan import generate_town
from .sensors import laser_scan
from .site import STEP, Cover, Site

SIDE, CELL = 320, 0.5
GRID = Grid(
    (420_000, CELL, 0, 6_200_000, 0, -CELL), round(SIDE / CELL), round(SIDE / CELL), "EPSG:32631"
)
# Red, green, blue and near infrared.
SPECTRA = {
    Cover.PAVED: (135, 133, 130, 110),
    Cover.BUILDING: (170, 100, 80, 125),
    Cover.TREE: (55, 95, 50, 190),
    Cover.GRASS: (110, 145, 75, 175),
    Cover.WATER: (45, 70, 95, 25),
}
NOTE = "sampletown.txt"
NOTE_TEXT = """An invented town from Urban Fabric, placed in the North Sea.
Scores on it say nothing about accuracy on real data.

dsm.tif         heights as a laser scanner would see them
dtm.tif         the bare ground
image.tif       red, green, blue and near infrared
buildings.tif   the true building mask
buildings.gpkg  the true footprints
landcover.tif   the true land cover
"""


def write_sample_town(folder: Path, job: Job) -> None:
    site = generate_town(SIDE, np.random.default_rng(job.seed), varied=True)
    job.advance(0.5)
    cells = np.s_[:: round(CELL / STEP), :: round(CELL / STEP)]
    built = site.cover[cells] == Cover.BUILDING
    cover = np.where(site.foliage > site.hard_surface, Cover.TREE, site.cover)[cells]
    legend = [MapClass(int(c), c.name.lower(), f"#{bytes(SPECTRA[c][:3]).hex()}") for c in Cover]
    place = (GRID, GRID.window, job)
    image = RasterWriter(
        folder / "image.tif",
        *place,
        names=["red", "green", "blue", "nir"],
        dtype=np.uint8,
        nodata=0,
    )
    for number, colour in enumerate(
        (gdal.GCI_RedBand, gdal.GCI_GreenBand, gdal.GCI_BlueBand, gdal.GCI_Undefined), 1
    ):
        image.dataset.GetRasterBand(number).SetColorInterpretation(colour)
    for writer, values in (
        (RasterWriter(folder / "dsm.tif", *place), laser_scan(site, CELL, 14).surface),
        (RasterWriter(folder / "dtm.tif", *place), site.ground[cells]),
        (image, _photo(site, cover, cells)),
        (ClassMapWriter(folder / "buildings.tif", *place, BUILDING_MASK), built.astype(int)),
        (ClassMapWriter(folder / "landcover.tif", *place, legend), cover - 1),
    ):
        writer.write(GRID.window, values)
        writer.close()

    numbers, count = ndimage.label(built)
    polygons = shapely.transform(outlines(numbers, count, GRID.window), GRID.to_map)
    layer = LayerWriter(folder / "buildings.gpkg", {"area_m2": float}, GRID.crs, job)
    layer.write(shapely.area(polygons)[:, None].tolist(), shapely.to_wkb(polygons))
    layer.finish()
    (folder / NOTE).write_text(NOTE_TEXT, "utf-8")


def _photo(site: Site, cover: np.ndarray, cells: tuple[slice, slice]) -> np.ndarray:
    down, across = np.gradient(np.maximum(site.hard_surface, site.foliage)[cells], CELL)
    light = 1 + 0.3 * np.tanh(across + down) + 0.05 * site.grain[4.0][cells]
    spectra = np.array(list(SPECTRA.values())).T[:, cover - 1]
    return (spectra * light + site.rng.normal(0, 5, spectra.shape)).clip(1, 254).astype(np.uint8)
