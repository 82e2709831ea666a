"""Files for a spreadsheet or a script, in which a user's text stays text."""

import csv
import io
import re
from collections.abc import Iterable

import msgspec

FORMAT = 1  # of the JSON exports

# Where a spreadsheet would begin a formula. In many countries it also begins a cell after a semicolon.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])")


def json_text(**content: object) -> str:
    return msgspec.json.format(msgspec.json.encode({"format": FORMAT, **content})).decode() + "\n"


def csv_text(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for row in (columns, *rows):
        writer.writerow(_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()


def csv_file(text: str) -> bytes:
    """Without a byte order mark, Excel takes a CSV file for a legacy code page."""
    return text.encode("utf-8-sig")
