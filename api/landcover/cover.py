"""The parameters that the classifiers of land cover share."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from ...core.scene import Inputs
from ...models.classifiers import CLASSIFIERS
from ...models.options import AUTOMATIC, MAX_SAMPLES, PIXEL_FEATURES, PixelOptions
from ..groups.heights import OptionalHeights
from ..groups.image import ImageFiles
from ..groups.labels import Labels
from ..groups.scene import inputs_of
from ..groups.shared import ExtraLayers
from ..parameters.signature import ADVANCED
from ..parameters.values import Choice, Field, Flag, Metres, Number, Whole
from ..run import Run

if TYPE_CHECKING:
    from ...core.scene.labels import LabelSource

AS_LABELLED, EQUAL = "as in the labels", "equal"
Classifier = Annotated[str, Choice("Classifier", CLASSIFIERS)]
Samples = Annotated[int, Whole("Most samples", 100, 10**6), ADVANCED]


@dataclass(frozen=True, kw_only=True)
class CoverLabels(Labels):
    """Labels whose field must be chosen."""

    field: Annotated[str, Field("Class field", "labels")] = ""


@dataclass(frozen=True, kw_only=True)
class CoverSources:
    """An image and its labels, with any heights and extra layers."""

    run: Run
    image: ImageFiles
    labels: CoverLabels
    heights: OptionalHeights
    extra: Annotated[ExtraLayers, ADVANCED] = ()

    def read(self) -> tuple[Inputs, "LabelSource"]:
        labels = self.labels.read()
        return self.inputs(labels.crs), labels

    def inputs(self, other_crs: str = "") -> Inputs:
        images = self.image.read(required=True)
        return inputs_of(
            self.run, self.heights, images, self.extra, on_image=True, other_crs=other_crs
        )


@dataclass(frozen=True, kw_only=True)
class PixelLearning:
    """How a classifier of cells is trained, and how its map is cleaned."""

    classifier: Classifier = PixelOptions.classifier
    features: Annotated[str, Choice("Features", PIXEL_FEATURES), ADVANCED] = AUTOMATIC
    smoothing: Annotated[float, Metres("Smooth the probabilities over", 0, 1e5), ADVANCED] = 0
    min_patch: Annotated[float, Number("Smallest patch, in m²", 0, 1e12), ADVANCED] = 0
    compare: Annotated[bool, Flag("Compare three classifiers in the report"), ADVANCED] = False
    priors: Annotated[str, Choice("How common the classes are", [AS_LABELLED, EQUAL]), ADVANCED] = (
        AS_LABELLED
    )
    tune: Annotated[bool, Flag("Tune the classifier"), ADVANCED] = True
    samples: Samples = MAX_SAMPLES

    def read(self, resolution: float | None) -> PixelOptions:
        return PixelOptions(
            classifier=self.classifier,
            features=self.features,
            resolution=resolution,
            smoothing=self.smoothing,
            min_patch=self.min_patch,
            samples=self.samples,
            tuned=self.tune,
            equal_priors=self.priors == EQUAL,
            compare=self.compare,
        )
