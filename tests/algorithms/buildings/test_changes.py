"""The algorithm `buildingchanges`. Boxes are (top, left, bottom, right) in metres."""

import re

import numpy as np
import pytest
import shapely
from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer
from qgis.PyQt.QtCore import QDate
from shapely import affinity

from urbanfabric.algorithms.styles import STYLES

import geodata
from geodata import NORTH, WEST, read_layer, read_raster, transform, write_layer, write_raster
from toolbox import logged, refused, run, selection


def box(*sides):
    return geodata.box(*sides, cell=1)


REGISTER = {
    **{f"terrace {n}": box(10, 10 + 5 * n, 20, 15 + 5 * n) for n in range(10) if n != 4},
    "gone": box(40, 10, 50, 20),
    "grown": box(40, 30, 50, 40),
    "shrunk": box(40, 60, 50, 80),
    "split": box(70, 10, 80, 40),
    "shed": box(70, 60, 72, 62),
    "under nodata": box(100, 10, 110, 20),
    "corner": box(100, 70, 110, 80),
    "off the raster": box(100, 290, 110, 300),
}
ROOFS = [
    box(10, 10, 20, 60),
    box(40, 30, 50, 45),
    box(40, 60, 50, 70),
    box(70, 10, 80, 24.3),
    box(70, 25.7, 80, 40),
    box(70, 60, 72, 62),
    box(85, 45, 93, 53),
    box(100, 70, 110, 80),
    box(10, 170, 20, 180),
]
EXPECTED = dict.fromkeys(REGISTER, "unchanged") | {
    "gone": "demolished",
    "grown": "extended",
    "shrunk": "reduced",
    "under nodata": "not assessable",
    "off the raster": "not assessable",
}


@pytest.fixture
def town(tmp_path):
    heights = np.zeros((130, 200), np.float32)
    for roof in ROOFS:
        rows, columns = np.indices(heights.shape) + 0.5
        heights[shapely.contains_xy(roof, WEST + columns - 0.7, NORTH - rows + 0.5)] = 6
    heights[95:115, 5:25] = np.nan
    # With an overhang, and shifted.
    roofs = [affinity.translate(roof.buffer(0.4, join_style="mitre"), 0.7, -0.5) for roof in ROOFS]
    return {
        "DETECTED": write_layer(tmp_path / "detected.gpkg", roofs),
        "REGISTER": write_layer(
            tmp_path / "register.gpkg", list(REGISTER.values()), list(REGISTER)
        ),
        "DSM": write_raster(tmp_path / "dsm.tif", heights + 1, transform(1)),
        "OUTPUT": tmp_path / "changes.gpkg",
    }


def changes(**parameters):
    rows = read_layer(run("buildingchanges", **parameters)["OUTPUT"])
    return {row["class"]: row for row in rows if row["class"]}, [
        row for row in rows if not row["class"]
    ]


@pytest.mark.parametrize("crs", [None, "EPSG:4326", "EPSG:3857"])
def test_every_status(town, tmp_path, crs):
    register = write_layer(tmp_path / "r.gpkg", list(REGISTER.values()), list(REGISTER), to_crs=crs)
    known, added = changes(**town | {"REGISTER": register}, REPORT=tmp_path / "r.html")
    assert {name: row["status"] for name, row in known.items()} == EXPECTED
    assert [row["status"] for row in added] == ["new", "new", "not assessable"]
    assert [row["change_m2"] for row in added] == pytest.approx([54, 77, 0], abs=3)
    assert [known[name]["change_m2"] for name in ("gone", "grown", "shrunk")] == pytest.approx(
        [100, 5.4 * 10.8, 96], abs=3
    )
    assert [known[name]["priority"] for name in ("gone", "grown", "split")] == [3, 2, 0]
    assert known["gone"]["shape"].equals(read_layer(register)[9]["shape"])
    assert f"{14 / 15:.1%}" in (tmp_path / "r.html").read_text("utf-8")


