"""The three rules, on tables and on rasters."""

from itertools import permutations

import numpy as np
import pytest
from osgeo import gdal

from urbanfabric.core.legend import MapClass
from urbanfabric.core.raster import ClassMapWriter, Raster
from urbanfabric.core.raster.geotiff import class_names

from geodata import box, column, read_layer, read_raster, transform, warp, write_raster, write_rows
from toolbox import refused, run

VECTOR = [[0.7, 0.2, 0.06, 0.04], [0.6, 0.1, 0.25, 0.05], [0.3, 0.5, 0.15, 0.05]]
HOMES = "residential=house,apartment"


@pytest.fixture
def fused(tmp_path):
    def of(algorithm, tables, **parameters):
        layers = [write_rows(tmp_path / f"{name}.gpkg", rows) for name, rows in tables.items()]
        given = {"LAYERS": layers, "KEY": "id", "OUTPUT": tmp_path / "fused.gpkg"}
        return {
            str(row["id"]): row
            for row in read_layer(run(algorithm, **given | parameters)["OUTPUT"])
        }

    return of


def said(*rows):
    return [{"id": n, "class": name, "f1": f1} for n, (name, f1) in enumerate(rows, 1)]


def test_a_coarse_winner_is_refined_and_the_order_does_not_matter(fused):
    tables = {
        "lidar": said(("Residential", 0.9), ("residential", 0.9), ("retail", 0.3), (None, None)),
        "photos": said(("house", 0.6), ("retail", 0.5), ("apartment", 0.4), (None, None)),
        "ortho": said(("apartment", 0.5), (None, None), ("retail", 0.4)),
    }
    for order in permutations(tables):
        rows = fused("f1rankfusion", {name: tables[name] for name in order}, MAPPING=HOMES)
        assert [(r["class"], r["source"], r["sources"], r["disagreed"]) for r in rows.values()] == [
            ("house", "photos", 3, True),
            ("Residential", "lidar", 2, True),
            ("apartment", "photos", 3, True),
            (None, None, 0, None),
        ]
    del tables["ortho"]
    assert fused("majorityvote", tables, MAPPING=HOMES)["1"]["disagreed"] is False
    with refused("MAPPING relates 'homes'"):
        fused("majorityvote", tables, MAPPING="homes=house")


@pytest.mark.usefixtures("strict_gdal")
def test_fuzzy_fusion_of_tables_and_a_shared_probability(fused, tmp_path):
    tables = {
        str(n): [
            {"id": 1, "class": "abcd"[np.argmax(p)]}
            | {f"p_{c}": v for c, v in zip("abcd", p, strict=True)}
        ]
        for n, p in enumerate(VECTOR)
    }
    (row,) = fused("fuzzyfusion", tables).values()
    assert (row["class"], row["source"], row["confidence"]) == ("a", "0", pytest.approx(0.5333))
    tables = {
        "coarse": [{"id": n, "p_residential": 0.9, "p_retail": 0.1} for n in (1, 2)],
        "fine": [{"id": 1, "p_house": 0.15, "p_apartment": 0.4, "p_retail": 0.45}],
    }
    rows = fused("fuzzyfusion", tables, MAPPING=HOMES)
    assert [(r["class"], r["confidence"]) for r in rows.values()] == [
        ("apartment", 0.425),
        ("residential", 0.9),
    ]
    cut = tmp_path / "cut.shp"
    shaped = [{**row, "class": "residential", "shape": box(0, 0, 1, 1)} for row in tables["coarse"]]
    gdal.VectorTranslate(str(cut), str(write_rows(tmp_path / "s.gpkg", shaped))).Close()
    again = fused("fuzzyfusion", {}, LAYERS=[cut, tmp_path / "fine.gpkg"], MAPPING=HOMES)
    assert [r["class"] for r in again.values()] == ["apartment", "residential"]


