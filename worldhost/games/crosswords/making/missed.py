"""A board of the words that a class missed."""

import secrets
from collections.abc import Collection

from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.boardfile import board_text
from worldhost.games.crosswords.making.editing import row_of, table_of_rows
from worldhost.games.crosswords.making.maker import BoardOptions, make_board


def missed_board(played: Board, questions: Collection[int], title: str) -> bytes:
    """As its file. It packs a board, so it is for a process of its own."""
    rows = (row_of(word) for word in played.words if word.question in questions)
    table = table_of_rows(rows, title=title, language=played.language)
    made = make_board(table, BoardOptions(seed=secrets.randbelow(10**15), accents=played.accents))
    return board_text(made.board).encode()
