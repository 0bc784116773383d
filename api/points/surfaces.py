"""Height models and an image from a cloud."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated

from ..operation import TILED, operation
from ..parameters.outputs import RasterOutput
from ..run import Run
from .gridding import Gridding


@dataclass(frozen=True, kw_only=True)
class SurfaceOutputs:
    """The rasters that a cloud can give."""

    dsm: Annotated[Path, RasterOutput("Surface model (DSM)")]
    dtm: Annotated[Path | None, RasterOutput("Terrain model (DTM)")] = None
    ndsm: Annotated[Path | None, RasterOutput("Height above ground (nDSM)")] = None
    slope: Annotated[Path | None, RasterOutput("Slope")] = None
    aspect: Annotated[Path | None, RasterOutput("Aspect")] = None
    normals: Annotated[Path | None, RasterOutput("Normals (Nx, Ny)")] = None
    colour: Annotated[Path | None, RasterOutput("Image from the points' colours")] = None


@operation("Make surfaces", TILED)
def surfaces(*, run: Run, gridding: Gridding, outputs: SurfaceOutputs) -> None:
    """Grids point clouds into a DSM without pits, a DTM, and what follows from them. The DTM comes
    from the points of class 2; files that have none are filtered first. Water and ground that was
    not surveyed stay nodata.

    Example: choose all tiles of a survey, and tick the DTM and the nDSM too.
    """
    from ...core.points.surfaces import write_surfaces

    paths = {name: path for name, path in asdict(outputs).items() if path}
    write_surfaces(gridding.read(), paths, run.job)
