"""Fits text to a world's encoding and to its limits in bytes."""

import regex

from worldhost.text.cutting import cut_to
from worldhost.worlds.activeworlds.constants import MAX_STRING_BYTES

# For a world that lacks Unicode. None is longer in bytes than the sign that it stands for.
_STAND_INS = {"▶": ">", "★": "*", "☆": "*", "✦": "+", "✓": "v", "✗": "x", "➚": "", "●": "o", "–": "-"}
_STAND_INS |= dict(zip("◆♛←→↑↓↖↘↗↙", "#@<>^v\\\\//", strict=True))
_CONTROLS = regex.compile(r"[^\P{Cc}\r\n]")


def lacking(text: str, codec: str) -> str:
    """The characters that would become question marks."""
    return "".join(dict.fromkeys(c for c in text if c not in _STAND_INS and not c.encode(codec, "ignore")))


def fitted(text: str, codec: str, limit: int = MAX_STRING_BYTES) -> str:
    """As much of the text as the world can hold, cut between letters. Never raises."""
    text = _CONTROLS.sub(" ", text)
    if not text.isascii():
        text = "".join(c if c.encode(codec, "ignore") else _STAND_INS.get(c, "?") for c in text)
    return cut_to(text, limit, codec)
