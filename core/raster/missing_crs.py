"""The one rule for inputs that have no CRS."""

from collections.abc import Iterable

import numpy as np

from ..engine import Feedback
from ..errors import InputError
from ..geometry.crs import crs_name, equivalent_crs, is_local, linear_unit
from .reading import Raster


def assumed_crs(
    name: str, own: str, corners: np.ndarray, others: Iterable[str], feedback: Feedback
) -> str:
    """Give an input's own CRS, else the first other that its `corners` allow, else none."""
    if own and not is_local(own):
        return own
    could_be_degrees = bool((np.abs(corners) <= [360, 90]).all())
    for crs in others:
        if crs and not is_local(crs) and (could_be_degrees or linear_unit(crs)):
            feedback.info(
                "'{name}' has no CRS, and takes the given one or another input's.", name=name
            )
            return crs
    if not own and could_be_degrees:
        raise InputError(
            "'{name}' has no CRS, and its coordinates could be degrees or metres. Set `crs`.",
            name=name,
        )
    if not own:
        feedback.warn("'{name}' has no CRS. Its coordinates are taken as metres.", name=name)
    return own


def require_given_crs_fits(given: str, inputs: Iterable[tuple[str, str]]) -> None:
    """Refuse a given CRS that no input needs and none has. `inputs` are (name, own CRS) pairs."""
    inputs = list(inputs)
    if inputs and not any(equivalent_crs(given, own) for _, own in inputs):
        name, own = inputs[0]
        raise InputError(
            "`crs` is {given}, but '{name}' says that it is in {own}. `crs` is only for inputs "
            "that have none: leave it empty. If the file is wrong, load it as a layer and set that "
            "layer's CRS, or correct the file.",
            given=crs_name(given),
            name=name,
            own=crs_name(own),
        )


def located(raster: Raster, others: Iterable[str], feedback: Feedback) -> Raster:
    """Give the raster with its `assumed_crs`."""
    grid = raster.grid
    corners = grid.to_map(np.array([[0, 0], [grid.width, grid.height]]))
    return raster.with_crs(assumed_crs(raster.name, grid.crs, corners, others, feedback))


def require_overlap(raster: Raster, main: Raster) -> None:
    """Refuse a raster that lies wholly outside the main one."""
    if not raster.overlaps(main.grid):
        raise InputError(
            "'{name}' does not overlap '{main}'. Check the layers and their CRS.",
            name=raster.name,
            main=main.name,
        )
