"""Install the Python packages that QGIS lacks. Outside QGIS, that is pip's job."""

from typing import Annotated

from ..api.operation import operation
from ..api.parameters.signature import ADVANCED
from ..api.parameters.values import Flag
from ..api.run import Run


@operation("Install dependencies", count="Number of packages installed")
def install_dependencies(
    *,
    run: Run,
    training: Annotated[bool, Flag("Also PyTorch, to train networks")] = False,
    cluster: Annotated[bool, Flag("Also Dask, to use a cluster"), ADVANCED] = False,
) -> None:
    """Downloads the Python packages that the other algorithms need, about 150 MB, into your QGIS
    profile. QGIS's own packages stay as they are, and if anything fails, nothing is changed.

    Example: run it once as it is. Tick PyTorch only to train networks; using them does not need it,
    and it can take several GB.
    """
    from .installer import install

    wanted = {"training": training, "cluster": cluster}
    run.give(count=len(install([name for name in wanted if wanted[name]], run.job)))
