"""Translate what the layers below have to say, and pass it to QGIS."""

from collections.abc import Mapping

from qgis.core import QgsProcessingFeedback
from qgis.PyQt.QtCore import QCoreApplication

from ..core import errors
from ..core.engine import Feedback


def tr(text: str) -> str:
    return QCoreApplication.translate("UrbanFabric", text)


def worded(template: str, arguments: Mapping[str, object]) -> str:
    return errors.worded(tr(template), arguments, str.upper)


class QgisFeedback(Feedback):
    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self.feedback = feedback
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
        self.feedback.pushInfo(worded(template, arguments))

    def warn(self, template: str, /, **arguments: object) -> None:
        self.feedback.pushWarning(worded(template, arguments))

    def cancelled(self) -> bool:
        return self.feedback.isCanceled()

    def translate(self, text: str) -> str:
        return tr(text)
