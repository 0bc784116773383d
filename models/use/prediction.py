"""Predict the use of footprints, or of the photos in a folder."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ...core.engine import Job
from ...core.errors import InputError
from ...core.recipe.units import Picture
from ...core.vectors import Features, write_beside
from ..modelfile import Model
from ..modelfile.compatibility import fitted_to
from ..modelfile.session import Runner
from .subjects import Subjects


def write_uses(model: Model, subjects: Subjects, path: Path, job: Job) -> int:
    """Write a row for each subject, and give how many the source covers. The others are NULL."""
    recipe, subjects = model.recipe, _fitted(model, subjects)
    run, everything = model.runner(job), np.arange(len(subjects))
    sums, counts = np.zeros((len(subjects), len(recipe.classes))), np.zeros(len(subjects), int)
    if not isinstance(recipe.unit, Picture):
        covered, rows = subjects.rows(recipe, everything, job)
        counts[covered] = 1
        if len(covered):
            sums[covered] = run.rows(rows)
    else:
        for owner, shares in subjects.pictures(recipe, everything, partial(_classified, run), job):
            sums[owner] += shares
            counts[owner] += 1
    known = counts > 0
    if not known.any():
        raise InputError("The source covers none of the buildings. Check the layers and their CRS.")
    job.feedback.info("{count} of {total} get a class.", count=known.sum(), total=len(known))
    shares = sums / np.where(known, counts, np.nan)[:, None]
    class_indices = np.where(known, sums.argmax(axis=1), -1).tolist()
    names = [*(each.name for each in recipe.classes), None]
    scores = [*(model.class_f1 or [None] * len(recipe.classes)), None]
    ours: dict[str, tuple[type, list]] = {
        "class": (str, [names[index] for index in class_indices]),
        "confidence": (float, shares.max(axis=1).round(4).tolist()),
        "f1": (float, [scores[index] for index in class_indices]),
    }
    ours |= {
        f"p_{name}": (float, p.round(4).tolist()) for name, p in zip(names, shares.T, strict=False)
    }
    if subjects.matches:
        ours["photos"] = (int, counts.tolist())
    if subjects.footprints is None:
        ours = {"photo": (str, list(map(str, subjects.photos[0]))), **ours}
    table = Features("", "", [None] * len(known), rows=[()] * len(known))
    write_beside(path, subjects.footprints or table, ours, job)
    return int(known.sum())


def _classified(run: Runner, picture: np.ndarray) -> np.ndarray:
    return run(picture[None].astype(np.float32, order="C"))[0]


def _fitted(model: Model, subjects: Subjects) -> Subjects:
    """Give the subjects with the sources that the model needs, and refuse them without."""
    recipe = model.recipe
    if model.capabilities.makes_maps:
        raise InputError("'{name}' makes maps. Use it in 'Apply a model'.", name=model.name)
    if "photos" in recipe.inputs:
        if not (subjects.matches if subjects.footprints else subjects.folder):
            raise InputError(
                "The model '{name}' needs `photos`, or `footprints` with `matches`.",
                name=model.name,
            )
        return subjects
    if subjects.footprints is None:
        raise InputError("The model '{name}' needs `footprints`.", name=model.name)
    needs_rasters = recipe.needs_heights or recipe.bands
    inputs = fitted_to(model, subjects.inputs) if needs_rasters else None
    return replace(subjects, inputs=inputs, matches=None)
