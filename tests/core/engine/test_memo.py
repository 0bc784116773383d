"""Results that threads share."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np
import pytest

from urbanfabric.core.engine.memo import Memo


def test_the_arrays_that_were_used_longest_ago_go_first():
    memo, computed = Memo(30), []
    for key in "abcadab":
        memo(key, lambda key=key: computed.append(key) or np.zeros(10, np.uint8))
    assert "".join(computed) == "abcdb"


def test_a_thread_waits_for_what_another_is_computing():
    memo, begun, may_end = Memo(), Event(), Event()

    def slow():
        begun.set()
        may_end.wait()
        return np.ones(1)

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(memo, "key", slow)
        begun.wait()
        second = pool.submit(memo, "key", lambda: np.zeros(1))
        may_end.set()
    assert first.result() is second.result()


def test_a_failure_reaches_all_who_ask():
    memo = Memo()
    with pytest.raises(ZeroDivisionError):
        memo("key", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        memo("key", lambda: np.ones(1))


def test_nothing_that_is_held_travels_to_a_worker():
    memo = Memo()
    memo("key", lambda: np.ones(10_000))
    assert len(pickle.dumps(memo)) < 200
