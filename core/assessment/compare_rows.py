"""Compare the predicted and the true class in each row of a table."""

from collections.abc import Sequence

import numpy as np

from ..engine import Job
from ..errors import InputError
from ..legend import Nomenclature, class_key, classes_of
from ..vectors import Features
from .tally import Assessment, Compared


def assess_rows(
    table: Features, predicted: str, reference: str, job: Job, nomenclature: Nomenclature | None
) -> Assessment:
    """Assess the rows that have a class in both the fields `predicted` and `reference`."""
    mapped, actual = (_labels(table, field, nomenclature) for field in (predicted, reference))
    by_key = classes_of([*actual, *mapped], table.name)
    pairs = zip(map(class_key, mapped), map(class_key, actual), strict=True)
    keys = [pair for pair in pairs if None not in pair]
    if not keys or (not nomenclature and _are_unrelated(*map(set, zip(*keys, strict=True)))):
        raise InputError(
            "The two fields of '{name}' have no class in common. Check that both hold names, or "
            "both codes.",
            name=table.name,
        )
    if lacking := len(actual) - len(keys):
        job.feedback.warn("{count} rows lack a class, and are left out.", count=lacking)
    classes = list(by_key.values())
    if nomenclature:
        classes = [each for each in nomenclature.classes if each.value in by_key]
    index_of: dict[object, int] = {key: index for index, key in enumerate(by_key)}
    indices = np.array([(index_of[left], index_of[right]) for left, right in keys])
    assessment = Assessment(classes, nomenclature=nomenclature)
    assessment.add(Compared.of_rows(*indices.T))
    return assessment


def _labels(table: Features, field: str, nomenclature: Nomenclature | None) -> Sequence[object]:
    """Give a field's values, or with a nomenclature the codes that they mean."""
    labels = table.required_column(field)
    if nomenclature is None:
        return labels
    classes = (nomenclature.class_of(label, table.name) for label in labels)
    return [each.value if each else None for each in classes]


def _are_unrelated(mapped: set[object], actual: set[object]) -> bool:
    """Tell whether two fields use different legends.

    A field of one class may just be wrong throughout, unless it is text and the other is codes.
    """
    if mapped & actual:
        return False
    share_a_type = set(map(type, mapped)) & set(map(type, actual))
    return min(len(mapped), len(actual)) > 1 or not share_a_type
