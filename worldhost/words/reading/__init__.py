"""Reads a word list in whatever form it comes. The content decides; the file's name only breaks ties."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path, PurePath

from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.files.disk import read_bytes
from worldhost.words.entries import ListError, WordList, both, refusal, said
from worldhost.words.reading import puzzles, trees
from worldhost.words.reading.archives import archive_content
from worldhost.words.reading.decoding import decoded
from worldhost.words.reading.evidence import best_reading
from worldhost.words.reading.moodle import is_moodle, moodle_sheet
from worldhost.words.reading.quiz_sheets import quiz_sheets
from worldhost.words.reading.quizzes import marked_sheets
from worldhost.words.reading.sheet import MAX_BYTES, MAX_LINES, Hints, Sheet
from worldhost.words.reading.text import text_sheets
from worldhost.words.reading.workbook import old_workbook_sheet

__all__ = ["MAX_BYTES", "Hints", "decoded", "parse_list", "read_list"]

_NO_HINTS = Hints()
# What comes along with a list that is copied from a chat or a terminal: code fences and colour codes.
_WRAPPING = re.compile(r"(?m)^```\w*+ *+$|\x1b\[[\d;]*+m")
_NOT_READ = (
    ((b"%PDF-",), "is_pdf"),
    ((b"{\\rtf",), "is_rtf"),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF89a"), "is_image"),
    ((b"\x1f\x8b",), "is_compressed"),
)
_MARKUP = ("<!DOCTYPE", "<!doctype", "<html", "<?xml")


def read_list(path: Path, hints: Hints = _NO_HINTS) -> WordList:
    return parse_list(read_bytes(path, MAX_BYTES), str(path), hints)


def parse_list(content: bytes | str, name: str = "", hints: Hints = _NO_HINTS) -> WordList:
    """An uploaded file's bytes, or pasted text. The name is for messages, and is never opened."""
    if len(content) > MAX_BYTES:
        raise UserError(said("over_megabytes", most=MAX_BYTES // 2**20), name)
    found = (
        _from_text(content, name, hints) if isinstance(content, str) else _from_bytes(content, name, hints)
    )
    if not found.entries:
        if skipped := next((note for note in found.notes if note.level == "skipped"), None):
            raise ListError(skipped, name)
        raise UserError(said("no_entries"), name)
    return found


def _from_bytes(data: bytes, name: str, hints: Hints) -> WordList:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        content = archive_content(data, name, hints.sheet)
        if isinstance(content, Sheet):
            return best_reading(_of_cells(content, name), name, hints)
        if content.tables:
            return best_reading(chain([content.tables], quiz_sheets(content.text, name)), name, hints)
        found = _from_text(content.text, name, hints)
        return replace(found, read_as=both(said("as_document"), found.read_as))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return best_reading(_of_cells(old_workbook_sheet(data, name, hints.sheet), name), name, hints)
    if b"ACROSS&DOWN\0" in data[:1024]:
        return best_reading([puzzles.puz_sheet(data, name)], name, hints)
    for marks, key in _NOT_READ:
        if data.startswith(marks):
            raise UserError(said(key), name)
    text, encoding, notes = decoded(data, name, hints.encoding)
    found = _from_text(text, name, hints)
    return replace(found, read_as=both(encoding, found.read_as), notes=(*notes, *found.notes))


def _of_cells(sheet: Sheet, name: str) -> Iterator[Sheet]:
    """A spreadsheet's readings: as a table, and as a quiz that was typed down its rows."""
    yield sheet
    lines = {row.line: "\t".join(filter(None, row.cells)).replace("\n", " ") for row in sheet.rows}
    text = "\n".join(lines.get(n, "") for n in range(1, max(filter(None, lines), default=0) + 1))
    yield from (replace(quiz, notes=sheet.notes + quiz.notes) for quiz in quiz_sheets(text, name))


def _from_text(text: str, name: str, hints: Hints) -> WordList:
    text = text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\x1a\0")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = _WRAPPING.sub("", text) if "```" in text or "\x1b" in text else text
    text = re.sub(r"(?m)^(\d)\ufe0f?\u20e3", r"\1.", text) if "\u20e3" in text else text  # numbers as emoji
    if text.count("\n") > MAX_LINES:
        raise UserError(said("over_lines", most=MAX_LINES), name)
    if hints.sheet:
        raise refusal("no_sheets", name, None, {"sheet": ""})
    sheets = text_sheets(text, name, hints.separator) if hints.separator else _of_text(text, name)
    return best_reading(sheets, name, hints)


def _of_text(text: str, name: str) -> Iterator[Sheet]:
    """A text's readings. One that says which format it has gets no other."""
    suffix = PurePath(name).suffix.lower()
    is_tree = suffix in (".json", ".yaml", ".yml") or re.match(r'\s*[\[{]\s*["\[{]', text)
    if is_moodle(text):
        yield moodle_sheet(text, name)
    elif text.startswith(_MARKUP):
        raise UserError(said("is_markup"), name)
    elif puzzle := puzzles.text_puzzle(text, name):
        yield puzzle
    else:
        yield from () if is_tree else marked_sheets(text, name, suffix)
        tree = trees.tree_sheet(text, name, suffix)
        yield from [tree] if tree else text_sheets(text, name, "")
        yield from () if is_tree else quiz_sheets(text, name)
