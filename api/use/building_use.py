"""Train a model of building use on one source."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from ...core.buildings.use.tags import with_uses
from ...core.errors import InputError
from ...models.classifiers import CLASSIFIERS
from ...models.networks.task import BACKBONES
from ...models.options import AUTOMATIC, UseOptions
from ..groups.assessment import SCORES
from ..groups.shared import chosen
from ..groups.training import ModelOutputs
from ..operation import CRS, SEED, THREADS, operation
from ..parameters.inputs import File
from ..parameters.signature import ADVANCED
from ..parameters.values import Choice, Field, Flag, TagMap, Whole
from ..run import Run
from .subjects import Footprints, UseSources


@dataclass(frozen=True, kw_only=True)
class UseLearning:
    """How the use of buildings is learnt."""

    backbone: Annotated[str, Choice("Network", [AUTOMATIC, *BACKBONES])] = AUTOMATIC
    classifier: Annotated[
        str, Choice("Or a classifier, with no network", [AUTOMATIC, *CLASSIFIERS])
    ] = AUTOMATIC
    pretrained: Annotated[bool, Flag("Start from pretrained weights")] = True
    weights: Annotated[Path | None, File("File with the network's ImageNet weights")] = None
    trained_layers: Annotated[int, Whole("Last layers to train", 0, 1000)] = (
        UseOptions.trained_layers
    )
    epochs: Annotated[int, Whole("Most passes over the pictures", 1, 10**4)] = UseOptions.epochs
    picture_size: Annotated[int, Whole("Side of a picture in pixels", 96, 512)] = UseOptions.side
    folds: Annotated[int, Whole("Folds", 2, 30)] = UseOptions.folds

    def read(self) -> UseOptions:
        return UseOptions(
            backbone=chosen(self.backbone) or "",
            classifier=chosen(self.classifier) or "",
            pretrained=self.pretrained,
            weights=str(self.weights) if self.weights else None,
            trained_layers=self.trained_layers,
            epochs=self.epochs,
            side=self.picture_size,
            folds=self.folds,
        )


@operation("Learn building use", [SEED, CRS, THREADS], **SCORES, used="Number of examples")
def building_use(
    *,
    run: Run,
    footprints: Footprints = None,
    field: Annotated[str, Field("Class field", "footprints")] = "",
    tag_map: Annotated[str, TagMap()] = "",
    sources: UseSources,
    learning: Annotated[UseLearning, ADVANCED],
    outputs: ModelOutputs,
) -> None:
    """Learns the use of buildings from those whose use you know, and from one source: matched
    photos, an orthophoto, or heights or LiDAR features. Footprints alone will do too.

    Example: choose your footprints, the field with their use, and a DSM. Then run 'Predict building
    use' with the model. For OpenStreetMap's tags, type OSM as the tag map.

    Photos and orthophotos train a network. That needs PyTorch, and downloads ImageNet weights (14
    MB for MobileNetV2). Photos may also lie in a folder for each class.
    """
    from ...models.use.learning import train_use

    if footprints and not field:
        raise InputError("Choose the `field` of the footprints that holds their use.")
    subjects, uses = sources.read(footprints, field), []
    if subjects.footprints:
        uses = list(with_uses(subjects.footprints, tag_map, field, run.feedback).values or ())
    trained = train_use(subjects, uses, learning.read(), run.job)
    run.give(used=trained.assessment.compared)
    outputs.save(trained, {run.tr("Labels"): footprints.name if footprints else sources.photos})
