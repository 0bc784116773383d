"""QGIS without a window, with the plugin started as QGIS itself would start it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import qgis.utils
from qgis.core import QgsApplication


def start_qgis() -> QgsApplication:
    application = QgsApplication([], False)
    application.initQgis()
    sys.path.append(str(Path(QgsApplication.pkgDataPath(), "python", "plugins")))
    from processing.core.Processing import Processing

    Processing.initialize()
    qgis.utils.plugin_paths = [str(Path(__file__).parents[2])]
    qgis.utils.updateAvailablePlugins()
    if not (
        qgis.utils.loadPlugin("urbanfabric") and qgis.utils.startProcessingPlugin("urbanfabric")
    ):
        sys.exit("The plugin did not start.")
    return application


@contextmanager
def provider() -> Iterator[Any]:
    application = start_qgis()
    yield application.processingRegistry().providerById("urbanfabric")
    application.exitQgis()
