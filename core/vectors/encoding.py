"""Tell text that was read in the wrong encoding from text that its file holds damaged.

QGIS shows both with U+FFFD. Here only the second keeps that mark, and may be copied as it is. The
first gets a lone surrogate, as GDAL gives it, which no output takes.
"""

import codecs
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..errors import InputError, gdal_exceptions
from ..parsing import MISREAD, UNDECODED
from .gdal_layers import declared_encoding, opened_layer

LOST, NOT_DECODED = "\ufffd", "\udcff"


def marked_texts(
    values: Iterable[object], path: Path | None, layer_name: str | None
) -> dict[object, str]:
    """Give each text that has an undecoded character, with the mark of its cause."""
    damaged = _damaged_among(values)
    if not damaged or path is None:
        return {}
    stored: set[str] = set()
    with suppress(RuntimeError, InputError):  # QGIS opens some files that GDAL does not
        stored.update(map(_key, _stored_damaged(path, layer_name)))
    return {
        text: MISREAD.sub(LOST, text) if _key(text) in stored else UNDECODED.sub(NOT_DECODED, text)
        for text in damaged
    }


def _damaged_among(values: Iterable[object]) -> set[str]:
    texts = {value for value in values if isinstance(value, str) and not value.isascii()}
    return set(filter(UNDECODED.search, texts))


def _key(text: str) -> str:
    """Give what is the same however many marks a reader has put for one character."""
    return re.sub(f"{UNDECODED.pattern}+", LOST, text)


@gdal_exceptions()
def _stored_damaged(path: Path, layer_name: str | None) -> list[str]:
    """Give the damaged texts of a file that no other encoding would mend."""
    with opened_layer(path, layer_name) as layer:
        texts = _damaged_among(each.name for each in layer.schema)
        columns = range(len(layer.schema))
        texts |= _damaged_among(row.GetField(column) for row in layer for column in columns)
        # A shapefile cuts names and values to a number of bytes.
        may_be_cut = declared_encoding(layer) == "UTF-8"
    return [text for text in texts if not MISREAD.search(text) or (may_be_cut and _is_cut(text))]


def _is_cut(text: str) -> bool:
    """Tell whether the bytes of a text are UTF-8 that only ends within a character."""
    try:
        codecs.getincrementaldecoder("utf-8")().decode(text.encode(errors="surrogateescape"))
    except UnicodeDecodeError:
        return False
    return True
