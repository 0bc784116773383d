"""The algorithm `updateregister`. Boxes are (top, left, bottom, right) in metres."""

from datetime import date

import pytest
import shapely
from osgeo import ogr
from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer
from shapely import affinity

import geodata
from geodata import NORTH, WEST, column, read_layer, write_layer, write_rows
from reviews import accept_all, edit, save_as, stored, surface_of
from toolbox import logged, refused, run, selection


def box(*sides):
    return geodata.box(*sides, cell=1)


HOUSES = {
    "B-07": box(10, 10, 20, 16),
    "B-02": box(10, 22, 20, 28),
    "B-11": box(40, 10, 50, 20),  # is demolished
    "B-04": box(40, 30, 50, 40),  # is extended
    "B-05": box(40, 60, 50, 80),  # is reduced
}
ROOFS = [box(10, 10, 20, 28), box(40, 30, 50, 45), box(40, 60, 50, 70)]
ROWS = [{"label": name, "owner": f"Ö {name}", "shape": shape} for name, shape in HOUSES.items()]
AREAS = {"B-07": 60, "B-02": 60, "B-04": 150, "B-05": 100, "B-12": 60}


def compared(register, folder):
    run(
        "buildingchanges",
        DETECTED=write_layer(folder / "roofs.gpkg", ROOFS),
        REGISTER=register,
        DSM=surface_of(folder / "dsm.tif", ROOFS),
        AREA=write_layer(folder / "area.gpkg", [box(0, 0, 100, 100)]),
        OUTPUT=folder / "changes.gpkg",
    )
    changes = accept_all(folder / "changes.gpkg")
    return {"CHANGES": changes, "REGISTER": register, "OUTPUT": folder / "updated.gpkg"}


@pytest.fixture
def review(tmp_path):
    return compared(write_rows(tmp_path / "register.gpkg", ROWS), tmp_path) | {"KEY": "label"}


def areas(source):
    return {row["label"]: round(row["shape"].area, 3) for row in read_layer(source)}


def test_accepted_changes_are_applied(review, tmp_path):
    edit(review["CHANGES"], lambda _, row: row["status"] == "new" and {"owner": "typed"})
    results = run("updateregister", **review, DATE="2026-03-31", REMOVED=tmp_path / "gone.shp")
    rows, (gone,) = read_layer(results["OUTPUT"]), read_layer(results["REMOVED"])
    assert areas(results["OUTPUT"]) == AREAS
    assert list(stored(review["OUTPUT"])) == [1, 2, 4, 5, 6]
    assert [row["changed_as"] for row in rows] == [None, None, "extended", "reduced", "new"]
    assert [(row["owner"], row["changed_on"]) for row in (rows[0], rows[-1], gone)] == [
        ("Ö B-07", None),
        ("typed", "2026/03/31"),
        ("Ö B-11", "2026/03/31"),
    ]
    assert (gone["src_fid"], gone["shape"].equals(HOUSES["B-11"])) == (3, True)
    assert rows[-1]["shape"].equals(box(10, 16, 20, 22))
    assert [results[f"{each}_COUNT"] for each in ("ADDED", "CHANGED", "REMOVED")] == [1, 2, 1]


def test_an_updated_register_has_no_changes_and_can_be_updated_again(review, tmp_path):
    run("updateregister", **review, DATE="2020-01-02")
    (tmp_path / "again").mkdir()
    again = compared(review["OUTPUT"], tmp_path / "again")
    assert set(column(again["CHANGES"], "status")) == {"unchanged"}
    edit(again["CHANGES"], lambda n, _: n == 0 and {"status": "demolished", "decision": "Accept "})
    run("updateregister", **again)
    assert read_layer(again["OUTPUT"]) == read_layer(review["OUTPUT"])[1:]


