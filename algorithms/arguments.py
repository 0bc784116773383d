"""The values of an algorithm's parameters, as the layers below want them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProperty,
    QgsVariantUtils,
)

from ..core.engine import Feedback, Job
from ..core.errors import InputError
from ..core.footprints.drawing import Drawing
from ..core.grid import Extent
from ..core.heights import Heights
from ..core.image import Image
from ..core.publish import Place
from ..core.raster import Raster
from ..core.scene import Inputs
from ..core.vectors import Features
from .clouds import files_in, files_of
from .layers import features_of, place_of, raster_of, wkt_of
from .parameters import AUTOMATIC, REGULARISED, listed

if TYPE_CHECKING:
    from ..core.labels import LabelSource
    from ..core.points.cloud import Cloud


class Arguments:
    """A parameter that is empty, or that the algorithm does not have, reads as None or ""."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: Feedback,
    ) -> None:
        self.algorithm, self.parameters, self.context = algorithm, parameters, context
        self.feedback = feedback
        self.sources: list[Place] = []  # every file that was read, and so is no place for an output

    def _given(self, name: str) -> Any:
        definition = self.algorithm.parameterDefinition(name)
        if definition is None:
            return None
        value = self.parameters.get(name)
        if isinstance(value, QgsProperty):
            value, _ = value.value(self.context.expressionContext())
        if _is_empty(value):
            value = definition.defaultValue()
        return None if _is_empty(value) else value

    def has(self, *names: str) -> bool:
        """Whether any of these is given."""
        return any(self._given(name) is not None for name in names)

    def _read(self, kind: str, name: str) -> Any:
        if self._given(name) is None:
            return None
        return getattr(self.algorithm, f"parameterAs{kind}")(self.parameters, name, self.context)

    def text(self, name: str) -> str:
        return self._read("String", name) or ""

    def flag(self, name: str) -> bool:
        return bool(self._read("Boolean", name))

    def number(self, name: str) -> Any:
        value = self._read("Double", name)
        return int(value) if value is not None and value.is_integer() else value

    def choice(self, name: str) -> str:
        options, given = self.algorithm.parameterDefinition(name).options(), str(self._given(name))
        for option in options:
            if option.casefold() == given.strip().casefold():
                return option
        raise InputError(
            "{name} cannot be '{given}'. Choose one of: {options}.",
            name=name,
            given=given,
            options=", ".join(options),
        )

    def path(self, name: str) -> Path | None:
        return None if self._given(name) is None else self.required_path(name)

    def required_path(self, name: str) -> Path:
        path = Path(self._read("File", name) or "")
        if not path.is_file():
            raise self._unopened(name)
        self.sources.append(Place(path))
        return path

    def _raster_of(self, name: str, layer: QgsMapLayer | None) -> Raster:
        if layer is None or not layer.isValid():
            raise self._unopened(name)
        raster = raster_of(layer)
        self.sources += [Place(Path(file)) for file in raster.files]
        return raster

    def _unopened(self, name: str) -> InputError:
        return InputError(
            "{name} '{given}' cannot be opened. It may be missing, damaged or cut short.",
            name=name,
            given=self._given(name),
        )

    def raster(self, name: str) -> Raster | None:
        if self._given(name) is None:
            return None
        return self._raster_of(name, self._read("RasterLayer", name))

    def required_raster(self, name: str) -> Raster:
        return self._raster_of(name, self._read("RasterLayer", name))

    def features(self, name: str, field: str = "") -> Features | None:
        return self.required_features(name, field) if self.has(name) else None

    def required_features(
        self, name: str, field: str = "", *, keep_fields: bool = False
    ) -> Features:
        if (source := self._read("Source", name)) is None:
            raise self._unopened(name)
        given = self._given(name)
        is_part = isinstance(given, QgsProcessingFeatureSourceDefinition)
        whole = {name: given.source} if is_part else self.parameters
        layer = self.algorithm.parameterAsVectorLayer(whole, name, self.context)
        if layer and (place := place_of(layer)):
            self.sources.append(place)
        features = features_of(source, field, keep_fields)
        return replace(features, crs=features.crs or self.crs())

    def cloud(self) -> Callable[[Job], Cloud]:
        """Opens the cloud when called: thousands of headers are too slow for the main thread."""
        self.one_of("POINTS", "POINTS_FOLDER")
        if self.has("POINTS"):
            files = [
                file
                for each in listed(self._given("POINTS"))
                for file in files_of(each, self.context)
            ]
        else:
            files = files_in(Path(self._read("File", "POINTS_FOLDER")))
        self.sources += [Place(path) for path, _ in files]
        crs, unit = self.crs(), self._height_unit()

        def open_cloud(job: Job) -> Cloud:
            from ..core.points.cloud import Cloud, PointFile

            opened = job.part(0, 0).map(lambda file: PointFile.open(*file), files)
            return Cloud.of(list(opened), crs=crs, height_unit=unit, feedback=job.feedback)

        return open_cloud

    def gridding(self) -> dict[str, Any]:
        return {
            "resolution": self.number("RESOLUTION"),
            "extent": self.extent(),
            "refilter": self.flag("REFILTER"),
        }

    def drawing(self) -> Drawing:
        return Drawing(
            self.choice("OUTLINES") == REGULARISED,
            self.number("TOLERANCE"),
            self.number("MIN_AREA"),
        )

    def _height_unit(self) -> str | None:
        unit = self.choice("HEIGHT_UNIT")
        return None if unit == AUTOMATIC else unit

    def surface(self, name: str, other_crs: str) -> Raster | None:
        """One raster of heights, in metres."""
        raster = self.raster(name)
        return raster and self._checked(Heights(raster), None, other_crs).heights.surface

    def _checked(self, heights: Heights, image: Image | None, other_crs: str) -> Inputs:
        return Inputs.of(
            heights,
            image,
            crs=self.crs(),
            other_crs=other_crs,
            height_unit=self._height_unit(),
            feedback=self.feedback,
        )

    def crs(self) -> str:
        if (crs := self._read("Crs", "CRS")) is not None and not crs.isValid():
            raise InputError("CRS '{given}' is not known.", given=self._given("CRS"))
        return "" if crs is None else wkt_of(crs)

    def extent(self) -> Extent | None:
        if (box := self._read("Extent", "EXTENT")) is None:
            return None
        if box.isEmpty():
            raise InputError("The extent is empty. Give it as west,east,south,north.")
        crs = wkt_of(self._read("ExtentCrs", "EXTENT"))
        return Extent(box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum(), crs)

    def job_settings(self) -> dict[str, int]:
        names = {"threads": "THREADS", "tile_size": "TILE_SIZE", "seed": "SEED"}
        return {key: int(value) for key, name in names.items() if (value := self.number(name))}

    def one_of(self, first: str, second: str, *, required: bool = True) -> None:
        given = [name for name in (first, second) if self.has(name)]
        if len(given) > 1 or (required and not given):
            raise InputError("Give either {first} or {second}.", first=first, second=second)

    def inputs(self, other_crs: str = "") -> Inputs:
        """Heights, and the image if there is one."""
        self.one_of("DSM", "NDSM")
        self.one_of("DTM", "NDSM", required=False)
        if above_ground := self.raster("NDSM"):
            heights = Heights(above_ground, is_above_ground=True)
        else:
            heights = Heights(self.required_raster("DSM"), self.raster("DTM"))
        return self._checked(heights, self.image(), other_crs)

    def image(self) -> Image | None:
        self.one_of("IMAGE", "BAND_FILES", required=False)
        if image := self.raster("IMAGE"):
            return Image.of([image], self.text("BANDS"))
        if (files := self._given("BAND_FILES")) is None:
            return None
        layers = self._read("LayerList", "BAND_FILES")
        if len(layers) < (len(files) if isinstance(files, list) else 1):
            raise self._unopened("BAND_FILES")
        return Image.of(
            [self._raster_of("BAND_FILES", each) for each in layers], self.text("BANDS")
        )

    def labels(self, layer: str = "LABELS", alternative: str = "LABEL_RASTER") -> LabelSource:
        from ..core.labels import LabelSource

        self.one_of(layer, alternative)
        labels = self.features(layer, self.text("FIELD")) or self.required_raster(alternative)
        if isinstance(labels, Raster):
            labels = labels.with_crs(labels.grid.crs or self.crs())
        return LabelSource(labels, self.features("AREA"))


def _is_empty(value: Any) -> bool:
    return QgsVariantUtils.isNull(value) or (isinstance(value, str | list) and not value)
