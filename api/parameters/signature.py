"""A function declares its parameters in its signature, and so does a group of them.

    min_area: Annotated[float, Number("Smallest building, in m²", 0, 1000), ADVANCED] = 4.0

The argument's name is the parameter's. Its type is what the function gets once the kind has read
the caller's value. Without a default it is required. An argument whose type is a dataclass stands
for all the parameters in that class, and one of the type `Run` gets the run.
"""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from typing import Annotated, Any, ClassVar, TypeVar, get_args, get_origin

from ...core.errors import ParameterName
from ..run import Run

ADVANCED = "advanced"  # marks a parameter or a group that dialogs fold away
REQUIRED = inspect.Parameter.empty

Result = TypeVar("Result")


@dataclass(frozen=True)
class Kind:
    """A kind of parameter."""

    title: str
    ACCEPTS: ClassVar[Any] = str  # the type of what callers give

    def read(self, given: Any, name: ParameterName, run: Run) -> Any:
        """Turn a value that is not empty into what the function gets, or say what is wrong."""
        raise NotImplementedError


@dataclass(frozen=True)
class Parameter:
    """One parameter as callers see it, whatever group it is in."""

    name: str
    kind: Kind
    default: Any = REQUIRED
    advanced: bool = False

    @property
    def is_required(self) -> bool:
        return self.default is REQUIRED


def parameters_of(declared: Callable[..., Any], advanced: bool = False) -> Iterator[Parameter]:
    """Yield the parameters of a function or a group, with those of the groups in it."""
    for argument in inspect.signature(declared, eval_str=True).parameters.values():
        held, kind, is_advanced = _parts_of(argument)
        if kind:
            yield Parameter(argument.name, kind, argument.default, advanced or is_advanced)
        elif held is not Run:
            yield from parameters_of(held, advanced or is_advanced)


def call(declared: Callable[..., Result], values: Mapping[str, Any], run: Run) -> Result:
    """Call a function or make a group, from the values of all parameters by their names."""
    arguments = {}
    for argument in inspect.signature(declared, eval_str=True).parameters.values():
        held, kind, _ = _parts_of(argument)
        if kind:
            arguments[argument.name] = values[argument.name]
        else:
            arguments[argument.name] = run if held is Run else call(held, values, run)
    return declared(**arguments)


def _parts_of(argument: inspect.Parameter) -> tuple[Any, Kind | None, bool]:
    """Give an argument's type, its kind unless it is a group, and whether it is advanced."""
    held, marks = argument.annotation, []
    if get_origin(held) is Annotated:
        held, *marks = get_args(held)
    kind = next((mark for mark in marks if isinstance(mark, Kind)), None)
    if kind is None and not is_dataclass(held):
        raise TypeError(f"The argument {argument.name} is neither a parameter nor a group.")
    return held, kind, ADVANCED in marks


def listed(given: Any) -> list[Any]:
    """Give one value or nested lists of them as one list. QGIS's modeler nests its inputs."""
    if isinstance(given, list | tuple):
        return [each for part in given for each in listed(part)]
    return [given] if given else []
