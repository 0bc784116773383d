"""Compare the predicted and the true class in each row of a table."""

from collections.abc import Sequence

import numpy as np

from ..engine import Job
from ..errors import InputError
from ..legend import Nomenclature, class_key, classes_of
from ..scene.labels import NONE
from .tally import Assessment, Compared


def assess_rows(
    mapped: Sequence[object],
    actual: Sequence[object],
    name: str,
    job: Job,
    *,
    nomenclature: Nomenclature | None = None,
) -> Assessment:
    """Counts the rows of a table that have both classes."""
    if nomenclature:
        meant = (
            [nomenclature.class_of(label, name) for label in side] for side in (mapped, actual)
        )
        mapped, actual = ([each and each.value for each in side] for side in meant)
    by_key = classes_of([*actual, *mapped], name)
    place_of: dict[object, int] = {key: place for place, key in enumerate(by_key)}
    places = np.array(
        [[place_of.get(class_key(v), NONE) for v in each] for each in (mapped, actual)]
    )
    known = (places != NONE).all(axis=0)
    sides = [set(side[known].tolist()) for side in places]
    kinds = [{type(list(by_key)[place]) for place in side} for side in sides]
    several = min(map(len, sides)) > 1 or not kinds[0] & kinds[1]
    if not known.any() or (several and not sides[0] & sides[1] and not nomenclature):
        raise InputError(
            "The two fields of '{name}' have no class in common. Check that both hold names, or "
            "both codes.",
            name=name,
        )
    if not known.all():
        job.feedback.warn("{count} rows lack a class, and are left out.", count=(~known).sum())
    classes = list(by_key.values())
    if nomenclature:
        classes = [each for each in nomenclature.classes if each.value in by_key]
    assessment = Assessment(classes, nomenclature=nomenclature)
    assessment.add(Compared.of_rows(*places[:, known]))
    return assessment
