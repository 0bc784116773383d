"""Tables as spreadsheets save them: with a title above the header, and with totals."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from pathlib import Path

from osgeo import gdal, ogr

from ..errors import gdal_exceptions
from ..legend import class_key

TEXT_ENDINGS = (".csv", ".tsv", ".txt")
ENDINGS = (*TEXT_ENDINGS, ".xlsx", ".xls", ".ods")
MOST_TITLE_ROWS = 30
TOTAL = re.compile(
    r"((grand|sub)[ -]?)?(totals?|totaal|totale|sum|summe|suma|summa|somme|(ins)?gesamt(summe)?"
    r"|gesamtergebnis|razem|итого|合计|合計)(\W.*)?"
)
DEFUSED = re.compile(r"^'(?=\s*[=+\-@])")

Row = Sequence[object]


def is_sheet(path: Path | None) -> bool:
    """Tell whether a file is one that people edit in a spreadsheet."""
    return path is not None and path.suffix.lower() in ENDINGS


@gdal_exceptions()
def rows_from_header(path: Path, sheet: str | None, field: str) -> list[Row] | None:
    """Give the first row that names `field`, and all below it. None if no early row names it."""
    for rows in _starts(path, sheet):
        header = next(rows, [])
        if class_key(field) in map(class_key, header):
            return [header, *rows]
    return None


def _starts(path: Path, sheet: str | None) -> Iterator[Iterator[Row]]:
    """Yield the table as read from its first row on, then from its second, and so forth."""
    if path.suffix.lower() in TEXT_ENDINGS:
        # GDAL takes the separator and the number of columns from the first line that it sees.
        with path.open("rb") as file:
            offsets = [0, *accumulate(map(len, islice(file, MOST_TITLE_ROWS)))]
        for offset in offsets[:-1]:
            yield _rows(f"CSV:/vsisubfile/{offset},{path}", None)
    else:
        rows = list(_rows(str(path), sheet))
        for start in range(MOST_TITLE_ROWS):
            yield iter(rows[start:])


def _rows(source: str, sheet: str | None) -> Iterator[Row]:
    no_headers = {f"OGR_{driver}_HEADERS": "DISABLE" for driver in ("XLSX", "XLS", "ODS")}
    options = ["HEADERS=NO"] if source.startswith("CSV:") else []
    with gdal.config_options(no_headers):
        dataset = gdal.OpenEx(source, gdal.OF_VECTOR, open_options=options)
        layer: ogr.Layer = dataset.GetLayerByName(sheet) if sheet else dataset.GetLayer(0)
        columns = range(len(layer.schema))
    for feature in layer:
        yield [feature.GetField(column) for column in columns]


def without_apostrophe(value: object) -> object:
    """Undo what keeps a spreadsheet from running a cell of our CSV files as a formula."""
    return DEFUSED.sub("", value) if isinstance(value, str) else value


def totals_among(rows: Sequence[Row]) -> set[int]:
    """Give the positions of the rows that sum up others.

    Such a row begins with a word for it. A row that also shares a word with other rows, as a
    petrol station named Total shares its class, is an ordinary one.
    """
    suspects = [position for position, row in enumerate(rows) if _begins_with_total(row)]
    if not suspects:
        return set()
    counts = Counter(word for row in rows for word in _words(row))
    return {
        position
        for position in suspects
        if all(counts[word] == 1 for word in _words(rows[position])[1:])
    }


def _begins_with_total(row: Row) -> bool:
    first = next((cell for cell in row if cell not in (None, "")), "")
    return isinstance(first, str) and bool(TOTAL.fullmatch(first.strip().casefold()))


def _words(row: Row) -> list[tuple[int, str]]:
    """Give the cells that hold a word, each with its column."""
    keys = enumerate(map(class_key, row))
    return [(column, key) for column, key in keys if isinstance(key, str) and key.islower()]
