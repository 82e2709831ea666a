"""The tables and paragraphs of Word and OpenDocument files: .docx, .odt and .ods.

They are read as a stream. The libraries for them build the whole document in memory, and one line of a
spreadsheet may stand for a million equal rows.
"""

from functools import partial
from typing import NamedTuple
from xml.parsers import expat

from worldhost.errors import UserError
from worldhost.text.folding import one_line
from worldhost.words.entries import said
from worldhost.words.reading.numbering import Numbering
from worldhost.words.reading.sheet import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED,
    TOO_LARGE,
    Sheet,
    SheetRow,
    check_row_count,
    share_among_prose,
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


class Document(NamedTuple):
    text: str  # with a line for each row of a table
    tables: Sheet | None  # unless they are a small part of it


def document_content(xml: bytes, numbering: Numbering, source: str, wanted_sheet: str) -> Sheet | Document:
    """A spreadsheet's sheet, or a document."""
    reader = _Reader(numbering, source)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = reader.text, reader.refuse
    try:
        parser.Parse(xml, True)
    except (expat.ExpatError, ValueError, LookupError):
        reader.refuse()
    if reader.is_spreadsheet and reader.tables:
        tabs = [Tab(name, visible, partial(iter, rows)) for name, visible, rows in reader.tables]
        return chosen_sheet(tabs, source, wanted_sheet)
    rows = [row for _, _, rows in reader.tables for row in rows]
    text = "\n".join(reader.lines)
    if not rows or reader.paragraphs > 2 * len(rows) + 10:
        return Document(text, None)
    # Rows are counted through all tables, so that a line's number names one.
    rows = [SheetRow(n, row.cells) for n, row in enumerate(rows, 1)]
    evidence = share_among_prose(len(rows), reader.paragraphs)
    return Document(text, Sheet(form=said("as_tables"), rows=rows, html=False, evidence=evidence))


def _unstacked(cells: list[str]) -> list[list[str]]:
    """A table's row; or several, if each of its cells holds a whole column, a paragraph to an entry."""
    stacks = [[line for line in map(one_line, cell.split("\n")) if line] for cell in cells]
    heights = [len(stack) for stack in stacks if stack]
    is_short = all(len(line) <= 40 for stack in stacks for line in stack)
    if len(set(heights)) == 1 and heights[0] > 2 and (len(heights) > 1 or is_short):
        return [["".join(stack[n : n + 1]) for stack in stacks] for n in range(heights[0])]
    if len(heights) > 1 and min(heights) > 3:  # they do not line up, so no pair is sure
        return [
            [line if n == column else "" for n in range(column + 1)]
            for column, stack in enumerate(stacks)
            for line in stack
        ]
    return [[" ".join(stack) for stack in stacks]]


class _Reader:
    def __init__(self, numbering: Numbering, source: str) -> None:
        self.tables: list[tuple[str, bool, list[SheetRow]]] = []  # each one's name, and whether it is shown
        self.lines: list[str] = []
        self.paragraphs = 0  # with text, outside the tables
        self._numbering, self._formats = numbering, dict[str, str]()
        self._items = 0  # of the OpenDocument list that is open
        self._style, self._hidden_styles = "", set[str]()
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
            self._note_format(name, attributes)
            kind, self._unseen = "unseen", self._unseen + 1
        elif kind == "table":
            self._tables += 1
            if self._tables == 1:
                is_shown = attributes.get("table:style-name") not in self._hidden_styles
                self.tables.append((attributes.get("table:name", ""), is_shown, []))
                self._line = 0
        elif kind == "paragraph":
            self._in_paragraph += 1
            self._formats = {}
        elif name in ("list", "list-item") and not self._tables and not self._is_in("item"):
            kind = "item" if name == "list-item" else ""
            self._items = self._items + 1 if kind else 0
            self._pieces += [f"{self._items}. "] if kind else []
        elif name in _SPACES:
            self._pieces.append(_SPACES[name])
        elif name == "spreadsheet":
            self.is_spreadsheet = True
        repeats = attributes.get("table:number-rows-repeated") or attributes.get(
            "table:number-columns-repeated"
        )
        self._open.append((kind, max(1, int(repeats or 1))))

    def _note_format(self, name: str, attributes: dict[str, str]) -> None:
        """Keeps what shows of a format: that it hides a sheet, or numbers a paragraph."""
        if name == "style":
            self._style = attributes.get("style:name", "")
        elif attributes.get("table:display") == "false":
            self._hidden_styles.add(self._style)
        elif name in ("pStyle", "numId", "ilvl"):
            self._formats.setdefault(name, attributes.get("w:val", ""))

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
                self._pieces.append("\n")
            else:
                text = self._taken()
                self.lines.append(self._numbering.next_label(self._formats) + text if text else "")
                self.paragraphs += bool(text.strip())
        elif kind == "cell" and self._tables == 1:  # a table inside a cell is that cell's text
            self._cells += [self._taken().strip()] * min(repeats, MAX_COLUMNS - len(self._cells))
        elif kind == "row" and self._tables == 1:
            self._end_row(repeats)

    def _is_in(self, kind: str) -> bool:
        return any(each == kind for each, _ in self._open)

    def _taken(self) -> str:
        text, self._pieces = "".join(self._pieces), []
        return text

    def _end_row(self, repeats: int) -> None:
        cells, self._cells, rows = self._cells, [], self.tables[-1][2]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            self._rows += min(repeats, MAX_ROWS + 1)
            self._characters += repeats * sum(map(len, cells))
            check_row_count(self._rows, self._source)
            if self._characters > MAX_UNPACKED:
                raise UserError(TOO_LARGE, self._source)
            after_gap = self._line > ((rows[-1].line or 0) if rows else 0)
            found = [list(map(one_line, cells))] if self.is_spreadsheet else _unstacked(cells)
            check_row_count(len(rows) + len(found) * repeats, self._source)
            found *= repeats
            rows += [
                SheetRow(self._line + 1 + n, list(each), after_gap and not n) for n, each in enumerate(found)
            ]
            self.lines += map("\t".join, found)
        self._line += repeats
