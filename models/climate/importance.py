"""What each image, its indices and each extra layer add: the paper's table 2 and figure 5."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ...core.assessment.charts import data_url, new_chart
from ...core.assessment.confusion import Confusion
from ...core.assessment.reports import write_page
from ...core.climate.zones import zone_scores
from ...core.engine import Feedback, Job
from ...core.legend import PALETTE, MapClass
from ...core.parsing import numbered
from ...core.scene import Inputs
from ...core.scene.labels import LabelSource
from ..options import ZoneOptions
from ..training.cross_validation import Outcome, cross_validate
from .design import Design
from .ensemble import FOLDS, with_classifier
from .members import Member, ZoneTraining

BANDS, INDICES, ALL = "bands", "bands + indices", "all"
MEASURES = {
    "oa": "overall_accuracy",
    "wa": "weighted_accuracy",
    "aa": "average_accuracy",
    "kappa": "kappa",
}


@dataclass(frozen=True)
class Importance:
    """The confusion matrices of each set of layers."""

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
        """Give each measure over all held-out cells, and its standard deviation over the folds."""
        rows = []
        for (source, layers), counts in self.counts.items():
            whole = self._scores(counts.sum(axis=0))
            folds = [self._scores(each) for each in counts if each.any()]
            row: dict[str, Any] = {"source": source, "layers": layers}
            for field, name in MEASURES.items():
                row[field] = float(whole[name])
                row[f"{field}_sd"] = float(np.std([fold[name] for fold in folds]))
            scores = Confusion(counts.sum(axis=0)).f1.tolist()
            row |= {f"f1_{each.value}": f1 for each, f1 in zip(self.classes, scores, strict=True)}
            rows.append(row)
        return rows


def source_importance(
    inputs: Inputs, source: LabelSource, options: ZoneOptions, job: Job
) -> Importance:
    """Cross-validate one classifier for each set of layers, without smoothing."""
    sampling, training = job.stages({"Sampling": 15, "Training": 85})
    options = replace(with_classifier(inputs, source, options, job), indices=True)
    zones = ZoneTraining.of(inputs, source, options, sampling)
    table, cities = zones.training_set.split(FOLDS, job.seed).table, zones.cities()
    folds = np.unique(table.folds if cities is None else cities, return_inverse=True)[1]
    sets = _layer_sets(zones.design, job.feedback)
    learner = partial(_outcomes, zones, list(sets.values()))
    by_set = cross_validate(learner, folds, training, refit=False).probabilities.swapaxes(0, 1)
    shares = dict(zip(sets, by_set, strict=True))
    if len(zones.design.images) > 1:
        of_bands = [each for (_, layers), each in shares.items() if layers == BANDS]
        shares[ALL, BANDS] = np.sum(of_bands, axis=0)
    counts = {}
    for key, probabilities in shares.items():
        seen = probabilities.any(axis=1)
        at = folds[seen], probabilities[seen].argmax(axis=1), table.class_indices[seen]
        counts[key] = np.zeros((folds.max() + 1, table.classes, table.classes))
        np.add.at(counts[key], at, table.weights[seen])
    return Importance(zones.recipe.classes, counts, options.classifier)


def _layer_sets(design: Design, feedback: Feedback) -> dict[tuple[str, str], list[int]]:
    """Give the columns of each set that is compared, by the names of its image and its layers."""
    names = numbered([each.name for each in design.extras])
    extras = [replace(each, name=name) for each, name in zip(design.extras, names, strict=True)]
    choices = [[each] for each in extras]
    if len(extras) > 1:
        choices.append(extras)
    sets = {}
    for image, name in zip(design.images, numbered([e.name for e in design.images]), strict=True):
        sets[name, BANDS] = design.columns(image, [], indices=False)
        if image.indices:
            sets[name, INDICES] = design.columns(image, [])
        else:
            feedback.warn(
                "The bands of '{name}' are not known, so no indices are tried.", name=image.name
            )
        for chosen in choices:
            layers = " + ".join([BANDS, *(each.name for each in chosen)])
            sets[name, layers] = design.columns(image, chosen, indices=False)
    return sets


def _outcomes(
    zones: ZoneTraining, sets: Sequence[list[int]], masks: Sequence[np.ndarray], job: Job
) -> list[Outcome]:
    """Give each mask's probabilities as (samples, sets, classes)."""
    members = [Member(columns, held_out) for columns in sets for held_out in masks]
    fitted = zones.fit(members, job, small=True)
    outcomes: list[Outcome] = []
    for fold, held_out in enumerate(masks):
        by_set = [member.probabilities[held_out] for member in fitted[fold :: len(masks)]]
        outcomes.append(Outcome(np.stack(by_set, axis=1)))
    return outcomes


def write_importance_report(
    path: Path, importance: Importance, facts: Mapping[str, object], feedback: Feedback
) -> None:
    """Write a page with the scores, and a chart of each zone's F1 for each image."""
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
    for position, counts in enumerate(sets):
        at = np.arange(len(classes)) + (position + 0.5) * width - 0.4
        axes.bar(
            at,
            np.nan_to_num(Confusion(counts.sum(axis=0)).f1),
            width,
            color=PALETTE[position % len(PALETTE)],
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
    return data_url(axes)
