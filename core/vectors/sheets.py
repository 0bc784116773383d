"""Tables as spreadsheets save them: with a title above the header, and with totals."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise, zip_longest
from pathlib import Path

from osgeo import gdal, ogr

from ..errors import gdal_exceptions
from ..legend import class_key
from ..numerals import number_of
from .wkb import wkb_of

TEXT_ENDINGS = (".csv", ".tsv", ".txt")
ENDINGS = (*TEXT_ENDINGS, ".xlsx", ".xls", ".ods")
WKT = "wkt"  # the name of the column from which GDAL takes geometries
MOST_TITLE_ROWS = 30
ROUNDING = 1e-3  # the share by which a total may miss the sum of rounded figures
TOTAL = re.compile(
    r"((grand|sub)[ -]?)?(totals?|totaal|totale|sum|summe|suma|summa|somme|(ins)?gesamt(summe)?"
    r"|gesamtergebnis|razem|итого|合计|合計)(?P<colon>\s*:[\s\d.,]*)?"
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
    """Yield every row as plain cells, with none taken for a header."""
    no_headers = {f"OGR_{driver}_HEADERS": "DISABLE" for driver in ("XLSX", "XLS", "ODS")}
    options = ["HEADERS=NO"] if source.startswith("CSV:") else []
    with gdal.config_options(no_headers):
        dataset = gdal.OpenEx(source, gdal.OF_VECTOR, open_options=options)
        layer: ogr.Layer = dataset.GetLayerByName(sheet) if sheet else dataset.GetLayer(0)
        columns = range(len(layer.schema))
    for feature in layer:
        yield [feature.GetField(column) for column in columns]


def geometries_of(rows: Sequence[Row]) -> list[bytes | None]:
    """Give the WKB of each row below the header, or None where it has no valid WKT."""
    header = list(map(class_key, rows[0]))
    if WKT not in header:
        return [None] * (len(rows) - 1)
    column = header.index(WKT)
    with ogr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        return [wkb_of(ogr.CreateGeometryFromWkt(str(row[column]))) for row in rows[1:]]


def without_apostrophe(value: object) -> object:
    """Undo what keeps a spreadsheet from running a cell of our CSV files as a formula."""
    return DEFUSED.sub("", value) if isinstance(value, str) else value


def totals_among(rows: Sequence[Row]) -> set[int]:
    """Give the positions of the rows that sum up others. In doubt, a row is an ordinary one.

    A total begins with the bare word for it, and shares no value with the ordinary rows, as a
    petrol station named Total shares its class. It also has a colon, or a figure that adds up.

    >>> totals_among([("Total", "shop"), ("Sum Yee", "shop"), ("7", "house"), ("Total", "3")])
    {3}
    """
    labels = {
        position: found
        for position, row in enumerate(rows)
        if (found := TOTAL.fullmatch(_first_cell(row).casefold()))
    }
    if not labels:
        return set()
    ordinary = [() if position in labels else row for position, row in enumerate(rows)]
    columns = [set(map(class_key, column)) - {None} for column in zip_longest(*ordinary)]
    totals, last = set(), max(labels)
    for previous, position in pairwise([-1, *labels]):
        row, groups = rows[position], [ordinary[previous + 1 : position]]
        if position == last:  # a grand total
            groups.append(ordinary)
        if any(class_key(cell) in keys for cell, keys in zip(row, columns, strict=False)):
            continue
        if labels[position]["colon"] or any(_sums_up(row, group) for group in groups):
            totals.add(position)
    return totals


def _first_cell(row: Row) -> str:
    return next((str(cell).strip() for cell in row if cell not in (None, "")), "")


def _sums_up(row: Row, group: Sequence[Row]) -> bool:
    """Tell whether a figure of the row counts the group, sums its column, or ends one of words."""
    group = list(filter(_first_cell, group))
    if len(group) < 2:
        return False
    for figure, *cells in zip(map(number_of, row), *group, strict=False):
        if figure is None:
            continue
        numbers = [number_of(cell) for cell in cells if class_key(cell) is not None]
        if figure == len(group) or set(numbers) == {None}:
            return True
        if figure and math.isclose(figure, sum(filter(None, numbers)), rel_tol=ROUNDING):
            return True
    return False
