"""Fits text to a world's encoding and to its limits in bytes."""

import textwrap

import regex

from worldhost.worlds.activeworlds.constants import MAX_STRING_BYTES

# For a world that lacks Unicode. None is longer in bytes than the sign that it stands for.
_STAND_INS = {"▶": ">", "★": "*", "☆": "*", "✦": "+", "✓": "v", "✗": "x", "➚": "", "●": "o", "–": "-"}
_STAND_INS |= dict(zip("◆♛←→↑↓↖↘↗↙", "#@<>^v\\\\//", strict=True))
_CONTROLS = regex.compile(r"[^\P{Cc}\r\n]")
_LETTER = regex.compile(r"\X")


def lacking(text: str, codec: str) -> str:
    """The characters that would become question marks."""
    return "".join(dict.fromkeys(c for c in text if c not in _STAND_INS and not c.encode(codec, "ignore")))


def lines_of(text: str) -> list[str]:
    """Broken between words, so that none is cut in any script."""
    width = MAX_STRING_BYTES
    while True:
        lines = textwrap.wrap(text, width, break_on_hyphens=False)
        if all(len(line.encode(errors="replace")) <= MAX_STRING_BYTES for line in lines):
            return lines
        width -= width // 10


def fitted(text: str, codec: str, limit: int = MAX_STRING_BYTES) -> str:
    """As much of the text as the world can hold, cut between letters. Never raises."""
    text = _CONTROLS.sub(" ", text)
    if not text.isascii():
        text = "".join(c if c.encode(codec, "ignore") else _STAND_INS.get(c, "?") for c in text)
    if len(text.encode(codec)) <= limit:
        return text
    kept = ""
    for letter in _LETTER.findall(text[: limit + 1]):
        if len((kept + letter).encode(codec)) > limit:
            break
        kept += letter
    return kept
