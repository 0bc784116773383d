"""Threads that are lent out and never end.

GDAL's caches keep objects of the thread that made them. Once that thread has ended, using them
corrupts memory.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any
from weakref import WeakSet

_idle: defaultdict[int, list[ThreadPoolExecutor]] = defaultdict(list)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)


@contextmanager
def borrowed(
    count: int, function: Callable[[Any], Any], *, waits: bool
) -> Iterator[Callable[[Any], Future]]:
    """Lend a pool of `count` threads, and give what submits an item to `function` on it.

    At the end, items that have not begun are dropped. The others are awaited if it `waits`.
    """
    try:
        pool = _idle[count].pop()
    except IndexError:
        pool = ThreadPoolExecutor(count)
    submitted: WeakSet[Future] = WeakSet()

    def submit(item: Any) -> Future:
        future = pool.submit(function, item)
        submitted.add(future)
        return future

    try:
        yield submit
    finally:
        begun = [future for future in list(submitted) if not future.cancel()]
        wait(begun, None if waits else 0)
        _idle[count].append(pool)
