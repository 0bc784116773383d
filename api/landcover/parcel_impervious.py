"""Impervious area and a fee for each parcel."""

from pathlib import Path
from typing import Annotated

from ...core.landcover.parcels.tariff import AREA_UNITS, ROUNDINGS, Tariff, tiers_of
from ...core.raster import Raster
from ...core.raster.missing_crs import require_overlap
from ...core.vectors import Layer
from ..operation import CRS, THREADS, TILE_SIZE, operation
from ..parameters.inputs import Polygons, RasterInput
from ..parameters.outputs import LayerOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Area, Choice, Field, Number, Text
from ..run import Run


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
    mask: Annotated[Raster, RasterInput("Impervious mask")],
    parcels: Annotated[Layer, Polygons("Parcels")],
    unit_area: Annotated[float | None, Area("Area of one billing unit", 1e-6, 1e12)] = None,
    rate: Annotated[float | None, Number("Fee for one unit", 0, 1e12)] = None,
    area_unit: Annotated[str, Choice("Unit of areas", AREA_UNITS)] = "square metres",
    rounding: Annotated[str, Choice("Round the units", ROUNDINGS), ADVANCED] = "none",
    round_to: Annotated[float, Number("Round them to steps of", 1e-4, 1e6), ADVANCED] = 1,
    minimum: Annotated[
        float, Number("Fewest units, if there is anything to bill", 0, 1e9), ADVANCED
    ] = 0,
    tiers: Annotated[
        str, Text("Tiers as largest area=units, such as 100=0.5; 300=1"), ADVANCED
    ] = "",
    runoff: Annotated[str, Text("Runoff factors by class, such as roof=1; grass=0"), ADVANCED] = "",
    share: Annotated[
        str, Field("Share of stacked parcels (empty: equal)", "parcels"), ADVANCED
    ] = "",
    probability: Annotated[
        Raster | None, RasterInput("Probability, to flag uncertain parcels"), ADVANCED
    ] = None,
    max_unobserved: Annotated[
        float, Number("Review above this % unobserved", 0, 100), ADVANCED
    ] = 10,
    max_unsure: Annotated[float, Number("Review above this % uncertain", 0, 100), ADVANCED] = 25,
    output: Annotated[Path, LayerOutput("Parcels with fees", style="parcels")],
) -> None:
    """Measures the impervious area of each parcel, to exact fractions of cells, and turns it into
    units and a fee. Ground that several parcels share is billed once. What the mask does not show
    is never billed, and flags the parcel for review.

    Example: choose the mask from 'Map impervious surfaces' and your parcels, with a unit of 250 m²
    and a rate of 60 for each unit.
    """
    from ...core.landcover.parcels.bills import Billing, write_bills
    from ...core.landcover.parcels.cover import Surface, runoff_factors

    tariff = Tariff(unit_area, rate, rounding, round_to, minimum, tiers_of(tiers))
    billing = Billing(tariff, area_unit, share, max_unobserved, max_unsure)
    mask = run.located(mask, parcels.crs)
    if probability:
        require_overlap(probability, mask)
    surface = Surface(mask, runoff_factors(runoff, mask), probability)
    run.give(**write_bills(surface, parcels.features(keep_fields=True), billing, output, run.job))
