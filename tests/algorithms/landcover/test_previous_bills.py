"""This year's bills beside last year's."""

import numpy as np
import pytest
import shapely
from estate import BUILDING, LAWN, PAVED, plot, values
from osgeo import gdal

from geodata import box
from toolbox import refused, selection

TARIFF = {"UNIT_AREA": 100, "RATE": 10}


@pytest.mark.parametrize("ending", [".gpkg", ".shp", ".csv"])
def test_only_parcels_that_changed_by_more_than_the_doubt_get_a_new_area(estate, ending):
    parcels = [{"shape": plot(n), "apn": f"00{n}"} for n in range(5)]
    probability = estate.raster(estate.chances())
    estate.bill(parcels, **TARIFF, PROBABILITY=probability, OUTPUT=estate.path(ending))
    estate.cover[4:24, 24] = PAVED  # an outline that is off by a cell
    estate.cover[4:24, 66:78] = PAVED
    estate.cover[4:14, 84:104] = LAWN
    estate.cover[:14, 120:160] = 0  # a cloud
    given = {"PROBABILITY": estate.raster(estate.chances()), "PREVIOUS": estate.last}
    rows = estate.bill(parcels[::-1], UNIT_AREA=100, RATE=20, KEY="apn", **given)[::-1]
    assert values(rows, "change", "imp_m2", "billed_m2", "fee", "reason") == [
        ("unchanged", 125, 120, 24, None),
        ("increased", 180, 180, 36, "changed"),
        ("decreased", 70, 70, 14, "changed"),
        ("unchanged", 70, 120, 24, "unobserved"),
        ("unchanged", 120, 120, 24, None),
    ]
    assert set(values(rows, "prev_m2", "prev_fee")) == {(120, 12)}


def test_slow_growth_is_found_once_it_adds_up(estate):
    found = []
    for year in range(5):
        estate.cover[4:24, 24 : 24 + year] = PAVED
        given = {"PREVIOUS": estate.last} if year else {}
        found += values(estate.bill([plot(0)], **given), "billed_m2")
    assert found == [120, 120, 120, 135, 135]


def test_parcels_that_were_split_merged_moved_or_added(estate):
    estate.bill([plot(n) for n in range(6)])
    moved = gdal.VectorTranslate(str(estate.path(".gpkg")), estate.last, dstSRS="EPSG:4326")
    previous = moved.GetDescription()
    moved.Close()
    parcels = {
        box(0, 0, 40, 14): ("split", 70),
        box(0, 14, 40, 40): ("split", 50),
        plot(1, 2): ("merged", 240),
        box(0, 120, 30, 160): ("redrawn", 112),
        shapely.transform(plot(5), lambda points: points + 0.2): ("unchanged", 120),
        plot(7): ("new", 120),
    }
    rows = estate.bill(list(parcels), PREVIOUS=previous)
    assert values(rows, "change", "billed_m2") == list(parcels.values())


def test_last_year_may_be_a_table_from_the_billing_system(estate):
    table = estate.path(".csv")
    table.write_text("APN;Area_m2;Billed_m2\n01;400;118,5\n02;1.300,0;360\n09;400;NULL\n")
    parcels = [{"shape": plot(n), "apn": n} for n in (1, 2, 3)]
    rows = estate.bill(parcels, PREVIOUS=table, KEY="apn")
    assert values(rows, "change", "billed_m2") == [
        ("unchanged", 118.5),
        ("redrawn", 120),
        ("new", 120),
    ]
    with refused("Set KEY"):
        estate.bill(parcels, PREVIOUS=table)
    with refused("the key '1' twice"):
        estate.bill(parcels * 2, PREVIOUS=table, KEY="apn")


def test_last_year_may_be_in_another_unit(estate):
    estate.bill([plot(0)], AREA_UNIT="square feet")
    estate.cover[4:24, 24] = PAVED
    assert values(estate.bill([plot(0)], PREVIOUS=estate.last), "billed_m2") == [120]
    rows = estate.bill([plot(0)], PREVIOUS=estate.last, AREA_UNIT="square feet")
    assert values(rows, "billed_ft2") == [1291.669]


