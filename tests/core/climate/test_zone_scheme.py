"""The scheme of the Local Climate Zones, and training areas in KML files."""

import csv
from unittest.mock import Mock

import numpy as np

from urbanfabric.core.climate.wudapt import training_areas
from urbanfabric.core.climate.zones import SIMILARITY, ZONES
from urbanfabric.core.engine import Feedback


def test_the_scheme_and_its_similarities_are_the_published_ones(data):
    with (data / "lcz/classes.csv").open() as file:
        listed = [
            (int(r["code_1_17"]), f"LCZ {r['lcz']} {r['name']}", r["colour"])
            for r in csv.DictReader(file)
        ]
    assert [(each.value, each.name, each.colour) for each in ZONES] == listed
    published = np.loadtxt(
        data / "lcz/similarity.csv", delimiter=",", skiprows=1, usecols=range(1, 18)
    )
    np.testing.assert_array_equal(SIMILARITY, published)


def test_folders_in_words_numbered_placemarks_and_what_is_no_zone(tmp_path):
    ring = "<Polygon><outerBoundaryIs><LinearRing><coordinates>0,0 1,0 1,1 0,0</coordinates>"
    mark = f"<Placemark><name>3</name>{ring}</LinearRing></outerBoundaryIs></Polygon></Placemark>"
    names = ("Compact midrise", "Bush, scrub", "6. Open low-rise", "LCZ A-G", "Doubtful")
    folders = "".join(f"<Folder><name>{name}</name>{mark}</Folder>" for name in names)
    path, feedback = tmp_path / "a.kml", Mock(Feedback)
    path.write_text(
        f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{folders}</Document></kml>'
    )
    assert training_areas(path, feedback).values == [2, 13, 6]
    assert [call.kwargs["folder"] for call in feedback.warn.mock_calls] == ["LCZ A-G", "Doubtful"]
