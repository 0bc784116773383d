"""Credits and exemptions as people type them."""

from decimal import ROUND_HALF_UP, Decimal

import hypothesis
import numpy as np
import pytest
from hypothesis import strategies as st

from urbanfabric.core.errors import InputError
from urbanfabric.core.landcover.parcels.credits import credits_of
from urbanfabric.core.landcover.parcels.tariff import Tariff


@pytest.mark.parametrize(
    ("typed", "percent"),
    [
        ([25, 12.5, 100, 0, None, float("nan")], [25, 12.5, 100, 0, 0, 0]),
        (["25", " 25 %", "12,5%", "12.500", "1/4", "0.5 %"], [25, 25, 12.5, 12.5, 25, 0.5]),
        ([0.25, "0,3", 1, "25\N{NO-BREAK SPACE}%", ".07"], [25, 30, 100, 25, 7]),
        (["yes", " Exempt ", "X", "No", "", "NULL", "n/a", "-"], [100] * 3 + [0] * 5),
        ([True, False, 1, 0], [100, 0, 100, 0]),
        ([True, 30], [100, 30]),
    ],
)
def test_credits_as_they_are_typed(typed, percent):
    assert credits_of(typed, "credit").tolist() == percent


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ([25, 0.25], "could mean 0.25 % or 25 %"),
        (["25 %", "1"], "could mean 1 % or 100 %"),
        *(([each], "no credit") for each in (120, "120 %", -25, "$25", "25 €", "rain barrel")),
    ],
)
def test_an_unclear_credit_is_refused(typed, message):
    with pytest.raises(InputError, match=message):
        credits_of(typed, "credit")


@hypothesis.given(st.decimals("0.001", 10**5, places=3), st.decimals(0, 100, places=2))
def test_a_fee_with_a_credit_is_rounded_once(area, credit):
    fee = area * Decimal("8.4") * (100 - credit) / 24000
    cents = Tariff(240, 8.4).cents(np.array([float(area)]), np.array([float(credit)]))
    assert cents == [fee.quantize(Decimal("0.01"), ROUND_HALF_UP) * 100]
