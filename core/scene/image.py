"""Image inputs: bands with roles, from one file or from a file per band."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, groupby
from pathlib import Path

import numpy as np

from ..engine import Job
from ..errors import InputError
from ..geometry import Grid, Window
from ..heights.ground import WIDEST_BUILDING
from ..ops.collar import FRINGE, Collar, with_fringe
from ..raster import Band, Raster
from ..raster.band import is_pure, with_alpha
from ..raster.band_names import VISIBLE, colours_of, is_telling, role_in_file_name, role_of
from ..raster.probe import probe
from ..raster.retile import retiled
from ..raster.sensors import recognised
from .tone import Tone

MAX_BANDS = 256
COLOURS = (*VISIBLE, "nir")
SURVEY_TILE = 256
SATURATED = 0.001  # an image with this share of pure cells inside it has saturated roofs or shadows


@dataclass(frozen=True)
class Image:
    """The bands of one or more rasters, in order. A band of unknown role is `band<n>`."""

    rasters: tuple[Raster, ...]
    roles: tuple[str, ...]
    labels: tuple[str, ...] = ()  # the bands' own names, such as `b8` where the role is `nir`
    tone: Tone | None = None  # which the values pass through as they are read
    is_named: bool = False  # the user gave the roles

    @classmethod
    def of(cls, rasters: Sequence[Raster], bands: str = "", *, with_alpha: bool = False) -> Image:
        """Give each band its role, from `bands` such as "blue,green,red,nir" or from the files.

        An alpha band is data if `bands` gives it another role, or without `bands` if `with_alpha`.
        """
        names = [name for name in re.split("[,;]", bands) if name.strip()]
        given = [role_of(name) for name in names]
        if len(rasters) == 1 and len(given) != 1:
            rasters = [_in_colour(rasters[0])]
        names_every_band = len(given) == sum(len(raster.bands) for raster in rasters)
        if names_every_band and "alpha" in given and len(rasters) == 1:
            rasters = [_with_alpha_at(rasters[0], given.index("alpha"))]
        if given:
            with_alpha = names_every_band and "alpha" not in given
        image = cls(tuple(_data_bands(raster, with_alpha) for raster in rasters), ())
        names = [name for name in names if role_of(name) != "alpha"]
        roles = [role_of(name) for name in names] or image._own_roles()
        if len(roles) != len(image.bands) or len(set(roles)) != len(roles):
            raise InputError(
                "'{name}' has {found} bands, but `bands` gives {given} different names. Name each "
                "band once, in order.",
                name=image.name,
                found=len(image.bands),
                given=len(set(roles)),
            )
        if len(roles) > MAX_BANDS:
            raise InputError(
                "'{name}' has more than {limit} bands.", name=image.name, limit=MAX_BANDS
            )
        if not names:
            names = [stem if _is_nameless(b) else b.description for b, stem in image._with_stems()]
        files = [f"{Path(raster.path).name} {raster.name}" for raster in image.rasters]
        known = recognised(roles, names, files, image.finest.grid.cell_size)
        return replace(image, roles=tuple(known), labels=tuple(roles), is_named=bool(given))

    @classmethod
    def several(cls, rasters: Sequence[Raster], bands: str = "") -> list[Image]:
        """Make an image of each raster.

        `bands` has one list of roles for all, or a list for each with semicolons between them.
        """
        lists = bands.split(";") if "," in bands and len(rasters) > 1 else [bands]
        if len(lists) not in (1, len(rasters)):
            raise InputError(
                "`bands` has {found} lists for {expected} images. Give one for all, or one for "
                "each with semicolons between them.",
                found=len(lists),
                expected=len(rasters),
            )
        return [cls.of([raster], names) for raster, names in zip(rasters, cycle(lists))]

    @property
    def name(self) -> str:
        return ", ".join(raster.name for raster in self.rasters)

    @property
    def finest(self) -> Raster:
        """Give the raster with the smallest cells."""
        return min(self.rasters, key=lambda raster: round(raster.grid.cell_size, 4))

    @property
    def grid(self) -> Grid:
        return self.finest.grid.upright()

    @property
    def bands(self) -> list[Band]:
        return [band for raster in self.rasters for band in raster.bands]

    def _with_stems(self) -> Iterator[tuple[Band, str]]:
        """Yield each band, with its file's name if it is one of a file per band."""
        for raster in self.rasters:
            is_band_file = len(raster.bands) == 1 and len(self.rasters) > 1
            for band in raster.bands:
                yield band, Path(raster.path).stem if is_band_file else ""

    def _own_roles(self) -> list[str]:
        """Take each band's role from its description, else its colour, else its file's name."""
        roles = []
        for band, stem in self._with_stems():
            role = role_of(band.description)
            if _is_nameless(band):
                role = band.colour if band.colour in COLOURS else ""
            roles.append(role or role_in_file_name(stem))
        return [
            role if role and roles.count(role) == 1 else f"band{number}"
            for number, role in enumerate(roles, 1)
        ]

    def in_order(self, roles: Sequence[str]) -> Image:
        """Give the bands in the order of the `roles` that a model was trained on."""
        if len(roles) != len(self.roles):
            raise InputError(
                "The model expects {expected} bands ({roles}), but '{name}' has {found}.",
                expected=len(roles),
                roles=", ".join(roles),
                name=self.name,
                found=len(self.roles),
            )
        labels = self.labels or self.roles
        # Bands match by role, else by their own names, else by colour.
        for expected, found in (
            (roles, self.roles),
            (roles, labels),
            (colours_of(roles), colours_of(self.roles)),
            (colours_of(recognised(roles, roles)), colours_of(self.roles)),
        ):
            if set(expected) == set(found):
                picked = self.picked([found.index(role) for role in expected])
                return replace(picked, roles=tuple(roles))
        if set(roles) & set(labels) or any(map(is_telling, (*roles, *labels))):
            raise InputError(
                "The model expects the bands {roles}, but those of '{name}' are {found}. Name them "
                "in order in `bands`.",
                roles=", ".join(roles),
                name=self.name,
                found=", ".join(self.roles),
            )
        return replace(self, roles=tuple(roles))

    def spaced_roles(self, most: int) -> tuple[str, ...]:
        """Give the roles of all bands, or of at `most` so many evenly spaced ones."""
        positions = np.linspace(0, len(self.roles) - 1, min(len(self.roles), most))
        return tuple(self.roles[position] for position in positions.round().astype(int))

    def visible(self) -> tuple[str, ...]:
        """Give the roles of red, green and blue, or of a few bands if those are unknown."""
        role_of_colour = dict(zip(colours_of(self.roles), self.roles, strict=True))
        if role_of_colour.keys() >= set(VISIBLE):
            return tuple(role_of_colour[colour] for colour in VISIBLE)
        return self.spaced_roles(len(COLOURS))

    @property
    def holds_bytes(self) -> bool:
        return all(band.is_plain_byte for band in self.bands)

    def picked(self, positions: Sequence[int]) -> Image:
        """Give the bands at these positions. Neighbours from one file are still read together."""
        files = [number for number, raster in enumerate(self.rasters) for _ in raster.bands]
        rasters = []
        for number, run in groupby(positions, lambda position: files[position]):
            bands = tuple(self.bands[position] for position in run)
            rasters.append(replace(self.rasters[number], bands=bands))
        roles = tuple(self.roles[position] for position in positions)
        return Image(tuple(rasters), roles, is_named=self.is_named)

    def changed(self, change: Callable[[Raster], Raster]) -> Image:
        """Apply a function to each raster."""
        return replace(self, rasters=tuple(map(change, self.rasters)))

    def read(self, grid: Grid, window: Window) -> np.ndarray:
        """Give the values as (bands, rows, columns), with NaN for nodata."""
        values = self._stored(grid, window)
        return self.tone(values) if self.tone else values

    def _stored(self, grid: Grid, window: Window) -> np.ndarray:
        parts = [raster.read(grid, window) for raster in self.rasters]
        return np.concatenate(parts) if len(parts) > 1 else parts[0]

    def usual_cells(self, region: Window | None = None) -> np.ndarray:
        """Sample the image as (bands, cells), without any cell that could be a collar."""
        grid = self.finest.grid

        def imagery(window: Window) -> np.ndarray:
            values = self.read(grid, window)
            pure = is_pure(tuple(self.bands), values)
            # In bytes, a patch of white is a bright roof, and does no harm if it is not.
            suspect = _has_whole_line(pure) or self.bands[0].dtype != "uint8"
            return np.where(pure & suspect, np.nan, values)

        cells = probe(imagery, region or grid.window)
        return cells if cells.size else probe(partial(self.read, grid), region or grid.window)

    def surveyed(self, grid: Grid, region: Window, job: Job) -> Image:
        """Make the image ready for `region` of `grid` to be read in tiles."""
        reading, checking = job.stages({"Reading": 4, "Checking the image": 1})
        image = self.changed(partial(retiled, grid=grid, region=region, job=reading))
        return image.without_collar(checking)

    def without_collar(self, job: Job) -> Image:
        """Give the image with pure black or white along its edge as nodata."""
        grid, collar = self.rasters[0].grid, self._find_collar(job.without_progress())
        if collar is None:
            return self
        widest = round(WIDEST_BUILDING / grid.cell_size)
        collar = collar.without_roofs(widest, partial(self._is_saturated, collar))
        job.feedback.info(
            "Pure black or white along the edge of '{name}' is nodata, except for patches that "
            "look like a roof or a shadow. If those are blank too, set a nodata value.",
            name=self.name,
        )
        return self.changed(
            lambda each: replace(each, collar=collar) if each.grid == grid else each
        )

    def _find_collar(self, job: Job) -> Collar | None:
        """Read blocks inwards from the rim, only as far as a collar goes."""
        first, grid = self.rasters[0], self.rasters[0].grid
        blocks = grid.window.coarsened(SURVEY_TILE)
        pieces = [window for window, _ in first.pieces] or [grid.window]
        rim = [side.coarsened(SURVEY_TILE) for piece in pieces for side in first.rim_of(piece)]
        front = {block for side in rim for block in side.tiles(1)}
        collar, seen, found = Collar.everywhere(grid.height, grid.width), set(), False
        while front:
            seen |= front
            tiles = {block.scaled(SURVEY_TILE) & grid.window: block for block in front}
            front = set()
            results = job.map(partial(self._pure_cells, grid), list(tiles))
            for (tile, block), pure in zip(tiles.items(), results, strict=True):
                blank = pure | first.outside(tile)
                collar.exclude(tile, ~blank)
                found |= bool(pure.any())
                if pure.any() and _has_whole_line(blank):
                    front |= set((block.padded(1) & blocks).tiles(1)) - seen
        return collar if found and collar.touches(grid.window) else None

    def _pure_cells(self, grid: Grid, window: Window) -> np.ndarray:
        if not self.bands[0].is_lossy:
            return is_pure(tuple(self.bands), self._stored(grid, window))
        padded = window.padded(FRINGE)
        values = self._stored(grid, padded)
        return with_fringe(is_pure(tuple(self.bands), values), values)[window.within(padded)]

    def _is_saturated(self, collar: Collar, row: int, column: int) -> bool:
        """Tell whether the black or white of this cell is also common away from the collar."""
        grid = self.rasters[0].grid
        shade = self._stored(grid, Window(row, column, row + 1, column + 1))[:, 0]
        cells = probe(
            lambda window: np.where(collar.covers(window), np.nan, self._stored(grid, window)),
            grid.window,
        )
        return bool((cells == shade).all(axis=0).sum() > SATURATED * cells.shape[1])


