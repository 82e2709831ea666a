"""Reads a word list in whatever form it comes. The content decides; the file's name only breaks ties."""

import re
from pathlib import Path, PurePath

from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.files.disk import read_bytes
from worldhost.text.encoding import UTF8, encoding_of, is_unicode
from worldhost.words.entries import ListError, Note, WordList, both, noted, refusal, said
from worldhost.words.reading import puzzles, trees
from worldhost.words.reading.archives import archive_content
from worldhost.words.reading.columns import word_list
from worldhost.words.reading.quizzes import quiz_sheet
from worldhost.words.reading.sheet import MAX_BYTES, MAX_LINES, Hints
from worldhost.words.reading.text import text_sheet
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
    ((b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"), "is_markup"),
)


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
    return replace(found, detected=str(found.read_as))


def decoded(data: bytes, source: str, given: str = "") -> tuple[str, str, list[Note]]:
    """A list's text, its encoding's name, and a note if that is a guess."""
    encoding = given or encoding_of(data)
    if not encoding:
        raise UserError(said("is_binary"), source)
    name = given or ("UTF-8" if encoding.lower() == UTF8 else encoding)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        if not given and encoding.lower().startswith("utf-16"):
            raise UserError(said("damaged_text"), source) from None
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise refusal("wrong_encoding", source, line, {"encoding": ""}, encoding=name) from None
    except (LookupError, ValueError):
        raise UserError(said("no_encoding", text=encoding)) from None
    if given or is_unicode(encoding) or not (letter := re.search(r"[^\0-\x7f]", text)):
        return text, name, []
    at = letter.start()
    word = re.findall(r"\w*[^\0-\x7f]\w*", text[max(0, at - 20) : at + 21])[0]
    line = text.count("\n", 0, at) + 1
    return text, name, [noted("note", "encoding_guessed", line, {"encoding": ""}, encoding=name, text=word)]


def _from_bytes(data: bytes, name: str, hints: Hints) -> WordList:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        content = archive_content(data, name, hints.sheet)
        if not isinstance(content, str):
            return word_list(content, name, hints)
        found = _from_text(content, name, hints)
        return replace(found, read_as=both(said("as_document"), found.read_as))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return word_list(old_workbook_sheet(data, name, hints.sheet), name, hints)
    if b"ACROSS&DOWN\0" in data[:1024]:
        return word_list(puzzles.puz_sheet(data, name), name, hints)
    for marks, key in _NOT_READ:
        if data.startswith(marks):
            raise UserError(said(key), name)
    text, encoding, notes = decoded(data, name, hints.encoding)
    found = _from_text(text, name, hints)
    return replace(found, read_as=both(encoding, found.read_as), notes=(*notes, *found.notes))


def _from_text(text: str, name: str, hints: Hints) -> WordList:
    text = text.replace("\ufeff", "").rstrip("\x1a\0")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = _WRAPPING.sub("", text) if "```" in text or "\x1b" in text else text
    if text.count("\n") > MAX_LINES:
        raise UserError(said("over_lines", most=MAX_LINES), name)
    if hints.sheet:
        raise refusal("no_sheets", name, None, {"sheet": ""})
    suffix = PurePath(name).suffix.lower()
    sheet = None
    if not hints.separator:
        is_tree = suffix in (".json", ".yaml", ".yml") or re.match(r'\s*[\[{]\s*["\[{]', text)
        sheet = (
            puzzles.text_puzzle(text, name)
            or (None if is_tree else quiz_sheet(text, name, suffix))
            or trees.tree_sheet(text, name, suffix)
        )
    return word_list(sheet or text_sheet(text, name, hints.separator), name, hints)
