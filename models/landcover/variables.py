"""The sets of variables that segments are classified by."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.errors import InputError
from ...core.features import (
    Aspect,
    Bands,
    ColourSurroundings,
    Contrasts,
    Feature,
    Form,
    HeightAboveGround,
    HeightContext,
    Indices,
    Normals,
    Roughness,
    Slope,
    Textures,
)
from ...core.features.spectral import RGB_INDICES, band_positions
from ...core.raster.band_names import colours_of
from ...core.recipe import Recipe
from ...core.scene import Inputs
from ..options import AUTOMATIC, GROUPS, REDUCTIONS
from ..training.learning import Projection, Table
from ..training.selection import eliminated, elimination, principal_components
from ..training.training_set import MOST_SURROUNDED
from .pixels import RADII

# The paper's ranking, of which the first six or all ten are a set. Aspect takes two columns.
RANKED = (
    "height above ground", "RGBVI", "GLI", "band {blue}", "slope", "VARI", "NGRDI", "aspect east",
    "aspect north", "run percentage (4-bit)", "run percentage (8-bit)",
)  # fmt: skip
FIXED = {"RFE-6": RANKED[:6], "RFE-10": RANKED}


@dataclass(frozen=True)
class VariableSet:
    """Some columns, and one of the `REDUCTIONS` if they are to be made fewer."""

    name: str
    columns: tuple[str, ...]
    reduction: str = ""

    def positions(self, recipe: Recipe) -> np.ndarray:
        """Give the positions of our columns among those of a recipe."""
        return np.flatnonzero(np.isin(recipe.columns, self.columns))

    def select(self, recipe: Recipe, table: Table, trials: int) -> Projection:
        positions = self.positions(recipe)
        if self.reduction == "RFE":
            return eliminated(table, list(elimination(table, positions)), trials)
        return principal_components(table, positions) if self.reduction else Projection(positions)


class Variables:
    """The groups of variables that some inputs allow."""

    def __init__(self, inputs: Inputs, extra_keys: tuple[str, ...]) -> None:
        self.image = image = inputs.images[0]
        some = image.spaced_roles(MOST_SURROUNDED)
        indices = tuple(name for name in RGB_INDICES if band_positions(name, image.roles))
        others = tuple(
            name for name in ("NDVI", "MNDWI", "NDBI") if band_positions(name, image.roles)
        )
        heights = bool(inputs.heights)
        groups: dict[str, Sequence[Feature]] = {
            "bands": [Bands(image.roles + extra_keys)],
            "RGB indices": [Indices(image.roles, indices)] if indices == RGB_INDICES else [],
            "4-bit texture": [Textures.of(image, bits=4)],
            "8-bit texture": [Textures.of(image, bits=8)],
            "morphometric": [HeightAboveGround(), Slope(), Aspect(), Normals()] if heights else [],
            "other indices": [Contrasts(some), Indices(image.roles, others)],
            "spread and shape": [Form(some)],
            "neighbours": [
                ColourSurroundings(some, RADII),
                *([Roughness(), HeightContext()] if heights else []),
            ],
        }
        self.groups = {name: [f for f in groups[name] if f.columns] for name in GROUPS}

    def features(self) -> tuple[Feature, ...]:
        return tuple(feature for group in self.groups.values() for feature in group)

    def allows(self, name: str) -> bool:
        """Tell whether the inputs have what one of the `VARIABLES` needs."""
        if name in FIXED:
            return self.allows("RGB indices") and self.allows("morphometric")
        return name not in GROUPS or bool(self.groups[name])

    def named(self, names: Sequence[str]) -> VariableSet:
        """Give the set of all these groups. A reduction alone works on every group."""
        reductions = [name for name in names if name in REDUCTIONS]
        if len(reductions) > 1:
            raise InputError("`variables` can take PCA or RFE, but not both.")
        chosen = [name for name in names if name not in REDUCTIONS]
        if not chosen:
            chosen = [name for name in GROUPS if self.allows(name)]
        columns = tuple(column for name in chosen for column in self._columns(name))
        return VariableSet(" + ".join(names), columns, "".join(reductions))

    def _columns(self, name: str) -> list[str]:
        if not self.allows(name):
            raise InputError(
                "The inputs do not allow the variables '{variables}'. Indices need bands that "
                "`bands` names, such as red,green,blue; morphometry needs a DSM; RFE-6 and RFE-10 "
                "need both.",
                variables=name,
            )
        if name in FIXED:
            blue = self.image.roles[colours_of(self.image.roles).index("blue")]
            return [column.format(blue=blue) for column in FIXED[name]]
        groups = [g for g in GROUPS if g != "8-bit texture"] if name == AUTOMATIC else [name]
        return [column for g in groups for feature in self.groups[g] for column in feature.columns]
