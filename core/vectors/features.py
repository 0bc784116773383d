"""The features of a layer or the rows of a table, as plain values."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..errors import InputError
from ..parsing import require_decoded, require_legible
from .wkb import is_one_point


@dataclass(frozen=True)
class Features:
    """Geometries as WKB (None where a feature has none), with one field's values or without."""

    name: str
    crs: str
    geometries: Sequence[bytes | None]
    values: Sequence[object] | None = None
    fields: Mapping[str, type] = field(default_factory=dict)  # all of them, if they are to be kept
    rows: Sequence[Sequence[object]] = ()
    ids: Sequence[int] = ()
    whole: Features | None = None  # the layer, if these are a selection of it

    @property
    def are_points(self) -> bool:
        """Tell whether every geometry is a single point."""
        shapes = [shape for shape in self.geometries if shape]
        return bool(shapes) and all(map(is_one_point, shapes))

    def in_whole(self) -> tuple[Features, list[int]]:
        """Give the whole layer, and the position in it of each of these features."""
        if self.whole is None:
            return self, list(range(len(self.geometries)))
        position_of = {identifier: position for position, identifier in enumerate(self.whole.ids)}
        return replace(self.whole, crs=self.crs), [position_of[each] for each in self.ids]

    def position_of(self, name: str) -> int:
        """Give the position of a kept field, which must be there."""
        return required_position(self.fields, name, self.name)

    def column(self, name: str) -> Sequence[object] | None:
        """Give the values of a kept field, or None if there is no such field."""
        return None if position_of_field(self.fields, name) is None else self.required_column(name)

    def required_column(self, name: str) -> Sequence[object]:
        """Give the values of a kept field, which must be fit to serve as classes or keys."""
        position = self.position_of(name)
        return require_legible([row[position] for row in self.rows], f"{self.name}: {name}")

    def require_legible(self) -> None:
        """Refuse fields that would be copied garbled."""
        for position, name in enumerate(require_decoded(list(self.fields), self.name)):
            if self.fields[name] is str:
                require_decoded([row[position] for row in self.rows], f"{self.name}: {name}")


def position_of_field(fields: Mapping[str, type], name: str) -> int | None:
    """Find a field by its exact name, or else in any letter case."""
    if name in fields:
        return list(fields).index(name)
    names = [each.strip().casefold() for each in fields]
    wanted = name.strip().casefold()
    return names.index(wanted) if wanted in names else None


def required_position(fields: Mapping[str, type], name: str, source: str) -> int:
    """Find a field, or refuse the layer named `source` with a list of those that it has."""
    position = position_of_field(fields, name)
    if position is None:
        raise InputError(
            "'{name}' has no field '{field}'. Its fields are: {fields}.",
            name=source,
            field=name,
            fields=", ".join(require_decoded(list(fields), source)),
        )
    return position
