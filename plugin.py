"""Adds the Processing provider to QGIS, in the user's language."""

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QTranslator

from .algorithms import packages
from .algorithms.provider import Provider


class UrbanFabricPlugin:
    def __init__(self) -> None:
        self.provider: Provider | None = None
        self.translator = QTranslator()

    def initProcessing(self) -> None:
        """All that `qgis_process` calls."""
        if self.provider is not None:
            return
        packages.activate()
        catalogue = f"urbanfabric_{QgsApplication.locale()}"
        if self.translator.load(catalogue, str(Path(__file__).with_name("i18n"))):
            QCoreApplication.installTranslator(self.translator)
        self.provider = Provider()
        QgsApplication.processingRegistry().addProvider(self.provider)
        self.provider.load_workflows()
        self.provider.algorithmsLoaded.emit()

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self.provider is not None:
            QgsApplication.processingRegistry().removeProvider(self.provider)
            QCoreApplication.removeTranslator(self.translator)
            self.provider = None
