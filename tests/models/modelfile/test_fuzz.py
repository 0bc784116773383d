"""The readers that we wrote give a value or a clear error, whatever they are fed."""

import json
import math
from contextlib import suppress
from functools import reduce
from pathlib import Path

import hypothesis
import onnx
from hypothesis import strategies as st

from urbanfabric.core.climate.zones import zone_of
from urbanfabric.core.errors import InputError
from urbanfabric.core.legend import class_key, classes_of
from urbanfabric.core.numerals import number_of, required_number
from urbanfabric.core.parsing import pairs_of
from urbanfabric.models.modelfile import Model
from urbanfabric.models.modelfile.format import METADATA_KEY

FIXTURES = sorted((Path(__file__).parents[2] / "fixtures").glob("*.onnx"))
texts = st.text() | st.text("0123456789.,e-+_ %/infaLCZ²٣=;", max_size=8)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | texts
values = st.recursive(
    scalars, lambda v: st.lists(v, max_size=3) | st.dictionaries(texts, v, max_size=2), max_leaves=3
)


def places(value, keys=()):
    parts = (
        value
        if isinstance(value, dict)
        else dict(enumerate(value))
        if isinstance(value, list)
        else {}
    )
    return [(*keys, k) for k in parts] + [
        p for k, v in parts.items() for p in places(v, (*keys, k))
    ]


@hypothesis.settings(max_examples=300)
@hypothesis.given(st.sampled_from(FIXTURES), st.data(), values)
def test_model_metadata(tmp_path_factory, fixture, data, value):
    proto, path = onnx.load(fixture), tmp_path_factory.getbasetemp() / "fuzzed.onnx"
    stored = json.loads(proto.metadata_props[0].value)
    *keys, last = data.draw(st.sampled_from(places(stored)))
    reduce(lambda part, key: part[key], keys, stored)[last] = value
    onnx.helper.set_model_props(proto, {METADATA_KEY: json.dumps(stored)})
    onnx.save(proto, path)
    with suppress(InputError):
        model = Model.open(path)
        model.save(path)
        again = Model.open(path)
        assert (again.recipe, again.postprocessing) == (model.recipe, model.postprocessing)
        assert model.halo < 5000


@hypothesis.settings(max_examples=400)
@hypothesis.given(st.lists(scalars, max_size=5))
def test_class_names(labels):
    with suppress(InputError):
        classes = classes_of(labels, "fuzz")
        assert set(classes) == set(map(class_key, labels)) - {None}
        assert len({each.value for each in classes.values()}) == len(classes)
        assert [class_key(each.name) for each in classes.values()] == list(classes)


@hypothesis.settings(max_examples=400)
@hypothesis.given(texts)
def test_zones_numbers_and_pairs(text):
    assert math.isfinite(number_of(text) or 0)
    with suppress(InputError):
        assert zone_of(text, "fuzz") in (None, *range(1, 18))
    with suppress(InputError):
        assert all(name and value for name, value in pairs_of(text, "fuzz"))
    with suppress(InputError):
        assert 0 <= required_number(text, "fuzz", 0, 9) <= 9