def _is_nameless(band: Band) -> bool:
    return bool(re.fullmatch(r"(band\d*)?", role_of(band.description)))


def _in_colour(raster: Raster) -> Raster:
    """Expand a colour table to red, green and blue, or to one band if it holds only greys."""
    coloured = raster.in_colour()
    if coloured is raster:
        return raster
    tiles = [tile for _, tile in raster.pieces] or [raster]
    entries = (entry for tile in tiles for entry in tile.bands[0].palette)
    if all(red == green == blue for red, green, blue, _ in entries):
        grey = replace(coloured.bands[0], colour="gray", description=raster.bands[0].description)
        return replace(coloured, bands=(grey,))
    return coloured


def _with_alpha_at(raster: Raster, position: int) -> Raster:
    return replace(raster, bands=with_alpha(raster.bands, raster.bands[position].number))


def _data_bands(raster: Raster, alpha_is_data: bool) -> Raster:
    """Give the raster with only the bands that hold imagery."""
    if alpha_is_data and raster.data_bands != raster.bands:
        return replace(raster, bands=with_alpha(raster.bands, 0), is_image=True)
    return replace(raster, bands=raster.data_bands, is_image=True)


def _has_whole_line(cells: np.ndarray) -> bool:
    return bool(cells.all(axis=0).any() or cells.all(axis=1).any())
