"""Decides which column holds the answers and which the clues, and says when that was a guess."""

import re
from collections.abc import Callable, Iterable, Sequence
from statistics import StatisticsError, correlation, mean, median

import regex
from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.text.folding import answer_key
from worldhost.text.tags import LANGUAGE, language_tag, main_language
from worldhost.text.wording import Phrase
from worldhost.words.entries import Column, Entry, Note, WordList, both, noted, refusal, said, sample_of
from worldhost.words.language import HAN, LATIN
from worldhost.words.limits import MAX_FORMS
from worldhost.words.reading.headers import (
    Meaning,
    is_about,
    kind_of,
    language_of,
    level_named,
    meaning_of,
    names_reading,
)
from worldhost.words.reading.layout import tidied
from worldhost.words.reading.markup import cloze, plain
from worldhost.words.reading.options import options_resolved
from worldhost.words.reading.sheet import (
    ANSWER_AND_CLUE,
    FORMS,
    MAX_COLUMNS,
    Hints,
    Sheet,
    SheetRow,
    check_row_count,
    counts_rows,
)

UNUSED = "-"

_SAMPLE = 1000  # rows
_CLEARLY_LONGER = 1.6
_CODE = re.compile(r"[\W\d]*|\S*\d\S*|https?:\S*|/.*/|\[.*\]")  # numbers, ids, links and pronunciations
_ROLE = re.compile(rf"(answer|clue)(?::({LANGUAGE}))?|also|-|")
_KINDS_OF_ROLE = {"answer": "answer", "clue": "clue", "also": "also|answer:.*", "translated": "clue:.*"}
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}ー\W]+")
_TONES = re.compile("[āēīōūǎěǐǒǔǖǘǚǜ]")


def word_list(sheet: Sheet, source: str, hints: Hints) -> WordList:
    check_row_count(len(sheet.rows), source)
    told = hints.names_columns
    quiz = None if hints.columns or hints.answer_column else options_resolved(sheet, source)
    if quiz:
        sheet, hints = quiz, Hints()
    sheet = tidied(sheet, hints)
    if not sheet.rows:
        return WordList(source, (), notes=tuple(sheet.notes))
    columns = _Columns(sheet, source, language_tag(hints.language))
    roles, doubt = (_given_roles(hints.columns, source), None) if hints.columns else columns.roles(hints)
    entries, notes = [], [*sheet.notes, doubt] if doubt else [*sheet.notes]
    answer, clue = roles.index("answer"), roles.index("clue")
    extras = [
        (n, *role.partition(":")[::2])
        for n, role in enumerate(roles)
        if n not in (answer, clue) and role != UNUSED
    ]
    unused = [n for n in range(columns.width) if roles[n] == UNUSED]
    level = [n for n in unused if is_about(columns.name(n), "level")]
    topics = [n for n in unused if is_about(columns.name(n), "topics")]
    for row in sheet.rows:
        entry = _entry(row, answer, clue, extras, sheet.html)
        if level or topics:
            entry = replace(
                entry, level=level_named(_joined(row, level)), topics=_topics(_joined(row, topics))
            )
        if entry.answer or entry.clue:
            entries.append(entry)
        elif not "".join(row.cells).strip().isdigit():  # a template's rows are numbered in advance
            notes.append(noted("skipped", "empty_row", row.line))
    named = columns.meaning(answer) or told or hints.separator
    if entries and not named and median(entry.answer.count(" ") for entry in entries[:_SAMPLE]) > 5:
        sample = sample_of((entry.answer, entry.clue) for entry in entries)
        options = {"separator": "", "answer_column": ""}
        raise refusal("answers_are_prose", source, entries[0].line, options, sample=sample)
    return WordList(
        source,
        tuple(entries),
        notes=tuple(notes),
        title=plain(sheet.title),
        credit=plain(sheet.credit),
        language=columns.language(answer) or sheet.language,
        columns=() if quiz else columns.listed(roles),
        read_as=sheet.form if sheet.names == ANSWER_AND_CLUE else both(sheet.form, columns.described(roles)),
    )


def _joined(row: SheetRow, columns: Sequence[int]) -> str:
    return FORMS.join(row.cells[n] for n in columns if n < len(row.cells))


def _topics(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(plain, re.split(f"[,;/|{FORMS}]", cell)[:MAX_FORMS])))


