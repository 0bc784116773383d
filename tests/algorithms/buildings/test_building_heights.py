"""The algorithm `buildingheights`, and the solids of CityJSON files."""

import json
from collections import Counter

import numpy as np
import pytest
import shapely

from urbanfabric.benchmarks.heights import height_errors

from geodata import NORTH, WEST, box, read_layer, transform, write_layer, write_raster, write_rows
from toolbox import logged, refused, run, selection

FIELDS = ("height_m", "ground_m", "eaves_m", "ridge_m", "volume_m3", "storeys")
YARD = box(20, 20, 80, 80) - box(40, 40, 60, 60)
PAIR = box(20, 110, 40, 140) | box(60, 110, 80, 130)
PINCHED = box(100, 20, 130, 50) - box(110, 30, 120, 40) - box(100, 20, 110, 30)
BOW_TIE = shapely.Polygon(np.array(box(22, 112, 38, 138).exterior.coords)[[0, 2, 1, 3]])
SHAPES = {
    "yard": (YARD, 12),
    "pair": (PAIR, 7),
    "pinched": (PINCHED, 5),
    "<b>within the yard's wing</b> Ø": (box(22, 22, 38, 60), 12),
    "tiny": (box(30.1, 30.1, 30.3, 30.3), 12),
    "invalid": (BOW_TIE, 7),
    "demolished": (box(100, 100, 120, 120), 0),
    "on nodata": (box(150, 150, 170, 170), None),
    "far away": (box(9000, 9000, 9020, 9020), None),
    "no geometry": (None, None),
}


@pytest.fixture
def dsm(tmp_path):
    heights = np.full((200, 200), 50, np.float32)
    heights[20:80, 20:80], heights[40:60, 40:60], heights[100:130, 20:50] = 62, 50, 55
    heights[20:40, 110:140], heights[60:80, 110:130], heights[140:, 140:] = 57, 53, np.nan
    return write_raster(tmp_path / "dsm.tif", heights, nodata=np.nan)


@pytest.fixture
def register(tmp_path):
    rows = [{"name": name, "Height_M": 1, "shape": shape} for name, (shape, _) in SHAPES.items()]
    return write_rows(tmp_path / "register.gpkg", rows)


def volumes_in(path):
    """The file, and each building's volume by the divergence theorem, if its solids are closed."""
    city = json.loads(path.read_text("utf-8"))
    vertices = np.reshape(city["vertices"], (-1, 3)) * city["transform"]["scale"]
    assert len(np.unique(vertices, axis=0)) == len(vertices)
    volumes = Counter()
    for name, each in city["CityObjects"].items():
        for solid in each.get("geometry", []):
            (shell,) = solid["boundaries"]
            assert len(solid["semantics"]["values"][0]) == len(shell)
            rings = [ring for face in shell for ring in face]
            edges = Counter((ring[i - 1], ring[i]) for ring in rings for i in range(len(ring)))
            assert all(count == edges[end, start] == 1 for (start, end), count in edges.items())
            for ring in rings:
                corners = vertices[ring]
                normal = np.cross(corners, np.roll(corners, -1, axis=0)).sum(axis=0) / 2
                volumes[each.get("parents", [name])[0]] += normal @ corners[0] / 3
    return city, volumes


def test_any_register_keeps_its_fields_and_shapes_and_gets_heights(dsm, register, tmp_path):
    results, log = logged(
        "buildingheights", FOOTPRINTS=register, DSM=dsm, OUTPUT=tmp_path / "heights.gpkg"
    )
    rows = read_layer(results["OUTPUT"])
    assert [(row["name"], row["src_Height_M"]) for row in rows] == [(name, 1) for name in SHAPES]
    for row, (shape, height) in zip(rows, SHAPES.values(), strict=True):
        np.testing.assert_array_equal(*map(shapely.get_coordinates, (row["shape"], shape)))
        if height is None:
            assert [row[name] for name in FIELDS] == [None] * len(FIELDS)
        else:
            assert (row["height_m"], row["ground_m"]) == pytest.approx((height, 50), abs=0.05)
    assert (rows[1]["area_m2"], rows[1]["volume_m3"]) == (250, 150 * 7 + 100 * 3)
    assert results["COUNT"] == 7
    assert "2 footprints lie where there are no heights" in log
    with selection(register, [2, 4]) as some:
        chosen = run("buildingheights", FOOTPRINTS=some, DSM=dsm, OUTPUT=tmp_path / "some.gpkg")
    assert [[row[name] for name in FIELDS] for row in read_layer(chosen["OUTPUT"])] == [
        [rows[index][name] for name in FIELDS] for index in (1, 3)
    ]


