"""Lay out a town: cut the land into blocks along streets and canals, then fill the blocks."""

import math
from collections.abc import Iterator

import numpy as np

from . import furniture, plants, terrain, transport
from .districts import DISTRICTS, Style, halls
from .site import Box, Site


def generate_town(side: float, rng: np.random.Generator, *, varied: bool = False) -> Site:
    """Draw a town `side` metres wide. Most have few kinds of district; a `varied` one has all."""
    site = Site(side, rng)
    slope = 0.03 if varied else site.maybe(site.log_between(0.004, 0.5), 0.93)
    terrain.shape_land(site, slope)
    style = Style.random(site, slope)
    mix = {}
    for district, share in DISTRICTS.items():
        mix[district] = (share if varied else share * rng.gamma(0.4)) + 1e-6
    mix[halls] *= (0.07 / max(slope, 0.07)) ** 2
    angle = 0 if site.chance(0.08) else site.between(0, math.tau)
    around = Box(side / 2, side / 2, 2 * side, 2 * side, angle)
    land = site.somewhere(around, 1.9 * side, 1.9 * side)
    streets: list[Box] = []
    blocks = list(_blocks(site, land, 90 if varied else site.log_between(60, 260), streets))
    for street in streets:
        _earthworks(site, street, style)
    for block in blocks:
        site.one_of(mix)(site, block, style)
    for street in streets:
        _furnish(site, street, style)
    return site


def _blocks(site: Site, land: Box, longest: float, streets: list[Box]) -> Iterator[Box]:
    """Yield the blocks that show on the site, and add the streets between them to `streets`."""
    land = land.lengthwise()
    if not site.shows(land):
        return
    if land.length < longest * site.between(0.8, 1.4):
        yield land
        return
    width = site.log_between(3, min(34, 6 + land.length / 10))
    cut = land.length * site.between(-0.17, 0.17)
    streets.append(land.part(cut, 0, width, land.width).turned())
    for sign in (-1, 1):
        length = land.length / 2 - sign * cut - width / 2
        skew = site.maybe(site.between(-1, 1) * min(0.15, width / land.width), 0.4)
        half = land.part(sign * (land.length - length) / 2, 0, length, land.width, skew)
        yield from _blocks(site, half, longest, streets)


def _earthworks(site: Site, street: Box, style: Style) -> None:
    """Turn some wide streets into canals with bridges, or into raised roads."""
    if street.width < 13:
        return
    if style.slope < 0.04 and site.chance(0.4):
        crossings = [site.somewhere(street, site.between(3, 18), street.width) for _ in range(3)]
        decks = [site.ground_at(crossing) + site.log_between(0.3, 6) for crossing in crossings]
        canal = street.part(0, 0, street.length, street.width * 0.6)
        terrain.dig_water(site, canal, site.between(0.7, 5), site.log_between(0.2, 3))
        if site.chance(0.5):
            transport.moor(site, canal, site.log_between(8, 45))
        for crossing, deck in zip(crossings, decks, strict=True):
            terrain.bridge(site, crossing.turned(), deck)
    elif street.length > site.side and site.chance(0.3):
        terrain.raised_road(site, street)


def _furnish(site: Site, street: Box, style: Style) -> None:
    """Line a street with cars, small objects and perhaps trees."""
    if street.width < 6:
        return
    tree, planted = style.tree(site), site.chance(0.5 * style.greenness)
    spacing = tree.radius * site.between(1.2, 3.5)
    for quarters in (0, 2):
        kerb = street.turned(quarters).front(4)
        furniture.park_cars(site, kerb, site.between(-0.3, 0.9))
        furniture.litter(site, kerb, 0.004)
        if planted:
            plants.tree_row(site, kerb, tree, spacing)
