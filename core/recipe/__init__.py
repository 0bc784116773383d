"""The recipe: how inputs become the features of a model, in training and in prediction alike."""

from .recipe import Recipe, TrainedBand, TrainedExtra

__all__ = ["Recipe", "TrainedBand", "TrainedExtra"]