@pytest.mark.parametrize(
    "text",
    [
        "source,class,f1\none,a,0.3\none,b,0.9\ntwo,a,0.8\ntwo,b,0.5\n",
        "\ufeffSource;Class;F1\r\n1; A;0,3\r\n1;B;0,9\r\n2;a;0,8\r\n2;b;0,5\r\n;;\r\n",
        "class\tone\ttwo\na\t30 %\t80 %\nb\t90 %\t50 %\n",
    ],
)
def test_scores_from_a_table_as_people_save_it(fused, tmp_path, text):
    (tmp_path / "scores.csv").write_text(text, "utf-8")
    tables = {"one": said(("a", 1.0), ("b", 0.0)), "two": said(("b", 0.0), ("a", 1.0))}
    rows = fused("f1rankfusion", tables, SCORES=tmp_path / "scores.csv")
    assert [(row["class"], row["f1"]) for row in rows.values()] == [("b", 0.5), ("b", 0.9)]


def test_keys_match_however_they_are_typed_and_bad_tables_are_refused(fused):
    long = 503100000012345678
    one = [
        {"id": long + n, "class": "a", "shape": box(0, n, 1, n + 1), "Source": "x"} for n in (0, 1)
    ]
    two = [{"id": f" 0{long + 1}", "class": "b"}, {"id": "9", "class": "a"}]
    rows = fused("majorityvote", {"one": one, "two": two})
    assert [(r["sources"], r["src_Source"], bool(r["shape"])) for r in rows.values()] == [
        (1, "x", True), (2, "x", True), (1, None, False),
    ]  # fmt: skip
    for message, algorithm, tables in (
        ("two sources or more", "majorityvote", {"one": one}),
        ("repeats in row 3", "majorityvote", {"one": one, "two": two * 2}),
        ("no value of 'id' in common", "majorityvote", {"one": one, "two": two[1:]}),
        ("no F1 score for the class 'a' of 'one'", "f1rankfusion", {"one": one, "two": two}),
        (
            "no class in common",
            "majorityvote",
            {"one": said(("a", 1), ("b", 1)), "two": said(("1", 1), ("2", 1))},
        ),
    ):
        with refused(message):
            fused(algorithm, tables)


def test_the_report_scores_ranks_on_labels_that_did_not_set_them(tmp_path):
    """Each source is right for one building only, by a class that it never uses again."""
    truth = [{"id": n, "use": f"c{n}", "shape": box(0, 2 * n, 1, 2 * n + 1)} for n in range(10)]
    tables = [
        write_rows(
            tmp_path / f"s{s}.gpkg",
            [{"id": n, "class": f"c{n}" if n % 2 == s else "b"} for n in range(10)],
        )
        for s in (0, 1)
    ]
    given = {
        "LAYERS": tables,
        "KEY": "id",
        "REFERENCE": write_rows(tmp_path / "t.gpkg", truth),
        "FIELD": "use",
    }
    results = run("f1rankfusion", **given, OUTPUT=tmp_path / "o.gpkg", REPORT=tmp_path / "r.html")
    assert column(results["OUTPUT"], "class") == [row["use"] for row in truth]
    assert results["OVERALL_ACCURACY"] == 0
    assert "By building" in (tmp_path / "r.html").read_text("utf-8")


def class_map(path, indices, names, job):
    grid = Raster.open(write_raster(path, indices.astype(np.uint8))).grid
    classes = [MapClass(value, name, "#000000") for value, name in names.items()]
    writer = ClassMapWriter(path, grid, grid.window, job, classes)
    writer.write(grid.window, indices)
    writer.close()
    return path


