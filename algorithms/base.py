"""What every algorithm shares: the two steps of a run, and the wording of its errors."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtGui import QIcon

from ..core.engine import Job, start_job
from ..core.errors import UnpublishedError, UrbanFabricError, gdal_exceptions, is_disk_error
from .arguments import Arguments
from .messages import QgisFeedback, tr, worded
from .outputs import Outputs

Work = Callable[[Job, Outputs], None]
ICONS = Path(__file__).parents[1] / "resources" / "icons"
# GDAL raises RuntimeError. Anything else is a fault of ours, and keeps its traceback.
EXPLAINED = (UrbanFabricError, ImportError, MemoryError, OSError, RuntimeError, sqlite3.Error)
PACKAGES = {"sklearn": "scikit-learn", "skimage": "scikit-image", "PIL": "pillow"}


class Algorithm(QgsProcessingAlgorithm):
    """Its id is its class's name in lower case, and its group is its folder."""

    TITLE: ClassVar[str]
    HELP: ClassVar[str]
    GROUPS: ClassVar = {
        "accuracy": "Accuracy",
        "buildings": "Buildings",
        "climate": "Climate zones",
        "fusion": "Fusion",
        "imagery": "Imagery",
        "landcover": "Land cover",
        "models": "Models",
        "points": "Point clouds",
        "setup": "Set-up",
        "use": "Building use",
    }

    def declare(self) -> list[Any]:
        """The parameters, and the outputs that are not files."""
        raise NotImplementedError

    def plan(self, arguments: Arguments) -> Work:
        """Turn the parameters into plain values on the main thread, and return the work to do."""
        raise NotImplementedError

    def name(self) -> str:
        return type(self).__name__.lower()

    def displayName(self) -> str:
        return tr(self.TITLE)

    def shortHelpString(self) -> str:
        return tr(self.HELP)

    def groupId(self) -> str:
        return type(self).__module__.split(".")[-2]

    def group(self) -> str:
        return tr(self.GROUPS[self.groupId()])

    def icon(self) -> QIcon:
        return QIcon(str(ICONS / f"{self.groupId()}.svg"))

    def validateInputCrs(self, parameters: dict[str, Any], context: QgsProcessingContext) -> bool:
        """Any mix is aligned. QGIS's own check would load point clouds, and so index them."""
        return True

    def createInstance(self) -> Algorithm:
        return type(self)()

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        for each in self.declare():
            is_parameter = isinstance(each, QgsProcessingParameterDefinition)
            if not (self.addParameter(each) if is_parameter else self.addOutput(each)):
                raise ValueError(f"{self.name()} declares a name twice.")

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> bool:
        # Raised from here, QGIS would wrap a message in a traceback or hide it.
        self.failure = ""
        try:
            with gdal_exceptions():
                arguments = Arguments(self, parameters, context, QgisFeedback(feedback))
                self.settings = arguments.job_settings()
                self.work = self.plan(arguments)
                arguments.require_crs_fits()
                self.read_from, self.tiled = arguments.sources, arguments.tiled
        except EXPLAINED as error:
            self.failure = _message(error)
        return True

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        if not self.failure:
            try:
                return self._run(parameters, context, feedback)
            except EXPLAINED as error:
                self.failure = _message(error)
        self.__dict__.pop("work", None)
        raise QgsProcessingException(self.failure)

    def _run(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        work = self.__dict__.pop("work")  # it holds layers open, and QGIS may keep us for long
        with start_job(feedback=QgisFeedback(feedback), **self.settings) as job:
            if job.cluster:
                job.cluster.require_visible(self.tiled)
            outputs = Outputs(self, parameters, context, job, self.read_from)
            work(job, outputs)
            job.advance(1)
            results = outputs.publish()
        feedback.setProgress(100)
        return results


def _message(error: BaseException) -> str:
    """The error in the user's language."""
    if isinstance(error, UnpublishedError):
        return worded(error.template, error.arguments | {"cause": _message(error.cause)})
    if isinstance(error, UrbanFabricError):
        return worded(error.template, error.arguments)
    if isinstance(error, MemoryError):
        return worded("Memory ran out. Try fewer `threads` or a smaller `tile_size`.", {})
    if isinstance(error, ImportError):
        module = (error.name or "").partition(".")[0]
        message = tr(
            "This algorithm needs the Python package '{name}'. In the Processing Toolbox, run "
            "Urban Fabric > Set-up > Install dependencies, and then try again. ({cause})"
        )
        return message.format(name=PACKAGES.get(module, module), cause=error)
    if is_disk_error(error):
        message = tr(
            "Reading or writing a file failed. Check the free space and permissions. ({cause})"
        )
    else:
        message = tr("The algorithm could not go on. ({cause})")
    return message.format(cause=error)
