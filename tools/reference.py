"""Write docs/reference.md from the algorithms themselves."""

from itertools import groupby
from pathlib import Path
from typing import Any

from qgis.core import Qgis

from ..api import GROUP_OF
from .headless import provider
from .stub import STUB, stub

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
INTRODUCTION = """# Reference

Written by `./dev reference`. Ids start with `urbanfabric:`. `[X]` is optional, and what is in
italics lies under Advanced. The [manual](../README.md#manual) explains methods and results.
"""


def _row(parameter: Any) -> str:
    flags, default = parameter.flags(), parameter.defaultValue()
    is_optional = flags & Qgis.ProcessingParameterFlag.Optional
    name = f"`[{parameter.name()}]`" if is_optional else f"`{parameter.name()}`"
    title = parameter.description()
    if parameter.type() == "enum":
        title += ": " + ", ".join(f"`{option}`" for option in parameter.options())
    title = f"*{title}*" if flags & Qgis.ProcessingParameterFlag.Advanced else title
    shown = ", ".join(default) if isinstance(default, list) else "" if default is None else default
    kind = "output" if parameter.isDestination() else parameter.type()
    return f"| {name} | {kind} | {title} | {shown} |"


def page(provider: Any) -> str:
    lines = [INTRODUCTION]
    algorithms = sorted(provider.algorithms(), key=lambda each: (each.group(), each.name()))
    for group, members in groupby(algorithms, lambda each: each.group()):
        lines.append(f"## {group}\n")
        for each in members:
            lines += [f"### `{each.name()}`: {each.displayName()}\n"]
            if hasattr(each, "function") and each.function.__name__ in GROUP_OF:
                lines += [f"In Python: `urbanfabric.{each.function.__name__}`.", ""]
            lines += [each.shortHelpString().replace("\n", "\n\n"), ""]
            lines += ["| Name | Kind | Meaning | Default |", "|---|---|---|---|"]
            lines += [*map(_row, each.parameterDefinitions()), ""]
            values = [
                o.name() for o in each.outputDefinitions() if not each.parameterDefinition(o.name())
            ]
            if values:
                lines.append("It also gives " + ", ".join(f"`{v}`" for v in values) + ".\n")
    return "\n".join(lines)


if __name__ == "__main__":
    with provider() as loaded:
        PAGE.write_text(page(loaded), "utf-8")
    STUB.write_text(stub(), "utf-8")
