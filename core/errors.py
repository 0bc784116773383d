"""Errors that users read. Each keeps its template apart from its arguments, to be translated."""

import errno
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from osgeo import gdal, ogr, osr

# GDAL, libtiff, SQLite and lazrs give no error number, only their own words or the system's.
DISK_FULL = re.compile(
    "no space left|not enough space|disk is full|free disk space|quota exceeded|file too large",
    re.IGNORECASE,
)
DISK_FAULT = re.compile(
    "permission denied|access is denied|read-only file system|readonly database|disk i/o error|"
    "input/output error|_tiff(write|seek)proc|tiff(re)?writedirectory|write error|"
    "failed to call (write|seek|flush)",
    re.IGNORECASE,
)


class ParameterName(str):
    """The name of a parameter as an argument of a message, in lower case like Python's."""


def worded(
    template: str, arguments: Mapping[str, object], name_of: Callable[[str], str] = "`{}`".format
) -> str:
    """Fill in a message. Each interface has its own `name_of` a parameter.

    A template names a parameter in backticks, or takes a `ParameterName` as an argument.

    >>> worded("Give `dsm`, or else {other}.", {"other": ParameterName("points")}, str.upper)
    'Give DSM, or else POINTS.'
    """
    named = {
        key: name_of(value) if isinstance(value, ParameterName) else value
        for key, value in arguments.items()
    }
    return re.sub(r"`(\w+)`", lambda found: name_of(found[1]), template).format(**named)


class UrbanFabricError(Exception):
    """An error whose message is for the user."""

    def __init__(self, template: str, /, **arguments: object) -> None:
        super().__init__(template)
        self.template = template
        self.arguments = arguments

    def __str__(self) -> str:
        return worded(self.template, self.arguments)


class InputError(UrbanFabricError):
    """An input cannot be used. The message names it, the cause and the remedy."""


class OutputError(UrbanFabricError):
    """An output cannot be written where it was asked for."""


class UnpublishedError(OutputError):
    """The work was done, but its results could not be put in place. They lie in `folder`."""

    def __init__(self, cause: Exception, folder: Path) -> None:
        super().__init__(
            "No output was put in place, but the results are kept in '{folder}'. {cause}",
            cause=cause,
            folder=folder,
        )
        self.cause, self.folder = cause, folder


class TrainingError(UrbanFabricError):
    """The process that trains a network failed."""


class ClusterError(UrbanFabricError):
    """The Dask cluster cannot be reached or used."""


class InstallError(UrbanFabricError):
    """Python packages could not be installed."""


class CancelledError(UrbanFabricError):
    """The user has cancelled the run."""

    def __init__(self) -> None:
        super().__init__("Cancelled. Nothing was written.")


def is_disk_full(error: BaseException) -> bool:
    """Tell whether an error of the system or of a library means that there is no room."""
    if isinstance(error, OSError) and error.errno:
        return error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return bool(DISK_FULL.search(str(error)))


def is_disk_error(error: BaseException) -> bool:
    """Tell whether the disk is full, failing or closed to us, and the data not at fault."""
    if is_disk_full(error):
        return True
    if isinstance(error, OSError) and error.errno:
        return error.errno in (errno.EACCES, errno.EPERM, errno.EROFS, errno.EIO)
    return bool(DISK_FAULT.search(str(error)))


@contextmanager
def gdal_exceptions() -> Iterator[None]:
    """Make GDAL raise on this thread only: `UseExceptions` would change other plugins too."""
    with gdal.ExceptionMgr(), ogr.ExceptionMgr(), osr.ExceptionMgr():
        yield


def close(dataset: gdal.Dataset) -> None:
    """Close a written file, and raise if that fails. GDAL 3.10 crashes if `Close` itself raises."""
    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        gdal.ErrorReset()
        if dataset.Close() or gdal.GetLastErrorType() >= gdal.CE_Failure:
            raise RuntimeError(gdal.GetLastErrorMsg())


@contextmanager
def written(dataset: gdal.Dataset) -> Iterator[gdal.Dataset]:
    """Give a file to write to, and `close` it at the end of the block."""
    try:
        yield dataset
    finally:
        close(dataset)
