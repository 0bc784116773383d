"""What the bands of an image show, from the names that users' stacks carry."""

import numpy as np
import pytest

from urbanfabric.core.raster import Raster
from urbanfabric.core.raster.band_names import colours_of
from urbanfabric.core.scene import Image

from geodata import transform, write_raster

FOUR = "blue green red nir"
LONG = [
    f"B{number}, central wavelength {centre} nm"
    for number, centre in ((2, 490), (3, 560), (4, 665), (8, 842))
]


def stack(path, names, cell_size=10):
    values = np.arange(1, len(names) + 1, dtype=np.uint16)[:, None, None] * np.ones((3, 3), "u2")
    return Raster.open(write_raster(path, values, transform(cell_size), names=names))


@pytest.mark.parametrize(
    ("file", "names", "cell_size", "expected"),
    [
        ("a", "B02 B03 B04 B08", 10, FOUR),
        ("a", "B8 B4 B3 B2", 30, "nir red green blue"),
        ("a", "B2 B3 B4 B5 B6 B7 B8", 10, "blue green red rededge1 rededge2 rededge3 nir"),
        ("a", LONG, 10, FOUR),
        ("a", ["Band 2 (Blue)", "Band 3 - Green", "red band", "B5 (near infrared)"], 30, FOUR),
        ("a", "SR_B2 SR_B3 SR_B4 SR_B5 SR_B6 SR_B7", 30, f"{FOUR} swir1 swir2"),
        ("a", "SR_B1 SR_B2 SR_B3 SR_B4 SR_B5 SR_B7", 30, f"{FOUR} swir1 swir2"),
        ("LC09_L2SP_193024_stack", "SR_B2 SR_B3 SR_B4 SR_B5", 30, FOUR),
        ("LT05_L2SP_193024_stack", "SR_B2 SR_B3 SR_B4 SR_B5", 30, "green red nir swir1"),
        ("a", [f"LC08_L1TP_193024_B{number}" for number in (2, 3, 4, 5)], 30, FOUR),
        # Several sensors fit these.
        ("a", "SR_B2 SR_B3 SR_B4 SR_B5", 30, "b2 b3 b4 b5"),
        ("a", "B2 B3 B4 B5 B6 B7 B8", 30, "b2 b3 b4 b5 b6 b7 b8"),
        ("a", "B02 B03 B04 B05", 30, "blue green red b5"),
        ("a", "B1 B2 B3 B4 B5 B6 B7 B8", 2, "b1 b2 b3 b4 b5 b6 b7 b8"),
        ("S2A_MSIL2A_stack", "B1 B2 B3 B4", 10, "b1 b2 b3 b4"),
    ],
)
def test_band_names_are_known_where_one_sensor_fits(tmp_path, file, names, cell_size, expected):
    names = names.split() if isinstance(names, str) else names
    image = Image.of([stack(tmp_path / f"{file}.tif", names, cell_size)])
    assert colours_of(image.roles) == expected.split()


@pytest.mark.parametrize(
    ("pattern", "numbers"),
    [
        ("LE07_L2SP_193024_20010101_SR_B{}", "1234"),
        ("LC08_L2SP_193024_20200101_SR_B{}", "2345"),
        ("T32UMC_20200101T101010_B0{}_10m", "2348"),
    ],
)
def test_band_files_are_known_by_their_products_names(tmp_path, pattern, numbers):
    files = [stack(tmp_path / f"{pattern.format(number)}.tif", [""]) for number in numbers]
    assert Image.of(files).roles == tuple(FOUR.split())


@pytest.mark.parametrize(
    "stored",
    [
        ["b8", "b4", "b3", "b2"],
        ["nir", "red", "green", "blue"],
    ],
)
def test_a_models_stored_roles_find_their_bands(tmp_path, stored):
    for names in (["B02", "B03", "B04", "B08"], FOUR.split(), LONG):
        image = Image.of([stack(tmp_path / "a.tif", names)]).in_order(stored)
        assert image.roles == tuple(stored)
        assert image.read(image.grid, image.grid.window)[:, 0, 0].tolist() == [4, 3, 2, 1]


def test_a_model_of_unknown_bands_takes_described_ones_in_order(tmp_path):
    image = Image.of([stack(tmp_path / "a.tif", LONG)]).in_order([f"band{n}" for n in "1234"])
    assert image.read(image.grid, image.grid.window)[:, 0, 0].tolist() == [1, 2, 3, 4]
