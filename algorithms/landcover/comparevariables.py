"""Which variables and which classifier suit the user's data."""

import re
from typing import Any

from qgis.core import QgsProcessingOutputString

from ...core.engine import Job
from ...core.parsing import one_of
from ...core.vectors import write_table
from ...models.classifiers import CLASSIFIERS
from ...models.options import COMPARED_CLASSIFIERS, VARIABLES, SegmentOptions
from .. import parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..kinds import Texts
from ..messages import tr
from ..outputs import Outputs
from .cover import cover_sources


class CompareVariables(Algorithm):
    TITLE = "Compare variables"
    HELP = (
        "Tries sets of variables with several classifiers on your labelled segments, and advises "
        "the smallest set that is as good as the best. It takes a few minutes.\n"
        "Example: choose the inputs that you would give 'Classify land cover by segment'. To try "
        "sets of your own, type them like this: bands; bands + RGB indices; PCA."
    )

    def declare(self) -> list[Any]:
        return [
            *cover_sources(),
            parameters.choices("CLASSIFIER", "Classifiers", CLASSIFIERS, COMPARED_CLASSIFIERS),
            *parameters.advanced(
                Texts("VARIABLES", tr("Sets of variables (empty: the usual)"), optional=True),
                parameters.number("FOLDS", "Folds", 10, 2, 30),
                parameters.number("REPEATS", "Repeats", 3, 1, 20),
                parameters.number("SAMPLES", "Most samples", 1000, 100, 20_000),
                *parameters.segmentation(),
                parameters.resolution(),
                parameters.seed(),
            ),
            *parameters.threads(),
            parameters.report_output(optional=False),
            parameters.layer_output("TABLE", "Scores", parameters.TABLE),
            QgsProcessingOutputString("ADVISED_VARIABLES", tr("Advised variables")),
            QgsProcessingOutputString("ADVISED_CLASSIFIER", tr("Advised classifier")),
        ]

    def plan(self, arguments: Arguments) -> Work:
        labels, classifiers = arguments.labels(), arguments.choices("CLASSIFIER")
        inputs = arguments.image_inputs(labels.crs)
        sets = [
            [one_of(VARIABLES, name, "VARIABLES") for name in re.split("[+,]", each)]
            for each in arguments.texts("VARIABLES")
        ]
        options = SegmentOptions(
            arguments.segmentation(), arguments.number("RESOLUTION"), arguments.number("SAMPLES")
        )
        runs = {"folds": arguments.number("FOLDS"), "repeats": arguments.number("REPEATS")}

        def work(job: Job, outputs: Outputs) -> None:
            from ...models.landcover.comparison import compare_variables
            from ...models.landcover.comparison_report import write_comparison_report

            report, table = outputs.file("REPORT"), outputs.layer("TABLE")
            comparison = compare_variables(inputs, labels, sets, classifiers, options, job, **runs)
            write_table(table, comparison.rows(), job)
            facts = {tr("Inputs"): inputs.name, tr("Labels"): labels.labels.name}
            write_comparison_report(report, comparison, facts, job.feedback)
            variables, classifier = comparison.recommended()
            outputs.results["ADVISED_VARIABLES"] = comparison.sets[variables].name.replace(
                " + ", ","
            )
            outputs.results["ADVISED_CLASSIFIER"] = classifiers[classifier]

        return work
