"""Accuracy on real data, with default parameters. The README's figures rest on these."""

from functools import cache

import pytest
import shapely
from osgeo import gdal

from urbanfabric.benchmarks import buildings
from urbanfabric.benchmarks.changes import planted_changes
from urbanfabric.benchmarks.points import total_errors

from geodata import about, column, f1, read_raster, write_raster
from toolbox import run


@pytest.mark.parametrize(
    ("algorithm", "least"), [("hogsvm", 0.89), ("hogelm", 0.88), ("fcn", 0.94)]
)
def test_trained_on_the_west_of_delft_and_scored_on_the_east(data, algorithm, least):
    delft = data / "delft"
    results = run(
        algorithm,
        DSM=delft / "dsm.tif",
        LABEL_RASTER=delft / "buildings_west.tif",
        OUTPUT="TEMPORARY_OUTPUT",
    )
    assert f1(read_raster(results["OUTPUT"]), read_raster(delft / "buildings_east.tif")) >= least


@pytest.fixture(scope="module")
def found_in(qgis, data, tmp_path_factory):
    """The buildings of a town's DSM, with default parameters."""

    @cache
    def extracted(town):
        path = tmp_path_factory.mktemp(town) / "buildings.gpkg"
        run("extractbuildings", DSM=data / town / "dsm.tif", OUTPUT=path)
        return path

    return extracted


@pytest.mark.usefixtures("strict_gdal")
@pytest.mark.parametrize(
    ("place", "least"),
    [
        ("Delft east", 0.94),
        ("Blois", 0.955),
        ("Terrasson", 0.935),
        ("Vietnam", 0.86),
        ("Gothenburg", 0.96),
        ("Seaside", 0.88),
    ],
)
def test_the_bundled_network_on_ground_it_never_saw(data, found_in, place, least):
    truth = data / buildings.UNSEEN[place]
    assert buildings.f1_by_cell(found_in(truth.parent.name), truth) >= least


@pytest.mark.usefixtures("strict_gdal")
@pytest.mark.parametrize(("town", "least"), [("amsterdam", 0.57), ("delft", 0.65)])
def test_single_buildings_match_the_register(data, found_in, town, least):
    assert buildings.scores_by_building(found_in(town), data, town)[0] >= least


@pytest.mark.usefixtures("strict_gdal")
def test_halls_stay_whole(data, found_in):
    cut, halls = buildings.halls_in_pieces(found_in("blois"), data / "blois/buildings.tif")
    assert cut < 0.11 * halls


@pytest.mark.usefixtures("strict_gdal")
def test_footprints_that_reach_far_beyond_the_raster_are_a_reference(data, tmp_path):
    mask, footprints = data / "gothenburg/buildings.tif", data / "gothenburg/footprints.shp"
    burnt = write_raster(
        tmp_path / "a.tif", read_raster(mask) * 0, about(mask)["geoTransform"], None
    )
    with gdal.Open(burnt, gdal.GA_Update) as dataset:
        gdal.Rasterize(dataset, footprints, burnValues=[1])
    expected = f1(read_raster(mask), read_raster(burnt))
    assert run("accuracy", MAP=mask, REFERENCE=footprints)["F1"] == pytest.approx(
        expected, abs=0.002
    )


@pytest.mark.parametrize(("method", "most"), [("morphological", 4.3), ("cloth", 10.0)])
def test_ground_filters_on_the_isprs_samples(data, tmp_path, method, most):
    errors = total_errors(data, tmp_path, method)
    assert len(errors) == 15
    assert sum(errors.values()) / 15 <= most


@pytest.mark.usefixtures("strict_gdal")
def test_regularising_delft_keeps_its_area_with_far_fewer_corners(data, found_in, tmp_path):
    plain, truth = tmp_path / "plain.gpkg", data / "delft/buildings.tif"
    run("extractbuildings", DSM=data / "delft/dsm.tif", OUTLINES="cell edges", OUTPUT=plain)
    assert (
        buildings.f1_by_cell(found_in("delft"), truth) > buildings.f1_by_cell(plain, truth) - 0.012
    )
    ragged, straight = (column(each, "shape") for each in (plain, found_in("delft")))
    assert shapely.area(straight).sum() == pytest.approx(shapely.area(ragged).sum(), rel=0.02)
    corners = shapely.get_num_coordinates
    assert corners(straight).sum() < corners(ragged).sum() / 4


@pytest.mark.usefixtures("strict_gdal")
def test_changes_planted_in_the_register_of_delft_are_found(data, found_in, tmp_path):
    found, _, lost = planted_changes(data, found_in("delft"), tmp_path, 0)
    assert found >= 0.9
    assert lost <= 0.05


def test_buildings_straight_from_the_points_of_delft(data):
    tiles, truth = sorted(data.glob("delft/*.laz")), data / "delft/buildings_east.tif"
    results = run("extractbuildings", POINTS=tiles, CRS="EPSG:28992", MASK="TEMPORARY_OUTPUT")
    assert run("accuracy", MAP=results["MASK"], REFERENCE_RASTER=truth)["F1"] >= 0.92
