"""Hard things that are no buildings: walls, vehicles and poles."""

import numpy as np

from .site import Box, Site


def stand(site: Site, box: Box, height: float, rounding: float = 0.0) -> None:
    """Stand a solid on the ground, whose ends are `rounding` metres lower than its middle."""
    if patch := site.patch(box):
        top = site.ground[patch.cells] + height - rounding * np.abs(2 * patch.u / box.length) ** 2
        patch.raise_to(site.solid, top, patch.inside)


def wall(site: Site, line: Box, height: float) -> None:
    stand(site, line.part(0, 0, line.length, site.between(0.15, 0.5)), height)


def park_cars(site: Site, lane: Box, share: float, *, side_by_side: bool = False) -> None:
    """Park cars and vans in this share of a lane's bays."""
    pitch, turn = (2.6, np.pi / 2) if side_by_side else (5.8, 0)
    for bay in site.slices(lane, pitch, pitch + 0.3):
        if site.chance(share):
            longer, taller = (1, 0.8) if site.chance(0.12) else (0, 0)  # a van
            car = bay.part(0, 0, site.between(3.8, 4.8) + longer, 1.8, turn)
            stand(site, car, site.between(1.4, 1.8) + taller, 0.7)


def lorry(site: Site, yard: Box) -> None:
    box = site.somewhere(yard, site.between(7, 17), 2.5, site.between(-0.1, 0.1))
    stand(site, box, site.between(2.6, 4))


def litter(site: Site, box: Box, per_square_metre: float) -> None:
    """Scatter bins, stacks, tables, parasols and lamp posts."""
    for _ in range(min(200, site.rng.poisson(per_square_metre * box.area))):
        side = site.log_between(0.3, 2.5)
        height = site.between(3, 10) if side < 0.45 else site.between(0.4, 2)
        item = site.somewhere(box, side * site.between(1, 2), side, site.between(0, 3))
        stand(site, item, height, site.between(0, 0.4))
