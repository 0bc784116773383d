"""Filters over moving windows, against plain sliding views."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from urbanfabric.core.ops.filters import local_mean, window_extreme, window_sum


@given(st.integers(1, 17), st.integers(0, 99))
def test_moving_windows_equal_a_plain_sliding_view(size, seed):
    values = np.random.default_rng(seed).normal(size=(2, 20, 23))
    view = np.lib.stride_tricks.sliding_window_view(values, (size, size), axis=(1, 2))
    np.testing.assert_allclose(window_sum(values, size), view.sum(axis=(3, 4)), atol=1e-9)
    np.testing.assert_array_equal(window_extreme(values, size, np.maximum), view.max(axis=(3, 4)))


def test_local_mean_ignores_nodata():
    values = np.random.default_rng(0).normal(size=(15, 12))
    values[3:6, 4] = np.nan
    expected = ndimage.generic_filter(values, np.nanmean, 5, mode="constant", cval=np.nan)
    np.testing.assert_allclose(local_mean(values, 2), expected)
