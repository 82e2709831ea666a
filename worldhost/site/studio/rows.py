"""The rows of a draft's table: made from a list's entries, given their forms once typed, and swapped."""

import re
import secrets
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from random import Random

from msgspec.structs import replace

from worldhost.games.crosswords.making import editing
from worldhost.site.studio.draft import MAX_TEXT, Content, DraftRow, RowSide
from worldhost.text.folding import answer_key, letters, one_line
from worldhost.words import bare
from worldhost.words.entries import Entry
from worldhost.words.limits import MAX_ANSWER, MAX_FORMS, MAX_LANGUAGES

_ALIKE = 0.75  # a new answer that is so much like the old one is a correction


def row_of(entry: Entry, given: str = "") -> DraftRow:
    """`given` is the answer as its list had it."""
    clues = {code: clue[:MAX_TEXT] for code, clue in entry.clues[:MAX_LANGUAGES]}
    answer, clue = entry.answer[:MAX_TEXT], entry.clue[:MAX_TEXT]
    row = DraftRow(secrets.token_hex(6), answer, clue, _cut(entry.also), clues, _cut(entry.translated))
    return row if given in ("", entry.answer) else replace(row, listed=given[:MAX_TEXT])


def settled(content: Content) -> tuple[DraftRow, ...]:
    """The rows with the forms of what was just typed in them, and without those of an answer that is gone."""
    return tuple(_settled(row, row.was, content.language) if row.was else row for row in content.rows)


def swapped(content: Content) -> Content:
    """Answers as clues, and clues as answers. Each side keeps its forms and translations for a swap back."""

    def turned(row: DraftRow) -> DraftRow:
        translated = _cut(clue for clue in row.clues.values() if len(clue) <= MAX_ANSWER)
        front = RowSide(row.answer, row.also, row.translated, row.clues, row.listed)
        back = row.back or RowSide()
        new = DraftRow(row.id, row.clue, row.listed or row.answer, back.also, back.clues, back.translated)
        new = replace(new, required=row.required, back=front)
        if row.back and row.clue == (back.listed or back.answer):
            return replace(new, answer=back.answer, listed=back.listed)
        new = replace(new, translated=back.translated or translated, listed=back.listed)
        return _settled(new, back, content.back_language)

    rows = tuple(map(turned, settled(content)))
    return replace(content, rows=rows, language=content.back_language, back_language=content.language)


def with_spelling_clues(content: Content) -> Content:
    """A spelling list with a clue for each word that lacks one. Any other list stays as it is."""
    rows = content.rows
    if all(row.clue for row in rows) or any(row.clue and not _spelling(row.clue, row.answer) for row in rows):
        return content
    entries = [Entry(one_line(row.answer), "") for row in rows]
    made = bare.with_clues(entries, content.bare_clues, content.language, Random())
    clued = (
        replace(row, clue=entry.clue) if entry.answer and not row.clue else row
        for row, entry in zip(rows, made, strict=True)
    )
    return replace(content, rows=tuple(clued))


def _settled(row: DraftRow, was: RowSide, language: str) -> DraftRow:
    row = replace(row, was=None)
    if not one_line(row.answer):  # it is yet to be replaced
        return replace(row, was=was) if was.answer else row
    if row.answer != was.answer:
        row = _with_new_answer(row, was, language)
    also = _with_more(row.also, was.also, language)
    typed = tuple(form for form in row.translated if form not in was.translated)
    more = editing.row_with_forms(Entry("?", "?", translated=typed), language)[0].translated if typed else ()
    translated = _cut([*(form for form in row.translated if form not in typed), *more])
    return replace(row, also=tuple(form for form in also if form != row.answer), translated=translated)


def _with_new_answer(row: DraftRow, was: RowSide, language: str) -> DraftRow:
    answer, *forms = _forms(row.answer, language)
    keys = answer_key(was.answer)[:MAX_ANSWER], answer_key(answer)[:MAX_ANSWER]
    is_other = bool(was.answer) and SequenceMatcher(None, *keys).ratio() < _ALIKE
    outdated = _forms(was.answer, language) + _forms(row.listed if is_other else "", language)
    also = _cut([*(form for form in row.also if form not in outdated or form not in was.also), *forms])
    translated = tuple(form for form in row.translated if not (is_other and form in was.translated))
    clue, clues = row.clue, {} if is_other and row.clues == was.clues else row.clues
    if style := _spelling(clue, was.answer):
        clue = bare.with_clues([Entry(answer, "")], style, language, Random())[0].clue
    listed = "" if answer == one_line(row.answer) else row.answer
    return replace(
        row, answer=answer, clue=clue, clues=clues, also=also, translated=translated, listed=listed
    )


def _with_more(forms: Sequence[str], known: Sequence[str], language: str) -> tuple[str, ...]:
    """Only new forms are worked out, so that one which the author has removed does not come back."""
    return _cut(each for form in forms for each in ([form] if form in known else _forms(form, language)))


def _forms(text: str, language: str) -> tuple[str, ...]:
    if not one_line(text):
        return ()
    entry = editing.row_with_forms(Entry(text, "?"), language)[0]
    return entry.answer, *entry.also


def _spelling(clue: str, answer: str) -> bare.Style | None:
    """How this clue was made from the answer's letters, if it was."""
    if ":" not in clue or not answer:
        return None
    shown, spelt = re.sub(r"\s", "", clue.rpartition(":")[2]), letters(answer)
    gaps = "".join(f"(?:_|{re.escape(letter)})" for letter in spelt)
    if "_" in shown:
        return "gaps" if re.fullmatch(gaps, shown) else None
    return "scrambled" if sorted(shown) == sorted("".join(spelt)) else None


def _cut(forms: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(form[:MAX_TEXT] for form in forms))[:MAX_FORMS]
