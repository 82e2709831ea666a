"""Finds what parts answers from clues in a text, and splits the text there."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean, median

from worldhost.words.reading.sheet import MAX_COLUMNS

SPACE = " "
SPACES = "  "  # two or more
DASH = " - "  # of any length, since a word processor changes some of them
CSV = "\t,;|"
NAMES = {"\t": "tab", ",": "comma", ";": "semicolon", "|": "pipe", ":": "colon", SPACE: "space"}

# With each, how much less likely it is to be part of a clue.
_USUAL = {"\t": 0.4, "|": 0.2, ";": 0.06, ":": 0.04, DASH: 0.04, ",": 0.0, "=": 0.04, SPACES: -0.05}
_PATTERNS = {SPACE: r"\s+", SPACES: r" {2,}", DASH: r"\s[-–—]\s", ":": r"(?<!\d):|:(?!\d)"}
_UNUSUAL = re.compile(r"[-–—~^*@%$+/\\<>=|:;#&§¦•·→⇒：，；،\x1f]+")
_QUOTED = re.compile(r'(?m)(?:^|(?<=[,;\t|:])) *+"(?:[^"]|"")*+" *+(?=[,;\t|:]|$)')
_MARKUP = re.compile(r"&#?\w{1,10};|</?[a-z][^<>\n]*+>|\w{3,5}://")
_SAMPLE = 300  # lines


def find_separator(text: str, is_table: bool) -> str:
    """`is_table` says that the file's name promises CSV or TSV."""
    bare = _MARKUP.sub("x", _QUOTED.sub("x", text.lstrip()[:60_000]))
    lines = [line.strip(" ")[:2000] for line in bare.split("\n") if line.strip()][:_SAMPLE]
    seen = Counter(run for line in lines for run in dict.fromkeys(_UNUSUAL.findall(line)))
    unusual = [run for run, count in seen.most_common(6) if count >= 0.7 * len(lines) and len(run) < 9]
    unusual = [run for run in unusual if run.strip(";") and run.strip("|")]  # those are empty columns
    odds = {run: 0.1 if len(run) > 1 else -0.1 for run in unusual} | _USUAL
    shares = {each: share for each in odds if (share := _share(each, lines)) > (0.3 if is_table else 0.5)}
    if not shares:
        return SPACE
    places = [
        {each: found.start() for each in shares if (found := _pattern(each).search(line))} for line in lines
    ]

    def score(each: str) -> float:
        first = mean(at[each] <= min(at.values()) + 1 for at in places if each in at)
        counts = Counter(len(_pattern(each).findall(line)) for line in lines)
        return shares[each] + odds[each] + 0.15 * first + 0.1 * max(counts.values()) / len(lines)

    best = max(shares, key=score)
    return SPACE if not is_table and _is_prose(best, lines, shares[best]) else best


def is_in(separator: str, line: str) -> bool:
    return bool(_pattern(separator).search(line))


def _pattern(separator: str) -> re.Pattern[str]:
    return re.compile(_PATTERNS.get(separator) or re.escape(separator))


def _share(separator: str, lines: Sequence[str]) -> float:
    """Of the lines that need a separator, those that have this one. A title above them counts for little."""
    pattern = _pattern(separator)
    has = [bool(pattern.search(line)) for line in lines]
    if not any(has):
        return 0.0
    top = has.index(True)
    lacking = [0.3 if n < top < 6 else 1 for n, line in enumerate(lines) if not has[n] and not line.isalpha()]
    return sum(has) / (sum(has) + sum(lacking))


def _is_prose(separator: str, lines: Sequence[str], share: float) -> bool:
    """Whether this is only punctuation inside the clues of "answer clue" lines."""
    if separator not in (",", ";", ":", "-", "/", DASH, SPACES):
        return False
    if separator in "-/" and share < 0.9:
        return True
    parts = [part for line in lines if len(part := _pattern(separator).split(line, maxsplit=1)) == 2]
    if separator in CSV and mean(after.startswith(" ") for _, after in parts) < 0.5:
        return False
    before, after = (median(len(part[side].split()) for part in parts) for side in (0, 1))
    return before >= 3 and (share < 0.85 or (separator in ",-" and after >= 3))


def split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's line and cells.

    Unlike the csv module, this takes a quote for quoting only if it is closed at the end of a cell. So
    a clue may begin with a quotation, and a stray quote does not swallow the entries below it.
    """
    top = [line.strip() for line in text[:20_000].split("\n") if line.strip()] or [""]
    quote = "'" if mean(line[:1] == "'" == line[-1:] for line in top) > 0.6 else '"'
    quoting = separator in CSV or mean(line[:1] == quote for line in top) > 0.6
    pattern = _pattern(separator)
    end = rf" *?(?={pattern.pattern}|\n|\Z)"
    doubled = re.compile(rf" *+{quote}((?:[^{quote}]|{quote * 2})*+){quote}{end}")
    escaped = re.compile(rf" *+{quote}((?:[^{quote}\\\n]|\\.)*+){quote}{end}")
    most = 1 if separator == SPACE else MAX_COLUMNS
    at, number = 0, 1
    while at < len(text):
        start, stop = at, _line_end(text, at)
        line = text[at:stop]
        if not (quoting and quote in line):
            cells = pattern.split(
                line.strip() if separator.isspace() and separator != "\t" else line, maxsplit=most
            )
        else:
            cells = []
            while True:
                if found := doubled.match(text, at):
                    cell, at = found[1].replace(quote * 2, quote), found.end()
                    stop = stop if at <= stop else _line_end(text, at)
                elif found := escaped.match(text, at):
                    cell, at = found[1].replace("\\" + quote, quote), found.end()
                joint = pattern.search(text, at, stop) if len(cells) < most else None
                cells.append(cell if found else text[at : joint.start() if joint else stop])
                if not joint:
                    break
                at = joint.end()
        yield number, cells
        at = stop + 1
        number += text.count("\n", start, at)


def _line_end(text: str, at: int) -> int:
    found = text.find("\n", at)
    return len(text) if found < 0 else found
