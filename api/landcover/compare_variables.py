"""Which variables and which classifier suit the user's data."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from ...core.errors import ParameterName
from ...core.parsing import one_of
from ...core.vectors import write_table
from ...models.classifiers import CLASSIFIERS
from ...models.options import COMPARED_CLASSIFIERS, VARIABLES, SegmentOptions
from ..groups.image import Segmenting
from ..groups.shared import Resolution
from ..operation import CRS, SEED, THREADS, operation
from ..parameters.outputs import LayerOutput, Report
from ..parameters.signature import ADVANCED
from ..parameters.values import Choices, Text, Texts, Whole
from ..run import Run
from .cover import CoverSources


@operation(
    "Compare variables",
    [SEED, CRS, THREADS],
    advised_variables=Text("Advised variables"),
    advised_classifier=Text("Advised classifier"),
)
def compare_variables(
    *,
    run: Run,
    sources: CoverSources,
    classifier: Annotated[
        Sequence[str], Choices("Classifiers", CLASSIFIERS)
    ] = COMPARED_CLASSIFIERS,
    variables: Annotated[
        Sequence[str], Texts("Sets of variables (empty: the usual)"), ADVANCED
    ] = (),
    folds: Annotated[int, Whole("Folds", 2, 30), ADVANCED] = 10,
    repeats: Annotated[int, Whole("Repeats", 1, 20), ADVANCED] = 3,
    samples: Annotated[int, Whole("Most samples", 100, 20_000), ADVANCED] = 1000,
    segmenting: Annotated[Segmenting, ADVANCED],
    resolution: Annotated[Resolution, ADVANCED] = None,
    report: Annotated[Path, Report()],
    table: Annotated[Path, LayerOutput("Scores", "none")],
) -> None:
    """Tries sets of variables with several classifiers on your labelled segments, and advises the
    smallest set that is as good as the best. It takes a few minutes.

    Example: choose the inputs that you would give 'Classify land cover by segment'. To try sets of
    your own, type them like this: bands; bands + RGB indices; PCA.
    """
    from ...models.landcover.comparison import compare_variables
    from ...models.landcover.comparison_report import write_comparison_report

    inputs, labels = sources.read()
    sets = [
        [one_of(VARIABLES, name, ParameterName("variables")) for name in re.split("[+,]", each)]
        for each in variables
    ]
    options = SegmentOptions(segmenting.read(), resolution, samples)
    comparison = compare_variables(
        inputs, labels, sets, classifier, options, run.job, folds=folds, repeats=repeats
    )
    write_table(table, comparison.rows(), run.job)
    facts = {run.tr("Inputs"): inputs.name, run.tr("Labels"): labels.labels.name}
    write_comparison_report(report, comparison, facts, run.feedback)
    set_index, classifier_index = comparison.recommended()
    run.give(
        advised_variables=comparison.sets[set_index].name.replace(" + ", ","),
        advised_classifier=classifier[classifier_index],
    )
