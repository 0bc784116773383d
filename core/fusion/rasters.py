"""Fuse rasters of classes or of probabilities, a tile at a time."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, compress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..assessment.tally import block_groups
from ..engine import Job
from ..errors import InputError
from ..geometry import Extent, Grid, Window
from ..legend import MapClass, class_key, classes_of, colours_for
from ..raster import ClassMapWriter, Raster
from ..raster.geotiff import VALUES_KEY, carried
from ..raster.missing_crs import require_overlap
from ..raster.probe import probe
from ..raster.retile import retiled
from ..scene.classmaps import ClassMap
from ..scene.labels import Labels, LabelSource, missing_labels
from .evidence import Evidence, require_related
from .rules import Fused, Majority, Rule, Shares, most_probable
from .scheme import NONE, Scheme
from .sources import Fusion, Sources

TILE = 1024
BATCH = 2**14  # cells that are fused at once, so that they stay in the cache
MAX_COMBINATIONS = 2**16  # of classes, up to which the rule is worked out once for each
AGREEMENT = (MapClass(0, "agreed", "#bfdcae"), MapClass(1, "disagreed", "#d7191c"))
COMPLEMENTS = {"impervious": "pervious", "1": "0"}  # of a mask's one band; else "other"


class FusedMaps(NamedTuple):
    """Where the maps of a fusion go."""

    classes: Path
    winning_source: Path | None = None
    disagreement: Path | None = None


@dataclass(frozen=True)
class Probabilities:
    """A raster with a band of probability for each class, or with one band for a mask."""

    raster: Raster
    grid: Grid
    classes: tuple[MapClass, ...]  # in the order of `read`
    text: bool = False  # the classes' values are ours

    @classmethod
    def of(cls, raster: Raster, grid: Grid) -> Probabilities:
        """Name the classes after the bands, with the values that the file notes for them."""
        _require_shares(probe(partial(raster.read, grid), grid.window), raster)
        names = [band.description or str(n) for n, band in enumerate(raster.bands, 1)]
        if len(names) == 1:
            names.insert(0, COMPLEMENTS.get(names[0], "other"))
        by_key = classes_of(names, raster.name)
        if len(by_key) < len(names):
            raise InputError("Each band of '{name}' needs the name of its class.", name=raster.name)
        classes = [by_key[key] for key in map(class_key, names) if key is not None]
        if len(raster.bands) == 1:
            classes = [replace(each, value=value) for value, each in enumerate(classes)]
        values = carried(raster, VALUES_KEY)
        if values.keys() == by_key.keys():
            classes = [replace(each, value=int(values[class_key(each.name)])) for each in classes]
        return cls(raster, grid, tuple(classes), not values and len(raster.bands) > 1)

    def read(self, window: Window) -> np.ndarray:
        """Give (classes, rows, columns), with a sum of 1 in each cell, or of 0 for nodata."""
        shares = self.raster.read(self.grid, window)
        _require_shares(shares, self.raster)
        if len(shares) == 1:
            shares = np.concatenate([1 - shares, shares])
        return np.nan_to_num(shares.clip(0) / np.maximum(shares.sum(axis=0), 1e-30))


def _require_shares(values: np.ndarray, raster: Raster) -> None:
    if (np.abs(values - 0.5) > 0.501).any():
        raise InputError(
            "'{name}' must hold classes in one band, or probabilities from 0 to 1.",
            name=raster.name,
        )


Source = ClassMap | Probabilities


def _source(raster: Raster, grid: Grid, job: Job) -> Source:
    if _holds_classes(raster):
        return ClassMap.of(raster, grid, job, by_legend=True)
    return Probabilities.of(retiled(raster, grid, grid.window, job), grid)


def _holds_classes(raster: Raster) -> bool:
    """Tell whether a raster is one band of whole numbers, and not noted to be a probability."""
    if sum(band.colour != "alpha" for band in raster.bands) != 1:
        return False
    if "float" not in raster.bands[0].dtype and raster.bands[0].scale == 1:
        return True
    cells = probe(partial(raster.read, raster.grid), raster.grid.window)
    return not (cells % 1).any() and not carried(raster, VALUES_KEY)


def _legends(sources: Sequence[Source | Labels]) -> list[list[MapClass]]:
    """Give each source's classes. A bare code takes the name that the others agree on."""
    names_of: dict[int, set[str]] = defaultdict(set)
    coded = (each.classes for each in sources if isinstance(each, ClassMap) or not each.text)
    for each in chain(*coded):
        if isinstance(class_key(each.name), str):
            names_of[each.value].add(each.name)

    def named(each: MapClass) -> MapClass:
        names = sorted(names_of[each.value])
        if not names or class_key(each.name) != each.value:
            return each
        if len(set(map(class_key, names))) > 1:
            raise InputError(
                "One raster has the bare code {value}, which the others call {names}. Give it "
                "class names in an attribute table.",
                value=each.value,
                names=", ".join(names),
            )
        return replace(each, name=names[0])

    return [list(map(named, source.classes)) for source in sources]


