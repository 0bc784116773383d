"""Trees, palms, hedges and closed canopy."""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

from .site import STEP, Box, Cover, Site


@dataclass(frozen=True)
class Species:
    """The shape and size of a kind of tree, in metres."""

    shape: str
    radius: float
    height: float
    lumpiness: float  # m, of the boughs
    roughness: float  # m, of the leaves

    @classmethod
    def random(cls, site: Site) -> "Species":
        shape = site.one_of({"round": 8, "cone": 2, "palm": 1.3, "umbrella": 2.5})
        radius = site.log_between(1.5, 7.5 if shape in ("round", "umbrella") else 4)
        height = radius * site.between(1.7, 5 if shape in ("cone", "palm") else 3.3)
        lumpiness = radius * site.log_between(0.025, 0.17)
        return cls(shape, radius, height, lumpiness, site.log_between(0.02, 0.45))

    def shrub(self, site: Site) -> "Species":
        radius = site.log_between(0.6, 2.4)
        height = radius * site.between(1, 2.2)
        return Species("round", radius, height, 0.1 * radius, self.roughness / 2)

    def scaled(self, factor: float) -> "Species":
        return replace(self, radius=self.radius * factor, height=self.height * factor)


def plant(site: Site, at: Box, species: Species) -> None:
    """Plant one tree at the centre of a box, unless a building or water is there."""
    radius = species.radius * site.between(0.7, 1.3)
    if site.cover[site.sample_at(at)] in (Cover.BUILDING, Cover.WATER):
        return
    if (patch := site.patch(Box(at.x, at.y, 2.6 * radius, 2.6 * radius))) is None:
        return
    height = species.height * site.between(0.8, 1.2)
    boughs = site.grain[2.0 if radius > 4.5 else 1.0][patch.cells]
    distance = np.hypot(patch.u * site.between(0.85, 1.15), patch.v) / radius
    distance *= 1 + site.between(0.04, 0.16) * boughs + 0.04 * site.grain[0.5][patch.cells]
    match species.shape:
        case "cone":
            drop = 0.75 * height * distance
        case "palm":
            fronds = np.cos(np.arctan2(patch.v, patch.u) * site.rng.integers(7, 14) + height)
            distance *= 1.15 + 0.2 * fronds
            drop = 0.6 * radius * distance**2
        case "umbrella":
            drop = site.between(0.15, 0.5) * radius * distance ** site.between(2, 5)
        case _:
            drop = site.between(0.3, 0.6) * height * (1 - np.sqrt(np.clip(1 - distance**2, 0, 1)))
    top = site.ground_at(at) + height - drop + species.lumpiness * boughs
    top += species.roughness * site.grain[0.5][patch.cells]
    patch.raise_to(site.foliage, top, distance < 1)


def scatter(site: Site, box: Box, species: Species, cover: float) -> None:
    """Plant trees at random, whose crowns add up to `cover` times the box."""
    expected = cover * box.area / (math.pi * species.radius**2)
    for _ in range(min(site.rng.poisson(expected), 700)):
        plant(site, site.somewhere(box, 0, 0), species)


def tree_row(site: Site, box: Box, species: Species, spacing: float) -> None:
    for spot in site.slices(box, spacing, spacing * 1.05):
        if site.chance(0.9):
            plant(site, spot, species)


def hedge(site: Site, box: Box) -> None:
    if patch := site.patch(box.inset(-0.3)):
        leaves = site.grain[site.one_of({0.5: 1, 1.0: 1})][patch.cells]
        top = site.ground[patch.cells] + site.log_between(1, 4.5)
        unevenness, rounding = site.log_between(0.04, 0.35), site.between(0, 2)
        top += leaves * unevenness - rounding * (patch.v / box.width) ** 2
        where = patch.inside & (np.abs(patch.v) < box.width / 2 + 0.15 * leaves)
        patch.raise_to(site.foliage, top, where & (site.cover[patch.cells] != Cover.BUILDING))


def canopy(site: Site, box: Box, height: float, openness: float) -> None:
    """Grow closed vegetation with no single crowns, which may be as even as a roof."""
    if (patch := site.patch(box.inset(-2))) is None:
        return
    grain = {size: noise[patch.cells] for size, noise in site.grain.items()}
    relief = min(1, height / 3) * site.log_between(0.17, 1.0)
    crowns = grain[site.one_of({1.0: 2, 2.0: 2, 4.0: 1})]
    if site.chance(0.5):
        crowns = 1.6 * np.abs(crowns) - 1.3  # rounded tops that meet in creases
    top = height * (1 + site.between(0, 0.15) * grain[4.0][::-1]) + relief * crowns
    top += site.log_between(0.02, 0.3) * grain[0.5] + 0.3 * relief * grain[1.0][:, ::-1]
    if site.chance(0.25):
        top += relief * np.sin(patch.v * math.tau / site.between(2, 8))

    within = box.depth_of(patch)
    within += site.between(0.2, 0.8) * grain[2.0] + site.between(0, 2) * grain[4.0] - 1
    if openness:
        glades = site.noise(site.log_between(3, 25))[patch.cells] + 0.25 * grain[2.0]
        within = np.minimum(within, (glades + 1.6 - 3 * openness) * 6)
    built = site.cover[patch.cells] == Cover.BUILDING
    if built.any():
        clearing = ndimage.distance_transform_cdt(~built, "taxicab") * STEP
        within = np.minimum(within, clearing - site.between(-0.5, 3) + 0.8 * grain[2.0][::-1])
    edge = np.clip(within / site.log_between(0.4, 4), 0, 1) ** site.between(0.2, 0.6)
    patch.raise_to(site.foliage, site.ground[patch.cells] + top * edge, patch.inside & (within > 0))


def thicket(site: Site, box: Box) -> None:
    """Grow undergrowth, and over it patches of canopy at several heights."""
    if site.chance(0.7):
        canopy(site, box, site.log_between(0.6, 3), site.between(0, 0.5))
    for _ in range(site.one_of({1: 1, 2: 2, 3: 1})):
        canopy(site, box, site.log_between(3, 12), site.between(0.5, 0.95))
