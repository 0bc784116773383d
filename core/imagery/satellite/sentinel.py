"""Sentinel-2, levels 1C and 2A."""

import re

import numpy as np

from ...raster.band_names import SENTINEL_2, role_of
from ...vectors import Features
from .product import CloudRaster, Files, Product, ProductBand, finite, xml_of

METADATA = re.compile(r"mtd_msil(1c|2a)\.xml")
USUAL = ("b2", "b3", "b4", "b5", "b6", "b7", "b8", "b8a", "b11", "b12")
SATURATED = 65535
UNSEEN = (0, 1, 3, 8, 9, 10)  # scene classes: nodata, defective, shadow, clouds and cirrus


def read_sentinel(metadata: str, files: Files) -> Product:
    root = xml_of(metadata)
    listed = [each.text or "" for each in root.iter() if re.fullmatch("IMAGE_FILE(_2A)?", each.tag)]
    by_band: dict[str, list[str]] = {}
    for name in sorted(listed):  # the folders R10m, R20m and R60m
        if found := re.search(r"_(B\d[\dA]|SCL)(_\d\dm)?$", name.strip()):
            by_band.setdefault(found[1], []).extend(f"{name.strip()}.{e}" for e in ("jp2", "tif"))
    scale = next(
        finite(each.text)
        for each in root.iter()
        if re.fullmatch("((L2A_)?BOA_)?QUANTIFICATION_VALUE", each.tag)
    )
    offsets = {
        int(each.attrib["band_id"]): finite(each.text)
        for each in root.iter()
        if each.tag in ("BOA_ADD_OFFSET", "RADIO_ADD_OFFSET")
    }
    bands = []
    for place, (number, role) in enumerate(SENTINEL_2.items()):
        name = next((name for name in by_band if role_of(name) == number), number.upper())
        offset = offsets[place] / scale if offsets else 0
        paths = tuple(by_band.get(name, ()))
        bands.append(ProductBand(name, role, paths, 1 / scale, offset, (0, SATURATED)))
    title = f"Sentinel-2 {root.findtext('.//PROCESSING_LEVEL')}"
    usual = tuple(SENTINEL_2[number] for number in USUAL)
    return Product(title, tuple(bands), usual, _clouds(by_band.get("SCL", []), files))


def _clouds(scene_classes: list[str], files: Files) -> CloudRaster | Features | None:
    for name in scene_classes:
        if raster := files.raster(name):
            return CloudRaster(raster, _is_unseen)
    if raster := files.raster("MSK_CLASSI_B00.jp2"):
        return CloudRaster(raster, _is_opaque_or_cirrus)
    path = files.path("MSK_CLOUDS_B00.gml")
    return _cloud_polygons(path) if path else None


def _is_unseen(codes: np.ndarray) -> np.ndarray:
    return np.isin(codes[0], UNSEEN)


def _is_opaque_or_cirrus(flags: np.ndarray) -> np.ndarray:
    return flags[:2].max(axis=0) > 0


def _cloud_polygons(path: str) -> Features:
    """Before baseline 04.00. GDAL's reader of GML would write a file beside it."""
    import shapely

    polygons = []
    for polygon in xml_of(path).iterfind(".//{*}Polygon"):
        shell, *holes = (
            np.array((ring.text or "").split(), float).reshape(-1, 2)
            for ring in polygon.iterfind(".//{*}posList")
        )
        polygons.append(shapely.Polygon(shell, holes).wkb)
    return Features("clouds", "", polygons)
