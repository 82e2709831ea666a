"""One sheet of an .xlsx workbook as rows."""

import datetime
import io
import itertools
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from worldhost.authoring.entries import Note
from worldhost.authoring.reading.sheet import MAX_COLUMNS, MAX_UNPACKED, Row, Sheet, check_row_count
from worldhost.errors import UserError, choices_hint

_MAX_SHEET_ROWS = 2**20  # as in Excel
_MAX_CELLS = 20_000_000  # the empty ones before a row's last included
_GLANCE = 200  # rows that tell whether a sheet holds a list
_OTHER_ARCHIVES = {
    "content.xml": "an OpenDocument file. Save it as .xlsx or CSV",
    "word/document.xml": "a Word document. Save it as plain text",
    "collection.anki2": "an Anki deck. In Anki, export it as 'Notes in Plain Text'",
    "Index/Document.iwa": "a Numbers or Pages file. Export it as .xlsx or CSV",
}


def workbook_sheet(data: bytes, source: str, wanted: str) -> Sheet:
    import openpyxl  # slow to load, and most lists are text

    try:
        _check_archive(data, source)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheet, notes = _choose(book.worksheets, source, wanted)
            return Sheet(
                form=f"a workbook, sheet '{sheet.title}'", rows=list(_rows(sheet, source)), notes=notes
            )
    except UserError:
        raise
    except Exception:  # openpyxl lets through whatever its parts raise on a damaged file
        raise UserError(
            "This workbook is damaged. Open it, and save it again as .xlsx or CSV.", source
        ) from None


def _check_archive(data: bytes, source: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        sizes = [(part.filename, part.file_size) for part in archive.infolist()]
    # zipfile never unpacks more than a part's stated size.
    if sum(size for _, size in sizes) > MAX_UNPACKED:
        limit = f"the limit of {MAX_UNPACKED // 2**20} MB"
        raise UserError(f"Unpacked, this workbook is over {limit}. Save the list alone, as CSV.", source)
    if not any(name.startswith("xl/") for name, _ in sizes):
        kinds = (_OTHER_ARCHIVES[name] for name, _ in sizes if name in _OTHER_ARCHIVES)
        raise UserError(f"This is {next(kinds, 'a ZIP archive. Unpack it first')}.", source)


def _choose(sheets: list[Any], source: str, wanted: str) -> tuple[Any, list[Note]]:
    if wanted:
        known = {str(n): sheet for n, sheet in enumerate(sheets, 1)} | {s.title.casefold(): s for s in sheets}
        if wanted.casefold() not in known:
            raise UserError(
                f"There is no sheet '{wanted}'. {choices_hint(wanted, [s.title for s in sheets])}", source
            )
        return known[wanted.casefold()], []
    shown = [sheet for sheet in sheets if sheet.sheet_state == "visible"] or sheets
    if len(shown) == 1:
        return shown[0], []
    sizes = [
        sum(len(list(filter(None, row.cells))) > 1 for row in _rows(s, source, _GLANCE)) for s in shown[:50]
    ]
    # The first that is not dwarfed by another: a cover sheet may come before the list.
    chosen = next(sheet for sheet, size in zip(shown, sizes, strict=False) if 2 * size >= min(max(sizes), 20))
    others = [
        f"'{sheet.title}'" for sheet, size in zip(shown, sizes, strict=False) if size and sheet is not chosen
    ]
    message = f"Only the sheet '{chosen.title}' was read. --sheet picks another: {', '.join(others)}."
    return chosen, [Note("note", message)] if others else []


def _rows(sheet: Any, source: str, most: int = _MAX_SHEET_ROWS) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    count = cells_seen = last = 0
    for number, values in enumerate(itertools.islice(sheet.iter_rows(values_only=True), most), 1):
        if (cells_seen := cells_seen + len(values)) > _MAX_CELLS:
            raise UserError(
                f"This sheet is over the limit of {_MAX_CELLS:,} cells. Save the list as CSV.", source
            )
        cells = [_text(value) for value in values[:MAX_COLUMNS]]
        if any(cells):
            check_row_count(count := count + 1, source)
            yield Row(number, cells, number > last + 1)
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
