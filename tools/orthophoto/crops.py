"""Random crops of the sheets, changed as other cameras, suns and cell sizes would change them."""

import io
from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from . import labels
from .sheets import BLANK, CELL, COLOURS, LABEL, SHARES, SIDE, WALL, Sheet

COARSEST = 0.8  # m
BILINEAR, NEAREST = Image.Resampling.BILINEAR, Image.Resampling.NEAREST


def batches(
    sheets: Sequence[Sheet], chances: np.ndarray, sides: Iterator[int], cells: int, seed: int
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Yield colours (crops, 3, side, side) and labels (crops, 2, side, side), of about `cells`."""
    rng = np.random.default_rng(seed)
    for side in sides:
        chosen = rng.choice(len(sheets), round(cells / side**2), p=chances)
        colours, known = zip(
            *(_crop(sheets[each].picture, side, rng) for each in chosen), strict=True
        )
        yield np.stack(colours).transpose(0, 3, 1, 2), np.stack(known)


def chances_of(sheets: Sequence[Sheet]) -> np.ndarray:
    """Give each place its share. Within it, sheets of a town and with more labels come oftener."""
    places, worth = np.array([each.place for each in sheets]), np.zeros(len(sheets))
    for number, sheet in enumerate(sheets):
        bits = sheet.picture[..., LABEL]
        built, paved = (np.mean(bits == labels.BITS[name]) for name in ("building", "paved"))
        water = np.mean(bits == labels.BITS["water"])
        worth[number] = 0.3 + min(20 * built, 1) + min(20 * paved, 1) + min(10 * water, 0.7)
    for place in set(places):
        worth[places == place] *= SHARES[place] / worth[places == place].sum()
    return worth / worth.sum()


def _crop(
    picture: np.ndarray, side: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Give a crop at any place, turn and scale. It may reach beyond the sheet, into nodata."""
    angle = rng.uniform(0, 2 * np.pi) if rng.random() < 0.4 else rng.integers(4) * np.pi / 2
    scale, mirror = np.exp(rng.uniform(-0.25, 0.2)), rng.choice([-1, 1])
    cos, sin = scale * np.cos(angle), scale * np.sin(angle)
    turn = np.array([[mirror * cos, sin], [-mirror * sin, cos]])
    room = max(SIDE - side * scale, 0) / 2 + 24
    corner = SIDE / 2 + rng.uniform(-room, room, 2) - turn @ np.full(2, side / 2)
    matrix = np.column_stack([turn, corner]).ravel().tolist()

    def cut(channels: int | slice, how: Image.Resampling, fill: int) -> Image.Image:
        whole = Image.fromarray(np.ascontiguousarray(picture[..., channels]))
        return whole.transform((side, side), Image.Transform.AFFINE, matrix, how, fillcolor=fill)

    known = np.stack([np.array(cut(each, NEAREST, int(BLANK[each]))) for each in (LABEL, WALL)])
    colours = np.array(cut(COLOURS, Image.Resampling.BICUBIC, 0))
    has_data = colours.any(axis=2, keepdims=True)
    if rng.random() < 0.85:
        colours = _resampled(_relit(colours, known[0], rng), rng)
    return (colours * has_data).astype(np.float32), known


def _relit(given: np.ndarray, bits: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Give bytes with other water, shadows, saturation, white balance and contrast."""
    colours = given.astype(np.float32) / 255
    water = bits == labels.BITS["water"]
    if water.any() and rng.random() < 0.6:
        hue = rng.uniform([0.4, 0.9, 0.7], [1, 1.1, 1.4]) * rng.uniform(0.1, 0.5)
        colours[water] += hue - colours[water].mean(axis=0)
    if rng.random() < 0.3:
        dark = rng.uniform(0.3, 0.6) * np.array([1, 1.08, rng.uniform(1.1, 1.4)], np.float32)
        colours *= 1 - _shadows(len(colours), rng)[..., None] * (1 - dark)
    saturation = np.exp(rng.uniform(-0.5, 0.65))
    mixing = saturation * np.eye(3) + (1 - saturation) / 3
    twist = rng.normal(0, 0.06, (3, 3))
    mixing = (mixing + twist - twist.mean(axis=0)) * np.exp(rng.normal(0, 0.045, 3))
    colours = colours @ mixing.astype(np.float32)
    black, white = rng.uniform(-0.12, 0.14), rng.uniform(0.8, 1.25)
    curve = ((np.arange(256) / 255 - black) / (white - black)).clip(0.004, 1)
    table = (255 * curve ** np.exp(rng.uniform(-0.35, 0.35))).clip(1, 255).astype(np.uint8)
    return table[(255 * colours).clip(0, 255).astype(np.uint8)]


def _shadows(side: int, rng: np.random.Generator) -> np.ndarray:
    """Give the depth of shade, from 0 to 1, of a few tall things that are out of sight."""
    canvas = Image.new("L", (side, side))
    for _ in range(rng.integers(1, 5)):
        corner, (along, across) = rng.uniform(0, side, 2), rng.normal(0, 45, (2, 2))
        corners = [corner, corner + along, corner + along + across, corner + across]
        ImageDraw.Draw(canvas).polygon(np.ravel(corners).tolist(), fill=255)
    return np.array(canvas.filter(ImageFilter.BoxBlur(1)), np.float32) / 255


def _resampled(colours: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Give bytes as a coarser, sharper, noisier or compressed image would have them."""
    image, side = Image.fromarray(colours), len(colours)
    if rng.random() < 0.3:
        coarse = round(side * CELL / rng.uniform(CELL, COARSEST))
        image = image.resize((coarse, coarse), BILINEAR)
    if rng.random() < 0.25:
        image = image.filter(ImageFilter.UnsharpMask(1, int(rng.integers(40, 140)), 0))
    if rng.random() < 0.2:
        noise = rng.standard_normal((*image.size, 3), np.float32) * rng.uniform(1, 6)
        image = Image.fromarray((np.array(image) + noise).clip(0, 255).astype(np.uint8))
    if rng.random() < 0.2:
        image.save(packed := io.BytesIO(), "JPEG", quality=int(rng.integers(45, 90)))
        image = Image.open(packed)
    return np.array(image.resize((side, side), BILINEAR))
