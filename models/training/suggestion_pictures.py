"""The part of the training report that shows where to draw the next samples."""

from __future__ import annotations

import io
import math
from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from PIL import Image, ImageDraw

from ...core.assessment.charts import data_url, inline_png
from ...core.geometry import Grid, Window
from ...core.geometry.crs import crs_name, linear_unit
from ...core.scene.display import Display
from .suggestions import Suggestion
from .training_set import Basis

CLOSE_UP, OVERVIEW = 180, 700  # pixels
AROUND = 3  # squares on each side of the one that a close-up shows
MOST_READ = 2**25  # cells: the overview of a larger image is not worth reading all of it
NO_DATA, MARK = 235, "#ffe100"


def suggestions_for_report(suggestions: Sequence[Suggestion], basis: Basis) -> dict[str, object]:
    """Give what the template `doubt.html` shows."""
    if not suggestions:
        return {}
    scene = basis.labelled.scene
    view, grid = Display.of(scene.images[0]), scene.grid
    digits = 6 if linear_unit(grid.crs) is None else 1
    places = [
        {
            "suggestion": each,
            "picture": _close_up(view, grid, each.square),
            "position": [f"{value:.{digits}f}" for value in each.position(grid)],
        }
        for each in suggestions
    ]
    return {
        "places": places,
        "overview": _overview(view, suggestions, basis),
        "classes": basis.labelled.labels.classes,
        "crs": crs_name(grid.crs),
        "side": suggestions[0].square.width * grid.cell_size,
    }


def _close_up(view: Display, grid: Grid, square: Window) -> str:
    shown = grid.cropped(square.padded(AROUND * square.width))
    picture = Image.fromarray(view.pixels(shown, NO_DATA)).resize((CLOSE_UP, CLOSE_UP))
    start = CLOSE_UP * AROUND / (2 * AROUND + 1)
    end, pen = CLOSE_UP - start, ImageDraw.Draw(picture)
    pen.rectangle((start - 3, start - 3, end + 2, end + 2), outline="black", width=3)
    pen.rectangle((start - 2, start - 2, end + 1, end + 1), outline=MARK, width=2)
    png = io.BytesIO()
    picture.save(png, "png")
    return inline_png(png.getvalue())


def _overview(view: Display, suggestions: Sequence[Suggestion], basis: Basis) -> str:
    """Draw the image with the samples as dots, and the suggestions with their ranks."""
    grid, classes = basis.labelled.scene.grid, basis.labelled.labels.classes
    figure = Figure(figsize=(5, np.clip(5 * grid.height / grid.width, 1, 5)))
    axes = figure.add_axes((0.03, 0.03, 0.94, 0.94), aspect=1, facecolor="#ebebeb")
    axes.set(xlim=(0, grid.width), ylim=(grid.height, 0), xticks=[], yticks=[])
    if grid.window.cells <= MOST_READ:
        step = math.ceil(max(grid.window.shape) / OVERVIEW)
        coarse = grid.stretched(step, step)
        axes.imshow(
            view.pixels(coarse, NO_DATA), extent=(0, coarse.width * step, coarse.height * step, 0)
        )
    rows, columns, class_indices = basis.places.T
    colours = [classes[index].colour for index in class_indices]
    axes.scatter(columns, rows, 14, colours, edgecolors="white", linewidths=0.6)
    disc = {"boxstyle": "circle,pad=0.2", "facecolor": MARK, "linewidth": 0.8}
    for rank, each in enumerate(suggestions, 1):
        square = each.square
        middle = square.left + square.width / 2, square.top + square.height / 2
        axes.text(*middle, str(rank), ha="center", va="center", size=8, weight="bold", bbox=disc)
    return data_url(axes)
