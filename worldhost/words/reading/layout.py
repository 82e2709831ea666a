"""Tells a sheet's title and header from its entries, and mends rows that a clue's comma has split."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import mean

from msgspec.structs import replace

from worldhost.words.entries import noted
from worldhost.words.reading.headers import is_about, meaning_of
from worldhost.words.reading.markup import plain
from worldhost.words.reading.separators import CSV, SPACE
from worldhost.words.reading.sheet import Hints, Sheet, SheetRow

_TOP = 12  # rows in which a header is looked for
_SAMPLE = 500
_LIST_NAME = re.compile(r"(?i)\b(?:spellings?|words|list|vocabulary)\b|\b(?:week|unit|lesson) \d")


def tidied(sheet: Sheet, hints: Hints) -> Sheet:
    """The sheet with entries alone as its rows."""
    if sheet.names is not None or not sheet.rows:
        return sheet
    rows = sheet.rows
    tight = _is_tight(sheet)
    header = _header_row(rows, hints)
    start = _title_rows(sheet, tight) if header is None else header
    if header is None and hints.header is not False and (hints.header or _stands_out(rows[start:])):
        header = start
    names = [] if header is None else [plain(cell) for cell in rows[header].cells]
    above, rows = rows[:start], rows[start + (header is not None) :]
    rows = [row for row in rows if header is None or row.cells != sheet.rows[header].cells]
    if sheet.separator and rows:
        rows = [SheetRow(row.line, list(row.cells), row.after_gap) for row in rows]  # it may be read again
        _rejoin(rows, len(names) or _width(rows, sheet.separator, tight), sheet.separator, tight)

    texts = [_text_of(row, sheet.separator) for row in above]
    notes = [noted("note", "heading", row.line, text=text) for row, text in zip(above, texts, strict=True)]
    if header is not None and not hints.header and not all(map(meaning_of, filter(None, names))):
        shown = ", ".join(filter(None, names))
        notes.append(noted("note", "header_guessed", sheet.rows[header].line, {"header": False}, text=shown))
    title = sheet.title or (texts[0].rstrip(":") if texts and len(texts[0]) <= 60 else "")
    return replace(sheet, rows=rows, names=names, title=title, notes=sheet.notes + notes)


def _filled(row: SheetRow) -> list[str]:
    return [cell for cell in row.cells if cell.strip()]


def _text_of(row: SheetRow, separator: str) -> str:
    cells = _filled(row)
    return plain((separator or " ").join(cells[len(cells) > 1 and is_about(cells[0], "title") :]))


def _header_row(rows: Sequence[SheetRow], hints: Hints) -> int | None:
    """The row that names the columns with words that are known for that."""
    if hints.header is False:
        return None
    asked = {name.casefold() for name in (hints.answer_column, hints.clue_column) if len(name) > 2}
    full_rows = 0
    for number, row in enumerate(rows[:_TOP]):
        cells = [plain(cell) for cell in _filled(row)]
        known = [meaning for cell in cells if (meaning := meaning_of(cell))]
        kinds = [kind for kind, _ in known if kind != "other"]
        # Further down, "Frage, question" is an entry, so it takes more to be a header there.
        is_first = not full_rows or (row.after_gap and full_rows < 5)
        if asked & {cell.casefold() for cell in cells} or {"answer", "clue"} <= set(kinds):
            if is_first or full_rows < 4 or len(cells) > len(_filled(rows[0])):
                return number
        elif is_first and len(cells) > 1 and kinds and _names_enough(cells, kinds, len(known)):
            return number
        full_rows += len(cells) > 1
    return None


def _names_enough(cells: Sequence[str], kinds: Sequence[str], known: int) -> bool:
    if "answer" in kinds and any(is_about(cell, "level") for cell in cells):
        return True
    if known > 1:
        return kinds.count("side") > 1 or len(cells) > 2 or len(set(kinds)) == known
    # "Animal, Clue" is a header, and "clue, a detective's find" is not.
    return all(cell[:1].isupper() and len(cell.split()) == 1 for cell in cells) and "side" not in kinds


def _stands_out(rows: Sequence[SheetRow]) -> bool:
    """Whether the first row is a header in the author's own words: above numbers, or alone in capitals."""
    if (
        len(rows) < 4
        or not all(len(cell.split()) <= 2 for cell in rows[0].cells)
        or len(_filled(rows[0])) < 2
    ):
        return False
    columns = [
        (top.strip(), below)
        for n, top in enumerate(rows[0].cells)
        if (below := [cell for row in rows[1:_SAMPLE] if (cell := row.cell(n).strip())])
    ]
    if any(not top.isdigit() and len(below) > 2 and all(map(str.isdigit, below)) for top, below in columns):
        return True
    return len(columns) > 1 and all(
        top.istitle() and " " not in top and not any(cell[0].isupper() for cell in below)
        for top, below in columns
    )


