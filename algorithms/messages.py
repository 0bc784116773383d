"""Translate what the layers below have to say, and pass it to QGIS."""

import sqlite3
from collections.abc import Mapping

from qgis.core import QgsApplication, QgsProcessingAlgorithm, QgsProcessingFeedback
from qgis.PyQt.QtCore import QCoreApplication

from ..core import errors
from ..core.engine import Feedback
from ..core.errors import UnpublishedError, UrbanFabricError, is_disk_error

# GDAL raises RuntimeError. Anything else is a fault of ours, and keeps its traceback.
EXPLAINED = (UrbanFabricError, ImportError, MemoryError, OSError, RuntimeError, sqlite3.Error)
PACKAGES = {"sklearn": "scikit-learn", "skimage": "scikit-image", "PIL": "pillow"}


def tr(text: str) -> str:
    return QCoreApplication.translate("UrbanFabric", text)


class QgisFeedback(Feedback):
    """Reports the run of an algorithm in the user's language."""

    def __init__(self, feedback: QgsProcessingFeedback, algorithm: QgsProcessingAlgorithm) -> None:
        self.feedback, self.algorithm = feedback, algorithm
        self.nudge, self.current_stage = 0.0, ""

    def progress(self, share: float) -> None:
        # qgis_process notices Ctrl-C only when the value changes by a tenth of a percent.
        self.nudge = 0.1 - self.nudge
        self.feedback.setProgress(99.8 * share + self.nudge)

    def stage(self, name: str) -> None:
        if name != self.current_stage:
            self.current_stage = name
            self.feedback.setProgressText(tr(name))

    def info(self, template: str, /, **arguments: object) -> None:
        self.feedback.pushInfo(self.worded(template, arguments))

    def warn(self, template: str, /, **arguments: object) -> None:
        self.feedback.pushWarning(self.worded(template, arguments))

    def cancelled(self) -> bool:
        return self.feedback.isCanceled()

    def translate(self, text: str) -> str:
        return tr(text)

    def worded(self, template: str, arguments: Mapping[str, object]) -> str:
        causes = {
            name: self.explained(value)
            for name, value in arguments.items()
            if isinstance(value, UrbanFabricError)
        }
        return errors.worded(tr(template), {**arguments, **causes}, self._name_of)

    def _name_of(self, parameter: str) -> str:
        """Name a parameter as the user sees it: by its label on the desktop, or else by its id."""
        definition = self.algorithm.parameterDefinition(parameter.upper())
        if definition and QgsApplication.platform() == "desktop":
            return f"'{definition.description()}'"
        return parameter.upper()

    def explained(self, error: BaseException) -> str:
        """Word one of the `EXPLAINED` errors."""
        if isinstance(error, UnpublishedError):
            cause = self.explained(error.cause)
            return self.worded(error.template, error.arguments | {"cause": cause})
        if isinstance(error, UrbanFabricError):
            return self.worded(error.template, error.arguments)
        if isinstance(error, MemoryError):
            return self.worded("Memory ran out. Try fewer `threads` or a smaller `tile_size`.", {})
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
