"""Heights that are not what they are given as, and real places that look unusual."""

import numpy as np
import pytest
from scipy import ndimage

from urbanfabric.core.engine import Feedback
from urbanfabric.core.errors import InputError
from urbanfabric.core.heights import Heights
from urbanfabric.core.raster import Raster
from urbanfabric.core.raster.mosaic import mosaic_of

from geodata import NORTH, WEST, transform, write_raster

FOOT = 0.3048
HOLE = np.s_[60:150, 100:160]


@pytest.fixture
def checked(tmp_path):
    """Takes arrays by the names of the parameters, and returns the checked rasters' cells."""

    def check(cell=0.5, unit=None, **arrays):
        rasters = [
            Raster.open(write_raster(tmp_path / f"{name}.tif", values, transform(cell)))
            for name, values in arrays.items()
        ]
        heights = Heights(*rasters, is_above_ground="ndsm" in arrays)
        heights = heights.in_metres(unit, Feedback()).checked(Feedback())
        given = [each for each in (heights.surface, heights.terrain) if each]
        return [each.read(each.grid, each.grid.window)[0] for each in given]

    return check


def heights_in(path):
    raster = Raster.open(path)
    return raster.read(raster.grid, raster.grid.window)[0]


def unusual_places():
    """Name: (ground, height above ground), in cells of 1 m."""
    rng = np.random.default_rng(0)
    rows, columns = np.indices((240, 240))
    plain, noise = 10 + 0.005 * columns, rng.normal(0, 0.05, rows.shape)

    def hills(width):
        field = ndimage.gaussian_filter(rng.normal(size=rows.shape), width)
        return field / field.std()

    def blocks(spacing, street, low, high):
        heights = rng.uniform(low, high, rows.shape)[rows // spacing, columns // spacing]
        return heights * (np.minimum(rows % spacing, columns % spacing) >= street)

    mountain = 2000 + 0.6 * columns + 30 * hills(30) + 300 * (columns > 150)
    return {
        "high-rise district": (plain, blocks(60, 18, 60, 540) + noise),
        "model of towers": (0 * plain, blocks(60, 15, 60, 400)),
        "model at -100 m": (0 * plain - 100, blocks(60, 40, 30, 30)),
        "tower of 99 m in a model": (
            0 * plain,
            blocks(120, 90, 99, 99) + blocks(30, 20, 9, 9) * (rows < 60),
        ),
        "tower of 99 m in whole metres": (
            plain.round(),
            (blocks(120, 90, 99, 99) + 8 * noise * (rows < 60)).round(),
        ),
        "mountain town": (mountain, blocks(50, 38, 6, 12) + noise),
        "bare crags": (mountain + 4 * hills(1.5), np.abs(4 * noise)),
        "old town": (plain, blocks(40, 1, 12, 18) + noise),
        "closed forest": (plain + 300, 28 + 4 * hills(3) + 20 * noise),
        "smooth canopy": (plain + 300, 28 + 3 * hills(3)),
        "below the sea": (plain - 109.5, blocks(50, 38, 6, 12) + noise),
        "one roof": (plain[:50, :50], (blocks(50, 1, 12, 12) + noise)[:50, :50]),
        "open country": (50 + 3 * hills(40), noise),
        "low tide": (0 * plain, np.where(columns > 90, -2.5, blocks(40, 25, 6, 9)) + noise),
        "deck over a cutting": (
            plain - 6 * (abs(columns - 150) < 15),
            6 * (abs(columns - 150) < 15) + noise,
        ),
        "hall by a terrace": (plain + 3 * (columns >= 120), 9 * (columns >= 120) + noise),
        "slender towers": (mountain, blocks(40, 22, 100, 250) + 10 * noise),
        "giant forest": (plain + 300, (60 + 8 * hills(3) + 20 * noise) * (hills(5) > -0.5)),
    }


PLACES = unusual_places()


@pytest.mark.parametrize("place", PLACES)
def test_unusual_places_are_neither_refused_nor_changed(checked, place):
    ground, above = (each.astype(np.float32) for each in PLACES[place])
    for arrays in ({"dsm": ground + above, "dtm": ground}, {"ndsm": above.clip(0)}):
        np.testing.assert_array_equal(checked(1, **arrays), list(arrays.values()))


def test_an_ndsm_whose_ground_is_nodata_is_not_refused(checked, village):
    objects = np.where(village.cover > 0, village.heights - village.ground, np.nan)
    for top, left, _, _ in village.houses:
        objects[top - 8 : top, left : left + 14] = 2.3  # a garage
    np.testing.assert_array_equal(checked(ndsm=objects)[0], objects)


def test_no_real_raster_is_refused_or_changed(checked, data):
    paths = sorted(data.glob("*/*dsm*.tif"))
    assert len(paths) > 20
    for path in paths:
        values, cell = heights_in(path), Raster.open(path).grid.cell_size
        arrays = {"ndsm": values * np.float32(0.2)} if "ndsm" in path.name else {"dsm": values}
        np.testing.assert_array_equal(checked(cell, **arrays), list(arrays.values()), path.name)


@pytest.mark.parametrize("place", ["high-rise district", "mountain town", "open country"])
@pytest.mark.parametrize("error", [-5, -2, 2, 5])
def test_a_dtm_on_another_datum_is_refused_with_its_offset(checked, place, error):
    ground, above = PLACES[place]
    with pytest.raises(InputError, match="leave the DTM out") as caught:
        checked(1, dsm=ground + above, dtm=ground + error)
    assert caught.value.arguments["offset"] == pytest.approx(-error, abs=0.2)


def test_one_surface_given_as_another_is_refused(checked, village):
    dsm, dtm = village.heights, village.ground
    for message, arrays in (
        ("no bare ground", {"dsm": dsm, "dtm": dsm}),
        ("no bare ground", {"dsm": dtm, "dtm": dsm}),
        ("no bare ground", {"dsm": dsm, "dtm": dsm - dtm}),
        ("not mixed up", {"dsm": dsm - dtm, "dtm": dtm}),
        ("in an nDSM it is at 0", {"ndsm": dsm}),
        ("in an nDSM it is at 0", {"ndsm": dsm - 12}),
        ("in an nDSM it is at 0", {"ndsm": np.random.default_rng(0).normal(dsm + 20, 0.25)}),
        ("in an nDSM it is at 0", {"ndsm": dtm + 300}),
        ("3.281 times", {"dsm": dsm / FOOT, "dtm": dtm}),
        ("0.3048 times", {"dsm": dsm, "dtm": dtm / FOOT}),
        ("0.01 times", {"dsm": dsm, "dtm": dtm * 100}),
    ):
        with pytest.raises(InputError, match=message):
            checked(**arrays)


def test_delft_is_no_ndsm_and_its_cars_tell_feet(checked, data):
    dsm = heights_in(data / "delft/dsm.tif")
    with pytest.raises(InputError, match="in an nDSM it is at 0"):
        checked(ndsm=dsm)
    with pytest.raises(InputError, match="in feet: set `height_unit`"):
        checked(dsm=dsm / FOOT)
    np.testing.assert_allclose(checked(dsm=dsm / FOOT, unit="feet")[0], dsm, atol=1e-4)


@pytest.mark.parametrize(("unit", "factor"), [("centimetres", 100), ("millimetres", 1000)])
@pytest.mark.parametrize("lift", [-12, 80, 1500])
@pytest.mark.parametrize("name", ["dsm", "model"])
def test_small_units_are_refused_until_they_are_named(checked, village, unit, factor, lift, name):
    metres = lift + (village.heights if name == "dsm" else 6.0 * village.mask)
    stored = np.round(metres * factor).astype(np.int32)
    with pytest.raises(InputError, match="et `height_unit`"):
        checked(dsm=stored)
    (found,) = checked(dsm=stored, unit=unit)
    assert np.isnan(found).mean() < 0.001
    assert np.nanmax(np.abs(found - metres)) < 0.006


@pytest.mark.parametrize(
    "fill", [-99, -99.9, -100, -77, -888, -9999.9, 0, 99, 99.9, 999, 9999, 65535, 1e10]
)
def test_undeclared_nodata_of_any_value_in_any_raster(checked, village, fill):
    def holed(values, value):
        values = values.copy()
        values[HOLE] = value
        return values

    cases = [{"dsm": village.heights + 20, "dtm": village.ground + 20}]
    if fill:
        cases.append({"ndsm": village.heights - village.ground})
    for arrays in cases:
        found = checked(**{name: holed(values, fill) for name, values in arrays.items()})
        np.testing.assert_array_equal(found, [holed(each, np.nan) for each in arrays.values()])


@pytest.mark.parametrize("fill", [9999, 32767, 65535])
def test_undeclared_nodata_among_centimetres(checked, village, fill):
    stored = np.round(village.heights * 100).astype(np.uint16)
    stored[HOLE] = fill
    (found,) = checked(dsm=stored, unit="centimetres")
    np.testing.assert_array_equal(np.isnan(found), stored == fill)


def test_a_hole_or_an_island_between_the_sampled_patches(checked, village):
    large = np.tile(village.heights, (6, 5))
    large[250:260, 250:260] = -99
    np.testing.assert_array_equal(np.isnan(checked(dsm=large)[0]), large == -99)
    island = np.full(large.shape, -99, np.float32)
    island[200:380, 200:440] = village.heights[:180, :240] * 100
    with pytest.raises(InputError, match="centimetres or millimetres"):
        checked(dsm=island)


@pytest.mark.parametrize("place", ["amsterdam", "delft", "montpellier", "terrasson"])
def test_decimetres_are_refused_until_they_are_named(checked, data, place):
    metres = heights_in(data / place / "dsm.tif")
    stored = np.round(metres * 10)
    with pytest.raises(InputError, match="in decimetres: set `height_unit`"):
        checked(dsm=stored)
    np.testing.assert_allclose(checked(dsm=stored, unit="decimetres")[0], metres, atol=0.051)


@pytest.mark.parametrize("place", PLACES)
def test_whole_metres_are_not_taken_for_decimetres(checked, place):
    ground, above = PLACES[place]
    surface = np.round(ground + above).astype(np.int16)
    np.testing.assert_array_equal(checked(1, dsm=surface)[0], surface)


def tiled(folder, values, side=120):
    """A mosaic of tiles with cells of 1 m, which are named by their first row and column."""
    folder.mkdir()
    for top in range(0, values.shape[0], side):
        for left in range(0, values.shape[1], side):
            cells = values[top : top + side, left : left + side].astype(np.float32)
            write_raster(
                folder / f"{top}_{left}.tif", cells, transform(1, WEST + left, NORTH - top)
            )
    return mosaic_of(folder)


def check(*rasters, **options):
    return Heights(*rasters, **options).in_metres(None, Feedback()).checked(Feedback())


@pytest.mark.parametrize("place", PLACES)
def test_tiles_of_unusual_places_are_not_refused(tmp_path, place):
    ground, above = PLACES[place]
    surface = check(tiled(tmp_path / "s", ground + above), tiled(tmp_path / "t", ground)).surface
    found = surface.read(surface.grid, surface.grid.window)[0]
    np.testing.assert_array_equal(found, (ground + above).astype(np.float32))


@pytest.mark.parametrize(
    ("kind", "factor"),
    [("dsm", 100), ("dsm", 10), ("dsm", 1 / FOOT), ("dtm", 100), ("ndsm", 100)],
)
def test_one_tile_in_another_unit_is_refused_by_name(tmp_path, village, kind, factor):
    arrays = {
        "dsm": village.heights,
        "dtm": village.ground,
        "ndsm": village.heights - village.ground,
    }
    values = np.tile(arrays[kind], (3, 3))[:600, :600]
    values[80:160, 80:160] *= factor
    with pytest.raises(InputError, match=f"'80_80.tif'.* are {factor:.4g} times"):
        check(tiled(tmp_path / "tiles", values, 80), is_above_ground=kind == "ndsm")


@pytest.mark.parametrize("place", ["below the sea", "mountain town", "high-rise district"])
@pytest.mark.parametrize("error", [-3, 2])
@pytest.mark.parametrize("part", [np.s_[:, 130:], np.s_[150:]])
def test_a_part_of_a_dtm_on_another_datum_is_refused(checked, place, error, part):
    ground, above = PLACES[place]
    terrain = ground.copy()
    terrain[part] += error
    with pytest.raises(InputError, match="leave the DTM out") as caught:
        checked(1, dsm=ground + above, dtm=terrain)
    assert caught.value.arguments["step"] == pytest.approx(abs(error), abs=0.2)


def test_a_dtm_tile_on_another_datum_is_found_between_the_sampled_patches(tmp_path):
    ground = np.full((1200, 1200), -4.0)
    surface = ground + np.tile(PLACES["below the sea"][1], (5, 5))
    ground[120:240, 120:240] -= 3
    dsm = Raster.open(write_raster(tmp_path / "dsm.tif", surface, transform(1)))
    with pytest.raises(InputError, match=r"straight step of 3\.0 m"):
        check(dsm, tiled(tmp_path / "dtm", ground))
