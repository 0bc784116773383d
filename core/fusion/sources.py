"""What rasters and tables share as sources: names, and F1 scores from a table or of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath

import numpy as np

from ..errors import InputError
from ..legend import class_key
from ..numerals import required_number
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
    """From the fields `source`, `class` and `f1`; or `class` and a field for each source.

    A source goes by its name, or by its place in the list from 1.
    """
    classes, sources = table.required_column("class"), table.column("source")
    found: list[Scores] = []
    for number, name in enumerate(names, 1):
        if sources is None:
            rows = list(zip(classes, table.required_column(name), strict=True))
        else:
            every = list(zip(sources, classes, table.required_column("f1"), strict=True))
            rows = [(c, f1) for source, c, f1 in every if _names(source, name)]
            rows = rows or [(c, f1) for source, c, f1 in every if class_key(source) == number]
        scores: dict[object, float] = {}
        for label, given in rows:
            if class_key(given) is None:
                continue
            score = required_number(given, table.name, 0, 100)
            if scores.setdefault(class_key(label), score) != score:
                raise InputError(
                    "'{name}' gives the class '{found}' of '{source}' two different scores. Keep "
                    "one.",
                    name=table.name,
                    found=label,
                    source=name,
                )
        whole = 100 if max(scores.values(), default=0) > 1 else 1
        found.append({key: score / whole for key, score in scores.items()})
    return found


def _names(source: object, name: str) -> bool:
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
