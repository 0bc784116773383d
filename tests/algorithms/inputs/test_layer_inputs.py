"""Layers and tables as cadastres, CAD programs and spreadsheets deliver them."""

import numpy as np
import pytest
import shapely
from osgeo import gdal, ogr
from qgis.core import QgsVectorLayer, QgsVectorLayerJoinInfo

from urbanfabric.core.errors import InputError
from urbanfabric.core.vectors import read_features

from geodata import (
    CRS,
    box,
    column,
    read_layer,
    reference,
    write_layer,
    write_raster,
    write_rows,
)
from toolbox import logged, refused, run, selection

pytestmark = pytest.mark.usefixtures("strict_gdal")
PLOT = box(10, 10, 30, 50)  # 200 m²
YARD = box(14, 14, 18, 24)  # 10 m²


def ring(shape, z=None):
    points = (shape if z is None else shapely.force_3d(shape, z)).exterior.coords
    return "(" + ",".join(" ".join(map(str, point)) for point in points) + ")"


def solid():
    low, high = (shapely.force_3d(PLOT, z).exterior.coords for z in (2, 9))
    walls = [shapely.Polygon([low[n], low[n + 1], high[n + 1], high[n]]) for n in range(4)]
    faces = [ring(PLOT, 2), ring(PLOT, 9), *map(ring, walls)]
    return "POLYHEDRALSURFACE Z(" + ",".join(f"({face})" for face in faces) + ")"


def typed_layer(path, shapes):
    """A layer that declares the type of its first geometry."""
    geometries = [ogr.CreateGeometryFromWkt(each) for each in shapes]
    kinds = {each.GetGeometryType() for each in geometries}
    with gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown) as dataset:
        layer = dataset.CreateLayer("a", reference(CRS), kinds.pop() if len(kinds) == 1 else 0)
        for geometry in geometries:
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(geometry)
            layer.CreateFeature(feature)
    return path


@pytest.fixture
def paved(tmp_path):
    return write_raster(tmp_path / "paved.tif", np.ones((100, 100), np.uint8))


WEST, SOUTH, EAST, NORTH = PLOT.bounds
CIRCLE = f"CIRCULARSTRING({WEST} {NORTH - 5},{WEST + 10} {NORTH - 5},{WEST} {NORTH - 5})"
TRIANGLES = shapely.get_parts(shapely.delaunay_triangles(PLOT))


@pytest.mark.parametrize(
    ("wkt", "area", "heights"),
    [
        (f"CURVEPOLYGON({ring(PLOT)})", 200, None),
        (f"MULTISURFACE(({ring(PLOT)},{ring(YARD)}))", 190, None),
        (f"MULTISURFACE Z(CURVEPOLYGON Z(COMPOUNDCURVE Z({ring(PLOT, 4)})))", 200, {4}),
        (f"CURVEPOLYGON({CIRCLE})", 25 * np.pi, None),
        (f"GEOMETRYCOLLECTION({PLOT.wkt},LINESTRING{ring(box(60, 60, 80, 80))})", 200, None),
        (f"LINESTRING Z{ring(PLOT, 4)}", 200, {4}),
        (f"MULTILINESTRING({ring(PLOT)},{ring(YARD)})", 190, None),
        (f"POLYGON M({ring(PLOT, 4)})", 200, None),
        ("TIN Z(" + ",".join(f"({ring(each, 9)})" for each in TRIANGLES) + ")", 200, {9}),
        (solid(), 200, {2, 9}),
    ],
    ids=lambda value: value.partition("(")[0] if isinstance(value, str) else "",
)
def test_any_type_counts_as_its_flat_polygons_and_keeps_its_z(paved, tmp_path, wkt, area, heights):
    layer = typed_layer(tmp_path / "a.gpkg", [wkt])
    found = write_layer(tmp_path / "found.gpkg", [PLOT])
    bills = run("parcelimpervious", MASK=paved, PARCELS=layer, OUTPUT=tmp_path / "b.gpkg")
    assert bills["BILLED_AREA"] == pytest.approx(area, rel=1e-4)
    changes = run(
        "buildingchanges",
        DETECTED=layer if area < 100 else found,
        REGISTER=layer,
        AREA=write_layer(tmp_path / "area.gpkg", [box(0, 0, 100, 100)]),
        MIN_AREA=20,
        OUTPUT=tmp_path / "c.gpkg",
    )
    assert column(changes["OUTPUT"], "status") == ["unchanged"]
    for (shape,) in (column(each["OUTPUT"], "shape") for each in (bills, changes)):
        z = set(shapely.get_coordinates(shape, include_z=True)[:, 2]) if shape.has_z else None
        assert z == heights
    assert list(read_features(layer).geometries) == [
        shapely.to_wkb(column(bills["OUTPUT"], "shape")[0], flavor="iso")
    ]


