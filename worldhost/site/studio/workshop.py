"""What the studio does to a draft, with the functions that `worldhost board` calls too.

It keeps no state. It brings in all that makes and prints boards, so it is imported only at its first use.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import PurePath

from msgspec import Struct
from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.files.disk import decode
from worldhost.files.yaml_text import parse_yaml
from worldhost.games.crosswords.board import MAX_TITLE, Board, cubes_of
from worldhost.games.crosswords.boardfile import Inspection, inspect_board
from worldhost.games.crosswords.colours import ink_on
from worldhost.games.crosswords.making import editing
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.games.crosswords.making.printing import printed
from worldhost.games.crosswords.making.timing import PAIR_MINUTES, expected_minutes
from worldhost.site.studio.draft import MAX_ROWS, Content, DraftRow, StudioDraft, draft_of
from worldhost.site.studio.pictures import refaced
from worldhost.site.studio.rows import row_of, settled, swapped, with_spelling_clues
from worldhost.text.folding import letters, one_line
from worldhost.text.wording import phrase_in
from worldhost.words import bare
from worldhost.words.entries import Column, Entry, ListError, Note, WordList, noted, said
from worldhost.words.limits import MAX_CLUE
from worldhost.words.reading import Hints, parse_list

_BOARD_KEYS = [re.compile(rf"(?i)(?:^|[\r\n]){key}\s*:") for key in ("size", "words")]
_REMARKS = 200  # of a list that is being read
_PAIRS_SHARE = 0.8  # of a game's length, at most; the words need the rest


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
    count: int = 0  # of its words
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


def read_upload(content: bytes, name: str, hints: dict[str, str], language: str) -> Reading | StudioDraft:
    """Pasted text has no name."""
    header = {"yes": True, "no": False}.get(hints.get("header", ""))
    texts = {key: hints.get(key, "") for key in ("columns", "separator", "sheet", "encoding", "language")}
    try:
        if found := _uploaded_board(content, name):
            faults = [Remark("skipped", fault.worded(language), line=fault.line) for fault in found.fatal]
            return Reading(faults[:_REMARKS]) if faults else draft_of(found)
        given = content if name else content.decode(errors="replace")
        word_list = parse_list(given, name, Hints(header=header, **texts))
        if (count := len(word_list.entries)) > MAX_ROWS:
            raise UserError(phrase_in("studio", "list_too_long", count=count, most=MAX_ROWS))
    except UserError as error:
        return Reading([Remark("skipped", error.worded(language), line=error.line)])
    table = editing.table_of(word_list, texts["language"])
    rows = tuple(map(row_of, table.entries, (entry.answer for entry in word_list.entries)))
    title = one_line(table.title or PurePath(name).stem.replace("_", " "))[:MAX_TITLE]
    read = Content(title[:1].upper() + title[1:], rows, one_line(table.credit)[:MAX_CLUE], table.language)
    remarks = _remarks(table.notes[:_REMARKS], rows, language)
    read_as = said("read_as", how=word_list.read_as).worded(language)
    return Reading(remarks, read, word_list.columns, count, read_as)


def _uploaded_board(content: bytes, name: str) -> Inspection | None:
    """Inspect a board's file. Return None for anything else, which may be a list."""
    try:
        text = decode(content, name)
    except UserError:
        return None
    if all(key.search(text) for key in _BOARD_KEYS) and "direction" in text:
        return inspect_board(parse_yaml(text, name), name or "board", None)
    return None


def turned(draft: StudioDraft) -> StudioDraft:
    """The draft with its answers and clues swapped."""
    return edited(draft, swapped(draft.content))


def edited(draft: StudioDraft, content: Content) -> StudioDraft:
    """No word moves. A word whose row is gone or unusable stays as it was, and the wall is then stale."""
    if content.picked != (before := draft.content.picked):
        draft = refaced(replace(draft, content=content), set(before) - set(content.picked))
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
    content = with_spelling_clues(replace(draft.content, rows=settled(draft.content)))
    if content.minutes and (content.pairs or 0) > (
        most := int(_PAIRS_SHARE * content.minutes / PAIR_MINUTES)
    ):
        reason = phrase_in(
            "studio", "pairs_take_all", pairs=content.pairs, minutes=content.minutes, most=most
        )
        return None, [Remark("skipped", reason.worded(language))]
    wishes = BoardOptions(
        size=content.size,
        pairs=content.pairs,
        minutes=content.minutes,
        accents=content.accents,
        require=tuple(row.answer for row in content.rows if row.required and row.answer.strip()),
        images=draft.pictures,
        directions=content.directions,
    )
    try:
        made = make_board(_table(content), wishes)
    except ListError as error:
        return None, _remarks([error.note], (), language)
    said_at_rows = ("subset", "few_pictures", "many_pictures", "no_font")
    advice = (note for note in made.notes if note.line is None and note.key not in said_at_rows)
    wall = replace(made.board, images={})
    return refaced(replace(draft, content=content, wall=wall, stale=False)), _remarks(advice, (), language)


def key(board: Board, paper: str, language: str) -> bytes:
    return printed(board, ".pdf", paper, language)[0]


def with_review(change: Callable[[], StudioDraft], language: str) -> tuple[StudioDraft, Review]:
    """Make a change and review it in one go, since each step on a long table would start a process."""
    return (draft := change()), reviewed(draft, language)


def reviewed(draft: StudioDraft, language: str) -> Review:
    content, wall, table = draft.content, draft.wall, _table(draft.content)
    notes = list(editing.review(table, size=content.size, exact_accents=content.accents == "exact"))
    if wall is None:
        return Review(_remarks(notes, content.rows, language), None)
    if not draft.stale and (found := editing.reworded(wall, table)):
        notes += [note for note in found[1] if note not in notes]
    if (chosen := len(draft.pictures) + len(content.picked)) > len(wall.pictures):
        notes.append(noted("note", "many_pictures", count=chosen, pairs=len(wall.pictures)))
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


def _remarks(notes: Iterable[Note], rows: Sequence[DraftRow], language: str) -> list[Remark]:
    ids = {line: row.id for line, row in enumerate(rows, 1)}

    def remark(note: Note) -> Remark:
        size = note.options.get("size")
        row = ids.get(note.line or 0, "")
        return Remark(note.level, note.worded(language), row, size if isinstance(size, int) else None)

    return list(map(remark, notes))
