"""Parameters that name outputs. A function gets the path to write each to, and never its target."""

import os
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal, Protocol, runtime_checkable

from ...core.errors import ParameterName
from ...core.publish import Publisher
from ..run import Run
from .inputs import StrPath
from .signature import Kind


@runtime_checkable
class Sink(Protocol):
    """A target for a layer that is no plain file, such as a table on a server."""

    def stage(self, publisher: Publisher, name: str) -> Path:
        """Claim the output, and give the GeoPackage to write it to."""


@dataclass(frozen=True)
class Output(Kind):
    """A file. Reading it claims the target, so that a bad one is refused before the work."""

    _: KW_ONLY
    style: str = ""  # "colour", or the name of a style in resources/styles
    ticked: bool = False  # whether dialogs make an optional output unless they are told not to
    main: bool = False  # whether it is optional only because some inputs give another instead
    ACCEPTS: ClassVar[Any] = StrPath

    def read(self, given: Any, name: ParameterName, run: Run) -> Path:
        run.results[name] = os.fspath(given)
        return self.claim(Path(given), run.publisher)

    def claim(self, target: Path, publisher: Publisher) -> Path:
        return publisher.file(target)


@dataclass(frozen=True)
class Report(Output):
    """A page of HTML."""

    title: str = "Report"


@dataclass(frozen=True)
class ModelOutput(Output):
    """A model file."""

    title: str = "Model"


@dataclass(frozen=True)
class CityOutput(Output):
    """A CityJSON file."""

    title: str = "3D model (CityJSON)"


class RasterOutput(Output):
    """A GeoTIFF."""

    def claim(self, target: Path, publisher: Publisher) -> Path:
        return publisher.raster(target)


class FolderOutput(Output):
    """A folder. The function gets the target, and claims the files in it once it knows them."""

    def claim(self, target: Path, publisher: Publisher) -> Path:
        return target


@dataclass(frozen=True)
class LayerOutput(Output):
    """A vector file, which may be followed by `|layername=`, or else a `Sink`."""

    shapes: Literal["polygons", "points", "any", "none"] = "polygons"

    def read(self, given: Any, name: ParameterName, run: Run) -> Path:
        if isinstance(given, Sink):
            run.results[name] = given
            return given.stage(run.publisher, name)
        file, _, layer = os.fspath(given).partition("|layername=")
        path = Path(file) if Path(file).suffix else Path(f"{file}.gpkg")
        if layer or (path.suffix.lower() == ".gpkg" and path.exists()):
            run.results[name] = f"{path}|layername={layer or path.stem}"
        else:
            run.results[name] = str(path)
        return run.publisher.layer(path, layer, table=self.shapes == "none")
