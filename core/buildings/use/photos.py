"""Photos: where they are on disk, where they were taken, and their pixels."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps

from ...errors import InputError

ENDINGS = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".bmp", ".heic")
UNREADABLE = (OSError, SyntaxError, ValueError, Image.DecompressionBombError)


def photos_in(folder: Path) -> list[Path]:
    """List the photos in a folder and its subfolders, but nothing hidden."""
    root, found = folder.absolute(), []
    for path in sorted(root.rglob("*")):
        is_hidden = any(part.startswith((".", "__MACOSX")) for part in path.relative_to(root).parts)
        if path.suffix.lower() in ENDINGS and not is_hidden:
            found.append(path)
    if not found:
        raise InputError("'{path}' is no folder with photos.", path=folder)
    return found


def pixels_of(path: Path, side: int) -> np.ndarray | None:
    """Give a photo upright and squeezed to (3, side, side) bytes, or None if it is unreadable."""
    try:
        with Image.open(path) as photo:
            photo.draft("RGB", (side, side))
            upright = ImageOps.exif_transpose(photo)
            if upright.mode.startswith("I"):
                upright = Image.fromarray((np.asarray(upright) >> 8).astype(np.uint8))
            small = upright.convert("RGB").resize((side, side), Image.Resampling.BILINEAR)
    except UNREADABLE:
        return None
    return np.asarray(small).transpose(2, 0, 1)


@dataclass(frozen=True)
class Camera:
    """This is where a photo was taken, and in which direction. NaN is unknown."""

    readable: bool = True
    longitude: float = math.nan
    latitude: float = math.nan
    heading: float = math.nan  # degrees clockwise from north

    @classmethod
    def of(cls, path: Path) -> Camera:
        """Read a photo's EXIF tags."""
        try:
            with Image.open(path) as photo:
                gps = photo.getexif().get_ifd(ExifTags.IFD.GPSInfo)
                photo.draft("L", (1, 1))
                photo.load()  # a photo that is cut short still has its header
        except UNREADABLE:
            return cls(readable=False)
        tags = ExifTags.GPS
        latitude = _degrees(gps.get(tags.GPSLatitude), gps.get(tags.GPSLatitudeRef), "S")
        longitude = _degrees(gps.get(tags.GPSLongitude), gps.get(tags.GPSLongitudeRef), "W")
        # Cameras without a fix write zeros.
        if not (abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude or longitude)):
            return cls()
        return cls(True, longitude, latitude, _degrees(gps.get(tags.GPSImgDirection), "", "-"))


def _degrees(parts: object, side: object, negative: str) -> float:
    """Add up degrees, minutes and seconds, which are below 0 on the `negative` side."""
    try:
        numbers = parts if isinstance(parts, tuple) else (parts,)
        value = sum(float(part) / 60**position for position, part in enumerate(numbers))
    except (TypeError, ValueError, ZeroDivisionError):
        return math.nan
    return -value if negative in str(side).upper() else value
