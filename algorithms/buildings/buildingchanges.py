"""What has changed against a register of buildings."""

from dataclasses import replace
from typing import Any

from qgis.core import QgsProcessingParameterFeatureSink

from ...core.engine import Job
from ...core.errors import InputError
from ...core.raster.missing_crs import require_overlap
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..messages import tr
from ..outputs import Outputs


class BuildingChanges(Algorithm):
    TITLE = "Find building changes"
    HELP = (
        "Compares detected buildings with a register, and lists what is new, demolished, extended "
        "or reduced. What was not surveyed is 'not assessable'. With an earlier DSM, it also "
        "finds buildings that were raised or lowered.\n"
        "Example: choose the output of 'Extract buildings', your register, and the DSM that they "
        "were extracted from. Then review the rows by their priority, from 3 down to 1."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.polygons("DETECTED", "Detected buildings"),
            parameters.polygons("REGISTER", "Register"),
            parameters.raster("DSM", "Surface model that they were detected in"),
            parameters.polygons(
                "AREA", "Area that was surveyed, and that the register covers", optional=True
            ),
            parameters.raster("EARLIER_DSM", "Earlier surface model"),
            *parameters.advanced(
                parameters.metres("TOLERANCE", "Roof overhang and shift to ignore", 1.0, 0, 10),
                parameters.number("MIN_AREA", "Smallest addition or loss, in m²", 10.0, 0.0, 1e4),
            ),
            *parameters.units(),
            *parameters.threads(),
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Changes"), parameters.POLYGONS),
            parameters.report_output(),
        ]

    def plan(self, arguments: Arguments) -> Work:
        if not arguments.has("DSM", "AREA"):
            raise InputError(
                "Give `dsm` or `area`, so that what was not surveyed is not called demolished."
            )
        if arguments.has("EARLIER_DSM") and not arguments.has("DSM"):
            raise InputError("`earlier_dsm` is compared with `dsm`. Give both.")
        detected = arguments.required_features("DETECTED")
        register = arguments.required_features("REGISTER", keep_fields=True)
        crs = register.crs or detected.crs
        surface, earlier = arguments.surface("DSM", crs), arguments.surface("EARLIER_DSM", crs)
        if surface and earlier:
            require_overlap(earlier, surface)
        register = replace(register, crs=crs or (surface.grid.crs if surface else ""))
        area, tolerance, min_area = (
            arguments.features("AREA"),
            arguments.number("TOLERANCE"),
            arguments.number("MIN_AREA"),
        )

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.buildings.changes.compare import compare_with_register
            from ...core.buildings.changes.output import write_changes, write_changes_report

            output, report = (
                outputs.layer("OUTPUT", style="changes"),
                outputs.optional_file("REPORT"),
            )
            changes = compare_with_register(
                detected,
                register,
                job,
                area=area,
                surface=surface,
                earlier=earlier,
                tolerance=tolerance,
                min_area=min_area,
            )
            write_changes(changes, register, output, job)
            if report:
                facts = {
                    tr("Detected"): detected.name,
                    tr("Register"): register.name,
                    tr("Tolerance"): f"{tolerance:g} m",
                }
                write_changes_report(changes, facts, report, job)

        return work
