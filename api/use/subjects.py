"""The parameters that learning and predicting building use share."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from ...core.errors import InputError
from ...core.vectors import Layer
from ..groups.heights import OptionalHeights
from ..groups.image import ImageFiles
from ..groups.scene import inputs_of
from ..parameters.inputs import Folder, Polygons, Table
from ..parameters.signature import ADVANCED
from ..parameters.values import Field
from ..run import Run

if TYPE_CHECKING:
    from ...models.use.subjects import Subjects

Footprints = Annotated[Layer | None, Polygons("Footprints")]


@dataclass(frozen=True, kw_only=True)
class UseSources:
    """What shows the buildings: matched photos, an image, heights, or a folder of photos."""

    run: Run
    matches: Annotated[Layer | None, Table("Matched photos")] = None
    key: Annotated[str, Field("The KEY that they were matched with", "footprints"), ADVANCED] = ""
    image: ImageFiles
    heights: OptionalHeights
    photos: Annotated[Path | None, Folder("Or, without footprints, a folder of photos")] = None

    def read(self, footprints: Layer | None, field: str = "") -> "Subjects":
        from ...models.use.subjects import Subjects

        if not footprints and (self.matches or not self.photos):
            raise InputError("Give `footprints`, or a folder of `photos`.")
        if footprints and self.photos and not self.matches:
            raise InputError(
                "Photos of footprints need `matches`, from 'Match photos to footprints'."
            )
        inputs = None
        if self.image.is_given or self.heights.are_given:
            crs = footprints.crs if footprints else ""
            inputs = inputs_of(self.run, self.heights, self.image.read(), other_crs=crs)
        return Subjects(
            footprints.features(field, keep_fields=True) if footprints else None,
            inputs,
            self.matches.features(keep_fields=True, header="photo") if self.matches else None,
            self.key,
            self.photos,
            self.run.feedback,
        )
