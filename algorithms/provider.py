"""The Processing provider. A new algorithm is a file in a group's folder and a line here."""

from pathlib import Path

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..core.publish import TABLE_FORMATS, VECTOR_FORMATS
from . import settings
from .accuracy.accuracy import Accuracy
from .accuracy.samplepoints import SamplePoints
from .accuracy.tableaccuracy import TableAccuracy
from .buildings.buildingchanges import BuildingChanges
from .buildings.extractbuildings import ExtractBuildings
from .buildings.fcn import Fcn
from .buildings.footprints import Footprints
from .buildings.hogelm import HogElm
from .buildings.hogsvm import HogSvm
from .climate.lcz import Lcz
from .climate.lczimportance import LczImportance
from .fusion.f1rankfusion import F1RankFusion
from .fusion.fuzzyfusion import FuzzyFusion
from .fusion.majorityvote import MajorityVote
from .imagery.indices import Indices
from .imagery.ndvi import Ndvi
from .imagery.satellitestack import SatelliteStack
from .imagery.segments import Segments
from .imagery.textures import Textures
from .landcover.comparevariables import CompareVariables
from .landcover.impervious import Impervious
from .landcover.parcelimpervious import ParcelImpervious
from .landcover.pixelclassifier import PixelClassifier
from .landcover.segmentclassifier import SegmentClassifier
from .models.applymodel import ApplyModel
from .models.describemodel import DescribeModel
from .points.groundfilter import GroundFilter
from .points.lidarfeatures import LidarFeatures
from .points.surfaces import Surfaces
from .setup.installdependencies import InstallDependencies
from .setup.sampletown import SampleTown
from .use.buildinguse import BuildingUse
from .use.matchphotos import MatchPhotos
from .use.predictuse import PredictUse
from .workflows import FOLDER, Workflow

ALGORITHMS = (
    Accuracy,
    ApplyModel,
    BuildingChanges,
    BuildingUse,
    CompareVariables,
    DescribeModel,
    ExtractBuildings,
    F1RankFusion,
    Fcn,
    Footprints,
    FuzzyFusion,
    GroundFilter,
    HogElm,
    HogSvm,
    Impervious,
    Indices,
    InstallDependencies,
    Lcz,
    LczImportance,
    LidarFeatures,
    MajorityVote,
    MatchPhotos,
    Ndvi,
    ParcelImpervious,
    PixelClassifier,
    PredictUse,
    SamplePoints,
    SampleTown,
    SatelliteStack,
    SegmentClassifier,
    Segments,
    Surfaces,
    TableAccuracy,
    Textures,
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
