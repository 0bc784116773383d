"""The recipe: how inputs become the features of a model, in training and in prediction alike.

`recipe` names the inputs, the features and the classes. `units` has a module for each kind of thing
that a model classifies. `postprocessing` is what follows the model, `augmentation` varies training
samples, and `stored` turns all of it into the JSON of a model file and back.
"""

from .postprocessing import Postprocessing
from .recipe import Recipe, TrainedBand, TrainedExtra

__all__ = ["Postprocessing", "Recipe", "TrainedBand", "TrainedExtra"]
