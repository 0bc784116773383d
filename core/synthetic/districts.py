"""What stands on one block of land. Each function fills a block in one manner."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from . import furniture, plants, terrain, transport
from .buildings import HOUSE_ROOFS, build, church, hall, house, outbuilding
from .plants import Species
from .rows import Design, row_house
from .site import Box, Cover, Site


@dataclass(frozen=True)
class Style:
    """What the blocks of one town have in common."""

    slope: float
    roofs: dict[str, float]
    pitch: float
    species: dict[Species, float]
    greenness: float

    @classmethod
    def random(cls, site: Site, slope: float) -> "Style":
        roofs = {roof: share * site.rng.gamma(0.6) + 0.01 for roof, share in HOUSE_ROOFS.items()}
        species = {Species.random(site): site.between(0.3, 1) for _ in range(5)}
        pitch, greenness = site.log_between(0.2, 1.25), site.log_between(0.15, 1.6)
        return cls(slope, roofs, pitch, species, greenness)

    def roof(self, site: Site) -> tuple[str, float]:
        """Draw the shape and the pitch of a roof."""
        return site.one_of(self.roofs), self.pitch * site.between(0.75, 1.25)

    def tree(self, site: Site) -> Species:
        return site.one_of(self.species)


def _garden(site: Site, plot: Box, style: Style) -> None:
    for side in (1, 2):
        line = plot.turned(side).front(site.between(0.7, 3.2))
        if site.chance(0.4):
            furniture.wall(site, line.front(0.1), site.between(0.8, 2.4))
        elif site.chance(0.4):
            plants.hedge(site, line)
    tree = style.tree(site)
    plants.scatter(site, plot, tree.scaled(site.between(0.5, 1)), 0.2 * style.greenness)
    plants.scatter(site, plot, tree.shrub(site), min(0.1, 25 / plot.area) * style.greenness)
    furniture.litter(site, plot, 0.004)


def _shade(site: Site, house: Box, style: Style) -> None:
    """Plant trees so near a house that their crowns hang over its roof."""
    for _ in range(site.rng.poisson(0.6 * style.greenness)):
        beside = house.inset(-site.between(1, 4)).turned(int(site.rng.integers(4))).front(0.1)
        tree = style.tree(site).scaled(site.between(1, 1.6))
        plants.plant(site, site.somewhere(beside, 0, 0), tree)


def _platform(site: Site, box: Box, style: Style, share: float = 0.7) -> None:
    """On a hillside, level the ground under this share of the boxes."""
    if style.slope > 0.04 and site.chance(share):
        terrain.level(site, box, site.log_between(0.3, 6))


def detached(site: Site, block: Box, style: Style) -> None:
    """Fill a block with houses in gardens."""
    site.lay(block, Cover.GRASS)
    side, storeys = site.log_between(13, 38), site.one_of({1: 3, 2: 3, 3: 0.5})
    skew, built = site.maybe(site.between(0, 0.8), 0.3), site.between(0.5, 1.3)
    for row in site.slices(block.turned(), side, 1.5 * side):
        for plot in site.slices(row.turned(), 0.8 * side, 1.2 * side):
            if not site.shows(plot):
                continue
            if site.chance(built):
                length = min(plot.length - 1.5, site.between(7, 14) + side * site.between(0, 0.3))
                width = min(plot.width - 2, site.between(5, 12))
                box = site.somewhere(plot.inset(1), length, width, skew * site.between(-1, 1))
                _platform(site, box.inset(-site.between(1, 5)), style)
                eaves = 2.7 * site.one_of({storeys: 3, 1: 1}) + site.between(-0.3, 1.2)
                site.begin_building()
                house(site, box.lengthwise(), eaves, *style.roof(site))
                if site.chance(0.5):
                    outbuilding(site, plot)
                _shade(site, box, style)
            _garden(site, plot, style)
    if site.chance(0.2):
        plants.thicket(site, block)


def terraces(site: Site, block: Box, style: Style) -> None:
    """Fill a block with rows of joined houses, back to back, with extensions and sheds."""
    site.lay(block, Cover.GRASS)
    for strip in site.slices(block.turned(), 36, 56):
        for quarters in (1, 3):
            row = strip.turned(quarters).front(strip.length / 2)
            design = Design.random(site, site.between(3, 12), *style.roof(site))
            if design.roof == "hip":
                design = replace(design, roof="gable")
            setback, width = site.maybe(site.between(0, 4), 0.5), site.between(4, 8)
            variety = site.one_of({0.0: 2, site.between(0, 1): 3})  # the share of houses unlike it
            joined, mirrored = site.one_of({2: 1, 4: 1, 7: 1, 99: 3}), site.chance(0.6)
            for number, plot in enumerate(site.slices(row, width, width * (1 + variety))):
                if not site.shows(plot):
                    continue
                if site.chance(variety):
                    eaves = max(2.6, design.eaves * site.between(0.7, 1.35))
                    design = Design.random(site, eaves, *style.roof(site))
                if number % (joined + 1) < joined and site.chance(0.97):
                    hand = -1 if mirrored and number % (joined + 1) % 2 else 1
                    row_house(site, plot, design.altered(site, 0.25), setback, hand)
                if site.chance(0.4):
                    outbuilding(site, plot.turned(2).front(5))
                _garden(site, plot, style)


def courtyard(site: Site, block: Box, style: Style) -> None:
    """Fill a block with flats or offices around one or more closed yards."""
    for part in site.slices(block, 35, site.between(45, 140)):
        depth, eaves, roof = site.between(9, 19), site.between(8, 26), style.roof(site)
        frontage, yard = site.log_between(5, 70), part.inset(depth)
        if site.chance(0.2):
            site.begin_building()
            build(site, yard.inset(-1), site.between(3, 0.8 * eaves))
        variety = site.log_between(0.04, 0.35)
        for quarters in range(4):
            front = part.turned(quarters).front(depth)
            front = front.part(depth / 2, 0, max(1, front.length - depth), depth)
            for plot in site.slices(front, frontage, 1.6 * frontage):
                if site.chance(0.04):
                    continue
                shape, pitch = style.roof(site) if site.chance(3 * variety) else roof
                height = eaves * (1 + variety * site.between(-1, 0.7))
                design = Design.random(site, height, shape, min(pitch, 0.9))
                deep = depth * (1 + variety * site.between(-1, 1))
                wing_share = min(design.wing_share, site.between(5, 12) / plot.length)
                design = replace(design, depth=deep, wing_share=wing_share, dormer=0)
                row_house(site, plot, design, 0, site.one_of({1: 1, -1: 1}))
        for _ in range(site.rng.poisson(yard.area / 700)):
            site.begin_building()
            wing = site.somewhere(yard.inset(2), site.between(5, 22), site.between(4, 10))
            build(site, wing, site.between(3, 0.6 * eaves), *style.roof(site))
        _garden(site, yard, style)


def old_town(site: Site, block: Box, style: Style) -> None:
    """Fill a block with small houses of every height, packed wall to wall between alleys."""
    side, tallest = site.log_between(5, 14), site.log_between(3.5, 18)
    gap, skew = site.between(-0.3, 1), site.maybe(site.between(0, 0.25), 0.5)
    built = site.between(0.6, 0.97)
    for row in site.slices(block.turned(), side, 2 * side):
        for plot in site.slices(row.turned(), 0.7 * side, 1.5 * side):
            if not site.shows(plot):
                continue
            if site.chance(built):
                box = plot.part(0, 0, plot.length, plot.width, skew * site.between(-1, 1))
                box = box.inset(gap * site.between(0, 1)).lengthwise()
                site.begin_building()
                build(site, box, site.between(max(2.4, tallest / 3), tallest), *style.roof(site))
            else:
                _garden(site, plot, style)


def halls(site: Site, block: Box, style: Style) -> None:
    """Fill a block with industrial halls, tanks and lorries."""
    _platform(site, block.inset(3), style, 1)
    for plot in site.slices(block, 25, site.log_between(50, 400)):
        sides = (side * site.between(0.55, 0.95) for side in (plot.length, plot.width))
        box = site.somewhere(plot, *sides).lengthwise()
        for _ in range(site.rng.poisson(2)):
            furniture.lorry(site, plot.turned(site.one_of({0: 1, 1: 1})))
        furniture.litter(site, plot, site.log_between(0.001, 0.02))
        site.begin_building()
        hall(site, box, site.log_between(2.8, 16))
        for quarters in range(4):
            if site.chance(0.3):
                transport.loading_dock(site, box.turned(quarters))
        if site.chance(0.12):
            side = site.between(6, 25)
            tank = site.somewhere(plot, side, side)
            build(site, tank, site.between(5, 20), site.one_of({"drum": 2, "dome": 1}))
        furniture.wall(site, plot.front(0.1), site.between(1.5, 3))
        if site.chance(0.5):
            tree = style.tree(site)
            line = box.inset(-site.between(1, 6)).turned(site.one_of({0: 1, 1: 1})).front(0.1)
            plants.tree_row(site, line, tree, tree.radius * site.between(1.2, 2.5))


def towers(site: Site, block: Box, style: Style) -> None:
    """Fill a block with high buildings on lawns, and at times a church."""
    site.lay(block, Cover.GRASS)
    height = site.log_between(10, 110)
    for plot in site.slices(block, 30, 110):
        site.begin_building()
        length = min(plot.length, site.between(15, 100))
        box = site.somewhere(plot, length, site.log_between(10, 35))
        if site.chance(0.1):
            church(site, box.part(0, 0, site.between(20, 50), site.between(9, 17)))
            continue
        if site.chance(0.3):
            build(site, plot.inset(site.between(1, 8)), site.between(4, 14))
        roof = site.one_of({"flat": 8, "hip": 1, "drum": 0.5})
        for _ in range(site.one_of({1: 3, 2: 2, 4: 1})):
            house(site, box, height * site.between(0.6, 1.2), roof, 0.35)
            width = box.width * site.between(0.6, 1.3)
            box = site.somewhere(box.inset(-6), box.length * 0.7, width)
    plants.scatter(site, block, style.tree(site), 0.2 * style.greenness)


def _farms(site: Site, block: Box, style: Style, per_hectare: float) -> None:
    for _ in range(site.rng.poisson(per_hectare * block.area / 1e4)):
        sides = site.log_between(5, 65), site.log_between(4, 20)
        box = site.somewhere(block, *sides, site.maybe(site.between(0, 3), 0.4)).lengthwise()
        _platform(site, box.inset(-2), style, 1)
        site.begin_building()
        house(site, box, site.between(1.8, 4.2), style.roof(site)[0], site.log_between(0.08, 0.6))
        _shade(site, box, style)


def woodland(site: Site, block: Box, style: Style) -> None:
    """Fill a block with trees, among which a few farms may stand."""
    site.lay(block, Cover.GRASS)
    if site.chance(0.15):
        terrain.heap(site, block)
    _farms(site, block, style, site.maybe(site.log_between(1, 14), 0.7))
    if site.chance(0.45):
        plants.thicket(site, block)
    elif site.chance(0.8):
        openness = site.maybe(site.between(0, 0.6), 0.6)
        plants.canopy(site, block, site.log_between(2, 22), openness)
    for _ in range(2):
        plants.scatter(site, block, style.tree(site), site.log_between(0.02, 0.8))


def farmland(site: Site, block: Box, style: Style) -> None:
    """Fill a block with crops, orchards, heaps and a few farms."""
    site.lay(block, Cover.GRASS)
    _farms(site, block, style, site.between(0, 5))
    for field in site.slices(block, 15, 90):
        match site.one_of({"crop": 3, "orchard": 2, "heap": 1.5, "terrace": 1.5, "bare": 2}):
            case "crop":
                plants.canopy(site, field, site.log_between(0.5, 5), 0)
            case "orchard":
                tree = style.tree(site).scaled(0.7)
                spacing = max(3.5, tree.radius * site.between(1.4, 3))
                for row in site.slices(field.turned(), spacing, spacing):
                    plants.tree_row(site, row.turned(), tree, spacing)
            case "heap":
                terrain.heap(site, field)
            case "terrace":
                terrain.level(site, field.inset(5), site.between(2, 7), site.between(-2, 2.5))
        if site.chance(0.4):
            plants.hedge(site, field.turned().front(site.between(1.5, 5)))


def open_space(site: Site, block: Box, style: Style) -> None:
    """Make a block a car park, a square, a pond, a quarry or a crag."""
    if site.chance(0.2):
        terrain.quarry(site, block)
        return
    if site.chance(0.3):
        terrain.heap(site, block.inset(-5))
        return
    if site.chance(0.3):
        terrain.dig_water(site, block, site.between(0.3, 3), site.log_between(0.3, 6))
        return
    _platform(site, block, style)
    share = site.between(0, 1)
    for row in site.slices(block.turned(), 5.5, 11):
        furniture.park_cars(site, row.turned(), share, side_by_side=True)
    for _ in range(site.rng.poisson(1.5)):
        furniture.lorry(site, block)
    plants.scatter(site, block, style.tree(site), 0.12 * style.greenness)


def harbour(site: Site, block: Box, style: Style) -> None:
    """Fill a block with a basin and its ships, stacks of containers, and sidings."""
    for part in site.slices(block, 40, 160):
        match site.one_of({"basin": 3 * (style.slope < 0.05), "containers": 2, "sidings": 1}):
            case "basin":
                transport.basin(site, part.inset(2).lengthwise())
            case "containers":
                _platform(site, part, style, 1)
                transport.containers(site, part.inset(3))
            case "sidings":
                _platform(site, part, style, 1)
                transport.trains(site, part.inset(3).lengthwise())


# How common each kind of block is.
DISTRICTS: dict[Callable[[Site, Box, Style], None], float] = {
    detached: 3,
    terraces: 2.5,
    courtyard: 1.8,
    old_town: 1.5,
    halls: 2.4,
    towers: 1.2,
    woodland: 3.5,
    farmland: 1.3,
    open_space: 1,
    harbour: 0.9,
}
