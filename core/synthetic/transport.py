"""Ships, containers and trains: as large and as hard as houses, but no buildings."""

import numpy as np

from .furniture import stand
from .site import Box, Cover, Site
from .terrain import dig_water

CONTAINER = (12.2, 2.44, 2.6)  # m: length, width and height


def basin(site: Site, box: Box) -> None:
    """Dig a harbour basin, with ships along its quays."""
    dig_water(site, box, site.between(0.8, 4), site.log_between(0.2, 1))
    moor(site, box, site.log_between(15, 140))


def moor(site: Site, water: Box, longest: float) -> None:
    """Moor ships of up to this length along both sides of some water."""
    for quarters in (0, 2):
        for berth in site.slices(water.turned(quarters), 0.4 * longest, longest):
            beam = min(berth.length * site.between(0.11, 0.3), 0.45 * water.width)
            if site.chance(0.65):
                hull = berth.front(beam, site.between(1, 3)).part(0, 0, 0.9 * berth.length, beam)
                _ship(site, hull.turned(site.one_of({0: 1, 2: 1})))


def _ship(site: Site, box: Box) -> None:
    """Float a hull with a pointed bow, a few decks or hatches, and masts."""
    patch = site.patch(box)
    if patch is None or site.cover[site.sample_at(box)] != Cover.WATER:
        return
    along = 2 * patch.u / box.length
    bow, stern = site.between(0.2, 0.8), site.between(0.6, 0.95)
    taper = np.maximum((along - bow) / (1 - bow), 0.8 * (-along - stern) / (1 - stern)).clip(0, 1)
    within = box.width / 2 * (1 - taper**2) - np.abs(patch.v)
    deck = site.ground_at(box) + box.width * site.between(0.12, 0.6)
    top = deck + site.between(0, 1.5) * along**2 + site.between(0, 0.8) * (within < 0.4)
    for _ in range(site.one_of({1: 2, 2: 2, 4: 1})):
        middle, half = site.between(-0.8, 0.3), site.log_between(0.08, 0.7)
        cabin = (np.abs(along - middle) < half) & (within > site.between(0.3, 0.25 * box.width))
        top = top + cabin * site.between(0.6, 2.8)
    top = top + site.log_between(0.03, 0.4) * site.grain[site.one_of({0.5: 1, 1.0: 1})][patch.cells]
    top = top + site.between(0, 8) * (site.grain[0.5][patch.cells] > 2.6)
    afloat = patch.inside & (within > 0) & (site.cover[patch.cells] == Cover.WATER)
    patch.raise_to(site.solid, top, afloat)


def containers(site: Site, yard: Box) -> None:
    """Stack containers, or park trailers, in blocks with lanes between them."""
    length, width, height = CONTAINER
    length /= site.one_of({1: 3, 2: 1})
    pitch = width + site.log_between(0.2, 1.6)
    abreast, tallest = site.one_of({2: 1, 4: 1, 7: 2, 12: 1}), site.one_of({1: 2, 3: 2, 5: 2})
    share, bay_length = site.between(0.4, 1), length + site.log_between(0.4, 4)
    for bay in site.slices(yard, bay_length, bay_length):
        for number, slot in enumerate(site.slices(bay.turned(), pitch, pitch)):
            if number % (abreast + 4) < abreast and site.chance(share):
                tiers = site.rng.integers(1, tallest + 1)
                stand(site, slot.part(0, 0, width, length), height * tiers + site.between(0, 0.6))


def loading_dock(site: Site, hall: Box) -> None:
    """Back trailers up to the front of a hall, or leave rows of them in its yard."""
    length, pitch, share = site.between(7, 14), site.between(2.9, 4.5), site.between(0.5, 1.2)
    apron = hall.front(length, -length - site.log_between(0.2, 8))
    apron = site.somewhere(apron, apron.length * site.between(0.3, 1), length)
    for bay in site.slices(apron, pitch, pitch):
        if site.chance(share) and site.cover[site.sample_at(bay)] != Cover.BUILDING:
            stand(site, bay.part(0, 0, 2.55, length), site.between(3.6, 4))


def trains(site: Site, yard: Box) -> None:
    """Leave trains on parallel sidings."""
    for track in site.slices(yard.turned(), 4.5, 6):
        if site.chance(0.5):
            train = site.somewhere(track.turned(), track.width * site.between(0.3, 1), 2.9)
            length, height = site.between(12, 26), site.between(3, 4.3)
            for wagon in site.slices(train, length, length):
                stand(site, wagon.part(0, 0, wagon.length - 0.8, 2.9).turned(), height, 0.4)
