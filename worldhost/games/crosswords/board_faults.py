"""Finds every way in which a board breaks rules B1 to B4."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct

from worldhost.games.crosswords.board import MAX_SIZE, MIN_SIZE, Board, Pair, Word, are_neighbours, cubes_of
from worldhost.stage.pictures import picture_symbol
from worldhost.text.folding import answer_key, answer_keys, letter_count
from worldhost.text.wording import Phrase, phrase_in
from worldhost.words.limits import answer_fault

Part = Word | Pair | str  # or a key of the board, such as "size"


class BoardFault(Struct, frozen=True):
    reason: Phrase  # what is wrong, on which cube, and what to do
    part: Part
    other: Part | None = None  # the earlier part that it clashes with
    playable: bool = False  # 1.0.0 allowed it, so such a board must still open


def said(key: str, /, **values: object) -> Phrase:
    """A message of boards.ftl."""
    return phrase_in("boards", key, **values)


def picture_on(pair: Pair) -> Phrase:
    return said("picture_on", face=pair.face, cubes=pair.cubes)


def board_faults(board: Board) -> list[BoardFault]:
    if not MIN_SIZE <= board.size <= MAX_SIZE:
        return [BoardFault(said("bad_size", size=board.size, least=MIN_SIZE, most=MAX_SIZE), "size")]
    return [*_words(board), *_shared_forms(board), *_repeats(board), *_pairs(board), *_cubes(board)]


def unused_cubes(board: Board) -> list[int]:
    used = {cube for _, cubes in _claims(board) for cube in cubes}
    return [cube for cube in range(1, board.size**2 + 1) if cube not in used]


def _claims(board: Board) -> Iterator[tuple[Part, Iterable[int]]]:
    yield from ((word, cubes_of(word, board.size)) for word in board.words)
    yield from ((pair, dict.fromkeys(pair.cubes)) for pair in board.pictures)
    if board.blank is not None:
        yield "blank", [board.blank]
    yield "blanks", board.blanks


def _word_at(word: Word) -> Phrase:
    return said("word_at", answer=word.answer, cube=word.start)


def _name(part: Part) -> Phrase:
    if isinstance(part, Word):
        return said("word", answer=part.answer)
    return said("picture", face=part.face) if isinstance(part, Pair) else said("blank")


def _words(board: Board) -> Iterator[BoardFault]:
    if not board.words:
        yield BoardFault(said("no_words"), "words")
    for word in board.words:
        this = _word_at(word)
        cubes, length = cubes_of(word, board.size), letter_count(word.answer)
        if fault := answer_fault(word.answer):
            yield BoardFault(said("no_answer", this=this, fault=fault), word)
        if not 1 <= word.start <= board.size**2:
            yield BoardFault(said("starts_off", this=this, most=board.size**2), word)
        elif len(cubes) < length:
            yield BoardFault(
                said("runs_off", this=this, last=cubes[-1], laid=len(cubes), length=length), word
            )
        if not word.clue:
            yield BoardFault(said("no_clue", this=this), word)


def _shared_forms(board: Board) -> Iterator[BoardFault]:
    seen: dict[str, tuple[Word, str]] = {}
    for word in board.words:
        for form in word.forms:
            keys = [key for key in answer_keys(form, exact_accents=board.accents == "exact") if key]
            holders = [seen.setdefault(key, (word, form)) for key in keys]
            first, same = next((each for each in holders if each[0] is not word), (word, form))
            this, that = _word_at(word), _word_at(first)
            if not keys and form is not word.answer:
                yield BoardFault(said("empty_form", this=this, form=form), word)
            elif first is word:
                continue
            elif form is word.answer and same is first.answer:
                message = said("same_answer", this=this, that=that)
                yield BoardFault(message, word, first, playable=_once_differed(form, same))
            else:
                message = said("shared_form", this=this, that=that, form=form)
                yield BoardFault(message, word, first)


def _once_differed(one: str, other: str) -> bool:
    """1.0.0 told Bär from Baer, and took marks outside the Latin alphabet for other letters."""
    if answer_key(one, exact_accents=True) == answer_key(other, exact_accents=True):
        return False
    return answer_key(one) != answer_key(other) or not answer_key(one).isascii()


def _repeats(board: Board) -> Iterator[BoardFault]:
    seen: dict[tuple[str, object], Word] = {}
    for word in board.words:
        for key, value in (("same_colour", word.colour), ("same_question", word.question)):
            if value and (first := seen.setdefault((key, value), word)) is not word:
                yield BoardFault(
                    said(key, this=_word_at(word), that=_word_at(first), value=value), word, first
                )


def _pairs(board: Board) -> Iterator[BoardFault]:
    seen: dict[str, Pair] = {}
    for pair in board.pictures:
        this = picture_on(pair)
        if len(pair.cubes) != 2 or pair.cubes[0] == pair.cubes[1]:
            yield BoardFault(said("not_two_cubes", this=this), pair)
        elif are_neighbours(pair.cubes[0], pair.cubes[1], board.size):
            yield BoardFault(said("on_neighbours", this=this), pair)
        looks = board.images.get(pair.face, picture_symbol(pair.face))
        if (first := seen.setdefault(looks, pair)) is not pair:
            message = said("picture_twice", this=this, cubes=first.cubes)
            yield BoardFault(message, pair, first)


def _cubes(board: Board) -> Iterator[BoardFault]:
    holders: dict[int, Part] = {}
    for part, cubes in _claims(board):
        shared: defaultdict[Part, list[int]] = defaultdict(list)
        for cube in cubes:
            if not 1 <= cube <= board.size**2:
                yield BoardFault(said("cube_off", cube=cube, part=_name(part), most=board.size**2), part)
            elif holders.setdefault(cube, part) is not part:
                shared[holders[cube]].append(cube)
        for first, both in shared.items():
            yield BoardFault(
                said("cubes_shared", cubes=both, other=_name(first), part=_name(part)), part, first
            )
    if unused := unused_cubes(board):
        yield BoardFault(said("cubes_unused", cubes=unused), "pictures")
