"""What rasters and tables share as sources: names, and F1 scores from a table or of their own."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np

from ..errors import InputError
from ..legend import class_key
from ..numerals import is_proportion, required_numbers
from ..parsing import numbered
from ..vectors import Features
from .rules import F1Rank, Fuzzy, Majority
from .scheme import Scheme

Scores = Mapping[object, float]  # by the key of a class


@dataclass(frozen=True)
class Fusion:
    """`rule` None is F1 ranks: from `scores`, else from a reference, else the sources' own."""

    rule: Majority | Fuzzy | None
    mapping: str = ""
    scores: Features | None = None


def distinct_names(names: Sequence[str]) -> list[str]:
    if len(names) < 2:
        raise InputError("Fusion needs two sources or more.")
    return numbered(names)


def scores_in(table: Features, names: Sequence[str]) -> list[Scores]:
    """Read the F1 scores of each named source from a table.

    Its fields are `source`, `class` and `f1`, or else `class` and a field for each source. A source
    goes by its name, or by its position in the list from 1.
    """
    classes, sources = table.required_column("class"), table.column("source")
    found = []
    for number, name in enumerate(names, 1):
        if sources is None:
            rows = list(zip(classes, table.required_column(name), strict=True))
        else:
            every = list(zip(sources, classes, table.required_column("f1"), strict=True))
            rows = [(label, f1) for source, label, f1 in every if _is_named(source, name)]
            if not rows:
                rows = [(label, f1) for source, label, f1 in every if class_key(source) == number]
        found.append(scores_of(rows, table.name, name))
    return found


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


def _is_named(source: object, name: str) -> bool:
    return class_key(name) in (class_key(source), class_key(PurePath(str(source)).stem))


def ranks_of(
    scheme: Scheme, names: Sequence[str], scores: Sequence[Scores], needed: np.ndarray
) -> F1Rank:
    """`needed` tells, for each source and class, whether it must have a score."""
    keys = [class_key(each.name) for each in scheme.classes]
    table = np.array([[each.get(key, np.nan) for key in keys] for each in scores], float)
    for source, place in np.argwhere(np.isnan(table) & needed)[:1]:
        raise InputError(
            "There is no F1 score for the class '{found}' of '{name}'. Give reference labels, or "
            "`scores` with the fields source, class and f1.",
            found=scheme.classes[place].name,
            name=names[source],
        )
    return F1Rank(np.nan_to_num(table))
