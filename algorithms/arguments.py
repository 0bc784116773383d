"""Groups of parameters, as the layers below want them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingUtils,
)

from ..core.buildings.footprints.drawing import Drawing
from ..core.engine import Job
from ..core.errors import InputError
from ..core.features.spectral import places_for
from ..core.heights import Heights
from ..core.publish import Location
from ..core.raster import Raster
from ..core.raster.band_names import colours_of
from ..core.raster.mosaic import side_by_side
from ..core.raster.reading import has_data_in_alpha
from ..core.scene import Image, Inputs
from ..core.scene.extras import Overlay
from . import settings
from .clouds import files_in, files_of
from .kinds import listed
from .parameters import AUTOMATIC, REGULARISED
from .values import Values

if TYPE_CHECKING:
    from ..core.landcover.impervious import Corrections
    from ..core.points.cloud import Cloud
    from ..core.scene.labels import LabelSource


class Arguments(Values):
    def cloud(self) -> Callable[[Job], Cloud]:
        """Opens the cloud when called: thousands of headers are too slow for the main thread."""
        self.one_of("POINTS", "POINTS_FOLDER")
        if self.has("POINTS"):
            files = [
                file
                for each in listed(self._given("POINTS"))
                for file in files_of(each, self.context)
            ]
        else:
            files = files_in(Path(self._read("File", "POINTS_FOLDER")))
        self.sources += [Location(path) for path, _ in files]
        self.tiled += [str(path) for path, _ in files]
        crs, unit = self.crs(), self._height_unit()

        def open_cloud(job: Job) -> Cloud:
            from ..core.points.cloud import Cloud, PointFile

            opened = job.part(0, 0).map(lambda file: PointFile.open(*file), files)
            return Cloud.of(list(opened), crs=crs, height_unit=unit, feedback=job.feedback)

        return open_cloud

    def gridding(self) -> dict[str, Any]:
        return {
            "resolution": self.number("RESOLUTION"),
            "extent": self.extent(),
            "refilter": self.flag("REFILTER"),
        }

    def drawing(self) -> Drawing:
        return Drawing(
            self.choice("OUTLINES") == REGULARISED,
            self.number("TOLERANCE"),
            self.number("MIN_AREA"),
        )

    def segmentation(self) -> dict[str, Any]:
        with_position = self.choice("DISTANCE") != "feature space"
        return {
            "method": self.choice("METHOD"),
            "band_width": self.number("BAND_WIDTH"),
            "neighbours": int(self.choice("NEIGHBOURS")),
            "compactness": float(self.number("COMPACTNESS")) * with_position,
        }

    def _height_unit(self) -> str | None:
        unit = self.choice("HEIGHT_UNIT")
        return None if unit == AUTOMATIC else unit

    def required_raster(self, name: str) -> Raster:
        raster = super().required_raster(name)
        if raster.pieces:
            self.feedback.info(
                "'{name}' is a mosaic of {count} tiles.", name=raster.name, count=len(raster.pieces)
            )
        if raster.left_out:
            self.feedback.warn(
                "These files in '{name}' are taken for previews, tables or copies of tiles, and "
                "are not read: {files}.",
                name=raster.name,
                files=", ".join(raster.left_out),
            )
        return raster

    def surface(self, name: str, other_crs: str) -> Raster | None:
        """One raster of heights, in metres."""
        raster = self.raster(name)
        return raster and self._checked(Heights(raster), (), other_crs).lead

    def _checked(
        self,
        heights: Heights | None,
        images: Sequence[Image],
        other_crs: str,
        *,
        on_image: bool = False,
    ) -> Inputs:
        return Inputs.of(
            heights,
            *images,
            extras=[e if isinstance(e, Raster) else Overlay(e) for e in self.layers("EXTRA")],
            on_image=on_image,
            crs=self.crs(),
            other_crs=other_crs,
            height_unit=self._height_unit() if heights else None,
            feedback=self.feedback,
        )

    def job_settings(self) -> dict[str, Any]:
        names = {"threads": "THREADS", "tile_size": "TILE_SIZE", "seed": "SEED"}
        given = {key: int(value) for key, name in names.items() if (value := self.number(name))}
        scratch = (
            self.required_path("SHARED_FOLDER", folder=True) if self.has("SHARED_FOLDER") else None
        )
        scratch = scratch or QgsProcessingUtils.tempFolder(self.context)
        return (
            settings.for_job()
            | given
            | {"scheduler": self.text("SCHEDULER").strip(), "scratch_parent": str(scratch)}
        )

    def heights(self, *, required: bool = False) -> Heights | None:
        if not (required or self.has("DSM", "DTM", "NDSM")):
            return None
        self.one_of("DSM", "NDSM")
        self.one_of("DTM", "NDSM", required=False)
        if above_ground := self.raster("NDSM"):
            return Heights(above_ground, is_above_ground=True)
        return Heights(self.required_raster("DSM"), self.raster("DTM"))

    def images(self) -> list[Image]:
        images = self._images()
        for image in images:
            self._log_roles(image)
        return images

    def _log_roles(self, image: Image) -> None:
        roles = colours_of(image.roles)
        picked = {self.band(colour.upper(), image): colour for colour in ("red", "nir")}
        if None not in picked:
            roles = [picked.get(position, "-") for position in range(len(roles))]
        self.feedback.info(
            "The bands of '{name}' are taken as: {roles}.", name=image.name, roles=", ".join(roles)
        )
        if len(roles) >= 4 and None in picked and not places_for("NDVI", image.roles):
            self.feedback.warn(
                "It is not known which bands of '{name}' are red and near infrared, so there is no "
                "NDVI. If it has them, name all bands in order in `bands`, such as "
                "red,green,blue,nir or blue,green,red,nir.",
                name=image.name,
            )

    def _images(self) -> list[Image]:
        self.one_of("IMAGE", "BAND_FILES", required=False)
        bands = self.text("BANDS")
        if rasters := self.rasters("IMAGES"):
            for other in ("IMAGE", "BAND_FILES"):
                self.one_of("IMAGES", other)
            return Image.several(side_by_side(rasters), bands)
        rasters = (
            [self.required_raster("IMAGE")] if self.has("IMAGE") else self.rasters("BAND_FILES")
        )
        picks = len(rasters) == 1 and self.number("NIR") == len(rasters[0].bands)
        for raster in filter(has_data_in_alpha, () if bands or picks else rasters):
            self.feedback.warn(
                "The last band of '{name}' is marked as transparency, and is not used. If it is "
                "near infrared, set `bands` to red,green,blue,nir.",
                name=raster.name,
            )
        return [Image.of(rasters, bands, with_alpha=picks)] if rasters else []

    def band(self, name: str, image: Image) -> int | None:
        """The place among the image's bands of one that is picked by its number."""
        if (number := self.number(name)) is None or number < 1:
            return None
        if number > len(image.roles):
            raise InputError("'{name}' has no band {number}.", name=image.name, number=number)
        return int(number) - 1

    def inputs(self, other_crs: str = "") -> Inputs:
        """Heights, and the image if there is one."""
        return self._checked(self.heights(required=True), self.images(), other_crs)

    def image_inputs(self, other_crs: str = "") -> Inputs:
        """An image, with any heights and extra layers."""
        if not self.has("IMAGES"):
            self.one_of("IMAGE", "BAND_FILES")
        return self._checked(self.heights(), self.images(), other_crs, on_image=True)

    def any_inputs(self, other_crs: str = "") -> Inputs:
        if not self.has("IMAGE", "BAND_FILES", "IMAGES", "DSM", "DTM", "NDSM"):
            raise InputError("Give an image, or either `dsm` or `ndsm`, as the model needs.")
        return self._checked(self.heights(), self.images(), other_crs)

    def labels(
        self, layer: str = "LABELS", alternative: str = "LABEL_RASTER", *, keep_fields: bool = False
    ) -> LabelSource:
        from ..core.scene.labels import LabelSource

        self.one_of(layer, alternative)
        features = self.features(layer, self.text("FIELD"), keep_fields=keep_fields)
        labels = features or self.required_raster(alternative)
        if isinstance(labels, Raster):
            labels = labels.with_crs(labels.grid.crs or self.crs())
        return LabelSource(labels, self.features("AREA"))

    def corrections(self) -> Corrections | None:
        if not (polygons := self.features("CORRECTIONS", self.text("CORRECTION_FIELD"))):
            return None
        from ..core.landcover.impervious import Corrections

        return Corrections(polygons)
