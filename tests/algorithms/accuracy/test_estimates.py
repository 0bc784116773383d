"""Published confusion matrices, sample designs and estimates of area."""

import numpy as np
import pytest
import shapely

from geodata import NORTH, WEST, column, read_layer, transform, write_raster, write_rows
from toolbox import logged, refused, run
from worked_example import CELLS, COUNTS, HECTARES

# The six tables of the paper on impervious surfaces: the matrix, accuracy, kappa and RMSE.
PAPER = [
    ("6 0 3 0 1 0 0;0 35 0 0 0 1 0;0 0 6 0 4 0 0;0 0 2 8 0 0 0;0 0 2 0 29 0 1;0 0 0 0 0 10 0;"
     "0 1 0 0 0 0 10", 0.87394, 0.84169, 3.31662479),
    ("8 0 0 0 0 0 0;0 41 0 0 1 0 0;0 0 8 0 1 0 0;0 1 1 8 0 0 0;0 0 6 0 23 1 0;0 2 0 0 1 8 0;"
     "0 0 1 0 0 1 7", 0.86554, 0.82803, 3.505098328),
    ("8 0 0 0 1 0 0;0 35 0 0 0 2 0;0 0 6 0 3 0 0;0 1 0 7 0 1 0;0 4 8 1 21 0 0;0 0 0 0 1 9 1;"
     "0 0 1 0 0 0 9", 0.79831, 0.74694, 4.503967),
    ("63 4;1 51", 0.957983193, 0.915157565, 2.915475947),
    ("67 3;2 47", 0.957983193, 0.91353001, 2.549509757),
    ("64 3;6 46", 0.924369748, 0.845298281, 4.743416),
]  # fmt: skip


@pytest.mark.parametrize(("matrix", "accuracy", "kappa", "rmse"), PAPER)
def test_the_papers_matrices(tmp_path, matrix, accuracy, kappa, rmse):
    counts = np.array([row.split() for row in matrix.split(";")], int)
    rows = [
        {"map": f"C_{mapped + 1}", "truth": f" c_{actual + 1}"}
        for (mapped, actual), count in np.ndenumerate(counts)
        for _ in range(count)
    ]
    table = write_rows(tmp_path / "a.gpkg", [*rows, {"map": None, "truth": "C_1"}])
    results = run("tableaccuracy", INPUT=table, PREDICTED="map", REFERENCE="truth")
    found = [results[name] for name in ("OVERALL_ACCURACY", "KAPPA", "RMSE")]
    assert found == pytest.approx([accuracy, kappa, rmse], abs=1e-5)


def test_a_table_from_a_spreadsheet_and_its_report(tmp_path):
    path = tmp_path / "a.csv"
    path.write_text("\ufeffmap;truth;code\r\n<b>;<b>;1\r\nRoof;roof;2\r\nRoof;<b>;2\r\n", "utf-8")
    given = {"INPUT": path, "PREDICTED": "map", "REPORT": tmp_path / "r.html"}
    results = run("tableaccuracy", **given, REFERENCE="truth", TABLE=tmp_path / "t.gpkg")
    assert results["OVERALL_ACCURACY"] == pytest.approx(2 / 3)
    assert column(results["TABLE"], "precision") == [1, 0.5]
    page = (tmp_path / "r.html").read_text("utf-8")
    assert ("<b>" in page, "Mapped as" in page, ">Reference<" in page) == (False, True, True)
    with refused("no class in common"):
        run("tableaccuracy", **given, REFERENCE="code")


