"""Draws the host's key as PDF, SVG or PNG."""

from collections.abc import Callable

from msgspec.structs import replace

from worldhost.errors import UserError
from worldhost.games.crosswords.board import Board
from worldhost.games.crosswords.making.key_page import key_page
from worldhost.stage import fonts
from worldhost.stage.page_formats import pdf, png, svg
from worldhost.stage.pages import Page
from worldhost.text.wording import Texts, words_in
from worldhost.words.entries import Note
from worldhost.words.judging import spelled_out

_SMALLEST_TYPE = 5.5


def printed(board: Board, suffix: str, paper: str = "a4", language: str = "en") -> tuple[bytes, list[Note]]:
    """The key as the content of a file with this suffix, and what could not be printed well."""
    forms: dict[str, Callable[[Page], bytes]] = {".pdf": pdf, ".svg": svg, ".png": png}
    draw = forms.get(suffix.lower())
    if draw is None:
        raise UserError(
            f"A key cannot be printed as '{suffix}'. End the file's name with .pdf, .svg or .png."
        )
    if language != "en":  # by default a board is printed as it was written
        board = _translated(board, language)
    page = key_page(board, paper, language)
    notes = []
    texts = [board.title, board.credit, *(word.answer + word.clue for word in board.words)]
    if lacking := fonts.missing_letters("".join(texts)):
        what = f"No font here has {spelled_out(lacking)}, so the key gives their codes."
        notes.append(Note("warning", f"{what} {fonts.what_to_install()}"))
    if page.type_size < _SMALLEST_TYPE:
        message = f"To fit one page, the questions are in {page.type_size:g}-point type. Shorten the clues."
        notes.append(Note("warning", message))
    return draw(page), notes


def _translated(board: Board, language: str) -> Board:
    """With the title and the clues that a player of this language reads."""
    say = words_in(language, "crosswords")
    words = (replace(word, clue=say.written(Texts(word.clue, dict(word.clues)))) for word in board.words)
    return replace(board, title=say("board_name", board=board.title), words=tuple(words))
