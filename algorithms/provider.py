"""The Processing provider. A new algorithm is a file in a group's folder and a line here."""

from pathlib import Path

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from . import settings
from .accuracy.accuracy import Accuracy
from .buildings.extractbuildings import ExtractBuildings
from .buildings.fcn import Fcn
from .buildings.hogelm import HogElm
from .buildings.hogsvm import HogSvm
from .models.applymodel import ApplyModel
from .models.describemodel import DescribeModel
from .setup.sampletown import SampleTown

ALGORITHMS = (
    Accuracy,
    ApplyModel,
    DescribeModel,
    ExtractBuildings,
    Fcn,
    HogElm,
    HogSvm,
    SampleTown,
)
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
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff"]