def test_an_area_says_what_was_surveyed_and_what_the_register_covers(town, tmp_path):
    area = write_layer(tmp_path / "area.gpkg", [box(0, 0, 35, 200), box(0, 25, 130, 200)])
    known, added = changes(**town | {"DSM": None}, AREA=area)
    assert [known[name]["status"] for name in ("gone", "under nodata")] == ["not assessable"] * 2
    assert [row["status"] for row in added] == ["new"] * 3


@pytest.mark.parametrize("given", ["AREA", "DSM"])
def test_nothing_is_lost_without_heights_that_show_roofs(town, tmp_path, given):
    inputs = {
        "AREA": write_layer(tmp_path / "area.gpkg", [box(0, 0, 130, 200)]),
        "DSM": write_raster(tmp_path / "dtm.tif", np.ones((130, 200), np.float32), transform(1)),
    }
    outputs = {"PARTS": tmp_path / "parts.gpkg", "REPORT": tmp_path / "r.html"}
    known, _ = changes(**town | {"DSM": None, given: inputs[given]}, **outputs)
    for name in ("gone", "shrunk"):
        row = known[name]
        assert (row["status"], row["reason"], row["priority"]) == (
            "not assessable",
            "no heights",
            1,
        )
        assert row["shape"].equals(REGISTER[name])
    assert {part["part"] for part in read_layer(outputs["PARTS"])} == {"added"}


def test_storeys_are_found_whatever_the_datum_of_the_earlier_survey(town, tmp_path):
    earlier = read_raster(town["DSM"]) + 43
    earlier[10:21, 10:16] -= 3
    earlier[100:111, 70:81] += 6
    earlier[70:80, 10:40] += 1
    known, _ = changes(**town, EARLIER_DSM=write_raster(tmp_path / "e.tif", earlier, transform(1)))
    moved = {"terrace 0": "raised", "corner": "lowered"}
    assert {name: row["status"] for name, row in known.items()} == EXPECTED | moved
    assert [known[name]["rise_m"] for name in (*moved, "split")] == [3, -6, None]


def test_no_detection_at_all(town, tmp_path):
    known, added = changes(
        **town | {"DETECTED": write_layer(tmp_path / "none.gpkg", [])}, REPORT=tmp_path / "r.html"
    )
    statuses = {name: row["status"] for name, row in known.items()}
    assert statuses == dict.fromkeys(REGISTER, "not assessable") | {"gone": "demolished"}
    assert not added


@pytest.mark.parametrize("ending", ["gpkg", "shp"])
def test_the_registers_fields_and_odd_features_are_kept(town, tmp_path, ending):
    fields = "field=fid:integer&field=STATUS:string&field=built:date&field=note:string"
    layer = QgsVectorLayer(f"Polygon?crs=EPSG:32631&{fields}", "register", "memory")
    corners = REGISTER["corner"].exterior.coords
    bow = shapely.Polygon([corners[0], corners[2], corners[1], corners[3]])
    for shape in (REGISTER["gone"], REGISTER["gone"], bow, None):
        feature = QgsFeature(layer.fields())
        feature.setAttributes([7, "Gällande 建", QDate(1931, 5, 4), None])
        feature.setGeometry(QgsGeometry.fromWkt(shape.wkt if shape else ""))
        layer.dataProvider().addFeature(feature)
    results = run(
        "buildingchanges", **town | {"REGISTER": layer, "OUTPUT": tmp_path / f"a.{ending}"}
    )
    rows = read_layer(results["OUTPUT"])[:4]
    assert [row["status"] for row in rows] == [
        "demolished",
        "demolished",
        "extended",
        "not assessable",
    ]
    assert {(row["src_fid"], row["src_STATUS"], row["built"], row["note"]) for row in rows} == {
        (7, "Gällande 建", "1931/05/04", None)
    }


def test_inputs_that_would_demolish_everything_are_refused(town, tmp_path):
    far = write_layer(tmp_path / "far.gpkg", [shapely.box(0, 0, 10, 10)])
    for message, parameters in (
        ("Give DSM or AREA", {"DSM": None}),
        ("Give both", {"DSM": None, "AREA": far, "EARLIER_DSM": town["DSM"]}),
        ("lies in what was surveyed", {"AREA": far}),
        ("lies far from", {"DETECTED": far}),
    ):
        with refused(message, tmp_path):
            run("buildingchanges", **town | parameters)


