"""Errors that users read. Each keeps its template apart from its arguments, to be translated."""

from collections.abc import Iterator
from contextlib import contextmanager

from osgeo import gdal, ogr, osr


class UrbanFabricError(Exception):
    def __init__(self, template: str, /, **arguments: object) -> None:
        super().__init__(template)
        self.template = template
        self.arguments = arguments

    def __str__(self) -> str:
        return self.template.format(**self.arguments)


class InputError(UrbanFabricError):
    """An input cannot be used. The message names it, the cause and the remedy."""


class OutputError(UrbanFabricError):
    """An output cannot be written where it was asked for."""


class TrainingError(UrbanFabricError):
    """The process that trains a network failed."""


class ClusterError(UrbanFabricError):
    """The Dask cluster cannot be reached or used."""


class InstallError(UrbanFabricError):
    """Python packages could not be installed."""


class CancelledError(UrbanFabricError):
    def __init__(self) -> None:
        super().__init__("Cancelled. Nothing was written.")


@contextmanager
def gdal_exceptions() -> Iterator[None]:
    """Make GDAL raise on this thread only: `UseExceptions` would change other plugins too."""
    with gdal.ExceptionMgr(), ogr.ExceptionMgr(), osr.ExceptionMgr():
        yield


def close(dataset: gdal.Dataset) -> None:
    """For a file being written: if its own `Close` raises, GDAL 3.10 frees it twice."""
    with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        gdal.ErrorReset()
        if dataset.Close() or gdal.GetLastErrorType() >= gdal.CE_Failure:
            raise RuntimeError(gdal.GetLastErrorMsg())


@contextmanager
def written(dataset: gdal.Dataset) -> Iterator[gdal.Dataset]:
    try:
        yield dataset
    finally:
        close(dataset)
