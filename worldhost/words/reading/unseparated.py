"""Text with no separator: a spelling list, "answer clue" lines, or a table that was saved a cell to a line.

A line is split at its first space only with evidence, since any text can be split so.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import mean, median

from worldhost.words.answers import ALL_ARTICLES
from worldhost.words.entries import noted, refusal, said, sample_of
from worldhost.words.language import LATIN
from worldhost.words.reading.sheet import Sheet, SheetRow

BY_PATTERN = 0.9  # the evidence of lines that take turns, which is less than that of a mark
_LONG_FIRST = 0.7  # a quiz looks the same, and is better read as one
_NOT_UNDERSTOOD = 0.25  # that of lines which fit no layout
_SAMPLE = 300
_OPENERS = ALL_ARTICLES | {"to"}
_QUESTION_WORDS = {"what", "which", "who", "where", "how", "when", "why"}
_SENTENCE_OPENERS = _OPENERS | _QUESTION_WORDS | {"it", "he", "she", "they", "in", "i"}


def begins_with_answers(lines: Sequence[str]) -> bool:
    """Whether each line's first word is unlike the rest: in its case or script, or by what follows it."""
    split = [words for line in lines[:_SAMPLE] if len(words := line.split()) > 1]
    if not split or len(split) < len(lines[:_SAMPLE]) / 2:
        return False
    if not _may_be_answers([words[0] for words in split]):
        return False

    def stands_out(words: list[str]) -> bool:
        first, second, rest = words[0], words[1], " ".join(words[1:])
        capital = second.lstrip("\"'“‘(")[:1].isupper()
        return (
            (first.islower() and capital)
            or (first.isupper() and len(first) > 1 and rest != rest.upper())
            or (capital and len(words) > 3 and mean(word.islower() for word in words[2:]) > 0.5)
            or bool(LATIN.search(first))
            != bool(LATIN.search(rest))
            != (not any(map(str.isalpha, first + rest)))
        )

    defined = mean(len(words) > 3 and words[1].lower() in _OPENERS for words in split)
    return mean(map(stands_out, split)) >= 0.7 or (defined >= 0.5 and median(map(len, split)) > 4)


def _may_be_answers(firsts: Sequence[str]) -> bool:
    """Whether these first words differ, and are not those that sentences begin with."""
    firsts = [first.lower() for first in firsts]
    opening = mean(first in _SENTENCE_OPENERS or not any(map(str.isalpha, first)) for first in firsts)
    return opening <= 0.3 and len(set(firsts)) >= 0.7 * len(firsts)


def _is_short(line: str) -> bool:
    return len(line.split()) <= 4 and len(line) <= 32 and not re.search(r"[a-z]{3}\.$|[?。？]$", line)


def bare_sheet(rows: list[SheetRow], source: str) -> Sheet:
    """Each row, which has one cell, as an answer without a clue. Long lines are refused."""
    lines = [row.cells[0].strip() for row in rows[:_SAMPLE]]
    may_split = bool(lines) and _may_be_answers([line.partition(" ")[0] for line in lines])
    if lines and (
        mean(len(line.split()) <= 4 and len(line) <= 40 for line in lines) < 0.8
        or median(len(line.split()) for line in lines) > 3
    ):
        sample = sample_of((line.partition(" ")[0], line.partition(" ")[2]) for line in lines)
        fault = refusal("only_sentences", source, rows[0].line, {}, text=lines[0])
        if may_split and mean(line[:1].isupper() and line[-1:] in ".?!" for line in lines) < 0.5:
            fault = refusal("not_understood", source, rows[0].line, {"separator": "space"}, sample=sample)
        return Sheet.refusing(fault, _NOT_UNDERSTOOD)
    phrases = may_split and mean(line.count(" ") > 1 for line in lines) > 0.5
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
    return Sheet(
        form=said("as_records"), rows=joined, names=[], evidence=BY_PATTERN if leads else _LONG_FIRST
    )


def alternating(rows: Sequence[SheetRow]) -> Sheet | None:
    """A term with its meaning below, or above, where both are short and only tell apart side by side."""
    texts = [row.cells[0].strip() for row in rows]
    starts, evidence = max(
        (
            (_pair_starts(texts, _explains), BY_PATTERN),
            (_pair_starts(texts, lambda a, b: _explains(b, a)), _LONG_FIRST),
        ),
        key=lambda each: (len(each[0]), each[0][-1:]),  # of equals, that which leaves a title over
    )
    spare = len(texts) - 2 * len(starts)
    if len(starts) < 3 or spare > (len(starts) - 1) / 2:
        return None
    pairs = [" ".join(texts[n : n + 2]) for n in starts]
    if (
        len(pairs) < 6
        and all(pair.isascii() for pair in pairs)
        and mean(pair.count(" ") for pair in pairs) < 2.5
    ):
        return None  # a few words and phrases may take turns by chance
    paired = {n + step for n in starts for step in (0, 1)}
    return Sheet(
        form=said("as_records"),
        rows=[SheetRow(rows[n].line, texts[n : n + 2]) for n in starts],
        names=[],
        notes=[
            noted("note", "heading", row.line, text=texts[n]) for n, row in enumerate(rows) if n not in paired
        ],
        evidence=evidence * (1 - spare / len(texts)) * (0.5 if any("\t" in text for text in texts) else 0.9),
    )


def _pair_starts(texts: Sequence[str], belongs: Callable[[str, str], bool]) -> list[int]:
    starts: list[int] = []
    for n, (first, second) in enumerate(pairwise(texts)):
        is_heading = n + 2 < len(texts) and belongs(second, texts[n + 2])
        if belongs(first, second) and not is_heading and n - 1 not in starts[-1:]:
            starts.append(n)
    return starts


def _explains(term: str, meaning: str) -> bool:
    if bool(LATIN.search(term)) != bool(LATIN.search(meaning)):
        return not LATIN.search(term)
    return meaning.count(" ") > term.count(" ") < 4 and len(meaning) > 1.3 * len(term)
