"""Which files of a delivery are read. None is left out without a word."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..engine import Feedback
from ..errors import InputError
from .delivery import OTHER_CLOUDS, Source
from .files import PointFile


def readable(opened: Sequence[Sequence[PointFile | Source]], feedback: Feedback) -> list[PointFile]:
    """Give the LAS and LAZ files. Refuse any other without such a copy, or if in doubt warn."""
    found = [each for contents in opened for each in contents]
    files = [each for each in found if isinstance(each, PointFile)]
    stems = {_stem(file.path) for file in files}
    others = [each for each in found if isinstance(each, Source)]
    others = [other for other in others if _stem(other.path.with_suffix("")) not in stems]
    for other in others:
        if other.has_ending(OTHER_CLOUDS):
            raise InputError(
                "'{path}' is a point cloud in a form that cannot be read. Unpack it or convert it "
                "to LAZ, or choose the other files in `points`.",
                path=other.path,
            )
    if others:
        feedback.warn(
            "These files are no LAS, LAZ or ZIP, and are not read: {names}. If they hold points, "
            "unpack them or convert them to LAZ.",
            names=", ".join(other.path.name for other in others),
        )
    return files


def each_once(files: Sequence[PointFile], feedback: Feedback) -> list[PointFile]:
    """Leave out copies: COPC or LAS beside LAZ, a ZIP beside its contents, and our own output."""
    originals = {(file.count, file.first_point): file for file in files if not file.is_filtered}
    seen: dict[object, PointFile] = {}
    kept = []
    for file in sorted(files, key=_preference):
        path = file.path.resolve()
        bounds = np.round([*file.corners, *file.height_range], 6).tobytes()
        keys = [(_stem(path), file.count, where) for where in (path.parent, bounds)]
        twin = next((seen[key] for key in keys if key in seen), None)
        if file.is_filtered:
            twin = twin or originals.get((file.count, file.first_point))
        if twin:
            feedback.info(
                "'{path}' is skipped as a copy of '{twin}'.", path=file.path, twin=twin.path
            )
        else:
            kept.append(file)
        seen |= dict.fromkeys(keys, twin or file)
    return sorted(kept, key=lambda each: each.path)


def _preference(file: PointFile) -> tuple[object, ...]:
    """Give the key by which the first of several copies is the one that is read."""
    path = file.path
    return file.is_filtered, len(file.source.members), len(path.parts), len(path.name), path


def _stem(path: Path) -> str:
    return re.sub(r"(\.copc)?\.la[sz]$", "", path.name, flags=re.IGNORECASE)
