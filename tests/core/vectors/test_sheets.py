"""Tables as spreadsheets save them."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from urbanfabric.core.vectors import Layer


@pytest.mark.parametrize(
    ("text", "totals"),
    [
        ("Total Energies,1,2\nSum Yee Restaurant,2,1\nA,1,1\nB,2,2", []),
        ("SUM-0,1,2\nKIR-0,1,1\nSUM-1,3,4", []),
        ("none,none,\nnone,none,\ntotal,partial,", []),
        ("A,1,1\nB,2,2\nTotal,2,1", []),
        ("A,house,\nB,shop,\nTotal,station,6", []),
        ("A,house,120\nB,shop,80\nTotal,shop,200", []),
        ("A,house,120\nB,shop,80\nTotal,station,310", []),
        ("A,1,120.5\nB,1,80\nTotal,,200.5", [2]),
        ("A,7,7\nB,8,8\n,,\nSum,2,2", [3]),
        ("A,house,\nB,shop,\nTotal,17,", [2]),
        ("A,house,\nB,shop,\nTotal:,,", [2]),
        ("1,house,\n2,shop,\nSubtotal,2,buildings\n3,house,\nTotal,3,buildings", [2, 4]),
    ],
)
def test_only_rows_that_sum_up_others_are_left_out(tmp_path, text, totals):
    (tmp_path / "a.csv").write_text(f"a,b,c\n{text}\n")
    feedback = Mock()
    table = replace(Layer.open(tmp_path / "a.csv"), feedback=feedback).features(keep_fields=True)
    kept = [line for position, line in enumerate(text.splitlines()) if position not in totals]
    assert list(map(",".join, table.rows)) == kept
    assert feedback.warn.called == bool(totals)
