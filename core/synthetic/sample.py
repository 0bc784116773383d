"""The sample town: one generated town, as the files that the algorithms take."""

from collections.abc import Sequence
from pathlib import Path

import laspy
import numpy as np
import shapely
from laspy.vlrs.known import WktCoordinateSystemVlr
from scipy import ndimage

from ..engine import Job
from ..geometry import Grid
from ..geometry.crs import wkt
from ..geometry.polygonize import outlines
from ..legend import BUILDING_MASK, MapClass
from ..raster import ClassMapWriter, RasterWriter
from ..vectors import LayerWriter
from ..vectors.shapes import box_of
from .plan import generate_town
from .records import parcels_around, samples_of, uses_of, write_photos
from .region import write_region
from .sensors import SPECTRA, Scan, highest_points, orthophoto, pulses, visible_cover
from .site import STEP, Cover, Site

SIDE, CELL = 320, 0.5
WIDTH = round(SIDE / CELL)
GRID = Grid((420_000, CELL, 0, 6_200_000, 0, -CELL), WIDTH, WIDTH, "EPSG:32631")
CELLS = np.s_[:: round(CELL / STEP), :: round(CELL / STEP)]  # the site's samples on the grid
NOTE = "sampletown.txt"
NOTE_TEXT = """An invented town from Urban Fabric, placed in the North Sea.
Scores on it say nothing about accuracy on real data.

points.laz      an unclassified point cloud
dsm.tif         its highest points
dtm.tif         the bare ground
image.tif       red, green, blue and near infrared
buildings.tif   the true building mask
buildings.gpkg  the true footprints, with the use of two in three, and the true use of all
register.gpkg   the same, out of date: five houses are missing, and three were demolished
area.gpkg       what the survey and the register cover
landcover.tif   the true land cover
samples.gpkg    small squares of each land cover, to train on
parcels.gpkg    parcels
photos          geotagged drawings of the buildings
landsat         the land around, in the form of a Landsat product
zones.gpkg      training areas of its Local Climate Zones
"""


def write_sample_town(folder: Path, job: Job) -> None:
    """Write the files that `NOTE_TEXT` lists, for the town of the job's seed."""
    site = generate_town(SIDE, np.random.default_rng(job.seed), varied=True)
    job.advance(0.5)
    built = site.cover[CELLS] == Cover.BUILDING
    cover = visible_cover(site)[CELLS]
    legend = [MapClass(int(c), c.name.lower(), f"#{bytes(SPECTRA[c][:3]).hex()}") for c in Cover]
    scan = pulses(site, 10)
    photo = orthophoto(site, round(CELL / STEP))
    dsm = highest_points(scan, CELL, WIDTH, 2).surface
    target = (GRID, GRID.window, job)
    image = RasterWriter.for_image(folder / "image.tif", *target, ["red", "green", "blue", "nir"])
    for writer, values in (
        (RasterWriter(folder / "dsm.tif", *target), dsm),
        (RasterWriter(folder / "dtm.tif", *target), site.ground[CELLS]),
        (image, photo),
        (ClassMapWriter(folder / "buildings.tif", *target, BUILDING_MASK), built.astype(int)),
        (ClassMapWriter(folder / "landcover.tif", *target, legend), cover - 1),
    ):
        writer.write(GRID.window, values)
        writer.close()

    numbers, count = ndimage.label(built)
    footprints = shapely.transform(outlines(numbers, count, GRID.window), GRID.to_map)
    above = (site.hard_surface - site.ground)[CELLS]
    uses = uses_of(footprints, ndimage.median(above, numbers, np.arange(count) + 1))
    known = [None if number % 3 == 0 else use for number, use in enumerate(uses)]
    _write_polygons(folder / "buildings.gpkg", footprints, job, use=known, true_use=uses)
    _write_polygons(folder / "register.gpkg", _outdated(footprints, cover, site), job)
    town = shapely.transform([box_of(GRID.window)], GRID.to_map)
    _write_polygons(folder / "area.gpkg", town, job)
    _write_polygons(folder / "parcels.gpkg", parcels_around(footprints, town[0]), job)
    values, squares = zip(*samples_of(cover, GRID, site.rng), strict=True)
    names = [Cover(value).name.lower() for value in values]
    _write_polygons(folder / "samples.gpkg", np.array(squares), job, cover=names)
    write_photos(folder / "photos", footprints, uses, GRID.crs, site.rng)
    zones, areas = zip(*write_region(folder / "landsat", GRID, site.rng, job), strict=True)
    _write_polygons(folder / "zones.gpkg", np.array(areas), job, lcz=zones)
    _write_points(folder / "points.laz", scan, photo)
    (folder / NOTE).write_text(NOTE_TEXT, "utf-8")


def _write_polygons(path: Path, polygons: np.ndarray, job: Job, **texts: Sequence[object]) -> None:
    """Write numbered polygons, with a text field for each keyword."""
    layer = LayerWriter(path, {"number": int} | dict.fromkeys(texts, str), GRID.crs, job)
    rows = zip(range(1, len(polygons) + 1), *texts.values(), strict=True)
    layer.write(rows, shapely.to_wkb(polygons))
    layer.finish()


def _outdated(footprints: np.ndarray, cover: np.ndarray, site: Site) -> np.ndarray:
    """Give the footprints without five of the houses, and with three where none stands."""
    houses = np.flatnonzero(np.abs(shapely.area(footprints) - 170) < 130)
    is_level = np.hypot(*np.gradient(site.hard_surface[CELLS], CELL)) < 0.15
    is_open = np.isin(cover, (Cover.GRASS, Cover.PAVED)) & is_level
    spots = np.argwhere(ndimage.minimum_filter(is_open, 30, mode="constant"))[:, ::-1]
    if len(spots):
        spots = spots[np.linspace(0, len(spots) - 1, 3).astype(int)]
    centres, half = GRID.to_map(spots), np.array([5, 4])
    plots = shapely.box(*(centres - half).T, *(centres + half).T)
    return np.append(np.delete(footprints, site.rng.permutation(houses)[:5]), plots)


def _write_points(path: Path, scan: Scan, photo: np.ndarray) -> None:
    header = laspy.LasHeader(point_format=7, version="1.4")
    header.offsets, header.scales = [*GRID.transform[::3], 0], [0.01] * 3
    header.vlrs.append(WktCoordinateSystemVlr(wkt(GRID.crs)))
    header.global_encoding.wkt = True
    cloud, cells = laspy.LasData(header), scan.points[:2].T.astype(float) / CELL
    cloud.xyz = np.column_stack([GRID.to_map(cells), scan.points[2]])
    columns, rows = cells.astype(int).clip(0, GRID.width - 1).T
    colours = photo[:, rows, columns].astype(np.uint16) * 257
    cloud.red, cloud.green, cloud.blue, cloud.intensity = colours
    is_second = np.arange(len(cells)) >= scan.is_last.sum()  # they follow one return of each pulse
    cloud.return_number[:] = 1 + is_second
    cloud.number_of_returns[:] = 1 + (is_second | ~scan.is_last)
    cloud.write(path)
