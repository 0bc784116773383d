"""From billed area to units and a fee."""

from decimal import ROUND_HALF_UP, Decimal, localcontext

import hypothesis
import numpy as np
import pytest
from hypothesis import strategies as st

from urbanfabric.core.landcover.parcels.tariff import Tariff


@pytest.mark.parametrize(
    ("tariff", "expected"),
    [
        (Tariff(100), [0, 0.04, 1, 1.49, 1.5]),
        (Tariff(100, rounding="up"), [0, 1, 1, 2, 2]),
        (Tariff(100, rounding="nearest"), [0, 0, 1, 1, 2]),
        (Tariff(100, rounding="down", step=0.1, minimum=0.5), [0, 0.5, 1, 1.4, 1.5]),
        (Tariff(100, tiers=((10, 0), (100, 0.7))), [0, 0, 0.7, 1.49, 1.5]),
        (Tariff(tiers=((100, 1), (500, 3))), [0, 1, 1, 3, 3]),
    ],
)
def test_units(tariff, expected):
    assert tariff.units(np.array([0, 4, 100, 149, 150])).tolist() == expected


@hypothesis.settings(max_examples=400)
@hypothesis.given(
    st.integers(1, 2000).map(Decimal) | st.decimals("0.001", 10**6, places=3),
    st.sampled_from(["7", "240", "232.26", "1", "0.3"]),
    st.sampled_from(["8.40", "150000", "1.809", "0.05"]),
)
@hypothesis.example(Decimal(143), "240", "8.40")
def test_a_fee_is_what_decimal_arithmetic_gives(area, unit_area, rate):
    with localcontext(prec=60):
        fee = (area * Decimal(rate) / Decimal(unit_area)).quantize(Decimal("0.01"), ROUND_HALF_UP)
    assert Tariff(float(unit_area), float(rate)).cents(np.array([float(area)])) == [fee * 100]
