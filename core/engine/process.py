"""Run another program, reading what it prints as it comes, and end it if the user cancels."""

import os
import subprocess  # nosec B404
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from .job import POLL_SECONDS, Job

# They would point another interpreter at QGIS's libraries, or take it out of its venv.
HOST_VARIABLES = (
    "PYTHONHOME", "PYTHONPATH", "PYTHONEXECUTABLE", "__PYVENV_LAUNCHER__", "GDAL_", "PROJ_",
)  # fmt: skip


def own_interpreter() -> Path:
    """Find the program that runs our Python. `sys.executable` is QGIS on Windows and macOS."""
    # The macOS bundle's prefix is Contents/Frameworks, and only this wrapper tells Python so.
    wrapper = Path(sys.exec_prefix).parent / "MacOS" / "python"
    if wrapper.is_file():
        return wrapper
    if Path(sys.executable).name.lower().startswith("python"):
        return Path(sys.executable)
    return Path(sys.exec_prefix, "python.exe" if os.name == "nt" else "bin/python3")


def own_environment() -> dict[str, str]:
    """Give the variables for `own_interpreter`. The macOS wrapper looks for Python on the PATH."""
    folders = [str(own_interpreter().parent), *os.get_exec_path()]
    return {**os.environ, "PATH": os.pathsep.join(folders)}


def foreign_environment() -> dict[str, str]:
    """Give the variables for an interpreter that the user has chosen."""
    return {key: value for key, value in os.environ.items() if not key.startswith(HOST_VARIABLES)}


def run_child(
    command: Sequence[str],
    job: Job,
    read: Callable[[str], float | None],
    environment: Mapping[str, str],
    folder: Path | None = None,
    log: Path | None = None,
) -> str:
    """Run a program to its end, and give the reason why it failed, or "".

    `read` gets each line of its output, and may give the progress from 0 to 1. All that it writes
    to standard error is kept in `log`.
    """
    log = log or job.scratch_path(".txt")
    with log.open("wb") as errors:
        child = subprocess.Popen(  # nosec B603
            command,
            cwd=folder,
            env={**environment, "PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=errors,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    with child:
        try:
            _follow(child, job, read)
        except BaseException:
            child.kill()
            raise
    if child.returncode == 0:
        return ""
    lines = log.read_text("utf-8", "replace").strip().splitlines()
    if child.returncode < 0 or not lines:  # as when memory runs out
        return f"exit status {child.returncode}"
    return lines[-1][:500]


def _forward(stream: IO[bytes], lines: SimpleQueue[bytes | None]) -> None:
    try:
        for line in stream:
            lines.put(line)
    finally:
        lines.put(None)


def _follow(child: subprocess.Popen[bytes], job: Job, read: Callable[[str], float | None]) -> None:
    """Pass each line to `read`. A thread waits for them, so that cancelling is never held up."""
    lines: SimpleQueue[bytes | None] = SimpleQueue()
    Thread(target=_forward, args=(child.stdout, lines), daemon=True).start()
    progress = 0.0
    while True:
        job.advance(progress)
        try:
            line = lines.get(timeout=POLL_SECONDS)
        except Empty:
            continue
        if line is None:
            return
        progress = read(line.decode("utf-8", "replace")) or progress
