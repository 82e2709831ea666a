"""Decides which column holds the answers and which the clues, and says when that was a guess."""

import re
from collections.abc import Callable, Sequence
from statistics import mean

from worldhost.authoring.entries import Entry, Note, WordList
from worldhost.authoring.reading.headers import Meaning, meaning_of
from worldhost.authoring.reading.layout import tidied
from worldhost.authoring.reading.markup import plain
from worldhost.authoring.reading.sheet import MAX_COLUMNS, Hints, Sheet, check_row_count
from worldhost.errors import UserError

_SAMPLE = 1000  # rows
_CLEARLY_LONGER = 1.6
_CODE = re.compile(r"[\W\d]*|\S*\d\S*|https?:\S*|/.*/|\[.*\]")  # numbers, ids, links and pronunciations


def word_list(sheet: Sheet, source: str, hints: Hints) -> WordList:
    check_row_count(len(sheet.rows), source)
    sheet = tidied(sheet, hints)
    if not sheet.rows:
        return WordList(source, ())
    columns = _Columns(sheet, source)
    answer, clue, doubt = columns.choose(hints)
    entries, notes = [], [*sheet.notes, Note("note", doubt)] if doubt else [*sheet.notes]
    for row in sheet.rows:
        cells = row.cells
        entry = Entry(
            plain(cells[answer], sheet.html) if answer < len(cells) else "",
            plain(cells[clue], sheet.html) if clue < len(cells) else "",
            row.line,
        )
        if entry.answer or entry.clue:
            entries.append(entry)
        else:
            notes.append(Note("skipped", "This row has neither an answer nor a clue.", row.line))
    clues = f"clues in {columns.label(clue)}" if clue < columns.width else "no clues"
    detected = f"{sheet.form}; answers in {columns.label(answer)}, {clues}"
    return WordList(source, tuple(entries), detected, tuple(notes), plain(sheet.title), plain(sheet.credit))


class _Columns:
    def __init__(self, sheet: Sheet, source: str) -> None:
        self._source, self._names = source, (sheet.names or [])[:MAX_COLUMNS]
        rows = sheet.rows[:: len(sheet.rows) // _SAMPLE + 1]
        self._rows = len(rows)
        self.width = min(MAX_COLUMNS, max(len(self._names), *(len(row.cells) for row in sheet.rows)))
        self._texts = [
            [text for row in rows if n < len(row.cells) and (text := plain(row.cells[n][:2000], sheet.html))]
            for n in range(self.width)
        ]
        self._not_text = sheet.not_text

    def label(self, column: int) -> str:
        name = "".join(self._names[column : column + 1])
        return f"column {column + 1}" + (f" ({name[:30]})" if name else "")

    def choose(self, hints: Hints) -> tuple[int, int, str]:
        answer = self._asked(hints.answer_column, "--answer-column")
        clue = self._asked(hints.clue_column, "--clue-column")
        if answer is not None and answer == clue:
            raise UserError("Answers and clues cannot be in the same column. Name two.", self._source)
        answer = self._named("answer", clue) if answer is None else answer
        clue = self._named("clue", answer) if clue is None else clue
        if answer is not None and clue is not None:
            return answer, clue, ""
        settled = [column for column in (answer, clue) if column is not None]
        likely = [*self._likely(settled, 2 - len(settled)), self.width, self.width + 1]
        others = len(likely) - 2 + len(settled) > 2
        unsure = False
        if answer is not None:
            clue = likely[0]
        elif clue is not None:
            answer = likely[0]
        else:
            answer, clue = likely[:2]
            first, second = self._length(answer), self._length(clue)
            if second and first > max(_CLEARLY_LONGER * second, 12):
                answer, clue = clue, answer
            else:
                unsure = 0 < second < _CLEARLY_LONGER * first
        assert answer is not None and clue is not None
        taken = f"Answers were taken from {self.label(answer)} and clues from {self.label(clue)}"
        if others:
            return (
                answer,
                clue,
                f"{taken}, but others could be meant. --answer-column and --clue-column settle it.",
            )
        other_way = (
            f"Either column could hold the answers. {taken}; --answer-column {clue + 1} turns that round."
        )
        return answer, clue, other_way if unsure else ""

    def _asked(self, wish: str, flag: str) -> int | None:
        if not (wish := wish.strip().casefold()):
            return None
        numbers = {str(n + 1): n for n in range(self.width)}
        letters = {chr(ord("a") + n): n for n in range(min(self.width, 26))}
        names = {name.casefold(): n for n, name in reversed(list(enumerate(self._names)))}
        if (column := (letters | names | numbers).get(wish)) is None:
            known = ", ".join(map(self.label, range(self.width)))
            raise UserError(
                f"There is no column '{wish}'. Give {flag} the number of one: {known}.", self._source
            )
        return column

    def _named(self, meaning: Meaning, taken: int | None) -> int | None:
        found = [
            (known[1], n)
            for n, name in enumerate(self._names)
            if n != taken and self._texts[n] and (known := meaning_of(name)) and known[0] == meaning
            if not all(map(str.isdigit, self._texts[n]))  # "Question" may only number the rows
        ]
        return min(found)[1] if found else None

    def _likely(self, settled: Sequence[int], wanted: int) -> list[int]:
        """The columns that could be meant. Each test drops some, unless that would leave too few."""
        texts = self._texts
        others = {n for n, name in enumerate(self._names) if (meaning_of(name) or [""])[0] == "other"}
        tests: list[Callable[[int], bool]] = [
            lambda n: n not in self._not_text,
            lambda n: not all(map(str.isdigit, texts[n])),
            lambda n: n not in others,
            lambda n: len(texts[n]) >= self._rows / 3,
            lambda n: mean(bool(_CODE.fullmatch(text)) for text in texts[n]) < 0.7,
            lambda n: len(set(texts[n])) > 1,
            lambda n: len(set(texts[n])) > len(texts[n]) * 0.6,
        ]
        likely = [n for n in range(self.width) if texts[n] and n not in settled]
        for test in tests:
            if len(passing := list(filter(test, likely))) >= wanted:
                likely = passing
        return likely

    def _length(self, column: int) -> float:
        return mean(map(len, self._texts[column])) if column < self.width else 0
