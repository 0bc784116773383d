"""Photos with the tags that cameras write."""

import numpy as np
from PIL import ExifTags, Image


def photo(path, position=None, heading=None, orientation=1):
    tags, exif = ExifTags.GPS, Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    if position:
        gps = {tags.GPSLongitudeRef: "W", tags.GPSLatitudeRef: "S"}
        for tag, degrees in zip(
            (tags.GPSLongitude, tags.GPSLatitude), np.abs(position), strict=True
        ):
            gps[tag] = (degrees // 1, degrees * 60 // 1 % 60, round(degrees * 3600 % 60, 4))
        exif[ExifTags.IFD.GPSInfo] = gps | (
            {} if heading is None else {tags.GPSImgDirection: heading}
        )
    picture = Image.new("RGB", (64, 32))
    picture.paste("white", (0, 0, 32, 32))
    picture.save(path, exif=exif)
