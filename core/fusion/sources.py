"""What rasters and tables share as sources: their order, their F1 scores, and the rule to use."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress
from pathlib import PurePath
from typing import Generic, TypeVar

import numpy as np

from ..errors import InputError
from ..legend import class_key
from ..numerals import is_proportion, required_numbers
from ..parsing import numbered
from ..raster import Raster
from ..vectors import Features
from .rules import F1Rank, Fuzzy, Majority, Rule
from .scheme import Scheme

Scores = Mapping[object, float]  # by the key of a class
Source = TypeVar("Source", Raster, Features)


@dataclass(frozen=True)
class Sources(Generic[Source]):
    """The rasters or tables to fuse, in order of name, so that the user's order has no effect."""

    layers: list[Source]
    names: list[str]  # told apart by a number where they repeat
    numbers: list[int]  # in the user's order, from 1

    @classmethod
    def of(cls, layers: Sequence[Source]) -> Sources[Source]:
        if len(layers) < 2:
            raise InputError("Fusion needs two sources or more.")
        names = numbered([each.name for each in layers])
        order = np.argsort(names, kind="stable").tolist()
        return cls([layers[each] for each in order], sorted(names), [each + 1 for each in order])


@dataclass(frozen=True)
class Fusion:
    """How to fuse. Without a `rule` it is by F1 ranks.

    Those come from the table `scores`, else from a reference, else from the sources themselves.
    """

    rule: Majority | Fuzzy | None
    mapping: str = ""
    scores: Features | None = None

    @property
    def ranks_by_reference(self) -> bool:
        """Tell whether a reference, if there is one, sets the F1 ranks."""
        return self.rule is None and not self.scores

    def rule_for(
        self, scheme: Scheme, sources: Sources[Source], carried: Callable[[Source], Scores]
    ) -> Rule:
        """Give the rule where no reference sets it. `carried` reads a source's own scores."""
        if self.rule:
            return self.rule
        if self.scores:
            scores = list(map(partial(_scores_in, self.scores), sources.names, sources.numbers))
        else:
            scores = list(map(carried, sources.layers))
        table = np.zeros(scheme.known.shape)
        for source, class_index in np.argwhere(scheme.known):
            found = scheme.classes[class_index].name
            table[source, class_index] = scores[source].get(class_key(found), np.nan)
            if np.isnan(table[source, class_index]):
                raise InputError(
                    "There is no F1 score for the class '{found}' of '{name}'. Give reference "
                    "labels, or `scores` with the fields source, class and f1.",
                    found=found,
                    name=sources.names[source],
                )
        return F1Rank(table)


def _scores_in(table: Features, name: str, number: int) -> Scores:
    """Read from a table the F1 scores of the source with this name, or else this number.

    Its fields are `source`, `class` and `f1`, or else `class` and a field for each source.
    """
    classes, sources = table.required_column("class"), table.column("source")
    if sources is None:
        return scores_of(zip(classes, table.required_column(name), strict=True), table.name, name)
    spellings = [(class_key(each), class_key(PurePath(str(each)).stem)) for each in sources]
    is_own = [class_key(name) in each for each in spellings]
    if not any(is_own):
        is_own = [class_key(each) == number for each in sources]
    rows = zip(classes, table.required_column("f1"), strict=True)
    return scores_of(compress(rows, is_own), table.name, name)


def scores_of(rows: Iterable[tuple[object, object]], table: str, source: str) -> Scores:
    """Read one source's pairs of a class and its F1 score, and scale the scores to 0 to 1.

    Bare numbers are percentages if they exceed 1. Others, such as `90%`, tell their own scale.
    """
    filled = [(label, cell) for label, cell in rows if class_key(cell) is not None]
    cells = [cell for _, cell in filled]
    values = np.array(required_numbers(cells, table, 100))
    is_bare = np.array([not is_proportion(cell) for cell in cells], bool)
    bare = values[is_bare & (values > 0)]
    if (bare > 1).any():
        # A spreadsheet stores 90% as 0.9, which cannot be told from 0.9 percent.
        if bare.min() <= 1:
            raise InputError(
                "'{name}' gives '{source}' both {small:g} and {large:g} as scores. Write all of "
                "them from 0 to 1, or all with %.",
                name=table,
                source=source,
                small=bare.min(),
                large=bare.max(),
            )
        values[is_bare] /= 100
    scores: dict[object, float] = {}
    for (label, _), score in zip(filled, values.tolist(), strict=True):
        if not math.isclose(scores.setdefault(class_key(label), score), score):
            raise InputError(
                "'{name}' gives the class '{found}' of '{source}' two different scores. Keep one.",
                name=table,
                found=label,
                source=source,
            )
    return scores
