"""Finds every way in which a board breaks rules B1 to B4."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import Struct

from worldhost.chat.folding import answer_key, answer_keys, letter_count, runs
from worldhost.games.crosswords.board import (
    MAX_ANSWER,
    MAX_FORMS,
    MAX_SIZE,
    MIN_SIZE,
    Board,
    Pair,
    Word,
    are_neighbours,
    cubes_of,
)
from worldhost.stage.pictures import picture_symbol

Part = Word | Pair | str  # or a key of the board, such as "size"


class BoardFault(Struct, frozen=True):
    message: str  # what is wrong, on which cube, and what to do
    part: Part
    other: Part | None = None  # the earlier part that it clashes with
    playable: bool = False  # 1.0.0 allowed it, so such a board must still open


def board_faults(board: Board) -> list[BoardFault]:
    if not MIN_SIZE <= board.size <= MAX_SIZE:
        message = f"A wall cannot have size {board.size}. Use a size from {MIN_SIZE} to {MAX_SIZE} (B1)."
        return [BoardFault(message, "size")]
    return [*_words(board), *_shared_forms(board), *_repeats(board), *_pairs(board), *_cubes(board)]


def answer_fault(answer: str) -> str | None:
    """Why this can be no answer on any wall (B4), as the end of a sentence."""
    if not answer.isalpha() and "".join(runs(answer)).isdigit():
        return "is all digits"
    return "has fewer than two letters" if letter_count(answer) < 2 else None


def form_fault(board: Board, question: int, form: str) -> str | None:
    """Why this cannot be added as a form of that word (B4), as the end of a sentence."""
    exact = board.accents == "exact"
    keys = set(answer_keys(form, exact_accents=exact))
    if not runs(form) or len(form) > MAX_ANSWER:
        return f"must have 1 to {MAX_ANSWER} characters, with a letter or digit among them"
    for word in board.words:
        if word.question == question:
            if len(word.also) >= MAX_FORMS:
                return f"would be more than {MAX_FORMS} other forms"
        elif any(keys.intersection(answer_keys(each, exact_accents=exact)) for each in word.forms):
            return f"is a form of question {word.question}"
    return None if any(word.question == question for word in board.words) else "has no such question"


def unused_cubes(board: Board) -> list[int]:
    used = {cube for _, cubes in _claims(board) for cube in cubes}
    return [cube for cube in range(1, board.size**2 + 1) if cube not in used]


def _claims(board: Board) -> Iterator[tuple[Part, Iterable[int]]]:
    yield from ((word, cubes_of(word, board.size)) for word in board.words)
    yield from ((pair, dict.fromkeys(pair.cubes)) for pair in board.pictures)
    if board.blank is not None:
        yield "blank", [board.blank]
    yield "blanks", board.blanks


def _name(part: Part) -> str:
    if isinstance(part, Word):
        return f"'{part.answer}'"
    return f"the picture '{part.face}'" if isinstance(part, Pair) else "the blank"


def _words(board: Board) -> Iterator[BoardFault]:
    if not board.words:
        yield BoardFault("The board has no words. Add at least one.", "words")
    for word in board.words:
        this = f"'{word.answer}' at cube {word.start}"
        cubes, length = cubes_of(word, board.size), letter_count(word.answer)
        if fault := answer_fault(word.answer):
            yield BoardFault(f"{this} {fault}. Use another answer (B4).", word)
        if not 1 <= word.start <= board.size**2:
            yield BoardFault(f"{this} starts off the wall. Use a cube from 1 to {board.size**2} (B1).", word)
        elif len(cubes) < length:
            what = f"runs off the wall after cube {cubes[-1]}, with {len(cubes)} of its {length} letters laid"
            yield BoardFault(f"{this} {what}. Change its start or direction (B2).", word)
        if not word.clue:
            yield BoardFault(f"{this} has no clue. Write one.", word)


def _shared_forms(board: Board) -> Iterator[BoardFault]:
    seen: dict[str, tuple[Word, str]] = {}
    for word in board.words:
        for form in word.forms:
            keys = [key for key in answer_keys(form, exact_accents=board.accents == "exact") if key]
            holders = [seen.setdefault(key, (word, form)) for key in keys]
            first, same = next((each for each in holders if each[0] is not word), (word, form))
            this, that = f"'{word.answer}' at cube {word.start}", f"'{first.answer}' at cube {first.start}"
            if not keys and form is not word.answer:
                yield BoardFault(f"{this} has the form '{form}', with no letter. Remove it (B4).", word)
            elif first is word:
                continue
            elif form is word.answer and same is first.answer:
                message = f"{this} is the same answer as {that}. Replace one (B4)."
                yield BoardFault(message, word, first, playable=_once_differed(form, same))
            else:
                message = f"{this} shares the form '{form}' with {that}. Remove it from one (B4)."
                yield BoardFault(message, word, first)


def _once_differed(one: str, other: str) -> bool:
    """1.0.0 told Bär from Baer, and took marks outside the Latin alphabet for other letters."""
    if answer_key(one, exact_accents=True) == answer_key(other, exact_accents=True):
        return False
    return answer_key(one) != answer_key(other) or not answer_key(one).isascii()


def _repeats(board: Board) -> Iterator[BoardFault]:
    seen: dict[tuple[str, object], Word] = {}
    for word in board.words:
        for what, value, remedy in (
            (f"has the colour {word.colour}, like", word.colour, "Change one, or leave it out (B2)."),
            (f"is question {word.question}, like", word.question, "Renumber one."),
        ):
            if value and (first := seen.setdefault((what, value), word)) is not word:
                both = f"'{word.answer}' at cube {word.start} {what} '{first.answer}' at cube {first.start}"
                yield BoardFault(f"{both}. {remedy}", word, first)


def _pairs(board: Board) -> Iterator[BoardFault]:
    seen: dict[str, Pair] = {}
    for pair in board.pictures:
        this = f"The picture '{pair.face}' on cubes {_listed(pair.cubes)}"
        if len(pair.cubes) != 2 or pair.cubes[0] == pair.cubes[1]:
            yield BoardFault(f"{this} must be on exactly two cubes. Name two different ones (B3).", pair)
        elif are_neighbours(pair.cubes[0], pair.cubes[1], board.size):
            yield BoardFault(f"{this} lies on neighbours. Move one further away (B3).", pair)
        looks = board.images.get(pair.face, picture_symbol(pair.face))
        if (first := seen.setdefault(looks, pair)) is not pair:
            message = f"{this} is also on cubes {_listed(first.cubes)}. Use another picture (B3)."
            yield BoardFault(message, pair, first)


def _cubes(board: Board) -> Iterator[BoardFault]:
    holders: dict[int, Part] = {}
    for part, cubes in _claims(board):
        shared: defaultdict[Part, list[int]] = defaultdict(list)
        for cube in cubes:
            if not 1 <= cube <= board.size**2:
                remedy = f"Use one from 1 to {board.size**2} (B1)."
                yield BoardFault(f"Cube {cube} of {_name(part)} is off the wall. {remedy}", part)
            elif holders.setdefault(cube, part) is not part:
                shared[holders[cube]].append(cube)
        for first, both in shared.items():
            what = f"Cubes {_listed(both)} hold" if len(both) > 1 else f"Cube {both[0]} holds"
            yield BoardFault(f"{what} both {_name(first)} and {_name(part)}. Move one (B2).", part, first)
    if unused := unused_cubes(board):
        what = f"Cubes {_listed(unused)} hide" if len(unused) > 1 else f"Cube {unused[0]} hides"
        yield BoardFault(
            f"{what} nothing. Add words or pictures, or list them under blanks (B2).", "pictures"
        )


def _listed(cubes: Iterable[int]) -> str:
    *most, last = [str(cube) for cube in cubes] or ["(none)"]
    return f"{', '.join(most)} and {last}" if most else last
