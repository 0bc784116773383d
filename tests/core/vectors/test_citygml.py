"""A CityGML building is read whole, or its file is refused."""

import pytest
import shapely

from urbanfabric.core.errors import InputError
from urbanfabric.core.vectors import read_features


def nested(tags, content):
    for tag in reversed(tags.split()):
        content = f"<{tag}>{content}</{tag}>"
    return content


def square(x):
    corners = f"{x} 0 9 {x + 10} 0 9 {x + 10} 10 9 {x} 10 9 {x} 0 9"
    positions = f'<gml:posList srsDimension="3">{corners}</gml:posList>'
    return nested("gml:surfaceMember gml:Polygon gml:exterior gml:LinearRing", positions)


def solid(x):
    return nested("b:lod2Solid gml:Solid gml:exterior gml:CompositeSurface", square(x))


def roof(x):
    return nested("b:boundedBy b:RoofSurface b:lod2MultiSurface gml:MultiSurface", square(x))


def part(content):
    return nested("b:consistsOfBuildingPart b:BuildingPart", content)


def city(path, *buildings):
    members = "".join(nested("cityObjectMember b:Building", each) for each in buildings)
    path.write_text(
        '<?xml version="1.0"?><CityModel xmlns="http://www.opengis.net/citygml/2.0" '
        'xmlns:b="http://www.opengis.net/citygml/building/2.0" '
        f'xmlns:gml="http://www.opengis.net/gml">{members}</CityModel>'
    )
    return path


@pytest.mark.parametrize("building", [solid(50), solid(50) + roof(50), part(solid(50))])
def test_a_building_of_one_solid_is_read(tmp_path, building):
    features = read_features(city(tmp_path / "a.gml", solid(0), building))
    assert list(shapely.area(shapely.from_wkb(list(features.geometries)))) == [100, 100]


@pytest.mark.parametrize(
    "building",
    [
        part(solid(50)) + part(solid(60)),
        solid(50) + part(solid(60)),
        solid(50) + part(roof(60)),
        roof(50),
    ],
)
def test_a_building_that_would_lose_some_of_itself_is_refused(tmp_path, building):
    with pytest.raises(InputError, match="several parts, or only of walls and roofs"):
        list(read_features(city(tmp_path / "a.gml", solid(0), building)).geometries)
