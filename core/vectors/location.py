"""Where a dataset lies on disk."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Location:
    """A file, or one layer in it."""

    path: Path
    layer: str | None = None
