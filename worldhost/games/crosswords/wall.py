"""What each cube of a board hides. None of it may reach a view before the rules show it."""

from functools import lru_cache
from pathlib import PurePosixPath

from msgspec import Struct

from worldhost.chat.answers import Answers
from worldhost.chat.folding import letters
from worldhost.games.crosswords.board import Board, Word, cubes_of
from worldhost.stage.pictures import picture_label


class Tile(Struct, frozen=True, array_like=True):
    """What a cube that is not hidden shows. With nothing set, it is the blank one."""

    letter: str = ""
    question: int = 0
    colour: str = ""
    picture: str = ""  # as a Face takes it
    name: str = ""  # of the picture
    red: bool = False
    fell: bool = False  # it was shown by the deletion of a red cube


BLANK = Tile()
RED = Tile(red=True)


class Wall:
    def __init__(self, board: Board) -> None:
        self.words = {word.question: word for word in sorted(board.words, key=lambda word: word.question)}
        self.cubes, self.answers, letter_tiles = _letters(board.words, board.size, board.accents == "exact")
        self.tiles = dict(letter_tiles)
        self.partners: dict[int, int] = {}
        for pair in board.pictures:
            one, other = pair.cubes
            image = board.images.get(pair.face)
            name = PurePosixPath(pair.face).stem if image else picture_label(pair.face)
            self.tiles[one] = self.tiles[other] = Tile(picture=image or pair.face, name=name)
            self.partners |= {one: other, other: one}


@lru_cache(maxsize=32)  # many games and rooms play the same board
def _letters(
    words: tuple[Word, ...], size: int, exact_accents: bool
) -> tuple[dict[int, list[int]], Answers, dict[int, Tile]]:
    cubes = {word.question: cubes_of(word, size) for word in words}
    tiles = {
        cube: Tile(letter, word.question, word.colour)
        for word in words
        for cube, letter in zip(cubes[word.question], letters(word.answer), strict=True)
    }
    return cubes, Answers({word.question: word.answer for word in words}, exact_accents=exact_accents), tiles
