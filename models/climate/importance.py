"""What each image, its indices and each extra layer add: the paper's table 2 and figure 5."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from ...core.assessment.charts import new_chart, saved
from ...core.assessment.confusion import Confusion
from ...core.assessment.reports import write_page
from ...core.climate.zones import zone_scores
from ...core.engine import Feedback, Job
from ...core.legend import PALETTE, MapClass
from ...core.parsing import numbered
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ..options import ZoneOptions
from .ensemble import FOLDS, with_classifier
from .members import Member, Zones

BANDS, INDICES, ALL = "bands", "bands + indices", "all"
MEASURES = {
    "oa": "overall_accuracy",
    "wa": "weighted_accuracy",
    "aa": "average_accuracy",
    "kappa": "kappa",
}


@dataclass(frozen=True)
class Importance:
    classes: Sequence[MapClass]
    counts: Mapping[tuple[str, str], np.ndarray]  # by source and layers: (folds, classes, classes)
    method: str

    def _scores(self, counts: np.ndarray) -> dict[str, float]:
        confusion = Confusion(counts)
        plain = {
            "overall_accuracy": float(confusion.overall_accuracy),
            "kappa": float(confusion.kappa),
        }
        return plain | zone_scores(counts, self.classes)

    def rows(self) -> list[dict[str, Any]]:
        """Each measure over all held-out cells, and its standard deviation over the folds."""
        rows = []
        for (source, layers), counts in self.counts.items():
            whole, folds = (
                self._scores(counts.sum(axis=0)),
                [self._scores(c) for c in counts if c.any()],
            )
            row: dict[str, Any] = {"source": source, "layers": layers}
            for field, name in MEASURES.items():
                row |= {
                    field: float(whole[name]),
                    f"{field}_sd": float(np.std([f[name] for f in folds])),
                }
            scores = Confusion(counts.sum(axis=0)).f1.tolist()
            rows.append(
                row
                | {f"f1_{each.value}": f1 for each, f1 in zip(self.classes, scores, strict=True)}
            )
        return rows


def source_importance(
    inputs: Inputs, source: LabelSource, options: ZoneOptions, job: Job
) -> Importance:
    """One classifier for each set of layers and fold, unsmoothed."""
    options = replace(with_classifier(inputs, source, options, job), indices=True)
    zones = Zones.of(inputs, source, options, job.part(0, 0.15))
    design, table, cities = zones.design, zones.study.split(FOLDS, job.seed).table, zones.cities()
    folds = np.unique(table.folds if cities is None else cities, return_inverse=True)[1]
    sets: dict[tuple[str, str], list[int]] = {}
    others = [
        replace(e, name=n)
        for e, n in zip(design.extras, numbered([e.name for e in design.extras]), strict=True)
    ]
    for image, name in zip(design.images, numbered([e.name for e in design.images]), strict=True):
        sets[name, BANDS] = design.columns(image, [], indices=False)
        if image.indices:
            sets[name, INDICES] = design.columns(image, [])
        else:
            job.feedback.warn(
                "The bands of '{name}' are not known, so no indices are tried.", name=image.name
            )
        for extras in [[each] for each in others] + [others] * (len(others) > 1):
            layers = " + ".join([BANDS, *(each.name for each in extras)])
            sets[name, layers] = design.columns(image, extras, indices=False)
    count = folds.max() + 1
    members = [Member(columns, folds == fold) for columns in sets.values() for fold in range(count)]
    taught = zones.teach(members, job.part(0.15, 1), small=True)
    shares = {
        key: np.sum(
            [each.probabilities for each in taught[place * count : (place + 1) * count]], axis=0
        )
        for place, key in enumerate(sets)
    }
    if len(design.images) > 1:
        shares[ALL, BANDS] = np.sum(
            [each for key, each in shares.items() if key[1] == BANDS], axis=0
        )
    counts = {}
    for key, probabilities in shares.items():
        counts[key], seen = (
            np.zeros((count, table.classes, table.classes)),
            probabilities.any(axis=1),
        )
        at = folds[seen], probabilities[seen].argmax(axis=1), table.places[seen]
        np.add.at(counts[key], at, table.weights[seen])
    return Importance(zones.recipe.classes, counts, options.classifier)


def write_importance_report(
    path: Path, importance: Importance, facts: Mapping[str, object], feedback: Feedback
) -> None:
    rows, charts = importance.rows(), {}
    for source in dict.fromkeys(source for source, _ in importance.counts):
        own = {layers: c for (name, layers), c in importance.counts.items() if name == source}
        keys = [{"name": name, "colour": PALETTE[n % len(PALETTE)]} for n, name in enumerate(own)]
        charts[source] = keys, _bars(importance.classes, list(own.values()), feedback)
    write_page(
        path,
        "importance.html",
        feedback,
        facts=facts,
        rows=rows,
        charts=charts,
        best=max(rows, key=lambda row: row["oa"]),
    )


def _bars(classes: Sequence[MapClass], sets: list[np.ndarray], feedback: Feedback) -> str:
    axes, width = new_chart(9, 2.8, feedback.translate("Zone"), "F1", ylim=(0, 1)), 0.8 / len(sets)
    for place, counts in enumerate(sets):
        at = np.arange(len(classes)) + (place + 0.5) * width - 0.4
        axes.bar(
            at,
            np.nan_to_num(Confusion(counts.sum(axis=0)).f1),
            width,
            color=PALETTE[place % len(PALETTE)],
        )
        by_fold = np.where(Confusion(counts).actual > 0, Confusion(counts).f1, np.nan)
        axes.plot(
            np.tile(at, len(counts)),
            by_fold.ravel(),
            ".",
            color="#222",
            markersize=2,
            clip_on=False,
        )
    axes.set_xticks(range(len(classes)), [each.name.split()[1] for each in classes])
    return saved(axes)