@dataclass(frozen=True)
class _Fuser:
    """Applies a rule to the sources, a tile at a time."""

    sources: Sequence[Source]
    scheme: Scheme
    lookups: Sequence[np.ndarray]  # the scheme's index of each class of a source, and then `NONE`
    rule: Rule
    wanted: tuple[bool, ...]  # of the maps of the class, the winning source and disagreement

    def __call__(self, tile: Window) -> list[np.ndarray]:
        """Give the class indices of each wanted map."""
        if self._outcomes is not None:
            keys = np.zeros(tile.shape, np.uint16)
            for source, lookup in zip(self.sources, self.lookups, strict=True):
                keys *= len(lookup)
                keys += (source.read(tile) + 1).view(np.uint16)
            return [outcome.take(keys, mode="wrap") for outcome in self._outcomes]
        votes, probabilities = self._read(tile)
        batches = (slice(start, start + BATCH) for start in range(0, tile.cells, BATCH))
        maps = np.hstack([self._maps(self._fuse(votes, probabilities, each)) for each in batches])
        return list(maps.reshape(-1, *tile.shape))

    def _read(self, window: Window) -> tuple[np.ndarray, Shares]:
        """Give the votes and the probabilities of a window's cells, as the rules take them."""
        votes = np.empty((len(self.sources), window.cells), np.int16)
        probabilities: list[np.ndarray | None] = []
        for target, source, lookup in zip(votes, self.sources, self.lookups, strict=True):
            shares = None
            if isinstance(source, ClassMap):
                target[:] = lookup[source.read(window).ravel()]
            else:
                shares = np.zeros((len(self.scheme.classes), window.cells), np.float32)
                shares[lookup[:-1]] = source.read(window).reshape(-1, window.cells)
                target[:] = most_probable(shares)
            probabilities.append(shares)
        return votes, probabilities

    def _fuse(self, votes: np.ndarray, probabilities: Shares, cells: slice | np.ndarray) -> Fused:
        shares = [None if each is None else each[:, cells] for each in probabilities]
        return self.rule(self.scheme, votes[:, cells], shares)

    def _maps(self, fused: Fused) -> np.ndarray:
        every = fused.winners, fused.sources, fused.disagreed
        return np.array(list(compress(every, self.wanted)), np.int16)

    @cached_property
    def _outcomes(self) -> np.ndarray | None:
        """Fuse every combination of classes once, where those are few and all that counts."""
        sizes = [len(lookup) for lookup in self.lookups]
        has_probabilities = any(isinstance(each, Probabilities) for each in self.sources)
        if has_probabilities or math.prod(sizes) > MAX_COMBINATIONS:
            return None
        combinations = np.indices(sizes).reshape(len(sizes), -1) - 1
        votes = [lookup[own] for lookup, own in zip(self.lookups, combinations, strict=True)]
        return self._maps(self.rule(self.scheme, np.array(votes)))

    def evidence(self, labels: Labels, lookup: np.ndarray, job: Job) -> Evidence:
        """Compare with the labels, whose classes have the indices `lookup` in the scheme."""
        tiles = labels.region.tiles(TILE // 2)
        table = np.hstack(list(job.map(partial(self._tally, labels, lookup), tiles)))
        if not table.size:
            raise missing_labels(labels.name)
        fused, actual, groups, counts = table[-4:]
        return Evidence(self.scheme, table[:-4], fused, actual, groups, counts.astype(float))

    def _tally(self, labels: Labels, lookup: np.ndarray, tile: Window) -> np.ndarray:
        """Give a column for each kind of cell: the votes, fusion, reference, group and count."""
        actual, polygons = labels.read(tile)
        labelled = np.flatnonzero(actual != NONE)
        if not len(labelled):
            return np.empty((len(self.sources) + 4, 0), int)
        votes, probabilities = self._read(tile)
        rows, columns = np.divmod(labelled, tile.width)
        blocks = block_groups(rows + tile.top, columns + tile.left, labels.region)
        fused = self._fuse(votes, probabilities, labelled).winners
        groups = blocks if polygons is None else polygons.flat[labelled]
        table = np.vstack([votes[:, labelled], fused, lookup[actual.flat[labelled]], groups])
        # Like cells come in long runs, so only the first of each run is sorted.
        starts = np.flatnonzero(np.r_[True, (table[:, 1:] != table[:, :-1]).any(axis=0)])
        kinds, kind_of = np.unique(table[:, starts], axis=1, return_inverse=True)
        counts = np.bincount(kind_of.ravel(), np.diff(starts, append=len(labelled)))
        has_class = kinds[-3] != NONE
        return np.vstack([kinds, counts.astype(int)])[:, has_class]


def fuse_rasters(
    rasters: Sequence[Raster],
    fusion: Fusion,
    paths: FusedMaps,
    job: Job,
    reference: LabelSource | None = None,
    extent: Extent | None = None,
) -> tuple[list[str], Evidence | None]:
    """Write the maps on the finest source's cells, and give the sources' names and any evidence."""
    reading, comparing, mapping = job.stages({"Reading": 3, "Comparing": 5, "Mapping": 12})
    given = Sources.of(rasters)
    names, grid = given.names, _common_grid(given.layers)
    *steps, last_step = reading.steps(len(names) + 1)
    sources = [_source(each, grid, step) for each, step in zip(given.layers, steps, strict=True)]
    labels = reference.on(grid, last_step) if reference else None
    legends = _legends([*sources, labels] if labels else sources)
    scheme = Scheme.of(legends, fusion.mapping, names)
    lookups = [scheme.indices_of([*(each.name for each in legend), None]) for legend in legends]

    # Any rule serves to gather the evidence from which the ranks then follow.
    ranks_by_labels = labels is not None and fusion.ranks_by_reference
    rule = Majority() if ranks_by_labels else fusion.rule_for(scheme, given, carried)
    fuser = _Fuser(sources, scheme, lookups[: len(sources)], rule, tuple(map(bool, paths)))
    evidence = None
    if labels:
        require_related(scheme, legends[-1], labels.name, job.feedback)
        evidence = fuser.evidence(labels, lookups[-1], comparing)
        if ranks_by_labels:
            fuser, evidence = replace(fuser, rule=evidence.ranks()), evidence.cross_validated()

    region = grid.window_of(extent)
    source_legend = tuple(map(MapClass, range(1, len(names) + 1), names, colours_for(names)))
    maps = zip(paths, (scheme.classes, source_legend, AGREEMENT), strict=True)
    writers = [ClassMapWriter(path, grid, region, job, legend) for path, legend in maps if path]
    tiles = region.tiles(job.tile_side(TILE))
    bytes_each = tiles[0].cells * 4 * len(sources) * (len(scheme.classes) + 2)
    for tile, layers in zip(tiles, mapping.spread(fuser, tiles, bytes_each), strict=True):
        for writer, class_indices in zip(writers, layers, strict=True):
            writer.write(tile, class_indices)
    for writer in writers:
        writer.close()
    return names, evidence


def _common_grid(rasters: list[Raster]) -> Grid:
    """Give the finest grid, extended around all rasters. Each must overlap another."""
    for position, raster in enumerate(rasters):
        others = rasters[:position] + rasters[position + 1 :]
        if not any(raster.overlaps(each.grid) for each in others):
            require_overlap(raster, others[0])
    finest = min(rasters, key=lambda raster: round(raster.grid.cell_size, 4))
    return finest.grid.upright().around([each.grid for each in rasters])
