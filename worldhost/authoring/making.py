"""A word list in, a board out. Nothing here reads or writes a file."""

import secrets
from collections.abc import Sequence
from pathlib import PurePath
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from worldhost.authoring import judging
from worldhost.authoring.avoiding import without_accidents
from worldhost.authoring.choosing import (
    LARGE_SIZE,
    choose_size,
    letters_of,
    subsets,
    suiting_size,
    usual_pairs,
)
from worldhost.authoring.entries import Note, WordList, counted, quoted
from worldhost.authoring.judging import Usable
from worldhost.authoring.packing import pack
from worldhost.authoring.pairing import faces, paired
from worldhost.chat.folding import answer_key, one_line
from worldhost.errors import UserError, nearest
from worldhost.games.crosswords.board import (
    MAX_CLUE,
    MAX_SIZE,
    MAX_TITLE,
    MIN_SIZE,
    Board,
    Pair,
    Word,
    cubes_of,
)
from worldhost.games.crosswords.colours import coloured

PLAIN_TITLE = "Cross Words & Memory"
_LAYOUTS = 12  # tried for one set of words, while pairs would touch or an unwanted string arises
_NAMED = 40  # words that a note lists


class Wishes(Struct, frozen=True, kw_only=True):
    size: int | None = None
    pairs: int | None = None
    seed: int | None = None
    title: str = ""
    credit: str = ""
    accents: Literal["ignore", "exact"] = "ignore"
    strict: bool = False
    require: tuple[str, ...] = ()  # answers
    exclude: tuple[str, ...] = ()  # answers
    avoid: tuple[str, ...] = ()
    images: dict[str, str] = {}  # the author's own pictures, as in Board.images


class Made(Struct, frozen=True):
    board: Board
    seed: int
    notes: tuple[Note, ...]  # by line, then those about the whole board


class NoBoard(UserError):
    """No board could be made. The notes are what had been found by then."""

    def __init__(self, message: str, source: str, notes: Sequence[Note]) -> None:
        super().__init__(message, source)
        self.notes = _in_order(notes)


def make_board(word_list: WordList, wishes: Wishes) -> Made:
    maker = _Maker(word_list, wishes)
    return Made(maker.board(), maker.seed, _in_order(maker.notes))


def _in_order(notes: Sequence[Note]) -> tuple[Note, ...]:
    return tuple(sorted(notes, key=lambda note: (note.line is None, note.line or 0)))


