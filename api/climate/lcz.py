"""Map Local Climate Zones."""

from dataclasses import replace
from typing import Annotated

from ..groups.assessment import SCORES, ZONE_SCORES
from ..groups.shared import Agreement, WrfMap
from ..groups.training import TRAINED, Training
from ..operation import operation
from ..parameters.signature import ADVANCED
from ..parameters.values import Flag, Metres
from .zones import ZoneLearning


@operation("Map Local Climate Zones", TRAINED, **ZONE_SCORES, **SCORES)
def lcz(
    *,
    zones: ZoneLearning,
    indices: Annotated[bool, Flag("Add spectral indices"), ADVANCED] = False,
    vote: Annotated[bool, Flag("Let ten classifiers of each image vote"), ADVANCED] = True,
    smoothing: Annotated[
        float | None, Metres("Smooth the probabilities over (empty: a cell)", 0, 1e5), ADVANCED
    ] = None,
    training: Training,
    agreement: Agreement = None,
    wrf: WrfMap = None,
) -> None:
    """Learns the 17 Local Climate Zones from your training areas and maps them at 100 m, on your
    own computer. Each image trains classifiers of its own, and all of them vote, so a cloud in one
    leaves the others to decide.

    Example: choose a few results of 'Stack a satellite product' from different dates, and any layer
    of your WUDAPT KML file; all of its folders are read. Add OpenStreetMap buildings or heights as
    extra layers if you have them.
    """
    from ...models.climate.ensemble import train_zones
    from ...models.climate.wrf import WrfWriter
    from ...models.inference.writers import write_maps

    inputs, labels, options = zones.read(training.resolution)
    smoothing = options.resolution if smoothing is None else smoothing
    options = replace(options, indices=indices, vote=vote, smoothing=smoothing)
    learning, mapping = training.begin(inputs)
    trained = train_zones(inputs, labels, options, learning)
    training.describe(trained, inputs, labels)
    writers = training.writers(trained.model, agreement)
    if wrf:
        writers.append(WrfWriter.of(trained.model, wrf, mapping))
    write_maps(trained.model, inputs, writers, mapping, training.extent)
