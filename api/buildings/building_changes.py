"""What has changed against a register of buildings."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from ...core.errors import InputError
from ...core.raster import Raster
from ...core.raster.missing_crs import require_overlap
from ...core.vectors import Layer
from ...models.options import AUTOMATIC
from ..groups.heights import HeightModels
from ..groups.scene import inputs_of
from ..groups.shared import HeightUnit, OnlyExtent, OptionalReport
from ..operation import CRS, THREADS, operation
from ..parameters.inputs import Polygons, RasterInput
from ..parameters.outputs import LayerOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Metres, Number
from ..run import Run


@operation(
    "Find building changes",
    [CRS, THREADS],
    shift_east="Metres by which the register lies east of the detections",
    shift_north="Metres by which the register lies north of the detections",
)
def building_changes(
    *,
    run: Run,
    detected: Annotated[Layer, Polygons("Detected buildings")],
    register: Annotated[Layer, Polygons("Register")],
    dsm: Annotated[Raster | None, RasterInput("Surface model that they were detected in")] = None,
    area: Annotated[
        Layer | None, Polygons("Area that was surveyed, and that the register covers")
    ] = None,
    earlier_dsm: Annotated[Raster | None, RasterInput("Earlier surface model")] = None,
    tolerance: Annotated[float, Metres("Roof overhang and shift to ignore", 0, 10), ADVANCED] = 1.0,
    min_area: Annotated[float, Number("Smallest addition or loss, in m²", 0, 1e4), ADVANCED] = 10.0,
    height_unit: HeightUnit = AUTOMATIC,
    extent: OnlyExtent = None,
    output: Annotated[Path, LayerOutput("Changes", style="changes")],
    parts: Annotated[Path | None, LayerOutput("Added and lost parts", style="changes")] = None,
    report: OptionalReport = None,
) -> None:
    """Compares detected buildings with a register, and lists what is new, demolished, extended or
    reduced. A building is lost only where the DSM shows it gone. If something stands there, or it
    was not surveyed, it is 'not assessable'. A shift of the whole register is removed first. With
    an earlier DSM, it also finds buildings that were raised or lowered.

    Example: choose the output of 'Extract buildings', your register, and the DSM that they were
    extracted from. Review the rows by their priority, from 3 down to 1, set the field 'decision' to
    accept or reject, and run 'Update a register'.
    """
    from ...core.buildings.changes.compare import compare_with_register
    from ...core.buildings.changes.keys import likely_key
    from ...core.buildings.changes.output import write_changes, write_parts

    if not (dsm or area):
        raise InputError(
            "Give `dsm` or `area`, so that what was not surveyed is not called demolished."
        )
    if earlier_dsm and not dsm:
        raise InputError("`earlier_dsm` is compared with `dsm`. Give both.")
    if not dsm:
        run.feedback.warn(
            "Without `dsm`, a building that the detection has missed cannot be told from one that "
            "is gone. Both are 'not assessable', with the reason 'no heights'."
        )
    crs = register.crs or detected.crs

    def in_metres(raster: Raster | None) -> Raster | None:
        heights = HeightModels(dsm=raster, height_unit=height_unit)
        return inputs_of(run, heights, other_crs=crs).lead if raster else None

    surface, earlier = in_metres(dsm), in_metres(earlier_dsm)
    if surface and earlier:
        require_overlap(earlier, surface)
    register = replace(register, crs=crs or (surface.grid.crs if surface else ""))
    registered = register.features(keep_fields=True)
    changes = compare_with_register(
        detected.features(keep_fields=True),
        registered,
        run.job,
        area=area.features() if area else None,
        extent=extent,
        surface=surface,
        earlier=earlier,
        tolerance=tolerance,
        min_area=min_area,
    )
    write_changes(changes, registered, output, run.job)
    shift = changes.survey.shift_on_map
    run.give(shift_east=shift["east"], shift_north=shift["north"])
    if parts:
        write_parts(changes, parts, run.job)
    if report:
        from ...core.buildings.changes.report import write_changes_report  # slow to import

        key = likely_key(registered.in_whole()[0])
        names = registered.required_column(key) if key else []
        facts = {
            run.tr("Detected"): detected.name,
            run.tr("Register"): register.name,
            run.tr("Tolerance"): f"{tolerance:g} m",
        }
        write_changes_report(changes, names, tolerance, facts, report, run.job)
