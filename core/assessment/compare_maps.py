"""Compare a class map with a reference, cell by cell."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import compress, count, cycle
from pathlib import Path

import numpy as np

from ..engine import Feedback, Job
from ..errors import InputError
from ..geometry import Extent, Grid, Window
from ..legend import BUILDING_MASK, PALETTE, MapClass, class_key
from ..raster import ClassMapWriter, Raster
from ..raster.geotiff import class_names
from ..scene.labels import NONE, Labels, LabelSource, missing_labels
from ..vectors import Features
from .estimates import Estimates
from .sample_design import Census, has_design, is_representative
from .tally import Assessment, Compared, block_groups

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
    """Assess the cells that have both a class and a reference, and write any `error_map`.

    If the reference is a probability sample of some `design`, the whole map is also estimated.
    """
    reading, comparing, counting = job.stages({"Reading": 3, "Comparing": 6, "Measuring areas": 1})
    reading_map, reading_reference = reading.steps(2)
    grid, nomenclature = classified.grid.upright(), reference.nomenclature
    mapped = LabelSource(classified, nomenclature=nomenclature).on(grid, reading_map)
    actual = reference.on(grid, reading_reference)
    classes, map_lookup, reference_lookup = _common_classes(mapped, class_names(classified), actual)
    _warn_of_weak_reference(actual, classes, job.feedback)
    shown = grid.window_of(extent)
    region = actual.region & shown
    if not region.cells:
        raise missing_labels(actual.name)
    bands = _probability_bands(probability, classes) if probability else []
    compare = _Comparison(
        grid, region, mapped, map_lookup, actual, reference_lookup, probability, bands
    )

    layer = reference.labels
    points = layer if isinstance(layer, Features) and layer.are_points else None
    assessment = Assessment(classes, region, region.cells / DOTS if points else 1, nomenclature)
    unmapped = _tally(compare, assessment, shown, error_map, comparing)
    if not assessment.compared:
        raise missing_labels(actual.name)
    if unmapped:
        job.feedback.warn(
            "{count} cells of the reference are nodata on the map, and are left out.",
            count=unmapped,
        )
    if points:
        labelled = sum(class_key(value) is not None for value in points.values or ())
        if (lost := labelled - assessment.compared - unmapped) > 0:
            job.feedback.warn(
                "{count} points share a cell with another or lie outside, and are left out.",
                count=lost,
            )
    elif design in ("random", "stratified"):
        raise InputError("A sample `design` needs points as the reference.")
    if points and has_design(points, design):
        census = Census.of(replace(mapped, area=actual.area), grid, shown, counting)
        areas, cells = np.zeros((2, len(classes)))
        areas[map_lookup], cells[map_lookup] = census.areas, census.cells.sum(axis=0)
        if is_representative(points, design, areas, job.feedback):
            assessment.estimates = _estimates(assessment, areas, cells, job.feedback)
    return assessment


def _warn_of_weak_reference(actual: Labels, classes: list[MapClass], feedback: Feedback) -> None:
    named = [f"{c.value} = {c.name}" for c in classes if isinstance(class_key(c.name), str)]
    if len(named) > 2 and all(isinstance(class_key(c.name), int) for c in actual.classes):
        feedback.warn(
            "'{name}' has bare codes, which are taken as the map's: {classes}.",
            name=actual.name,
            classes=", ".join(named),
        )
    if len(actual.classes) == 1:
        feedback.warn(
            "'{name}' has only one class, so it cannot show false alarms.", name=actual.name
        )


def _tally(
    compare: _Comparison, assessment: Assessment, shown: Window, error_map: Path | None, job: Job
) -> int:
    """Add every tile to the assessment, and count the reference's cells that the map lacks."""
    grid, unmapped = compare.grid, 0
    writer = ClassMapWriter(error_map, grid, shown, job, assessment.outcomes) if error_map else None
    tiles = [tile for tile in shown.tiles(job.tile_side(TILE)) if (tile & compare.region).cells]
    for tile, (cells, missed) in zip(tiles, job.spread(compare, tiles, 2**27), strict=True):
        assessment.add(cells)
        unmapped += missed
        if writer:
            outcomes = np.full(tile.shape, NONE, np.int8)
            within = cells.rows - tile.top, cells.columns - tile.left
            outcomes[within] = assessment.outcome(cells.mapped, cells.actual)
            writer.write(tile, outcomes)
    if writer:
        writer.close()
    return unmapped


