"""Impervious area and a fee for each parcel."""

from typing import Any

from ...core.engine import Job
from ...core.landcover.parcels.tariff import AREA_UNITS, ROUNDINGS, Tariff, tiers_of
from ...core.raster.missing_crs import located, require_overlap
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class ParcelImpervious(Algorithm):
    TITLE = "Impervious area per parcel"
    HELP = (
        "Measures the impervious area of each parcel, to exact fractions of cells, and turns it "
        "into units and a fee. Ground that several parcels share is billed once. What the mask "
        "does not show is never billed, and flags the parcel for review.\n"
        "Example: choose the mask from 'Map impervious surfaces' and your parcels, with a unit of "
        "250 m² and a rate of 60 for each unit."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.raster("MASK", "Impervious mask", optional=False),
            parameters.polygons("PARCELS", "Parcels"),
            parameters.number("UNIT_AREA", "Area of one billing unit", None, 1e-6, 1e12),
            parameters.number("RATE", "Fee for one unit", None, 0.0, 1e12),
            parameters.choice("AREA_UNIT", "Unit of areas", AREA_UNITS),
            *parameters.advanced(
                parameters.choice("ROUNDING", "Round the units", ROUNDINGS),
                parameters.number("ROUND_TO", "Round them to steps of", 1, 1e-4, 1e6),
                parameters.number(
                    "MINIMUM", "Fewest units, if there is anything to bill", 0, 0.0, 1e9
                ),
                parameters.text("TIERS", "Tiers as largest area=units, such as 100=0.5; 300=1"),
                parameters.text("RUNOFF", "Runoff factors by class, such as roof=1; grass=0"),
                parameters.field("SHARE", "Share of stacked parcels (empty: equal)", "PARCELS"),
                parameters.raster("PROBABILITY", "Probability, to flag uncertain parcels"),
                parameters.number("MAX_UNOBSERVED", "Review above this % unobserved", 10, 0.0, 100),
                parameters.number("MAX_UNSURE", "Review above this % uncertain", 25, 0.0, 100),
            ),
            *parameters.crs(),
            *parameters.tiles(),
            parameters.layer_output("OUTPUT", "Parcels with fees", parameters.POLYGONS),
            parameters.count("BILLED_AREA", "Billed area"),
            parameters.count("TOTAL_FEE", "Sum of the fees"),
            parameters.count("TO_REVIEW", "Parcels to review"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        from ...core.landcover.parcels.bills import Billing, write_bills
        from ...core.landcover.parcels.cover import Surface, runoff_factors

        tariff = Tariff(
            arguments.number("UNIT_AREA"),
            arguments.number("RATE"),
            arguments.choice("ROUNDING"),
            arguments.number("ROUND_TO"),
            arguments.number("MINIMUM"),
            tiers_of(arguments.text("TIERS")),
        )
        billing = Billing(
            tariff,
            arguments.choice("AREA_UNIT"),
            arguments.text("SHARE"),
            arguments.number("MAX_UNOBSERVED"),
            arguments.number("MAX_UNSURE"),
        )
        parcels = arguments.required_features("PARCELS", keep_fields=True)
        others = [arguments.crs(), parcels.crs]
        mask = located(arguments.required_raster("MASK"), others, arguments.feedback)
        if probability := arguments.raster("PROBABILITY"):
            require_overlap(probability, mask)
        surface = Surface(mask, runoff_factors(arguments.text("RUNOFF"), mask), probability)

        def work(job: Job, outputs: Outputs) -> None:
            output = outputs.layer("OUTPUT", style="parcels")
            outputs.results |= write_bills(surface, parcels, billing, output, job)

        return work
