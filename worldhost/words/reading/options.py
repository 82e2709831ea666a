"""Multiple-choice sheets, in which one column names the right option: Kahoot, Quizizz and their kin."""

import re
from collections.abc import Sequence
from itertools import takewhile
from statistics import mean
from typing import NamedTuple

from worldhost.words.entries import both, noted, refusal, said
from worldhost.words.reading.headers import kind_of
from worldhost.words.reading.markup import plain
from worldhost.words.reading.quizzes import questions
from worldhost.words.reading.sheet import FORMS, MAX_COLUMNS, Sheet, SheetRow, counts_rows

_TOP = 20  # rows in which a header is looked for
_SAMPLE = 200
_LETTERS = "abcdefgh"
_ANSWER = "answer|ans|alternative|antwort|réponse|reponse|respuesta|risposta|resposta|ответ"
_CHOICE = "option|opt|choice|response|auswahl|choix|opción|opcion|opzione|alternativa|вариант"
_OPTION = re.compile(
    rf"(?i)(?:({_ANSWER})[ _.#-]*|(?:{_ANSWER})?[ _]?(?:{_CHOICE})[ _.#-]*|(?=[a-h]))([1-8a-h])[.)]?"
)
_KEY = re.compile(
    r"(?i)(?<!in)correct|corrett|right|richtig|korrekt|bonne|giusta|(?<!не)правильн|^key$|answer.?(?:key|index)"
)
_POINTER = re.compile(rf"(?i)(?:(?:{_ANSWER}|{_CHOICE})[ _]*)?\(?([0-8a-h])(?:[.):]\s*|[.):] .*)?")
_EXPLANATION = re.compile(r"\s[-–]\s.*|\s*[(\n].*", re.DOTALL)
_ASKS = re.compile(r"[?？:…]$|__|\.\.\.|(?: \S+){4}")
_LABEL = re.compile(r"\(?([A-Ha-h])[.):] +(.+)", re.DOTALL)


class _Layout(NamedTuple):
    question: int
    options: list[int]
    key: int | None  # None if a star marks the right option


def options_resolved(sheet: Sheet, source: str) -> Sheet | None:
    """Each question with its right options; or None, if this is no such sheet."""
    if not any(len(row.cells) > 3 for row in sheet.rows[:_TOP]):
        return None
    headers = (
        [(sheet.names, 0)] if sheet.names else [(row.cells, n) for n, row in enumerate(sheet.rows[:_TOP], 1)]
    )
    for names, start in headers:
        if layout := _by_header(names[:MAX_COLUMNS], sheet.rows[start : start + _SAMPLE], source):
            return _resolved(sheet, sheet.rows[start:], layout, source)
    for start in (0, 1):  # the first row may be a header in words that are not known
        if not sheet.names and (layout := _by_content(sheet.rows[start : start + _SAMPLE])):
            return _resolved(sheet, sheet.rows[start:], layout, source)
    return None


def _cell(row: SheetRow, column: int) -> str:
    return row.cell(column).strip()


def _column(rows: Sequence[SheetRow], column: int) -> list[str]:
    return [_cell(row, column) for row in rows]


def _longest(rows: Sequence[SheetRow], columns: Sequence[int]) -> int:
    return max(columns, key=lambda n: sum(map(len, _column(rows, n))))


def _by_header(names: Sequence[str], rows: Sequence[SheetRow], source: str) -> _Layout | None:
    names = [_EXPLANATION.sub("", name[:200].strip()) for name in names]
    matches = [
        (found[2].lower(), n, found) for n, name in enumerate(names) if (found := _OPTION.fullmatch(name))
    ]
    options = {n: found for _, n, found in sorted(matches, key=lambda each: each[:2])}
    labels = "".join(found[2].lower() for found in options.values())
    others = [n for n in range(len(names)) if n not in options]
    if not rows or not others or not labels.startswith(("12", "ab")):
        return None
    meanings = [kind_of(name) for name in names]
    texts = [n for n in others if not "".join(_column(rows, n)).isdigit()]
    question = next((n for n in texts if meanings[n] == "clue"), _longest(rows, texts or others))
    named = [n for n in others if _KEY.search(names[n])] + [n for n in others if meanings[n] == "answer"]
    unnamed = [n for n in others if not meanings[n] and not counts_rows(_column(rows, n))]
    for key in (*(named or unnamed), None):
        if key != question and _fits(layout := _Layout(question, list(options), key), rows, 0.6):
            return layout
    # "Answer 1, Answer 2" are all right, but of four choices only one is.
    if not named and (not any(found[1] for found in options.values()) or _all_filled(rows, list(options))):
        raise refusal("no_key_column", source, None, {"answer_column": ""})
    return None


def _all_filled(rows: Sequence[SheetRow], columns: Sequence[int]) -> bool:
    return len(columns) > 3 and all(_cell(row, n) for row in rows for n in columns[:4])


