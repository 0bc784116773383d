"""Impervious area and a fee for each parcel."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from ...core.raster import Raster
from ...core.scene import Image
from ...core.vectors import Layer
from ..groups.shared import OptionalReport
from ..operation import CRS, THREADS, TILE_SIZE, operation
from ..parameters.inputs import Polygons, RasterInput, Table
from ..parameters.outputs import LayerOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Field
from ..run import Run
from .billing import BilledMaps, BillingRules, Statements


@operation(
    "Impervious area per parcel",
    [CRS, THREADS, TILE_SIZE],
    billed_area="Billed area",
    total_fee="Sum of the fees",
    to_review="Parcels to review",
)
def parcel_impervious(
    *,
    run: Run,
    mask: Annotated[Raster, RasterInput("Impervious mask, or land cover")],
    parcels: Annotated[Layer, Polygons("Parcels")],
    key: Annotated[str, Field("Field that identifies a parcel", "parcels")] = "",
    maps: BilledMaps,
    rules: BillingRules,
    previous: Annotated[Layer | None, Table("Last year's parcels with fees"), ADVANCED] = None,
    output: Annotated[Path, LayerOutput("Parcels with fees", style="parcels")],
    printing: Statements,
    report: OptionalReport = None,
) -> None:
    """Measures the impervious area of each parcel, to exact fractions of cells, and turns it into
    units and a fee. Ground that several parcels share is billed once. What the mask does not show
    is never billed. With the map's probability, each area gets a 90 % range, and parcels whose fee
    could differ are marked for review. With last year's result, parcels that have not changed by
    more than the doubt keep their billed area.

    Example: choose the mask and the probability from 'Map impervious surfaces' and your parcels,
    with a unit of 250 m² and a rate of 60 for each unit.

    Statements are a folder with a printable page for each parcel. Give the orthophoto for them.
    """
    from ...core.landcover.parcels.bills import bill
    from ...core.landcover.parcels.output import write_bills

    billing, mask = rules.read(key), run.located(mask, parcels.crs)
    surface, features = maps.read(mask), parcels.features(keep_fields=True)
    earlier = None
    if previous:
        surface = replace(surface, with_outlines=True)
        earlier = replace(previous, crs=previous.crs or parcels.crs).features(keep_fields=True)
        earlier = earlier.in_whole()[0]
    layer, selected = features.in_whole()
    stationery = printing.read(layer, key)
    pages_weight = 20 if printing.statements else 0
    billing_job, reading, writing = run.job.stages(
        {"Measuring areas": 1, "Reading": pages_weight / 20, "Writing": pages_weight}
    )
    if printing.statements:
        files, pages = printing.claim(printing.statements, stationery.keys(layer), selected)
    image = printing.image and Image.of([maps.beside(printing.image, mask)], printing.bands)

    bills = bill(surface, features, billing, earlier, billing_job)
    write_bills(bills, features, output, run.job)
    run.give(**bills.totals())
    if unlisted := int(bills.is_unlisted[bills.selected].sum()):
        run.feedback.warn(
            "The fees of {count} more parcels could differ by more than `fee_tolerance`, but they "
            "have less at stake than those marked. To mark them too, raise `max_review`.",
            count=unlisted,
        )
    if report:
        from ...core.landcover.parcels.report import write_report  # slow to import

        inputs = {
            run.tr("Map"): mask,
            run.tr("Probability"): maps.probability,
            run.tr("Land cover"): maps.landcover,
            run.tr("Parcels"): parcels,
            run.tr("Corrections"): maps.corrections.corrections,
            run.tr("Last year's parcels with fees"): previous,
        }
        facts = {title: each.name for title, each in inputs.items() if each}
        write_report(bills, stationery.keys(layer), stationery.currency, facts, report, run.job)
    if printing.statements:
        from ...core.landcover.parcels.pictures import photo_of
        from ...core.landcover.parcels.statements import write_statements

        if not image:
            run.feedback.warn("Without `image`, the statements show no orthophoto.")
        photo = photo_of(image, surface.grid, reading) if image else None
        write_statements(bills, stationery, photo, files, pages, writing)
