"""Any image as a picture for the eye, in reports and on statements."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..geometry import Grid
from .image import Image
from .tone import Tone

COARSEST_ORTHOPHOTO = 2.0  # m: bytes in coarser cells are a satellite's, and often dark


@dataclass(frozen=True)
class Display:
    """Shows an image in its true colours, or else in three of its bands, or else in grey."""

    image: Image  # three bands or one, which are read as 0 to 255

    @classmethod
    def of(cls, image: Image) -> Display:
        """Choose the bands, and stretch all but the bytes of an orthophoto."""
        roles = image.visible()
        roles = roles[:3] if len(roles) >= 3 else roles[:1]
        image = image.picked([image.roles.index(role) for role in roles])
        is_fine = image.grid.cell_size < COARSEST_ORTHOPHOTO
        if is_fine and image.holds_bytes:
            return cls(image)
        cells = image.usual_cells()
        if not cells.size:
            return cls(image)
        return cls(replace(image, tone=Tone.of(cells) if is_fine else Tone.stretching(cells)))

    def pixels(self, grid: Grid, blank: int) -> np.ndarray:
        """Give all cells of a grid as (rows, columns, 3) bytes. Nodata is the grey `blank`."""
        levels = np.nan_to_num(self.image.read(grid, grid.window), nan=blank)
        bands = levels.clip(0, 255).round().astype(np.uint8)
        return np.dstack(list(np.broadcast_to(bands, (3, *grid.window.shape))))
