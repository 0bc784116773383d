"""Single buildings: their roofs, and what stands on them."""

import math

import numpy as np

from .site import Box, Cover, Patch, Site

HOUSE_ROOFS = {"gable": 5, "hip": 3, "flat": 2, "shed": 1, "mansard": 1, "across": 1.5}
HALL_ROOFS = {"flat": 5, "gable": 5, "bays": 2, "sawtooth": 1, "barrel": 1, "hip": 1, "shed": 1}


def build(site: Site, box: Box, eaves: float, roof: str = "flat", pitch: float = 0.0) -> None:
    """Add one wing to the current building. `eaves` is in metres above the ground at its centre."""
    if (patch := site.patch(box)) is None:
        return
    inside = patch.inside
    if roof in ("dome", "drum"):
        inside = np.hypot(patch.u / box.length, patch.v / box.width) < 0.5
    top = site.ground_at(box) + eaves + _roof_rise(site, box, patch, roof, pitch)
    if site.chance(0.5):
        grain = site.grain[site.one_of({0.25: 1, 0.5: 1, 1.0: 1})][patch.cells]
        top = top + grain * site.log_between(0.004, 0.06)
    if box.area > 30 and site.chance(0.65):
        top = _with_clutter(site, box, patch, top, roof)
    # Where a hillside swallows the roof, there is no building to see.
    shows = inside & (top > site.ground[patch.cells] + 0.3) & (top > site.solid[patch.cells])
    patch.raise_to(site.solid, top, inside)
    site.cover[patch.cells][shows] = Cover.BUILDING
    site.numbers[patch.cells][shows] = site.number


def _roof_rise(site: Site, box: Box, patch: Patch, roof: str, pitch: float) -> np.ndarray:
    """Give the roof's height above the eaves. `pitch` is its rise per metre."""
    to_end, to_side = box.length / 2 - np.abs(patch.u), box.width / 2 - np.abs(patch.v)
    to_edge = box.depth_of(patch)
    radial = 2 * np.hypot(patch.u / box.length, patch.v / box.width)
    bay = patch.v / site.between(5, 22) % 1
    match roof:
        case "gable":
            return pitch * to_side
        case "across":
            return min(pitch, 12 / box.length) * to_end
        case "hip":
            return pitch * to_edge
        case "shed":
            return min(pitch / 2, 4 / box.width) * (patch.v + box.width / 2)
        case "mansard":
            steep = site.between(1, 3) * to_edge
            return np.minimum(steep, site.between(2, 4) + pitch / 4 * to_edge)
        case "bays":
            return site.between(1, 7) * np.minimum(bay, 1 - bay)
        case "sawtooth":
            return site.between(1.5, 4) * np.minimum(bay, 6 * (1 - bay))
        case "barrel":
            return site.between(0.05, 0.3) * box.width * (1 - (2 * patch.v / box.width) ** 2)
        case "dome":
            return site.between(0.1, 0.5) * box.width * (1 - radial ** site.between(1, 2.5))
    parapet = site.maybe(site.between(0.2, 1.2), 0.5)
    rise = np.where(to_edge < site.between(0.25, 0.7), parapet, 0)
    return rise + site.between(0, 0.025) * to_side


def _with_clutter(site: Site, box: Box, patch: Patch, top: np.ndarray, roof: str) -> np.ndarray:
    """Give the roof with chimneys, dormers, plant rooms, skylights and solar panels."""
    per_square_metre = site.log_between(0.002, 0.09) * min(1, math.sqrt(600 / box.area))
    largest = min(box.width / 3, 12 if roof == "flat" else 4)
    top = top.copy()
    for _ in range(min(40, site.rng.poisson(per_square_metre * box.area))):
        length, width = (site.log_between(0.5, max(largest, 0.6)) for _ in range(2))
        if site.chance(0.15):
            length *= site.between(3, 8)
        if item := site.patch(site.somewhere(box, length, width)):
            height = site.log_between(0.25, 3)
            _stand_on(top, patch, item, -0.7 * height if site.chance(0.08) else height)
    if box.area > 150 and site.chance(0.15):
        pitch = site.between(1.5, 9)
        field = (np.abs(patch.u) < box.length * 0.42) & (np.abs(patch.v) < box.width * 0.4)
        rows = np.where(patch.v / pitch % 1 < 1.2 / pitch, patch.v % pitch, 0)
        top += site.between(0.15, 0.7) * rows * field
    return top


