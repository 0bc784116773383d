"""The tile engine: one loop that maps a function over tiles, in order and in bounded memory."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from itertools import accumulate, islice, pairwise
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

from ..errors import CancelledError, gdal_exceptions
from .cluster import Cluster, connected
from .memo import Memo
from .threads import borrowed

MEMORY_BUDGET = 2**30  # bytes for the tiles being worked on
TILE_STEP = 32  # tile sizes are multiples of this, so that tiles fill whole blocks of a GeoTIFF
POLL_SECONDS = 0.1

Item = TypeVar("Item")
Result = TypeVar("Result")


def _cores() -> int:
    """Count the cores that we may use, which in a container can be far fewer than there are."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Feedback:
    """The receiver of a job's progress and messages. This one is silent and never cancels."""

    def progress(self, share: float) -> None:
        """Hear how much of the run is done, from 0 to 1."""

    def stage(self, name: str) -> None:
        """Hear what the run is doing now. The name is still to be translated."""

    def info(self, template: str, /, **arguments: object) -> None:
        """Hear a line for the log, as a template that is still to be translated and filled in."""

    def warn(self, template: str, /, **arguments: object) -> None:
        """Hear a warning, in the same form."""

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
    threads: int = field(default_factory=_cores)
    tile_size: int | None = None
    seed: int = 0
    span: tuple[float, float] = (0.0, 1.0)
    stage: str = ""  # what is being done within `span`
    cluster: Cluster | None = None
    gpu: bool = True  # where there is one
    coreml: bool = False  # whether Apple's CoreML counts as a GPU
    interpreter: str = ""  # that trains networks, if it is not our own
    packages: str = ""  # a folder that our own interpreter needs on its path
    memo: Memo = field(default_factory=Memo)  # for all passes of the job

    def stages(self, weights: Mapping[str, float]) -> list[Job]:
        """Divide our span of the progress bar among named stages, and give a job for each.

        >>> job = Job(Path(), ExitStack())
        >>> [(each.stage, each.span) for each in job.stages({"Reading": 1, "Mapping": 3})]
        [('Reading', (0.0, 0.25)), ('Mapping', (0.25, 1.0))]
        """
        total = sum(weights.values())
        ends = [self._overall(done / total) for done in accumulate(weights.values(), initial=0)]
        spans = zip(weights, pairwise(ends), strict=True)
        return [replace(self, stage=name, span=span) for name, span in spans]

    def steps(self, count: int) -> list[Job]:
        """Divide our span of the progress bar among equal steps of the same stage."""
        ends = [self._overall(done / max(count, 1)) for done in range(count + 1)]
        return [replace(self, span=span) for span in pairwise(ends)]

    def without_progress(self) -> Job:
        """Give a job for work of unknown length, which holds the bar at the start of our span."""
        return replace(self, span=(self.span[0], self.span[0]))

    def _overall(self, share: float) -> float:
        return self.span[0] + share * (self.span[1] - self.span[0])

    def advance(self, share: float) -> None:
        """Report progress, and stop here if the user has cancelled."""
        if self.stage:
            self.feedback.stage(self.stage)
        self.feedback.progress(self._overall(share))
        self.stop_if_cancelled()

    def stop_if_cancelled(self) -> None:
        if self.feedback.cancelled():
            raise CancelledError

    def scratch_path(self, suffix: str = "") -> Path:
        """Give a new name in the scratch folder."""
        return self.scratch / f"{uuid4().hex}{suffix}"

    def tile_side(self, preferred: float) -> int:
        """Give the side of a tile in cells, near the user's size or else the preferred one."""
        return max(1, round((self.tile_size or preferred) / TILE_STEP)) * TILE_STEP

    def workers(self, items: int, bytes_each: int = 1) -> int:
        """Count the threads that the items can keep busy within the memory budget."""
        return max(1, min(self.threads, items, MEMORY_BUDGET // bytes_each))

    def map(
        self,
        function: Callable[[Item], Result],
        items: Sequence[Item],
        bytes_each: int = 1,
        *,
        uses_files: bool = True,
    ) -> Iterator[Result]:
        """Yield `function(item)` for each item in order, working only a few items ahead.

        A cancelled job waits for the items that have begun only if the function `uses_files`.
        """
        workers = self.workers(len(items), bytes_each)
        raising = gdal_exceptions()(function)
        # Also ended if the caller stops reading: no work may outlive the scratch folder.
        with self.resources.enter_context(ExitStack()) as loan:
            submit = loan.enter_context(borrowed(workers, raising, waits=uses_files))
            yield from self._in_order(submit, items, workers + 1)

    def spread(
        self, function: Callable[[Item], Result], items: Sequence[Item], bytes_each: int = 1
    ) -> Iterator[Result]:
        """Do as `map` does, on the cluster if there is one. The function must be picklable."""
        if self.cluster is None:
            yield from self.map(function, items, bytes_each)
            return
        with self.cluster.submitter(function) as submit:
            yield from self._in_order(submit, items, 2 * self.cluster.threads)

    def _in_order(
        self, submit: Callable[[Item], Future[Result]], items: Sequence[Item], ahead: int
    ) -> Iterator[Result]:
        """Yield the results in order, with at most `ahead` items submitted at a time."""
        waiting = iter(items)
        running: deque[Future[Result]] = deque()
        for done in range(len(items)):
            running.extend(map(submit, islice(waiting, ahead - len(running))))
            self.advance(done / len(items))
            while not wait([running[0]], POLL_SECONDS).done:
                self.advance(done / len(items))
            yield running.popleft().result()
        self.advance(1.0)

    def __reduce__(self) -> tuple[type, tuple[Path, ExitStack]]:
        """Send only the scratch folder to a worker."""
        return Job, (self.scratch, ExitStack())


@contextmanager
def _scratch_folder(parent: str | None) -> Iterator[Path]:
    """Make a folder with the usual permissions, as the umask or the parent's access list has them.

    One from `mkdtemp` is private, which shuts out cluster workers that run as another user.
    """
    folder = Path(parent or tempfile.gettempdir(), f"urbanfabric-{uuid4().hex[:12]}").absolute()
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def start_job(
    scratch_parent: str | None = None, scheduler: str = "", threads: int = 0, **settings: Any
) -> Iterator[Job]:
    """Start a job whose scratch folder, threads and open files end with the `with` block.

    It uses all cores unless it is given a number of `threads`. With a Dask `scheduler`, the workers
    must see `scratch_parent`.
    """
    with (
        gdal_exceptions(),
        _scratch_folder(scratch_parent) as scratch,
        connected(scheduler) if scheduler else nullcontext() as cluster,
        ExitStack() as resources,
    ):
        job = Job(scratch, resources, threads=threads or _cores(), cluster=cluster, **settings)
        if cluster:
            token = job.scratch_path()
            token.write_text("shared")
            cluster.require_visible([str(token)])
        yield job
