"""Finding buildings with a model, and training models for it."""

from .extraction import extract_buildings

__all__ = ["extract_buildings"]
