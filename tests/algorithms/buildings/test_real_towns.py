"""Accuracy on real data, with default parameters. The README's figures rest on these."""

import pytest
from osgeo import gdal

from urbanfabric.benchmarks.changes import planted_changes
from urbanfabric.benchmarks.footprints import outline_figures
from urbanfabric.benchmarks.points import total_errors

from geodata import about, f1, read_raster, write_raster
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


@pytest.mark.parametrize(
    ("truth", "least"),
    [
        ("delft/buildings_east.tif", 0.94),
        ("gothenburg/buildings.tif", 0.94),
        ("seaside/buildings.tif", 0.91),
        ("vietnam/buildings.tif", 0.85),
    ],
)
def test_the_bundled_network_on_ground_it_never_saw(data, truth, least):
    results = run(
        "extractbuildings", DSM=(data / truth).with_name("dsm.tif"), MASK="TEMPORARY_OUTPUT"
    )
    assert f1(read_raster(results["MASK"]), read_raster(data / truth)) >= least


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


@pytest.mark.parametrize(("method", "most"), [("morphological", 4.2), ("cloth", 10.0)])
def test_ground_filters_on_the_isprs_samples(data, tmp_path, method, most):
    errors = total_errors(data, tmp_path, method)
    assert len(errors) == 15
    assert sum(errors.values()) / 15 <= most


@pytest.mark.usefixtures("strict_gdal")
def test_regularising_delft_and_finding_changes_planted_in_its_register(data, tmp_path):
    plain, straight = (
        outline_figures(data, tmp_path, each) for each in ("cell edges", "regularised")
    )
    assert straight[0] >= plain[0] - 0.01
    assert straight[1] == pytest.approx(plain[1], rel=0.02)
    assert straight[2] < plain[2] / 5
    found, _, lost = planted_changes(data, tmp_path / "regularised.gpkg", tmp_path, 0)
    assert found >= 0.9
    assert lost <= 0.05


def test_buildings_straight_from_the_points_of_delft(data):
    tiles, truth = sorted(data.glob("delft/*.laz")), data / "delft/buildings_east.tif"
    results = run("extractbuildings", POINTS=tiles, CRS="EPSG:28992", MASK="TEMPORARY_OUTPUT")
    assert run("accuracy", MAP=results["MASK"], REFERENCE_RASTER=truth)["F1"] >= 0.92
