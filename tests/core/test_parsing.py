"""Pairs as users type them."""

import pytest

from urbanfabric.core.errors import InputError
from urbanfabric.core.parsing import pairs_of


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("200=1,1000=2,inf=3", [("200", "1"), ("1000", "2"), ("inf", "3")]),
        ("200=1,5, 1000=2,5,inf=3", [("200", "1,5"), ("1000", "2,5"), ("inf", "3")]),
        ("200=1; 1,000=2,5", [("200", "1"), ("1,000", "2,5")]),
    ],
)
def test_commas_part_entries_where_they_can_mean_nothing_else(text, pairs):
    assert pairs_of(text, "tiers") == pairs


@pytest.mark.parametrize("text", ["200=1,1,000=2,inf=3", "200=1, 1,000=2", "1=0,5,2=0,9"])
def test_a_comma_that_could_belong_to_either_number_is_refused(text):
    with pytest.raises(InputError, match="with semicolons"):
        pairs_of(text, "tiers")