def _given_roles(written: str, source: str) -> list[str]:
    roles = []
    for role in map(str.strip, written.lower().split(",")[:MAX_COLUMNS]):
        if not (found := _ROLE.fullmatch(role)):
            raise refusal("no_role", source, None, {"columns": ""}, text=role)
        roles.append(f"{found[1]}:{language_tag(found[2])}" if found[2] else role or UNUSED)
    if "answer" not in roles or roles.count("clue") > 1:
        raise refusal("roles_unclear", source, None, {"columns": ""})
    return roles if "clue" in roles else [*roles, *[UNUSED] * (MAX_COLUMNS + 1 - len(roles)), "clue"]


def _entry(
    row: SheetRow, answer: int, clue: int, extras: Sequence[tuple[int, str, str]], html: bool
) -> Entry:
    written, asked = row.cell(answer), row.cell(clue)
    written, asked = cloze(written) or cloze(asked) or (written, asked.partition(FORMS)[0])
    if not extras and FORMS not in written:
        return Entry(plain(written, html), plain(asked, html), row.line)

    def texts(cell: str) -> list[str]:
        return [text for part in cell.split(FORMS)[:MAX_FORMS] if (text := plain(part, html))]

    forms, translated, clues = texts(written), [], {}
    for column, role, language in extras:
        if found := texts(row.cell(column)):
            if role == "clue":
                clues[language] = found[0]
            elif language:
                translated += found
            else:
                forms += found
    first, *also = dict.fromkeys(forms or [""])
    return Entry(first, plain(asked, html), row.line, tuple(also), tuple(clues.items()), tuple(translated))


