"""Quizzes in a program's own marks: Moodle's GIFT, and the files of trivia bots."""

import re
from collections.abc import Iterable, Iterator, Sequence
from statistics import mean

from msgspec.structs import replace

from worldhost.words.entries import Said, noted, said
from worldhost.words.reading.markup import plain
from worldhost.words.reading.sheet import (
    ANSWER_AND_CLUE,
    FORMS,
    GAP,
    MAX_COLUMNS,
    Sheet,
    SheetRow,
    check_row_count,
)

_TOP = 20_000  # characters that tell the form
_MAX_RANGE = 20
_NO_WORD = re.compile(
    r"(?i)(?:true|false|wahr|falsch|vrai|faux|verdadero|falso|vero|"
    r"(?:all|none|both|neither) of (?:the above|these|them)|both [a-d] (?:and|&) [a-d])\.?"
)

_GIFT_SIGN = re.compile(r"(?<!\\)\{\s*+(?:[=~]|\d*+:\w++:|(?:T|F|TRUE|FALSE)\s*+[#}]|#\s*+=?-?\d)")
_GIFT_COMMENT = re.compile(r"(?m)^[ \t]*+(?://|\$CATEGORY:).*")
_GIFT_TITLE = re.compile(r"\s*+(?:::(?:[^:]|:(?!:))*+::)?\s*+(?:\[(?:html|moodle|plain|markdown)\])?")
_GIFT_BRACES = re.compile(r"\{([^{}]*+)\}")
_GIFT_OPTION = re.compile(r"(~?=|~)\s*+(?:%(-?[\d.]++)%)?([^=~]*+)")
# While a question is taken apart, an escaped sign is a character that no text has.
_SIGNS = "~=#{}:\\"
_HIDDEN = {sign: chr(0xFDD0 + n) for n, sign in enumerate(_SIGNS)} | {"n": " "}
_SHOWN = {0xFDD0 + n: sign for n, sign in enumerate(_SIGNS)}


def marked_sheets(text: str, source: str, suffix: str) -> Iterator[Sheet]:
    """The text as each of these formats whose marks it has."""
    top = text[:_TOP]
    lines = [line.strip() for line in top.split("\n") if line.strip()]
    if len(_GIFT_SIGN.findall(top)) > len(lines) / 20 or suffix == ".gift":
        rows = (
            (line, *row) for line, written in _gift_questions(_hidden(text)) for row in gift_rows(written)
        )
        yield replace(questions(said("as_gift"), rows, source), is_certain=True)
    yield from filter(None, (_one_a_line(text, lines, mark, source) for mark in "`*"))


def questions(form: Said, found: Iterable[tuple[int | None, str, Sequence[str]]], source: str) -> Sheet:
    """From each question's line, text and right answers."""
    sheet = Sheet(form=form, rows=[], names=ANSWER_AND_CLUE)
    for line, question, answers in found:
        answers = [answer.strip() for answer in answers if answer.strip()]
        if not answers:
            sheet.notes.append(noted("skipped", "no_right_option", line, text=plain(question[:200])))
        elif _NO_WORD.fullmatch(plain(answers[0])):
            sheet.notes.append(noted("skipped", "not_a_word", line, text=plain(question[:200])))
        else:
            sheet.rows.append(SheetRow(line, [FORMS.join(answers), question]))
        check_row_count(len(sheet.rows) + len(sheet.notes), source)
    return sheet


def _hidden(text: str) -> str:
    return re.sub(r"\\([~=#{}:\\n])", lambda found: _HIDDEN[found[1]], text)


def gift_rows(written: str) -> Iterator[tuple[str, list[str]]]:
    """A question and its right answers for each gap or pair of one GIFT or cloze question."""
    title = _GIFT_TITLE.match(written)
    pieces = _GIFT_BRACES.split(written[title.end() if title else 0 :][:20_000], maxsplit=10)
    rights = [_gift_answers(inside) for inside in pieces[1::2]]
    for gap, answers in enumerate(rights):
        # Of several gaps, the others are filled in.
        pieces[1::2] = [GAP if n == gap else "".join(each[:1]) for n, each in enumerate(rights)]
        question = "".join(pieces).strip()
        if question.endswith(GAP) and re.search(r"[?:.!>]\s*$", question.removesuffix(GAP)[-20:]):
            question = question.removesuffix(GAP).strip()
        pairs = [answer.partition("->") for answer in answers[:MAX_COLUMNS]]
        if pairs and all(arrow for _, arrow, _ in pairs):
            for left, _, right in pairs:
                yield f"{question} {left.strip()}".translate(_SHOWN), [right.translate(_SHOWN)]
        else:
            yield question.translate(_SHOWN), [answer.translate(_SHOWN) for answer in answers]