def _estimates(
    assessment: Assessment, areas: np.ndarray, cells: np.ndarray, feedback: Feedback
) -> Estimates | None:
    """Estimate the whole map from the m² and the cells of each class, if each has its points."""
    too_few = assessment.confusion.mapped < cells.clip(max=2)
    if too_few.any():
        feedback.warn(
            "No areas are estimated, because fewer than 2 points lie in these classes: {classes}.",
            classes=", ".join(each.name for each in compress(assessment.classes, too_few)),
        )
        return None
    return Estimates.of(assessment.confusion.counts, areas)


@dataclass(frozen=True)
class _Comparison:
    """Pairs the map with the reference, a tile at a time."""

    grid: Grid
    region: Window
    mapped: Labels
    map_lookup: np.ndarray  # from its own class indices to the common ones
    actual: Labels
    reference_lookup: np.ndarray
    probability: Raster | None
    bands: list[int]

    def __call__(self, tile: Window) -> tuple[Compared, int]:
        """Give the cells that have both classes, and count those that only the reference has."""
        mapped, _ = self.mapped.read(tile)
        actual, features = self.actual.read(tile)
        both = (mapped != NONE) & (actual != NONE)
        rows, columns = np.nonzero(both)
        rows, columns = rows + tile.top, columns + tile.left
        pair = self.map_lookup[mapped[both]], self.reference_lookup[actual[both]]
        groups = block_groups(rows, columns, self.region) if features is None else features[both]
        shares = self._probabilities(self.probability, tile, both) if self.probability else None
        unmapped = int(np.count_nonzero(actual != NONE)) - len(rows)
        return Compared(rows, columns, *pair, groups, shares), unmapped

    def _probabilities(self, raster: Raster, tile: Window, cells: np.ndarray) -> np.ndarray:
        """Read the probabilities of the marked cells as (classes, cells)."""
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
    """Give the classes of both sides, and the index among them of each side's own classes."""
    on_map = {each.value: each.name for each in mapped.classes}
    if actual.nomenclature:
        both = [c for c in actual.nomenclature.classes if c in (*mapped.classes, *actual.classes)]
        map_lookup = np.array([both.index(each) for each in mapped.classes])
        return both, map_lookup, np.array([both.index(each) for each in actual.classes])
    values = _values_on_map(actual, legend | on_map)
    in_reference = {value: each.name for value, each in zip(values, actual.classes, strict=True)}
    order, palette = sorted(on_map | in_reference), list(PALETTE)
    if set(order) <= {0, 1}:
        order, palette = [0, 1], [each.colour for each in BUILDING_MASK]
    names = in_reference | {value: name for value, name in legend.items() if name}
    classes = [
        MapClass(value, names.get(value, str(value)), colour)
        for value, colour in zip(order, cycle(palette))
    ]
    return classes, np.searchsorted(order, list(on_map)), np.searchsorted(order, values)


def _values_on_map(actual: Labels, names: dict[int, str]) -> list[int]:
    """Give the map's value for each class of the reference: by name if possible, else its own."""
    value_of: dict[object, int] = {value: value for value in names}
    value_of |= {class_key(name): value for value, name in names.items()}
    keys = [class_key(each.name) for each in actual.classes]
    values = [each.value for each in actual.classes]
    pairs = zip(keys, values, strict=True)
    matched = [(key, value) for key, value in pairs if isinstance(key, str) and key in value_of]
    is_renumbered = any(value_of[key] != value for key, value in matched)
    if len(matched) == len(keys) or is_renumbered or (actual.text and matched):
        spare = count(max(names) + 1)
        return [value_of[key] if key in value_of else next(spare) for key in keys]
    unrelated = min(len(values), len(names)) > 1 and len(names.keys() & values) <= 1
    if actual.text or unrelated or (actual.classes == BUILDING_MASK and not set(names) <= {0, 1}):
        raise InputError(
            "'{name}' has the classes {found}, but the map has {expected}. Give a reference, or a "
            "`field`, with the map's values or names.",
            name=actual.name,
            found=", ".join(each.name for each in actual.classes),
            expected=", ".join(names.values()),
        )
    return values


def _probability_bands(raster: Raster, classes: list[MapClass]) -> list[int]:
    """Give the band of each class, by name or else by order.

    Past the last band come the complement of the first, and zeros for a class that has no band.
    """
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
