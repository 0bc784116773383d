"""Tiles on a Dask cluster. Workers need this package and GDAL, and read from shared storage."""

from __future__ import annotations

import hashlib
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from osgeo import gdal

from ..errors import ClusterError, gdal_exceptions

PATIENCE = 4  # seconds, for the scheduler to answer and for a first worker
ROOT = Path(__file__).parents[2]


@cache
def fingerprint() -> str:
    """Hash the code that workers run. A version number would miss changes between releases."""
    sources = sorted(path for layer in ("core", "models") for path in (ROOT / layer).rglob("*.py"))
    return hashlib.sha256("".join(p.read_text("utf-8") for p in sources).encode()).hexdigest()


def sizes(paths: Sequence[str]) -> list[int | None]:
    """Give the bytes of each file as GDAL sees it on this machine, or None if it is missing."""
    with gdal.ExceptionMgr(useExceptions=False):
        return [stat.size if stat else None for stat in map(gdal.VSIStatL, paths)]


class _Sealed:
    """A wrapper that keeps Dask from taking a value apart in search of its own tasks."""

    def __init__(self, value: Any) -> None:
        self.value, self.version = value, fingerprint()


def _held(function: _Sealed) -> _Sealed:
    """Give the function back, as a task whose result the cluster keeps for the others."""
    return function


@gdal_exceptions()
def _apply(function: _Sealed, item: _Sealed) -> Any:
    if function.version != fingerprint():  # a worker that joined later
        raise _other_version("?")
    return function.value(item.value)


def _other_version(worker: str) -> ClusterError:
    return ClusterError(
        "The worker {worker} lacks Urban Fabric, or has another version. Install this one there.",
        worker=worker,
    )


@dataclass(frozen=True)
class Cluster:
    """The workers of a Dask scheduler, to which `client` is connected."""

    client: Any

    @property
    def threads(self) -> int:
        return max(1, sum(self.client.nthreads().values()))

    def require_visible(self, paths: Sequence[str]) -> None:
        """Refuse files that a worker does not see, or sees with another size."""
        ours = sizes(paths)
        for worker, theirs in self.client.run(sizes, list(paths)).items():
            for path, our_size, their_size in zip(paths, ours, theirs, strict=True):
                if our_size == their_size:
                    continue
                raise ClusterError(
                    "The worker {worker} does not see '{path}'. The inputs and `shared_folder` "
                    "must lie on storage that all machines have under the same path.",
                    worker=worker,
                    path=path,
                )

    @contextmanager
    def submitter(self, function: Callable[[Any], Any]) -> Iterator[Callable[[Any], Future]]:
        """Give what submits an item. The function, with any model in it, is sent only once."""
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            sent = self.client.submit(_held, _Sealed(function), pure=False)
        executor = self.client.get_executor(pure=False)
        try:
            yield lambda item: executor.submit(_apply, sent, _Sealed(item))
        finally:
            executor.shutdown(wait=False)


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    """Connect to a scheduler whose workers run this same code. Nothing here listens on a port."""
    from distributed import Client, KilledWorker
    from distributed.comm import CommClosedError

    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(
            "No Dask scheduler answers at '{address}'. ({cause})", address=address, cause=error
        ) from error
    with client:
        try:
            client.wait_for_workers(1, PATIENCE)
        except (TimeoutError, OSError) as error:
            raise ClusterError(
                "The scheduler at '{address}' has no workers.", address=address
            ) from error
        for worker, theirs in client.run(fingerprint, on_error="return").items():
            if theirs != fingerprint():
                raise _other_version(worker)
        try:
            yield Cluster(client)
        except (CancelledError, CommClosedError, KilledWorker) as error:
            raise ClusterError("The cluster failed. ({cause})", cause=repr(error)) from error
