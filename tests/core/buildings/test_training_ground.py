"""The bundled network is scored only on ground that it was not trained on."""

from urbanfabric.tools.bundled.real import load_cloud

from geodata import about, read_raster


def test_the_bundled_network_is_given_no_point_of_the_east_of_delft(data):
    east = data / "delft/buildings_east.tif"
    first_column = (read_raster(east) != 255).any(axis=0).argmax()
    points, _ = load_cloud(data, "delft")
    assert points[0].max() < about(east)["geoTransform"][0] + 0.5 * first_column