def test_solids_are_closed_face_outwards_and_carry_the_attributes(dsm, register, tmp_path):
    run("buildingheights", FOOTPRINTS=register, DSM=dsm, CITYJSON=tmp_path / "town.city.json")
    city, volumes = volumes_in(tmp_path / "town.city.json")
    buildings = {k: each for k, each in city["CityObjects"].items() if each["type"] == "Building"}
    assert [each["attributes"]["name"] for each in buildings.values()] == list(SHAPES)
    for name, each in buildings.items():
        assert volumes[name] == pytest.approx(each["attributes"]["volume_m3"] or 0, 0.002, 0.05)
    assert buildings["building-1"]["attributes"]["storeys"] == 4
    assert buildings["building-2"]["children"] == ["building-2-1", "building-2-2"]
    assert city["metadata"]["referenceSystem"].endswith("/EPSG/0/32631")
    assert city["metadata"]["geographicalExtent"] == pytest.approx(
        [WEST + 10, NORTH - 65, 50, WEST + 70, NORTH - 10, 62], abs=0.01
    )


def test_a_register_in_degrees_stays_so_and_its_solids_are_in_metres(dsm, tmp_path):
    register = write_layer(tmp_path / "r.gpkg", [YARD], to_crs="EPSG:4326")
    outputs = {"OUTPUT": tmp_path / "a.gpkg", "CITYJSON": tmp_path / "a.json"}
    run("buildingheights", FOOTPRINTS=register, DSM=dsm, **outputs)
    (row,) = read_layer(tmp_path / "a.gpkg")
    assert row["shape"].equals(read_layer(register)[0]["shape"])
    city, volumes = volumes_in(tmp_path / "a.json")
    assert [row["volume_m3"], volumes["building-1"]] == pytest.approx([9600] * 2, abs=1)
    assert city["metadata"]["referenceSystem"].endswith("/32631")


def test_solids_in_feet_are_as_high_in_feet(tmp_path):
    heights = np.zeros((100, 100), np.float32)
    heights[30:60, 30:60] = 9
    ndsm = write_raster(tmp_path / "n.tif", heights, transform(2, 1e6, 2e5), "EPSG:2263")
    house = shapely.box(1e6 + 60, 2e5 - 120, 1e6 + 120, 2e5 - 60)
    register = write_layer(tmp_path / "r.gpkg", [house], crs="EPSG:2263")
    given = {"NDSM": ndsm, "HEIGHT_UNIT": "metres", "CITYJSON": tmp_path / "a.json"}
    run("buildingheights", FOOTPRINTS=register, **given)
    assert volumes_in(tmp_path / "a.json")[1]["building-1"] == pytest.approx(
        3600 * 9 / 0.3048, 1e-4
    )


def test_extracted_buildings_become_solids_too(village, tmp_path):
    outputs = {"OUTPUT": tmp_path / "a.gpkg", "CITYJSON": tmp_path / "a.json"}
    run("extractbuildings", DSM=village.dsm, **outputs)
    rows, (city, volumes) = read_layer(outputs["OUTPUT"]), volumes_in(outputs["CITYJSON"])
    assert len(rows) >= len(village.houses)
    for row, (name, building) in zip(rows, city["CityObjects"].items(), strict=True):
        assert building["attributes"] | {"shape": row["shape"]} == row
        assert volumes[name] == pytest.approx(row["area_m2"] * row["height_m"], rel=0.002)


def test_an_empty_register_works_and_a_wrong_one_is_refused(dsm, tmp_path):
    empty = write_layer(tmp_path / "empty.gpkg", [])
    assert (
        run("buildingheights", FOOTPRINTS=empty, DSM=dsm, CITYJSON=tmp_path / "a.json")["COUNT"]
        == 0
    )
    assert volumes_in(tmp_path / "a.json")[0]["CityObjects"] == {}
    elsewhere = write_layer(tmp_path / "elsewhere.gpkg", [box(9000, 0, 9020, 20)])
    with refused("'elsewhere' does not overlap"):
        run("buildingheights", FOOTPRINTS=elsewhere, DSM=dsm)
    with refused("or else point clouds"):
        run("buildingheights", FOOTPRINTS=elsewhere)


def test_points_give_the_heights_of_their_surface(data, tmp_path):
    delft = data / "delft"
    heights = []
    for given in ({"DSM": delft / "dsm.tif"}, {"POINTS": sorted(delft.glob("*.laz"))}):
        output = tmp_path / f"{len(heights)}.gpkg"
        run("buildingheights", FOOTPRINTS=delft / "cadastre.gpkg", OUTPUT=output, **given)
        heights.append(np.array([row["height_m"] for row in read_layer(output)], float))
    assert np.median(np.abs(heights[0] - heights[1])) < 0.25


def test_oosterdok_agrees_with_the_3dbag_without_its_dtm(data, tmp_path):
    heights, storeys = height_errors(data, tmp_path, with_dtm=False)
    assert np.nanmedian(np.abs(heights)) <= 0.5
    assert np.mean(np.abs(storeys) <= 1) >= 0.85
