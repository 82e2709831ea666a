"""One sheet of a workbook as rows: .xlsx and .xls, and the choice among the sheets of any.

python-calamine would read both, but it holds a sheet as a full grid: one stray cell far from the list takes
gigabytes, or ends the process.
"""

import datetime
import io
import itertools
import struct
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from worldhost.errors import UserError, did_you_mean
from worldhost.words.entries import noted, said
from worldhost.words.reading.sheet import MAX_COLUMNS, Sheet, SheetRow, check_row_count, if_damaged

_MAX_SHEET_ROWS = 2**20  # as in Excel
_MAX_CELLS = 20_000_000  # the empty ones before a row's last included
_GLANCE = 200  # rows that tell whether a sheet holds a list


class Tab(NamedTuple):
    title: str
    visible: bool
    rows: Callable[[], Iterator[SheetRow]]


def workbook_sheet(data: bytes, source: str, wanted: str) -> Sheet:
    import openpyxl  # slow to load, and most lists are text

    def rows(sheet: Any) -> Iterator[SheetRow]:
        sheet.reset_dimensions()  # some programs state them wrongly
        return _rows(sheet.iter_rows(values_only=True), source)

    # Its warnings are about styles and extensions, which are not read.
    with if_damaged("damaged_workbook", source), warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        tabs = [
            Tab(each.title, each.sheet_state == "visible", partial(rows, each)) for each in book.worksheets
        ]
        return chosen_sheet(tabs, source, wanted)


def old_workbook_sheet(data: bytes, source: str, wanted: str) -> Sheet:
    import xlrd

    def value(cell: Any) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        return None if cell.ctype == xlrd.XL_CELL_ERROR else cell.value

    def rows(number: int) -> Iterator[SheetRow]:
        sheet = book.sheet_by_index(number)
        book.unload_sheet(number)
        return _rows(([*map(value, sheet.row(n)[:MAX_COLUMNS])] for n in range(sheet.nrows)), source)

    with if_damaged("is_old_office", source):
        book = xlrd.open_workbook(
            file_contents=_book_stream(data), on_demand=True, ragged_rows=True, logfile=io.StringIO()
        )
        hidden = book._sheet_visibility  # the only way to know without loading each sheet
        tabs = [Tab(name, not hidden[n], partial(rows, n)) for n, name in enumerate(book.sheet_names())]
        return chosen_sheet(tabs, source, wanted)


def _book_stream(data: bytes) -> bytes:
    """The workbook inside an old Office file. xlrd alone would follow a damaged file's loops for ever."""
    from xlrd.compdoc import CompDoc

    class GuardedCompDoc(CompDoc):  # type: ignore[misc]
        def _get_stream(
            self, mem: bytes, base: int, chain: list[int], size: int, first: int, *more: Any, **named: Any
        ) -> bytes:
            sector = first
            for _ in chain:
                sector = chain[sector] if sector >= 0 else sector
            if sector >= 0:
                raise ValueError("a loop of sectors")
            stream: bytes = super()._get_stream(mem, base, chain, size, first, *more, **named)
            if named.get("name") == "directory":  # each entry names its two neighbours and its first child
                entries = struct.iter_unpack("<68x3i48x", stream)
                links = [link for three in entries for link in three if link > 0]
                if len(links) > len(set(links)):
                    raise ValueError("an entry with two parents")
            return stream

    file = GuardedCompDoc(data, logfile=io.StringIO())
    return bytes(file.get_named_stream("Workbook") or file.get_named_stream("Book"))


def chosen_sheet(tabs: Sequence[Tab], source: str, wanted: str) -> Sheet:
    shown, notes = [tab for tab in tabs if tab.visible][:50] or tabs[:50], []
    chosen = shown[0]
    if wanted:
        known = {str(n): tab for n, tab in enumerate(tabs, 1)} | {tab.title.casefold(): tab for tab in tabs}
        if wanted.casefold() not in known:
            hint = did_you_mean(wanted, [tab.title for tab in tabs])
            raise UserError(said("no_sheet", text=wanted, hint=hint), source)
        chosen = known[wanted.casefold()]
    elif len(shown) > 1:
        filled = [
            [sum(map(bool, row.cells)) for row in itertools.islice(tab.rows(), _GLANCE)] for tab in shown
        ]
        sizes = [sum(cells > 1 for cells in rows) for rows in filled]
        sizes = sizes if any(sizes) else list(map(len, filled))  # a list with no clues
        # The first that is not dwarfed by another: a cover sheet may come before the list.
        chosen = next(tab for tab, size in zip(shown, sizes, strict=True) if 2 * size >= min(max(sizes), 20))
        if others := [
            f"'{tab.title}'" for tab, size in zip(shown, sizes, strict=True) if size and tab is not chosen
        ]:
            notes.append(noted("note", "one_sheet", None, {"sheet": ""}, sheet=chosen.title, others=others))
    return Sheet(form=said("as_workbook", sheet=chosen.title), rows=list(chosen.rows()), notes=notes)


def _rows(rows: Iterable[Sequence[object]], source: str) -> Iterator[SheetRow]:
    count = cells_seen = last = 0
    for number, values in enumerate(itertools.islice(rows, _MAX_SHEET_ROWS), 1):
        if (cells_seen := cells_seen + len(values)) > _MAX_CELLS:
            raise UserError(said("over_cells", most=_MAX_CELLS), source)
        cells = [_text(value) for value in values[:MAX_COLUMNS]]
        if any(cells):
            check_row_count(count := count + 1, source)
            yield SheetRow(number, cells, number > last + 1)
            last = number


def _text(value: object) -> str:
    match value:
        case str():
            return value.replace("_x000D_", " ").strip()
        case None:
            return ""
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.datetime():
            return str(value).removesuffix(" 00:00:00")
    return str(value)
