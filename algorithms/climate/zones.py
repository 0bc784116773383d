"""The inputs and options that both algorithms of climate zones take."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...core.climate.zones import CLIMATE_ZONES
from ...core.errors import InputError
from ...core.scene import Inputs
from ...models.classifiers import CLASSIFIERS
from ...models.networks.task import RESNET
from ...models.options import AUTOMATIC, BALANCING, ZoneOptions
from .. import parameters
from ..arguments import Arguments

if TYPE_CHECKING:
    from ...core.scene.labels import LabelSource


def sources() -> list[Any]:
    return [
        parameters.layers("IMAGES", "Satellite images", parameters.RASTERS, optional=False),
        parameters.text("BANDS", "Names of the bands in order, with ; between images"),
        *parameters.labels(
            title="Training areas", field_title="Zone field (empty: the folders of a KML file)"
        ),
        parameters.extras(),
        *parameters.crs(),
    ]


def options() -> list[Any]:
    return parameters.advanced(
        parameters.choice("CLASSIFIER", "Classifier", [AUTOMATIC, RESNET, *CLASSIFIERS]),
        parameters.field("GROUP", "Field of the city, to leave each out in turn", "LABELS"),
        parameters.choice("BALANCING", "Balance the zones by", BALANCING),
        parameters.number("EPOCHS", "Most passes over the pictures", ZoneOptions.epochs, 1, 10**4),
    )


def read_sources(arguments: Arguments) -> tuple[Inputs, LabelSource]:
    from ...core.climate.wudapt import training_areas
    from ...core.scene.labels import LabelSource

    file, by_name = arguments.file_of("LABELS"), arguments.text("FIELD").casefold() in ("", "name")
    if file and file.suffix.lower() in (".kml", ".kmz") and by_name and not arguments.has("GROUP"):
        labels = LabelSource(training_areas(file, arguments.feedback), arguments.features("AREA"))
    else:
        labels = arguments.labels(keep_fields=True)
    if labels.lacks_field:
        raise InputError(
            "Choose the `field` of '{name}' that holds the class.", name=labels.labels.name
        )
    return arguments.image_inputs(labels.crs), replace(labels, nomenclature=CLIMATE_ZONES)


def read_options(arguments: Arguments) -> ZoneOptions:
    return ZoneOptions(
        classifier=arguments.choice("CLASSIFIER"),
        resolution=arguments.number("RESOLUTION") or ZoneOptions.resolution,
        balancing=arguments.choice("BALANCING"),
        group=arguments.text("GROUP"),
        epochs=arguments.number("EPOCHS"),
    )
