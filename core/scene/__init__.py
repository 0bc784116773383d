"""All inputs of a run, aligned on one grid.

`Inputs` are the heights, each `image` and the `extras` as the user gave them. Once surveyed they
are a `Scene`, which reads any window as `Layers`. `labels` and `classmaps` read classes onto the
same grid, as indices into a list of classes. With a `tone`, an image becomes a `photo` for
a network, or a `display` for the eye.
"""

from .image import Image
from .inputs import Inputs, Layers, Scene

__all__ = ["Image", "Inputs", "Layers", "Scene"]
