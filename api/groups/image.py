"""The parameters of an image, and of cutting it into segments."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from ...core.errors import InputError
from ...core.features.spectral import band_positions
from ...core.raster import Raster
from ...core.raster.band_names import colours_of
from ...core.raster.mosaic import side_by_side
from ...core.raster.reading import has_data_in_alpha
from ...core.scene import Image, Inputs
from ...core.segments.segmentation import MAX_WIDTH, METHODS
from ..parameters.inputs import RasterInput, Rasters, TileFolder
from ..parameters.signature import ADVANCED
from ..parameters.values import Choice, Number, Text, Whole
from ..run import Run
from .scene import inputs_of
from .shared import either

WITH_POSITION, WITHOUT_POSITION = "feature space and position", "feature space"


@dataclass(frozen=True, kw_only=True)
class ImageFiles:
    """One image: as a raster, a file for each band, or a folder of tiles."""

    run: Run
    image: Annotated[Raster | None, RasterInput("Image")] = None
    band_files: Annotated[
        Sequence[Raster], Rasters("A file per band, instead of an image"), ADVANCED
    ] = ()
    image_folder: Annotated[Raster | None, TileFolder("A folder of image tiles"), ADVANCED] = None
    bands: Annotated[str, Text("Names of the bands in order, such as blue,green,red,nir")] = ""

    @property
    def is_given(self) -> bool:
        return any((self.image, self.band_files, self.image_folder))

    def read(
        self, *, required: bool = False, red: int | None = None, nir: int | None = None
    ) -> list[Image]:
        """Give the image, or none. `red` and `nir` are bands that the user picked by number."""
        whole = self.image or self.image_folder
        either(image=whole, band_files=self.band_files, required=required)
        rasters = [whole] if whole else self.band_files
        if not rasters:
            return []
        picks_alpha = len(rasters) == 1 and nir == len(rasters[0].bands)
        if not (self.bands or picks_alpha):
            for raster in filter(has_data_in_alpha, rasters):
                self.run.feedback.warn(
                    "The last band of '{name}' is marked as transparency, and is not used. If it "
                    "is near infrared, set `bands` to red,green,blue,nir.",
                    name=raster.name,
                )
        image = Image.of(rasters, self.bands, with_alpha=picks_alpha)
        _log_roles(image, self.run, band_index(image, red), band_index(image, nir))
        return [image]

    def alone(self, *, red: int | None = None, nir: int | None = None) -> Inputs:
        """Give the image as the only input."""
        return inputs_of(self.run, None, self.read(required=True, red=red, nir=nir), on_image=True)


def several_images(rasters: Sequence[Raster], bands: str, run: Run) -> list[Image]:
    """Give an image for each date. Rasters that lie side by side make one."""
    images = Image.several(side_by_side(rasters), bands)
    for image in images:
        _log_roles(image, run)
    return images


def band_index(image: Image, number: int | None) -> int | None:
    """Give the position among the image's bands of one that is picked by its number."""
    if number is None:
        return None
    if number > len(image.roles):
        raise InputError("'{name}' has no band {number}.", name=image.name, number=number)
    return number - 1


def _log_roles(image: Image, run: Run, red: int | None = None, nir: int | None = None) -> None:
    roles, are_picked = colours_of(image.roles), red is not None and nir is not None
    if are_picked:
        roles = [{red: "red", nir: "nir"}.get(position, "-") for position in range(len(roles))]
    run.feedback.info(
        "The bands of '{name}' are taken as: {roles}.", name=image.name, roles=", ".join(roles)
    )
    if len(roles) >= 4 and not are_picked and not band_positions("NDVI", image.roles):
        run.feedback.warn(
            "It is not known which bands of '{name}' are red and near infrared, so there is no "
            "NDVI. If it has them, name all bands in order in `bands`, such as "
            "red,green,blue,nir or blue,green,red,nir.",
            name=image.name,
        )


@dataclass(frozen=True, kw_only=True)
class Segmenting:
    """How an image is cut into segments."""

    method: Annotated[str, Choice("Segmentation", METHODS)] = METHODS[0]
    band_width: Annotated[int, Whole("Band width in cells, which sets the size", 1, MAX_WIDTH)] = 2
    neighbours: Annotated[str, Choice("Neighbours of a cell", ["4", "8"]), ADVANCED] = "4"
    distance: Annotated[str, Choice("Distance", [WITH_POSITION, WITHOUT_POSITION]), ADVANCED] = (
        WITH_POSITION
    )
    compactness: Annotated[float, Number("Weight of position", 0.01, 100), ADVANCED] = 1

    def read(self) -> dict[str, Any]:
        """Give the settings of a `Segmentation`."""
        return {
            "method": self.method,
            "band_width": self.band_width,
            "neighbours": int(self.neighbours),
            "compactness": float(self.compactness) if self.distance == WITH_POSITION else 0.0,
        }
