"""Installing the encoder for orthophotos, from a file and from a hub on this machine."""

import hashlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import onnx
import pytest

from urbanfabric.models.modelfile import encoder
from urbanfabric.models.modelfile.format import ORTHOPHOTO

from toolbox import logged, refused, run

CONTENT = b"weights"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, for an encoder whose whole content is `CONTENT`."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(encoder, "SHA256", hashlib.sha256(CONTENT).hexdigest())
    monkeypatch.setattr(encoder, "BYTES", len(CONTENT))
    return tmp_path / "cache"


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """The place of the one file that a local hub serves."""
    file = (
        tmp_path / "hub" / encoder.REPOSITORY / "resolve" / encoder.REVISION / "model.safetensors"
    )
    file.parent.mkdir(parents=True)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "hub")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        yield file
        server.shutdown()


def test_the_pinned_revision_is_downloaded_once(cache, hub):
    hub.write_bytes(CONTENT)
    run("installencoder")
    assert [each.read_bytes() for each in cache.rglob("*.*")] == [CONTENT]
    hub.unlink()
    assert "installed already" in logged("installencoder")[1]


@pytest.mark.parametrize("content", [None, CONTENT[:-1], CONTENT.upper()])
def test_a_missing_or_other_download_installs_nothing(cache, hub, content):
    if content:
        hub.write_bytes(content)
    with refused("could not be installed.*choose it as the file"):
        run("installencoder")
    assert not list(cache.rglob("*.*"))


def test_a_file_mends_a_damaged_encoder(cache, tmp_path):
    encoder.encoder_path().parent.mkdir(parents=True)
    encoder.encoder_path().write_bytes(CONTENT.upper())
    (tmp_path / "copy.safetensors").write_bytes(CONTENT)
    run("installencoder", FILE=tmp_path / "copy.safetensors")
    assert encoder.encoder_path().read_bytes() == CONTENT


def test_without_it_the_way_is_named_and_samples_still_teach(cache, village):
    with refused("Install the encoder for orthophotos"):
        run("landcover", IMAGE=village.image)
    results, log = logged(
        "pixelclassifier",
        IMAGE=village.image,
        LABELS=village.labels,
        FIELD="class",
        CLASSIFIER="pls",
    )
    assert "goes on without that network" in log
    assert results["OVERALL_ACCURACY"] > 0.95


def test_the_plugin_holds_none_of_its_weights():
    tensors = onnx.load(ORTHOPHOTO, load_external_data=False).graph.initializer
    theirs = [each for each in tensors if "dinov2" in each.name]
    assert len(theirs) > 100
    assert not any(each.raw_data or each.float_data for each in theirs)
    assert ORTHOPHOTO.stat().st_size < 9_000_000
