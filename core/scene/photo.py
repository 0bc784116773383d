"""An image as the network for orthophotos takes it: true colours, from 0 to 255."""

from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..raster.band_names import VISIBLE, colours_of
from .image import Image
from .tone import Tone

GREY = 0.7  # levels by which the bands of a grey image differ, after compression
# Plants are purple in colour infrared. No open tile in true colours has over 10 % of such cells.
PURPLE, MOST_PURPLE = 20, 0.15  # levels of red over green; share of the cells


def as_photo(image: Image) -> Image:
    """Give an image's red, green and blue, stretched unless they are bytes. Refuse any other."""
    if image.tone:
        return image
    if not set(VISIBLE) <= set(colours_of(image.roles)):
        raise InputError(
            "The network needs red, green and blue, but the bands of '{name}' are {found}. If "
            "it has them, name all bands in order in `bands`, such as blue,green,red,nir.",
            name=image.name,
            found=", ".join(image.roles),
        )
    photo = replace(image.picked(list(map(image.roles.index, image.visible()))), roles=VISIBLE)
    cells = photo.usual_cells()
    if not cells.size:
        return photo
    tone = Tone.of(cells)
    if not image.is_named and not _is_in_true_colours(tone(cells[..., None])):
        raise InputError(
            "'{name}' looks grey or colour-infrared, and the network needs true colours. If it "
            "does have them, set `bands` to red,green,blue.",
            name=image.name,
        )
    return photo if photo.holds_bytes else replace(photo, tone=tone)


def is_stretched(photo: Image) -> bool:
    """Tell whether the result of `as_photo` was made of anything but bytes."""
    return photo.tone is not None and photo.tone.black > 0


def _is_in_true_colours(levels: np.ndarray) -> bool:
    """Judge by the values, since agencies tag all three-band images as red, green and blue."""
    red, green, blue = levels
    is_grey = np.mean(np.abs(red - green) + np.abs(green - blue)) < GREY
    return not is_grey and np.mean((red - green > PURPLE) & (blue > green)) < MOST_PURPLE
