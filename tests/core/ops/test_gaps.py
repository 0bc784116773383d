"""Filling nodata."""

import numpy as np

from urbanfabric.core.ops.gaps import bridge_gaps, fill_small_holes


def test_gaps_in_a_plane_are_filled_exactly():
    rows, columns = np.indices((40, 50))
    plane = 3 + 0.3 * rows - 0.7 * columns
    gaps = np.pad(np.random.default_rng(0).random((38, 48)) < 0.7, 1)
    np.testing.assert_allclose(bridge_gaps(np.where(gaps, np.nan, plane), gaps), plane, atol=1e-9)


def test_only_holes_that_are_small_and_short_are_filled():
    surface = np.ones((100, 100), np.float32)
    surface[10:16, 10:16] = surface[30:50, 30:50] = np.nan
    surface[70:75, 10:90] = surface[90:92, 10:90] = np.nan
    still = np.isnan(fill_small_holes(surface, 0.5))
    assert (still[10:16].sum(), still[30:50].sum(), still[70].sum()) == (0, 400, 80)
    assert not still[90].any()
