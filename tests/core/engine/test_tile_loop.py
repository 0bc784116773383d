"""The order, memory bound and cancelling of the tile engine."""

import threading

import pytest

from urbanfabric.core.engine import Feedback, start_job
from urbanfabric.core.errors import CancelledError


def test_the_engine_keeps_order_and_works_only_a_little_ahead(job):
    started = []
    for position, result in enumerate(
        job.map(lambda item: started.append(item) or -item, range(200))
    ):
        assert result == -position
        assert len(started) <= position + job.threads + 1


def test_tiles_that_need_much_memory_are_worked_one_at_a_time(job):
    threads = set(job.map(lambda _: threading.get_ident(), range(50), bytes_each=2**30))
    assert len(threads) == 1


def test_cancelling_stops_the_engine_and_removes_the_scratch_folder():
    done = []

    class Impatient(Feedback):
        def cancelled(self):
            return len(done) > 3

    with pytest.raises(CancelledError), start_job(feedback=Impatient(), threads=2) as job:
        list(job.map(done.append, range(1000)))
    assert len(done) < 10
    assert not job.scratch.exists()
