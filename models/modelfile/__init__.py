"""The model file: one ONNX graph from features to probabilities, with its recipe.

`format` reads and writes it, and `deepness` reads another plugin's. `capabilities` are what a model
can do, `compatibility` tells whether inputs suit it, and `session` alone opens onnxruntime.
A file carries the `bases` that its model builds on, and the bundled one lacks its `encoder`.
"""

from .format import Model

__all__ = ["Model"]
