"""What the studio does to a draft, with the functions that `worldhost board` calls too.

It keeps no state. It brings in all of `authoring`, so the daemon imports it only once the studio is used.
"""

import hashlib
import re
import secrets
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.files.disk import decode
from worldhost.files.yaml_text import parse_yaml
from worldhost.games.crosswords.board import MAX_TITLE, Board, cubes_of
from worldhost.games.crosswords.board_images import small_image
from worldhost.games.crosswords.boardfile import Inspection, inspect_board
from worldhost.games.crosswords.colours import ink_on
from worldhost.games.crosswords.making import editing
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.games.crosswords.making.pairing import faces
from worldhost.games.crosswords.making.printing import printed
from worldhost.games.crosswords.making.timing import expected_minutes
from worldhost.site.studio.library import MAX_ROWS, MAX_TEXT, Content, DraftRow, StudioDraft
from worldhost.store.library import stem_of
from worldhost.text.folding import answer_key, letters, one_line
from worldhost.words import bare
from worldhost.words.entries import Column, Entry, ListError, Note, WordList, noted, said
from worldhost.words.limits import MAX_CLUE, MAX_FORMS, MAX_LANGUAGES
from worldhost.words.reading import Hints, parse_list

_BOARD_KEYS = [re.compile(rf"(?mi)^{key}\s*:") for key in ("size", "words")]
_REMARKS = 200  # of a list that is being read


class Remark(Struct, frozen=True):
    level: str
    text: str
    row: str = ""  # its id; none for a remark on the whole
    size: int | None = None  # a size of wall that would mend it
    line: int | None = None  # of an uploaded file


class Reading(Struct, frozen=True):
    """A list as it was understood. With no rows, the remarks say why."""

    remarks: list[Remark]
    content: Content = Content()
    columns: tuple[Column, ...] = ()
    count: int = 0  # of its words, which may be more than the table takes
    read_as: str = ""


class Cube(Struct, frozen=True, omit_defaults=True):
    text: str = ""
    picture: str = ""  # as Pair.face
    colour: str = ""
    ink: str = ""
    row: str = ""
    first: bool = False


class WallPreview(Struct, frozen=True):
    size: int
    words: int
    pairs: int
    minutes: int
    cubes: list[Cube]


class Review(Struct, frozen=True):
    remarks: list[Remark]
    wall: WallPreview | None


def read_upload(content: bytes, name: str, hints: dict[str, str], language: str) -> Reading | Board:
    """Pasted text has no name."""
    header = {"yes": True, "no": False}.get(hints.get("header", ""))
    texts = {key: hints.get(key, "") for key in ("columns", "separator", "sheet", "encoding", "language")}
    try:
        if found := _uploaded_board(content, name):
            faults = [Remark("skipped", fault.worded(language), line=fault.line) for fault in found.fatal]
            return Reading(faults[:_REMARKS]) if faults else found.board
        given = content if name else content.decode(errors="replace")
        word_list = parse_list(given, name, Hints(header=header, **texts))
    except UserError as error:
        return Reading([Remark("skipped", error.worded(language), line=error.line)])
    table = editing.table_of(replace(word_list, entries=word_list.entries[:MAX_ROWS]), texts["language"])
    rows = tuple(map(_row, table.entries))
    title = one_line(table.title or PurePath(name).stem.replace("_", " "))[:MAX_TITLE]
    read = Content(title[:1].upper() + title[1:], rows, one_line(table.credit)[:MAX_CLUE], table.language)
    remarks = _remarks(table.notes[:_REMARKS], rows, language)
    read_as = said("read_as", how=word_list.read_as).worded(language)
    return Reading(remarks, read, word_list.columns, len(word_list.entries), read_as)


def _uploaded_board(content: bytes, name: str) -> Inspection | None:
    """Inspect a board's file. Return None for anything else, which may be a list."""
    try:
        text = decode(content, name)
    except UserError:
        return None
    if all(key.search(text) for key in _BOARD_KEYS) and "direction" in text:
        return inspect_board(parse_yaml(text, name), name or "board", None)
    return None


def forms_of(answer: str, language: str) -> DraftRow:
    return _row(editing.row_with_forms(Entry(answer, "?"), language)[0])


def edited(draft: StudioDraft, content: Content) -> StudioDraft:
    """No word moves. A word whose row is gone or unusable stays as it was, and the wall is then stale."""
    if draft.wall is None:
        return replace(draft, content=content)
    wall, table = replace(draft.wall, accents=content.accents), _table(content)
    if not bare.is_bare(table.entries) and (whole := editing.reworded(wall, table)):
        return replace(draft, content=content, wall=whole[0], stale=False)
    patched = editing.reworded(wall, _table(content, editing.table_of_board(wall).entries))
    wall = patched[0] if patched else replace(draft.wall, title=table.title)
    return replace(draft, content=content, wall=wall, stale=True)


