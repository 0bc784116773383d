"""A register with the accepted changes applied."""

import datetime
from pathlib import Path
from typing import Annotated

from ...core.errors import InputError
from ...core.vectors import Layer
from ..operation import CRS, operation
from ..parameters.inputs import Polygons
from ..parameters.outputs import LayerOutput
from ..parameters.signature import ADVANCED
from ..parameters.values import Field, Metres, Text
from ..run import Run


@operation(
    "Update a register",
    [CRS],
    added_count="Number of new buildings",
    changed_count="Number of changed buildings",
    removed_count="Number of removed buildings",
)
def update_register(
    *,
    run: Run,
    changes: Annotated[Layer, Polygons("Changes, with your decisions")],
    register: Annotated[Layer, Polygons("Register that they were found in")],
    key: Annotated[str, Field("Field of the ids (empty: found by its name)", "register")] = "",
    date: Annotated[str, Text("Date of the changes, such as 2026-03-31 (empty: today)")] = "",
    snap: Annotated[float, Metres("Close gaps to neighbours under", 0, 5), ADVANCED] = 0.8,
    output: Annotated[Path, LayerOutput("Updated register")],
    removed: Annotated[Path | None, LayerOutput("Removed buildings", ticked=True)] = None,
) -> None:
    """Applies the changes whose 'decision' is accept, and writes a new register. Buildings keep
    their ids and fields, and whatever is undecided or rejected stays exactly as it is.

    New buildings get new ids and a date, additions are snapped to their neighbours, and demolished
    buildings go to a layer of their own. Changes that were found in another register are refused.

    Example: run 'Find building changes', set 'decision' in its rows and correct their outlines if
    you like, and choose that layer and your register here.
    """
    from ...core.buildings.updating.update import apply_changes

    day = _day_of(date)
    update = apply_changes(
        changes.features(keep_fields=True), register, run.job, key=key, day=day, gap=snap
    )
    update.write(output, run.job, removed=False, has_ids=_has_ids(run.results["output"]))
    if removed:
        update.write(removed, run.job, removed=True, has_ids=_has_ids(run.results["removed"]))
    elif update.removed:
        run.feedback.warn(
            "{count} demolished buildings are left out. Give `removed` to have them as a layer.",
            count=len(update.removed),
        )
    if not update.accepted:
        run.feedback.warn(
            "No change of '{name}' is accepted, so the register stays as it is. Set the field "
            "'decision' to accept.",
            name=changes.name,
        )
    added = sum(each.building is None for each in update.accepted)
    run.give(
        added_count=added,
        changed_count=len(update.accepted) - added - len(update.removed),
        removed_count=len(update.removed),
    )


def _day_of(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text.strip()) if text else datetime.date.today()
    except ValueError as error:
        raise InputError(
            "`date` must be year-month-day, such as 2026-03-31, but is '{given}'.", given=text
        ) from error


def _has_ids(target: object) -> bool:
    """Tell whether an output goes to a GeoPackage, in which features keep the ids we give them."""
    return isinstance(target, str) and target.partition("|")[0].lower().endswith(".gpkg")
