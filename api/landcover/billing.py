"""The parameters of a run of bills: the maps, the tariff, the review and the statements."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from ...core.errors import OutputError
from ...core.landcover.parcels.tariff import AREA_UNITS, ROUNDINGS, Tariff, tiers_of
from ...core.landcover.parcels.wording import Stationery
from ...core.parsing import items_of
from ...core.raster import Raster
from ...core.raster.missing_crs import require_overlap
from ...core.vectors import Features
from ..groups.labels import MapCorrections
from ..groups.shared import either
from ..parameters.inputs import RasterInput
from ..parameters.outputs import FolderOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Area, Choice, Field, Flag, Number, Text, Whole
from ..run import Run

if TYPE_CHECKING:
    from ...core.landcover.parcels.bills import Billing
    from ...core.landcover.parcels.cover import Surface


@dataclass(frozen=True, kw_only=True)
class BilledMaps:
    """What is known beside the mask, and what its classes mean."""

    run: Run
    probability: Annotated[Raster | None, RasterInput("Probability, for a range of each area")] = (
        None
    )
    landcover: Annotated[
        Raster | None, RasterInput("Land cover, to tell roofs from paving"), ADVANCED
    ] = None
    impervious: Annotated[str, Text("Impervious classes, such as road,building"), ADVANCED] = ""
    runoff: Annotated[str, Text("Runoff factors by class, such as roof=1; grass=0"), ADVANCED] = ""
    roofs: Annotated[str, Text("Classes that are roofs (empty: by their names)"), ADVANCED] = ""
    corrections: Annotated[MapCorrections, ADVANCED]

    def beside(self, raster: Raster, mask: Raster) -> Raster:
        """Give a raster that must lie on the mask, with the mask's CRS if it has none."""
        if not raster.grid.crs:
            raster = raster.with_crs(mask.grid.crs)
        require_overlap(raster, mask)
        return raster

    def read(self, mask: Raster) -> "Surface":
        from ...core.landcover.parcels.surfaces import surface_of

        either(impervious=self.impervious, runoff=self.runoff, required=False)
        return surface_of(
            mask.single_band(),
            landcover=self.landcover and self.beside(self.landcover, mask).single_band(),
            probability=self.probability and self.beside(self.probability, mask),
            impervious=self.impervious,
            runoff=self.runoff,
            roofs=self.roofs,
            corrections=self.corrections.read(),
            job=self.run.job,
        )


@dataclass(frozen=True, kw_only=True)
class BillingRules:
    """The tariff, and the limits beyond which a bill is reviewed."""

    unit_area: Annotated[float | None, Area("Area of one billing unit", 1e-6, 1e12)] = None
    rate: Annotated[float | None, Number("Fee for one unit", 0, 1e12)] = None
    area_unit: Annotated[str, Choice("Unit of areas", AREA_UNITS)] = "square metres"
    tiers: Annotated[
        str, Text("Tiers as name: largest area=units, such as small: 100=0.5; large: inf=2")
    ] = ""
    credit: Annotated[str, Field("Credit in %, or exemption", "parcels")] = ""
    rounding: Annotated[str, Choice("Round the units", ROUNDINGS), ADVANCED] = "none"
    round_to: Annotated[float, Number("Round them to steps of", 1e-4, 1e6), ADVANCED] = 1
    minimum: Annotated[
        float, Number("Fewest units, if there is anything to bill", 0, 1e9), ADVANCED
    ] = 0
    share: Annotated[str, Field("Share of stacked parcels (empty: equal)", "parcels"), ADVANCED] = (
        ""
    )
    fee_tolerance: Annotated[
        float, Number("Review if the fee could differ by over this %", 0, 1000), ADVANCED
    ] = 20
    max_review: Annotated[
        float, Number("Review at most this % of the parcels for that", 0, 100), ADVANCED
    ] = 20
    max_unobserved: Annotated[float, Number("Review above this % unobserved", 0, 100), ADVANCED] = (
        10
    )
    max_unsure: Annotated[
        float | None, Number("Review above this % uncertain", 0, 100), ADVANCED
    ] = None

    def read(self, key: str) -> "Billing":
        from ...core.landcover.parcels.bills import Billing
        from ...core.landcover.parcels.review import ReviewRules

        steps = (self.rounding, self.round_to, self.minimum)
        return Billing(
            Tariff(self.unit_area, self.rate, *steps, *tiers_of(self.tiers)),
            AREA_UNITS[self.area_unit],
            ReviewRules(self.max_unobserved, self.max_unsure, self.fee_tolerance, self.max_review),
            self.share,
            self.credit,
            key,
        )


@dataclass(frozen=True, kw_only=True)
class Statements:
    """What is printed on the statements, and where they go."""

    run: Run
    image: Annotated[Raster | None, RasterInput("Orthophoto for the statements")] = None
    bands: Annotated[
        str, Text("Names of the bands in order, such as blue,green,red,nir"), ADVANCED
    ] = ""
    address: Annotated[
        str, Text("Fields to print as the address, such as owner,street"), ADVANCED
    ] = ""
    sender: Annotated[str, Text("Sender, at the top of each statement"), ADVANCED] = ""
    note: Annotated[str, Text("Note at its foot, such as how to appeal"), ADVANCED] = ""
    currency: Annotated[str, Text("Currency, such as $ or EUR"), ADVANCED] = ""
    pages_per_file: Annotated[int, Whole("Statements in each file", 1, 10**6), ADVANCED] = 1
    reissue: Annotated[
        bool, Flag("Replace the selected parcels' statements, and keep the others"), ADVANCED
    ] = False
    statements: Annotated[Path | None, FolderOutput("Statements")] = None

    def read(self, layer: Features, key: str) -> Stationery:
        """Refuse fields that the layer lacks."""
        address = items_of(self.address)
        for field in filter(None, (key, *address)):
            layer.position_of(field)
        return Stationery(key, address, self.sender, self.note, self.currency)

    def claim(
        self, target: Path, keys: Sequence[str], selected: Sequence[int]
    ) -> tuple[list[Path], int]:
        """Give the staged files, and the number of pages in each."""
        from ...core.landcover.parcels.statements import PREFIX, file_names

        if target.suffix.lower() in (".html", ".htm"):
            return [self.run.publisher.file(target)], len(selected)
        names = file_names(keys, selected, self.pages_per_file)
        stale = {path.name for path in target.glob(f"{PREFIX}*.html")} - set(names)
        foreign = stale
        if self.pages_per_file == 1:
            foreign = stale - set(file_names(keys, range(len(keys)), 1))
        if foreign:
            raise OutputError(
                "'{path}' is from another run, and might be sent with these statements. Choose an "
                "empty folder.",
                path=target / min(foreign),
            )
        # Only the user knows whether the parcels that are not selected are done or held back.
        if stale and not self.reissue:
            raise OutputError(
                "'{path}' is of a parcel that is not selected, and might be sent with these "
                "statements. Choose an empty folder, or set `reissue` to keep the others.",
                path=target / min(stale),
            )
        folder = self.run.publisher.folder(target, names)
        return [folder / name for name in names], self.pages_per_file
