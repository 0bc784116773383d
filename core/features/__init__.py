"""The features that a recipe can name: groups of columns that are computed for every cell.

`bands`, `surroundings`, `texture` and `form` read images and extra layers, with the formulas of
indices in `spectral`. `relief`, `morphometry`, `roughness` and `hog` read heights, and `returns` a
laser scan. `opinions` are other networks' results. A new feature is a subclass of `Feature` and a
line in `FEATURES`, whose keys are stored in model files.
"""

from .bands import Bands, Contrasts, Indices, Presence
from .base import Feature
from .form import Form
from .hog import Hog
from .morphometry import Aspect, Normals, Slope
from .opinions import Opinion
from .relief import Coverage, Curvature, Gradient, HeightAboveGround, Raised
from .returns import Returns
from .roughness import HeightContext, Roughness
from .surroundings import ColourSurroundings, Surroundings
from .texture import Textures

FEATURES: dict[str, type[Feature]] = {
    "aspect": Aspect,
    "bands": Bands,
    "colour surroundings": ColourSurroundings,
    "contrasts": Contrasts,
    "coverage": Coverage,
    "curvature": Curvature,
    "form": Form,
    "gradient": Gradient,
    "height above ground": HeightAboveGround,
    "height context": HeightContext,
    "hog": Hog,
    "indices": Indices,
    "normals": Normals,
    "opinion": Opinion,
    "presence": Presence,
    "raised": Raised,
    "returns": Returns,
    "roughness": Roughness,
    "slope": Slope,
    "surroundings": Surroundings,
    "textures": Textures,
}
