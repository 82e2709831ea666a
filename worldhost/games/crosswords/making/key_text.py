"""A board's key as text for a terminal."""

import unicodedata

from worldhost.games.crosswords.board import Board, lettered
from worldhost.games.crosswords.colours import ink_on

_CELL = 5  # columns


def key_text(board: Board, *, colour: bool = False) -> str:
    def painted(text: str, paper: str) -> str:
        ink, back = (";".join(map(str, bytes.fromhex(each[1:]))) for each in (ink_on(paper), paper))
        return f"\x1b[38;2;{ink};48;2;{back}m{text}\x1b[0m" if colour else text

    cells = dict.fromkeys(range(1, board.size**2 + 1), _padded(" ·"))
    for cube, letter, word in lettered(board.words, board.size):
        small = str(word.question).translate(str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"))
        cells[cube] = painted(_padded(f" {letter}{small}"), word.colour)
    for number, pair in enumerate(board.pictures, 1):
        cells |= dict.fromkeys(pair.cubes, _padded(f"({number})"))

    lines = [f"{board.title} ({board.size}×{board.size})", ""]
    lines.append("    " + "".join(_padded(f"+{column}") for column in range(board.size)))
    for first in range(1, board.size**2, board.size):
        lines.append(f"{first:>3} " + "".join(cells[first + column] for column in range(board.size)))
    lines += ["", "Questions"]
    width = max(len(word.answer) for word in board.words)
    for word in sorted(board.words, key=lambda word: word.question):
        where = f"cube {word.start:>3} {word.direction:<2}"
        also = f"  [also: {', '.join(word.also)}]" if word.also else ""
        tag = painted(f"{word.question:>3} ", word.colour)
        lines.append(f"{tag} {word.answer:<{width}}  {where}  {word.clue}{also}")
    if board.pictures:
        lines += ["", "Pairs"]
    for number, pair in enumerate(board.pictures, 1):
        lines.append(f"{f'({number})':>4} {pair.face}: cubes {pair.cubes[0]} and {pair.cubes[1]}")
    if board.credit:
        lines += ["", board.credit]
    return "\n".join(line.rstrip() for line in lines)


def _padded(text: str) -> str:
    seen = [each for each in text if unicodedata.category(each) != "Mn"]
    return text + " " * (_CELL - sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in seen))
