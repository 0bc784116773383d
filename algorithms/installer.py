"""Have pip add what QGIS lacks, and change nothing that it has."""

from __future__ import annotations

import json
import os
import platform
import re
import shutil
from importlib import metadata
from itertools import takewhile
from pathlib import Path
from uuid import uuid4

from ..core.engine import Job
from ..core.engine.process import own_environment, own_interpreter, run_child
from ..core.errors import InstallError, worded
from .packages import EXTRAS, POINTER, activate, home, in_use

NEEDED = (
    # Later builds need a newer C++ runtime than QGIS for Windows seems to bring.
    "onnxruntime>=1.17,<1.21" if os.name == "nt" else "onnxruntime>=1.17",
    "onnx>=1.16", "shapely>=2", "scikit-learn>=1.6", "scikit-image>=0.22", "jinja2>=3",
    "matplotlib", "pillow>=10", "laspy>=2.5", "lazrs", "pyproj",
)  # fmt: skip
# How pip words a conflict.
CONFLICT = "The conflict is caused by:"
REQUESTED, PINNED = "The user requested ", "The user requested (constraint) "


def _pip(job: Job, *arguments: object) -> None:
    printed: list[str] = []

    def show(line: str) -> None:
        printed.append(line.strip())
        if line.startswith(("Collecting", "Downloading", "Using cached", "Installing")):
            job.feedback.info("pip: {line}", line=line.strip())

    command = [str(own_interpreter()), "-m", "pip", "install", *map(str, arguments)]
    options = ["--only-binary", ":all:", "--disable-pip-version-check", "--no-input"]
    log = job.scratch_path(".txt")
    try:
        failure = run_child([*command, *options], job, show, own_environment(), log=log)
    except OSError as error:
        failure = str(error)
    if failure:
        raise _explained(failure, printed, log.read_text("utf-8", "replace"))


def _explained(failure: str, printed: list[str], errors: str) -> InstallError:
    """Why pip failed, from its last words, its lines of output and all its error messages."""
    if CONFLICT in printed:
        reasons = list(takewhile(bool, printed[printed.index(CONFLICT) + 1 :]))
        held = [each.removeprefix(PINNED) for each in reasons if each.startswith(PINNED)]
        # pip gives a reason for each release that it tried, and there can be dozens.
        wanted = [each.removeprefix(REQUESTED) for each in reasons if not each.startswith(PINNED)]
        return InstallError(
            "The versions conflict: QGIS's Python has {held}, which does not fit {wanted}. Update "
            "that package in the way that QGIS was installed, or use a newer QGIS.",
            held=", ".join(held) or "-",
            wanted=", ".join(f"'{each}'" for each in wanted[:3]),
        )
    # An index that lists other versions has been reached.
    if found := re.search(r"satisfies the requirement (\S+) .*\(from versions: \d", errors):
        return InstallError(
            "There is no build of {package} for QGIS's Python {version} on this system.",
            package=found[1],
            version=platform.python_version(),
        )
    return InstallError(
        "Check the connection, and that QGIS's Python has pip 22.2 or later. ({cause})",
        cause=failure,
    )


def _missing(extras: list[str], job: Job) -> list[str]:
    """What pip would add while every package of QGIS stays as it is."""
    pins = {
        str(each.name).lower().replace("_", "-"): each.version
        for each in reversed(list(metadata.distributions()))
        if each.name and not Path(str(each.locate_file(""))).is_relative_to(home())
    }
    constraints, report = job.scratch_path(".txt"), job.scratch_path(".json")
    usable = (f"{name}=={version}" for name, version in pins.items() if version[:1].isdigit())
    constraints.write_text("\n".join(usable), "utf-8")
    wanted = [*NEEDED, *(package for name in extras for package in EXTRAS[name])]
    _pip(job, "--dry-run", "--report", report, "--constraint", constraints, *wanted)
    found = (each["metadata"] for each in json.loads(report.read_text("utf-8"))["install"])
    return sorted(f"{each['name']}=={each['version']}" for each in found)


def install(extras: list[str], job: Job) -> list[str]:
    """Install what is needed and these extras, and return the packages that were fetched.

    PyTorch has no build for some systems, and only training needs it, so the rest does not wait
    for it. Extras that are installed already are never given up.
    """
    _, had = in_use()
    extras = sorted({*extras, *had} & EXTRAS.keys())
    attempts = [extras]
    if "training" in extras and "training" not in had:
        attempts.append([name for name in extras if name != "training"])
    cause = ""
    for attempt in attempts:
        try:
            installed = _install(attempt, job)
        except InstallError as error:
            cause = worded(job.feedback.translate(error.template), error.arguments, str.upper)
            continue
        if cause:
            job.feedback.warn(
                "PyTorch was not installed, but everything else is. {cause}\nAll algorithms work, "
                "except for training networks. For that, install PyTorch in another Python, and "
                "choose it in the Processing options.",
                cause=cause,
            )
        elif not installed:
            job.feedback.info("Everything is installed already.")
        return installed
    raise InstallError(
        "pip could not install the packages, and nothing was changed. {cause}", cause=cause
    )


def _install(extras: list[str], job: Job) -> list[str]:
    """Into a new folder, which is put to use only once it is whole. Returns what it holds."""
    old, _ = in_use()
    resolving, installing = job.stages({"Finding what is missing": 1, "Installing": 4})
    missing = _missing(extras, resolving)
    held = metadata.distributions(path=[str(old)] if old else [])
    if set(missing) <= {f"{each.name}=={each.version}" for each in held}:
        return []
    new = home() / uuid4().hex[:8]
    try:
        for package, step in zip(missing, installing.steps(len(missing)), strict=True):
            staged = job.scratch_path()
            _pip(step, "--no-deps", "--target", staged, package)
            shutil.copytree(staged, new, dirs_exist_ok=True, copy_function=shutil.move)
        (new / POINTER).write_text(json.dumps([new.name, extras]), "utf-8")
        (new / POINTER).replace(home() / POINTER)
    except BaseException:
        shutil.rmtree(new, ignore_errors=True)
        raise
    activate()
    # The folder before this one may still be in use until QGIS restarts.
    for stale in set(filter(Path.is_dir, home().iterdir())) - {new, old}:
        shutil.rmtree(stale, ignore_errors=True)
    job.feedback.info("Installed: {names}.", names=", ".join(missing))
    return missing
