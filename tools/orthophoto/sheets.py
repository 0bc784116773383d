"""The open tiles and some generated towns, as squares of one size at the network's cell size."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal
from PIL import Image

from ...core.buildings.party_walls import UNKNOWN, party_walls
from ...core.synthetic.plan import generate_town
from ...core.synthetic.sensors import orthophoto, visible_cover
from ...core.synthetic.site import Cover
from . import labels

CELL, SIDE = 0.25, 400
GENERATED, TOWNS = "generated", 8
NEVER_TRAINED = "3386"  # the patch of FLAIR that the network is scored on
# The share of the training that each place gets.
SHARES = {
    "tartu": 0.27,
    "flair_unlabelled": 0.21,
    "flair": 0.13,
    "austin": 0.10,
    "accra": 0.09,
    "banepa": 0.05,
    "zanzibar": 0.04,
    "nairobi": 0.03,
    "kampala": 0.03,
    "catanduanes": 0.01,
    GENERATED: 0.04,
}
COVERS = {
    Cover.PAVED: "paved",
    Cover.BUILDING: "building",
    Cover.TREE: "tree",
    Cover.GRASS: "low vegetation",
    Cover.WATER: "water",
}
# A picture's channels are bytes: three colours, the label's bits, and the party wall plus 1.
COLOURS, LABEL, WALL = slice(0, 3), 3, 4
BLANK = np.array([0, 0, 0, labels.ANY, UNKNOWN + 1], np.uint8)


@dataclass(frozen=True)
class Sheet:
    """A picture of (SIDE, SIDE, 5)."""

    place: str
    picture: np.ndarray


def tile_paths(data: Path, place: str) -> list[Path]:
    paths = sorted((data / "orthophotos" / place).glob("*.tif"))
    paths = [path for path in paths if "_" not in path.name]
    if place == "flair":
        paths += sorted((data / "flair").glob("*_rgbn.tif"))
    return [path for path in paths if not path.name.startswith(NEVER_TRAINED)]


def beside(tile: Path, kind: str) -> Path:
    """Give a tile's file of `buildings`, `label` or `ndsm_u8`."""
    return tile.with_name(f"{tile.stem.removesuffix('_rgbn')}_{kind}.tif")


def _resized(values: np.ndarray, side: int, how: Image.Resampling) -> np.ndarray:
    return np.array(Image.fromarray(values).resize((side, side), how))


def _codes(path: Path, side: int) -> np.ndarray:
    return _resized(gdal.Open(str(path)).ReadAsArray(), side, Image.Resampling.NEAREST)


def _picture(colours: np.ndarray, bits: np.ndarray, walls: np.ndarray) -> np.ndarray:
    return np.dstack([colours, bits, walls + 1]).astype(np.uint8)


def _real(path: Path, place: str) -> np.ndarray:
    file = gdal.Open(str(path))
    side = round(file.RasterXSize * file.GetGeoTransform()[1] / CELL)
    colours = _resized(np.dstack(file.ReadAsArray()[:3]), side, Image.Resampling.BICUBIC)
    bits, roofs = np.full((side, side), labels.ANY, np.uint8), np.zeros((side, side), bool)
    if place == "flair":
        bits = labels.from_flair(_codes(beside(path, "label"), side))
        roofs = bits == labels.BUILDING
    elif place != "flair_unlabelled":
        mask = _codes(beside(path, "buildings"), side)
        if place == labels.LEANING:
            mask = labels.with_leaning_roofs(mask, colours)
        bits, roofs = labels.from_mask(mask), mask == 1
    if drawn := labels.sketches().get((place, path.stem)):
        bits = labels.with_sketches(bits, colours, drawn)
    bits[~colours.any(axis=2)] = labels.ANY
    return _picture(colours, bits, labels.walls_of(roofs, CELL, place))


def _generated(seed: int) -> np.ndarray:
    """Give a town like the sample town. In every other one, each roof has a colour of its own."""
    rng = np.random.default_rng(1000 + seed)
    site = generate_town(2 * SIDE * CELL, rng, varied=True)
    cover = visible_cover(site)
    colours = orthophoto(site, 2)[:3].transpose(1, 2, 0).copy()
    colours = _resized(colours, len(cover), Image.Resampling.BILINEAR)
    walls = party_walls(site.numbers, CELL)
    if seed % 2:
        tints = rng.uniform(0.4, 1.3, (site.number + 1, 1)) * [1, 1.2, 1.4]
        tints *= rng.uniform([0.7, 0.9, 0.85], [1.1, 1.1, 1.15], tints.shape)
        roofs = cover == Cover.BUILDING
        colours[roofs] = (colours[roofs] * tints[site.numbers[roofs]]).clip(1, 254)
    else:
        walls[walls == 1] = UNKNOWN
    bits = np.array([0, *(labels.BITS[COVERS[each]] for each in Cover)])[cover]
    return _picture(colours, bits, walls)


def _joined(pictures: list[np.ndarray]) -> Iterator[np.ndarray]:
    """Yield mosaics of small tiles, about two sheets wide. The last is filled up with the first."""
    across = round(2 * SIDE / len(pictures[0]))
    for start in range(0, len(pictures), across**2):
        numbers = (start + np.arange(across**2).reshape(across, across)) % len(pictures)
        yield np.vstack([np.hstack([pictures[number] for number in row]) for row in numbers])


def sheets_of(data: Path, place: str) -> Iterator[Sheet]:
    if place == GENERATED:
        pictures = [_generated(seed) for seed in range(TOWNS)]
    else:
        pictures = [_real(path, place) for path in tile_paths(data, place)]
    if len(pictures[0]) < SIDE:
        pictures = list(_joined(pictures))
    for picture in pictures:
        starts = np.linspace(0, len(picture) - SIDE, round(len(picture) / SIDE)).astype(int)
        for top in starts:
            for left in starts:
                yield Sheet(place, picture[top : top + SIDE, left : left + SIDE].copy())
