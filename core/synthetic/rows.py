"""Rows of joined houses, and the small signs by which their party walls show from above."""

from dataclasses import dataclass, replace

from .buildings import build
from .site import Box, Site


@dataclass(frozen=True)
class Design:
    """One house of a row, in metres. A developer repeats it, and a street of owners does not."""

    depth: float
    eaves: float
    roof: str
    pitch: float
    chimney: float  # its height above the ridge, on the party wall; 0 for none
    firewall: float  # how far the party wall rises through the roof
    dormer: float  # its share of the house's width
    wing: float  # the length of a back wing
    wing_share: float  # of the house's width
    wing_eaves: float
    wing_roof: str

    @classmethod
    def random(cls, site: Site, eaves: float, roof: str, pitch: float) -> "Design":
        return cls(
            site.between(7, 15),
            eaves,
            roof,
            pitch,
            site.maybe(site.between(0.3, 1.5), 0.7),
            site.maybe(site.between(0.1, 0.5), 0.35),
            site.maybe(site.between(0.25, 0.7), 0.45),
            site.maybe(site.between(2, 8), 0.65),
            site.one_of({site.between(0.4, 0.7): 2, 1.0: 1}),
            site.between(2.4, max(3, 0.85 * eaves)),
            site.one_of({"flat": 4, "across": 1, "shed": 1}),
        )

    def altered(self, site: Site, share: float) -> "Design":
        """Give the design as an owner has changed it, in about this share of its parts."""
        other = Design.random(site, self.eaves, self.roof, self.pitch)
        parts = ("chimney", "dormer", "wing", "wing_share", "wing_eaves", "wing_roof")
        return replace(self, **{part: getattr(other, part) for part in parts if site.chance(share)})


def row_house(site: Site, plot: Box, design: Design, setback: float, hand: int) -> None:
    """Build one house across a plot's front. `hand` is 1 or -1: neighbours are often mirrored."""
    site.begin_building()
    main = plot.front(design.depth, setback).inset(-0.05)
    build(site, main, design.eaves, design.roof, design.pitch)
    ridge = design.eaves
    if design.roof == "gable":
        ridge += design.pitch * design.depth / 2
    party_wall = hand * plot.length / 2
    if design.chimney:
        stack = main.part(party_wall, site.between(-0.5, 0.5), 0.7, site.between(0.6, 1.6))
        build(site, stack, ridge + design.chimney)
    if design.firewall and design.roof in ("gable", "flat", "mansard"):
        for end in (party_wall, -party_wall):
            wall = main.part(end, 0, 0.4, main.width)
            roof = "flat" if design.roof == "flat" else "gable"
            build(site, wall, design.eaves + design.firewall, roof, design.pitch)
    if design.dormer and design.roof == "gable":
        for side in (-1, 1)[: site.one_of({1: 1, 2: 1})]:
            dormer = main.part(0, side * design.depth / 4, design.dormer * plot.length, 2.5)
            build(site, dormer, (design.eaves + 2 * ridge) / 3)
    if design.wing:
        behind = plot.front(design.wing, setback + design.depth)
        width = plot.length * design.wing_share
        wing = behind.part(hand * (plot.length - width) / 2, 0, width, design.wing)
        build(site, wing, design.wing_eaves, design.wing_roof, design.pitch)
