"""Finding buildings with a model (`extraction`), and training models for it.

`hog` trains a classifier on histograms of oriented gradients. `fcn` trains a fully convolutional
network, on ground that `splits` divides for training, stopping and scoring.
"""

from .extraction import extract_buildings

__all__ = ["extract_buildings"]
