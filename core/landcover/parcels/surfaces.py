"""Make one `Surface` of the maps that a user gives: a mask, land cover, or both."""

from collections.abc import Mapping
from dataclasses import replace

from ...engine import Feedback, Job
from ...legend import MapClass
from ...raster import Raster
from ..impervious import IMPERVIOUS_MASK, Corrections
from .corrections import PlacedCorrections
from .cover import Surface
from .factors import (
    OF_MASK,
    SEALED,
    band_factors,
    classes_in,
    named_classes,
    roof_values,
    runoff_factors,
    whole_factors,
)


def surface_of(
    mask: Raster,
    *,
    landcover: Raster | None,
    probability: Raster | None,
    impervious: str,
    runoff: str,
    roofs: str,
    corrections: Corrections | None,
    job: Job,
) -> Surface:
    """Find out what the classes and bands mean. The texts are the parameters of those names."""
    has_class_bands = probability is not None and len(probability.data_bands) > 1
    classes = classes_in(mask, job) if impervious or roofs else named_classes(mask)
    if runoff:
        factors = runoff_factors(runoff, mask)
        classes = named_classes(mask, list(factors))
    elif (landcover or has_class_bands) and {each.value for each in classes} <= {0, 1}:
        factors = OF_MASK  # and `impervious` speaks of the other maps
    else:
        factors = whole_factors(classes, impervious) or OF_MASK
    if factors == OF_MASK and not runoff:
        classes = IMPERVIOUS_MASK

    cover = classes_in(landcover, job) if landcover else classes
    surface = Surface(mask, factors, landcover, roof_values(cover, roofs))
    if landcover and not surface.roofs:
        job.feedback.warn(
            "No class of '{name}' is named like a roof. To tell roofs from paving, set `roofs` to "
            "some of: {classes}.",
            name=landcover.name,
            classes=", ".join(each.name for each in cover),
        )
    if probability:
        probability = replace(probability, bands=probability.data_bands)
        surface = replace(surface, probability=probability, with_outlines=True)
        if has_class_bands:
            of_bands = band_factors(probability, classes, factors, impervious)
            surface = replace(surface, band_factors=of_bands)
    if corrections is None:
        return surface
    classes = tuple(each for each in classes if each.value in factors)
    if factors != OF_MASK:
        return _corrected(surface, _naming(corrections, classes, factors), classes, job)
    # Corrections may name the classes of a mask's land cover, if it is known which are impervious.
    of_cover = whole_factors(cover, impervious) if landcover else {}
    if of_cover:
        corrections = _naming(corrections, cover, of_cover)
        placed = PlacedCorrections.of(
            corrections, surface.grid, cover, of_cover, surface.roofs, Feedback()
        )
        surface = replace(surface, landcover_corrections=placed)
    return _corrected(surface, corrections, classes, job)


def _naming(
    corrections: Corrections, classes: tuple[MapClass, ...], factors: Mapping[int, float]
) -> Corrections:
    """Let corrections name these classes, beside saying yes or no."""
    sealed = {value for value, factor in factors.items() if factor >= SEALED}
    return replace(corrections, cover=classes, sealed=sealed)


def _corrected(
    surface: Surface, corrections: Corrections, classes: tuple[MapClass, ...], job: Job
) -> Surface:
    """Place the corrections on the mask, whose `classes` these are."""
    roofs = () if surface.landcover else surface.roofs
    placed = PlacedCorrections.of(
        corrections, surface.grid, classes, surface.factors, roofs, job.feedback
    )
    return replace(surface, corrections=placed)