def _by_content(rows: Sequence[SheetRow]) -> _Layout | None:
    """A question, then options of much the same kind, and a column of letters or small numbers."""
    if len(rows) < 2:
        return None
    columns = range(min(MAX_COLUMNS, max(len(row.cells) for row in rows)))
    question = _longest(rows, columns)
    if mean(bool(_ASKS.search(text[-200:])) for text in _column(rows, question)) < 0.6:
        return None
    pointing = [n for n in columns if all(len(text) < 8 and _pointers(text) for text in _column(rows, n))]
    for key in (*reversed(pointing), None):
        if key is not None and key < question and counts_rows(_column(rows, key)):
            continue
        after = (n for n in columns[question + 1 :] if not n == key == question + 1)
        options = list(takewhile(lambda n, key=key: n != key and _varies(rows, n), after))  # type: ignore[misc]
        enough = 2 if key is None or _cell(rows[0], key).isalpha() else 3
        if len(options) >= enough and _fits(layout := _Layout(question, options, key), rows, 0.99):
            return layout
    return None


def _varies(rows: Sequence[SheetRow], column: int) -> bool:
    texts = list(filter(None, _column(rows, column)))
    return len(set(texts)) > len(texts) / 2


def _pointers(key: str) -> list[str]:
    """The letters or numbers in "B", "Option 2", "1,3" or "b) Jupiter"."""
    key = key.removesuffix(".0")  # as some programs write a whole number
    if found := _POINTER.fullmatch(key):
        return [found[1].lower()]
    parts = [_POINTER.fullmatch(part) for part in re.split(rf"[\s,;./&{FORMS}]+", key[:40])]
    return [found[1].lower() for found in parts if found] if all(parts) else []


def _options(row: SheetRow, layout: _Layout) -> list[str]:
    texts = [_cell(row, n) for n in layout.options]
    labelled = [_LABEL.fullmatch(text) for text in texts if text]
    if (
        all(labelled)
        and "".join(found[1].lower() for found in labelled if found) == _LETTERS[: len(labelled)]
    ):
        return [found[2] for found in labelled if found]
    return texts


def _written_out(row: SheetRow, layout: _Layout) -> list[str]:
    """The options that are starred, or that the key repeats."""
    options = _options(row, layout)
    if layout.key is None:
        starred = [text.strip("* ") for text in options if text.strip("*") not in (text, "")]
        return starred if len(starred) < len(options) else []
    keys = _cell(row, layout.key).casefold().split(FORMS)
    return [text for text in options if text and text.casefold() in keys]


def _pointed_at(row: SheetRow, layout: _Layout, first: int) -> list[str]:
    options = _options(row, layout)
    pointers = [] if layout.key is None else _pointers(_cell(row, layout.key))
    places = (int(each) - first if each.isdigit() else _LETTERS.find(each) for each in pointers)
    return [options[place] for place in places if 0 <= place < len(options) and options[place]]


def _fits(layout: _Layout, rows: Sequence[SheetRow], share: float) -> bool:
    keyed = [row for row in rows if _cell(row, layout.question if layout.key is None else layout.key)]
    hits = [
        bool(_written_out(row, layout) or _pointed_at(row, layout, 1) or _pointed_at(row, layout, 0))
        for row in keyed
    ]
    return bool(hits) and mean(hits) >= (min(share, 0.5) if len(hits) < 3 else share)


def _resolved(sheet: Sheet, rows: Sequence[SheetRow], layout: _Layout, source: str) -> Sheet:
    key = layout.key
    # A template's rows are numbered in advance, and Quizizz explains each column below its header.
    rows = [row for row in rows if _cell(row, layout.question) or any(_options(row, layout))]
    rows = [row for row in rows if "(required" not in _cell(row, layout.question)]
    keys = _column(rows, key) if key is not None else []
    # A key of 4 is the fourth option, unless the keys are all written out, and one of the options is 4.
    in_words = key is None or sum(bool(_written_out(row, layout)) for row in rows) > 0.9 * sum(
        map(bool, keys)
    )
    numbers = {int(each) for text in keys for each in _pointers(text) if each.isdigit()}
    from_program = sheet.form in ("JSON", "YAML")
    first = 0 if 0 in numbers or (from_program and len(layout.options) not in numbers) else 1

    def right(row: SheetRow) -> list[str]:
        if (
            key is not None
            and not _cell(row, key)
            and any("blank" in cell[:30].lower() for cell in row.cells)
        ):
            return _options(row, layout)  # Quizizz's "Fill-in-the-Blank": every option is right
        written, pointed = _written_out(row, layout), _pointed_at(row, layout, first)
        found = (written if in_words else pointed) or written or pointed
        return found or ([_cell(row, key)] if in_words and key is not None else [])

    form = both(sheet.form, said("as_choices", column=0 if key is None else key + 1))
    quiz = questions(form, ((row.line, _cell(row, layout.question), right(row)) for row in rows), source)
    quiz.title, quiz.notes = sheet.title, sheet.notes + quiz.notes
    if numbers and not in_words and from_program and not numbers & {0, len(layout.options)} and quiz.rows:
        answer = plain(quiz.rows[0].cells[0].partition(FORMS)[0])
        quiz.notes.append(noted("warning", "options_counted", quiz.rows[0].line, first=first, answer=answer))
    return quiz
