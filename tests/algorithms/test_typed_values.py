"""What is typed into a parameter is read as it was meant, or refused."""

from decimal import Decimal
from types import SimpleNamespace

import hypothesis
import numpy as np
import pytest
from hypothesis import strategies as st
from qgis.core import QgsApplication, QgsProcessingContext, QgsProperty

from urbanfabric.algorithms import messages
from urbanfabric.algorithms.values import Values
from urbanfabric.core.errors import InputError
from urbanfabric.core.numerals import required_number, required_numbers

from geodata import box, read_raster, write_layer, write_raster
from toolbox import refused, run

STYLES = [(".", ""), (",", ""), (".", ","), (",", "."), (",", " "), (",", "\u202f"), (".", "'")]


@hypothesis.settings(max_examples=600)
@hypothesis.given(
    st.integers(0, 10**4) | st.integers(0, 10**10),
    st.integers(0, 4),
    st.sampled_from(STYLES),
    st.sampled_from(["{}", " {} ", "${}", "{} €", "+{}"]),
)
def test_a_typed_number_is_read_right_or_refused(digits, decimals, style, form):
    number = Decimal(digits).scaleb(-decimals)
    text = f"{number:,.{decimals}f}".translate({ord("."): style[0], ord(","): style[1]})
    is_ambiguous = 5 <= len(text) <= 7 and text[-4] in ".," and text[0] != "0"
    if is_ambiguous and text[:-4].isdecimal():
        with pytest.raises(InputError, match="thousands or decimals"):
            required_number(form.format(text), "RATE")
    else:
        assert required_number(form.format(text), "RATE") == float(number)


@pytest.mark.parametrize("text", ["", "1,2,3", "1.2.3", "8 40", "1½", "10²", "40¢", "nan", "1_0"])
def test_what_is_no_number_is_refused(text):
    with pytest.raises(InputError, match="needs a number"):
        required_number(text, "RATE")


def test_a_column_settles_its_own_marks():
    assert required_numbers(["875/10,000", "9,125/10,000"], "share") == [0.0875, 0.9125]
    assert required_numbers(["875/10.000", "9.125/10.000"], "share") == [0.0875, 0.9125]
    assert required_numbers(["12,345/1000", "33.333 %"], "share") == [0.012345, 0.33333]
    with pytest.raises(InputError, match="thousands or decimals"):
        required_numbers(["875", "9.125"], "share")


def read(algorithm, parameter, given):
    values = Values(algorithm, {parameter.name.upper(): given}, QgsProcessingContext())
    return parameter.kind.read(values.of([parameter])[parameter.name], parameter.name, None)


def test_no_number_or_flag_of_any_algorithm_falls_back_to_a_default():
    provider, checked = QgsApplication.processingRegistry().providerById("urbanfabric"), 0
    for algorithm in (each for each in provider.algorithms() if each.groupId() != "workflows"):
        for parameter in algorithm.parameterDefinitions():
            if parameter.type() not in ("number", "distance", "band", "boolean"):
                continue
            declared = algorithm.operation.parameters[parameter.name().lower()]
            for given in ("much", "1e99", float("nan"), QgsProperty.fromExpression("1 +")):
                with pytest.raises(InputError, match=declared.name):
                    read(algorithm, declared, given)
            checked += 1
    assert checked > 100


def test_numbers_as_they_are_typed_on_a_command_line(tmp_path):
    given = {
        "MASK": write_raster(tmp_path / "a.tif", np.ones((40, 40), np.uint8)),
        "PARCELS": write_layer(tmp_path / "a.gpkg", [box(0, 0, 30, 40)]),
        "UNIT_AREA": "100",
    }
    for rate, fee in (("8,40", 25.2), ("$8.40", 25.2), ("1.809", 5.43), ("1.000,5", 3001.5)):
        made = run("parcelimpervious", **given, RATE=rate, MAX_UNOBSERVED="5 %", ROUND_TO="0,5")
        assert made["TOTAL_FEE"] == fee
    for message, typed in (
        ("thousands or decimals", {"UNIT_AREA": "1.000"}),
        ("thousands or decimals", {"UNIT_AREA": "2.534"}),
        ("thousands or decimals", {"RATE": "2,500"}),
        ("thousands or decimals", {"TIERS": "500=1; 1.000=2; inf=4"}),
        ("needs a number", {"RATE": "10 %"}),
        ("whole number", {"THREADS": "1,5"}),
    ):
        with refused(message):
            run("parcelimpervious", **given | typed)


def test_bands_flags_and_extents(village):
    with refused("RED holds '1,2'"):
        run("ndvi", IMAGE=village.image, RED="1,2", NIR=4)
    with refused("EPSG:0815"):
        run("ndvi", IMAGE=village.image, EXTENT="500000,500010,5699990,5700000 [EPSG:0815]")
    picked = run("ndvi", IMAGE=village.image, RED="1", NIR="4")["OUTPUT"]
    red, nir = village.bands[[0, 3]].astype(float)
    np.testing.assert_allclose(read_raster(picked), (nir - red) / (nir + red), atol=1e-6)
    algorithm = QgsApplication.processingRegistry().algorithmById("urbanfabric:pixelclassifier")
    for given, meant in (("no", False), ("Off", False), (0, False), ("TRUE", True)):
        assert read(algorithm, algorithm.operation.parameters["tune"], given) is meant


@pytest.mark.parametrize(("platform", "name"), [("desktop", "'Radius in cells'"), ("", "RADIUS")])
def test_an_error_names_a_parameter_as_the_user_sees_it(village, monkeypatch, platform, name):
    monkeypatch.setattr(messages, "QgsApplication", SimpleNamespace(platform=lambda: platform))
    with refused(f"^{name} holds '99'"):
        run("textures", IMAGE=village.image, RADIUS="99")
    with refused(f"at most twice {name},"):
        run("textures", IMAGE=village.image, OFFSET=9)
