"""The parameters of labels, and of corrections to a map."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from ...core.raster import Raster
from ...core.vectors import Layer
from ..parameters.inputs import Polygons, RasterInput, Shapes
from ..parameters.signature import ADVANCED
from ..parameters.values import Field
from ..run import Run
from .shared import either

if TYPE_CHECKING:
    from ...core.landcover.impervious import Corrections
    from ...core.scene.labels import LabelSource

BUILDINGS_FIELD = "Class field (empty: the polygons are buildings)"
ClassRaster = Annotated[
    Raster | None, RasterInput("A raster of classes, instead of a layer"), ADVANCED
]
CompleteArea = Annotated[Layer | None, Polygons("Area in which the labels are complete"), ADVANCED]


def label_source(
    run: Run, source: Layer | Raster, field: str, area: Layer | None, *, keep_fields: bool = False
) -> "LabelSource":
    """Give labels from a raster, or from the `field` of a layer."""
    from ...core.scene.labels import LabelSource

    complete = area.features() if area else None
    if isinstance(source, Layer):
        return LabelSource(source.features(field, keep_fields=keep_fields), complete)
    return LabelSource(source.with_crs(source.grid.crs or run.crs), complete)


@dataclass(frozen=True, kw_only=True)
class Labels:
    """The classes to learn: polygons or points with a field, or else a raster."""

    run: Run
    labels: Annotated[Layer | None, Shapes("Labels")] = None
    field: Annotated[str, Field(BUILDINGS_FIELD, "labels")] = ""
    label_raster: ClassRaster = None
    area: CompleteArea = None

    @property
    def are_given(self) -> bool:
        return bool(self.labels or self.label_raster)

    def read(self, *, keep_fields: bool = False) -> "LabelSource":
        source = either(labels=self.labels, label_raster=self.label_raster)
        return label_source(self.run, source, self.field, self.area, keep_fields=keep_fields)


@dataclass(frozen=True, kw_only=True)
class MapCorrections:
    """Polygons that overrule a map."""

    corrections: Annotated[Layer | None, Polygons("Corrections to the map")] = None
    correction_field: Annotated[
        str, Field("Field that says 1, 0 or a class (empty: all are 1)", "corrections")
    ] = ""

    def read(self) -> "Corrections | None":
        if self.corrections is None:
            return None
        from ...core.landcover.impervious import Corrections

        return Corrections(self.corrections.features(self.correction_field))