def test_rasters_are_matched_by_name_on_any_grid(tmp_path, job):
    rng = np.random.default_rng(0)
    indices = rng.integers(-1, 3, (3, 70, 90))
    names = np.array(["house", "office", "retail"])
    one = class_map(tmp_path / "one.tif", indices[0], dict(enumerate(names, 1)), job)
    two = class_map(
        tmp_path / "two.tif",
        np.where(indices[1] < 0, -1, 2 - indices[1]),
        dict(enumerate(names[::-1], 300)),
        job,
    )
    shares = np.where(
        indices[2] < 0, np.nan, 0.1 + 0.7 * (indices[2] == np.arange(3)[:, None, None])
    )
    three = write_raster(tmp_path / "three.tif", shares[..., :50].astype(np.float32), names=names)
    indices[2, :, 50:] = -1
    outputs = {
        name: tmp_path / f"{name}.tif" for name in ("OUTPUT_RASTER", "SOURCE", "DISAGREEMENT")
    }
    for rasters, used in (([three, one, two], indices), ([two, one], indices[:2])):
        run("majorityvote", RASTERS=rasters, TILE_SIZE=32, **outputs)
        votes = (used == np.arange(3)[:, None, None, None]).sum(axis=1)
        expected = np.where(votes.any(axis=0), votes.argmax(axis=0) + 1, 255)
        np.testing.assert_array_equal(read_raster(outputs["OUTPUT_RASTER"]), expected)
        np.testing.assert_array_equal(
            read_raster(outputs["DISAGREEMENT"]) == 1, (votes > 0).sum(axis=0) > 1
        )
    np.testing.assert_array_equal(read_raster(outputs["SOURCE"]) == 1, indices[0] + 1 == expected)
    assert list(class_names(Raster.open(outputs["OUTPUT_RASTER"])).values()) == names.tolist()


def test_probability_rasters_give_the_test_vector(tmp_path):
    rasters = [
        write_raster(
            tmp_path / f"{n}.tif",
            np.tile(np.array(p, np.float32)[:, None, None], (4 * n, 4 * n)),
            transform(2 / n),
        )
        for n, p in enumerate([VECTOR[2], VECTOR[2], [0.9, 0.04, 0.05, 0.01]], 1)
    ]
    assert (read_raster(run("fuzzyfusion", RASTERS=rasters)["OUTPUT_RASTER"]) == 1).all()
    assert (read_raster(run("majorityvote", RASTERS=rasters)["OUTPUT_RASTER"]) == 2).all()


def test_ranks_from_a_reference_beat_each_source(village, tmp_path):
    truth = village.cover + 1
    no_trees = write_raster(tmp_path / "a.tif", np.where(truth == 3, 1, truth).astype(np.uint8))
    halves = np.indices(truth.shape)[1] % 2 > 0
    poor = write_raster(
        tmp_path / "b.tif", np.where((truth == 2) & halves, 1, truth).astype(np.uint8)
    )
    reference = warp(
        tmp_path / "r.tif", write_raster(tmp_path / "t.tif", truth), xRes=0.25, yRes=0.25
    )
    results = run(
        "f1rankfusion",
        RASTERS=[no_trees, poor],
        REFERENCE_RASTER=reference,
        REPORT=tmp_path / "r.html",
    )
    np.testing.assert_array_equal(read_raster(results["OUTPUT_RASTER"]), truth)
    assert results["OVERALL_ACCURACY"] == 1
    assert f"{(truth != 3).mean():.3f}" in (tmp_path / "r.html").read_text("utf-8")
    with refused("must hold classes in one band"):
        run("majorityvote", RASTERS=[village.image, poor])


def test_our_own_maps_carry_their_scores(village, tmp_path):
    given = {
        "LABELS": village.labels,
        "FIELD": "class",
        "FEATURES": "bands",
        "CLASSIFIER": "maximum likelihood",
    }
    noise = write_raster(tmp_path / "n.tif", village.bands[:1] % 7 + 1)
    good, bad = (
        run(
            "pixelclassifier",
            IMAGE=image,
            **given | {"FEATURES": "surroundings"},
            OUTPUT=tmp_path / f"{n}.tif",
            PROBABILITY=tmp_path / f"p{n}.tif",
        )
        for n, image in enumerate((village.image, noise))
    )
    for output in ("OUTPUT", "PROBABILITY"):
        results = run(
            "f1rankfusion",
            RASTERS=[bad[output], good[output]],
            REFERENCE=village.labels,
            FIELD="class",
        )
        carried = run("f1rankfusion", RASTERS=[bad[output], good[output]])
        for each in (results, carried):
            np.testing.assert_array_equal(read_raster(each["OUTPUT_RASTER"]), village.cover + 1)


def test_the_users_own_fields_blanks_and_keys_of_two_types_survive(fused):
    one = [
        {"id": n, "p_owner": "x", "note": "", "class": "a", "p_a": 0.7, "p_b": 0.3} for n in (1, 2)
    ]
    two = [{"id": "2", "class": "#N/A"}, {"id": "1", "class": "a"}, {"id": "7b", "class": "b"}]
    rows = fused("fuzzyfusion", {"one": one, "two": two})
    assert [(r["id"], r["p_owner"], r["class"], r["sources"]) for r in rows.values()] == [
        ("1", "x", "a", 2), ("2", "x", "a", 1), ("7b", None, "b", 1),
    ]  # fmt: skip


