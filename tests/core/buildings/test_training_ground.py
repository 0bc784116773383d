"""The bundled network is scored only on ground that it was not trained on."""

import pytest

from urbanfabric.tools.bundled.places import SOURCES, places

from geodata import about, read_raster

KEPT_FOR_TESTS = ("blois", "terrasson", "seaside", "vietnam", "gothenburg", "isprs_ground")


@pytest.mark.usefixtures("strict_gdal")
def test_the_bundled_network_is_given_no_point_of_the_east_of_delft_or_amsterdam(data):
    east, amsterdam = data / "delft/buildings_east.tif", about(data / "amsterdam/dsm.tif")
    first_column = (read_raster(east) != 255).any(axis=0).argmax()
    limits = {
        "delft": about(east)["geoTransform"][0] + 0.5 * first_column,
        "amsterdam": amsterdam["geoTransform"][0] + 0.5 * amsterdam["size"][0] * 2 / 3,
    }
    for town, limit in limits.items():
        sources = [each for each in SOURCES if each.files.startswith(town)]
        assert max(p.scan.points[0].max() for each in sources for p in places(data, each)) < limit
    places.cache_clear()


def test_no_source_is_a_place_that_is_kept_for_tests(data):
    paths = [path for source in SOURCES for path in source.paths(data)]
    assert len(paths) > len(SOURCES)
    assert not [path for path in paths if path.parent.name in KEPT_FOR_TESTS]
    assert not [path for path in paths if path.name.startswith("3386")]