def laid(draft: StudioDraft, language: str) -> tuple[StudioDraft | None, list[Remark]]:
    """The draft with a new wall, or None; and what there is to say of the wall as a whole."""
    content = _with_clues(draft.content)
    wishes = BoardOptions(
        size=content.size,
        pairs=content.pairs,
        minutes=content.minutes,
        accents=content.accents,
        require=tuple(row.answer for row in content.rows if row.required and row.answer.strip()),
        images=draft.pictures,
    )
    try:
        made = make_board(_table(content), wishes)
    except ListError as error:
        return None, _remarks([error.note], (), language)
    said_at_rows = ("subset", "few_pictures", "many_pictures", "no_font")
    advice = (note for note in made.notes if note.line is None and note.key not in said_at_rows)
    wall = replace(made.board, images={})
    return replace(draft, content=content, wall=wall, stale=False), _remarks(advice, (), language)


def picture(content: bytes, name: str) -> tuple[str, str]:
    """Its face and its image."""
    image = small_image(content, "")
    digest = hashlib.sha256(image.encode()).hexdigest()[:8]
    return f"pictures/{stem_of(PurePath(name).stem)}-{digest}.png", image


def with_pictures(draft: StudioDraft, pictures: dict[str, str]) -> StudioDraft:
    """The pairs stay where they are, and get new faces."""
    if (wall := draft.wall) is not None:
        answers = {answer_key(word.answer) for word in wall.words}
        shown = faces(len(wall.pictures), sorted(pictures), answers, Random())
        pairs = (replace(pair, face=face) for pair, face in zip(wall.pictures, shown, strict=True))
        wall = replace(wall, pictures=tuple(pairs))
    return replace(draft, wall=wall, pictures=pictures)


def key(board: Board, paper: str, language: str) -> bytes:
    return printed(board, ".pdf", paper, language)[0]


def reviewed(draft: StudioDraft, language: str) -> Review:
    content, wall, table = draft.content, draft.wall, _table(draft.content)
    notes = list(editing.review(table, size=content.size, exact_accents=content.accents == "exact"))
    if wall is None:
        return Review(_remarks(notes, content.rows, language), None)
    if found := editing.reworded(wall, _table(content, editing.table_of_board(wall).entries)):
        notes += [note for note in found[1] if note not in notes and (note.line or 0) <= len(content.rows)]
    if len(draft.pictures) > len(wall.pictures):
        notes.append(noted("note", "many_pictures", count=len(draft.pictures), pairs=len(wall.pictures)))
    shown = WallPreview(
        wall.size, len(wall.words), len(wall.pictures), expected_minutes(wall), _cubes(wall, content)
    )
    return Review(_remarks(notes, content.rows, language), shown)


def _cubes(wall: Board, content: Content) -> list[Cube]:
    rows = content.rows[::-1]  # of two with one answer, the first counts
    ids = {tuple(letters(form)): row.id for row in rows for form in row.also}
    ids |= {tuple(letters(row.answer)): row.id for row in rows}
    cubes = [Cube()] * wall.size**2
    for word in wall.words:
        spelt = tuple(letters(word.answer))
        for place, (cube, letter) in enumerate(zip(cubes_of(word, wall.size), spelt, strict=False)):
            cubes[cube - 1] = Cube(
                letter, "", word.colour, ink_on(word.colour), ids.get(spelt, ""), place == 0
            )
    for pair in wall.pictures:
        for cube in pair.cubes:
            cubes[cube - 1] = Cube(picture=pair.face)
    return cubes


def _table(content: Content, more: Sequence[Entry] = ()) -> WordList:
    """An empty row is left out, but keeps its number."""
    rows = (Entry(r.answer, r.clue, None, r.also, tuple(r.clues.items()), r.translated) for r in content.rows)
    table = editing.table_of_rows(
        [*rows, *more], title=content.title, credit=content.credit, language=content.language
    )
    return replace(table, entries=tuple(entry for entry in table.entries if entry.answer or entry.clue))


def _with_clues(content: Content) -> Content:
    """The clues that are made for a spelling list go into its table, where they can be seen and changed."""
    entries = _table(content).entries
    if not bare.is_bare(entries):
        return content
    made = bare.with_clues(entries, content.bare_clues, content.language, Random())
    clues = {entry.line: entry.clue for entry in made}
    rows = (replace(row, clue=clues.get(line, "")) for line, row in enumerate(content.rows, 1))
    return replace(content, rows=tuple(rows))


def _row(entry: Entry) -> DraftRow:
    def cut(forms: Sequence[str]) -> tuple[str, ...]:
        return tuple(form[:MAX_TEXT] for form in forms[:MAX_FORMS])

    clues = {code: clue[:MAX_TEXT] for code, clue in entry.clues[:MAX_LANGUAGES]}
    answer, clue = entry.answer[:MAX_TEXT], entry.clue[:MAX_TEXT]
    return DraftRow(secrets.token_hex(6), answer, clue, cut(entry.also), clues, cut(entry.translated))


def _remarks(notes: Iterable[Note], rows: Sequence[DraftRow], language: str) -> list[Remark]:
    ids = {line: row.id for line, row in enumerate(rows, 1)}

    def remark(note: Note) -> Remark:
        size = note.options.get("size")
        row = ids.get(note.line or 0, "")
        return Remark(note.level, note.worded(language), row, size if isinstance(size, int) else None)

    return list(map(remark, notes))
