"""What is known of each cell of an open tile. A label is a set of classes, as bits.

Most tiles have only a building mask, which leaves five classes open for the rest. `sketches.csv`
narrows that down on some of them. It is model-labelled: a language model looked at the tiles, and
drew areas and strokes whose points are in thousandths of a tile's side.
"""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage
from skimage.segmentation import slic

from ...core.buildings.party_walls import UNKNOWN, party_walls
from ...core.landcover.classes import LAND_COVER

BITS = {each.name: 1 << index for index, each in enumerate(LAND_COVER)}
ANY, BUILDING = sum(BITS.values()), BITS["building"]
FLAIR = {
    1: "building",
    2: "bare",  # gravel, and other pervious surfaces
    3: "paved",
    4: "bare",
    5: "water",
    6: "tree",
    7: "tree",
    8: "low vegetation|tree",  # brushwood
    9: "low vegetation|bare",  # vineyard
    10: "low vegetation",
    11: "low vegetation|bare",  # arable land
    12: "bare",
    13: "water",  # swimming pool
}
REGISTERS = ("tartu", "austin")  # their masks go on under trees, and few buildings touch
LEANING, MOST_LEAN, MOST_SIDEWAYS = "tartu", 16, 2  # there, roofs lie cells north of their walls
SUPERPIXEL = 11  # cells across; a stroke labels those that it touches
LARGEST_HOUSE = 300  # m²: a larger roof in a mask may be a block, with party walls that it omits


@dataclass(frozen=True)
class Sketch:
    """An area or a stroke, and the classes that it may have."""

    bits: int
    is_area: bool
    points: np.ndarray  # (points, 2), across and down, from 0 to 1


def bits_of(names: str) -> int:
    return sum(BITS[name] for name in names.split("|"))


@cache
def sketches() -> dict[tuple[str, str], list[Sketch]]:
    """Give the sketches of each place and tile. Later ones are drawn over earlier ones."""
    found: dict[tuple[str, str], list[Sketch]] = {}
    with Path(__file__).with_name("sketches.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            points = np.array(row["points"].split(), float).reshape(-1, 2) / 1000
            sketch = Sketch(bits_of(row["classes"]), row["shape"] == "area", points)
            found.setdefault((row["place"], row["tile"]), []).append(sketch)
    return found


def from_flair(codes: np.ndarray) -> np.ndarray:
    bits = np.full(256, ANY, np.uint8)
    bits[list(FLAIR)] = [bits_of(names) for names in FLAIR.values()]
    return bits[codes]


def from_mask(mask: np.ndarray) -> np.ndarray:
    return np.select([mask == 1, mask == 0], [BUILDING, ANY - BUILDING], ANY).astype(np.uint8)


def with_leaning_roofs(mask: np.ndarray, colours: np.ndarray) -> np.ndarray:
    """Sweep each footprint to its roof, where its outline lies best on the image's edges."""
    edges = np.sqrt(ndimage.gaussian_gradient_magnitude(colours.mean(axis=2), 0.8))
    numbers, count = ndimage.label(ndimage.binary_dilation(mask == 1))  # eaves reach out a cell
    swept, last = mask.copy(), len(mask) - 1
    shifts = np.mgrid[-MOST_LEAN:1, -MOST_SIDEWAYS : MOST_SIDEWAYS + 1].reshape(2, -1, 1)
    for number in range(1, count + 1):
        footprint = numbers == number
        outline = np.array(
            np.nonzero(footprint & ~ndimage.binary_erosion(footprint, border_value=1))
        )
        fit = edges[tuple((outline[:, None] + shifts).clip(0, last))].sum(axis=1)
        cells, best = np.array(np.nonzero(footprint)), shifts[:, fit.argmax()]
        for share in np.linspace(0.3, 1, MOST_LEAN):
            swept[tuple((cells + np.round(share * best).astype(int)).clip(0, last))] = 1
    return swept


def with_sketches(bits: np.ndarray, colours: np.ndarray, drawn: list[Sketch]) -> np.ndarray:
    """Narrow the labels (side, side) down. Where a sketch contradicts them, they stay."""
    side = len(bits)
    superpixels = slic(colours, (side // SUPERPIXEL) ** 2, compactness=12, max_num_iter=4)
    sketched = np.full_like(bits, ANY)
    for sketch in drawn:
        canvas, points = Image.new("1", (side, side)), (sketch.points * side).ravel().tolist()
        if sketch.is_area:
            ImageDraw.Draw(canvas).polygon(points, fill=1)
            covered = np.array(canvas)
        else:
            ImageDraw.Draw(canvas).line([*points, *points[-2:]], fill=1)
            covered = np.isin(superpixels, superpixels[np.array(canvas)])
        sketched[covered] = sketch.bits
    # With nothing known beside them, roofs would be learnt too large.
    beside = ndimage.maximum_filter(sketched == BUILDING, 13)
    beside &= ~ndimage.maximum_filter(sketched == BUILDING, 3)
    sketched[beside & (sketched == ANY)] = ANY - BUILDING
    return np.where(bits & sketched, bits & sketched, bits)


def walls_of(roofs: np.ndarray, cell_size: float, place: str) -> np.ndarray:
    """Give the `party_walls` of a mask, which shows only those that have an alley."""
    numbers = ndimage.label(roofs)[0]
    walls = party_walls(numbers, cell_size)
    if place not in REGISTERS:
        is_block = np.bincount(numbers.ravel()) * cell_size**2 > LARGEST_HOUSE
        walls[is_block[numbers] & (walls == 0)] = UNKNOWN
    return walls
