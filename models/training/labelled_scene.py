"""What every training run shares: its labelled ground, and its result."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np

from ...core.assessment.tally import Assessment
from ...core.engine import Feedback, Job
from ...core.errors import InputError
from ...core.geometry import Window
from ...core.legend import MapClass
from ...core.raster.probe import probe
from ...core.recipe import Recipe, TrainedBand
from ...core.recipe.units.base import MAX_HALO
from ...core.scene import Inputs, Scene
from ...core.scene.labels import Labels, LabelSource, missing_labels
from ..inference.opinions import with_opinions
from ..modelfile import Model
from ..modelfile.compatibility import bands_of, require_detail, working_grid

if TYPE_CHECKING:
    from .training_set import Basis

FINEST_DEFAULT = 0.36  # m, the paper's cell size: finer cells cost time and show too little context


def default_cell_size(inputs: Inputs) -> float:
    return max(FINEST_DEFAULT, round(inputs.grid.cell_size, 6))


@dataclass(frozen=True)
class Trained:
    """A model, and how it did on labels that were held out."""

    model: Model
    assessment: Assessment
    held_out: str  # what was held out whole, such as "blocks" or "polygons"
    rivals: Mapping[str, Assessment] = field(default_factory=dict)  # by method, on the same folds
    basis: Basis | None = None  # of a classifier of land cover

    @classmethod
    def of(cls, model: Model, assessment: Assessment, held_out: str) -> Trained:
        """Note the assessment's scores in the model."""
        class_f1 = tuple(np.nan_to_num(assessment.confusion.f1).round(4).tolist())
        return cls(
            replace(model, scores=assessment.scores(), class_f1=class_f1), assessment, held_out
        )


@dataclass(frozen=True)
class LabelledScene:
    """Inputs and labels on one grid."""

    scene: Scene
    labels: Labels  # on squares of the unit's `step`
    region: Window  # of the labels, in the scene's cells
    bases: tuple[Model, ...] = ()  # the networks whose opinions the scene has

    @classmethod
    def of(
        cls, inputs: Inputs, source: LabelSource, recipe: Recipe, job: Job, smoothed: bool = False
    ) -> LabelledScene:
        """Put labels and inputs on the grid on which the model, `smoothed` or not, will work."""
        require_detail(inputs, recipe.cell_size)
        grid, step = working_grid(inputs.grid, recipe, smoothed=smoothed), recipe.unit.step
        labelling, reading = job.stages({"Reading the labels": 3, "Reading": 7})
        labels = source.on(grid.stretched(step, step), labelling)
        require_two_classes(labels.name, labels.classes)
        region = labels.region.scaled(step)
        return cls(inputs.surveyed(grid, region.padded(MAX_HALO), reading), labels, region)

    def with_bases(self, bases: tuple[Model, ...], job: Job) -> LabelledScene:
        return replace(self, scene=with_opinions(self.scene, bases, job), bases=bases)

    @cached_property
    def usual_opinions(self) -> np.ndarray:
        """What the first base finds in cells from all over the labels' region: (cells, planes)."""
        return probe(partial(self.scene.opinions[0].read, self.scene.grid), self.region).T

    def as_buildings(self) -> LabelledScene:
        return replace(self, labels=self.labels.as_buildings())

    def bands(self) -> tuple[TrainedBand, ...]:
        return bands_of(self.scene.images, self.scene.grid, self.region)

    def with_present_classes(self, counts: np.ndarray, feedback: Feedback) -> LabelledScene:
        """Leave out the classes that have no cell with data, and report each class's count."""
        if not counts.any():
            raise missing_labels(self.labels.name)
        labels = self.labels.keeping(counts > 0)
        require_two_classes(labels.name, labels.classes)
        for each, count in zip(self.labels.classes, counts.tolist(), strict=True):
            if count:
                feedback.info("Class '{name}': {count} cells.", name=each.name, count=count)
            else:
                feedback.warn(
                    "Class '{name}' has no cell with data, and is left out.", name=each.name
                )
        return replace(self, labels=labels)


def require_two_classes(name: str, classes: tuple[MapClass, ...]) -> None:
    if len(classes) < 2:
        raise InputError(
            "'{name}' gives only the class '{found}' here, and training needs two. Label more "
            "classes; for building polygons, give the `area` in which they are complete.",
            name=name,
            found=classes[0].name if classes else "-",
        )
