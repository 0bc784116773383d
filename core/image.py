"""Image inputs: bands with roles, from one file or from a file per band."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from .collar import Collar
from .engine import Job
from .errors import InputError
from .grid import Grid
from .raster import Band, Raster
from .window import Window

MAX_BANDS = 256
COLOURS = ("red", "green", "blue", "nir")
SYNONYMS = {"r": "red", "g": "green", "b": "blue", "nearinfrared": "nir", "infrared": "nir"}
SURVEY_TILE = 1024


@dataclass(frozen=True)
class Image:
    """`roles` name the bands of all rasters in order; a band of unknown role is `band<n>`."""

    rasters: tuple[Raster, ...]
    roles: tuple[str, ...]

    @classmethod
    def of(cls, rasters: Sequence[Raster], bands: str = "") -> Image:
        """`bands` is the user's list of roles, such as "blue,green,red,nir"."""
        given = [_role(name) for name in re.split("[,;]", bands) if name.strip()]
        stored = sum(len(raster.bands) for raster in rasters)
        alpha_is_data = len(given) == stored and "alpha" not in given
        image = cls(tuple(_data_bands(raster, alpha_is_data) for raster in rasters), ())
        roles = [role for role in given if role != "alpha"] or image._own_roles()
        if len(roles) != len(image.bands) or len(set(roles)) != len(roles):
            raise InputError(
                "'{name}' has {found} bands, but BANDS gives {given} different names. "
                "Name each band once, in order.",
                name=image.name,
                found=len(image.bands),
                given=len(set(roles)),
            )
        if len(roles) > MAX_BANDS:
            raise InputError(
                "'{name}' has more than {limit} bands.", name=image.name, limit=MAX_BANDS
            )
        return replace(image, roles=tuple(roles))

    @property
    def name(self) -> str:
        return ", ".join(raster.name for raster in self.rasters)

    @property
    def bands(self) -> list[Band]:
        return [band for raster in self.rasters for band in raster.bands]

    def _own_roles(self) -> list[str]:
        roles = []
        for raster in self.rasters:
            for band in raster.bands:
                role = _role(band.description)
                if re.fullmatch(r"(band\d*)?", role):
                    role = band.colour if band.colour in COLOURS else ""
                if not role and len(raster.bands) == 1 < len(self.rasters):
                    role = _role_in_file_name(Path(raster.path).stem)
                roles.append(role)
        return [
            role if role and roles.count(role) == 1 else f"band{number}"
            for number, role in enumerate(roles, 1)
        ]

    def in_order(self, roles: Sequence[str]) -> Image:
        """The bands that a model was trained on, in its order."""
        if len(roles) != len(self.roles):
            raise InputError(
                "The model expects {expected} bands ({roles}), but '{name}' has {found}.",
                expected=len(roles),
                roles=", ".join(roles),
                name=self.name,
                found=len(self.roles),
            )
        if set(roles) != set(self.roles):
            raise InputError(
                "The model expects the bands {roles}, but those of '{name}' are {found}. "
                "Name them in order in BANDS.",
                roles=", ".join(roles),
                name=self.name,
                found=", ".join(self.roles),
            )
        if tuple(roles) == self.roles:
            return self
        singles = [replace(each, bands=(band,)) for each in self.rasters for band in each.bands]
        return Image(tuple(singles[self.roles.index(role)] for role in roles), tuple(roles))

    def read(self, grid: Grid, window: Window) -> np.ndarray:
        return np.concatenate([raster.read(grid, window) for raster in self.rasters])

    def without_collar(self, job: Job) -> Image:
        """The survey pass. It reads only the rim of an image that has no collar."""
        grid = self.rasters[0].grid
        is_pure = partial(_is_pure, self, grid)
        rim = [
            Window(0, 0, 1, grid.width),
            Window(0, 0, grid.height, 1),
            Window(grid.height - 1, 0, grid.height, grid.width),
            Window(0, grid.width - 1, grid.height, grid.width),
        ]
        pieces = [piece for side in rim for piece in side.tiles(SURVEY_TILE)]
        if not any([pure.any() for pure in job.part(0, 0.1).map(is_pure, pieces)]):  # noqa: C419
            return self
        collar = Collar.everywhere(grid.height, grid.width)
        tiles = grid.window.tiles(SURVEY_TILE)
        for tile, pure in zip(tiles, job.part(0.1, 1).map(is_pure, tiles), strict=True):
            collar.exclude(tile, ~pure)
        rasters = (
            replace(each, collar=collar) if each.grid == grid else each for each in self.rasters
        )
        return replace(self, rasters=tuple(rasters))


def _role(name: str) -> str:
    role = re.sub(r"[\W_]", "", name.casefold())
    return SYNONYMS.get(role, re.sub(r"^b0(?=\d)", "b", role))


def _role_in_file_name(stem: str) -> str:
    found = re.findall(r"(?<![a-z0-9])(b\d\d?a?|red|green|blue|nir)(?![a-z0-9])", stem.casefold())
    return _role(found[0]) if len(found) == 1 else ""


def _data_bands(raster: Raster, alpha_is_data: bool) -> Raster:
    if not alpha_is_data:
        return replace(raster, bands=tuple(b for b in raster.bands if b.colour != "alpha"))
    bands = (replace(b, masked_by="") if b.masked_by == "alpha" else b for b in raster.bands)
    return replace(raster, bands=tuple(bands))


def _is_pure(image: Image, grid: Grid, window: Window) -> np.ndarray:
    """Cells that are black in every band, or white in every band."""
    black, white = np.ones((2, *window.shape), bool)
    for band, values in zip(image.bands, image.read(grid, window), strict=True):
        brightest = np.iinfo(band.dtype).max if "int" in band.dtype else 255
        black &= values == np.float32(band.offset)
        white &= np.isclose(values, brightest * band.scale + band.offset, rtol=1e-6)
    return black | white
