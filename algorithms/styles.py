"""Style an output layer as QGIS loads it."""

from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsMapLayer,
    QgsMultiBandColorRenderer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsRendererCategory,
    QgsSymbol,
)
from qgis.PyQt.QtGui import QColor

from ..core.legend import MapClass
from ..core.raster.band_names import VISIBLE
from .messages import tr

STYLES = Path(__file__).parents[1] / "resources" / "styles"
NO_CLASS = MapClass(0, "", "#d9d9d9")

Style = (
    str | Sequence[MapClass]
)  # "colour", the name of a file, or the classes of the field `class`


class Styler(QgsProcessingLayerPostProcessorInterface):
    # QGIS owns a post-processor, but it does nothing unless Python holds on to it too.
    alive: ClassVar[set["Styler"]] = set()

    def __init__(self, style: Style) -> None:
        super().__init__()
        self.style = style
        self.alive.add(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        if self.style == "colour":
            _show_in_colour(layer)
        elif isinstance(self.style, str):
            layer.loadNamedStyle(str(STYLES / f"{self.style}.qml"))
        elif layer.isSpatial():
            categories = [_category(layer, each) for each in (*self.style, NO_CLASS)]
            categories[-1].setLabel(tr("No class"))
            layer.setRenderer(QgsCategorizedSymbolRenderer("class", categories))
        self.alive.discard(self)


def _category(layer: QgsMapLayer, each: MapClass) -> QgsRendererCategory:
    symbol = QgsSymbol.defaultSymbol(layer.geometryType())
    symbol.setColor(QColor(each.colour))
    symbol.symbolLayer(0).setStrokeColor(QColor(each.colour).darker(130))
    return QgsRendererCategory(each.name, symbol, each.name)


def _show_in_colour(layer: QgsMapLayer) -> None:
    source = layer.dataProvider()
    names = [source.colorInterpretationName(n + 1).lower() for n in range(source.bandCount())]
    if set(VISIBLE) <= set(names):
        layer.setRenderer(QgsMultiBandColorRenderer(source, *(names.index(c) + 1 for c in VISIBLE)))
        layer.setDefaultContrastEnhancement()
