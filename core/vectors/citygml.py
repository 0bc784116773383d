"""Find the CityGML buildings that GDAL, and so QGIS, reads only in part."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, iterparse  # nosec B405

from ..errors import InputError

ENDINGS = (".gml", ".xml", ".citygml")
HEADER_BYTES = 2**16
NAMESPACE = b"opengis.net/citygml"
OWN_SHAPE = re.compile(r"\}lod\d(Solid|MultiSurface|FootPrint|RoofEdge)$")


def require_whole_buildings(path: Path) -> None:
    """Refuse a CityGML file unless each building has one shape, as GDAL keeps only the last."""
    if path.suffix.lower() not in ENDINGS or not path.is_file():
        return
    with path.open("rb") as file:
        if NAMESPACE not in file.read(HEADER_BYTES):
            return
        file.seek(0)
        for _, element in iterparse(file):  # nosec B314
            if not element.tag.endswith("}Building"):
                continue
            if not _is_read_whole(element):
                raise InputError(
                    "'{name}' has CityGML buildings that consist of several parts, or only of "
                    "walls and roofs. QGIS and GDAL read these incompletely, also when they export "
                    "them. Use the agency's footprints, or export footprints from a CityGML "
                    "program such as the 3D City Database.",
                    name=path.name,
                )
            element.clear()


def _is_read_whole(building: Element) -> bool:
    bodies = [building, *building.iterfind(".//{*}BuildingPart")]
    drawn = [
        body
        for body in bodies
        if _has_own_shape(body) or body.find("{*}boundedBy//{*}Polygon") is not None
    ]
    return len(drawn) <= 1 and all(map(_has_own_shape, drawn))


def _has_own_shape(body: Element) -> bool:
    return any(OWN_SHAPE.search(child.tag) for child in body)
