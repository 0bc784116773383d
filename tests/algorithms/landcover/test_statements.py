"""The statement of each parcel, and the report of a run."""

import base64
import html
import io
import re

import numpy as np
import pytest
from estate import LAWN, PAVED, plot
from PIL import Image

from geodata import box
from toolbox import refused, selection

TARIFF = {"TIERS": "Small: 150=1; Large: inf=2", "RATE": 1200.5, "CREDIT": "credit"}


@pytest.fixture
def parcels(estate):
    keys, shapes = ("../a", "../A", None, "d"), (plot(0), plot(1, 2), plot(3), None)
    return estate.layer(
        [
            {"shape": shape, "apn": key, "owner": f"<b>Owner {n}", "iban": "DE89", "credit": 10 * n}
            for n, (key, shape) in enumerate(zip(keys, shapes, strict=True))
        ]
    )


def text_of(path):
    page = path.read_text("utf-8").partition("<body>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page)).split())


def pictures_of(path):
    found = re.findall(r'base64,([^"]*)', path.read_text("utf-8"))
    return [np.array(Image.open(io.BytesIO(base64.b64decode(each)))) for each in found]


def test_a_statement_has_its_own_figures_and_nothing_of_another(estate, parcels, tmp_path):
    colour = np.array([40, 90, 200], np.uint8)[:, None, None]
    image = estate.raster(np.broadcast_to(colour, (3, 40, 400)).copy())
    given = {"IMAGE": image, "BANDS": "blue,green,red", "LANDCOVER": estate.landcover()}
    given |= {"KEY": "apn", "ADDRESS": "owner", "CURRENCY": "$", "NOTE": "Appeal by <May>."}
    given |= {"CORRECTIONS": estate.layer([box(0, 40, 4, 50)]), "STATEMENTS": tmp_path / "out"}
    estate.bill(parcels, **given, **TARIFF)
    files = [tmp_path / f"out/statement_{name}.html" for name in ("a.1", "A.2", "3", "d")]
    assert set((tmp_path / "out").iterdir()) == set(files)
    for number, file in enumerate(files):
        assert re.findall(r"Owner \d|DE89", file.read_text("utf-8")) == [f"Owner {number}"]
    first, second, _, last = map(text_of, files)
    for line in (
        "<b>Owner 1",
        "Parcel ../A",
        "Impervious area 250.0 m² Roofs 200.0 m² Paving 50.0 m²",
        "Counted as impervious (1) 10.0 m²",
        "Tier Large Units 2 Fee before credit $2,401.00 Credit of 10 % \N{MINUS SIGN}$240.10",
        "Fee $2,160.90",
        "The fee for one unit is $1,200.50. Appeal by <May>.",
    ):
        assert line in second
    assert "Correct" not in first
    assert "could not be measured" in last
    photo, overlay = pictures_of(files[1])
    np.testing.assert_allclose(photo[len(photo) // 2, len(photo) // 2], [200, 90, 40], atol=3)
    assert (np.bincount(overlay.ravel())[1:] / 4).tolist() == [200, 50]


def test_a_large_parcel_on_a_deep_image_gets_a_small_picture(estate, tmp_path):
    ramp = np.broadcast_to(np.linspace(300, 3000, 400), (40, 400)).astype(np.uint16)
    given = {"IMAGE": estate.raster(ramp), "CORRECTIONS": estate.layer([box(0, 0, 40, 400)])}
    estate.bill([box(-500, 0, 500, 400)], **given, STATEMENTS=tmp_path / "all.html")
    photo, overlay = pictures_of(tmp_path / "all.html")
    assert max(len(photo), len(overlay)) <= 600
    assert photo.min() < 40
    assert (overlay == 2).sum() == 40 * 400 / 2**2


def test_a_large_parcel_is_drawn_from_a_mask_that_stays_0_and_1(estate, tmp_path):
    estate.cover[:, 200:] = np.where(np.arange(200) < 101, PAVED, LAWN)
    (row,) = estate.bill([box(-500, 0, 500, 400)], STATEMENTS=tmp_path / "all.html")
    (overlay,) = pictures_of(tmp_path / "all.html")
    assert row["imp_m2"] == 5 * 120 + 1010
    assert (overlay == 2).sum() == pytest.approx(row["imp_m2"], abs=10)  # in pixels of 1 m²


def test_statements_for_the_printer_come_in_batches(estate, parcels, tmp_path):
    estate.bill(parcels, STATEMENTS=tmp_path / "out", PAGES_PER_FILE=3)
    pages = {file.name: re.findall(r"#\d", text_of(file)) for file in (tmp_path / "out").iterdir()}
    assert pages == {"statement_1-3.html": ["#1", "#2", "#3"], "statement_4-4.html": ["#4"]}


def test_statements_of_two_runs_are_never_mixed_but_one_can_be_mended(estate, parcels, tmp_path):
    folder = tmp_path / "out"
    estate.bill(parcels, STATEMENTS=folder)
    with refused("is from another run", folder):
        estate.bill([plot(0)], STATEMENTS=folder)
    with refused("has no field 'name'", folder):
        estate.bill(parcels, STATEMENTS=folder, ADDRESS="owner,name")
    estate.cover[:] = PAVED
    with selection(parcels, [3]) as chosen:
        estate.bill(chosen, STATEMENTS=folder, REISSUE=True)
    assert "Billed area 400.0" in text_of(folder / "statement_3.html")
    assert "Billed area 120.0" in text_of(folder / "statement_1.html")


def test_a_selection_leaves_no_held_back_statement_among_its_own(estate, parcels, tmp_path):
    folder, batches = tmp_path / "out", tmp_path / "batches"
    estate.bill(parcels, STATEMENTS=folder)
    estate.bill(parcels, STATEMENTS=batches, PAGES_PER_FILE=3)
    with selection(parcels, [1, 2, 4]) as chosen:
        with refused("statement_3.html' is of a parcel that is not selected.*REISSUE", folder):
            estate.bill(chosen, STATEMENTS=folder)
        with refused("is from another run", batches):
            estate.bill(chosen, STATEMENTS=batches, REISSUE=True)
        estate.bill(chosen, STATEMENTS=tmp_path / "to_send")
    assert {file.stem[-1] for file in (tmp_path / "to_send").iterdir()} == set("124")


def test_a_statement_names_only_a_bill_that_was_sent(estate, tmp_path):
    parcels = [{"shape": plot(n), "apn": key} for n, key in ((0, "house"), (1, "old"), (1, "new"))]
    estate.bill(parcels[:2])
    estate.bill(parcels, KEY="apn", PREVIOUS=estate.last, STATEMENTS=tmp_path / "out")
    house, old, new = (text_of(tmp_path / f"out/statement_{each['apn']}.html") for each in parcels)
    assert "Billed last time 120.0" in old
    assert "Billed area 60.0" in old
    assert "Billed last time" not in new
    assert ["stays as it was" in each for each in (house, old, new)] == [True, False, False]


def test_the_report_sums_up_the_run_and_lists_the_changes(estate, parcels, tmp_path):
    estate.bill(parcels, **TARIFF, REPORT=tmp_path / "first.html")
    assert "No probability was given" in text_of(tmp_path / "first.html")
    estate.cover[:, :40] = PAVED
    given = {"PREVIOUS": estate.last, "PROBABILITY": estate.raster(estate.chances())}
    estate.bill(parcels, **TARIFF, **given, KEY="owner", REPORT=tmp_path / "report.html")
    text = text_of(tmp_path / "report.html")
    for line in (
        "Parcels: 4. Billed area: 760 m². Fees: 5,522.30. To review: 2.",
        "Credits and exemptions 480.20",
        "Large 2 640 4,561.90",
        "<b>Owner 0 increased 120 400 1,200.50 2,401.00",
        "<b>Owner 3 unobserved",
    ):
        assert line in text
    assert "Owner 1" not in text
