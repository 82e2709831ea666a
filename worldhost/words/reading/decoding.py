"""A list's bytes as text, with a note wherever its letters may be wrong."""

import re

from worldhost.errors import UserError
from worldhost.text.encoding import UTF8, encoding_of, is_unicode
from worldhost.text.folding import one_line
from worldhost.words.entries import Note, noted, refusal, said

_MOST_NOTES = 1000
_DAMAGED = "\ufffd"  # an answer with this letter goes on no wall
# What Windows-1252 spells if "É’" or "ß…" is taken for UTF-8.
_BY_CHANCE = re.compile("[\u0180-\u02ff\u0700-\u07ff]")


def decoded(data: bytes, source: str, given: str = "") -> tuple[str, str, list[Note]]:
    """A list's text, its encoding's name, and notes if that is a guess or does not fit every line."""
    encoding = given or encoding_of(data)
    if not encoding:
        raise UserError(said("is_binary"), source)
    name = given or ("UTF-8" if encoding.lower().startswith("utf-8") else encoding)
    in_utf8, others = (
        ([], []) if b"\0" in data or (encoding == UTF8 and _is_utf8(data)) else _accented_lines(data)
    )
    if not given and others and (name == "UTF-8" or len(in_utf8) >= len(others)):
        text = data.decode(UTF8, errors="replace")
        return text, "UTF-8", _mixed(text, others)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        if not given and encoding.lower().startswith("utf-16"):
            raise UserError(said("damaged_text"), source) from None
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        if in_utf8 and others and not given:
            raise refusal(
                "mixed_encodings", source, in_utf8[0] + 1, {}, text=_line(data, in_utf8[0])
            ) from None
        raise refusal("wrong_encoding", source, line, {"encoding": ""}, encoding=name) from None
    except (LookupError, ValueError):
        raise UserError(said("no_encoding", text=encoding)) from None
    notes = []
    # With two bytes to a letter, as in Chinese, a short line often passes for UTF-8.
    # In a mainframe's encoding the lines end elsewhere.
    if in_utf8 and others and len(text) == len(data) and "\n".encode(encoding) == b"\n":
        lines = _split(text)
        for n in in_utf8:
            lines[n] = re.sub(r"[^\0-\x7f]+", _DAMAGED, lines[n])
        text = "\n".join(lines)
        notes = _mixed(text, in_utf8)
    if given or is_unicode(encoding) or not (letter := re.search(rf"[^\0-\x7f{_DAMAGED}]", text)):
        return text, name, notes
    at = letter.start()
    word = re.findall(r"\w*[^\0-\x7f]\w*", text[max(0, at - 20) : at + 21])[0]
    line = text.count("\n", 0, at) + 1
    guessed = noted("note", "encoding_guessed", line, {"encoding": ""}, encoding=name, text=word)
    return text, name, [guessed, *notes]


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _accented_lines(data: bytes) -> tuple[list[int], list[int]]:
    """Of the lines that are not plain ASCII, those that are UTF-8 and the others, counted from 0."""
    in_utf8: list[int] = []
    others: list[int] = []
    for n, line in enumerate(data.splitlines()):
        if not line.isascii():
            (in_utf8 if _is_utf8(line) else others).append(n)
    if len(in_utf8) <= len(others):
        lines = data.splitlines()
        in_utf8 = [n for n in in_utf8 if not _BY_CHANCE.search(lines[n].decode())]
    return in_utf8, others


def _line(data: bytes, number: int) -> str:
    return data.splitlines()[number].decode()


def _split(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


def _mixed(text: str, numbers: list[int]) -> list[Note]:
    lines = _split(text)
    return [
        noted("warning", "mixed_encodings", n + 1, text=one_line(lines[n][:200]))
        for n in numbers[:_MOST_NOTES]
    ]
