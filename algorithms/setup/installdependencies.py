"""Install the Python packages that QGIS lacks."""

from typing import Any

from ...core.engine import Job
from .. import packages, parameters
from ..arguments import Arguments
from ..base import Algorithm, Work
from ..outputs import Outputs


class InstallDependencies(Algorithm):
    TITLE = "Install dependencies"
    HELP = (
        "Downloads the Python packages that the other algorithms need, about 150 MB, into your "
        "QGIS profile. QGIS's own packages stay as they are, and if anything fails, nothing is "
        "changed.\n"
        "Example: run it once as it is. Tick PyTorch only to train networks; using them does not "
        "need it, and it can take several GB."
    )

    def declare(self) -> list[Any]:
        return [
            parameters.flag("TRAINING", "Also PyTorch, to train networks", False),
            *parameters.advanced(parameters.flag("CLUSTER", "Also Dask, to use a cluster", False)),
            parameters.count("COUNT", "Number of packages installed"),
        ]

    def plan(self, arguments: Arguments) -> Work:
        extras = [name for name in packages.EXTRAS if arguments.flag(name.upper())]

        def work(job: Job, outputs: Outputs) -> None:
            from ..installer import install

            outputs.results["COUNT"] = len(install(extras, job))

        return work
