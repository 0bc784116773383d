"""Compare a class map with a reference, cell by cell."""

import math
from dataclasses import dataclass, replace
from itertools import compress, count, cycle
from pathlib import Path

import numpy as np

from ..engine import Feedback, Job
from ..errors import InputError
from ..geometry import Extent, Grid, Window, block_numbers
from ..legend import BUILDING_MASK, PALETTE, MapClass, class_key
from ..raster import ClassMapWriter, Raster
from ..raster.geotiff import class_names
from ..scene.labels import NONE, Labels, LabelSource, missing_labels
from ..vectors import Features
from .estimates import Estimates
from .sample_design import Census, design_of, is_picked_over, was_drawn_from
from .tally import Assessment, Compared

BLOCKS = 64  # about so many blocks are resampled for the intervals
TILE = 1024
DOTS = 60_000  # points are drawn as large as if there were so many


def assess_map(
    classified: Raster,
    reference: LabelSource,
    job: Job,
    *,
    probability: Raster | None = None,
    error_map: Path | None = None,
    extent: Extent | None = None,
    design: str = "automatic",
) -> Assessment:
    """Counts the map's cells that have both a class and a reference."""
    grid = classified.grid.upright()
    mapped = LabelSource(classified, nomenclature=reference.nomenclature).on(
        grid, job.part(0, 0.15)
    )
    actual = reference.on(grid, job.part(0.15, 0.3))
    legend = {} if reference.nomenclature else class_names(classified)
    classes, map_places, reference_places = _common_classes(mapped, legend, actual)
    named = [f"{c.value} = {c.name}" for c in classes if isinstance(class_key(c.name), str)]
    if len(named) > 2 and all(isinstance(class_key(c.name), int) for c in actual.classes):
        job.feedback.warn(
            "'{name}' has bare codes, which are taken as the map's: {classes}.",
            name=actual.name,
            classes=", ".join(named),
        )
    if len(actual.classes) == 1:
        job.feedback.warn(
            "'{name}' has only one class, so it cannot show false alarms.", name=actual.name
        )
    shown = grid.window_of(extent)
    region = actual.region & shown
    if not region.cells:
        raise missing_labels(actual.name)
    bands = _probability_bands(probability, classes) if probability else []
    compare = _Comparison(
        grid, region, mapped, map_places, actual, reference_places, probability, bands
    )

    layer = reference.labels
    dots = layer if isinstance(layer, Features) and layer.are_points else None
    assessment = Assessment(
        classes, region, region.cells / DOTS if dots else 1, reference.nomenclature
    )
    writer = ClassMapWriter(error_map, grid, shown, job, assessment.outcomes) if error_map else None
    tiles = [tile for tile in shown.tiles(job.tile_side(TILE)) if (tile & region).cells]
    unmapped = 0
    for tile, (cells, missed) in zip(
        tiles, job.part(0.3, 0.9).spread(compare, tiles, 2**27), strict=True
    ):
        assessment.add(cells)
        unmapped += missed
        if writer:
            outcomes = np.full(tile.shape, NONE, np.int8)
            at = cells.rows - tile.top, cells.columns - tile.left
            outcomes[at] = assessment.outcome(cells.mapped, cells.actual)
            writer.write(tile, outcomes)
    if not assessment.compared:
        raise missing_labels(actual.name)
    if unmapped:
        job.feedback.warn(
            "{count} cells of the reference are nodata on the map, and are left out.",
            count=unmapped,
        )
    if dots:
        labelled = sum(class_key(value) is not None for value in dots.values or ())
        if (lost := labelled - assessment.compared - unmapped) > 0:
            job.feedback.warn(
                "{count} points share a cell with another or lie outside, and are left out.",
                count=lost,
            )
    if writer:
        writer.close()
    if points := _sample_points(reference, design):
        surveyed = replace(mapped, area=actual.area)
        census = Census.of(surveyed, grid, shown, job.part(0.9, 1))
        areas, sizes = np.zeros((2, len(classes)))
        areas[map_places], sizes[map_places] = census.areas, census.cells.sum(axis=0)
        if _allows_estimates(points, design, assessment, areas, sizes, job.feedback):
            assessment.estimates = Estimates.of(assessment.confusion.counts, areas)
    return assessment


def _sample_points(reference: LabelSource, design: str) -> Features | None:
    points = reference.labels
    if not isinstance(points, Features) or not points.are_points:
        if design in ("random", "stratified"):
            raise InputError("A sample `design` needs points as the reference.")
        return None
    return None if design == "none" or (design == "automatic" and not design_of(points)) else points


def _allows_estimates(
    points: Features,
    design: str,
    assessment: Assessment,
    areas: np.ndarray,
    cells: np.ndarray,
    feedback: Feedback,
) -> bool:
    if design == "automatic" and not was_drawn_from(points, areas):
        feedback.warn(
            "'{name}' was drawn from another map or extent, so no areas are estimated. If it is a "
            "simple random sample of this ground, set `design` to random.",
            name=points.name,
        )
        return False
    if is_picked_over(points):
        feedback.warn(
            "No areas are estimated, because many points of '{name}' were passed over. Label all, "
            "or the first ones in order of id.",
            name=points.name,
        )
        return False
    thin = assessment.confusion.mapped < cells.clip(max=2)
    if thin.any():
        feedback.warn(
            "No areas are estimated, because fewer than 2 points lie in these classes: {classes}.",
            classes=", ".join(each.name for each in compress(assessment.classes, thin)),
        )
    return not thin.any()


