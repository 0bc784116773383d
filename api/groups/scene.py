"""Bring heights, images and extra layers together as checked inputs."""

from collections.abc import Sequence

from ...core.errors import InputError
from ...core.raster import Raster
from ...core.scene import Image, Inputs
from ...core.scene.extras import Overlay
from ...core.vectors import Layer
from ..run import Run
from .heights import HeightModels
from .shared import chosen


def inputs_of(
    run: Run,
    heights: HeightModels | None = None,
    images: Sequence[Image] = (),
    extras: Sequence[Raster | Layer] = (),
    *,
    on_image: bool = False,
    other_crs: str = "",
) -> Inputs:
    """Give inputs in metres, on the grid of the heights unless they are to be `on_image`.

    Those without a CRS take the run's, each other's, or else `other_crs`.
    """
    models = heights.read() if heights else None
    if not (models or images):
        raise InputError("Give an image, or either `dsm` or `ndsm`, as the model needs.")
    return Inputs.of(
        models,
        *images,
        extras=[
            Overlay(each.features(keep_fields=True)) if isinstance(each, Layer) else each
            for each in extras
        ],
        on_image=on_image,
        crs=run.crs,
        other_crs=other_crs,
        height_unit=chosen(heights.height_unit) if heights and models else None,
        feedback=run.feedback,
    )
