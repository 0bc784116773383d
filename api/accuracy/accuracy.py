"""Compare a map with a reference."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from ...core.raster import Raster
from ...core.vectors import Layer
from ...models.options import AUTOMATIC
from ..groups.assessment import SCORES, ZONE_SCORES, Assessing
from ..groups.labels import BUILDINGS_FIELD, ClassRaster, CompleteArea, label_source
from ..groups.shared import OnlyExtent, either
from ..operation import TILED, operation
from ..parameters.inputs import RasterInput, Shapes
from ..parameters.outputs import RasterOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Choice, Field
from ..run import Run

DESIGNS = (AUTOMATIC, "random", "stratified", "none")
ESTIMATE = "Estimated accuracy of the whole map"


@operation("Assess a map", TILED, **SCORES, **ZONE_SCORES, estimated_accuracy=ESTIMATE)
def accuracy(
    *,
    run: Run,
    map: Annotated[Raster, RasterInput("Class map")],
    reference: Annotated[Layer | None, Shapes("Reference")] = None,
    field: Annotated[str, Field(BUILDINGS_FIELD, "reference")] = "",
    reference_raster: ClassRaster = None,
    area: CompleteArea = None,
    probability: Annotated[Raster | None, RasterInput("Probability")] = None,
    design: Annotated[str, Choice("How the points were drawn", DESIGNS), ADVANCED] = AUTOMATIC,
    extent: OnlyExtent = None,
    assessing: Assessing,
    error_map: Annotated[Path | None, RasterOutput("Error map")] = None,
) -> None:
    """Compares a class map with a reference, cell by cell, and gives the confusion matrix, the
    usual scores with intervals, and a map of the errors. With the map's probability raster it adds
    the ROC curve.

    Example: choose a building mask, and as the reference the footprints of a register. Only the
    ground among the footprints is assessed, unless you give an area.

    With points from 'Draw sample points' it also estimates each class's true area.
    """
    from ...core.assessment.compare_maps import assess_map

    given = either(reference=reference, reference_raster=reference_raster)
    truth = label_source(run, given, field, area, keep_fields=True)
    truth = replace(truth, nomenclature=assessing.nomenclature)
    classified = run.located(map, truth.crs)
    assessment = assess_map(
        classified,
        truth,
        run.job,
        error_map=error_map,
        probability=probability,
        extent=extent,
        design=design,
    )
    share = assessment.compared / classified.grid.window.cells
    facts = {
        run.tr("Map"): classified.name,
        run.tr("Reference"): truth.labels.name,
        run.tr("Part of the map"): f"{100 * share:.3g} %",
    }
    if truth.lacks_field and not truth.area:
        facts[run.tr("Area")] = run.tr("Only the ground among the reference's polygons")
    assessing.write(assessment, facts)
