"""What the three fusions share."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...core.buildings.use.tags import with_uses
from ...core.engine import Job
from ...core.errors import InputError
from ...core.raster.missing_crs import located
from ...core.vectors import Features
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..messages import tr
from ..outputs import Outputs

if TYPE_CHECKING:
    from ...core.fusion.evidence import Evidence
    from ...core.fusion.sources import Fusion

RASTER_OUTPUTS = {"sources": "SOURCE", "disagreed": "DISAGREEMENT"}


class FusionAlgorithm(Algorithm):
    def options(self) -> list[Any]:
        return []

    def fusion(self, arguments: Arguments, mapping: str) -> Fusion:
        raise NotImplementedError

    def declare(self) -> list[Any]:
        mapping = "Coarse classes and what they hold, such as residential=house,apartment"
        return [
            parameters.layers("LAYERS", "Layers or tables of predictions", parameters.TABLE),
            parameters.text("KEY", "Their field that identifies a building"),
            parameters.layers(
                "RASTERS", "Or rasters of classes or probabilities", parameters.RASTERS
            ),
            *self.options(),
            parameters.table("REFERENCE", "Reference", optional=True),
            parameters.field("FIELD", "Class field", "REFERENCE"),
            *parameters.advanced(
                parameters.raster("REFERENCE_RASTER", "A raster of classes, instead of a layer"),
                parameters.text("MAPPING", mapping),
                parameters.tag_map(),
            ),
            *parameters.crs(),
            *parameters.tiling(),
            parameters.layer_output(
                "OUTPUT", "Fused layer", parameters.ANY_SHAPE, optional=True, default=True
            ),
            parameters.raster_output("OUTPUT_RASTER", "Fused map", default=True),
            parameters.raster_output("SOURCE", "Map of the source that won"),
            parameters.raster_output("DISAGREEMENT", "Map of disagreement"),
            parameters.report_output(),
            *parameters.scores(),
            parameters.count("UNMATCHED", "Number of keys that some layer lacks"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        arguments.one_of("LAYERS", "RASTERS")
        fusion = self.fusion(arguments, arguments.text("MAPPING"))
        if arguments.has("REFERENCE") and not arguments.has("FIELD"):
            raise InputError("Choose the `field` of the reference that holds the class.")
        return (_of_rasters if arguments.has("RASTERS") else _of_tables)(arguments, fusion)


def _of_tables(arguments: Arguments, fusion: Fusion) -> Work:
    key = arguments.text("KEY")
    tables = [each for each in arguments.layers("LAYERS", key) if isinstance(each, Features)]
    reference = arguments.features("REFERENCE", arguments.text("FIELD"), keep_fields=True)
    tags = arguments.tag_map(), arguments.text("FIELD")
    if not key or arguments.has("REFERENCE_RASTER"):
        raise InputError(
            "`layers` need `key`, their common field, and as any reference a layer with it."
        )

    def work(job: Job, outputs: Outputs) -> None:
        from ...core.fusion.tables import fuse_tables

        write = _reporter(outputs, fusion, bool(reference), job)
        known = reference and with_uses(reference, *tags, job.feedback)
        fused = fuse_tables(tables, key, fusion, outputs.layer("OUTPUT"), job, known)
        outputs.colour("OUTPUT", fused.classes)
        outputs.results["UNMATCHED"] = fused.unmatched
        if evidence := fused.evidence:
            by_area = {tr("By area"): evidence} if (evidence.weights != 1).any() else {}
            write(fused.names, {tr("By building"): evidence.by_building(), **by_area})

    return work


def _of_rasters(arguments: Arguments, fusion: Fusion) -> Work:
    given, extent = arguments.rasters("RASTERS"), arguments.extent()
    has_reference = arguments.has("REFERENCE", "REFERENCE_RASTER")
    reference = arguments.labels("REFERENCE", "REFERENCE_RASTER") if has_reference else None
    tags = arguments.tag_map(), arguments.text("FIELD")
    others = [arguments.crs(), *(each.grid.crs for each in given)]
    rasters = [located(each, others, arguments.feedback) for each in given]

    def work(job: Job, outputs: Outputs) -> None:
        from ...core.fusion.rasters import fuse_rasters

        write = _reporter(outputs, fusion, has_reference, job)
        paths = {name: outputs.optional_raster(output) for name, output in RASTER_OUTPUTS.items()}
        wanted = {"places": outputs.raster("OUTPUT_RASTER")} | {n: p for n, p in paths.items() if p}
        known = reference
        if known and isinstance(known.labels, Features):
            known = replace(known, labels=with_uses(known.labels, *tags, job.feedback))
        names, evidence = fuse_rasters(rasters, fusion, wanted, job, known, extent)
        if evidence and reference:
            is_layer = isinstance(reference.labels, Features)
            by_building = {tr("By building"): evidence.by_building()} if is_layer else {}
            write(names, {tr("By cell"): evidence, **by_building})

    return work


def _reporter(outputs: Outputs, fusion: Fusion, has_reference: bool, job: Job) -> Any:
    """Claims the report, and gives the function that writes it and the scores."""
    report = outputs.optional_file("REPORT") if has_reference else None

    def write(names: list[str], evidence: dict[str, Evidence]) -> None:
        titles = [tr("Fusion"), *names]
        sections = {title: each.assessments(titles) for title, each in evidence.items()}
        outputs.scores(next(iter(sections.values()))[titles[0]][0].scores())
        if report:
            from ...core.assessment.reports import write_page

            write_page(
                report,
                "fusion.html",
                job.feedback,
                facts={
                    tr("Method"): outputs.algorithm.displayName(),
                    tr("Inputs"): ", ".join(names),
                },
                sections=sections,
                ranked_apart=fusion.rule is None and not fusion.scores,
            )

    return write
