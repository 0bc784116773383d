"""The modeler workflows that come with the provider."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingModelAlgorithm
from qgis.PyQt.QtGui import QIcon

from .messages import tr

FOLDER = Path(__file__).parents[1] / "resources" / "workflows"


class Workflow(QgsProcessingModelAlgorithm):
    """Its id is its file's name. Made once the algorithms in it are in the registry."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.fromFile(str(path))
        for parameter in self.parameterDefinitions():
            parameter.setDescription(tr(parameter.description()))

    def name(self) -> str:
        return self.path.stem

    def displayName(self) -> str:
        return tr(super().name())

    def shortHelpString(self) -> str:
        return tr(self.helpContent()["ALG_DESC"])

    def icon(self) -> QIcon:
        return QIcon(str(FOLDER.with_name("icons") / "workflows.svg"))

    def group(self) -> str:
        return tr("Workflows")

    def groupId(self) -> str:
        return "workflows"

    def createInstance(self) -> Workflow:
        return Workflow(self.path)
