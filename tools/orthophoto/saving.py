"""Turn the trained network into a model, and write that without the encoder's weights."""

import json
import struct
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx.external_data_helper import set_external_data
from safetensors.torch import load_file

from ...core.landcover.classes import LAND_COVER
from ...models.buildings.fcn import photo_recipe
from ...models.modelfile import Model
from ...models.modelfile.encoder import FILE_NAME, encoder_path
from ...models.networks.adapted import Adapted
from ...models.networks.export import export
from ...models.networks.task import ADAPTED

ENCODER = "network.dinov2."  # how the names of its weights begin in the graph
# The scores are divided by this. Places that were left out need 1 to 1.5 for true probabilities.
TEMPERATURE = 1.3


def untrained() -> Adapted:
    network = Adapted(len(LAND_COVER), walls=True)
    network.dinov2.load_state_dict(load_file(encoder_path()), strict=False)
    return network


def model_of(network: Adapted, folder: Path) -> Model:
    """Give the whole model. This changes the network's last layer."""
    with torch.no_grad():
        network.head.weight /= TEMPERATURE
        network.head.bias /= TEMPERATURE
    path = folder / "network.onnx"
    export(network, np.zeros((1, 3, 64, 64)), path, walls=True, folded=False)
    Model(path.read_bytes(), photo_recipe(LAND_COVER), ADAPTED).save(path)
    return Model.open(path)


def save_without_encoder(model: Model, path: Path) -> None:
    """Write a file in which each of the encoder's weights is a place in the hub's file."""
    with encoder_path().open("rb") as file:
        (length,) = struct.unpack("<Q", file.read(8))
        header = json.loads(file.read(length))
    proto = onnx.load_from_string(model.graph)
    for tensor in proto.graph.initializer:
        if tensor.name.startswith(ENCODER):
            start, end = header[tensor.name.removeprefix(ENCODER)]["data_offsets"]
            set_external_data(tensor, FILE_NAME, 8 + length + start, end - start)
            tensor.ClearField("raw_data")
    path.write_bytes(proto.SerializeToString())