@dataclass(frozen=True)
class _Comparison:
    grid: Grid
    region: Window
    mapped: Labels
    map_places: np.ndarray
    actual: Labels
    reference_places: np.ndarray
    probability: Raster | None
    bands: list[int]

    def __call__(self, tile: Window) -> tuple[Compared, int]:
        mapped, (actual, features) = self.mapped.read(tile)[0], self.actual.read(tile)
        both = (mapped != NONE) & (actual != NONE)
        rows, columns = np.nonzero(both)
        rows, columns = rows + tile.top, columns + tile.left
        side = math.ceil(math.sqrt(self.region.cells / BLOCKS))
        cells = Compared(
            rows,
            columns,
            self.map_places[mapped[both]],
            self.reference_places[actual[both]],
            block_numbers(rows, columns, self.region, side) if features is None else features[both],
            self._probabilities(self.probability, tile, both) if self.probability else None,
        )
        return cells, int(np.count_nonzero(actual != NONE)) - len(rows)

    def _probabilities(self, raster: Raster, tile: Window, cells: np.ndarray) -> np.ndarray:
        values = raster.read(self.grid, tile)[:, cells]
        if not ((values > -1e-3) & (values < 1 + 1e-3)).all():
            raise InputError(
                "'{name}' must hold a probability from 0 to 1 wherever the map has a class. "
                "Choose the raster that was made with this map, or rescale it.",
                name=raster.name,
            )
        values = values.clip(0, 1)
        # After the bands come the complement of the first, and zeros for classes without a band.
        return np.vstack([values, 1 - values[0], np.zeros_like(values[0])])[self.bands]


def _common_classes(
    mapped: Labels, legend: dict[int, str], actual: Labels
) -> tuple[list[MapClass], np.ndarray, np.ndarray]:
    """The classes of both, and for each side the place that its own classes have among them."""
    on_map = {each.value: each.name for each in mapped.classes}
    if actual.nomenclature:
        both = [c for c in actual.nomenclature.classes if c in (*mapped.classes, *actual.classes)]
        ours, theirs = (np.array(list(map(both.index, s.classes))) for s in (mapped, actual))
        return both, ours, theirs
    values = _values_on_map(actual, legend | on_map)
    in_reference = {value: each.name for value, each in zip(values, actual.classes, strict=True)}
    order = sorted(on_map | in_reference)
    order = [0, 1] if set(order) <= {0, 1} else order
    names = in_reference | {value: name for value, name in legend.items() if name}
    palette = [each.colour for each in BUILDING_MASK] if order == [0, 1] else PALETTE
    classes = [
        MapClass(value, names.get(value, str(value)), colour)
        for value, colour in zip(order, cycle(palette))
    ]
    return classes, np.searchsorted(order, list(on_map)), np.searchsorted(order, values)


def _values_on_map(actual: Labels, names: dict[int, str]) -> list[int]:
    """The map's value for each class of the reference: by name where that works, else its own."""
    value_of: dict[object, int] = {value: value for value in names}
    value_of |= {class_key(name): value for value, name in names.items()}
    keys = [class_key(each.name) for each in actual.classes]
    known = [isinstance(key, str) and key in value_of for key in keys]
    moved = any(
        k and value_of[key] != c.value
        for k, key, c in zip(known, keys, actual.classes, strict=True)
    )
    if all(known) or moved or (actual.text and any(known)):
        spare = count(max(names) + 1)
        return [value_of[key] if key in value_of else next(spare) for key in keys]
    values = {each.value for each in actual.classes}
    unrelated = min(len(values), len(names)) > 1 >= len(values & set(names))
    if actual.text or unrelated or (actual.classes == BUILDING_MASK and not set(names) <= {0, 1}):
        raise InputError(
            "'{name}' has the classes {found}, but the map has {expected}. Give a reference, or a "
            "`field`, with the map's values or names.",
            name=actual.name,
            found=", ".join(each.name for each in actual.classes),
            expected=", ".join(names.values()),
        )
    return [each.value for each in actual.classes]


def _probability_bands(raster: Raster, classes: list[MapClass]) -> list[int]:
    """For each class its band, by name or else by order; see `_probabilities` for the last two."""
    bands = len(raster.bands)
    keys = [class_key(band.description) for band in raster.bands]
    wanted = [class_key(each.name) for each in classes]
    if bands == 1 and len(classes) == 2:
        return [0, 1] if keys[0] == wanted[0] else [1, 0]
    if bands > 1 and len(set(keys) & set(wanted)) > 1:
        return [keys.index(key) if key in keys else bands + 1 for key in wanted]
    if bands != len(classes):
        raise InputError(
            "'{name}' has {found} bands, but needs one for each of the {expected} classes.",
            name=raster.name,
            found=bands,
            expected=len(classes),
        )
    return list(range(bands))