def test_a_drawing_with_text_and_open_lines(paved, tmp_path):
    line, point = f"LINESTRING({WEST} {SOUTH},{EAST} {NORTH})", PLOT.centroid.wkt
    drawing = typed_layer(tmp_path / "a.gpkg", [point, line, f"LINESTRING{ring(PLOT)}"])
    with refused("only points or lines"):
        run("parcelimpervious", MASK=paved, PARCELS=drawing)
    gdal.VectorTranslate(str(tmp_path / "a.dxf"), str(drawing)).Close()
    made, log = logged(
        "parcelimpervious", MASK=paved, PARCELS=tmp_path / "a.dxf", OUTPUT=tmp_path / "b.shp"
    )
    assert "1 closed lines of" in log
    rows = read_layer(made["OUTPUT"])
    assert [(row["billed_m2"], bool(row["review"])) for row in rows] == [
        (None, True),
        (None, True),
        (200, False),
    ]


def test_a_ring_road_among_other_shapes_encloses_nothing(paved, tmp_path):
    shapes = [f"LINESTRING{ring(box(50, 50, 90, 90))}", PLOT]
    labels = write_layer(tmp_path / "a.gpkg", shapes, ["0", "1"])
    assert run("accuracy", MAP=paved, REFERENCE=labels, FIELD="class")["OVERALL_ACCURACY"] == 1
    with selection(labels, [1]) as road, refused("No parcel"):
        run("parcelimpervious", MASK=paved, PARCELS=road)


def test_a_file_that_cannot_be_opened_gives_the_reason(paved, tmp_path):
    (tmp_path / "a.gpkg").write_text("half a download")
    (tmp_path / "a.tif").write_bytes(paved.read_bytes()[:30])
    with refused("'a.gpkg' cannot be read.*not recognized"):
        run("parcelimpervious", MASK=paved, PARCELS=tmp_path / "a.gpkg")
    with refused("'a.tif' cannot be read.*TIFF"):
        run("majorityvote", RASTERS=[paved, tmp_path / "a.tif"])


