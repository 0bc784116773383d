"""The picture of one parcel on its statement: the orthophoto, and the area that is billed."""

from __future__ import annotations

import base64
import io
import math
from dataclasses import dataclass, replace

import numpy as np
import shapely
from matplotlib.colors import to_rgb
from PIL import Image as Bitmap

from ...assessment.charts import inline_png
from ...engine import Job
from ...geometry import Grid, Window
from ...raster.retile import retiled
from ...scene import Image
from ...scene.display import Display
from ...vectors.shapes import Stencil, window_around
from .cover import Surface

LONGEST = 600  # pixels of a picture's side: 180 to the inch on paper
MARGIN = 0.06  # around the parcel, as a share of its length
NARROWEST = 20.0  # m
PAPER = 255  # the white of nodata in the photo
# Each cell of the overlay is the position of one of these, counted from 1, or else 0.
COLOURS = {"roof": "#e6392b", "paving": "#1f78ff", "unobserved": "#9a9a9a"}
PALETTE = [round(255 * level) for colour in ("k", *COLOURS.values()) for level in to_rgb(colour)]


@dataclass(frozen=True)
class Picture:
    """The parts of a drawing whose coordinates are metres from its top left corner."""

    width: float
    height: float
    photo: str  # a data URL, or empty
    overlay: str  # a data URL
    outline: str  # an SVG path
    corrections: list[tuple[str, bool]]  # each one's path, and whether it is impervious

    def scale_bar(self, unit: float) -> float:
        """Give a round length that is at most a third of the width, in a `unit` of metres."""
        longest = self.width / 3 / unit
        power = 10 ** math.floor(math.log10(longest))
        return max(step * power for step in (1, 2, 5) if step * power <= longest)


def photo_of(image: Image, grid: Grid, job: Job) -> Display:
    """Make an image ready to be shown in many small parts of `grid`."""
    return Display.of(image.changed(lambda raster: retiled(raster, grid, grid.window, job)))


def picture_of(parcel: shapely.Geometry, surface: Surface, photo: Display | None) -> Picture:
    """Draw a parcel that is in the map's cell coordinates. Only the photo shows its neighbours."""
    grid, around = surface.grid, window_around(np.array([parcel]))
    side = math.ceil(max(max(around.shape) * (1 + 2 * MARGIN), NARROWEST / grid.cell_size))
    step = math.ceil(side / LONGEST)
    side = math.ceil(side / step) * step
    top, left = (around.top + around.bottom - side) // 2, (around.left + around.right - side) // 2
    view = grid.cropped(Window(top, left, top + side, left + side)).stretched(step, step)
    corner, metres = np.array([left, top]), np.array(grid.cell_sides)

    def path(shape: shapely.Geometry) -> str:
        rings = shapely.get_rings(shapely.get_parts(shape))
        points = (((shapely.get_coordinates(ring) - corner) * metres).tolist() for ring in rings)
        return "".join("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in ring) + "Z" for ring in points)

    own, of_cover = (
        each and each.within(parcel)
        for each in (surface.corrections, surface.landcover_corrections)
    )
    surface = replace(
        surface,
        corrections=own and own.moved(corner, step),
        landcover_corrections=of_cover and of_cover.moved(corner, step),
    )
    overlay = _overlay(surface, view, shapely.transform(parcel, lambda at: (at - corner) / step))
    corrections = zip(own.shapes, own.are_sealed.tolist(), strict=True) if own else ()
    return Picture(
        width=float(side * metres[0]),
        height=float(side * metres[1]),
        photo=_jpeg(photo, view) if photo else "",
        overlay=overlay,
        outline=path(parcel),
        corrections=[(path(shape), is_sealed) for shape, is_sealed in corrections],
    )


def _jpeg(photo: Display, view: Grid) -> str:
    """Give the ground of a grid as a data URL, in the image's own cells if they fit."""
    side = view.width * view.cell_size / photo.image.grid.cell_size
    step = view.width / min(round(side) or 1, LONGEST)
    bitmap, file = Bitmap.fromarray(photo.pixels(view.stretched(step, step), PAPER)), io.BytesIO()
    bitmap.save(file, "jpeg", quality=80, subsampling=0)
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"


def _overlay(surface: Surface, view: Grid, parcel: shapely.Geometry) -> str:
    """Colour the parcel's cells that are impervious or unobserved, and give them as a data URL."""
    sealed, is_roof, _ = surface.read(view, view.window)
    # Under runoff factors, the class that runs off least is left clear.
    counts = sealed > min(surface.factors.values())
    kinds = np.select([counts & is_roof, counts, np.isnan(sealed)], [1, 2, 3]).astype(np.uint8)
    kinds[Stencil(np.array([parcel])).burn(view.window) < 0] = 0
    bitmap, file = Bitmap.fromarray(kinds), io.BytesIO()
    bitmap.putpalette(PALETTE)
    bitmap.save(file, "png", transparency=0)
    return inline_png(file.getvalue())
