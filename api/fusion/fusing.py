"""What the three fusions share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from ...core.buildings.use.tags import with_uses
from ...core.errors import InputError
from ...core.fusion.sources import Fusion
from ...core.raster import Raster
from ...core.vectors import Features, Layer
from ..groups.assessment import SCORES
from ..groups.labels import ClassRaster, label_source
from ..groups.shared import OnlyExtent, OptionalReport, either
from ..parameters.inputs import Rasters, Table, Tables
from ..parameters.outputs import LayerOutput, RasterOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Field, TagMap, Text
from ..run import Run

if TYPE_CHECKING:
    from ...core.fusion.evidence import Evidence

FIGURES = {**SCORES, "unmatched": "Number of keys that some layer lacks"}
MAPPING = "Coarse classes and what they hold, such as residential=house,apartment"


@dataclass(frozen=True, kw_only=True)
class Fusing:
    """All parameters of a fusion but those of its rule. It is either of layers or of rasters."""

    run: Run
    layers: Annotated[Sequence[Layer], Tables("Layers or tables of predictions")] = ()
    key: Annotated[str, Text("Their field that identifies a building")] = ""
    rasters: Annotated[Sequence[Raster], Rasters("Or rasters of classes or probabilities")] = ()
    reference: Annotated[Layer | None, Table("Reference")] = None
    field: Annotated[str, Field("Class field", "reference")] = ""
    reference_raster: ClassRaster = None
    mapping: Annotated[str, Text(MAPPING), ADVANCED] = ""
    tag_map: Annotated[str, TagMap(), ADVANCED] = ""
    extent: OnlyExtent = None
    output: Annotated[Path | None, LayerOutput("Fused layer", "any", main=True)] = None
    output_raster: Annotated[Path | None, RasterOutput("Fused map", main=True)] = None
    source: Annotated[Path | None, RasterOutput("Map of the source that won")] = None
    disagreement: Annotated[Path | None, RasterOutput("Map of disagreement")] = None
    report: OptionalReport = None

    def fuse(self, fusion: Fusion) -> None:
        """Write the fused layer or map, and with a reference its scores and the report."""
        either(layers=self.layers, rasters=self.rasters)
        if self.reference and not self.field:
            raise InputError("Choose the `field` of the reference that holds the class.")
        if self.layers and self.output:
            self._fuse_layers(fusion, self.output)
        elif self.rasters and self.output_raster:
            self._fuse_rasters(fusion, self.output_raster)
        else:
            raise InputError("Give `output` for `layers`, or `output_raster` for `rasters`.")

    def _fuse_layers(self, fusion: Fusion, output: Path) -> None:
        from ...core.fusion.tables import fuse_tables

        if not self.key or self.reference_raster:
            raise InputError(
                "`layers` need `key`, their common field, and as any reference a layer with it."
            )
        run, known = self.run, None
        tables = [each.features(keep_fields=True, header=self.key) for each in self.layers]
        if self.reference:
            known = self._with_uses(self.reference.features(self.field, keep_fields=True))
        fused = fuse_tables(tables, self.key, fusion, output, run.job, known)
        run.legends[output] = fused.classes
        run.give(unmatched=fused.unmatched)
        if fused.evidence:
            sections = {run.tr("By building"): fused.evidence.by_building()}
            if (fused.evidence.weights != 1).any():
                sections[run.tr("By area")] = fused.evidence
            self._assess(fusion, fused.names, sections)

    def _fuse_rasters(self, fusion: Fusion, output: Path) -> None:
        from ...core.fusion.rasters import FusedMaps, fuse_rasters

        run, known = self.run, None
        others = [each.grid.crs for each in self.rasters]
        rasters = [run.located(each, *others) for each in self.rasters]
        truth = either(
            reference=self.reference, reference_raster=self.reference_raster, required=False
        )
        if truth:
            known = label_source(run, truth, self.field, None)
            if isinstance(known.labels, Features):
                known = replace(known, labels=self._with_uses(known.labels))
        paths = FusedMaps(output, self.source, self.disagreement)
        names, evidence = fuse_rasters(rasters, fusion, paths, run.job, known, self.extent)
        if evidence and known:
            sections = {run.tr("By cell"): evidence}
            if self.reference:
                sections[run.tr("By building")] = evidence.by_building()
            self._assess(fusion, names, sections)

    def _with_uses(self, reference: Features) -> Features:
        return with_uses(reference, self.tag_map, self.field, self.run.feedback)

    def _assess(self, fusion: Fusion, names: list[str], evidence: dict[str, "Evidence"]) -> None:
        """Give the fusion's scores by the first of the evidence, and report on all of it."""
        run = self.run
        titles = [run.tr("Fusion"), *names]
        sections = {title: each.assessments(titles) for title, each in evidence.items()}
        run.give_scores(next(iter(sections.values()))[titles[0]][0].scores())
        if self.report:
            from ...core.assessment.reports import write_page

            write_page(
                self.report,
                "fusion.html",
                run.feedback,
                facts={run.tr("Method"): run.tr(run.title), run.tr("Inputs"): ", ".join(names)},
                sections=sections,
                cross_validated=fusion.ranks_by_reference,
            )
