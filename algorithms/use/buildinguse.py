"""Train a model of building use on one source."""

from typing import Any

from ...core.engine import Job
from ...core.errors import InputError
from ...models.classifiers import CLASSIFIERS
from ...models.networks.task import BACKBONES
from ...models.options import AUTOMATIC, UseOptions
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..messages import tr
from ..outputs import Outputs
from ..training import describe
from .subjects import sources, subjects_of


class BuildingUse(Algorithm):
    TITLE = "Learn building use"
    HELP = (
        "Learns the use of buildings from those whose use you know, and from one source: matched "
        "photos, an orthophoto, or heights or LiDAR features. Footprints alone will do too.\n"
        "Example: choose your footprints, the field with their use, and a DSM. Then run 'Predict "
        "building use' with the model. For OpenStreetMap's tags, type OSM as the tag map.\n"
        "Photos and orthophotos train a network. That needs PyTorch, and downloads ImageNet "
        "weights (14 MB for MobileNetV2). Photos may also lie in a folder for each class."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.polygons("FOOTPRINTS", "Footprints", optional=True),
            parameters.field("FIELD", "Class field", "FOOTPRINTS"),
            parameters.tag_map(),
            *sources(),
            *parameters.advanced(
                parameters.choice("BACKBONE", "Network", [AUTOMATIC, *BACKBONES]),
                parameters.choice(
                    "CLASSIFIER", "Or a classifier, with no network", [AUTOMATIC, *CLASSIFIERS]
                ),
                parameters.flag("PRETRAINED", "Start from pretrained weights", True),
                parameters.file(
                    "WEIGHTS", "File with the network's ImageNet weights", optional=True
                ),
                parameters.number(
                    "TRAINED_LAYERS", "Last layers to train", UseOptions.trained_layers, 0, 1000
                ),
                parameters.number(
                    "EPOCHS", "Most passes over the pictures", UseOptions.epochs, 1, 10**4
                ),
                parameters.number(
                    "PICTURE_SIZE", "Side of a picture in pixels", UseOptions.side, 96, 512
                ),
                parameters.number("FOLDS", "Folds", UseOptions.folds, 2, 30),
                parameters.seed(),
            ),
            *parameters.threads(),
            parameters.model_output(),
            parameters.report_output(),
            *parameters.scores(),
            parameters.count("USED", "Number of examples"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        read, field, tags = (
            subjects_of(arguments),
            arguments.text("FIELD"),
            arguments.tag_map(),
        )
        if arguments.has("FOOTPRINTS") and not field:
            raise InputError("Choose the `field` of the footprints that holds their use.")
        weights = arguments.path("WEIGHTS")
        options = UseOptions(
            backbone=arguments.choice("BACKBONE").replace(AUTOMATIC, ""),
            classifier=arguments.choice("CLASSIFIER").replace(AUTOMATIC, ""),
            pretrained=arguments.flag("PRETRAINED"),
            weights=str(weights.absolute()) if weights else None,
            trained_layers=arguments.number("TRAINED_LAYERS"),
            epochs=arguments.number("EPOCHS"),
            side=arguments.number("PICTURE_SIZE"),
            folds=arguments.number("FOLDS"),
        )

        def work(job: Job, outputs: Outputs) -> None:
            from ...core.buildings.use.tags import with_uses
            from ...models.use.learning import train_use

            model, report, subjects = (
                outputs.file("MODEL"),
                outputs.optional_file("REPORT"),
                read(job),
            )
            footprints = subjects.footprints
            uses = with_uses(footprints, tags, field, job.feedback).values if footprints else None
            trained = train_use(subjects, list(uses or ()), options, job)
            outputs.results["USED"] = trained.assessment.compared
            facts = {tr("Labels"): footprints.name if footprints else str(subjects.folder)}
            describe(trained, outputs, model, report, facts)

        return work