def _stand_on(top: np.ndarray, roof: Patch, item: Patch, height: float) -> None:
    """Raise the roof's `top` under an item, or sink it if the height is negative."""
    rows, columns = np.nonzero(item.inside)
    rows = rows + item.cells[0].start - roof.cells[0].start
    columns = columns + item.cells[1].start - roof.cells[1].start
    on_roof = (rows >= 0) & (rows < top.shape[0]) & (columns >= 0) & (columns < top.shape[1])
    if on_roof.any():
        at = rows[on_roof], columns[on_roof]
        level = top[at].mean() + height
        top[at] = level if height < 0 else np.maximum(top[at], level)


def house(site: Site, box: Box, eaves: float, roof: str, pitch: float) -> None:
    """Build a main wing, often with cross wings and lean-tos."""
    build(site, box, eaves, roof, pitch)
    for _ in range(site.one_of({0: 3, 1: 4, 2: 2, 3: 1})):
        side = box.turned(site.one_of({0: 2, 1: 1, 2: 2, 3: 1}))
        length = side.length * site.between(0.3, 0.8)
        depth = site.between(1.5, max(5, 0.4 * side.width))
        u = site.one_of({-0.5: 1, 0.5: 1, site.between(-0.5, 0.5): 1}) * (side.length - length)
        if roof in ("gable", "hip") and site.chance(0.5):
            wing = side.part(u, (side.width / 2 + depth) / 2, length, side.width / 2 + depth)
            build(site, wing.turned(), eaves, roof, pitch)
        else:
            wing = side.part(u, (side.width + depth) / 2 - 0.2, length, depth)
            low = max(2.2, eaves * site.between(0.3, 1))
            build(site, wing.turned(2), low, site.one_of({"flat": 1, "shed": 1}), pitch / 2)


def hall(site: Site, box: Box, eaves: float) -> None:
    """Build a hall, which may have grown by aisles under roofs of their own."""
    roof, pitch = site.one_of(HALL_ROOFS), site.log_between(0.03, 0.45)
    if box.width < 16 or site.chance(0.55):
        house(site, box, eaves, roof, min(pitch, 16 / box.width))
        return
    span, variety = site.log_between(8, 30), site.maybe(site.between(0, 0.4), 0.6)
    for aisle in site.slices(box.turned(site.one_of({1: 3, 0: 1})), span, span * (1 + variety)):
        shorter = site.maybe(variety * aisle.width * site.between(0, 1), 0.4)
        aisle = aisle.front(aisle.width - shorter).turned().inset(-0.05)
        if site.chance(variety):
            roof = site.one_of(HALL_ROOFS)
        build(site, aisle, max(2.6, eaves * (1 + variety * site.between(-1, 1))), roof, pitch)


def outbuilding(site: Site, plot: Box) -> None:
    """Build a shed or a garage somewhere on the plot."""
    box = site.somewhere(plot, site.between(2.2, 7), site.between(2, 4.5))
    if (patch := site.patch(box)) is None or not site.numbers[patch.cells][patch.inside].any():
        site.begin_building()  # otherwise it is a lean-to of the house
    roof = site.one_of({"flat": 3, "shed": 1, "gable": 1})
    build(site, box, site.between(2.1, 3), roof, site.between(0.15, 0.7))


def church(site: Site, box: Box) -> None:
    """Build a nave with a transept, a domed apse and a tower."""
    eaves, pitch = site.between(7, 18), site.between(0.6, 1.4)
    build(site, box, eaves, "gable", pitch)
    transept = box.part(box.length / 6, 0, 1.7 * box.width, box.width, math.pi / 2)
    build(site, transept, eaves, "gable", pitch)
    build(site, box.part(box.length / 2, 0, box.width, box.width), eaves, "dome")
    side = site.between(5, 9)
    tower = box.part(-box.length / 2, 0, side, side)
    build(site, tower, eaves * site.between(1.6, 3), "hip", site.between(0.5, 4))
