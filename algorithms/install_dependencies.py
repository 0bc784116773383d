"""Install the Python packages that QGIS lacks. Outside QGIS, that is pip's job."""

from typing import Annotated

from ..api.operation import operation
from ..api.parameters.signature import ADVANCED
from ..api.parameters.values import Flag
from ..api.run import Run
from ..core.errors import InstallError


@operation("Install dependencies", count="Number of packages installed")
def install_dependencies(
    *,
    run: Run,
    training: Annotated[bool, Flag("Also PyTorch, to train networks")] = False,
    cluster: Annotated[bool, Flag("Also Dask, to use a cluster"), ADVANCED] = False,
) -> None:
    """Downloads the Python packages that the other algorithms need, about 150 MB, into your QGIS
    profile. QGIS's own packages stay as they are, and if anything fails, nothing is changed. It
    also downloads the encoder for orthophotos, 88 MB.

    Example: run it once as it is. Tick PyTorch only to train networks; using them does not need it,
    and it can take several GB.
    """
    from ..models.modelfile.encoder import install_encoder
    from .installer import install

    wanted = {"training": training, "cluster": cluster}
    installing, fetching = run.job.stages({"Installing": 3, "Fetching the encoder": 1})
    run.give(count=len(install([name for name in wanted if wanted[name]], installing)))
    try:
        install_encoder(fetching)
    except InstallError as error:  # all that needs no orthophoto network works without it
        run.feedback.warn("The packages are installed. {cause}", cause=error)