@pytest.mark.parametrize("metres", [0, 17])
def test_a_register_too_far_off_to_be_fitted_is_pointed_out(town, tmp_path, metres):
    shapes = [affinity.translate(each, 0, -metres) for each in REGISTER.values()]
    register = write_layer(tmp_path / "moved.gpkg", shapes)
    _, log = logged("buildingchanges", **town | {"REGISTER": register})
    assert ("check the CRS and the datum" in log) == bool(metres)


def test_a_small_house_under_nodata_and_an_extension_at_the_edge_of_the_register(town, tmp_path):
    heights = np.ones((130, 200), np.float32)
    heights[40:46, 10:17] = np.nan
    houses = {"dark": box(40, 10, 46, 17), "edge": box(40, 30, 50, 40)}
    known, added = changes(
        DETECTED=write_layer(tmp_path / "d.gpkg", [box(40, 30, 50, 46)]),
        REGISTER=write_layer(tmp_path / "r.gpkg", list(houses.values()), list(houses)),
        DSM=write_raster(tmp_path / "d.tif", heights, transform(1)),
        OUTPUT=town["OUTPUT"],
    )
    assert ([row["status"] for row in known.values()], added) == (
        ["not assessable", "extended"],
        [],
    )


def test_a_detection_beyond_the_register_goes_with_the_building_next_to_it(town):
    whole = changes(**town)
    with selection(town["REGISTER"], list(range(1, len(REGISTER) + 1))) as everything:
        assert changes(**town | {"REGISTER": everything}) == whole
    for name, expected in (("shrunk", ["not assessable"]), ("gone", [])):
        with selection(town["REGISTER"], [list(REGISTER).index(name) + 1]) as one:
            _, added = changes(**town | {"REGISTER": one})
        assert [row["status"] for row in added] == expected


def test_parts_are_what_was_added_and_lost_and_the_rows_show_the_result(town, tmp_path):
    results = run("buildingchanges", **town, PARTS=tmp_path / "parts.shp")
    rows, parts = read_layer(results["OUTPUT"]), read_layer(results["PARTS"])
    assert [(part["part"], part["status"]) for part in parts] == [
        ("lost", "demolished"),
        ("added", "extended"),
        ("lost", "reduced"),
        ("added", "new"),
        ("added", "new"),
    ]
    for part in parts[:3]:
        row = rows[part["change_row"] - 1]
        change = row["shape"] if part is parts[0] else row["shape"] ^ REGISTER[row["class"]]
        assert (change ^ part["shape"]).area < 0.01
    assert {row["decision"] for row in rows} == {None}
    assert [results["SHIFT_EAST"], results["SHIFT_NORTH"]] == pytest.approx([-0.7, 0.5], abs=0.2)


def test_the_report_lists_the_changes_with_pictures_and_keeps_ids_as_text(town, tmp_path):
    rows = [{"id": f"<b>{name}", "shape": shape} for name, shape in REGISTER.items()]
    register = geodata.write_rows(tmp_path / "r.gpkg", rows)
    run("buildingchanges", **town | {"REGISTER": register}, REPORT=tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert re.findall("&lt;b&gt;([a-z]+)", page) == ["gone", "shrunk", "grown"]
    assert page.count("data:image/png") == 1 + 5
    assert re.search(r"shifted -0\.\d m east and \+0\.\d m north", page)


def test_the_style_shows_the_roofs_and_offers_the_decisions(town):
    layer = QgsVectorLayer(run("buildingchanges", **town)["OUTPUT"])
    assert layer.loadNamedStyle(str(STYLES / "changes.qml"))[1]
    assert max(each.symbol().color().alpha() for each in layer.renderer().categories()) < 64
    widget = layer.editorWidgetSetup(layer.fields().indexOf("decision"))
    assert [name for each in widget.config()["map"] for name in each][1:] == ["accept", "reject"]