@pytest.mark.parametrize("key", ["label", None])
@pytest.mark.parametrize("ending", ["shp", "geojson"])
def test_both_may_be_sorted_filtered_and_saved_in_another_format(review, tmp_path, ending, key):
    accepted = "-where \"decision = 'accept'\" -t_srs EPSG:3857"
    changes = save_as(tmp_path / f"changes.{ending}", review["CHANGES"], accepted)
    sorted_rows = '-sql "SELECT geom, label, owner FROM register ORDER BY label" -unsetFid'
    register = save_as(tmp_path / f"register.{ending}", review["REGISTER"], sorted_rows)
    given = review | {"CHANGES": changes, "REGISTER": register, "KEY": key}
    results, log = logged("updateregister", **given)
    assert areas(results["OUTPUT"]) == AREAS
    assert ("ids in the field 'label'" in log) == (key is None)


def test_of_two_fields_that_look_like_ids_neither_is_guessed(tmp_path):
    rows = [row | {"permit": f"P{number}"} for number, row in enumerate(ROWS)]
    register = save_as(tmp_path / "register.shp", write_rows(tmp_path / "rows.gpkg", rows))
    results, log = logged("updateregister", **compared(register, tmp_path))
    new = read_layer(results["OUTPUT"])[-1]
    assert (new["label"], new["permit"], "seems to hold ids" in log) == (None, None, True)


def test_unsaved_decisions_and_a_house_drawn_by_hand(review):
    edit(review["CHANGES"], lambda *_: {"decision": None})
    layer = QgsVectorLayer(str(review["CHANGES"]))
    layer.startEditing()
    layer.changeAttributeValue(3, layer.fields().indexOf("decision"), "accept")
    drawn = QgsFeature(layer.fields())
    drawn["status"], drawn["decision"] = "new", "accept"
    drawn.setGeometry(QgsGeometry.fromWkt(box(12, 28.5, 18, 33).wkt))
    layer.addFeature(drawn)
    rows = read_layer(run("updateregister", **review | {"CHANGES": layer})["OUTPUT"])
    assert column(review["OUTPUT"], "label") == ["B-07", "B-02", "B-04", "B-05", "B-12"]
    assert rows[-1]["shape"].equals(box(12, 28, 18, 33))
    assert rows[-1]["changed_on"] == f"{date.today():%Y/%m/%d}"


def test_a_reviewer_may_swap_new_and_extended(review):
    swapped = {
        "new": {"status": "extended", "shape": box(12, 16.3, 20, 19)},
        "extended": {"status": "new"},
    }
    edit(review["CHANGES"], lambda _, row: swapped.get(row["status"]))
    rows = read_layer(run("updateregister", **review)["OUTPUT"])
    assert areas(review["OUTPUT"]) == AREAS | {"B-07": 84, "B-04": 100, "B-12": 50}
    assert [row["changed_as"] for row in rows] == ["extended", None, None, "reduced", "new"]
    assert rows[-1]["shape"].equals(box(40, 40, 50, 45))


def test_selected_changes_are_applied_to_the_whole_register(review):
    with selection(review["CHANGES"], [3]) as changes, selection(review["REGISTER"], [3]) as some:
        run("updateregister", **review | {"CHANGES": changes, "REGISTER": some})
    assert areas(review["OUTPUT"]) == {"B-07": 60, "B-02": 60, "B-04": 100, "B-05": 200}


def test_changes_against_another_register_are_refused(review, tmp_path):
    run("updateregister", **review | {"OUTPUT": tmp_path / "once.gpkg"})
    nudged = [ROWS[0] | {"shape": affinity.translate(ROWS[0]["shape"], 0.01)}, *ROWS[1:]]
    renamed = [row | {"label": f"X{row['label']}"} for row in ROWS]
    only_new = save_as(tmp_path / "new.gpkg", review["CHANGES"], "-where \"status = 'new'\"")
    for given in (
        {"REGISTER": tmp_path / "once.gpkg"},
        {"REGISTER": tmp_path / "once.gpkg", "CHANGES": only_new, "KEY": None},
        {"REGISTER": write_rows(tmp_path / "nudged.gpkg", nudged)},
        {"REGISTER": write_rows(tmp_path / "fewer.gpkg", ROWS[1:]), "KEY": None},
        {"REGISTER": write_rows(tmp_path / "renamed.gpkg", renamed)},
    ):
        with refused("another register", tmp_path):
            run("updateregister", **review | given)


