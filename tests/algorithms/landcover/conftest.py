"""Fixtures of the tests of bills."""

import pytest
from estate import Estate


@pytest.fixture
def estate(tmp_path):
    return Estate(tmp_path)
