"""Landsat 4 to 9, Collection 2, levels 1 and 2."""

import json
import math
import re
from dataclasses import replace

from ...raster.band_names import LANDSAT_OLI, LANDSAT_TM
from .product import CloudRaster, Files, Product, ProductBand, finite, text_of, unsupported, xml_of

METADATA = re.compile(r"(.*)_mtl\.(txt|xml|json)")
SENSORS = {"OLI_TIRS": LANDSAT_OLI, "OLI": LANDSAT_OLI, "ETM": LANDSAT_TM, "TM": LANDSAT_TM}
USUAL = ("coastal", "blue", "green", "red", "nir", "swir1", "swir2")
OBSCURED = 0b11111  # bits of QA_PIXEL: fill, dilated cloud, cirrus, cloud and shadow

Groups = dict[str, dict[str, str]]


def read_landsat(metadata: str, files: Files) -> Product:
    """Read a product from its MTL file, in any of the three formats."""
    groups = _groups(metadata)
    contents, about = groups.get("PRODUCT_CONTENTS", {}), groups.get("IMAGE_ATTRIBUTES", {})
    if int(contents.get("COLLECTION_NUMBER", 0)) != 2 or about.get("SENSOR_ID") not in SENSORS:
        raise unsupported(files.name)
    level, roles, bands = contents["PROCESSING_LEVEL"], SENSORS[about["SENSOR_ID"]], []
    scaled = _level_2 if level.startswith("L2") else _level_1
    for key, file in contents.items():
        if found := re.fullmatch(r"FILE_NAME_(BAND_(?:ST_B)?(\d+)(?:_VCID_1)?)", key):
            band = ProductBand(f"B{found[2]}", roles[f"b{found[2]}"], (file,))
            bands.append(scaled(band, groups, found[1]))
    quality = files.raster(contents.get("FILE_NAME_QUALITY_L1_PIXEL", ""))
    clouds = CloudRaster(quality, lambda bits: (bits[0] & OBSCURED) > 0) if quality else None
    usual = tuple(role for role in USUAL if role in roles.values())
    title = f"{about['SPACECRAFT_ID'].replace('_', ' ').title()} {level}"
    return Product(title, tuple(bands), usual, clouds)


def _level_2(band: ProductBand, groups: Groups, key: str) -> ProductBand:
    """Scale a band to surface reflectance or temperature. `key` is its name in the metadata."""
    kind = "TEMPERATURE" if band.role.startswith("thermal") else "REFLECTANCE"
    group = groups[f"LEVEL2_SURFACE_{kind}_PARAMETERS"]
    scale, offset = finite(group[f"{kind}_MULT_{key}"]), finite(group[f"{kind}_ADD_{key}"])
    return replace(band, scale=scale, offset=offset)


def _level_1(band: ProductBand, groups: Groups, key: str) -> ProductBand:
    """Scale a band to top-of-atmosphere reflectance for the sun's elevation, or to radiance."""
    kind = "RADIANCE" if band.role.startswith("thermal") else "REFLECTANCE"
    group = groups["LEVEL1_RADIOMETRIC_RESCALING"]
    scale, offset = finite(group[f"{kind}_MULT_{key}"]), finite(group[f"{kind}_ADD_{key}"])
    if kind == "RADIANCE":
        k1, k2 = (finite(groups["LEVEL1_THERMAL_CONSTANTS"][f"K{n}_CONSTANT_{key}"]) for n in "12")
        return replace(band, scale=scale, offset=offset, planck=(k1, k2))
    sun = math.sin(math.radians(finite(groups["IMAGE_ATTRIBUTES"]["SUN_ELEVATION"])))
    return replace(band, scale=scale / sun, offset=offset / sun)


def _groups(path: str) -> Groups:
    """Read the metadata by group, because level 2 repeats its keys with the values of level 1."""
    if path.lower().endswith(".xml"):
        return {group.tag: {key.tag: key.text or "" for key in group} for group in xml_of(path)}
    if path.lower().endswith(".json"):
        return json.loads(text_of(path))["LANDSAT_METADATA_FILE"]
    groups: Groups = {}
    group: dict[str, str] = {}
    for key, value in re.findall(r'(\w+) *= *"?([^"\r\n]*)', text_of(path).decode("utf-8-sig")):
        if key == "GROUP":
            group = groups.setdefault(value.strip(), {})
        else:
            group[key] = value.strip()
    return groups
