"""What each cube of a board hides. None of it may reach a view before the rules show it."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from worldhost.games.crosswords.board import Board, Word, cubes_of, image_name, lettered
from worldhost.stage.pictures import PICTURES, picture_label
from worldhost.text.wording import Phrase, Texts, phrase
from worldhost.words.answers import Answers


class Tile(Struct, frozen=True, array_like=True):
    """What a cube that is not hidden shows. With nothing set, it is a blank one."""

    letter: str = ""
    question: int = 0
    colour: str = ""
    picture: str = ""  # as a Face takes it
    name: str = ""  # of the picture
    red: bool = False
    fell: bool = False  # it was shown by the deletion of a red cube

    @property
    def called(self) -> str | Phrase:
        """The picture's name, in the reader's language if it is a built-in one."""
        is_built_in = self.name in PICTURES and not self.picture.startswith("data:")
        return Phrase(f"picture_{self.name.replace(' ', '_')}") if is_built_in else self.name

    def sight(self, cube: int, letter_marks: bool) -> Phrase:
        """What it shows, in words."""
        if self.picture:
            return phrase("sight_picture", cube=cube, picture=self.called)
        if not self.letter:
            return phrase("sight_red" if self.red else "sight_blank", cube=cube)
        key = "sight_marked_letter" if letter_marks else "sight_letter"
        return phrase(key, cube=cube, letter=self.letter, question=self.question)


class Clue(Struct, frozen=True, array_like=True):
    """What may be known of a word once a letter of it is shown."""

    question: int
    text: str | Texts
    colour: str


BLANK = Tile()
RED = Tile(red=True)


def props_of(cubes: Iterable[int]) -> tuple[str, ...]:
    """Return the ids of these cubes on the stage."""
    return tuple([f"cube {cube}" for cube in cubes])


class Wall:
    def __init__(self, board: Board) -> None:
        self.words = {word.question: word for word in sorted(board.words, key=lambda word: word.question)}
        self.cubes, self.clues, letter_tiles = _letters(board.words, board.size)
        self._board = board
        self.accept(())
        self.tiles = dict(letter_tiles)
        self.partners: dict[int, int] = {}
        for pair in board.pictures:
            one, other = pair.cubes
            image = board.images.get(pair.face)
            name = image_name(pair.face) if image else picture_label(pair.face)
            self.tiles[one] = self.tiles[other] = Tile(picture=image or pair.face, name=name)
            self.partners |= {one: other, other: one}

    def accept(self, forms: tuple[tuple[int, str], ...]) -> None:
        """Besides the board's own forms, these count."""
        self.answers = _answers(
            self._board.words, forms, self._board.accents == "exact", self._board.language
        )


@lru_cache(maxsize=32)  # many games and rooms play the same board
def _letters(
    words: tuple[Word, ...], size: int
) -> tuple[dict[int, list[int]], dict[int, Clue], dict[int, Tile]]:
    cubes = {word.question: cubes_of(word, size) for word in words}
    tiles = {cube: Tile(letter, word.question, word.colour) for cube, letter, word in lettered(words, size)}
    clues = {
        word.question: Clue(
            word.question, Texts(word.clue, dict(word.clues)) if word.clues else word.clue, word.colour
        )
        for word in words
    }
    return cubes, clues, tiles


@lru_cache(maxsize=32)
def _answers(
    words: tuple[Word, ...], accepted: tuple[tuple[int, str], ...], exact_accents: bool, language: str
) -> Answers:
    forms = {word.question: list(word.forms) for word in words}
    for question, form in accepted:
        forms[question].append(form)
    return Answers(forms, exact_accents=exact_accents, language=language)
