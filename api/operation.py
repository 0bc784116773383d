"""Turn a function's work into a whole run: read its parameters, do it, and publish its outputs."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..core.engine import Feedback, Job, start_job
from ..core.errors import InputError, ParameterName
from ..core.publish import Publisher
from ..core.raster.missing_crs import require_given_crs_fits
from .parameters.inputs import Folder
from .parameters.outputs import FolderOutput, Output
from .parameters.signature import Kind, Parameter, call, parameters_of
from .parameters.values import Crs, Text, Whole
from .run import LoggedFeedback, Results, Run, Settings

# The parameters of the run itself. A function names those that have an effect on it.
CRS = Parameter("crs", Crs("CRS of inputs that have none"), "", advanced=True)
SEED = Parameter("seed", Whole("Seed of the random numbers", 0, 2**31 - 1), 0, advanced=True)
THREADS = Parameter("threads", Whole("Threads (empty or 0: all)", 0, 1024), None, advanced=True)
TILE_SIZE = Parameter(
    "tile_size", Whole("Tile size in cells (empty or 0: automatic)", 0, 8192), None, advanced=True
)
SCHEDULER = Parameter(
    "scheduler", Text("Address of a Dask scheduler, to use a cluster"), "", advanced=True
)
SHARED_FOLDER = Parameter(
    "shared_folder", Folder("Folder for temporary files that its workers see"), None, advanced=True
)
TILED = (CRS, THREADS, TILE_SIZE, SCHEDULER, SHARED_FOLDER)


@dataclass(frozen=True)
class Operation:
    """All that is declared about one function. QGIS builds an algorithm from it."""

    work: Callable[..., None]
    title: str
    parameters: Mapping[str, Parameter]  # by name: the inputs, those of the run, the outputs
    figures: Mapping[str, Kind]  # the numbers and texts that it gives, by name

    @property
    def help(self) -> str:
        """Give the function's docstring with each paragraph on one line."""
        paragraphs = (inspect.getdoc(self.work) or "").split("\n\n")
        return "\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)

    @property
    def inputs(self) -> list[Parameter]:
        return [each for each in self.parameters.values() if not isinstance(each.kind, Output)]

    @property
    def outputs(self) -> list[Parameter]:
        return [each for each in self.parameters.values() if isinstance(each.kind, Output)]

    def perform(self, given: Mapping[str, Any], feedback: Feedback, settings: Settings) -> Results:
        """Do the work on the values of parameters, and put its outputs in place."""
        with self._job(given, feedback, settings) as job:
            run = Run(job, Publisher(job), self.title, self.figures)
            run.crs = _read(CRS, given, run)
            values = {each.name: _read(each, given, run) for each in self.inputs}
            require_given_crs_fits(run.crs, run.own_crs)
            values |= {each.name: _read(each, given, run) for each in self.outputs}
            call(self.work, values, run)
            job.advance(1)
            for each in self.outputs:
                _settle(each, values[each.name], run)
            run.publisher.commit()
        return run.results

    def _job(
        self, given: Mapping[str, Any], feedback: Feedback, settings: Settings
    ) -> AbstractContextManager[Job]:
        threads, tile_size, seed, scheduler = (
            _read(each, given, None) for each in (THREADS, TILE_SIZE, SEED, SCHEDULER)
        )
        shared = given.get(SHARED_FOLDER.name)
        if shared and not Path(shared).is_dir():
            raise InputError("There is no folder '{path}'.", path=shared)
        return start_job(
            str(shared or settings.scratch),
            scheduler.strip(),
            threads=threads or settings.threads,
            tile_size=tile_size or None,
            seed=seed,
            feedback=feedback,
            gpu=settings.gpu,
            coreml=settings.coreml,
            interpreter=settings.interpreter,
            packages=settings.packages,
        )


def _read(parameter: Parameter, given: Mapping[str, Any], run: Any) -> Any:
    """Read one parameter. Plain numbers and text need no `run`."""
    value, name = given.get(parameter.name), ParameterName(parameter.name)
    if value is not None and not (isinstance(value, str | list | tuple) and not value):
        return parameter.kind.read(value, name, run)
    if parameter.is_required:
        raise InputError("Give {name}.", name=name)
    return parameter.default


def _settle(output: Parameter, staged: Path | None, run: Run) -> None:
    """Note an output's legend, or withdraw it if it is optional and does not apply."""
    if staged in run.legends:
        run.results.legends[output.name] = run.legends[staged]
    if isinstance(output.kind, FolderOutput):  # it is the target itself, and is made later
        return
    if staged and not output.is_required and not staged.exists():
        run.publisher.withdraw(staged)
        del run.results[output.name]


def operation(
    title: str, shared: Sequence[Parameter] = (), /, **figures: str | Text
) -> Callable[[Callable[..., None]], Callable[..., Results]]:
    """Make a public function of one that does the work and declares its own parameters.

    `shared` are those of the run that it heeds. `figures` are what it gives beside files: the
    title of each number, or a `Text`. Its docstring is the help in the dialog.
    """

    def decorate(work: Callable[..., None]) -> Callable[..., Results]:
        declared = [*parameters_of(work), *shared]
        declared.sort(key=lambda each: isinstance(each.kind, Output))
        parameters = {each.name: each for each in declared}
        if len(parameters) < len(declared):
            raise ValueError(f"{work.__name__} declares a name twice.")
        kinds = {
            name: Kind(each) if isinstance(each, str) else each for name, each in figures.items()
        }
        described = Operation(work, title, parameters, kinds)
        signature = _signature(declared)

        def function(
            *, feedback: Feedback | None = None, settings: Settings | None = None, **given: Any
        ) -> Results:
            signature.bind(**given)  # raises for a name that is unknown or missing
            return described.perform(given, feedback or LoggedFeedback(), settings or Settings())

        function.__name__ = function.__qualname__ = work.__name__
        function.__module__, function.__doc__ = work.__module__, _documentation(described)
        function.__annotations__ = {n: each.annotation for n, each in signature.parameters.items()}
        vars(function).update(__signature__=signature, operation=described)
        return function

    return decorate


def _signature(parameters: Sequence[Parameter]) -> inspect.Signature:
    arguments = [(each.name, each.kind.ACCEPTS, each.default) for each in parameters]
    arguments += [("feedback", Feedback, None), ("settings", Settings, None)]
    return inspect.Signature(
        [
            inspect.Parameter(
                name,
                inspect.Parameter.KEYWORD_ONLY,
                default=default,
                annotation=accepted | None if default is None else accepted,
            )
            for name, accepted, default in arguments
        ],
        return_annotation=Results,
    )


def _documentation(described: Operation) -> str:
    """Give the docstring of a public function: its help, its arguments and its figures."""
    lines = [inspect.getdoc(described.work) or "", "", "Arguments:"]
    for name, each in described.parameters.items():
        options = ", ".join(map(repr, getattr(each.kind, "options", ())))
        lines.append(f"    {name}: {each.kind.title}" + (f": {options}" if options else ""))
    lines += ["", "Returns a dictionary of where each output went."]
    lines += [f"    {name}: {kind.title}" for name, kind in described.figures.items()]
    return "\n".join(lines)
