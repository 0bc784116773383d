"""What the classifiers of land cover share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.scene import Inputs
from ...models.classifiers import CLASSIFIERS
from ...models.options import MAX_SAMPLES, PIXEL_FEATURES, PixelOptions
from .. import parameters
from ..arguments import Arguments
from ..training import TrainingAlgorithm

if TYPE_CHECKING:
    from ...core.scene.labels import LabelSource

PRIORS = ("as in the labels", "equal")


def cover_sources() -> list[Any]:
    return [
        *parameters.image(),
        *parameters.labels(field_title="Class field"),
        *parameters.heights(optional=True),
        *parameters.advanced(parameters.extras()),
    ]


class CoverAlgorithm(TrainingAlgorithm):
    def sources(self) -> list[Any]:
        return cover_sources()

    def read_sources(self, arguments: Arguments) -> tuple[Inputs, LabelSource]:
        labels = arguments.labels()
        return arguments.image_inputs(labels.crs), labels

    def options(self) -> list[Any]:
        return [
            parameters.choice("CLASSIFIER", "Classifier", CLASSIFIERS),
            *parameters.advanced(
                parameters.choice("FEATURES", "Features", PIXEL_FEATURES),
                parameters.metres("SMOOTHING", "Smooth the probabilities over", 0, 0, 1e5),
                parameters.number("MIN_PATCH", "Smallest patch, in m²", 0, 0.0, 1e12),
                parameters.flag("COMPARE", "Compare three classifiers in the report", False),
                parameters.choice("PRIORS", "How common the classes are", PRIORS),
                parameters.flag("TUNE", "Tune the classifier", True),
                parameters.number("SAMPLES", "Most samples", MAX_SAMPLES, 100, 10**6),
            ),
        ]

    def pixel_options(self, arguments: Arguments) -> PixelOptions:
        return PixelOptions(
            classifier=arguments.choice("CLASSIFIER"),
            features=arguments.choice("FEATURES"),
            resolution=arguments.number("RESOLUTION"),
            smoothing=arguments.number("SMOOTHING"),
            min_patch=arguments.number("MIN_PATCH"),
            samples=arguments.number("SAMPLES"),
            tuned=arguments.flag("TUNE"),
            equal_priors=arguments.choice("PRIORS") == "equal",
            compare=arguments.flag("COMPARE"),
        )
