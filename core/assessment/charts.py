"""The pictures of reports, as PNG in data URLs."""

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
    """Give a PNG file as a data URL, which a page can hold."""
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def new_chart(width: float, height: float, x_title: str, y_title: str, **limits: Any) -> Axes:
    """Start a chart of this size in inches. `limits` are properties of the axes."""
    axes = Figure(figsize=(width, height), layout="constrained").add_subplot(**limits)
    axes.set_xlabel(x_title)
    axes.set_ylabel(y_title)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def data_url(axes: Axes) -> str:
    """Render a chart as a data URL."""
    png = io.BytesIO()
    axes.figure.savefig(png, format="png", dpi=160)  # type: ignore[union-attr]
    return inline_png(png.getvalue())


def outcome_picture(assessment: Assessment) -> str:
    """Draw where the map is right and wrong, cropped to what was compared."""
    outcomes = assessment.picture
    rows, columns = np.nonzero(outcomes >= 0)
    shown = outcomes[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    colours = to_rgba_array([*(each.colour for each in assessment.outcomes), "white"])
    png = io.BytesIO()
    imsave(png, colours[shown], format="png")
    return inline_png(png.getvalue())


def polygon_patches(shapes: np.ndarray, **style: Any) -> PathCollection:
    """Make a collection that draws polygons with their holes."""
    outlines = []
    for shape in shapely.normalize(shapes):
        rings = shapely.get_rings(shapely.get_parts(shape))
        parts = [Outline(ring.coords, closed=True) for ring in rings]
        outlines.append(Outline.make_compound_path(*parts))
    return PathCollection(outlines, **style)


def polygon_map(shapes: np.ndarray, colours: Sequence[str], focus: np.ndarray) -> str:
    """Draw shapes that are in cell coordinates, zoomed to those in `focus`."""
    left, top, right, bottom = shapely.total_bounds(focus) + np.array([-20, -20, 20, 20])
    figure = Figure(figsize=(9, np.clip(9 * (bottom - top) / (right - left), 2, 9)))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(left, right), ylim=(bottom, top), aspect=1)
    axes.set_axis_off()
    patches = polygon_patches(shapes, facecolors=colours, edgecolor="#555", linewidth=0.3)
    axes.add_collection(patches)
    return data_url(axes)


def roc_plot(assessment: Assessment, feedback: Feedback) -> str:
    """Draw the ROC curve of each class, or of a mask's class 1."""
    x_title = feedback.translate("False alarms (1 - specificity)")
    y_title = feedback.translate("Found (sensitivity)")
    axes = new_chart(4.2, 4.2, x_title, y_title, xlim=(-0.01, 1), ylim=(0, 1.01), aspect=1)
    axes.plot([0, 1], [0, 1], ":", color="grey")
    for each, false_rates, true_rates in zip(assessment.classes, *assessment.roc(), strict=True):
        if each.value == 1 or not is_mask(assessment.classes):
            axes.plot(false_rates, true_rates, color=each.colour, linewidth=2)
    return data_url(axes)
