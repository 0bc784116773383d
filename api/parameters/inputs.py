"""Parameters that name inputs. Each is opened, and kept from being replaced by an output."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from ...core.errors import InputError, ParameterName
from ...core.points.delivery import CLOUDS, ZIP, files_under
from ...core.publish import Location, layer_names
from ...core.raster import Raster
from ...core.raster.mosaic import mosaic_of
from ...core.vectors import Layer
from ...models.modelfile import Model
from ..run import Run
from .signature import Kind, listed

StrPath = str | os.PathLike[str]


def unopened(name: ParameterName, given: object) -> InputError:
    return InputError(
        "{name} '{given}' cannot be opened. It may be missing, damaged or cut short.",
        name=name,
        given=given,
    )


def is_file(given: Any) -> bool:
    # Path.is_file would raise for a URI that is too long to be a path.
    return isinstance(given, str | os.PathLike) and os.path.isfile(given)  # noqa: PTH113


def is_mosaic(given: Any) -> bool:
    """Tell whether a value names a folder or ZIP file of tiles. An Esri grid is one raster."""
    if is_file(given):
        return Path(given).suffix.lower() == ZIP
    is_folder = isinstance(given, str | os.PathLike) and os.path.isdir(given)  # noqa: PTH112
    return is_folder and not Path(given, "hdr.adf").exists()


class File(Kind):
    """A file that the function reads itself."""

    ACCEPTS: ClassVar[Any] = StrPath

    def read(self, given: Any, name: ParameterName, run: Run) -> Any:
        if not is_file(given):
            raise unopened(name, given)
        run.protect(Path(given))
        return Path(given).absolute()


class FileOrFolder(File):
    """A file, in whose place a script may name a folder."""

    def read(self, given: Any, name: ParameterName, run: Run) -> Any:
        return Path(given) if Path(given).is_dir() else super().read(given, name, run)


class Folder(FileOrFolder):
    """A folder."""


class ModelFile(File):
    """A trained model."""

    def read(self, given: Any, name: ParameterName, run: Run) -> Model:
        return Model.open(super().read(given, name, run))


class RasterInput(Kind):
    """A raster, or a folder or ZIP file of its tiles."""

    ACCEPTS: ClassVar[Any] = StrPath

    def read(self, given: Any, name: ParameterName, run: Run) -> Any:
        if isinstance(given, Raster):
            raster = given
        elif is_mosaic(given):
            raster = _logged_mosaic(Path(given), run)
        else:
            raster = Raster.open(given)
        run.protect(*map(Path, raster.files))
        run.share([file for file in raster.files if not file.endswith(".aux.xml")])
        run.own_crs.append((raster.name, raster.grid.crs))
        return raster


class TileFolder(RasterInput):
    """The same, for a dialog in which a folder is picked."""


def _logged_mosaic(source: Path, run: Run) -> Raster:
    raster = mosaic_of(source)
    if raster.pieces:
        run.feedback.info(
            "'{name}' is a mosaic of {count} tiles.", name=raster.name, count=len(raster.pieces)
        )
    if raster.left_out:
        run.feedback.warn(
            "These files in '{name}' are taken for previews, notes, results or copies of tiles, "
            "and are not read: {files}.",
            name=raster.name,
            files=", ".join(raster.left_out),
        )
    return raster


class Table(Kind):
    """A layer or a table. It is a file, which may be followed by `|layername=`."""

    ACCEPTS: ClassVar[Any] = StrPath

    def read(self, given: Any, name: ParameterName, run: Run) -> Any:
        layer = given if isinstance(given, Layer) else Layer.open(given)
        own = [Location(layer.path, layer.layer_name)] if layer.path else []
        run.publisher.protect([*own, *layer.joined])
        run.own_crs.append((layer.name, layer.crs))
        return replace(layer, crs=layer.crs or run.crs, feedback=run.feedback)


class Polygons(Table):
    """A layer of polygons, or of closed lines as CAD files hold them."""


class Shapes(Table):
    """A layer of polygons, closed lines or points."""


class Layers(Kind):
    """Several rasters or vector layers."""

    ACCEPTS = StrPath | Sequence[StrPath]

    def read(self, given: Any, name: ParameterName, run: Run) -> list[Raster | Layer]:
        return [self.kind_of(each)(self.title).read(each, name, run) for each in listed(given)]

    def kind_of(self, given: Any) -> type[Kind]:
        if isinstance(given, Raster | Layer):
            return Table if isinstance(given, Layer) else RasterInput
        return Table if layer_names(Path(os.fspath(given).partition("|")[0])) else RasterInput


class Rasters(Layers):
    """Several rasters."""

    def kind_of(self, given: Any) -> type[Kind]:
        return RasterInput


class Tables(Layers):
    """Several layers or tables."""

    def kind_of(self, given: Any) -> type[Kind]:
        return Table


@dataclass(frozen=True)
class CloudPath:
    """A file or folder of points, with the CRS that overrules its own."""

    path: Path
    crs: str = ""
    in_folder: bool = False  # whether it was found in a folder rather than picked


class Clouds(Kind):
    """Point clouds: files, or folders of them. They are listed here, and opened later."""

    ACCEPTS = StrPath | Sequence[StrPath]

    def read(self, given: Any, name: ParameterName, run: Run) -> list[CloudPath]:
        run.own_crs.append((name, ""))  # whether the run's CRS fits is checked as they are opened
        return [file for each in listed(given) for file in self._files(each)]

    def _files(self, given: StrPath | CloudPath) -> list[CloudPath]:
        cloud = given if isinstance(given, CloudPath) else CloudPath(Path(given))
        if cloud.path.is_dir():
            return [CloudPath(path, in_folder=True) for path in files_under(cloud.path)]
        if isinstance(self, CloudFolder):
            raise InputError("There is no folder '{path}'.", path=cloud.path)
        if cloud.path.suffix.lower() not in (*CLOUDS, ZIP) or not cloud.path.is_file():
            raise InputError(
                "'{path}' is no LAS, LAZ, COPC or ZIP file on this computer.", path=cloud.path
            )
        return [replace(cloud, path=cloud.path.absolute())]


class CloudFolder(Clouds):
    """The same, for a dialog in which a folder is picked."""

    ACCEPTS = StrPath
