"""What every dialog, text and file of the plugin has to keep to."""

import re
from string import Formatter

import pytest
from qgis.core import Qgis
from qgis.PyQt.QtCore import QCoreApplication, QTranslator

from urbanfabric.tools import reference
from urbanfabric.tools.translations import LANGUAGES, ROOT, catalogue, source_texts, translations

from toolbox import refused, run

MOST_SHOWN = 10  # inputs outside Advanced


@pytest.fixture(scope="module")
def provider(qgis):
    return qgis.processingRegistry().providerById("urbanfabric")


def test_every_dialog_is_short_and_has_an_example_and_an_icon(provider):
    for algorithm in provider.algorithms():
        inputs = [each for each in algorithm.parameterDefinitions() if not each.isDestination()]
        shown = [
            each for each in inputs if not each.flags() & Qgis.ProcessingParameterFlag.Advanced
        ]
        assert len(shown) <= MOST_SHOWN, algorithm.name()
        assert "Example:" in algorithm.shortHelpString(), algorithm.name()
        assert (ROOT / f"resources/icons/{algorithm.groupId()}.svg").exists()


def test_the_reference_is_up_to_date(provider):
    assert reference.PAGE.read_text("utf-8") == reference.page(provider), "Run ./dev reference"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_is_whole_and_compiled(provider, language):
    def fields(text):
        return sorted((n, f or "", c or "") for _, n, f, c in Formatter().parse(text) if n)

    known, compiled = translations(language), QTranslator()
    assert compiled.load(str(catalogue(language).with_suffix(".qm")))
    assert sorted(known) == source_texts(provider), "Run ./dev translations"
    for text, translation in known.items():
        assert translation, text
        assert fields(translation) == fields(text), text
        assert compiled.translate("UrbanFabric", text.encode()) == translation


def test_a_message_of_the_core_reaches_the_user_in_german(qgis, village):
    translator = QTranslator()
    translator.load(str(catalogue("de").with_suffix(".qm")))
    QCoreApplication.installTranslator(translator)
    try:
        with refused("Bänder"):
            run("ndvi", IMAGE=village.dsm)
    finally:
        QCoreApplication.removeTranslator(translator)


def test_qt_is_used_as_qt_6_allows():
    """Through `qgis.PyQt`, with no removed call, and with each enum's member under its enum."""
    import qgis.core
    from qgis.PyQt import QtCore, QtGui

    classes = vars(qgis.core) | vars(QtCore) | vars(QtGui)
    for path in (*ROOT.glob("algorithms/**/*.py"), *ROOT.glob("tools/*.py"), ROOT / "plugin.py"):
        code = path.read_text("utf-8")
        assert not re.search(r"\bPyQt[56]\b|\.exec_\(|QRegExp|QVariant\.|resources_rc", code), path
        for owner, name in re.findall(r"\b(Q\w+)\.([A-Z]\w+)", code):
            member = getattr(classes.get(owner), name, type)
            assert isinstance(member, type) or type(member) in (int, str), (path, owner, name)
