"""Time one algorithm from start to finish, and print Markdown tables."""

import os
import subprocess
import sys
import time

from ..tools.toolbox import command


def timed(algorithm: str, **parameters: object) -> tuple[float, float]:
    """Seconds, and the peak memory in GB of the largest process."""
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command(algorithm, **parameters), **quiet) as process:  # type: ignore[call-overload]
        errors = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(errors.decode())
    return time.perf_counter() - start, usage.ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    ) / 1e9


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*titles: str) -> None:
    print()
    row(*titles)
    print("|---" * len(titles) + "|")
