"""The numbers and letters that Word puts before the paragraphs of a list, and does not keep in their text."""

import re
from collections import defaultdict
from collections.abc import Mapping

_STYLE = re.compile(
    r'<w:abstractNum [^<>]*?w:abstractNumId="(\d+)"|<w:lvl [^<>]*?w:ilvl="(\d)"|<w:numFmt w:val="(\w+)"'
    r'|<w:pStyle w:val="([^"]+)"'
)
_LIST = re.compile(r'<w:num [^<>]*?w:numId="(\d+)"[^<>]*+>\s*+<w:abstractNumId w:val="(\d+)"')


class Numbering:
    """Counts each list's paragraphs, in the formats that word/numbering.xml gives."""

    def __init__(self, xml: str) -> None:
        self._styles = dict(_LIST.findall(xml))
        self._formats: dict[tuple[str, str], str] = {}
        self._counts: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._by_paragraph_style: dict[str, tuple[str, str]] = {}
        style = level = ""
        for found in _STYLE.finditer(xml):
            style, level = found[1] or style, found[2] or level
            if found[3]:
                self._formats.setdefault((style, level), found[3])
            elif found[4]:
                self._by_paragraph_style[found[4]] = f"of {style}", level
                self._styles[f"of {style}"] = style

    def next_label(self, formats: Mapping[str, str]) -> str:
        """Such as "3. " or "b) ", for a paragraph with this pStyle, numId and ilvl; nothing for a bullet."""
        name, level = self._by_paragraph_style.get(formats.get("pStyle", ""), ("", "0"))
        name, level = formats.get("numId", name), formats.get("ilvl", level)[:1]
        counts = {each: count for each, count in self._counts[name].items() if each <= level}
        count = counts[level] = counts.get(level, 0) + 1
        self._counts[name] = counts
        kind = self._formats.get((self._styles.get(name, ""), level), "")
        if kind.endswith("Letter") and count <= 8:
            return f"{'abcdefgh'[count - 1]}) "
        return f"{count}. " if kind.startswith("decimal") else ""
