"""Fuse rasters of classes or of probabilities, a tile at a time."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from ..engine import Job
from ..errors import InputError
from ..geometry import Extent, Grid, Window, block_numbers
from ..legend import MapClass, class_key, classes_of, colours_for
from ..raster import ClassMapWriter, Raster
from ..raster.geotiff import VALUES_KEY, carried
from ..raster.missing_crs import require_overlap
from ..raster.probe import probe
from ..raster.retile import retiled
from ..scene.classmaps import ClassMap
from ..scene.labels import Labels, LabelSource, missing_labels
from .evidence import Evidence, require_related
from .rules import F1Rank, Majority, Rule, fuse
from .scheme import NONE, Scheme
from .sources import Fusion, distinct_names, ranks_of, scores_in

TILE, BLOCKS = 1024, 64
MOST_COMBINATIONS = 2**16  # of classes, up to which the rule is worked out once for each
AGREEMENT = (MapClass(0, "agreed", "#bfdcae"), MapClass(1, "disagreed", "#d7191c"))
COMPLEMENTS = {"impervious": "pervious", "1": "0"}  # of a mask's one band; else "other"


@dataclass(frozen=True)
class Probabilities:
    raster: Raster
    grid: Grid
    classes: tuple[MapClass, ...]  # in the order of `read`
    text: bool = False  # the classes' values are ours

    @classmethod
    def of(cls, raster: Raster, grid: Grid) -> Probabilities:
        _require_shares(probe(partial(raster.read, grid), grid.window), raster)
        names = [band.description or str(n) for n, band in enumerate(raster.bands, 1)]
        names = names if len(names) > 1 else [COMPLEMENTS.get(names[0], "other"), *names]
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
        """With a sum of 1, or of 0 for nodata."""
        shares = self.raster.read(self.grid, window)
        _require_shares(shares, self.raster)
        shares = shares if len(shares) > 1 else np.concatenate([1 - shares, shares])
        return np.nan_to_num(shares.clip(0) / np.maximum(shares.sum(axis=0), 1e-30))


def _require_shares(values: np.ndarray, raster: Raster) -> None:
    if (np.abs(values - 0.5) > 0.501).any():
        raise InputError(
            "'{name}' must hold classes in one band, or probabilities from 0 to 1.",
            name=raster.name,
        )


Source = ClassMap | Probabilities


def _source(raster: Raster, grid: Grid, job: Job) -> Source:
    first = raster.bands[0]
    if sum(band.colour != "alpha" for band in raster.bands) == 1:
        is_real = "float" in first.dtype or first.scale != 1
        cells = (
            probe(partial(raster.read, raster.grid), raster.grid.window) if is_real else np.zeros(1)
        )
        if not ((cells % 1).any() or (is_real and carried(raster, VALUES_KEY))):
            return ClassMap.of(raster, grid, job, by_legend=True)
    return Probabilities.of(retiled(raster, grid, grid.window, job), grid)


def _legends(sources: Sequence[Source | Labels]) -> list[Sequence[MapClass]]:
    """Bare codes take the names that the others agree on."""
    named: dict[int, set[MapClass]] = {}
    coded = (each for each in sources if isinstance(each, ClassMap) or not each.text)
    for each in (each for source in coded for each in source.classes):
        if isinstance(class_key(each.name), str):
            named.setdefault(each.value, set()).add(replace(each, colour=""))

    def name(each: MapClass) -> str:
        names = sorted({other.name for other in named.get(each.value, ())})
        is_bare = class_key(each.name) == each.value
        if is_bare and len(set(map(class_key, names))) > 1:
            raise InputError(
                "One raster has the bare code {value}, which the others call {names}. Give it "
                "class names in an attribute table.",
                value=each.value,
                names=", ".join(names),
            )
        return names[0] if is_bare and names else each.name

    return [[replace(each, name=name(each)) for each in source.classes] for source in sources]


@dataclass(frozen=True)
class _Fuser:
    sources: Sequence[Source]
    scheme: Scheme
    lookups: Sequence[np.ndarray]  # from each source's places, and then `NONE`, to the scheme's
    rule: Rule
    wanted: tuple[str, ...] = ("places",)

    def said(self, window: Window) -> tuple[np.ndarray, list[np.ndarray | None]]:
        places = np.empty((len(self.sources), window.cells), np.int16)
        probabilities: list[np.ndarray | None] = []
        for target, source, lookup in zip(places, self.sources, self.lookups, strict=True):
            values, shares = source.read(window), None
            if isinstance(source, Probabilities):
                shares = np.zeros((len(self.scheme.classes), window.cells), np.float32)
                shares[lookup[:-1]] = values.reshape(len(values), -1)
            target[:] = (
                lookup[values.ravel()]
                if shares is None
                else np.where(shares.any(0), shares.argmax(0), NONE)
            )
            probabilities.append(shares)
        return places, probabilities

    @cached_property
    def _outcomes(self) -> list[np.ndarray] | None:
        """Of every combination of classes, where those are few."""
        sizes = [len(lookup) for lookup in self.lookups]
        if math.prod(sizes) > MOST_COMBINATIONS or not all(
            isinstance(s, ClassMap) for s in self.sources
        ):
            return None
        combinations = np.indices(sizes).reshape(len(sizes), -1) - 1
        places = np.array(
            [lookup[own] for lookup, own in zip(self.lookups, combinations, strict=True)]
        )
        fused = fuse(self.rule, self.scheme, places)
        return [getattr(fused, name).astype(np.int16) for name in self.wanted]

    def __call__(self, tile: Window) -> list[np.ndarray]:
        if self._outcomes is not None:
            keys = np.zeros(tile.shape, np.uint16)
            for source, lookup in zip(self.sources, self.lookups, strict=True):
                keys *= len(lookup)
                keys += (source.read(tile) + 1).view(np.uint16)
            return [outcome.take(keys, mode="wrap") for outcome in self._outcomes]
        places, probabilities = self.said(tile)
        layers = np.empty((len(self.wanted), tile.cells), np.int16)
        for start in range(0, tile.cells, 2**14):
            part = np.s_[:, start : start + 2**14]
            shares = [each if each is None else each[part] for each in probabilities]
            fused = fuse(self.rule, self.scheme, places[part], shares)
            layers[part] = [getattr(fused, name) for name in self.wanted]
        return list(layers.reshape(-1, *tile.shape))

    def tally(self, labels: Labels, lookup: np.ndarray, tile: Window) -> np.ndarray:
        """Rows of what each source said, the fusion, the truth, the group and the count."""
        actual, polygons = labels.read(tile)
        known = np.flatnonzero(actual != NONE)
        if not len(known):
            return np.empty((0, len(self.sources) + 4), int)
        places, probabilities = self.said(tile)
        shares = [each if each is None else each[:, known] for each in probabilities]
        rows, columns = np.divmod(known, tile.width)
        side = math.ceil(math.sqrt(labels.region.cells / BLOCKS))
        blocks = block_numbers(rows + tile.top, columns + tile.left, labels.region, side)
        fused = fuse(self.rule, self.scheme, places[:, known], shares).places
        groups = blocks if polygons is None else polygons.flat[known]
        table = np.vstack([places[:, known], fused, lookup[actual.flat[known]], groups])
        starts = np.flatnonzero(np.r_[True, (table[:, 1:] != table[:, :-1]).any(axis=0)])
        kinds, which = np.unique(table[:, starts], axis=1, return_inverse=True)
        counts = np.bincount(which.ravel(), np.diff(starts, append=len(known)))
        return np.vstack([kinds, counts.astype(int)]).T[kinds[-3] != NONE]


def fuse_rasters(
    rasters: Sequence[Raster],
    fusion: Fusion,
    paths: Mapping[str, Path],
    job: Job,
    reference: LabelSource | None = None,
    extent: Extent | None = None,
) -> tuple[list[str], Evidence | None]:
    """`paths` are of any of `places`, `sources` and `disagreed`, on the finest source's cells."""
    names = distinct_names([each.name for each in rasters])
    listed = scores_in(fusion.scores, names) if fusion.scores else list(map(carried, rasters))
    order = np.argsort(names, kind="stable").tolist()
    rasters, names, listed = ([each[place] for place in order] for each in (rasters, names, listed))
    finest = min(rasters, key=lambda raster: round(raster.grid.cell_size, 4))
    grid = finest.grid.upright().around([each.grid for each in rasters])
    for place, raster in enumerate(rasters):
        others = [*rasters[:place], *rasters[place + 1 :]]
        require_overlap(
            raster, next((each for each in others if raster.overlaps(each.grid)), others[0])
        )

    sources = [_source(raster, grid, job.part(0, 0.1)) for raster in rasters]
    labels = reference.on(grid, job.part(0.1, 0.15)) if reference else None
    legends = _legends([*sources, *filter(None, [labels])])
    scheme = Scheme.of(legends, fusion.mapping, names)
    lookups = [scheme.places([*(each.name for each in legend), None]) for legend in legends]
    own_scheme = replace(scheme, known=scheme.known[: len(sources)])
    by_reference = fusion.rule is None and labels and not fusion.scores
    rule = fusion.rule or (
        Majority() if by_reference else ranks_of(scheme, names, listed, own_scheme.known)
    )
    fuser, evidence = _Fuser(sources, own_scheme, lookups[: len(sources)], rule, tuple(paths)), None
    if labels:
        require_related(scheme, legends[-1], labels.name, job.feedback)
        tally = partial(fuser.tally, labels, lookups[-1])
        table = np.vstack(list(job.part(0.15, 0.4).map(tally, labels.region.tiles(TILE // 2)))).T
        if not table.size:
            raise missing_labels(labels.name)
        evidence = Evidence(scheme, table[:-4], table[-4], table[-3], table[-2], table[-1] * 1.0)
    if evidence and by_reference:
        fuser, evidence = replace(fuser, rule=F1Rank(evidence.scores())), evidence.ranked_apart()

    region = grid.window_of(extent)
    of_sources = list(map(MapClass, range(1, len(names) + 1), names, colours_for(names)))
    classes = {"places": scheme.classes, "sources": of_sources, "disagreed": AGREEMENT}
    writers = [
        ClassMapWriter(path, grid, region, job, classes[name]) for name, path in paths.items()
    ]
    tiles = region.tiles(job.tile_side(TILE))
    bytes_each = tiles[0].cells * 4 * len(sources) * (len(scheme.classes) + 2)
    for tile, layers in zip(tiles, job.part(0.4, 1).spread(fuser, tiles, bytes_each), strict=True):
        for writer, places in zip(writers, layers, strict=True):
            writer.write(tile, places)
    for writer in writers:
        writer.close()
    return names, evidence
