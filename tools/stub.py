"""Write `__init__.pyi`, from which editors and type checkers know the lazily loaded functions."""

import inspect
import re
import textwrap
from pathlib import Path
from typing import Any

from ..api import GROUP_OF, function_named

STUB = Path(__file__).parents[1] / "__init__.pyi"
HEAD = """# Written by `./dev reference` from the signatures in `api`.
# fmt: off
from collections.abc import Sequence
from os import PathLike
from typing import Any, TypeAlias

from .api.run import Results, Settings
from .core.engine import Feedback
from .core.geometry import Extent

StrPath: TypeAlias = str | PathLike[str]

def classFactory(iface: Any) -> Any: ...
"""
GLUE = "\N{NO-BREAK SPACE}"  # keeps an argument on one line


def _argument(parameter: inspect.Parameter) -> str:
    accepted = re.sub(r"(\w+\.)+", "", inspect.formatannotation(parameter.annotation))
    accepted = accepted.replace("str | PathLike[str]", "StrPath")
    default = "" if parameter.default is parameter.empty else " = ..."
    return f"{parameter.name}: {accepted}{default},".replace(" ", GLUE)


def _definition(function: Any) -> str:
    arguments = " ".join(map(_argument, inspect.signature(function).parameters.values()))
    summary = function.operation.help.partition(". ")[0].partition(".\n")[0]
    filled = [
        textwrap.fill(text, 100, initial_indent="    ", subsequent_indent="    ")
        for text in (f"*, {arguments}", f'"""{summary}."""')
    ]
    return f"def {function.__name__}(\n{filled[0]}\n) -> Results:\n{filled[1]}\n".replace(GLUE, " ")


def stub() -> str:
    return "\n".join([HEAD, *(_definition(function_named(name)) for name in sorted(GROUP_OF))])
