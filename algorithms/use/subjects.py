"""The inputs that learning and predicting building use share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ...core.engine import Job
from ...core.errors import InputError
from .. import parameters
from ..arguments import Arguments

if TYPE_CHECKING:
    from ...models.use.subjects import Subjects


def sources() -> list[Any]:
    return [
        parameters.table("MATCHES", "Matched photos", optional=True),
        *parameters.advanced(
            parameters.field("KEY", "The KEY that they were matched with", "FOOTPRINTS")
        ),
        *parameters.image(),
        *parameters.heights(optional=True),
        parameters.folder("PHOTOS", "Or, without footprints, a folder of photos"),
    ]


def subjects_of(arguments: Arguments) -> Callable[[Job], Subjects]:
    if not arguments.has("FOOTPRINTS") and (
        arguments.has("MATCHES") or not arguments.has("PHOTOS")
    ):
        raise InputError("Give `footprints`, or a folder of `photos`.")
    footprints, key = None, arguments.text("KEY")
    if arguments.has("FOOTPRINTS"):
        footprints = arguments.required_features(
            "FOOTPRINTS", arguments.text("FIELD"), keep_fields=True
        )
    if footprints and arguments.has("PHOTOS") and not arguments.has("MATCHES"):
        raise InputError("Photos of footprints need `matches`, from 'Match photos to footprints'.")
    has_rasters = arguments.has("IMAGE", "BAND_FILES", "DSM", "DTM", "NDSM")
    inputs = arguments.any_inputs(footprints.crs if footprints else "") if has_rasters else None
    matches = arguments.features("MATCHES", keep_fields=True, header="photo")
    folder = arguments.required_path("PHOTOS", folder=True) if arguments.has("PHOTOS") else None

    def read(job: Job) -> Subjects:
        from ...models.use.subjects import Subjects

        return Subjects(footprints, inputs, matches, key, folder, job.feedback)

    return read
