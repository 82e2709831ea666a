"""Fits text to a world's limits in bytes."""

from worldhost.text.folding import GRAPHEME


def cut_to(text: str, limit: int, codec: str = "utf-8") -> str:
    """Return as many whole letters, each with its marks, as `limit` bytes hold."""
    data = text.encode(codec, "replace")
    if len(data) <= limit:
        return data.decode(codec)
    fits = len(data[:limit].decode(codec, "ignore"))
    ends = (letter.end() for letter in GRAPHEME.finditer(text[: fits + 1]) if letter.end() <= fits)
    return data.decode(codec)[: max(ends, default=0)]


def split_line(text: str, limit: int) -> list[str]:
    """Parts of at most `limit` bytes of UTF-8, broken between words where that can be done."""
    parts: list[str] = []
    while len(data := text.encode(errors="replace")) > limit:
        fits = len(data[:limit].decode(errors="ignore"))
        space = text.rfind(" ", 0, fits + 1)
        cut = space if space > 0 else len(cut_to(text, limit)) or fits
        parts.append(text[:cut])
        text = text[cut:].lstrip(" ")
    return [*parts, text] if text else parts
