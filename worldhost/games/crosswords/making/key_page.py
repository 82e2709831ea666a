"""Lays out the host's key on one page."""

from collections.abc import Iterator

from worldhost.games.crosswords.board import ARROWS, Board, Word, lettered, place
from worldhost.games.crosswords.colours import ink_on
from worldhost.stage import fonts
from worldhost.stage.lettering import width_of, wrap
from worldhost.stage.pages import PAPERS, Page, PageBox, Picture, Shape, Writing, drawable, fitted_writing
from worldhost.text.wording import Wording, words_in

_MARGIN = 36.0
_GUTTER = 16.0
_LEADING = 1.25
_INK, _FAINT, _RULE, _BLANK = "#1b1f2a", "#5a6070", "#b8bcc6", "#eceef2"
# Tried until the questions fit: the wall's share of the page's width, the columns, the size of type.
_FITS = (
    *(
        (wall, 2, size)
        for wall, size in ((0.8, 9.5), (0.8, 9), (0.76, 8.5), (0.72, 8), (0.7, 7.5), (0.68, 7))
    ),
    *((0.62, 3, size / 2) for size in range(13, 1, -1)),
)


def key_page(board: Board, paper: str, language: str = "en") -> Page:
    say = words_in(language, "authoring")
    width, height = PAPERS[paper]
    inner, top = width - 2 * _MARGIN, _MARGIN + 36
    for share, columns, size in _FITS:
        side = min(share * width, 52 * board.size)
        questions, bottom = _questions(board, top + side + 14, inner, columns, size, say)
        if bottom <= height - _MARGIN:
            break
    about = say("key_heading", size=board.size, words=len(board.words), pairs=len(board.pictures))
    heading = [
        fitted_writing(inner, _MARGIN, _MARGIN + 12, board.title, 17, fonts.BOLD, _INK),
        fitted_writing(
            inner, _MARGIN, _MARGIN + 26, f"{about} {board.credit[:120]}", 8.5, fonts.REGULAR, _FAINT
        ),
    ]
    wall = _wall(board, (width - side) / 2, top, side / board.size)
    return Page(board.title, width, height, [*heading, *wall, *questions], size)


def _wall(board: Board, left: float, top: float, side: float) -> Iterator[Shape]:
    held = {cube: (word, letter) for cube, letter, word in lettered(board.words, board.size)}
    faces = {cube: board.images.get(pair.face, pair.face) for pair in board.pictures for cube in pair.cubes}
    twins = {cube: sum(pair.cubes) - cube for pair in board.pictures for cube in pair.cubes}
    small, pad = min(side * 0.21, 7.5), side * 0.06
    for cube in range(1, board.size**2 + 1):
        row, column = place(cube, board.size)
        x, y = left + column * side, top + row * side
        word, letter = held.get(cube, (None, ""))
        ink = ink_on(word.colour) if word else _INK
        paper = "#ffffff" if cube in faces else _BLANK
        yield PageBox(x, y, side, side, word.colour if word else paper, "#ffffff" if word else _RULE)
        corner = ""
        if word:
            yield fitted_writing(
                side * 0.8, x + side / 2, y + side * 0.69, letter, side * 0.48, fonts.BOLD, ink, 0.5
            )
            arrow = ARROWS[word.direction] if cube == word.start else ""
            corner = f"{arrow}[{word.question}]"
        elif cube in faces:
            yield Picture(x + side * 0.23, y + side * 0.23, side * 0.54, faces[cube])
            corner = f"={twins[cube]}"
        yield Writing(x + pad, y + pad + small * 0.8, str(cube), small, fonts.REGULAR, ink)
        yield fitted_writing(
            side, x + side - pad, y + side - pad * 1.1, corner, small * 0.92, fonts.REGULAR, ink, 1
        )


def _questions(
    board: Board, top: float, inner: float, columns: int, size: float, say: Wording
) -> tuple[list[Shape], float]:
    """The numbered questions in columns of about equal height, and where the longest ends."""
    width = (inner - _GUTTER * (columns - 1)) / columns
    indent, step, gap = size * 2.7, size * _LEADING, size * 0.4
    words = sorted(board.words, key=lambda word: word.question)
    blocks = [_lines(word, (width - indent) / size, say) for word in words]
    heights = [len(lines) * step + gap for _, lines in blocks]
    shapes: list[Shape] = []
    ends, done = [top] * columns, 0.0
    for word, (head, lines), height in zip(words, blocks, heights, strict=True):
        column = int((done + height / 2) / sum(heights) * columns)
        x, y = _MARGIN + column * (width + _GUTTER), ends[column] + size
        number, ink = str(word.question), ink_on(word.colour)
        shapes += [
            PageBox(x, y - size * 0.92, size * 2.2, size * 1.15, word.colour, word.colour),
            fitted_writing(size * 2, x + size * 1.1, y, number, size * 0.9, fonts.BOLD, ink, 0.5),
            fitted_writing(width - indent, x + indent, y, head, size, fonts.BOLD, _INK),
        ]
        for n, line in enumerate(lines):
            start = x + indent + (0 if n else (width_of(head, fonts.BOLD) + 0.5) * size)
            shapes.append(Writing(start, y + n * step, line, size, fonts.REGULAR, _INK))
        ends[column] += height
        done += height
    return shapes, max(ends)


def _lines(word: Word, width: float, say: Wording) -> tuple[str, list[str]]:
    head = drawable(word.answer)
    text = f"({word.start}\xa0{ARROWS[word.direction]}) {drawable(word.clue)}"
    if word.also:
        text += drawable(f" [{say('key_also', forms=word.also)}]")
    return head, wrap(text, fonts.REGULAR, width, indent=width_of(head, fonts.BOLD) + 0.5, split_words=True)
