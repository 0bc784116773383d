"""Read the reviewed changes, and find the building of each accepted one in the register."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from ...engine import Feedback
from ...errors import InputError
from ...parsing import identifier_of
from ...vectors import Features
from ...vectors.choices import ACCEPT, choices_in, decisions_in, texts_in
from ...vectors.features import position_of_field
from ...vectors.writing import without_clashes
from ..changes.keys import FID
from ..changes.links import LINK, Links, register_of
from ..changes.output import FIELDS
from ..changes.status import EXTENDED, NEW, NOT_ASSESSABLE, STATUSES, UNCHANGED
from .adjoining import Adjoining

SHAPEFILE_NAME = 10  # characters of a field's name that a shapefile keeps


@dataclass
class Accepted:
    """One change that is to be applied."""

    status: int
    building: int | None  # its position in the register, or None for a new one
    rows: list[int] = field(default_factory=list)  # in the changes; several if it was split there
    has_own_row: bool = False  # or else its rows are only additions, which were found as new
    found_on: int | None = None  # the building whose row was changed to this new one


def accepted_changes(
    changes: Features, register: Features, key: str, feedback: Feedback
) -> list[Accepted]:
    """Give the accepted changes in their order, or refuse those of another register.

    With a `key`, each must also name its building by that field.
    """
    if any(position_of_field(changes.fields, name) is None for name in ("decision", LINK)):
        raise InputError(
            "'{name}' lacks the field 'decision' or 'reg_link'. Give the changes as 'Find building "
            "changes' wrote them, not their parts. Changes from an earlier version must be found "
            "again.",
            name=changes.name,
        )
    links, own = texts_in(changes, LINK), Links.of(register)
    if {register_of(link) for link in texts_in(changes.in_whole()[0], LINK) if link} - {
        own.register
    }:
        raise InputError(
            "'{name}' was made against another register than '{register}', or its outlines or "
            "CRS have changed since, perhaps by an update. Give the register that was compared, "
            "or find the changes again.",
            name=changes.name,
            register=register.name,
        )
    index_of = {each.name: each.value for each in STATUSES}
    statuses = [index_of.get(each) for each in choices_in(changes, "status", list(index_of))]
    decisions = decisions_in(changes)
    finder = _Finder(changes, register, own, key)
    additions: list[Accepted] = []
    by_building: dict[int, Accepted] = {}
    idle = 0
    for row, (link, status, decision) in enumerate(zip(links, statuses, decisions, strict=True)):
        if decision != ACCEPT:
            continue
        if status is None or status in (UNCHANGED, NOT_ASSESSABLE):
            idle += 1
        elif status == NEW:
            additions.append(Accepted(NEW, None, [row], found_on=finder.first_with(link)))
        else:
            building = finder.building_of(row, link, status, by_building)
            change = by_building.setdefault(building, Accepted(status, building))
            if change.status != status:
                raise InputError(
                    "Features {first} and {second} of '{name}' change the same building in "
                    "different ways. Accept only one of them.",
                    first=changes.ids[change.rows[0]],
                    second=changes.ids[row],
                    name=changes.name,
                )
            change.rows.append(row)
            change.has_own_row |= finder.first_with(link) is not None
    if idle:
        feedback.warn(
            "{count} accepted rows name no change, and are passed over. To apply one, set its "
            "status, such as new or demolished.",
            count=idle,
        )
    return [*by_building.values(), *additions]


def copied_fields(changes: Features, register: Features) -> list[int | None]:
    """Give the position in the changes of each field of the register, if it is still there."""
    names, positions = list(without_clashes(register.fields, FIELDS)), []
    stumps = Counter(name[:SHAPEFILE_NAME].casefold() for name in (*FIELDS, *names))
    for name in names:
        position, stump = position_of_field(changes.fields, name), name[:SHAPEFILE_NAME]
        # Names that a shapefile has cut to the same stump cannot be told apart.
        if position is None and stumps[stump.casefold()] == 1:
            position = position_of_field(changes.fields, stump)
        positions.append(position)
    return positions


class _Finder:
    """Finds the building that a row of the changes stands for."""

    def __init__(self, changes: Features, register: Features, links: Links, key: str) -> None:
        self.changes, self.register, self.key = changes, register, key
        self.copies = copied_fields(changes, register)
        self.with_link: dict[str, list[int]] = defaultdict(list)
        for building, link in enumerate(links.features):
            self.with_link[link].append(building)

    @cached_property
    def adjoining(self) -> Adjoining:
        return Adjoining(self.register)

    def first_with(self, link: str) -> int | None:
        """Give a building with the outline that a link names, or None if it names none."""
        return self.with_link[link][0] if link in self.with_link else None

    def building_of(self, row: int, link: str, status: int, taken: dict[int, Accepted]) -> int:
        """Of buildings with the same outline, such as flats, give the one with the row's values.

        An extension that is linked to none belongs to the building that it adjoins.
        """
        candidates = self.with_link.get(link)
        if not candidates and status == EXTENDED:
            building = self.adjoining.building_at(self.changes, row)
            if building is not None:
                return building
        if not candidates:
            raise InputError(
                "Feature {id} of '{name}' is accepted as a change to a building, but is linked to "
                "none. Decide on that building's own row, or set the status to new.",
                id=self.changes.ids[row],
                name=self.changes.name,
            )
        if self.key:
            position = self.register.position_of(self.key)
            candidates = [each for each in candidates if self._agree(row, each, position)]
            if not candidates:
                raise InputError(
                    "Feature {id} of '{name}' has another '{key}' than its building in "
                    "'{register}'. The changes were found in another register, or that field "
                    "has been edited.",
                    id=self.changes.ids[row],
                    name=self.changes.name,
                    key=self.key,
                    register=self.register.name,
                )
        if len(candidates) == 1:
            return candidates[0]
        return max(candidates, key=lambda each: (self._likeness(row, each), each not in taken))

    def _likeness(self, row: int, building: int) -> float:
        """Count the fields that agree. `fid` only settles a tie, as saving can renumber it."""
        return sum(
            self._agree(row, building, position) * (0.5 if name == FID else 1)
            for position, name in enumerate(self.register.fields)
        )

    def _agree(self, row: int, building: int, position: int) -> bool:
        copy = self.copies[position]
        if copy is None:
            return True
        given, own = self.changes.rows[row][copy], self.register.rows[building][position]
        return identifier_of(given) == identifier_of(own)
