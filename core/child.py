"""Run another program, reading what it prints as it comes, and end it if the user cancels."""

import os
import subprocess  # nosec B404
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from .engine import POLL_SECONDS, Job


def own_interpreter() -> Path:
    """`sys.executable` is QGIS itself on Windows and macOS."""
    if Path(sys.executable).name.lower().startswith("python"):
        return Path(sys.executable)
    return Path(sys.exec_prefix, "python.exe" if os.name == "nt" else "bin/python3")


def run_child(
    command: Sequence[str],
    job: Job,
    read: Callable[[str], float | None],
    environment: Mapping[str, str] = os.environ,
    folder: Path | None = None,
) -> str:
    """Returns why it failed, or "". `read` gets each line, and may return the progress."""
    log = job.scratch_path(".txt")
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
    lines = log.read_text("utf-8", "replace").strip().splitlines()
    if child.returncode < 0 or (child.returncode and not lines):  # as when memory runs out
        return f"exit status {child.returncode}"
    return lines[-1][:500] if child.returncode else ""


def _forward(stream: IO[bytes], lines: SimpleQueue[bytes | None]) -> None:
    try:
        for line in stream:
            lines.put(line)
    finally:
        lines.put(None)


def _follow(child: subprocess.Popen[bytes], job: Job, read: Callable[[str], float | None]) -> None:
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
