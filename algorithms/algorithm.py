"""One function of the Python API as a Processing algorithm."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
)
from qgis.PyQt.QtGui import QIcon

from ..api.operation import Operation
from ..core.errors import gdal_exceptions
from . import settings
from .definitions import definition_of, figure_of
from .messages import EXPLAINED, QgisFeedback, tr
from .outputs import Outputs
from .values import Values

ICONS = Path(__file__).parents[1] / "resources" / "icons"
GROUP_TITLES = {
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


class Algorithm(QgsProcessingAlgorithm):
    """Its id is its function's name without underscores. Its parameters' are in upper case."""

    def __init__(self, function: Any, group: str) -> None:
        super().__init__()
        self.function, self.group_id = function, group
        self.operation: Operation = function.operation
        self.arguments: dict[str, Any] = {}
        self.failure = ""

    def name(self) -> str:
        return self.function.__name__.replace("_", "")

    def displayName(self) -> str:
        return tr(self.operation.title)

    def shortHelpString(self) -> str:
        return tr(self.operation.help)

    def groupId(self) -> str:
        return self.group_id

    def group(self) -> str:
        return tr(GROUP_TITLES[self.group_id])

    def icon(self) -> QIcon:
        return QIcon(str(ICONS / f"{self.group_id}.svg"))

    def validateInputCrs(self, parameters: dict[str, Any], context: QgsProcessingContext) -> bool:
        """Accept any mix. QGIS's own check would load point clouds, and so index them."""
        return True

    def createInstance(self) -> Algorithm:
        return Algorithm(self.function, self.group_id)

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        for parameter in self.operation.parameters.values():
            self.addParameter(definition_of(parameter))
        for name, kind in self.operation.figures.items():
            self.addOutput(figure_of(name, kind))

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> bool:
        """Turn the inputs into plain values. Layers may only be asked on the main thread."""
        self.failure = ""
        try:
            with gdal_exceptions():
                self.arguments = Values(self, parameters, context).of(self.operation.inputs)
            self.arguments["settings"] = settings.current(context)
        except EXPLAINED as error:
            # Raised from here, QGIS would wrap a message in a traceback or hide it.
            self.failure = QgisFeedback(feedback, self).explained(error)
        return True

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        """Call the function, and hand its results to QGIS."""
        if not self.failure:
            told = QgisFeedback(feedback, self)
            try:
                outputs = Outputs(self, parameters, context, told, self.operation.outputs)
                results = self.function(**self.arguments, **outputs.targets, feedback=told)
                feedback.setProgress(100)
                return outputs.handed_over(results)
            except EXPLAINED as error:
                self.failure = told.explained(error)
            finally:
                self.arguments = {}  # they hold layers open, and QGIS may keep us for long
        raise QgsProcessingException(self.failure)
