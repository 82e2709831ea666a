"""A cell as its reader would see it, without the HTML, Markdown or Anki gaps that it was saved with."""

import html
import re

from worldhost.text.folding import one_line
from worldhost.words.reading.sheet import GAP

# Only real tags, so that "x < y" and "<your name>" stay as they are.
_BREAKING = "br|hr|div|p|li|ul|ol|tr|td|th|table|tbody|h[1-6]|blockquote|pre|img|dd|dt|dl|center"
_INLINE = "a|b|i|u|s|em|strong|span|font|sub|sup|small|big|code|mark|ruby|rb|strike|del|ins|audio|cite|abbr|q"
_ATTRIBUTES = r"(?:\s[^<>=]*+=[^<>]*+|\s*+/?)>"
_BREAK = re.compile(rf"(?i)</?(?:{_BREAKING}){_ATTRIBUTES}")
_UNSEEN = re.compile(rf"(?i)<(script|style|rt|rp)\b[^<]*+</\1>|<!--[^<>]*+>|</?(?:{_INLINE}){_ATTRIBUTES}")
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_ENTITY = re.compile(r"&#?\w{1,10};")  # with its semicolon, or "R&copy" would change
_MARKDOWN = re.compile(
    r"(?<![\w\\*])(\*{1,3}|_{1,2}|`)(?=[^\s_*])([^*_`]++)\1(?![\w*])|\[([^\[\]]++)\]\([^()\s]*+\)"
)
_CLOZE = re.compile(r"\{\{c[\d,]++::([^{}]*?)(?:::([^{}]*+))?\}\}")
_MAX_NESTING = 8  # of gaps inside gaps, as in Anki


def plain(cell: str, is_html: bool = True) -> str:
    if is_html and "<" in cell:
        cell = _BREAK.sub(" ", _UNSEEN.sub("", cell))
    if is_html and "&" in cell:
        cell = _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell)
    return one_line(_SOUND.sub("", cell) if "[" in cell else cell)


def without_markdown(cell: str) -> str:
    return re.sub(r"\\([|*_`\[\]])", r"\1", _MARKDOWN.sub(lambda found: found[2] or found[3], cell))


def cloze(cell: str) -> tuple[str, str] | None:
    """The first gap's answer, and the text with that gap left open."""
    if "{{c" not in cell or not (found := _CLOZE.search(cell)):
        return None
    gap = f"{GAP} ({found[2]})" if found[2] else GAP
    text = cell[: found.start()] + gap + cell[found.end() :]
    for _ in range(_MAX_NESTING):  # the innermost go first
        text = _CLOZE.sub(r"\1", text)
    return found[1], text
