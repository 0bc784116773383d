"""The report of a comparison of variables."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ...core.assessment.charts import data_url, new_chart
from ...core.assessment.reports import write_page
from ...core.engine import Feedback
from ...core.legend import PALETTE
from .comparison import Comparison

MOST_BARS = 20


def write_comparison_report(
    path: Path, comparison: Comparison, facts: Mapping[str, object], feedback: Feedback
) -> None:
    """Write a page with the scores, the advice and their charts."""
    rows, advice, pooled = comparison.rows(), comparison.recommended(), comparison.pooled
    best, width = comparison.best(), len(comparison.classifiers)
    write_page(
        path,
        "variables.html",
        feedback,
        facts=facts,
        comparison=comparison,
        rows=sorted(rows, key=lambda row: row["accuracy"], reverse=True),
        best=rows[best[0] * width + best[1]],
        advised=rows[advice[0] * width + advice[1]],
        by_class={
            "precision": pooled.precision[advice],
            "sensitivity": pooled.sensitivity[advice],
            "f1": pooled.f1[advice],
            "iou": pooled.iou[advice],
        },
        keys=[
            {"name": n, "colour": c} for n, c in zip(comparison.classifiers, PALETTE, strict=False)
        ],
        boxes=_boxes(comparison, feedback),
        curve=_curve(comparison, feedback),
        bars=[
            _bars(comparison, 0, feedback.translate("Accuracy lost when it is shuffled")),
            _bars(comparison, 1, feedback.translate("Share of the decrease in Gini impurity")),
        ],
        scatter=_scatter(comparison, feedback),
    )


def _boxes(comparison: Comparison, feedback: Feedback) -> str:
    sets, count = comparison.accuracies.shape[1:]
    title = feedback.translate("Overall accuracy")
    axes = new_chart(9, 0.8 + sets * (0.15 + 0.11 * count), title, "", ylim=(sets - 0.5, -0.5))
    low, q1, median, q3, high = np.percentile(
        comparison.accuracies, [0, 25, 50, 75, 100], axis=0
    ).swapaxes(1, 2)
    for position, colour in enumerate(PALETTE[:count]):
        at = np.arange(sets) + 0.8 * ((position + 0.5) / count - 0.5)
        axes.hlines(at, low[position], high[position], colour, linewidth=1)
        axes.barh(at, (q3 - q1)[position], 0.7 / count, q1[position], color=colour)
        axes.vlines(median[position], at - 0.35 / count, at + 0.35 / count, "black", linewidth=1)
    axes.use_sticky_edges = False
    axes.set_yticks(
        range(sets), [each.name.replace(" + ", " +\n") for each in comparison.sets], fontsize=8
    )
    axes.grid(axis="x", color="#eee")
    axes.set_axisbelow(True)
    return data_url(axes)


def _curve(comparison: Comparison, feedback: Feedback) -> str:
    titles = feedback.translate("Variables"), feedback.translate("Overall accuracy")
    axes, counts = new_chart(6, 3.2, *titles, xscale="log"), comparison.curve[0, :, 0]
    axes.fill_between(counts, *np.percentile(comparison.curve[..., 1], [25, 75], axis=0), alpha=0.2)
    axes.plot(counts, comparison.curve[..., 1].mean(axis=0), "o-")
    axes.set_xticks(counts, [f"{count:.0f}" for count in counts])
    axes.minorticks_off()
    return data_url(axes)


def _bars(comparison: Comparison, kind: int, title: str) -> str:
    values = comparison.importance[:, kind].mean(axis=0)
    order = np.argsort(values)[-MOST_BARS:]
    axes = new_chart(6, 0.8 + 0.2 * len(order), title, "")
    axes.barh(range(len(order)), values[order], color=PALETTE[0])
    names = [comparison.columns[column] for column in order]
    axes.set_yticks(range(len(order)), names, fontsize=8, parse_math=False)
    return data_url(axes)


def _scatter(comparison: Comparison, feedback: Feedback) -> str:
    titles = feedback.translate("Producer's accuracy"), feedback.translate("User's accuracy")
    axes, pooled = new_chart(4.6, 4.6, *titles, xlim=(0, 1.02), ylim=(0, 1.02)), comparison.pooled
    advice = comparison.recommended()
    for class_index, each in enumerate(comparison.classes):
        points = pooled.sensitivity[..., class_index], pooled.precision[..., class_index]
        axes.scatter(*points, s=12, color=each.colour, alpha=0.5, linewidths=0)
        axes.scatter(
            points[0][advice], points[1][advice], 80, each.colour, edgecolors="black", zorder=3
        )
    return data_url(axes)
