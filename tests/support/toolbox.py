"""Run the algorithms in a real QGIS."""

from contextlib import contextmanager
from pathlib import Path

import pytest
from qgis.core import (
    QgsApplication,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingFeedback,
    QgsProject,
    QgsVectorLayer,
)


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


@contextmanager
def selection(path, ids):
    """Some features of a file, as the dialog's "Selected features only" gives them."""
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(str(path), path.stem))
    layer.selectByIds(ids)
    try:
        yield QgsProcessingFeatureSourceDefinition(layer.id(), True)
    finally:
        QgsProject.instance().removeMapLayer(layer)


def contents(folder):
    return folder and {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
