"""The tables and paragraphs of Word and OpenDocument files: .docx, .odt and .ods.

They are read as a stream. The libraries for them build the whole document in memory, and one line of a
spreadsheet may stand for a million equal rows.
"""

from functools import partial
from xml.parsers import expat

from worldhost.errors import UserError
from worldhost.words.entries import said
from worldhost.words.reading.sheet import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED,
    TOO_LARGE,
    Sheet,
    SheetRow,
    check_row_count,
)
from worldhost.words.reading.workbook import Tab, chosen_sheet

_MAX_ELEMENTS = 5_000_000
_MAX_DEPTH = 200
_KINDS = {
    **dict.fromkeys(("tbl", "table"), "table"),
    **dict.fromkeys(("tr", "table-row"), "row"),
    **dict.fromkeys(("tc", "table-cell", "covered-table-cell"), "cell"),
    **dict.fromkeys(("p", "h"), "paragraph"),
    # Formats, comments, footnotes, deleted text, field codes, readings above a word, and drawings.
    **dict.fromkeys(
        ("pPr", "annotation", "note", "tracked-changes", "del", "instrText", "rt", "ruby-text"), "unseen"
    ),
    **dict.fromkeys(("drawing", "pict", "AlternateContent", "frame", "shapes", "automatic-styles"), "unseen"),
}
_SPACES = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "s": " ", "noBreakHyphen": "-"}


def document_content(xml: bytes, source: str, wanted_sheet: str) -> Sheet | str:
    """A spreadsheet's sheet, or all tables of a document; or its text, if that is most of it."""
    reader = _Reader(source)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = reader.text, reader.refuse
    try:
        parser.Parse(xml, True)
    except (expat.ExpatError, ValueError, LookupError):
        reader.refuse()
    if reader.is_spreadsheet and reader.tables:
        tabs = [Tab(name, True, partial(iter, rows)) for name, rows in reader.tables]
        return chosen_sheet(tabs, source, wanted_sheet)
    rows = [row for _, rows in reader.tables for row in rows]
    if not rows or sum(len(line.strip()) > 0 for line in reader.paragraphs) > 2 * len(rows) + 10:
        return "\n".join([*reader.paragraphs, *("\t".join(row.cells) for row in rows)])
    # Rows are counted through all tables, so that a line's number names one.
    return Sheet(
        form=said("as_tables"), rows=[SheetRow(n, row.cells) for n, row in enumerate(rows, 1)], html=False
    )


class _Reader:
    def __init__(self, source: str) -> None:
        self.tables: list[tuple[str, list[SheetRow]]] = []
        self.paragraphs: list[str] = []
        self.is_spreadsheet = False
        self._source = source
        self._open: list[tuple[str, int]] = []  # each element's kind, and how often it is repeated
        self._pieces: list[str] = []
        self._cells: list[str] = []
        self._elements = self._unseen = self._tables = self._in_paragraph = 0
        self._line = self._rows = self._characters = 0

    def refuse(self, *_: object) -> None:
        raise UserError(said("damaged_document"), self._source)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        kind = _KINDS.get(name, "")
        self._elements += 1
        if self._elements > _MAX_ELEMENTS or len(self._open) > _MAX_DEPTH:
            raise UserError(said("over_parts", most=_MAX_ELEMENTS, depth=_MAX_DEPTH), self._source)
        if self._unseen or kind == "unseen":
            kind, self._unseen = "unseen", self._unseen + 1
        elif kind == "table":
            self._tables += 1
            if self._tables == 1:
                self.tables.append((attributes.get("table:name", ""), []))
                self._line = 0
        elif kind == "paragraph":
            self._in_paragraph += 1
        elif name in _SPACES:
            self._pieces.append(_SPACES[name])
        elif name == "spreadsheet":
            self.is_spreadsheet = True
        repeats = attributes.get("table:number-rows-repeated") or attributes.get(
            "table:number-columns-repeated"
        )
        self._open.append((kind, max(1, int(repeats or 1))))

    def text(self, text: str) -> None:
        if self._in_paragraph and not self._unseen and not (text.isspace() and "\n" in text):
            self._pieces.append(text)

    def end(self, _: str) -> None:
        kind, repeats = self._open.pop()
        if kind == "unseen":
            self._unseen -= 1
        elif kind == "table":
            self._tables -= 1
        elif kind == "paragraph":
            self._in_paragraph -= 1
            if self._tables:
                self._pieces.append(" ")
            else:
                self.paragraphs.append(self._taken())
        elif kind == "cell" and self._tables == 1:  # a table inside a cell is that cell's text
            self._cells += [" ".join(self._taken().split())] * min(repeats, MAX_COLUMNS - len(self._cells))
        elif kind == "row" and self._tables == 1:
            self._end_row(repeats)

    def _taken(self) -> str:
        text, self._pieces = "".join(self._pieces), []
        return text

    def _end_row(self, repeats: int) -> None:
        cells, self._cells, rows = self._cells, [], self.tables[-1][1]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self._rows += min(repeats, MAX_ROWS + 1)
            self._characters += repeats * sum(map(len, cells))
            check_row_count(self._rows, self._source)
            if self._characters > MAX_UNPACKED:
                raise UserError(TOO_LARGE, self._source)
            after_gap = self._line > ((rows[-1].line or 0) if rows else 0)
            rows += [SheetRow(self._line + 1 + n, list(cells), after_gap and not n) for n in range(repeats)]
        self._line += repeats