class _Maker:
    def __init__(self, word_list: WordList, wishes: Wishes) -> None:
        self.seed = secrets.randbelow(10**9) if wishes.seed is None else wishes.seed
        self.notes = list(word_list.notes)
        self._list, self._wishes = word_list, wishes
        self._exact = wishes.accents == "exact"
        self._rng = Random(self.seed)
        self._unwanted = {answer_key(text) for text in wishes.avoid} - {""}

    def board(self) -> Board:
        self._check_wishes()
        usable, notes = judging.sift(self._list.entries, self._exact)
        self.notes += notes
        required = self._required(usable)
        usable = self._unused(usable, required)
        if not usable:
            raise self._refusal(
                "No entry has a usable answer and a clue. 'worldhost board read' shows what was read."
            )
        size = self._wishes.size or choose_size(usable, required, self._wishes.pairs)
        board, chosen = self._fill(self._narrow_enough(usable, required, size), required, size)
        if len(chosen) >= 8 and sum(len(word.direction) == 2 for word in board.words) < len(chosen) / 3:
            self._note(
                "These words leave little room for diagonals. More --pairs or a larger --size give more."
            )
        title = self._title(chosen)
        self.notes += judging.warnings(chosen, title, self._exact)
        if self._wishes.strict and (problems := sum(note.level != "note" for note in self.notes)):
            raise self._refusal(
                f"{counted(problems, 'problem')}, so no board. Mend the list, or leave out --strict."
            )
        credit = one_line(self._wishes.credit or self._list.credit)[:MAX_CLUE]
        return replace(board, title=title, credit=credit, words=coloured(board.words, board.size))

    def _refusal(self, message: str) -> NoBoard:
        return NoBoard(message, self._list.source, self.notes)

    def _note(self, message: str) -> None:
        self.notes.append(Note("note", message))

    def _check_wishes(self) -> None:
        size, pairs = self._wishes.size, self._wishes.pairs
        if size is not None and not MIN_SIZE <= size <= MAX_SIZE:
            raise self._refusal(
                f"A wall cannot have size {size}. Use a --size from {MIN_SIZE} to {MAX_SIZE}."
            )
        size = size or LARGE_SIZE
        if pairs is not None and not 0 <= pairs <= (most := (size**2 - 2) // 2):
            what = f"{size}×{size} has {size**2} cubes, so it cannot hold {pairs} pairs and a word"
            raise self._refusal(f"{what}. Use --pairs from 0 to {most}, or another --size.")
        if len(self._wishes.title) > MAX_TITLE:
            raise self._refusal(f"The title is too long. Keep it to {MAX_TITLE} characters.")

    def _key(self, answer: str) -> str:
        return answer_key(judging.without_remarks(answer), exact_accents=self._exact)

    def _required(self, usable: Sequence[Usable]) -> list[Usable]:
        by_key = {word.key: word for word in usable} if self._wishes.require else {}
        found = {}
        for wish in self._wishes.require:
            for answer in (
                [wish] if self._key(wish) in by_key else filter(None, map(str.strip, wish.split(",")))
            ):
                if (key := self._key(answer)) not in by_key:
                    meant = nearest(answer, (word.answer for word in usable[:5000]))
                    hint = f"Did you mean '{meant}'?" if meant else "Add it to the list, with a clue."
                    raise self._refusal(f"{quoted(answer)} is required, but is no usable answer here. {hint}")
                found[key] = by_key[key]
        return list(found.values())

    def _unused(self, usable: list[Usable], required: Sequence[Usable]) -> list[Usable]:
        used = set(map(self._key, self._wishes.exclude)) - {word.key for word in required}
        fresh = [word for word in usable if word.key not in used]
        if usable and not fresh:
            raise self._refusal("Every word is on an earlier board. Add words, or name fewer boards.")
        if len(fresh) < len(usable):
            self._note(f"Left out as used before: {_named([word for word in usable if word.key in used])}.")
        return fresh

    def _narrow_enough(self, usable: Sequence[Usable], required: Sequence[Usable], size: int) -> list[Usable]:
        for word in usable:
            if word.length > size:
                remedy = "Shorten it" + (f", or use --size {word.length}" if word.length <= MAX_SIZE else "")
                what = f"is too long for {size}×{size}, with {counted(word.length - size, 'letter')} too many"
                if word in required:
                    raise self._refusal(f"{quoted(word.answer)} is required, but {what}. {remedy}.")
                self.notes.append(Note("skipped", f"{quoted(word.answer)} {what}. {remedy}.", word.line))
        if narrow := [word for word in usable if word.length <= size]:
            return narrow
        raise self._refusal(
            f"Every answer is too long for {size}×{size}. Use shorter ones, or a larger --size."
        )

    def _fill(self, words: list[Usable], required: list[Usable], size: int) -> tuple[Board, list[Usable]]:
        total, pairs = letters_of(words), self._wishes.pairs
        room = size**2 - 2 * (pairs or 0)
        has = (
            f"{size}×{size}" + (f" with {counted(pairs, 'pair')}" if pairs else "") + f" has room for {room}"
        )
        if (excess := letters_of(required) - room) > 0:
            what = f"The required words have {counted(excess, 'letter')} too many: {has}"
            raise self._refusal(f"{what}. Require fewer, or use a larger --size.")
        if pairs is not None and total < room - 1:
            what = f"The list has {counted(room - 1 - total, 'letter')} too few: {total}, and {has}"
            raise self._refusal(f"{what}. Add words, or use --pairs {(size**2 - total) // 2}.")
        if total <= room:
            for wider in range(
                size, size + 1 if self._wishes.size or pairs is not None else max(size, LARGE_SIZE) + 1
            ):
                if board := self._lay(words, wider, even_only=False):
                    self._advise(board, words)
                    return board, words
            why = f"No way was found to lay all {total} letters in straight lines on {size}×{size}"
        else:
            why = f"The list has {counted(total - room, 'letter')} too many: {total:,}, and {has}"
        for chosen, even_only in subsets(words, required, size, pairs, self._rng, exact=self._exact):
            if board := self._lay(chosen, size, even_only):
                taken = set(chosen)
                left = [word for word in words if word not in taken]
                self._note(
                    f"{why}. The seed chose a subset, {len(chosen)} of its {len(words):,} usable words; "
                    f"--require keeps a word in. Left out: {_named(left)}."
                )
                return board, chosen
        remedy = "Require fewer words, or try" if required else "Try"
        raise self._refusal(
            f"{why}, and no choice of its words would do. {remedy} another --size or --pairs."
        )

    def _lay(self, chosen: Sequence[Usable], size: int, even_only: bool) -> Board | None:
        rng, spoilt = self._rng, 0
        chosen = rng.sample(chosen, len(chosen))  # so that a question's number tells nothing
        for _ in range(_LAYOUTS):
            places = pack([word.length for word in chosen], size, rng, even_only=even_only)
            if places is None:
                return None
            laid = [Word(n, word.answer, word.clue, *places[n - 1]) for n, word in enumerate(chosen, 1)]
            free = sorted(set(range(1, size**2 + 1)).difference(*(cubes_of(word, size) for word in laid)))
            if (found := paired(free, size, rng)) is None:
                continue
            if words := without_accidents(laid, size, self._unwanted, rng):
                pairs, blank = found
                own = self._wishes.images
                shown = faces(len(pairs), sorted(own), {word.key for word in chosen}, rng)
                if own and len(own) != len(pairs):
                    rest = (
                        "Built-in ones make up the rest." if len(own) < len(pairs) else "The seed chose some."
                    )
                    self._note(
                        f"You gave {counted(len(own), 'picture')} for {counted(len(pairs), 'pair')}. {rest}"
                    )
                images = {face: own[face] for face in shown if face in own}
                return Board(
                    "",
                    size,
                    tuple(words),
                    tuple(map(Pair, shown, pairs)),
                    blank,
                    self._wishes.accents,
                    images,
                )
            if (spoilt := spoilt + 1) == 3:
                raise self._refusal(
                    "Every layout spelled something to avoid. Take the shortest strings out of --avoid."
                )
        return None

    def _advise(self, board: Board, words: Sequence[Usable]) -> None:
        pairs, usual, longest = (
            len(board.pictures),
            usual_pairs(board.size),
            max(word.length for word in words),
        )
        suits = suiting_size(letters_of(words), longest)
        has = f"{counted(pairs, 'pair')}, where {usual} are usual"
        if self._wishes.pairs is not None:
            return
        if suits is not None and suits != board.size:
            how = "short" if suits < board.size else "long"
            self._note(
                f"The list is {how} for this wall: {has}. {suits}×{suits} would suit it (--size {suits})."
            )
        elif pairs > 2 * usual:
            remedy = "Add words" + (
                f", or shorten those of {longest} letters" if longest == board.size else ""
            )
            self._note(f"The list is short for this wall: {has}. {remedy}.")

    def _title(self, chosen: Sequence[Usable]) -> str:
        if given := one_line(self._wishes.title or self._list.title)[:MAX_TITLE]:
            return given
        name = one_line(PurePath(self._list.source).stem.replace("_", " "))[:MAX_TITLE]
        said = judging.phrases(name, self._exact)
        if told := next((word for word in chosen if judging.gives_away(said, word)), None):
            what = f"As a title, the file's name would give away {quoted(told.answer)}"
            self.notes.append(Note("note", f"{what}, so it is not used. Give one with --title.", told.line))
            return PLAIN_TITLE
        return name[:1].upper() + name[1:] or PLAIN_TITLE


def _named(words: Sequence[Usable]) -> str:
    names = ", ".join(
        quoted(word.answer) + (f" (line {word.line})" if word.line else "") for word in words[:_NAMED]
    )
    return names if len(words) <= _NAMED else counted(len(words), "word")
