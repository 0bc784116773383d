"""Linear interpolation over a triangulation."""

import numpy as np
from scipy.interpolate import LinearNDInterpolator

from urbanfabric.core.points.tin import tin


def test_the_tin_equals_scipys():
    rng = np.random.default_rng(0)
    positions, heights = rng.uniform(-5, 45, (60, 2)), rng.normal(size=60)
    rows, columns = np.indices((50, 40))
    np.testing.assert_allclose(
        tin(positions, heights, (50, 40)),
        LinearNDInterpolator(positions, heights)(columns, rows),
        atol=1e-5,
    )
