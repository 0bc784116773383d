"""The Processing provider. It has an algorithm for each function of the Python API."""

from pathlib import Path

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..api import GROUP_OF, function_named
from ..core.publish import TABLE_FORMATS, VECTOR_FORMATS
from . import settings
from .algorithm import Algorithm
from .install_dependencies import install_dependencies
from .workflows import FOLDER, Workflow

ICON = Path(__file__).parents[1] / "resources" / "icons" / "urbanfabric.svg"


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "urbanfabric"

    def name(self) -> str:
        return "Urban Fabric"

    def icon(self) -> QIcon:
        return QIcon(str(ICON))

    def load(self) -> bool:
        settings.register(self.name(), self.icon())
        self.refreshAlgorithms()
        return True

    def unload(self) -> None:
        settings.unregister()

    def loadAlgorithms(self) -> None:
        for name, group in GROUP_OF.items():
            self.addAlgorithm(Algorithm(function_named(name), group))
        self.addAlgorithm(Algorithm(install_dependencies, "setup"))
        self.load_workflows()

    def load_workflows(self) -> None:
        """They look their steps up in the registry, so they wait until we are in it."""
        if QgsApplication.processingRegistry().providerById(self.id()):
            for path in sorted(FOLDER.glob("*.model3")):
                self.addAlgorithm(Workflow(path))

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return [ending[1:] for ending in VECTOR_FORMATS]

    def supportedOutputTableExtensions(self) -> list[str]:
        return [ending[1:] for ending in TABLE_FORMATS]

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        """QGIS 3 asks this."""
        return [ending for _, ending in self.supportedOutputRasterLayerFormatAndExtensions()]

    def supportedOutputRasterLayerFormatAndExtensions(self) -> list[tuple[str, str]]:
        """QGIS 4 asks this instead: GDAL's driver and the file's ending."""
        return [("GTiff", "tif"), ("GTiff", "tiff")]
