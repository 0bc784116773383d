"""The model file: one ONNX graph from features to probabilities, with its recipe.

`format` reads and writes it, and `deepness` reads another plugin's. `compatibility` tells whether
inputs suit a model, and `session` is the one place that opens onnxruntime.
"""

from .format import Model

__all__ = ["Model"]
