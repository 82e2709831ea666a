"""A list as a table that an author edits: rows of answer, other forms and clue, and what is wrong at each.

Nothing here reads a file or keeps state, so a form and the command line get the same results.
"""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from worldhost.games.crosswords.board import MAX_SIZE, MAX_TITLE, Board, Word
from worldhost.text.folding import letters, one_line
from worldhost.text.tags import LANGUAGE, language_tag
from worldhost.words import bare, judging
from worldhost.words.entries import Entry, Note, WordList, in_order, noted
from worldhost.words.forms import with_forms
from worldhost.words.limits import MAX_CLUE


def table_of(word_list: WordList, language: str = "") -> WordList:
    """A list that was just read, with its forms worked out. Each line is now a row, counted from 1."""
    worked_out = with_forms(word_list, language)
    rows = {entry.line: row for row, entry in enumerate(worked_out.entries, 1) if entry.line}
    return replace(
        worked_out,
        entries=_numbered(worked_out.entries),
        notes=in_order(replace(note, line=rows.get(note.line or 0)) for note in worked_out.notes),
    )


def table_of_rows(
    rows: Iterable[Entry], *, title: str = "", credit: str = "", language: str = ""
) -> WordList:
    """Rows as the author left them, for `review`, `make_board` or `reworded`. No form is added to them."""
    return WordList(
        "", _numbered(map(_tidy, rows)), title=title, credit=credit, language=language, settled=True
    )


def row_of(word: Word) -> Entry:
    return Entry(word.answer, word.clue, None, word.also, word.clues)


def table_of_board(board: Board) -> WordList:
    rows = map(row_of, sorted(board.words, key=lambda word: word.question))
    return table_of_rows(rows, title=board.title, credit=board.credit, language=board.language)


def row_with_forms(row: Entry, language: str) -> tuple[Entry, tuple[Note, ...]]:
    """A row whose answer was just typed, such as "colour/color", with its forms worked out."""
    found = with_forms(WordList("", (_tidy(row),)), language or "en")
    return found.entries[0], found.notes


def review(table: WordList, *, size: int | None = None, exact_accents: bool = False) -> tuple[Note, ...]:
    """What is wrong at each row, before any is laid. Which clues give others away depends on the board."""
    entries, notes, size = table.entries, [], size or MAX_SIZE
    if entries and bare.is_bare(entries):
        entries = tuple(replace(entry, clue="?") for entry in entries)
        notes.append(noted("note", "bare_list", None, {"bare_clues": ""}))
    usable, skipped = judging.sift(entries, exact_accents)
    for word in usable:
        if word.shortest > size:
            notes.append(judging.too_long(word, size))
        notes += judging.clue_flaws(word, judging.phrases(word.clue, exact_accents), exact_accents)
    return in_order([*skipped, *notes])


def reworded(board: Board, table: WordList) -> tuple[Board, tuple[Note, ...]] | None:
    """The board with the table's clues, forms, title and spelling, and every word where it lay.

    None, if a word of the wall is no longer a usable row, so that the board must be laid again.
    """
    exact = board.accents == "exact"
    entries = table.entries
    if bare.is_bare(entries):  # its clues were made with the board
        made = {form: word.clue for word in board.words for form in word.forms}
        entries = tuple(replace(entry, clue=made.get(entry.answer, "")) for entry in entries)
    usable, _ = judging.sift(entries, exact)
    # A row's own answer goes before another row's form.
    by_cubes = {tuple(letters(form)): word.showing(form, exact) for word in usable for form in word.also}
    by_cubes |= {tuple(letters(word.answer)): word for word in usable}
    rows = [row for word in board.words if (row := by_cubes.get(tuple(letters(word.answer))))]
    if len({row.line for row in rows}) < len(board.words):
        return None
    rows, notes = judging.unshared(rows, exact)
    words = (
        replace(word, answer=row.answer, clue=row.clue, also=row.also, clues=row.clues)
        for word, row in zip(board.words, rows, strict=True)
    )
    title = one_line(table.title)[:MAX_TITLE] or board.title
    credit = one_line(table.credit)[:MAX_CLUE]
    board = replace(board, words=tuple(words), title=title, credit=credit, language=table.language)
    return board, in_order([*notes, *judging.warnings(rows, title, exact)])


def _tidy(row: Entry) -> Entry:
    def texts(written: Iterable[str]) -> tuple[str, ...]:
        return tuple(filter(None, map(one_line, written)))

    clues = {language_tag(code): one_line(clue) for code, clue in row.clues if re.fullmatch(LANGUAGE, code)}
    filled = tuple((code, clue) for code, clue in clues.items() if clue)
    return Entry(
        one_line(row.answer), one_line(row.clue), row.line, texts(row.also), filled, texts(row.translated)
    )


def _numbered(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(replace(entry, line=row) for row, entry in enumerate(entries, 1))
