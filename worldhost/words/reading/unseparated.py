"""Text with no separator: a spelling list, "answer clue" lines, or a table that was saved a cell to a line.

A line is split at its first space only with evidence, since any text can be split so.
"""

import re
from collections.abc import Sequence
from statistics import mean, median

import regex

from worldhost.words.answers import ARTICLES
from worldhost.words.entries import noted, refusal, said, sample_of
from worldhost.words.reading.sheet import Sheet, SheetRow

_SAMPLE = 300
_LATIN = regex.compile(r"\p{Latin}")
_OPENERS = {article for articles in ARTICLES.values() for article in articles} | {"to"}
_SENTENCE_OPENERS = _OPENERS | {
    "what",
    "which",
    "who",
    "where",
    "how",
    "when",
    "why",
    "it",
    "he",
    "she",
    "they",
    "in",
    "i",
}


def begins_with_answers(lines: Sequence[str]) -> bool:
    """Whether each line's first word is unlike the rest: in its case or script, or by what follows it."""
    split = [words for line in lines[:_SAMPLE] if len(words := line.split()) > 1]
    if not split or len(split) < len(lines[:_SAMPLE]) / 2:
        return False
    firsts = [words[0].lower() for words in split]
    if mean(first in _SENTENCE_OPENERS for first in firsts) > 0.3 or len(set(firsts)) < 0.7 * len(firsts):
        return False

    def stands_out(words: list[str]) -> bool:
        first, second, rest = words[0], words[1], " ".join(words[1:])
        capital = second.lstrip("\"'“‘(")[:1].isupper()
        return (
            (first.islower() and capital)
            or (first.isupper() and len(first) > 1 and rest != rest.upper())
            or (capital and len(words) > 3 and mean(word.islower() for word in words[2:]) > 0.5)
            or bool(_LATIN.search(first))
            != bool(_LATIN.search(rest))
            != (not any(map(str.isalpha, first + rest)))
        )

    defined = mean(len(words) > 3 and words[1].lower() in _OPENERS for words in split)
    return mean(map(stands_out, split)) >= 0.7 or (defined >= 0.5 and median(map(len, split)) > 4)


def _is_short(line: str) -> bool:
    return len(line.split()) <= 4 and len(line) <= 32 and not re.search(r"[a-z]{3}\.$|[?。？]$", line)


def bare_sheet(rows: list[SheetRow], source: str) -> Sheet:
    """Each row, which has one cell, as an answer without a clue. Long lines are refused."""
    lines = [row.cells[0].strip() for row in rows[:_SAMPLE]]
    if lines and (
        mean(len(line.split()) <= 4 and len(line) <= 40 for line in lines) < 0.8
        or median(len(line.split()) for line in lines) > 3
    ):
        sample = sample_of((line.partition(" ")[0], line.partition(" ")[2]) for line in lines)
        raise refusal("not_understood", source, rows[0].line, {"separator": "space"}, sample=sample)
    phrases = lines and mean(" " in line for line in lines) > 0.7
    notes = [noted("note", "whole_lines", None, {"separator": "space"})] if phrases else []
    return Sheet(form=said("as_bare"), rows=rows, notes=notes)


def records(rows: Sequence[SheetRow]) -> Sheet | None:
    """A short line with the long ones below it, again and again; or a long line with a short one below."""
    short = [_is_short(row.cells[0].strip()) for row in rows[:_SAMPLE]]
    pattern = "".join("s" if each else "L" for each in short)
    found = re.fullmatch(r"s{0,3}?((?:sL{1,5}){3,})s?", pattern) or re.fullmatch(r"((?:Ls){3,})L?", pattern)
    if not found or (pattern.endswith("s") and len(rows) < _SAMPLE and pattern[0] == "s"):
        return None
    start, leads = found.start(1), found[1][0] == "s"
    longs = [row.cells[0] for row, each in zip(rows, short, strict=False) if not each]
    # Headings above "answer: clue" lines make the same pattern.
    if mean(bool(re.match(r"[^.?]{1,30}?(?:[:|\t=;]|,\S| [-–—] )", line)) for line in longs) > 0.6:
        return None
    if "LL" in pattern and (
        begins_with_answers(longs) or mean(bool(re.match(r"\S+,", line)) for line in longs) > 0.6
    ):
        return None
    joined: list[SheetRow] = []
    for row in rows[start:]:
        if _is_short(row.cells[0].strip()) == leads:
            joined.append(SheetRow(row.line, list(row.cells)))
        elif len(joined[-1].cells) == 1:
            joined[-1].cells += row.cells
    return Sheet(form=said("as_records"), rows=joined, names=[])
