"""How much each class of a map counts as impervious, and which classes are roofs."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from ...engine import Job
from ...errors import InputError, ParameterName
from ...legend import MapClass, class_indices_named, class_key
from ...numerals import number_of, required_number
from ...parsing import items_of, pairs_of
from ...raster import Raster
from ...raster.geotiff import class_names
from ...scene.classmaps import ClassMap
from ..classes import BUILDING, LAND_COVER, PAVED
from ..impervious import sealed_classes

OF_MASK = {0: 0.0, 1: 1.0}
SEALED = 0.5  # a class with this factor or more is impervious, where only yes or no can be said
# A map that has no other classes than these needs no word on which are impervious.
IMPERVIOUS = {BUILDING.name, PAVED.name}
KNOWN = {"grass", *(each.name for each in LAND_COVER)}
ROOF_WORD = re.compile(
    r"(roof|rooftop|building|house|edificio|tejado)s?|(?!nicht|kein).*(dach|dächer|geb(ä|ae)ude).*"
)
NEGATIONS = {"non", "no", "not", "without", "nicht", "kein", "keine", "ohne", "sin"}


def classes_in(raster: Raster, job: Job) -> tuple[MapClass, ...]:
    """Give the classes of a map's attribute table, or else those that occur in it."""
    return ClassMap.of(raster, raster.grid, job.without_progress(), by_legend=True).classes


def named_classes(raster: Raster, values: Sequence[int] = ()) -> tuple[MapClass, ...]:
    """Give the classes of a map's attribute table and those of the `values`, without reading it."""
    names = class_names(raster)
    return tuple(MapClass(v, names.get(v) or str(v), "") for v in sorted({*names, *values}))


def runoff_factors(text: str, mask: Raster) -> dict[int, float]:
    """Read entries of `class=factor`, and give the factors by the value of each class."""
    runoff = ParameterName("runoff")
    pairs = pairs_of(text, runoff)
    numbers = [int(n) for name, _ in pairs if (n := number_of(name)) is not None and n % 1 == 0]
    classes = named_classes(mask, numbers)
    factors: dict[int, float] = {}
    for name, written in pairs:
        named = classes[class_indices_named([name], classes, runoff)[0]]
        factor = required_number(written, runoff, 0, 1)
        if factors.setdefault(named.value, factor) != factor:
            raise InputError(
                "`runoff` gives the class '{name}' two factors. Keep one of them.", name=named.name
            )
    return factors


def whole_factors(classes: Sequence[MapClass], impervious: str) -> dict[int, float]:
    """Give 1 to the classes that are `impervious`, and 0 to the others.

    Without that text, there are no factors unless the name of every class is a known one.
    """
    if not impervious:
        if not IMPERVIOUS < {class_key(each.name) for each in classes} <= KNOWN:
            return {}
        impervious = ",".join(IMPERVIOUS)
    sealed = sealed_classes(classes, impervious)
    return {each.value: float(each.value in sealed) for each in classes}


def roof_values(classes: Sequence[MapClass], roofs: str) -> list[int]:
    """Give the values of the classes that `roofs` names, or else of those named like a roof."""
    if not roofs:
        return [each.value for each in classes if is_named_like_roof(each.name)]
    indices = class_indices_named(items_of(roofs), classes, ParameterName("roofs"))
    return [classes[index].value for index in indices]


def is_named_like_roof(name: str) -> bool:
    """Tell whether a word of a class's name means a roof, and the word before does not deny it."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name)  # as in FlatRoof
    words = [each for each in re.findall(r"[^\W\d_]+", spaced.casefold()) if each != "a"]
    return any(
        ROOF_WORD.fullmatch(word) and before not in NEGATIONS
        for before, word in pairwise(["", *words])
    )


def band_factors(
    probability: Raster, classes: Sequence[MapClass], factors: Mapping[int, float], impervious: str
) -> tuple[float, ...]:
    """Give the factor of each band of probability, by its name or else by its position.

    Bands that are not the map's `classes` are those of the land cover that a mask was made from.
    """
    names = [band.description for band in probability.data_bands]
    known = {key: each.value for each in classes for key in (each.value, class_key(each.name))}
    if all(class_key(name) in known for name in names):
        return tuple(factors.get(known[class_key(name)], 0.0) for name in names)
    if not any(names) and len(names) == len(classes):
        return tuple(factors.get(each.value, 0.0) for each in classes)
    own = [MapClass(number, name or str(number), "") for number, name in enumerate(names, 1)]
    if set(factors.values()) == {0, 1} and (of_bands := whole_factors(own, impervious)):
        return tuple(of_bands.values())
    raise InputError(
        "The bands of '{name}' ({bands}) are not the classes of `mask`. Give the probability that "
        "was made with it, or name the impervious bands in `impervious`.",
        name=probability.name,
        bands=", ".join(each.name for each in own),
    )