def _gift_questions(text: str) -> Iterator[tuple[int, str]]:
    """An empty line or a new title ends a question, unless its braces are still open."""
    first, depth = 0, 0
    lines: list[str] = []
    for number, line in enumerate([*text.split("\n"), "::"], 1):
        if _GIFT_COMMENT.match(line):
            continue
        if lines and (line.startswith("::") or (depth <= 0 and not line.strip())):
            yield first, " ".join(lines)
            lines, depth = [], 0
        if line.strip():
            first = first if lines else number
            lines.append(line)
            depth += line.count("{") - line.count("}")


def _gift_answers(inside: str) -> list[str]:
    inside = re.sub(r"^\d*:\w+:", "", inside.partition("####")[0].strip())
    if truth := re.match(r"(T|F|TRUE|FALSE)\s*(?:#|$)", inside):
        return ["true" if truth[1][0] == "T" else "false"]
    if inside.startswith("#"):
        return _gift_numbers(inside)
    options = _GIFT_OPTION.findall(
        inside if inside[:1] in ("=", "~") else f"~{inside}" if "=" in inside else f"={inside}"
    )
    shares = [(weight or ("100" if "=" in sign else "0"), text) for sign, weight, text in options]
    return [re.sub(r"^\s*\[\w+\]", "", text.partition("#")[0]).strip() for text in best_paid(shares)]


def best_paid(shares: Sequence[tuple[str, str]]) -> list[str]:
    """Of Moodle's options, each after its percentage, those with full points, or else with any.

    A share of the points marks one of several right options, or an answer that is only half right.
    """
    full = [text for share, text in shares if share.partition(".")[0] == "100"]
    return full or [text for share, text in shares if share.strip("0.") and not share.startswith("-")]


def _gift_numbers(inside: str) -> list[str]:
    """A number, with all whole ones of its range (1820..1825) or its tolerance (1822:2)."""
    found = re.search(
        r"(-?\d{1,12}(?:\.\d+)?)(?:(\.\.|:)(-?\d{1,12})(?![.\d]))?", re.sub(r"%[\d.]*+%", "", inside)
    )
    if not found or not found[2] or "." in found[1]:
        return [found[1]] if found else []
    first, other = int(found[1]), int(found[3])
    numbers = range(first, other + 1) if found[2] == ".." else range(first - other, first + other + 1)
    # Part of a wide range would call right answers wrong.
    return list(map(str, dict.fromkeys([first, *numbers]))) if len(numbers) <= _MAX_RANGE else []


def _one_a_line(text: str, top: Sequence[str], mark: str, source: str) -> Sheet | None:
    """question*answer*another, perhaps after a category."""
    joint = re.escape(mark)
    markup = re.compile(rf"^{joint}|{joint}{{2}}|[\s,;|]{joint}\S|\t")
    top = [line for line in top if not line.startswith(("#", "//"))]
    marked = [line.split(mark) for line in top if mark in line[:-1] and not markup.search(line)]
    if not marked or len(marked) < 0.8 * len(top):
        return None
    has_category = (
        mean(len(cells) > 2 and len(cells[1]) > len(cells[0]) for cells in marked) > 0.8
        and mean(cells[1].count(" ") for cells in marked) > mean(cells[0].count(" ") for cells in marked) + 2
    )
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() and not line.lstrip().startswith(("#", "//")):
            cells = line.split(mark, MAX_COLUMNS)
            first, *rest = cells[1:] if has_category and len(cells) > 2 else cells
            rows.append(SheetRow(number, [first, FORMS.join(rest)]))
            check_row_count(len(rows), source)
    return Sheet(form=said("as_separated", name="", separator=mark), rows=rows, names=[], is_certain=True)