def test_fid_as_the_key_is_that_of_the_footprints(fused):
    one = [{"src_fid": n, "id": n, "class": c} for n, c in ((5, "a"), (9, "b"))]
    rows = fused("majorityvote", {"one": one, "two": one[1:]}, KEY="fid")
    assert [(r["src_fid"], r["sources"]) for r in rows.values()] == [(5, 1), (9, 2)]


def test_percentages_beside_shares_and_text_in_another_encoding(fused, tmp_path):
    tables = {"one": said(("a", 0), ("b", 0)), "two": said(("b", 0), ("a", 0))}
    (tmp_path / "s.csv").write_text("class,one,two\na,60,0.9\nb,70,0.2\n")
    rows = fused("f1rankfusion", tables, SCORES=tmp_path / "s.csv")
    assert [(row["class"], row["f1"]) for row in rows.values()] == [("a", 0.6), ("a", 0.9)]
    (tmp_path / "old.csv").write_text("id,class\n1,a\n2,Büro\n", "cp1252")
    with refused("another encoding"):
        fused("majorityvote", {}, LAYERS=[tmp_path / "old.csv", tmp_path / "one.gpkg"])


def test_probabilities_keep_the_values_of_their_classes(village, tmp_path, job):
    labels = class_map(
        tmp_path / "l.tif", village.cover.astype(int), {7: "c", 30: "b", 31: "a"}, job
    )
    given = {"IMAGE": village.image, "LABEL_RASTER": labels, "CLASSIFIER": "maximum likelihood"}
    given["FEATURES"] = "surroundings"
    made = run(
        "pixelclassifier", **given, OUTPUT=tmp_path / "m.tif", PROBABILITY=tmp_path / "p.tif"
    )
    both = run("fuzzyfusion", RASTERS=[made["PROBABILITY"]] * 2)["OUTPUT_RASTER"]
    np.testing.assert_array_equal(read_raster(both), read_raster(made["OUTPUT"]))


@pytest.mark.parametrize("best", ["90%", "9/10", "90"])
def test_a_score_with_a_percent_sign_keeps_its_scale(fused, tmp_path, best):
    tables = {"one": said(("a", 0), ("b", 0)), "two": said(("b", 0), ("b", 0))}
    (tmp_path / "s.csv").write_text(f"source,class,f1\none,a,{best}\none,b,50\ntwo,b,60\n")
    listed = fused("f1rankfusion", tables, SCORES=tmp_path / "s.csv")
    tables = {"one": said(("a", best), ("b", "50")), "two": said(("b", 60.0), ("b", 60.0))}
    for rows in (listed, fused("f1rankfusion", tables)):
        assert [(row["class"], row["f1"]) for row in rows.values()] == [("a", 0.9), ("b", 0.6)]


def test_scores_of_no_clear_scale_are_refused_only_where_they_count(fused):
    tables = {"one": said(("a", 0.9), ("b", 50.0)), "two": said(("b", 0.6), ("b", 0.6))}
    with refused(r"both 0\.9 and 50 as scores"):
        fused("f1rankfusion", tables)
    assert fused("majorityvote", tables)["2"]["class"] == "b"


@pytest.mark.parametrize(
    "cases",
    [
        [("90%", "10", 0.9), ("90%", None, 0.9), ("0.9", "10", 0.9), ("99.1", "0.9", 0.991)],
        [("99%", "1", 0.99), ("90%", "0.1", 0.9), ("0.7", None, 0.7)],
    ],
)
def test_probabilities_on_mixed_scales(fused, cases):
    rows = [{"id": n, "p_a": a, "p_b": b} for n, (a, b, _) in enumerate(cases)]
    found = fused("fuzzyfusion", {"one": rows, "two": rows}).values()
    assert [(row["class"], row["confidence"]) for row in found] == [("a", p) for *_, p in cases]
