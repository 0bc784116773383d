"""Adds the Processing provider to QGIS, in the user's language.

This file must run on Python 3.9, to tell the user that it is too old.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsApplication, QgsMessageLog
from qgis.PyQt.QtCore import QCoreApplication, QTranslator

from .algorithms.requirements import unmet_requirements

if TYPE_CHECKING:
    from .algorithms.provider import Provider

NAME = "Urban Fabric"


class UrbanFabricPlugin:
    def __init__(self, iface: Any) -> None:
        """`iface` is the desktop's interface, and None in `qgis_process`."""
        self.iface = iface
        self.provider: Provider | None = None
        self.translator = QTranslator()

    def initProcessing(self) -> None:
        """All that `qgis_process` calls."""
        if self.provider is not None:
            return
        catalogue = f"urbanfabric_{QgsApplication.locale()}"
        if self.translator.load(catalogue, str(Path(__file__).with_name("i18n"))):
            QCoreApplication.installTranslator(self.translator)
        if message := unmet_requirements():
            # qgis_process prints critical messages of the log to standard error.
            QgsMessageLog.logMessage(message, NAME, Qgis.MessageLevel.Critical)
            if self.iface is not None:
                self.iface.messageBar().pushCritical(NAME, message)
            return

        from .algorithms import packages
        from .algorithms.provider import Provider

        packages.activate()
        self.provider = Provider()
        QgsApplication.processingRegistry().addProvider(self.provider)
        self.provider.load_workflows()
        self.provider.algorithmsLoaded.emit()

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self.provider is not None:
            QgsApplication.processingRegistry().removeProvider(self.provider)
            self.provider = None
        QCoreApplication.removeTranslator(self.translator)
