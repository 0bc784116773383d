"""Roofs and paving, tiers, credits, corrections, ranges and the list to review."""

import numpy as np
import pytest
from estate import BARE, LAWN, NAMES, PAVED, plot, values
from scipy import ndimage
from scipy.special import ndtr

from geodata import box
from toolbox import refused


def test_roofs_are_told_from_paving_wherever_a_map_shows_them(estate):
    cover, codes = estate.landcover(), estate.raster(estate.cover.astype(np.uint8))
    others = estate.landcover(("Dach", "Hof", "Erde", "Rasen", "Baum", "Teich"))
    for given, expected in (
        ({}, (120, None, None)),
        ({"LANDCOVER": cover}, (120, 100, 20)),
        ({"MASK": cover}, (120, 100, 20)),
        ({"MASK": others, "IMPERVIOUS": "dach, hof"}, (120, 100, 20)),
        ({"MASK": codes, "IMPERVIOUS": "1,2", "ROOFS": "1"}, (120, 100, 20)),
        ({"MASK": codes, "IMPERVIOUS": "1,2"}, (120, None, None)),
        ({"MASK": cover, "RUNOFF": "building=0.9; paved=0.5; 4=0"}, (100, 90, 10)),
    ):
        assert values(estate.bill([plot(0)], **given), "imp_m2", "roof_m2", "paved_m2") == [
            expected
        ]
    with refused("name the impervious ones in IMPERVIOUS"):
        estate.bill([plot(0)], MASK=estate.landcover((*NAMES[:5], "parking")))


def test_tiers_have_names_and_credits_come_off_the_fee(estate):
    shapes = [box(0, 0, 14, 40), plot(1), plot(2, 2), plot(4, 3), box(36, 0, 40, 40)]
    credits = [None, "12,5 %", "exempt", "25", "25"]
    parcels = [{"shape": s, "credit": c} for s, c in zip(shapes, credits, strict=True)]
    tariff = {"TIERS": "250=2; Tier 1: 50=0,5; B: 120=1", "UNIT_AREA": 100, "RATE": 10.01}
    rows = estate.bill(parcels, **tariff, CREDIT="credit")
    assert values(rows, "tier", "units", "credit_pct", "fee") == [
        ("Tier 1", 0.5, 0, 5.01),
        ("B", 1, 12.5, 8.76),
        ("≤ 250 m²", 2, 100, 0),
        ("> 250 m²", 3.6, 25, 27.03),
        (None, 0, 25, 0),
    ]
    assert values(rows, "decision") == [None] * 5


@pytest.mark.parametrize("as_mask", [True, False])
def test_corrections_overrule_the_map_and_its_doubt(estate, as_mask):
    said = {"no": box(24, 4, 34, 12), "building": box(0, 70, 10, 80), "yes": box(0, 80, 40, 120)}
    rows = [{"shape": shape, "says": word} for word, shape in said.items()]
    rows.append({"shape": box(0, 110, 4, 120), "says": "tree"})
    given = {"LANDCOVER" if as_mask else "MASK": estate.landcover()}
    given |= {"CORRECTIONS": estate.layer(rows), "CORRECTION_FIELD": "says"}
    unsure = estate.raster(np.full((40, 400), 0.5, np.float32))
    made = estate.bill([plot(n) for n in range(4)], **given, PROBABILITY=unsure)
    assert values(made, "roof_m2", "paved_m2", "corr_1_m2", "corr_0_m2") == [
        (100, 0, 0, 20),
        (125, 20, 25, 0),
        (100, 290, 390, 10),
        (100, 20, 0, 0),
    ]
    assert made[2]["imp_lo_m2"] > 380
    assert made[3]["imp_lo_m2"] == 0


def test_a_sure_map_is_in_doubt_only_along_its_outlines(estate):
    (row,) = estate.bill([plot(0)], PROBABILITY=estate.raster(estate.chances()))
    strip = 0.2 * (40 + 2 * 5)
    assert (row["imp_lo_m2"], row["imp_hi_m2"]) == pytest.approx(
        (120 - strip, 120 + strip), abs=0.5
    )
    assert values(estate.bill([plot(0)]), "imp_lo_m2", "imp_hi_m2") == [(None, None)]


