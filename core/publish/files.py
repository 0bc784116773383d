"""Targets that are whole files."""

from __future__ import annotations

import os
from pathlib import Path

from ..errors import OutputError


def require_writable(folder: Path, output: Path) -> None:
    existing = next(
        each for each in (folder.absolute(), *folder.absolute().parents) if each.exists()
    )
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise OutputError("'{path}' cannot be written. Choose another folder.", path=output)
