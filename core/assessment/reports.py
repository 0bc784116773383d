"""Self-contained HTML reports. Users' text goes through the templates' escaping."""

import math
from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from ..engine import Feedback
from ..legend import is_mask
from .charts import outcome_picture, roc_plot
from .tally import Assessment

TEMPLATES = Path(__file__).parents[2] / "resources" / "reports"


def _shown(number: float | None, style: str = ".3f") -> str:
    return "\N{EN DASH}" if number is None or math.isnan(number) else format(number, style)


def template_named(name: str, feedback: Feedback) -> Template:
    """Give a template of the folder `TEMPLATES`, which writes in the user's language."""
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["_"] = lambda text, **values: feedback.translate(text).format(**values)
    environment.filters["shown"] = _shown
    return environment.get_template(name)


def write_page(path: Path, template: str, feedback: Feedback, **content: object) -> None:
    """Fill a template with `content`."""
    path.write_text(template_named(template, feedback).render(content), "utf-8")


def write_accuracy_report(
    path: Path,
    assessment: Assessment,
    facts: Mapping[str, object],
    feedback: Feedback,
    held_out: str = "",
    rivals: Mapping[str, Assessment] | None = None,
    advice: Mapping[str, object] | None = None,
) -> None:
    """Write the page of an assessment, which begins with the `facts`.

    `held_out` names what a training run was validated on, and `rivals` are results to compare.
    `advice` tells where to draw the next samples.
    """
    write_page(
        path,
        "accuracy.html",
        feedback,
        facts=facts,
        held_out=held_out,
        assessment=assessment,
        rivals=rivals if rivals and len(rivals) > 1 else {},
        advice=advice,
        is_mask=is_mask(assessment.classes),
        picture=outcome_picture(assessment) if assessment.is_map else None,
        roc=roc_plot(assessment, feedback) if assessment.has_probabilities else None,
    )
