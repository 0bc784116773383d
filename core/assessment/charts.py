"""The pictures of reports, as PNG in data addresses."""

import base64
import io
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from matplotlib.image import imsave
from matplotlib.path import Path as Outline

from ..engine import Feedback
from ..legend import is_mask
from .tally import Assessment


def inline_png(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def new_chart(width: float, height: float, across: str, up: str, **limits: Any) -> Axes:
    axes = Figure(figsize=(width, height), layout="constrained").add_subplot(**limits)
    axes.set_xlabel(across)
    axes.set_ylabel(up)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def saved(axes: Axes) -> str:
    png = io.BytesIO()
    axes.figure.savefig(png, format="png", dpi=160)  # type: ignore[union-attr]
    return inline_png(png.getvalue())


def outcome_picture(assessment: Assessment) -> str:
    places = assessment.picture
    rows, columns = np.nonzero(places >= 0)
    shown = places[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    colours = to_rgba_array([*(each.colour for each in assessment.outcomes), "white"])
    png = io.BytesIO()
    imsave(png, colours[shown], format="png")
    return inline_png(png.getvalue())


def polygon_patches(shapes: np.ndarray, **style: Any) -> PathCollection:
    outlines = []
    for shape in shapely.normalize(shapes):
        rings = shapely.get_rings(shapely.get_parts(shape))
        outlines.append(
            Outline.make_compound_path(*(Outline(ring.coords, closed=True) for ring in rings))
        )
    return PathCollection(outlines, **style)


def polygon_map(shapes: np.ndarray, colours: Sequence[str], focus: np.ndarray) -> str:
    """Shapes in cell coordinates, around those in `focus`."""
    left, top, right, bottom = shapely.total_bounds(focus) + np.array([-20, -20, 20, 20])
    figure = Figure(figsize=(9, np.clip(9 * (bottom - top) / (right - left), 2, 9)))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(left, right), ylim=(bottom, top), aspect=1)
    axes.set_axis_off()
    axes.add_collection(
        polygon_patches(shapes, facecolors=colours, edgecolor="#555", linewidth=0.3)
    )
    return saved(axes)


def roc_plot(assessment: Assessment, feedback: Feedback) -> str:
    across = feedback.translate("False alarms (1 - specificity)")
    up = feedback.translate("Found (sensitivity)")
    axes = new_chart(4.2, 4.2, across, up, xlim=(-0.01, 1), ylim=(0, 1.01), aspect=1)
    axes.plot([0, 1], [0, 1], ":", color="grey")
    curves = list(zip(assessment.classes, *assessment.roc(), strict=True))
    for each, false, true in curves[is_mask(assessment.classes) :]:
        axes.plot(false, true, color=each.colour, linewidth=2)
    return saved(axes)
