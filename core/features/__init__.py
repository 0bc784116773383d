"""Features that a recipe can name. A new one is a subclass of `Feature` and a line here."""

from .bands import Bands, Contrasts, Indices, Presence
from .base import Feature
from .form import Form
from .hog import Hog
from .morphometry import Aspect, Normals, Slope
from .relief import Coverage, Curvature, Gradient, HeightAboveGround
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
    "presence": Presence,
    "roughness": Roughness,
    "slope": Slope,
    "surroundings": Surroundings,
    "textures": Textures,
}