def test_the_worked_example_from_a_map_and_points(tmp_path):
    strata = np.repeat(np.arange(1, 5, dtype=np.uint8), CELLS // 1000).reshape(100, 100)
    path = write_raster(tmp_path / "a.tif", strata, transform(30))
    rows = []
    for class_index, counts in enumerate(COUNTS):
        cells = np.argwhere(strata == class_index + 1)[: counts.sum(), ::-1]
        points = shapely.points([WEST, NORTH] + (cells + 0.5) * [30, -30])
        truths = np.repeat(np.arange(1, 5), counts).tolist()
        rows += [{"shape": p, "truth": truth} for p, truth in zip(points, truths, strict=True)]
    given = {"MAP": path, "REFERENCE": write_rows(tmp_path / "p.gpkg", rows), "FIELD": "truth"}
    assert run("accuracy", **given)["ESTIMATED_ACCURACY"] is None
    results = run("accuracy", **given, DESIGN="stratified", TABLE=tmp_path / "t.gpkg")
    found = [column(results["TABLE"], name) for name in ("area_m2", "area_ci")]
    np.testing.assert_allclose(np.array(found) / 10, HECTARES, atol=0.6)
    assert results["OVERALL_ACCURACY"] == pytest.approx(587 / 640)
    assert results["ESTIMATED_ACCURACY"] == pytest.approx(0.9465, abs=1e-4)


def sampled(village, tmp_path, **parameters):
    cover = village.cover.copy()
    cover[:10] = 255
    path = write_raster(tmp_path / "map.tif", cover, nodata=255)
    rows = read_layer(
        run("samplepoints", MAP=path, OUTPUT=tmp_path / "s.gpkg", **parameters)["OUTPUT"]
    )
    cells = (
        (shapely.get_coordinates([r["shape"] for r in rows]) - [WEST, NORTH]) * [2, -2]
    ).astype(int)
    assert len(np.unique(cells, axis=0)) == len(rows)
    classes = cover[cells[:, 1], cells[:, 0]]
    assert [row["map_class"] for row in rows] == [str(each) for each in classes]
    return path, rows, np.bincount(classes)


def test_designs_and_sizes(village, tmp_path):
    shares = np.bincount(village.cover[10:].ravel()) / village.cover[10:].size
    assert sampled(village, tmp_path, DESIGN="equalised", COUNT=90)[2].tolist() == [30, 30, 30]
    assert sampled(village, tmp_path, DESIGN="random", MARGIN=5)[2].sum() == 196
    np.testing.assert_allclose(
        sampled(village, tmp_path, DESIGN="random", COUNT=5000)[2] / 5000, shares, atol=0.02
    )
    counts = sampled(village, tmp_path, COUNT=200)[2]
    assert (counts.sum(), counts[2]) == (200, 30)
    assert counts[0] / counts[1] == pytest.approx(shares[0] / shares[1], rel=0.05)
    assert sampled(village, tmp_path)[1] == sampled(village, tmp_path)[1]
    assert sampled(village, tmp_path)[1] != sampled(village, tmp_path, SEED=1)[1]


def test_our_points_carry_their_design_but_only_to_their_own_map(village, tmp_path):
    path, rows, _ = sampled(village, tmp_path, DESIGN="equalised", COUNT=150)
    for row in rows:
        row["reference"] = "0" if row["map_class"] == "2" else row["map_class"]
    given = {"REFERENCE": write_rows(tmp_path / "done.gpkg", rows), "FIELD": "reference"}
    results = run("accuracy", MAP=path, **given, REPORT=tmp_path / "r.html")
    assert results["OVERALL_ACCURACY"] == pytest.approx(2 / 3)
    assert results["ESTIMATED_ACCURACY"] == pytest.approx((village.cover[10:] != 2).mean())
    assert "Estimates for the whole map" in (tmp_path / "r.html").read_text("utf-8")
    results, log = logged("accuracy", MAP=write_raster(tmp_path / "b.tif", village.cover), **given)
    assert (results["ESTIMATED_ACCURACY"], "another map" in log) == (None, True)
    with refused("needs points"):
        run("accuracy", MAP=path, REFERENCE_RASTER=path, DESIGN="random")


def test_points_that_were_passed_over_give_no_estimate(village, tmp_path):
    drawn = read_layer(run("samplepoints", MAP=village.truth, OUTPUT=tmp_path / "p.gpkg")["OUTPUT"])

    def estimated(is_labelled):
        rows = [r | {"reference": r["map_class"] if is_labelled(r["id"]) else None} for r in drawn]
        points = write_rows(tmp_path / "labelled.gpkg", rows)
        return run("accuracy", MAP=village.truth, REFERENCE=points, FIELD="reference").get(
            "ESTIMATED_ACCURACY"
        )

    assert estimated(lambda number: number < 200) == pytest.approx(1)
    assert estimated(lambda number: number % 2) is None
