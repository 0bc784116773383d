"""The sieve of class maps."""

import numpy as np

from urbanfabric.core.ops.sieve import Sieve


def test_the_sieve_leaves_no_small_patch_and_changes_nothing_else():
    places = np.zeros((60, 60), np.int16)
    places[5:25, 5:25], places[10:12, 10:13], places[40:43, 40:43] = 1, 2, 1
    places[50:54, 10:15], places[30, 30] = 2, -1
    expected = places.copy()
    expected[10:12, 10:13], expected[40:43, 40:43] = 1, 0
    np.testing.assert_array_equal(Sieve(20)(places), expected)
