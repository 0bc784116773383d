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

Reader = Callable[[Window], tuple[np.ndarray, np.ndarray | None]]


@dataclass(frozen=True)
class LabelSource:
    """Labels as the user gave them. Polygons without values are buildings, and the rest is not."""

    labels: Features | Raster
    area: Features | None = None
    nomenclature: Nomenclature | None = None  # whose classes the labels name, in any spelling

    @property
    def crs(self) -> str:
        return self.labels.grid.crs if isinstance(self.labels, Raster) else self.labels.crs

    @property
    def lacks_field(self) -> bool:
        return isinstance(self.labels, Features) and self.labels.values is None

    @property
    def is_bounded_by_hull(self) -> bool:
        return self.lacks_field and not self.area

    def on(self, grid: Grid, job: Job) -> Labels:
        area = None if self.area is None else _area_shapes(self.area, grid)
        if isinstance(self.labels, Raster):
            labels = _from_raster(self.labels, grid, job)
        elif self.labels.values is None or (area is not None and _one_class(self.labels)):
            labels = _from_buildings(self.labels, area, grid, job.feedback)
        else:
            labels = _from_field(self.labels, grid, job.feedback)
        if self.nomenclature:
            labels = _in_nomenclature(labels, self.nomenclature)
        if area is not None:
            labels = replace(labels, area=Stencil(area), region=labels.region & window_around(area))
        if not labels.region.cells:
            raise missing_labels(labels.name)
        return labels


@dataclass(frozen=True)
class Labels:
    name: str
    classes: tuple[MapClass, ...]
    region: Window  # holds every labelled cell
    reader: Reader
    area: Stencil | None = None
    text: bool = False  # the classes' values are ours, and only their names are the user's
    nomenclature: Nomenclature | None = None

    def read(self, window: Window) -> tuple[np.ndarray, np.ndarray | None]:
        """Each cell's place in `classes` or `NONE`, and its feature if features are samples."""
        places, features = self.reader(window)
        if self.area is not None:
            places[self.area.burn(window) < 0] = NONE
        return places, features

    def keeping(self, kept: np.ndarray) -> Labels:
        """With only some of the classes."""
        places = np.append(np.where(kept, np.cumsum(kept) - 1, NONE), NONE).astype(np.int16)
        return self.renumbered(places, tuple(compress(self.classes, kept)))

    def renumbered(self, places: np.ndarray, classes: tuple[MapClass, ...]) -> Labels:
        """`places` has the new place of each class, and then `NONE`."""
        return replace(self, classes=classes, reader=partial(_renumbered, self.reader, places))

    def as_buildings(self) -> Labels:
        """With names for a plain 0 and 1."""
        plain = is_mask(self.classes) and self.classes[1].name == "1"
        return replace(self, classes=BUILDING_MASK) if plain else self


def _renumbered(
    reader: Reader, places: np.ndarray, window: Window
) -> tuple[np.ndarray, np.ndarray | None]:
    old, features = reader(window)
    return places[old], features


def _in_nomenclature(labels: Labels, nomenclature: Nomenclature) -> Labels:
    """Give the labels its classes. A raster's legend may hold any words, so its values count."""
    meant = [
        nomenclature.class_of(each.name if labels.text else each.value, labels.name)
        for each in labels.classes
    ]
    present = tuple(each for each in nomenclature.classes if each in meant)
    class_indices = [NONE if each is None else present.index(each) for each in meant]
    renumbered = labels.renumbered(np.array([*class_indices, NONE], np.int16), present)
    return replace(renumbered, text=False, nomenclature=nomenclature)


def missing_labels(name: str) -> InputError:
    return InputError(
        "'{name}' labels no cell that has data. Check that it overlaps the raster, and its CRS.",
        name=name,
    )


def _one_class(features: Features) -> bool:
    return len({class_key(value) for value in features.values or ()}) == 1


def _area_shapes(area: Features, grid: Grid) -> np.ndarray:
    shapes, _ = placed_on(grid, area)
    shapes = shapes[shapely.area(shapes) > 0]
    if not (window_around(shapes) & grid.window).cells:
        raise missing_labels(area.name)
    return shapes


def _from_raster(raster: Raster, grid: Grid, job: Job) -> Labels:
    classified = ClassMap.of(raster, grid, job)
    if not classified.classes:
        raise missing_labels(raster.name)
    return Labels(
        raster.name, classified.classes, classified.region, partial(_read_map, classified)
    )


def _read_map(classified: ClassMap, window: Window) -> tuple[np.ndarray, None]:
    return classified.read(window), None


def _from_buildings(
    features: Features, area: np.ndarray | None, grid: Grid, feedback: Feedback
) -> Labels:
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
    reader = partial(_read_buildings, Stencil(shapes), Stencil(area), Stencil(every))
    return Labels(features.name, BUILDING_MASK, region, reader)


def _read_buildings(
    buildings: Stencil, area: Stencil, unselected: Stencil, window: Window
) -> tuple[np.ndarray, None]:
    is_ground = (area.burn(window) >= 0) & (unselected.burn(window) < 0)
    places = np.where(is_ground, 0, NONE).astype(np.int16)
    places[buildings.burn(window) >= 0] = 1
    return places, None


def _from_field(features: Features, grid: Grid, feedback: Feedback) -> Labels:
    values = features.values or ()
    classes = classes_of(values, features.name)
    if not classes:
        raise InputError("The class field of '{name}' is empty. Fill it in.", name=features.name)
    place_of_key: dict[object, int] = {key: place for place, key in enumerate(classes)}
    place_of_feature = np.array(
        [place_of_key.get(class_key(each), NONE) for each in values], np.int16
    )
    shapes, owners = placed_on(grid, features)
    # A sliver may cover no cell's centre, so it also counts as a point.
    tiny, thin = shapely.area(shapes) < 1, 2 * shapely.area(shapes) < shapely.length(shapes)
    shapes = np.concatenate([shapes[~tiny], shapely.point_on_surface(shapes[tiny | thin])])
    owners = np.concatenate([owners[~tiny], owners[tiny | thin]])
    # In order of class, so that a cell is contested if its first and last shape differ in class.
    order = np.argsort(place_of_feature[owners], kind="stable")
    order = order[place_of_feature[owners[order]] != NONE]
    shapes, owners = shapes[order], owners[order]
    count_skipped(features, owners, feedback)
    reader = partial(
        _read_samples,
        Stencil(shapes),
        np.append(place_of_feature[owners], NONE),
        np.append(owners, NONE),
    )
    text = any(isinstance(key, str) for key in classes)
    region = window_around(shapes) & grid.window
    return Labels(features.name, tuple(classes.values()), region, reader, text=text)


def _read_samples(
    stencil: Stencil, place_of: np.ndarray, owner_of: np.ndarray, window: Window
) -> tuple[np.ndarray, np.ndarray]:
    last = stencil.burn(window)
    places = place_of[last].astype(np.int16)
    places[place_of[stencil.burn(window, first_wins=True)] != places] = NONE
    return places, owner_of[last]
