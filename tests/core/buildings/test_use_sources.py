"""Photos and tags, from which building use is learnt."""

from urbanfabric.core.buildings.use.photos import pixels_of
from urbanfabric.core.buildings.use.tags import tag_map, uses_of
from urbanfabric.core.engine import Feedback
from urbanfabric.core.vectors import Features

from photofiles import photo


def test_a_turned_photo_is_stood_upright(tmp_path):
    photo(tmp_path / "a.jpg", orientation=6)
    pixels = pixels_of(tmp_path / "a.jpg", 32)
    assert pixels[:, :12].min() > 200 > 50 > pixels[:, 20:].max()


def test_tags_become_the_papers_classes(tmp_path):
    tags = ["Apartments", "yes", "house", "house", "hotel", "school", "bunker", None]
    shops = [[None], ["bakery"], ["bakery"], ["no"], *[[None]] * 4]
    footprints = Features("", "", [None] * 8, tags, {"shop": str}, shops)
    (tmp_path / "mine.csv").write_text("Tag;Class\nbuilding=bunker;other\nschool;\n")
    uses = uses_of(
        footprints, tag_map(f"OSM; {tmp_path / 'mine.csv'}; hotel=retail", "x"), Feedback()
    )
    assert uses == [
        "apartment",
        None,
        "mixed residential/commercial",
        "house",
        "retail",
        None,
        "other",
        None,
    ]
    assert uses_of(footprints, None, Feedback())[:2] == ["Apartments", None]