@pytest.mark.parametrize("name", ["a.dbf", "a.shp", "a.fgb", "a.geojsonl", "a.dxf"])
def test_a_layer_that_ends_early_is_refused(paved, tmp_path, name):
    source = write_rows(tmp_path / "a.gpkg", [{"shape": PLOT, "n": n} for n in range(200)])
    cut, parcels = tmp_path / name, tmp_path / name.replace("dbf", "shp")
    gdal.VectorTranslate(str(parcels), str(source), skipFailures=True).Close()
    cut.write_bytes(cut.read_bytes()[: cut.stat().st_size * 3 // 4 + 1])
    with refused("damaged or cut short"):
        run("parcelimpervious", MASK=paved, PARCELS=parcels)
    with pytest.raises(InputError, match="damaged or cut short"):
        list(read_features(parcels).geometries)


def test_a_join_of_numbers_to_text_is_no_damage(paved, tmp_path):
    (tmp_path / "owners.csv").write_text("n,owner\n1,Ada\n")
    owners = QgsVectorLayer(str(tmp_path / "owners.csv"), "owners")
    parcels = QgsVectorLayer(str(write_rows(tmp_path / "a.gpkg", [{"shape": PLOT, "n": 1}])))
    join = QgsVectorLayerJoinInfo()
    join.setJoinLayer(owners)
    join.setJoinFieldName("n")
    join.setTargetFieldName("n")
    parcels.addJoin(join)
    made = run("parcelimpervious", MASK=paved, PARCELS=parcels, OUTPUT=tmp_path / "b.gpkg")
    assert column(made["OUTPUT"], "owners_owner") == ["Ada"]


def test_text_in_another_code_page_is_refused_until_that_is_named(paved, tmp_path):
    rows = [{"shape": PLOT, "owner": "Petr"}, {"shape": YARD, "owner": "Ivan"}]
    parcels, output, table = tmp_path / "p.shp", tmp_path / "b.gpkg", tmp_path / "p.dbf"
    source = str(write_rows(tmp_path / "p.gpkg", rows))
    gdal.VectorTranslate(str(parcels), source, layerCreationOptions=["ENCODING=CP1251"]).Close()
    for latin, cyrillic in ((b"Petr", "Пётр"), (b"Ivan", "Иван")):
        table.write_bytes(table.read_bytes().replace(latin, cyrillic.encode("cp1251")))
    given = {"MASK": paved, "PARCELS": parcels, "OUTPUT": output}
    assert column(run("parcelimpervious", **given)["OUTPUT"], "owner") == ["Пётр", "Иван"]

    parcels.with_suffix(".cpg").unlink()
    for algorithm, parameters in (
        ("parcelimpervious", given),
        ("buildingchanges", {"DETECTED": source, "REGISTER": parcels, "AREA": source}),
        ("tableaccuracy", {"INPUT": parcels, "PREDICTED": "owner", "REFERENCE": "owner"}),
        ("accuracy", {"MAP": paved, "REFERENCE": parcels, "FIELD": "owner"}),
    ):
        with refused("another encoding"):
            run(algorithm, **parameters)
    layer = QgsVectorLayer(str(parcels))
    layer.setProviderEncoding("windows-1251")
    for named in (layer, f"{parcels}|option:ENCODING=CP1251"):
        made = run("parcelimpervious", **given | {"PARCELS": named})
        assert column(made["OUTPUT"], "owner") == ["Пётр", "Иван"]
    del layer  # QGIS keeps the frames of a refusal, and a layer that outlives it crashes the exit


def shapefile_with(path, owner):
    """A shapefile that declares UTF-8, with these six bytes as a field's name and value."""
    source = write_rows(path.with_suffix(".gpkg"), [{"shape": PLOT, "XXXXXX": "XXXXXX"}])
    gdal.VectorTranslate(str(path), str(source), layerCreationOptions=["ENCODING=UTF-8"]).Close()
    table = path.with_suffix(".dbf")
    table.write_bytes(table.read_bytes().replace(b"XXXXXX", owner))
    return path


def test_text_that_no_encoding_would_mend_is_copied_but_is_no_class(paved, tmp_path):
    stored = write_rows(tmp_path / "a.gpkg", [{"shape": PLOT, "M\ufffdller": "M\ufffdller"}])
    cut = shapefile_with(tmp_path / "b.shp", "Hausmü".encode()[:6])
    given = {"MASK": paved, "OUTPUT": tmp_path / "bills.gpkg"}
    for parcels, text in ((stored, "M\ufffdller"), (cut, "Hausm\ufffd")):
        assert column(run("parcelimpervious", PARCELS=parcels, **given)["OUTPUT"], text) == [text]
        assert list(read_features(parcels, keep_fields=True).rows[0])[-1] == text
        with refused("has lost characters"):
            run("accuracy", MAP=paved, REFERENCE=parcels, FIELD=text)
    misread = shapefile_with(tmp_path / "c.shp", "Müller".encode("cp1252"))
    with refused("another encoding"):
        run("parcelimpervious", PARCELS=misread, **given)


def test_a_garbled_field_that_is_not_used_does_no_harm(tmp_path):
    (tmp_path / "a.csv").write_text("owner,p,t\nMüller,a,a\nGöbel,a,b\n", "cp1252")
    made = run("tableaccuracy", INPUT=tmp_path / "a.csv", PREDICTED="p", REFERENCE="t")
    assert made["OVERALL_ACCURACY"] == 0.5


CLEAN = "id,class\n1,house\n2a,+5 storeys\n3,shop\n"


@pytest.fixture
def voted(tmp_path):
    def of(*tables):
        paths = [tmp_path / f"source {n}.csv" for n in range(len(tables))]
        for path, text in zip(paths, tables, strict=True):
            path.write_text(text, "utf-8") if isinstance(text, str) else None
        given = [path if isinstance(t, str) else t for path, t in zip(paths, tables, strict=True)]
        made, log = logged("majorityvote", LAYERS=given, KEY="id", OUTPUT=tmp_path / "fused.gpkg")
        rows = read_layer(made["OUTPUT"])
        return [(row["class"], row["sources"]) for row in rows], made["UNMATCHED"], log

    return of


@pytest.mark.parametrize(
    "text",
    [
        "Building use, 2026\n\n" + CLEAN,
        "Building use;\n;\n" + CLEAN.replace(",", ";"),
        "\ufeffsep=;\r\n" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
        "\n" + CLEAN,
        CLEAN + "Total,3\n",
        CLEAN + ",\n,Summe: 3\n",
        CLEAN.replace("2a", "2A"),
        CLEAN.replace("+5", "'+5"),
    ],
)
def test_a_table_as_a_spreadsheet_saves_it_gives_the_clean_result(voted, text):
    assert voted(CLEAN, text)[:2] == ([("house", 2), ("+5 storeys", 2), ("shop", 2)], 0)


@pytest.mark.parametrize("above", ["", "Parcels 2026\n", "sep=;\n"])
def test_parcels_as_wkt_are_read_below_a_title(paved, tmp_path, above):
    (parcels := tmp_path / "a.csv").write_text(f'{above}id;WKT\n1;"{PLOT.wkt}"\n2;unknown\n')
    assert run("parcelimpervious", MASK=paved, PARCELS=parcels, CRS=CRS)["BILLED_AREA"] == 200
    (tmp_path / "a.prj").write_text(reference(CRS).ExportToWkt())
    assert reference(read_features(parcels).crs).IsSame(reference(CRS))
    (table := tmp_path / "b.csv").write_text(f"{above}id;area\n1;200\n")
    with refused("holds no geometry"):
        run("parcelimpervious", MASK=paved, PARCELS=table)


def test_a_workbook_with_a_title_and_a_total(voted, tmp_path):
    with ogr.GetDriverByName("XLSX").Create(str(tmp_path / "t.xlsx"), 0, 0, 0, 0) as workbook:
        sheet = workbook.CreateLayer("Sheet 1")
        sheet.CreateFields([ogr.FieldDefn("Field1"), ogr.FieldDefn("Field2")])
        for line in f"Survey\n\n{CLEAN}Total,3".splitlines():
            row = ogr.Feature(sheet.GetLayerDefn())
            for position, cell in enumerate(line.split(",")):
                row.SetField(position, cell)
            sheet.CreateFeature(row)
    rows, unmatched, _ = voted(CLEAN, tmp_path / "t.xlsx")
    assert (rows, unmatched) == ([("house", 2), ("+5 storeys", 2), ("shop", 2)], 0)


def test_no_answer_wins_no_vote_and_unmatched_keys_are_counted(voted):
    silent = "id,class\n1,NA\n3,shop\nTotal,shop\n"  # a petrol station
    rows, unmatched, log = voted(CLEAN, silent, silent)
    assert (rows, unmatched) == ([("house", 1), ("+5 storeys", 1), ("shop", 3), ("shop", 2)], 2)
    assert "'source 1' lacks 1 of the 4 keys, such as 2a" in log


def test_keys_that_differ_only_in_case_stay_apart(voted):
    table = "id,class\naB,house\nAb,shop\n"
    assert voted(table, table)[0] == [("house", 2), ("shop", 2)]


def test_an_empty_probability_is_what_the_others_leave(tmp_path):
    (tmp_path / "a.csv").write_text("id,p_house,p_shop\n1,,0.3\n2,,\n")
    (tmp_path / "b.csv").write_text("id,p_house,p_shop\n1,0.5,0.5\n2,0.4,0.6\n")
    layers = [tmp_path / "a.csv", tmp_path / "b.csv"]
    rows = read_layer(
        run("fuzzyfusion", LAYERS=layers, KEY="id", OUTPUT=tmp_path / "c.gpkg")["OUTPUT"]
    )
    assert [(row["class"], row["confidence"]) for row in rows] == [("house", 0.6), ("shop", 0.6)]


def test_two_scores_for_one_class_are_refused(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.csv").write_text("id,class\n1,x\n")
    (tmp_path / "s.csv").write_text("Scores\nsource,class,f1\na,x,0.9\nb,x,0.5\na,X,0.1\n")
    layers = [tmp_path / "a.csv", tmp_path / "b.csv"]
    with refused("'X' of 'a' two different scores"):
        run("f1rankfusion", LAYERS=layers, KEY="id", SCORES=tmp_path / "s.csv")


def test_a_total_is_no_class_in_an_assessment(tmp_path):
    (tmp_path / "a.csv").write_text("Audit\nid;p;t\n1;1;1\n2;2;2\nTotal;3;4\n")
    made = run("tableaccuracy", INPUT=tmp_path / "a.csv", PREDICTED="p", REFERENCE="t")
    assert made["OVERALL_ACCURACY"] == 1


def test_some_rows_of_a_table_with_a_title_are_not_taken_for_all(tmp_path):
    (path := tmp_path / "a.csv").write_text("Audit,,\nid,p,t\n1,a,a\n2,a,b\n")
    with selection(path, [2]) as some, refused("not found the header"):
        run("tableaccuracy", INPUT=some, PREDICTED="p", REFERENCE="t")
    with refused("not found the header"):
        run("tableaccuracy", INPUT=f"{path}|subset=Audit = '1'", PREDICTED="p", REFERENCE="t")


def test_buildings_that_are_not_selected_are_neither_new_nor_demolished_nor_ground(
    village, tmp_path
):
    ids = [each for each in range(1, len(village.houses) + 1) if each not in (7, 8)]
    given = {"DSM": village.dsm, "OUTPUT": tmp_path / "changes.gpkg"}
    with selection(village.footprints, ids) as some:
        run("buildingchanges", DETECTED=village.footprints, REGISTER=some, **given)
        assert column(given["OUTPUT"], "status") == ["unchanged"] * len(ids)
        run("buildingchanges", DETECTED=some, REGISTER=village.footprints, **given)
        assert column(given["OUTPUT"], "status") == ["unchanged"] * len(village.houses)
        assert run("accuracy", MAP=village.truth, REFERENCE=some)["F1"] == 1


def test_a_new_building_among_the_selected_ones_is_still_found(village, tmp_path):
    houses = [box(*each) for each in village.houses]
    register = write_layer(tmp_path / "register.gpkg", houses[:6] + houses[7:])
    given = {"DETECTED": village.footprints, "DSM": village.dsm, "OUTPUT": tmp_path / "c.gpkg"}
    with selection(register, list(range(1, 15))) as some:
        run("buildingchanges", REGISTER=some, **given)
    assert column(given["OUTPUT"], "status") == ["unchanged"] * 14 + ["new"]


def test_a_crs_that_no_input_takes_is_refused(paved, tmp_path):
    given = {"MASK": paved, "PARCELS": write_layer(tmp_path / "a.gpkg", [PLOT])}
    assert run("parcelimpervious", **given, CRS=CRS)["BILLED_AREA"] == 200
    with refused("only for inputs that have none"):
        run("parcelimpervious", **given, CRS="EPSG:28992")


def test_a_tag_map_is_an_input_like_any_other(tmp_path):
    (tags := tmp_path / "tags.csv").write_text("tag,class\nhouse,house\nshop,shop\n")
    (table := tmp_path / "a.csv").write_text(CLEAN)
    given = {"LAYERS": [table, table], "KEY": "id", "REFERENCE": table, "FIELD": "class"}
    with refused("also an input", tmp_path):
        run("majorityvote", **given, TAG_MAP=f"OSM; {tags}", OUTPUT=tags)
