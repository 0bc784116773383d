"""The tile engine: one loop that maps a function over tiles, in order and in bounded memory."""

from __future__ import annotations

import os
import tempfile
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

from .errors import CancelledError, gdal_exceptions

MEMORY_BUDGET = 2**30  # bytes for the tiles being worked on
TILE_STEP = 32  # tile sizes are multiples of this, so that tiles fill whole blocks of a GeoTIFF
POLL_SECONDS = 0.1

Item = TypeVar("Item")
Result = TypeVar("Result")


class Feedback:
    """Where a job reports to. This one is silent and never cancels."""

    def progress(self, share: float) -> None:
        pass

    def info(self, template: str, /, **arguments: object) -> None:
        pass

    def warn(self, template: str, /, **arguments: object) -> None:
        pass

    def cancelled(self) -> bool:
        return False

    def translate(self, text: str) -> str:
        return text


@dataclass(frozen=True)
class Job:
    """The settings and resources of one run. Make one with `start_job`."""

    scratch: Path
    resources: ExitStack
    feedback: Feedback = field(default_factory=Feedback)
    threads: int = field(default_factory=lambda: os.cpu_count() or 1)
    tile_size: int | None = None
    seed: int = 0
    span: tuple[float, float] = (0.0, 1.0)

    def part(self, start: float, end: float) -> Job:
        """The same job, with its progress filling only this share of the bar."""
        return replace(self, span=(self._overall(start), self._overall(end)))

    def _overall(self, share: float) -> float:
        return self.span[0] + share * (self.span[1] - self.span[0])

    def advance(self, share: float) -> None:
        """Report progress, and stop here if the user has cancelled."""
        self.feedback.progress(self._overall(share))
        self.stop_if_cancelled()

    def stop_if_cancelled(self) -> None:
        if self.feedback.cancelled():
            raise CancelledError

    def scratch_path(self, suffix: str = "") -> Path:
        return self.scratch / f"{uuid4().hex}{suffix}"

    def tile_side(self, preferred: float) -> int:
        return max(1, round((self.tile_size or preferred) / TILE_STEP)) * TILE_STEP

    def workers(self, items: int, bytes_each: int = 1) -> int:
        return max(1, min(self.threads, items, MEMORY_BUDGET // bytes_each))

    def map(
        self, function: Callable[[Item], Result], items: Sequence[Item], bytes_each: int = 1
    ) -> Iterator[Result]:
        """Yield `function(item)` for each item in order, working only a few items ahead."""
        workers = self.workers(len(items), bytes_each)
        task = gdal_exceptions()(function)
        executor = ThreadPoolExecutor(workers)
        # Also if the caller stops reading: no thread may outlive the scratch folder.
        self.resources.callback(executor.shutdown, cancel_futures=True)
        waiting = iter(items)
        running: deque[Future[Result]] = deque()
        for done in range(len(items)):
            for item in islice(waiting, workers + 1 - len(running)):
                running.append(executor.submit(task, item))
            self.advance(done / len(items))
            while not wait([running[0]], POLL_SECONDS).done:
                self.advance(done / len(items))
            yield running.popleft().result()
        executor.shutdown()
        self.advance(1.0)

    def spread(
        self, function: Callable[[Item], Result], items: Sequence[Item], bytes_each: int = 1
    ) -> Iterator[Result]:
        return self.map(function, items, bytes_each)


@contextmanager
def start_job(scratch_parent: str | None = None, **settings: Any) -> Iterator[Job]:
    """A job whose scratch folder, threads and open files end with the `with` block."""
    with (
        gdal_exceptions(),
        tempfile.TemporaryDirectory(prefix="urbanfabric-", dir=scratch_parent) as scratch,
        ExitStack() as resources,
    ):
        yield Job(Path(scratch), resources, **settings)
