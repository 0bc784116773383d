"""The model file: one ONNX graph from features to probabilities, with its recipe.

`format` reads and writes it, and `deepness` reads another plugin's. `capabilities` are what a model
can do, `compatibility` tells whether inputs suit it, and `session` alone opens onnxruntime.
"""

from .format import Model

__all__ = ["Model"]