def _title_rows(sheet: Sheet, tight: bool) -> int:
    """How many rows at the top are no entries."""
    rows = sheet.rows
    if sum(len(_filled(row)) > 1 for row in rows[:_SAMPLE]) < len(rows[:_SAMPLE]) / 2:
        return int(
            len(rows) > 2 and all(len(_filled(row)) == 1 for row in rows[:_SAMPLE]) and _heads_bare_list(rows)
        )
    gap = next((n for n, row in enumerate(rows[1:6], 1) if row.after_gap), 0)
    if gap and len(rows) > 2 * gap:
        top, below = rows[:gap], rows[gap:_SAMPLE]
        lone = [len(_glued(_filled(row), sheet.separator) if tight else _filled(row)) == 1 for row in top]
        if all(lone) or is_about(top[0].cells[0], "title") or (lone[0] and " " in _filled(top[0])[0].strip()):
            return gap
        if sheet.separator == SPACE and gap == 1 and _case(top[0]) not in map(_case, below):
            return gap
    count = 0
    while count < min(5, len(rows) - 1) and len(cells := _filled(rows[count])) == 1:
        unlike_answers = _case(rows[count]) not in map(_case, rows[count + 1 : _SAMPLE])
        unseparated = len(rows[count].cells) == 1 and cells[0][:1].isupper()
        if not (unlike_answers or unseparated or len(cells[0].split()) > 1 or cells[0].endswith(":")):
            break
        count += 1
    return count


def _heads_bare_list(rows: Sequence[SheetRow]) -> bool:
    first = _filled(rows[0])[0].strip()
    stands_apart = rows[1].after_gap and not rows[2].after_gap
    named = bool(meaning_of(first) or _LIST_NAME.search(first))
    unlike = _case(rows[0]) not in map(_case, rows[1:_SAMPLE])
    return (
        first.endswith(":")
        or stands_apart
        or (named and (unlike or " " in first or first.lower() == "words"))
    )


def _case(row: SheetRow) -> tuple[bool, bool]:
    first = _filled(row)[0].strip()
    return first[0].isupper(), first.isupper()


def _is_tight(sheet: Sheet) -> bool:
    """Whether no space follows the separator, so that a comma with a space after it is part of a text."""
    if not sheet.separator or sheet.separator not in CSV:
        return False
    return mean(len(_glued(_filled(row), "")) > 1 for row in sheet.rows[:_SAMPLE]) > 0.7


def _glued(cells: Sequence[str], separator: str) -> list[str]:
    glued = list(cells[:1])
    for cell in cells[1:]:
        if cell.startswith(" ") and cell.strip():
            glued[-1] += separator + cell
        else:
            glued.append(cell)
    return glued


def _width(rows: Sequence[SheetRow], separator: str, tight: bool) -> int:
    counts = Counter(len(_glued(row.cells, "") if tight else row.cells) for row in rows[:_SAMPLE])
    del counts[1]
    if not counts or counts[2] >= counts.total() / 4:
        return 2
    width, count = counts.most_common(1)[0]
    return width if tight or separator == "|" or count == counts.total() > 2 else 2


def _rejoin(rows: Sequence[SheetRow], width: int, separator: str, tight: bool) -> None:
    for row in rows:
        if len(cells := row.cells) > width:
            if tight and len(glued := _glued(cells, separator)) >= width:
                cells = glued
            while len(cells) > width and not cells[-1].strip():
                cells.pop()
            row.cells = [*cells[: width - 1], separator.join(cells[width - 1 :])]
