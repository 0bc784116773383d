"""One call of a function: its job, its publisher and its results."""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..core.engine import Feedback, Job
from ..core.errors import worded
from ..core.legend import MapClass
from ..core.publish import Location, Publisher
from ..core.raster import Raster
from ..core.raster.missing_crs import located

LOG = logging.getLogger("urbanfabric")


@dataclass(frozen=True)
class Settings:
    """What belongs to the computer rather than to one run. QGIS keeps it in its options."""

    threads: int = 0  # 0 is all; a function's own `threads` comes first
    scratch: str = ""  # the folder for temporary files, by default the system's
    gpu: bool = True  # where there is one
    coreml: bool = False  # whether Apple's CoreML counts as a GPU
    interpreter: str = ""  # the Python that trains networks, if it is not our own
    packages: str = ""  # a folder that our own interpreter needs on its path


class LoggedFeedback(Feedback):
    """Reports to Python's `logging`, under the name `urbanfabric`."""

    def info(self, template: str, /, **arguments: object) -> None:
        LOG.log(logging.INFO, worded(template, arguments))

    def warn(self, template: str, /, **arguments: object) -> None:
        LOG.log(logging.WARNING, worded(template, arguments))


class Results(dict[str, Any]):
    """Where each output went and each figure's value, by their names."""

    def __init__(self) -> None:
        super().__init__()
        self.legends: dict[str, Sequence[MapClass]] = {}  # of layers that have a field `class`


@dataclass
class Run:
    """What a function works with, beside its parameters."""

    job: Job
    publisher: Publisher
    title: str  # of the algorithm
    figures: Collection[str]  # the names of the numbers and texts that the function gives
    crs: str = ""  # for inputs that have none
    results: Results = field(default_factory=Results)
    own_crs: list[tuple[str, str]] = field(default_factory=list)  # of each input, after its name
    legends: dict[Path, Sequence[MapClass]] = field(default_factory=dict)  # by staged layer

    @property
    def feedback(self) -> Feedback:
        return self.job.feedback

    def tr(self, text: str) -> str:
        """Translate a text of a report into the user's language."""
        return self.feedback.translate(text)

    def located(self, raster: Raster, *others: str) -> Raster:
        """Give a raster that has no CRS the one of this run, or else one of the `others`."""
        return located(raster, [self.crs, *others], self.feedback)

    def protect(self, *files: Path) -> None:
        """Keep outputs from replacing files that are read."""
        self.publisher.protect(map(Location, files))

    def share(self, files: Sequence[str]) -> None:
        """Make sure that the workers of any cluster see files that they will read."""
        if self.job.cluster:
            self.job.cluster.require_visible(files)

    def give(self, **figures: object) -> None:
        """Set figures among the results. Each must be declared."""
        if unknown := figures.keys() - set(self.figures):
            raise KeyError(f"No such figures are declared: {sorted(unknown)}")
        self.results.update(figures)

    def give_scores(self, scores: Mapping[str, float]) -> None:
        """Set every figure that has no value yet: to its score, or else to None."""
        for name in self.figures:
            self.results.setdefault(name, scores.get(name))