def test_flats_divide_the_kept_area_by_this_year_s_shares(estate):
    def flats(*shares):
        return [{"shape": plot(0), "share": share} for share in shares]

    first = estate.bill(flats(1, 2, 4), SHARE="share", **TARIFF)
    given = {"PREVIOUS": estate.last, "SHARE": "share", **TARIFF}
    estate.cover[4:24, 24] = PAVED
    same = estate.bill(flats(4, 2, 1), **given)
    assert values(same, "billed_m2", "prev_fee")[::-1] == values(first, "billed_m2", "fee")
    layer = estate.layer(flats(1, 1, 1, 3))
    assert values(estate.bill(layer, **given), "billed_m2") == [20, 20, 20, 60]
    with selection(layer, [4]) as chosen:
        assert values(estate.bill(chosen, **given), "billed_m2") == [60]


def test_a_flat_s_last_bill_is_its_own_or_unknown(estate):
    def last_bills(shares, **given):
        flats = [{"shape": plot(0), "flat": key, "share": each} for key, each in shares.items()]
        rows = estate.bill(flats, PREVIOUS=first, SHARE="share", **given)
        return values(rows, "billed_m2", "prev_m2", "prev_fee")

    flats = [("a", 1, 0), ("b", 1, 50), ("c", 2, 0), ("d", 2, 0)]
    flats = [{"shape": plot(0), "flat": k, "share": s, "credit": c} for k, s, c in flats]
    estate.bill(flats, SHARE="share", CREDIT="credit", **TARIFF)
    first, same = estate.last, {"d": 2, "b": 1, "a": 1, "c": 2}
    assert last_bills(same, KEY="flat") == [(40, 40, 4), (20, 20, 1), (20, 20, 2), (40, 40, 4)]
    tied = [(40, 40, 4), (20, 20, None), (20, 20, None), (40, 40, 4)]
    assert last_bills(same) == tied
    assert last_bills({"w": 2, "x": 1, "y": 1, "z": 2}, KEY="flat") == tied
    divided = {"a": 1, "b": 1, "c": 2, "d": 1, "new": 1}
    assert last_bills(divided, KEY="flat")[3:] == [(20, 40, 4), (20, None, None)]
    assert {row[1:] for row in last_bills(divided)} == {(None, None)}


def test_a_small_granted_appeal_is_not_lost_in_the_doubt(estate):
    estate.bill([plot(0), plot(1)])
    appeal = estate.layer([{"shape": box(30, 4, 34, 40), "says": 0}])
    given = {"CORRECTIONS": appeal, "CORRECTION_FIELD": "says"}
    for change in ("corrected", "unchanged"):
        rows = estate.bill([plot(0), plot(1)], PREVIOUS=estate.last, **given)
        assert values(rows, "change", "billed_m2") == [(change, 112), ("unchanged", 120)]


def test_an_appeal_hides_no_other_change(estate):
    parcels = [plot(n) for n in range(4)]
    estate.bill(parcels)
    estate.cover[:, 28:40] = estate.cover[4:14, 146:160] = PAVED
    estate.cover[4:24, 44:64] = LAWN
    granted = (box(33, 4, 34, 12), box(33, 44, 34, 52), box(4, 84, 24, 104), box(4, 124, 14, 138))
    appeals = estate.layer([{"shape": shape, "says": 0} for shape in granted])
    rows = estate.bill(parcels, PREVIOUS=estate.last, CORRECTIONS=appeals, CORRECTION_FIELD="says")
    assert values(rows, "change", "billed_m2", "reason") == [
        ("increased", 238, "changed"),
        ("decreased", 18, "changed"),
        ("corrected", 20, "changed"),
        ("corrected", 120, "changed"),  # as much was built as was granted
    ]


