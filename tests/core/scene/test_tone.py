"""Any image as the bytes of an orthophoto."""

import numpy as np
import pytest

from urbanfabric.core.scene.tone import Tone

from geodata import read_raster


def toned(values):
    values = values.astype(np.float32)
    return Tone.of(values.reshape(3, -1))(values)


@pytest.mark.parametrize("factor", [1, 16, 256, 257, 1 / 255])
def test_bytes_in_wider_numbers_are_the_same_bytes(factor):
    photo = np.random.default_rng(0).integers(20, 240, (3, 40, 40))
    np.testing.assert_allclose(toned(photo * factor), photo, atol=1e-3)


@pytest.mark.parametrize(("gain", "haze"), [(2047, (90, 160, 240)), (0.4, (0.01, 0.02, 0.03))])
def test_linear_light_under_haze_looks_like_the_orthophoto_again(data, gain, haze):
    photo = read_raster(data / "orthophotos/flair/4142.tif")
    balance, haze = np.array([[0.8, 1, 0.6], haze])[:, :, None, None]
    found = toned((photo / 255) ** 2.2 * gain * balance + haze)
    assert np.abs(found - photo).mean() < 15


def test_an_image_of_one_value_stays_finite_and_nodata_stays():
    tone = Tone.of(np.full((3, 100), 1000.5))
    found = tone(np.array([[[1000.5, np.nan]]] * 3, np.float32))
    assert np.isfinite(found[..., 0]).all()
    assert np.isnan(found[..., 1]).all()