class _Columns:
    def __init__(self, sheet: Sheet, source: str, language: str) -> None:
        self._source, self._names = source, (sheet.names or [])[:MAX_COLUMNS]
        self._language = main_language(language)
        rows = sheet.rows[:: len(sheet.rows) // _SAMPLE + 1]
        self._rows = len(rows)
        self.width = min(MAX_COLUMNS, max(len(self._names), *(len(row.cells) for row in sheet.rows)))
        self._cells = [
            [plain(row.cell(n)[:2000].partition(FORMS)[0], sheet.html) for row in rows]
            for n in range(self.width)
        ]
        self._texts = [list(filter(None, cells)) for cells in self._cells]
        self._not_text = sheet.not_text

    def name(self, column: int) -> str:
        return "".join(self._names[column : column + 1])

    def meaning(self, column: int) -> str:
        return kind_of(self.name(column))

    def language(self, column: int) -> str:
        return language_of(self.name(column))

    def number(self, column: int) -> str:
        return f"{column + 1} ({name[:30]})" if (name := self.name(column)) else str(column + 1)

    def label(self, column: int) -> Phrase:
        return said("as_column", number=self.number(column))

    def listed(self, roles: Sequence[str]) -> tuple[Column, ...]:
        roles = [*roles, *[UNUSED] * self.width]
        return tuple(Column(self.name(n), roles[n], "".join(self._texts[n][:1])) for n in range(self.width))

    def described(self, roles: Sequence[str]) -> Phrase:
        parts = []
        for what, role in _KINDS_OF_ROLE.items():
            if found := [
                self.label(n) for n, each in enumerate(roles[: self.width]) if re.fullmatch(role, each)
            ]:
                parts.append(said("as_role", role=what, columns=found))
            elif role == "clue":
                parts.append(said("as_no_clues"))
        return said("as_list", items=parts)

    def roles(self, hints: Hints) -> tuple[list[str], Note | None]:
        answer, clue, doubt = self._choose(hints)
        roles = [self._extra_role(n, answer, clue) for n in range(max(self.width, answer + 1, clue + 1))]
        roles[answer], roles[clue] = "answer", "clue"
        return roles, doubt

    def _choose(self, hints: Hints) -> tuple[int, int, Note | None]:
        answer = self._asked(hints.answer_column, "answer_column")
        clue = self._asked(hints.clue_column, "clue_column")
        if answer is not None and answer == clue:
            raise UserError(said("same_column"), self._source)
        answer = self._named("answer", clue) if answer is None else answer
        if answer is None and self._language:
            answer = next(
                (n for n in range(self.width) if n != clue and self.language(n) == self._language), None
            )
        clue = self._named("clue", answer) if clue is None else clue
        if answer is not None and clue is not None:
            return answer, clue, None
        settled = [column for column in (answer, clue) if column is not None]
        likely = self._likely(settled, 2 - len(settled))
        if clue is None and (first := answer if answer is not None else next(iter(likely), None)) is not None:
            plainer = [n for n in likely if n == first or not self._echoes(first, n, likely)]
            likely = plainer if len(plainer) + len(settled) > 1 else likely
        if answer is None and clue is not None:
            likely = [n for n in likely if not self._transliterates(clue, n, set(likely) - {n})] or likely
        elif not settled and len(likely) > 2 and self._asking(likely[1]) > 0.5 > self._asking(likely[2]):
            likely = [likely[2], likely[1], likely[0]]  # a category, a question, and its answer
        others = sum(self.meaning(n) != "side" for n in likely[2 - len(settled) :]) > 0
        likely += [self.width, self.width + 1]
        unsure = False
        if answer is not None:
            clue = likely[0]
        elif clue is not None:
            answer = likely[0]
        else:
            answer, clue = likely[:2]
            first_length, second_length = self._length(answer), self._length(clue)
            asks = self._asking(answer) > 0.5 > 2 * self._asking(clue)
            groups = second_length and 2 * len(set(self._texts[answer])) <= len(set(self._texts[clue])) > 3
            if second_length and (asks or groups or first_length > max(_CLEARLY_LONGER * second_length, 12)):
                answer, clue = clue, answer
            else:
                alike = 0 < second_length < _CLEARLY_LONGER * first_length
                unsure = alike and not self._phrases(answer) < 0.2 < 0.8 < self._phrases(clue)
        assert answer is not None and clue is not None
        values = {"answers": self.number(answer), "clues": self.number(clue)}
        if others:
            options = {"answer_column": "", "clue_column": ""}
            return answer, clue, noted("note", "columns_guessed", None, options, **values)
        doubt = noted("note", "columns_alike", None, {"answer_column": clue + 1}, **values)
        return answer, clue, doubt if unsure else None

    def _extra_role(self, column: int, answer: int, clue: int) -> str:
        if max(column, answer) >= self.width or not self._texts[column] or column in self._not_text:
            return UNUSED
        meaning, language = self.meaning(column), self.language(column)
        if names_reading(self.name(column)) or (not meaning and self._transliterates(answer, column, [clue])):
            return "also" if self._is_reading_of(column, answer, clue) else UNUSED
        if meaning == "form":
            return "also"
        if meaning == "side" and language:
            own = self._length(column)
            near_clue = abs(own - self._length(clue)) < abs(own - self._length(answer))
            as_clue = self.meaning(clue) == "side" or (self.meaning(answer) != "side" and near_clue)
            meaning = "clue" if as_clue else "answer"
        if meaning not in ("answer", "clue"):
            return UNUSED
        main = answer if meaning == "answer" else clue
        same_name = meaning_of(self.name(column)) == meaning_of(self.name(main))
        if not language and same_name and self.language(main) not in ("", "en"):
            language = "en"  # "clue" beside "clue de", where German was asked for
        if language and language != self.language(main):
            return f"{meaning}:{language}"
        return "also" if meaning == "answer" and same_name else UNUSED  # Answer 1, Answer 2

    def _is_reading_of(self, column: int, answer: int, clue: int) -> bool:
        """Whether a column of readings spells the answers, and not the clues."""

        def need(side: int) -> int:
            texts = self._texts[side][:20] if side < self.width else []
            if not texts or mean(bool(LATIN.search(text)) for text in texts) > 0.5:
                return 0
            return 2 if HAN.search("".join(texts)) else 1

        if need(answer) == need(clue) > 0:
            return self._in_step(answer, column) >= self._in_step(clue, column)
        return need(answer) > need(clue)

    def _echoes(self, answer: int, column: int, likely: Sequence[int]) -> bool:
        """Whether a column only repeats the answers: as plurals, or in another script."""
        if self.meaning(column) == "side":
            return False
        pairs = self._pairs(answer, column)
        stems = ((answer_key(one.split()[-1]), answer_key(other.split()[-1])) for one, other in pairs)
        inflected = sum(len(one) > 2 and one[:3] == other[:3] for one, other in stems) > 0.7 * len(pairs)
        return inflected or self._transliterates(
            answer, column, [n for n in likely if n not in (answer, column)]
        )

    def _transliterates(self, answer: int, column: int, rivals: Iterable[int]) -> bool:
        pairs = self._pairs(answer, column)
        if not pairs or column == answer or any(LATIN.search(one) for one, _ in pairs[:20]):
            return False
        if mean(bool(_KANA.fullmatch(other) or _TONES.search(other)) for _, other in pairs) > 0.5:
            return True
        in_latin = all(LATIN.search(other) and not _CODE.fullmatch(other) for _, other in pairs[:20])
        rival = max((self._in_step(answer, n) for n in rivals if n < self.width), default=0)
        return in_latin and self._in_step(answer, column) > max(0.75, rival + 0.1)

    def _in_step(self, one: int, other: int) -> float:
        """How closely the lengths of one column's texts follow the other's."""
        pairs = self._pairs(one, other)
        try:
            return (
                correlation([len(a) for a, _ in pairs], [len(b) for _, b in pairs]) if len(pairs) > 3 else 0
            )
        except StatisticsError:
            return 0

    def _pairs(self, one: int, other: int) -> list[tuple[str, str]]:
        return [pair for pair in zip(self._cells[one], self._cells[other], strict=True) if all(pair)][:200]

    def _asking(self, column: int) -> float:
        return mean(text.endswith(("?", "？")) for text in self._texts[column]) if column < self.width else 0

    def _phrases(self, column: int) -> float:
        return mean(" " in text for text in self._texts[column])

    def _asked(self, wish: str, option: str) -> int | None:
        if not (wish := wish.strip().casefold()):
            return None
        numbers = {str(n + 1): n for n in range(self.width)}
        letters = {chr(ord("a") + n): n for n in range(min(self.width, 26))}
        names = {name.casefold(): n for n, name in reversed(list(enumerate(self._names)))}
        if (column := (letters | names | numbers).get(wish)) is None:
            known = list(map(self.label, range(self.width)))
            raise refusal("no_column", self._source, None, {option: ""}, text=wish, columns=known)
        return column

    def _named(self, meaning: Meaning, taken: int | None) -> int | None:
        found = [
            (self._foreignness(n), known[1], n)
            for n, name in enumerate(self._names)
            if n != taken
            and len(self._texts[n]) > self._rows / 5
            and (known := meaning_of(name))
            and known[0] == meaning
            if not all(map(str.isdigit, self._texts[n]))  # "Question" may only number the rows
        ]
        return min(found)[-1] if found else None

    def _foreignness(self, column: int) -> int:
        language = self.language(column)
        return 1 if not language else 0 if language == self._language else 2

    def _likely(self, settled: Sequence[int], wanted: int) -> list[int]:
        """The columns that could be meant. Each test drops some, unless that would leave too few."""
        texts = self._texts
        others = {n for n in range(self.width) if self.meaning(n) in ("other", "form")}
        tests: list[Callable[[int], bool]] = [
            lambda n: n not in self._not_text,
            lambda n: not all(map(str.isdigit, texts[n])),
            lambda n: n not in others,
            lambda n: len(texts[n]) >= self._rows / 3,
            lambda n: mean(bool(_CODE.fullmatch(text)) for text in texts[n]) < 0.7,
            lambda n: len(set(texts[n])) > 1,
            lambda n: len(set(texts[n])) > len(texts[n]) * 0.6,
        ]
        taken = {*settled, *(n for n in range(self.width) if is_about(self.name(n), "level"))}
        likely = [n for n in range(self.width) if texts[n] and n not in taken and not _is_numbering(texts[n])]
        # A category is written once, before the first of its rows.
        while (
            len(likely) > 1
            and self._cells[likely[0]][0]
            and 2 * len(texts[likely[0]]) <= len(texts[likely[1]])
        ):
            del likely[0]
        for test in tests:
            if len(passing := list(filter(test, likely))) >= wanted:
                likely = passing
        return likely

    def _length(self, column: int) -> float:
        texts = self._texts[column] if column < self.width else []
        return mean([len(text) for text in texts if not cloze(text)] or [0])


def _is_numbering(texts: Sequence[str]) -> bool:
    return len(texts) > 2 and counts_rows([text.rstrip(".)") for text in texts])
