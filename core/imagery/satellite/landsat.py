"""Landsat 4 to 9, Collection 2, levels 1 and 2."""

import json
import math
import re

import numpy as np

from ...raster.band_names import LANDSAT_OLI, LANDSAT_TM
from .product import CloudRaster, Files, Product, ProductBand, finite, text_of, unsupported, xml_of

METADATA = re.compile(r"(.*)_mtl\.(txt|xml|json)")
SENSORS = {"OLI_TIRS": LANDSAT_OLI, "OLI": LANDSAT_OLI, "ETM": LANDSAT_TM, "TM": LANDSAT_TM}
USUAL = ("coastal", "blue", "green", "red", "nir", "swir1", "swir2")
UNSEEN = 0b11111  # bits of QA_PIXEL: fill, dilated cloud, cirrus, cloud and shadow

Groups = dict[str, dict[str, str]]


def read_landsat(metadata: str, files: Files) -> Product:
    groups = _groups(metadata)
    contents, about = groups.get("PRODUCT_CONTENTS", {}), groups.get("IMAGE_ATTRIBUTES", {})
    if int(contents.get("COLLECTION_NUMBER", 0)) != 2 or about.get("SENSOR_ID") not in SENSORS:
        raise unsupported(files.name)
    level, roles, bands = contents["PROCESSING_LEVEL"], SENSORS[about["SENSOR_ID"]], []
    for key, file in contents.items():
        if found := re.fullmatch(r"FILE_NAME_(BAND_(?:ST_B)?(\d+)(?:_VCID_1)?)", key):
            role = roles[f"b{found[2]}"]
            scaling = (_level_2 if level.startswith("L2") else _level_1)(groups, found[1], role)
            bands.append(ProductBand(f"B{found[2]}", role, (file,), *scaling[:2], (0,), scaling[2]))
    quality = files.raster(contents.get("FILE_NAME_QUALITY_L1_PIXEL", ""))
    usual = tuple(role for role in USUAL if role in roles.values())
    title = f"{about['SPACECRAFT_ID'].replace('_', ' ').title()} {level}"
    return Product(
        title, tuple(bands), usual, CloudRaster(quality, _is_unseen) if quality else None
    )


def _is_unseen(quality: np.ndarray) -> np.ndarray:
    return quality[0] & UNSEEN > 0


def _level_2(groups: Groups, band: str, role: str) -> tuple[float, float, None]:
    kind = "TEMPERATURE" if role.startswith("thermal") else "REFLECTANCE"
    group = groups[f"LEVEL2_SURFACE_{kind}_PARAMETERS"]
    return finite(group[f"{kind}_MULT_{band}"]), finite(group[f"{kind}_ADD_{band}"]), None


def _level_1(
    groups: Groups, band: str, role: str
) -> tuple[float, float, tuple[float, float] | None]:
    """Reflectance at the top of the atmosphere for the sun's height, or brightness temperature."""
    kind = "RADIANCE" if role.startswith("thermal") else "REFLECTANCE"
    group = groups["LEVEL1_RADIOMETRIC_RESCALING"]
    scale, offset = finite(group[f"{kind}_MULT_{band}"]), finite(group[f"{kind}_ADD_{band}"])
    if kind == "RADIANCE":
        k1, k2 = (finite(groups["LEVEL1_THERMAL_CONSTANTS"][f"K{n}_CONSTANT_{band}"]) for n in "12")
        return scale, offset, (k1, k2)
    sun = math.sin(math.radians(finite(groups["IMAGE_ATTRIBUTES"]["SUN_ELEVATION"])))
    return scale / sun, offset / sun, None


def _groups(path: str) -> Groups:
    """By group, because a file of level 2 repeats its keys with the values of level 1."""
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
