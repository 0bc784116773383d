"""The parameters that both functions of climate zones take."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated

from ...core.climate.zones import CLIMATE_ZONES
from ...core.errors import InputError
from ...core.raster import Raster
from ...core.scene import Inputs
from ...core.vectors import Layer
from ...models.classifiers import CLASSIFIERS
from ...models.networks.task import RESNET
from ...models.options import AUTOMATIC, BALANCING, ZoneOptions
from ..groups.image import several_images
from ..groups.labels import Labels
from ..groups.scene import inputs_of
from ..groups.shared import ExtraLayers
from ..parameters.inputs import Rasters, Shapes
from ..parameters.signature import ADVANCED
from ..parameters.values import Choice, Field, Text, Whole
from ..run import Run

if TYPE_CHECKING:
    from ...core.scene.labels import LabelSource


@dataclass(frozen=True, kw_only=True)
class TrainingAreas(Labels):
    """Labels, which may be the folders of one of WUDAPT's KML files."""

    labels: Annotated[Layer | None, Shapes("Training areas")] = None
    field: Annotated[str, Field("Zone field (empty: the folders of a KML file)", "labels")] = ""

    def read_zones(self, group: str) -> "LabelSource":
        """Give the zones. With a field that tells their `group`, a KML file is a plain layer."""
        from ...core.climate.wudapt import training_areas

        source, file = self.read(keep_fields=True), self.labels.path if self.labels else None
        by_folder = self.field.casefold() in ("", "name") and not group
        if file and file.suffix.lower() in (".kml", ".kmz") and by_folder:
            source = replace(source, labels=training_areas(file, self.run.feedback))
        if source.lacks_field:
            raise InputError(
                "Choose the `field` of '{name}' that holds the class.", name=source.labels.name
            )
        return replace(source, nomenclature=CLIMATE_ZONES)


@dataclass(frozen=True, kw_only=True)
class ZoneLearning:
    """What climate zones are learnt from, and how."""

    run: Run
    images: Annotated[Sequence[Raster], Rasters("Satellite images")]
    bands: Annotated[str, Text("Names of the bands in order, with ; between images")] = ""
    areas: TrainingAreas
    extra: ExtraLayers = ()
    classifier: Annotated[
        str, Choice("Classifier", [AUTOMATIC, RESNET, *CLASSIFIERS]), ADVANCED
    ] = AUTOMATIC
    group: Annotated[
        str, Field("Field of the city, to leave each out in turn", "labels"), ADVANCED
    ] = ""
    balancing: Annotated[str, Choice("Balance the zones by", BALANCING), ADVANCED] = BALANCING[0]
    epochs: Annotated[int, Whole("Most passes over the pictures", 1, 10**4), ADVANCED] = (
        ZoneOptions.epochs
    )

    def read(self, resolution: float | None) -> tuple[Inputs, "LabelSource", ZoneOptions]:
        labels = self.areas.read_zones(self.group)
        images = several_images(self.images, self.bands, self.run)
        inputs = inputs_of(self.run, None, images, self.extra, on_image=True, other_crs=labels.crs)
        options = ZoneOptions(
            classifier=self.classifier,
            resolution=resolution or ZoneOptions.resolution,
            balancing=self.balancing,
            group=self.group,
            epochs=self.epochs,
        )
        return inputs, labels, options
