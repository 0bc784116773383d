"""What the first layer of a backbone is given."""

import numpy as np
import pytest
import torch

from urbanfabric.models.networks.backbones import split_backbone
from urbanfabric.models.networks.task import PictureTask
from urbanfabric.models.use.learning import _mixing

# As published with each network's weights.
IMAGENET = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])
STANDARDS = {"MobileNetV2": IMAGENET, "InceptionV3": (np.full(3, 0.5), np.full(3, 0.5))}


def seen_by(backbone, pictures, unit):
    """The backbone's input as (pixels, 3)."""
    mixing, shift = _mixing(pictures, unit == "photo")
    task = PictureTask(backbone, 2, [], 1, mixing=mixing.tolist(), shift=shift.tolist())
    frozen, _ = split_backbone(task)
    return frozen(torch.tensor(pictures, dtype=torch.float32)).movedim(1, -1).flatten(0, 2).numpy()


@pytest.mark.parametrize("backbone", STANDARDS)
def test_each_backbone_gets_photos_and_other_bands_as_it_was_trained(backbone):
    mean, spread = STANDARDS[backbone]
    pictures = np.random.default_rng(0).integers(0, 256, (50, 5, 64, 64), np.uint8)
    colours = np.moveaxis(pictures[:, :3], 1, -1).reshape(-1, 3) / 255
    photos = seen_by(backbone, pictures[:, :3], "photo")
    np.testing.assert_allclose(photos, (colours - mean) / spread, atol=1e-5)

    chips = seen_by(backbone, pictures, "chip")
    np.testing.assert_allclose(chips.mean(axis=0), (IMAGENET[0] - mean) / spread, atol=0.06)
    np.testing.assert_allclose(chips.std(axis=0), IMAGENET[1] / spread, rtol=0.06)
