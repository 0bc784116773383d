"""Sentinel-2, levels 1C and 2A."""

import re
from xml.etree.ElementTree import Element  # nosec B405

import numpy as np

from ...raster.band_names import SENTINEL_2, role_of
from ...vectors import Features
from .product import CloudRaster, Files, Product, ProductBand, finite, xml_of

METADATA = re.compile(r"mtd_msil(1c|2a)\.xml")
USUAL = ("b2", "b3", "b4", "b5", "b6", "b7", "b8", "b8a", "b11", "b12")
SATURATED = 65535
OBSCURED = (0, 1, 3, 8, 9, 10)  # scene classes: nodata, defective, shadow, clouds and cirrus


def read_sentinel(metadata: str, files: Files) -> Product:
    """Read a product from its MTD_MSIL1C.xml or MTD_MSIL2A.xml."""
    root = xml_of(metadata)
    listed = [each.text or "" for each in _tagged(root, "IMAGE_FILE(_2A)?")]
    by_band: dict[str, list[str]] = {}
    for name in sorted(listed):  # the folders R10m, R20m and R60m
        if found := re.search(r"_(B\d[\dA]|SCL)(_\d\dm)?$", name.strip()):
            by_band.setdefault(found[1], []).extend(f"{name.strip()}.{e}" for e in ("jp2", "tif"))
    quantification = finite(_tagged(root, "((L2A_)?BOA_)?QUANTIFICATION_VALUE")[0].text)
    added = _tagged(root, "(BOA|RADIO)_ADD_OFFSET")  # from baseline 04.00 on
    offsets = {int(each.attrib["band_id"]): finite(each.text) for each in added}
    bands = []
    for band_id, (number, role) in enumerate(SENTINEL_2.items()):
        name = next((name for name in by_band if role_of(name) == number), number.upper())
        offset = offsets[band_id] / quantification if offsets else 0
        paths = tuple(by_band.get(name, ()))
        bands.append(ProductBand(name, role, paths, 1 / quantification, offset, (0, SATURATED)))
    title = f"Sentinel-2 {root.findtext('.//PROCESSING_LEVEL')}"
    usual = tuple(SENTINEL_2[number] for number in USUAL)
    return Product(title, tuple(bands), usual, _clouds(by_band.get("SCL", []), files))


def _tagged(root: Element, pattern: str) -> list[Element]:
    return [each for each in root.iter() if re.fullmatch(pattern, each.tag)]


def _clouds(scene_classes: list[str], files: Files) -> CloudRaster | Features | None:
    """Give the scene classification of level 2A, or else the cloud mask of level 1C."""
    for name in scene_classes:
        if raster := files.raster(name):
            return CloudRaster(raster, lambda codes: np.isin(codes[0], OBSCURED))
    if raster := files.raster("MSK_CLASSI_B00.jp2"):
        return CloudRaster(raster, lambda flags: flags[0] + flags[1] > 0)  # opaque, or cirrus
    path = files.path("MSK_CLOUDS_B00.gml")
    return _cloud_polygons(path) if path else None


def _cloud_polygons(path: str) -> Features:
    """Read the clouds of a baseline before 04.00. GDAL's reader would write a file beside them."""
    import shapely

    polygons = []
    for polygon in xml_of(path).iterfind(".//{*}Polygon"):
        shell, *holes = (
            np.array((ring.text or "").split(), float).reshape(-1, 2)
            for ring in polygon.iterfind(".//{*}posList")
        )
        polygons.append(shapely.Polygon(shell, holes).wkb)
    return Features("clouds", "", polygons)
