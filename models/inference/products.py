"""The writers of the maps that any model can make."""

from pathlib import Path

from ..modelfile import Model
from .sieving import class_writer_of
from .writers import AgreementWriter, MapWriter, ProbabilityWriter


def writers_of(
    model: Model,
    classes: Path | None = None,
    probability: Path | None = None,
    agreement: Path | None = None,
) -> list[MapWriter]:
    """Give a writer for each of these maps that has a path."""
    writers: list[MapWriter] = []
    if classes:
        writers.append(class_writer_of(model, classes))
    if probability:
        writers.append(ProbabilityWriter.of(model, probability))
    if agreement:
        writers.append(AgreementWriter(agreement))
    return writers
