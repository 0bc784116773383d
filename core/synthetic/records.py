"""What a town's offices hold: parcels, samples of land cover, uses, and street photos."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import scipy
import shapely
from PIL import ExifTags, Image, ImageDraw

from ..geometry import Grid
from ..geometry.crs import transform_points

SAMPLES, SAMPLE_SIDE = 25, 5  # of each class; cells
CAMERA_DISTANCE = 3.0  # m from the wall
# The colour of the walls, and the rows and columns of windows.
FACADES = {
    "house": ((190, 120, 90), 2, 3),
    "apartment": ((215, 205, 180), 6, 8),
    "industrial": ((130, 140, 150), 1, 2),
}


def uses_of(footprints: np.ndarray, heights: np.ndarray) -> list[str]:
    """Give each building a use by its size and height, so that every use has examples."""
    areas = shapely.area(footprints)
    small = areas <= np.quantile(areas, 0.45)
    tall = heights >= np.median(heights[~small]) if (~small).any() else small
    return np.where(small, "house", np.where(tall, "apartment", "industrial")).tolist()


def parcels_around(footprints: np.ndarray, town: shapely.Polygon) -> np.ndarray:
    """Give each building the ground that is nearest to its middle."""
    middles = shapely.multipoints(shapely.point_on_surface(footprints))
    cells = shapely.get_parts(shapely.voronoi_polygons(middles, extend_to=town))
    return shapely.intersection(cells, town)


def samples_of(
    cover: np.ndarray, grid: Grid, rng: np.random.Generator
) -> Iterator[tuple[int, shapely.Polygon]]:
    """Yield small squares that lie wholly in one class, each after its class's code."""
    radius = SAMPLE_SIDE * grid.cell_size / 2
    for value in np.unique(cover).tolist():
        pure = scipy.ndimage.minimum_filter(cover == value, SAMPLE_SIDE, mode="constant")
        cells = np.argwhere(pure[::SAMPLE_SIDE, ::SAMPLE_SIDE])[:, ::-1] * SAMPLE_SIDE + 0.5
        for x, y in grid.to_map(rng.permutation(cells)[:SAMPLES]):
            yield value, shapely.Point(x, y).buffer(radius, cap_style="square")


def write_photos(
    folder: Path, footprints: np.ndarray, uses: list[str], crs: str, rng: np.random.Generator
) -> None:
    """Write a drawing of each building, geotagged south of it and looking north."""
    folder.mkdir()
    for number, (shape, use) in enumerate(zip(footprints, uses, strict=True), 1):
        x, y = shape.point_on_surface().coords[0]
        wall = shape.intersection(shapely.LineString([(x, y), (x, y - 1e3)])).bounds[1]
        camera = np.array([[x, wall - CAMERA_DISTANCE]])
        view = shapely.LineString([camera[0], (x, wall)])
        if shapely.intersects(np.delete(footprints, number - 1), view.buffer(0.5)).any():
            continue
        longitude, latitude = transform_points(camera, crs, "EPSG:4326")[0]
        tags, exif = ExifTags.GPS, Image.Exif()
        exif[ExifTags.IFD.GPSInfo] = {
            tags.GPSLatitudeRef: "N",
            tags.GPSLatitude: _sexagesimal(latitude),
            tags.GPSLongitudeRef: "E",
            tags.GPSLongitude: _sexagesimal(longitude),
            tags.GPSImgDirection: 0.0,
        }
        _facade(use, rng).save(folder / f"{number:03}.jpg", exif=exif)


def _sexagesimal(degrees: float) -> tuple[float, float, float]:
    minutes, seconds = divmod(degrees * 3600, 60)
    return *divmod(minutes, 60), round(seconds, 4)


def _facade(use: str, rng: np.random.Generator) -> Image.Image:
    colour, storeys, bays = FACADES[use]
    photo = Image.new("RGB", (320, 240), (170, 200, 230))
    pen, left, top = ImageDraw.Draw(photo), rng.uniform(10, 70), rng.uniform(20, 110)
    right, wall = 320 - rng.uniform(10, 70), np.add(colour, rng.integers(-35, 35, 3))
    pen.rectangle((0, 210, 320, 240), (110, 110, 110))
    pen.rectangle((left, top, right, 210), tuple(wall.tolist()))
    if use == "house":
        pen.polygon([(left - 8, top), (160, top - 45), (right + 8, top)], (110, 60, 50))
    width, height = (right - left) / bays, (210 - top) / storeys
    for storey, bay in np.ndindex(storeys, bays):
        x, y = left + (bay + 0.25) * width, top + (storey + 0.25) * height
        pen.rectangle((x, y, x + width / 2, y + height / 2), (50, 60, 80))
    return photo
