"""Every format gets all of a layer, and a file that came out incomplete is never published."""

import numpy as np
import pytest

from urbanfabric.core.errors import OutputError, UnpublishedError
from urbanfabric.core.publish import VECTOR_FORMATS, Publisher, formats

from geodata import column, read_layer, write_layer, write_raster, write_rows
from staged import FLAT, LAYERS, assert_same_shapes, stage_shapes


@pytest.mark.parametrize("layer", LAYERS)
@pytest.mark.parametrize("ending", VECTOR_FORMATS)
def test_z_null_and_mixed_geometries_reach_every_format(job, tmp_path, ending, layer):
    path, (kind, shapes) = tmp_path / f"(new) a{ending}", LAYERS[layer]
    for _ in ("a new file", "an existing one"):
        publisher = Publisher(job)
        stage_shapes(publisher.layer(path), kind, shapes)
        if (ending, layer) == (".shp", "mixed"):
            with pytest.raises(UnpublishedError, match="mixes points") as caught:
                publisher.commit()
            assert_same_shapes(column(next(caught.value.folder.iterdir()), "shape"), shapes)
            return
        publisher.commit()
        assert list(map(int, column(path, "Number"))) == list(range(len(shapes)))
        if ending not in (".csv", ".xlsx"):
            assert_same_shapes(column(path, "shape"), shapes)


@pytest.mark.parametrize("lost", [0.5, 4])
@pytest.mark.parametrize(
    "part", ["kml", "gml", "xsd", "geojson", "csv", "xlsx", "fgb", "shp", "shx", "dbf", "prj"]
)
def test_a_file_that_its_writer_cut_short_replaces_nothing(job, tmp_path, monkeypatch, part, lost):
    ending = {"xsd": "gml", "shx": "shp", "dbf": "shp", "prj": "shp"}.get(part, part)
    path = tmp_path / f"a.{ending}"

    def publish(count):
        publisher = Publisher(job)
        write_rows(publisher.layer(path), [{"shape": FLAT, "n": 1, "class": "two\nlines"}] * count)
        publisher.commit()

    def close_and_cut(dataset):
        dataset.Close()
        file = max(job.scratch.glob(f"*/a.{part}"), key=lambda each: each.stat().st_mtime_ns)
        content = file.read_bytes()
        file.write_bytes(content[: -int(lost if lost > 1 else lost * len(content))])

    publish(2)
    monkeypatch.setattr(formats, "close", close_and_cut)
    with pytest.raises(UnpublishedError, match="not written completely") as caught:
        publish(50)
    assert len(read_layer(path)) == 2
    assert len(read_layer(caught.value.folder / "a.gpkg")) == 50


@pytest.mark.parametrize("name", ["a.tif", "a.tif.aux.xml"])
def test_a_raster_or_its_legend_cut_short_replaces_nothing(job, tmp_path, name):
    (tmp_path / "a.tif").write_text("earlier")
    publisher = Publisher(job)
    staged = write_raster(publisher.raster(tmp_path / "a.tif"), np.ones((300, 300), np.uint8))
    staged.with_name("a.tif.aux.xml").write_text("<PAMDataset><Metadata/></PAMDataset>")
    staged.with_name(name).write_bytes(staged.with_name(name).read_bytes()[:-9])
    with pytest.raises(OutputError, match="not written completely"):
        publisher.commit()
    assert (tmp_path / "a.tif").read_text() == "earlier"


def test_kml_is_not_written_from_metres_without_a_crs(job, tmp_path):
    publisher = Publisher(job)
    write_layer(publisher.layer(tmp_path / "a.kml"), [FLAT], crs='LOCAL_CS["grid"]')
    with pytest.raises(UnpublishedError, match="no CRS"):
        publisher.commit()


def test_a_table_without_geometry_is_written_to_sqlite_and_replaced(job, tmp_path):
    for count in (1, 2):
        publisher = Publisher(job)
        write_rows(publisher.layer(tmp_path / "a.sqlite", table=True), [{"Count": count}] * count)
        publisher.commit()
    assert column(f"{tmp_path / 'a.sqlite'}|layername=a", "Count") == [2, 2]