@pytest.mark.parametrize("left", ["an empty layer", "one off the map", "no layer"])
def test_withdrawing_the_last_correction_is_noticed(estate, left):
    appeal = estate.layer([box(34, 4, 36, 12)])
    assert values(estate.bill([plot(0)], CORRECTIONS=appeal), "billed_m2") == [124]
    with gdal.OpenEx(str(appeal), gdal.OF_UPDATE) as dataset:
        dataset.GetLayer().DeleteFeature(1)
    layers = {"an empty layer": appeal, "one off the map": estate.layer([box(90, 0, 99, 9)])}
    for change in ("corrected", "unchanged"):
        rows = estate.bill(estate.last, PREVIOUS=estate.last, CORRECTIONS=layers.get(left))
        assert values(rows, "change", "billed_m2") == [(change, 120)]


def test_last_year_s_decisions_count(estate):
    parcels = [plot(n) for n in range(3)]
    given = {"PROBABILITY": estate.raster(estate.chances()), "TIERS": "125=1; inf=2"}
    assert values(estate.bill(parcels, **given), "reason") == ["tier"] * 3
    with gdal.OpenEx(estate.last, gdal.OF_UPDATE) as dataset:
        table = dataset.GetLayer().GetName()
        for row, decision in ((1, "accept"), (2, "reject")):
            dataset.ExecuteSQL(f"UPDATE {table} SET decision = '{decision}' WHERE fid = {row}")
    assert values(estate.bill(parcels, **given, PREVIOUS=estate.last), "change", "reason") == [
        ("unchanged", None),
        ("rejected", "changed"),
        ("unchanged", "tier"),
    ]


def test_decisions_and_marks_are_read_as_people_type_them(estate):
    def last_year(*rows):
        return estate.layer(
            [
                {"shape": plot(n), "billed_m2": 120, "review": review, "decision": decision}
                for n, (review, decision) in enumerate(rows)
            ]
        )

    parcels = estate.layer([plot(n) for n in range(4)])
    given = {"PROBABILITY": estate.raster(estate.chances()), "TIERS": "125=1; inf=2"}
    typed = last_year(("WAHR", None), ("FALSCH", ""), ("yes", " Accept"), ("no", "REJECT "))
    rows = estate.bill(parcels, **given, PREVIOUS=typed)
    assert values(rows, "reason") == ["tier", None, None, "changed"]
    table = estate.path(".csv")
    table.write_text("fid,billed_m2,decision\n1,120,rejected\n")
    for previous in (last_year(("true", "rejected")), table):
        with refused("has the decision 'rejected'.*accept, reject"):
            estate.bill(parcels, PREVIOUS=previous, KEY="fid")


def test_what_is_not_last_year_s_result_is_refused(estate):
    with refused("no field billed_m2"):
        estate.bill([plot(0)], PREVIOUS=estate.layer([plot(0)]))
    with refused("holds 'much'"):
        estate.bill([plot(0)], PREVIOUS=estate.layer([{"shape": plot(0), "billed_m2": "much"}]))
    with refused("is found in"):
        estate.bill([plot(0)], PREVIOUS=estate.layer([{"shape": plot(5), "billed_m2": 1}]))


def test_a_roof_that_came_or_went_shows_through_doubtful_paving(estate):
    parcels = [plot(n) for n in range(3)]

    def maps():
        chances = np.where(estate.cover == LAWN, 0.4, estate.chances())
        return {"PROBABILITY": estate.raster(chances), "LANDCOVER": estate.landcover()}

    estate.bill(parcels, **maps())
    estate.cover[26:38, 20:36] = BUILDING  # 48 m²
    estate.cover[26:38, 60:76] = PAVED
    estate.cover[4:14, 84:104] = LAWN
    rows = estate.bill(parcels, **maps(), PREVIOUS=estate.last)
    assert values(rows, "change") == ["increased", "unchanged", "decreased"]
