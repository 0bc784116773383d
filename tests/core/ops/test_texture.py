"""Haralick's measures and run lengths."""

import numpy as np
import pytest

from urbanfabric.core.ops.texture import MEASURES, MISSING, Texture

from plain_textures import plain_measures


@pytest.mark.parametrize(
    ("radius", "offset", "levels"), [(2, 1, 8), (1, 1, 2), (3, 3, 16), (5, 2, 32)]
)
def test_textures_equal_scikit_image_and_a_plain_count(radius, offset, levels):
    rng, side = np.random.default_rng(0), 2 * radius + 1
    grey = rng.integers(levels, size=(side + 6, side + 7)).astype(np.uint8)
    grey[:side, :side], grey[-2, -3] = levels - 1, MISSING
    texture = Texture(grey, radius, offset)
    found = np.array([texture.measure(name) for name in MEASURES])
    for row, column in np.ndindex(found.shape[1:]):
        expected = plain_measures(grey[row : row + side, column : column + side], offset, levels)
        np.testing.assert_allclose(found[:, row, column], expected, 2e-5, 2e-5)
