"""A small picture of a change: its outlines over the shaded surface."""

import io

import numpy as np
import shapely
from matplotlib import colormaps
from PIL import Image, ImageDraw

from ...assessment.charts import inline_png
from ...geometry import Grid
from ...ops.filters import local_slopes
from .status import STATUSES
from .survey import Survey

SIDE = 160  # pixels
FINER = 2  # outlines are drawn so many times larger and then shrunk, which smooths them
NARROWEST_VIEW = 30.0  # m
RELIEF = 12.0  # m: the least range of heights that the tints span
NO_DATA = 235  # a light grey


def picture_of(changed: np.ndarray, status: int, register: shapely.STRtree, survey: Survey) -> str:
    """Draw the `changed` shapes in the colour of their status and the register in black.

    The result is a data URL, with north at the top.
    """
    left, top, right, bottom = shapely.total_bounds(changed)
    width = max(NARROWEST_VIEW, 1.6 * max(right - left, bottom - top))
    corner = np.array([left + right - width, top + bottom - width]) / 2
    picture = Image.fromarray(_shaded(survey, corner, width)).resize((FINER * SIDE, FINER * SIDE))
    pen = ImageDraw.Draw(picture)
    nearby = register.geometries[register.query(shapely.box(*corner, *(corner + width)))]
    for shapes, colour, pixels in (
        (nearby, "black", 1),
        (changed, "white", 4),
        (changed, STATUSES[status].colour, 2.5),
    ):
        for ring in shapely.get_rings(shapely.get_parts(shapes)):
            points = (shapely.get_coordinates(ring) - corner) * FINER * SIDE / width
            pen.line(points.ravel().tolist(), colour, round(FINER * pixels), joint="curve")
    png = io.BytesIO()
    picture.reduce(FINER).quantize(128).save(png, "png")
    return inline_png(png.getvalue())


def _shaded(survey: Survey, corner: np.ndarray, width: float) -> np.ndarray:
    """Give a square of the surface, lit from the north-west, as (SIDE, SIDE, 3) bytes."""
    colours = np.full((SIDE, SIDE, 3), NO_DATA, np.uint8)
    if survey.surface is None:
        return colours
    pixel, (_, across, _, _, _, down) = width / SIDE, survey.frame.transform
    west, north = survey.frame.to_map(corner - survey.shift).tolist()
    view = Grid((west, across * pixel, 0, north, 0, down * pixel), SIDE, SIDE, survey.frame.crs)
    heights = survey.surface.read(view, view.window)[0]
    known = ~np.isnan(heights)
    if not known.any():
        return colours
    low, high = np.percentile(heights[known], [2, 98])
    tints = colormaps["cividis"](0.25 + 0.75 * (heights[known] - low) / max(high - low, RELIEF))
    east, south = np.nan_to_num(local_slopes(heights))[:, known] / pixel
    light = (1 + 0.7 * (east + south)) / np.sqrt(2 + 2 * east**2 + 2 * south**2)
    colours[known] = 255 * tints[:, :3] * (0.6 + 0.45 * light[:, None]).clip(0.3, 1)
    return colours
