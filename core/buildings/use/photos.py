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
    """Also in its folders, but nothing hidden."""
    found = [
        path
        for path in sorted(folder.absolute().rglob("*"))
        if path.suffix.lower() in ENDINGS
        and not any(
            part.startswith((".", "__MACOSX")) for part in path.relative_to(folder.absolute()).parts
        )
    ]
    if not found:
        raise InputError("'{path}' is no folder with photos.", path=folder)
    return found


def pixels_of(path: Path, side: int) -> np.ndarray | None:
    """Upright and squeezed into a square, as (3, side, side) bytes. None if it is unreadable."""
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
    readable: bool = True
    longitude: float = math.nan
    latitude: float = math.nan
    heading: float = math.nan  # degrees clockwise from north

    @classmethod
    def of(cls, path: Path) -> Camera:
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
    try:
        numbers = parts if isinstance(parts, tuple) else (parts,)
        value = sum(float(part) / 60**place for place, part in enumerate(numbers))
    except (TypeError, ValueError, ZeroDivisionError):
        return math.nan
    return -value if negative in str(side).upper() else value
