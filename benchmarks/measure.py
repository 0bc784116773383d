"""Time commands from start to finish, and print Markdown tables."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence

from ..tools.toolbox import command

# A child's peak memory starts at its parent's, so a small process stands between us and it.
BETWEEN = """
import os, sys
quiet = [(os.POSIX_SPAWN_DUP2, 2, 1)]
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(usage.ru_maxrss)
sys.exit(bool(status))
"""
REPEAT_BELOW, RUNS = 8.0, 3  # a run of fewer seconds is made so many times


def timed_command(
    arguments: Sequence[object], environment: Mapping[str, str] | None = None, runs: int = 1
) -> tuple[float, float]:
    """The median of the seconds, and the peak memory in GB of the largest process."""
    times: list[float] = []
    peak = 0.0
    while len(times) < runs and max(times, default=0) < REPEAT_BELOW:
        start = time.perf_counter()
        with tempfile.TemporaryFile() as log:
            done = subprocess.run(
                [sys.executable, "-IS", "-c", BETWEEN, *map(str, arguments)],
                env=environment or os.environ,
                stdout=subprocess.PIPE,
                stderr=log,
                check=False,
            )
            times.append(time.perf_counter() - start)
            if done.returncode:
                log.seek(0)
                sys.exit(log.read().decode()[-3000:])
        peak = max(peak, int(done.stdout) * (1 if sys.platform == "darwin" else 1024) / 1e9)
    return statistics.median(times), peak


def timed(algorithm: str, **parameters: object) -> tuple[float, float]:
    """Once, through qgis_process."""
    return timed_command(command(algorithm, **parameters))


def median_time(algorithm: str, **parameters: object) -> tuple[float, float]:
    return timed_command(command(algorithm, **parameters), runs=RUNS)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def race_heading() -> None:
    heading("Job", "Seconds", "Peak GB", "Peer", "Its seconds", "Times as fast", "Aim", "Results")


def race(
    job: str, ours: tuple[float, float], peer: str, theirs: float, aim: float, same: str
) -> None:
    ratio = theirs / ours[0]
    verdict = f"{aim:.3g}" if ratio >= aim else f"**{aim:.3g}, missed**"
    row(
        job,
        f"{ours[0]:.1f}",
        f"{ours[1]:.2f}",
        peer,
        f"{theirs:.1f}",
        f"{ratio:.1f}",
        verdict,
        same,
    )
