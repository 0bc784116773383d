"""Self-contained HTML reports. Users' text goes through the templates' escaping, never in plots."""

import base64
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba_array
from matplotlib.figure import Figure
from matplotlib.image import imsave
from matplotlib.path import Path as Outline

from .assessment import Assessment
from .classes import MapClass, is_mask

TEMPLATES = Path(__file__).parents[1] / "resources" / "reports"


def write_page(path: Path, template: str, **content: object) -> None:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    path.write_text(templates.get_template(template).render(content), "utf-8")


def write_accuracy_report(
    path: Path, assessment: Assessment, facts: Mapping[str, object], held_out: str = ""
) -> None:
    """`held_out` is what a training run was validated on: "blocks" or "polygons"."""
    write_page(
        path,
        "accuracy.html",
        facts=facts,
        held_out=held_out,
        classes=assessment.classes,
        is_mask=is_mask(assessment.classes),
        compared=assessment.compared,
        scores=assessment.scores(),
        intervals=assessment.intervals(),
        confusion=assessment.confusion,
        class_rows=assessment.class_rows(),
        outcomes=assessment.outcomes,
        picture=_picture(assessment.picture, assessment.outcomes),
        roc=_roc_plot(assessment) if assessment.has_probabilities else None,
    )


def inline_png(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def _picture(places: np.ndarray, legend: Sequence[MapClass]) -> str:
    rows, columns = np.nonzero(places >= 0)
    shown = places[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    colours = to_rgba_array([*(each.colour for each in legend), "white"])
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
    return _saved(figure)


def _saved(figure: Figure) -> str:
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=160)
    return inline_png(png.getvalue())


def _roc_plot(assessment: Assessment) -> str:
    figure = Figure(figsize=(4.2, 4.2), layout="constrained")
    axes = figure.add_subplot(xlim=(-0.01, 1), ylim=(0, 1.01), aspect=1)
    axes.set_xlabel("False alarms (1 - specificity)")
    axes.set_ylabel("Found (sensitivity)")
    axes.spines[["top", "right"]].set_visible(False)
    axes.plot([0, 1], [0, 1], ":", color="grey")
    curves = list(zip(assessment.classes, *assessment.roc(), strict=True))
    for each, false, true in curves[is_mask(assessment.classes) :]:
        axes.plot(false, true, color=each.colour, linewidth=2)
    return _saved(figure)
