"""The things whose use is learnt or predicted, as a recipe wants them: rows or pictures."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import shapely

from ...core.buildings.use.cutouts import LONGEST, Cutouts
from ...core.buildings.use.matching import matched_photos
from ...core.buildings.use.outline import outline_features
from ...core.buildings.use.photos import photos_in, pixels_of
from ...core.engine import Feedback, Job
from ...core.recipe import Recipe
from ...core.scene import Inputs
from ...core.vectors import Features
from ...core.vectors.shapes import box_of, frame_around, polygons_of, window_around
from ..modelfile.compatibility import working_grid

PHOTOS_AT_ONCE = 16

Result = TypeVar("Result")


@dataclass(frozen=True)
class Subjects:
    """Footprints, or without them the photos of a folder."""

    footprints: Features | None = None
    inputs: Inputs | None = None
    matches: Features | None = None
    key: str = ""
    folder: Path | None = None
    feedback: Feedback = field(default_factory=Feedback)

    @cached_property
    def in_metres(self) -> tuple[np.ndarray, np.ndarray]:
        """The footprints in a frame of about metres, and the true metres of its unit at each."""
        if self.footprints is None:
            return np.empty(0, object), np.empty(0)
        others = [self.inputs.grid.crs] if self.inputs else []
        frame = frame_around(self.footprints, self.feedback, others)
        shapes = polygons_of(frame, self.footprints, self.feedback)
        return shapes, np.sqrt(frame.cell_areas(np.nan_to_num(shapely.bounds(shapes)[:, :2])))

    @cached_property
    def photos(self) -> tuple[list[Path], np.ndarray]:
        """The photos, and the position of the subject that each shows."""
        if self.footprints and self.matches:
            areas = shapely.area(self.in_metres[0])
            return matched_photos(
                self.matches, self.footprints, areas, self.key, self.folder, self.feedback
            )
        paths = photos_in(self.folder or Path())
        return paths, np.arange(len(paths))

    def __len__(self) -> int:
        return len(self.footprints.geometries if self.footprints else self.photos[0])

    def _cutouts(self, recipe: Recipe, inputs: Inputs, footprints: Features, job: Job) -> Cutouts:
        grid = working_grid(inputs.grid, recipe)
        shapes = polygons_of(grid, footprints, Feedback())
        region = window_around(shapes[~shapely.is_missing(shapes)]).padded(LONGEST) & grid.window
        return Cutouts(
            recipe, inputs.surveyed(grid, region if region.cells else grid.window, job), shapes
        )

    def on_inputs(self, wanted: np.ndarray) -> np.ndarray:
        """Give those of the wanted subjects that lie within the rasters' bounds."""
        if not (self.inputs and self.footprints):
            return wanted
        shapes = polygons_of(self.inputs.grid, self.footprints, Feedback())[wanted]
        return wanted[shapely.intersects(shapes, box_of(self.inputs.grid.window))]

    def _outlines(self) -> np.ndarray:
        """Give the features of the outlines. Neighbours count whether they are selected or not."""
        if not (self.footprints and self.footprints.whole):
            return outline_features(*self.in_metres)
        whole, selected = self.footprints.in_whole()
        return outline_features(*Subjects(whole, self.inputs).in_metres)[selected]

    def rows(self, recipe: Recipe, wanted: np.ndarray, job: Job) -> tuple[np.ndarray, np.ndarray]:
        """Give those of the wanted subjects that the inputs cover, and their features."""
        rows = np.full((len(self), recipe.graph_shape[0]), np.nan, np.float32)
        outlines = self._outlines()
        rows[:, : outlines.shape[1]] = outlines
        if recipe.features and self.inputs and self.footprints:
            reading, measuring = job.stages({"Reading": 3, "Measuring the buildings": 7})
            cutouts = self._cutouts(recipe, self.inputs, self.footprints, reading)
            batches = cutouts.batches(wanted)
            statistics = measuring.map(cutouts.statistics, batches, 2**28)
            for batch, values in zip(batches, statistics, strict=True):
                rows[batch, outlines.shape[1] :] = values
        covered = wanted[~np.isnan(rows[wanted]).any(axis=1)]
        return covered, rows[covered]

    def pictures(
        self, recipe: Recipe, wanted: np.ndarray, then: Callable[[np.ndarray], Result], job: Job
    ) -> Iterator[tuple[int, Result]]:
        """Yield each picture's subject with `then` of its bytes, worked out on its thread."""
        reading, cutting = job.stages({"Reading": 1, "Reading the pictures": 19})
        read: Callable[[np.ndarray], Iterator[np.ndarray | None]]
        if "footprints" in recipe.inputs and self.inputs and self.footprints:
            cutouts = self._cutouts(recipe, self.inputs, self.footprints, reading)
            read, batches, owners = cutouts.chips, cutouts.batches(wanted), np.arange(len(self))
            paths: Sequence[Path] = ()
        else:
            paths, owners = self.photos
            chosen = np.flatnonzero(np.isin(owners, wanted))
            batches = np.split(chosen, range(PHOTOS_AT_ONCE, len(chosen), PHOTOS_AT_ONCE))
            read = partial(_read_photos, paths, recipe.graph_shape[-1])
        results = cutting.map(partial(_each, read, then), batches, 2**27)
        for batch, made in zip(batches, results, strict=True):
            for item, result in zip(batch, made, strict=True):
                if result is not None:
                    yield int(owners[item]), result
                elif paths:
                    job.feedback.warn("The photo '{path}' cannot be read.", path=paths[item])


def _read_photos(
    paths: Sequence[Path], side: int, items: np.ndarray
) -> Iterator[np.ndarray | None]:
    return (pixels_of(paths[item], side) for item in items)


def _each(
    read: Callable[[np.ndarray], Iterator[np.ndarray | None]],
    then: Callable[[np.ndarray], Result],
    items: np.ndarray,
) -> list[Result | None]:
    return [None if picture is None else then(picture) for picture in read(items)]
