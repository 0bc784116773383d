"""Labels from a layer or a raster, read a window at a time like any other input."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

import numpy as np
import shapely

from ..engine import Feedback, Job
from ..errors import InputError
from ..geometry import Grid, Window
from ..legend import BUILDING_MASK, MapClass, Nomenclature, class_key, classes_of, is_mask
from ..raster import Raster
from ..vectors import Features
from ..vectors.shapes import Stencil, count_skipped, placed_on, surveyed_area, window_around
from .classmaps import NONE, ClassMap

LabelledCells = tuple[np.ndarray, np.ndarray | None]  # as `Labels.read` gives them
Reader = Callable[[Window], LabelledCells]


@dataclass(frozen=True)
class LabelSource:
    """Labels as the user gave them.

    Polygons without a class field are buildings, and the ground around them is not.
    """

    labels: Features | Raster
    area: Features | None = None  # outside which nothing is labelled
    nomenclature: Nomenclature | None = None  # whose classes the labels name, in any spelling

    @property
    def crs(self) -> str:
        return self.labels.grid.crs if isinstance(self.labels, Raster) else self.labels.crs

    @property
    def lacks_field(self) -> bool:
        """Tell whether the labels are a layer for which no class field was chosen."""
        return isinstance(self.labels, Features) and self.labels.values is None

    def on(self, grid: Grid, job: Job) -> Labels:
        """Project the labels onto a grid, ready to be read."""
        area = None if self.area is None else _area_shapes(self.area, grid)
        if isinstance(self.labels, Raster):
            labels = _from_raster(self.labels, grid, job)
        elif self.labels.values is None or (area is not None and _has_one_class(self.labels)):
            labels = _from_buildings(self.labels, area, grid, job.feedback)
        else:
            labels = _from_field(self.labels, grid, job.feedback)
        if self.nomenclature:
            labels = labels.in_nomenclature(self.nomenclature)
        if area is not None:
            labels = replace(labels, area=Stencil(area), region=labels.region & window_around(area))
        if not labels.region.cells:
            raise missing_labels(labels.name)
        return labels


@dataclass(frozen=True)
class Labels:
    """Labels on one grid."""

    name: str
    classes: tuple[MapClass, ...]
    region: Window  # holds every labelled cell
    reader: Reader
    area: Stencil | None = None
    text: bool = False  # the classes' values are ours, and only their names are the user's
    nomenclature: Nomenclature | None = None
    joined_buildings: Stencil | None = None  # the footprints, if some of them share walls

    def read(self, window: Window) -> LabelledCells:
        """Give each cell's class index or `NONE`, as (rows, columns).

        Where features are samples, a second such array has the position of each cell's feature.
        """
        class_indices, features = self.reader(window)
        if self.area is not None:
            class_indices[self.area.burn(window) < 0] = NONE
        return class_indices, features

    def keeping(self, kept: np.ndarray) -> Labels:
        """Give the labels with only the classes for which `kept` is true."""
        indices = np.where(kept, np.cumsum(kept) - 1, NONE)
        return self._renumbered(indices, tuple(compress(self.classes, kept)))

    def in_nomenclature(self, nomenclature: Nomenclature) -> Labels:
        """Give the labels a nomenclature's classes.

        A raster's legend may hold any words, so its values count and not its names.
        """
        meant = [
            nomenclature.class_of(each.name if self.text else each.value, self.name)
            for each in self.classes
        ]
        present = tuple(each for each in nomenclature.classes if each in meant)
        indices = np.array([NONE if each is None else present.index(each) for each in meant])
        return replace(self._renumbered(indices, present), text=False, nomenclature=nomenclature)

    def _renumbered(self, new_indices: np.ndarray, classes: tuple[MapClass, ...]) -> Labels:
        lookup = np.append(new_indices, NONE).astype(np.int16)
        return replace(self, classes=classes, reader=partial(_read_renumbered, self.reader, lookup))

    def as_buildings(self) -> Labels:
        """Give the classes of a plain mask of 0 and 1 the names of a building mask."""
        plain = is_mask(self.classes) and self.classes[1].name == "1"
        return replace(self, classes=BUILDING_MASK) if plain else self


def _read_renumbered(reader: Reader, lookup: np.ndarray, window: Window) -> LabelledCells:
    class_indices, features = reader(window)
    return lookup[class_indices], features


def missing_labels(name: str) -> InputError:
    """Make the error for labels that lie on no data."""
    return InputError(
        "'{name}' labels no cell that has data. Check that it overlaps the raster, and its CRS.",
        name=name,
    )


def _has_one_class(features: Features) -> bool:
    return len({class_key(value) for value in features.values or ()}) == 1


def _area_shapes(area: Features, grid: Grid) -> np.ndarray:
    shapes, _ = placed_on(grid, area)
    shapes = shapes[shapely.area(shapes) > 0]
    if not (window_around(shapes) & grid.window).cells:
        raise missing_labels(area.name)
    return shapes


def _from_raster(raster: Raster, grid: Grid, job: Job) -> Labels:
    class_map = ClassMap.of(raster, grid, job)
    if not class_map.classes:
        raise missing_labels(raster.name)
    return Labels(raster.name, class_map.classes, class_map.region, partial(_read_map, class_map))


def _read_map(class_map: ClassMap, window: Window) -> LabelledCells:
    return class_map.read(window), None


def _from_buildings(
    features: Features, area: np.ndarray | None, grid: Grid, feedback: Feedback
) -> Labels:
    """Make a building mask of footprints, within an area or else among the footprints."""
    shapes, owners = placed_on(grid, features)
    is_polygon = shapely.area(shapes) > 0
    if len(shapes) and not is_polygon.any():
        raise InputError(
            "'{name}' holds points. Choose the `field` with their class.", name=features.name
        )
    shapes = shapes[is_polygon]
    count_skipped(features, owners[is_polygon], feedback)
    if not (window_around(shapes) & grid.window).cells:
        raise missing_labels(features.name)
    if area is None:
        area = surveyed_area(shapes, grid, grid.window)
        feedback.info(
            "No `area` is given, so only the ground among the polygons of '{name}' counts as free "
            "of buildings.",
            name=features.name,
        )
    region = window_around(np.concatenate([shapes, area])) & grid.window
    # Buildings that are not selected are not open ground.
    every = placed_on(grid, features.in_whole()[0])[0] if features.whole else shapes[:0]
    buildings = Stencil(shapes)
    reader = partial(_read_buildings, buildings, Stencil(area), Stencil(every))
    one, other = buildings.tree.query(shapes, predicate="intersects")
    joined = buildings if (one != other).any() else None
    return Labels(features.name, BUILDING_MASK, region, reader, joined_buildings=joined)


def _read_buildings(
    buildings: Stencil, area: Stencil, unselected: Stencil, window: Window
) -> LabelledCells:
    is_ground = (area.burn(window) >= 0) & (unselected.burn(window) < 0)
    class_indices = np.where(is_ground, 0, NONE).astype(np.int16)
    class_indices[buildings.burn(window) >= 0] = 1
    return class_indices, None


def _from_field(features: Features, grid: Grid, feedback: Feedback) -> Labels:
    """Make labels of features that are samples, each of the class in its field."""
    values = features.values or ()
    classes = classes_of(values, features.name)
    if not classes:
        raise InputError("The class field of '{name}' is empty. Fill it in.", name=features.name)
    index_of: dict[object, int] = {key: index for index, key in enumerate(classes)}
    class_indices = np.array([index_of.get(class_key(each), NONE) for each in values], np.int16)
    shapes, owners = placed_on(grid, features)
    # A sliver may cover no cell's centre, so it also counts as a point.
    tiny, thin = shapely.area(shapes) < 1, 2 * shapely.area(shapes) < shapely.length(shapes)
    shapes = np.concatenate([shapes[~tiny], shapely.point_on_surface(shapes[tiny | thin])])
    owners = np.concatenate([owners[~tiny], owners[tiny | thin]])
    # In order of class, so that a cell is contested if its first and last shape differ in class.
    order = np.argsort(class_indices[owners], kind="stable")
    order = order[class_indices[owners[order]] != NONE]
    shapes, owners = shapes[order], owners[order]
    count_skipped(features, owners, feedback)
    class_of_shape = np.append(class_indices[owners], NONE)
    reader = partial(_read_samples, Stencil(shapes), class_of_shape, np.append(owners, NONE))
    text = any(isinstance(key, str) for key in classes)
    region = window_around(shapes) & grid.window
    return Labels(features.name, tuple(classes.values()), region, reader, text=text)


def _read_samples(
    stencil: Stencil, class_of_shape: np.ndarray, feature_of_shape: np.ndarray, window: Window
) -> LabelledCells:
    """Read the samples, and leave out cells that those of two classes cover."""
    last = stencil.burn(window)
    class_indices = class_of_shape[last].astype(np.int16)
    class_indices[class_of_shape[stencil.burn(window, first_wins=True)] != class_indices] = NONE
    return class_indices, feature_of_shape[last]