def test_ranges_hold_the_truth_where_errors_come_in_patches(estate):
    rng = np.random.default_rng(0)
    evidence, error = (ndimage.gaussian_filter(rng.normal(size=(800, 800)), s) for s in (8, 25))
    evidence, error = 3 * evidence / evidence.std(), error / error.std()
    truth = (evidence > error).reshape(20, 40, 20, 40).sum(axis=(1, 3)).ravel() / 4
    corners = [(top, left) for top in range(0, 800, 40) for left in range(0, 800, 40)]
    parcels = estate.layer([box(top, left, top + 40, left + 40) for top, left in corners])
    given = {"MASK": estate.raster((evidence > 0).astype(np.uint8)), "UNIT_AREA": 1, "RATE": 1}
    given["PROBABILITY"] = estate.raster(ndtr(evidence).astype(np.float32))
    rows = estate.bill(parcels, **given)
    low, high, at_stake, review = np.array(
        values(rows, "imp_lo_m2", "imp_hi_m2", "at_stake", "review")
    ).T
    assert 0.86 < np.mean((low <= truth) & (truth <= high)) < 0.97
    assert review.sum() == 80
    assert at_stake[review == 1].min() >= at_stake[review == 0].max()
    tiled = estate.bill(parcels, **given, TILE_SIZE=96)
    np.testing.assert_allclose(
        values(tiled, "imp_lo_m2", "imp_hi_m2"), np.c_[low, high], atol=0.002
    )


def test_a_band_for_each_class_gives_the_range_of_their_sum(estate):
    bands = np.eye(6, dtype=np.float32)[estate.cover - 1].transpose(2, 0, 1)
    bands[:, :20, 26:40] = np.array([0.1, 0.3, 0.1, 0.5, 0, 0])[:, None, None]
    summed = estate.bill([plot(0)], PROBABILITY=estate.raster(bands[:2].sum(axis=0)))
    assert summed[0]["imp_hi_m2"] == pytest.approx(190, abs=3)
    for mask, probability in (
        (estate.landcover(), estate.raster(bands[::-1], names=NAMES[::-1])),
        (estate.landcover(), estate.raster(bands)),
        (estate.mask(), estate.raster(bands, names=NAMES)),
    ):
        (row,) = estate.bill([plot(0)], MASK=mask, PROBABILITY=probability)
        assert row == pytest.approx(
            summed[0] | {name: row[name] for name in ("roof_m2", "paved_m2")}
        )
    halves = {"MASK": estate.landcover(), "RUNOFF": "building=0.5; paved=0.5; 4=0"}
    for probability in (estate.raster(bands), estate.raster(bands[:2].sum(axis=0))):
        (row,) = estate.bill([plot(0)], **halves, PROBABILITY=probability)
        assert row["imp_hi_m2"] == pytest.approx(summed[0]["imp_hi_m2"] / 2, abs=0.01)
    with refused("are not the classes of MASK"):
        estate.bill([plot(0)], PROBABILITY=estate.raster(bands[:3]))


def test_review_marks_the_fees_that_could_differ(estate):
    estate.cover[:, 66:80] = estate.cover[:, 106:120] = PAVED  # lawns in shadow
    estate.cover[:, 120:160] = np.where(np.arange(40) < 39, LAWN, BARE)
    chances = estate.chances()
    chances[:, 66:80] = chances[:, 106:120] = 0.8
    chances[:4, 150:160] = 0.3
    parcels = [{"shape": plot(n), "credit": "exempt" if n == 2 else None} for n in range(4)]
    given = {"PROBABILITY": estate.raster(chances), "CREDIT": "credit", "RATE": 10}
    for tariff, reasons in (
        ({"UNIT_AREA": 100}, [None, "fee", None, None]),
        ({"UNIT_AREA": 100, "FEE_TOLERANCE": 0}, ["fee", "fee", None, "fee"]),
        ({"UNIT_AREA": 125, "ROUNDING": "up"}, ["fee", "fee", None, None]),
        ({"TIERS": "125=1; inf=1.1"}, ["tier", None, None, None]),
        ({"TIERS": "50=1; inf=2"}, [None] * 4),
    ):
        rows = estate.bill(parcels, **given, **tariff)
        assert values(rows, "reason", "review") == [(each, bool(each)) for each in reasons]
        assert all(row["fee_lo"] <= row["fee"] <= row["fee_hi"] for row in rows)


def test_flats_share_the_doubt_of_their_plot(estate):
    given = {"PROBABILITY": estate.raster(estate.chances()), "UNIT_AREA": 1, "RATE": 1}
    house, flat, *_ = estate.bill([plot(0), *[plot(1)] * 4], **given)
    assert flat["at_stake"] == pytest.approx(house["at_stake"] / 4, abs=0.01)
