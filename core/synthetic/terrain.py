"""The lie of the land, and the earthworks, water and bridges that can pass for buildings."""

import math

import numpy as np

from .site import STEP, Box, Cover, Site

DEEPEST_CUT = 5.0  # m


def shape_land(site: Site, slope: float) -> None:
    """Make rolling ground that rises by about `slope` per metre, at times in terraces."""
    along = np.arange(site.samples, dtype=np.float32) * STEP
    heading, tilt = site.between(0, math.tau), slope * site.between(0, 1)
    land = tilt * (along * math.cos(heading) + along[:, None] * math.sin(heading))
    for size in (site.between(60, 160), site.between(15, 40)):
        land += site.noise(size) * (slope * site.between(0.1, 0.5) * size * min(1, size / 80))
    if slope > 0.08 and site.chance(0.3):
        step, bank = site.between(0.8, 4), site.log_between(0.03, 0.5)
        land = step * (land // step + np.clip(land % step / step / bank, 0, 1))
    site.ground[:] = land + site.grain[2.0] * site.maybe(site.log_between(0.003, 0.05), 0.8)


def level(site: Site, box: Box, bank: float, lift: float = 0.0) -> None:
    """Cut and fill a platform, with a bank this wide around it."""
    if patch := site.patch(box.inset(-bank)):
        share = np.clip(1 + box.depth_of(patch) / bank, 0, 1)
        share[site.cover[patch.cells] == Cover.BUILDING] = 0
        fill = site.ground_at(box) + lift - site.ground[patch.cells]
        site.ground[patch.cells] += share * fill.clip(-DEEPEST_CUT, DEEPEST_CUT)


def heap(site: Site, box: Box) -> None:
    """Pile up a mound, a spoil heap or a knoll of rock."""
    if patch := site.patch(box):
        distance = np.hypot(patch.u / box.length, patch.v / box.width) * 2
        distance *= 1 + site.grain[4.0][patch.cells] * site.between(0, 0.12)
        height = min(min(box.length, box.width) * site.between(0.05, 0.35), 25)
        crags = sum(site.grain[size][patch.cells] * size for size in (1.0, 2.0, 4.0))
        profile = np.clip((0.85 - distance) / site.between(0.25, 0.85), 0, 1)
        top = height + crags * site.log_between(0.01, 0.25)
        site.ground[patch.cells] += top * profile * patch.inside


def quarry(site: Site, box: Box) -> None:
    """Dig a pit whose sides fall in level benches."""
    if patch := site.patch(box):
        inward = box.depth_of(patch) + site.noise(25)[patch.cells] * site.between(0, 4) - 6
        benches = (inward / site.between(6, 28)).clip(0, site.one_of({1: 1, 3: 2, 6: 2}))
        face = site.log_between(0.03, 0.4)  # its share of a bench's width
        steps = benches // 1 + (benches % 1 / face).clip(0, 1)
        site.ground[patch.cells] -= site.log_between(2.5, 14) * steps * patch.inside


def dig_water(site: Site, box: Box, depth: float, bank: float) -> None:
    """Dig a pond or canal whose level is `depth` metres down, inside a bank this wide."""
    if patch := site.patch(box):
        ground = site.ground[patch.cells]
        surface = max(ground[patch.inside].min(), site.ground_at(box) - 2) - depth
        share = np.clip(box.depth_of(patch) / bank, 0, 1) * (ground > surface)
        ground += share * (surface - ground)
        site.cover[patch.cells][share == 1] = Cover.WATER


def bridge(site: Site, box: Box, deck: float) -> None:
    """Lay a deck with parapets, at the height `deck` in the middle."""
    if patch := site.patch(box):
        top = deck - site.between(0, 1) * (2 * patch.u / box.length) ** 2
        top += site.between(0, 1.1) * (np.abs(patch.v) > box.width / 2 - 0.4)
        patch.raise_to(site.solid, top, patch.inside)
        site.lay(box, Cover.PAVED)


def raised_road(site: Site, box: Box) -> None:
    """Lay a road or railway on an embankment, and in stretches on a viaduct."""
    if (patch := site.patch(box)) is None:
        return
    height, bank = site.between(2, 7), site.between(0.25, 0.6) * box.width / 2
    wave = np.sin(patch.u / site.between(15, 60) + site.between(0, math.tau))
    on_piers = wave > site.between(-0.3, 2)
    within = box.width / 2 - np.abs(patch.v)
    rise = height * np.clip(1 + patch.u / site.between(80, 600), 0, 1.3)
    ground = site.ground[patch.cells]
    deck = ground + rise + site.between(0, 1.2) * (within < bank + 0.5)
    patch.raise_to(site.solid, deck, patch.inside & on_piers & (within > bank))
    ground += rise * np.clip(within / bank, 0, 1) * (patch.inside & ~on_piers)
