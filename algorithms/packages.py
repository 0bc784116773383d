"""Python packages that QGIS lacks, kept in the user's profile and apart from QGIS's own."""

from __future__ import annotations

import importlib
import json
import sys
from contextlib import suppress
from pathlib import Path

from qgis.core import QgsApplication

EXTRAS = {"training": ("torch>=2.5,<2.11", "timm>=1"), "cluster": ("distributed",)}
POINTER = "installed.json"


def home() -> Path:
    version = "python{}.{}".format(*sys.version_info)
    return Path(QgsApplication.qgisSettingsDirPath(), "urbanfabric", version).absolute()


def in_use() -> tuple[Path | None, list[str]]:
    """The folder in use, and the extras in it."""
    with suppress(OSError, ValueError):
        name, extras = json.loads((home() / POINTER).read_text("utf-8"))
        return home() / name, extras
    return None, []


def folder() -> str:
    return str(in_use()[0] or "")


def activate() -> None:
    """At the end of the path, so that QGIS's own packages always come first."""
    if folder():
        sys.path[:] = [*(each for each in sys.path if Path(each).parent != home()), folder()]
        importlib.invalidate_caches()