@pytest.mark.parametrize(
    ("message", "row", "values", "given"),
    [
        ("has the decision 'yes'", 2, {"decision": "yes"}, {}),
        ("has the status 'gone'", 2, {"status": "gone"}, {}),
        ("linked to none", 5, {"status": "demolished"}, {}),
        ("linked to none", 5, {"status": "extended", "shape": box(70, 70, 80, 80)}, {}),
        ("lies mostly on buildings", 0, {"status": "new", "decision": "accept"}, {}),
        ("lies mostly on buildings", 5, {"shape": HOUSES["B-07"]}, {}),
        ("year-month-day", 0, {}, {"DATE": "03/04/2026"}),
        ("no field 'nr'", 0, {}, {"KEY": "nr"}),
    ],
)
def test_what_cannot_be_applied_is_refused(review, tmp_path, message, row, values, given):
    edit(review["CHANGES"], lambda number, _: number == row and values)
    with refused(message, tmp_path):
        run("updateregister", **review | given)


def test_of_two_flats_with_one_outline_the_accepted_one_goes(tmp_path):
    rows = [*ROWS, ROWS[2] | {"label": "B-01"}, {"label": "B-03", "owner": "", "shape": None}]
    given = compared(write_rows(tmp_path / "register.gpkg", rows), tmp_path)
    edit(given["CHANGES"], lambda _, row: row["label"] != "B-01" and {"decision": "reject"})
    given["REGISTER"] = write_rows(tmp_path / "reversed.gpkg", rows[::-1])
    run("updateregister", **given)
    assert column(given["OUTPUT"], "label") == ["B-03", *list(HOUSES)[::-1]]


@pytest.mark.parametrize("ending", ["gpkg", "shp"])
def test_arcs_and_z_stay_and_new_outlines_get_a_z(tmp_path, ending):
    x, y = WEST + 90, NORTH - 90
    tower = f"CURVEPOLYGON Z(CIRCULARSTRING Z({x} {y} 4,{x + 6} {y} 4,{x} {y} 4))"
    shapes = [shapely.force_3d(each, 7).wkt for each in HOUSES.values()]
    given = compared(write_layer(tmp_path / "register.gpkg", [*shapes, tower]), tmp_path)
    edit(given["CHANGES"], lambda number, _: number == 5 and {"decision": "reject"})
    run("updateregister", **given | {"OUTPUT": tmp_path / f"a.{ending}"})
    *others, kept, new = map(ogr.CreateGeometryFromWkb, stored(tmp_path / f"a.{ending}").values())
    if ending == "gpkg":
        assert kept.ExportToIsoWkb() == stored(given["REGISTER"])[6]
    for each in (*others, new):
        assert {z for _, _, z in each.GetGeometryRef(0).GetPoints()} == {7}


def test_a_register_from_postgis_can_replace_an_earlier_result(tmp_path):
    rows = [row | {"ogc_fid": number} for number, row in enumerate(ROWS)]
    given = compared(write_rows(tmp_path / "register.gpkg", rows), tmp_path)
    for _ in range(2):
        run("updateregister", **given)
    assert column(given["OUTPUT"], "ogc_fid") == [0, 1, 3, 4, 5]


def test_a_key_whose_name_a_shapefile_cuts_is_not_taken_for_its_namesake(tmp_path):
    rows = [
        {"building_id_old": "none", "building_id": number, "shape": shape}
        for number, shape in enumerate(HOUSES.values(), 1)
    ]
    given = compared(write_rows(tmp_path / "register.gpkg", rows), tmp_path)
    given["CHANGES"] = save_as(tmp_path / "changes.shp", given["CHANGES"])
    run("updateregister", **given, KEY="building_id")
    assert column(given["OUTPUT"], "building_id") == [1, 2, 4, 5, 6]
