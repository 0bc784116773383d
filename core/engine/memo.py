"""Arrays that several threads need, and that are costly to compute twice."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from threading import Lock

import numpy as np

REMEMBERED_BYTES = 2**28  # a row of a network's overlapping windows, 8 km long


class Memo:
    """Keeps the arrays that were asked for last, up to a number of bytes."""

    def __init__(self, budget: int = REMEMBERED_BYTES) -> None:
        self.budget = budget
        self._held: dict[Hashable, Future[np.ndarray]] = {}
        self._lock = Lock()

    def __reduce__(self) -> tuple[type, tuple[int]]:
        """Each worker of a cluster starts with an empty one."""
        return Memo, (self.budget,)

    def __call__(self, key: Hashable, compute: Callable[[], np.ndarray]) -> np.ndarray:
        """Give the array of this key. If another thread is computing it, wait for that."""
        ours: Future[np.ndarray] = Future()
        with self._lock:
            future = self._held[key] = self._held.pop(key, ours)  # the newest come last
        if future is not ours:
            return future.result()
        try:
            ours.set_result(compute())
        except BaseException as error:
            ours.set_exception(error)
            raise
        with self._lock:
            while len(self._held) * ours.result().nbytes > self.budget:
                del self._held[next(iter(self._held))]
        return ours.result()
