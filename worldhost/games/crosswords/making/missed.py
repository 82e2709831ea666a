"""A board of the words that a class missed."""

import secrets
import tempfile
from collections.abc import Collection
from pathlib import Path

from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.making.maker import BoardOptions, make_board
from worldhost.games.crosswords.making.own_pictures import save_board
from worldhost.words.entries import Entry, WordList


def missed_board(played: Board, questions: Collection[int], title: str) -> bytes:
    """As its file. It packs a board, so it is for a process of its own."""
    words = (word for word in played.words if word.question in questions)
    entries = tuple(
        Entry(word.answer, word.clue, None, word.also, tuple(dict(word.clues).items())) for word in words
    )
    word_list = WordList(title, entries, title=title, language=played.language, settled=True)
    made = make_board(word_list, BoardOptions(seed=secrets.randbelow(10**15), accents=played.accents))
    with tempfile.TemporaryDirectory() as scratch:
        save_board(made.board, path := Path(scratch) / "board.yaml")
        return path.read_bytes()
