"""Run the algorithms in a real QGIS."""

import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
import qgis.utils
from qgis.core import QgsApplication, QgsProcessingException, QgsProcessingFeedback


def start_qgis():
    application = QgsApplication([], False)
    application.initQgis()
    sys.path.append(str(Path(QgsApplication.pkgDataPath(), "python", "plugins")))
    from processing.core.Processing import Processing

    Processing.initialize()
    qgis.utils.plugin_paths = [str(Path(sys.modules["urbanfabric"].__file__).parents[1])]
    qgis.utils.updateAvailablePlugins()
    assert qgis.utils.loadPlugin("urbanfabric")
    assert qgis.utils.startProcessingPlugin("urbanfabric")
    return application


def plain(value):
    if isinstance(value, list):
        return [plain(each) for each in value]
    return str(value) if isinstance(value, Path) else value


def run(algorithm, feedback=None, **parameters):
    """Outputs that must exist go to temporary files unless they are given."""
    import processing

    definition = QgsApplication.processingRegistry().algorithmById(f"urbanfabric:{algorithm}")
    for each in definition.destinationParameterDefinitions():
        if not each.checkValueIsAcceptable(None):
            parameters.setdefault(each.name(), "TEMPORARY_OUTPUT")
    values = {name: plain(value) for name, value in parameters.items()}
    return processing.run(definition.id(), values, feedback=feedback or QgsProcessingFeedback())


def logged(algorithm, **parameters):
    feedback = QgsProcessingFeedback()
    return run(algorithm, feedback, **parameters), feedback.textLog()


@contextmanager
def refused(message, folder=None):
    """A clear error with no traceback, which leaves the folder as it was."""
    before = contents(folder)
    with pytest.raises(QgsProcessingException, match=message) as caught:
        yield
    assert "Traceback" not in str(caught.value)
    assert contents(folder) == before


def contents(folder):
    return folder and {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
