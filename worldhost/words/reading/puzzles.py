"""The answers and clues of finished crosswords: .puz, .ipuz and .xd. All across first, then all down."""

import re
from collections.abc import Iterator
from typing import Any

from worldhost.errors import UserError
from worldhost.words.entries import said
from worldhost.words.reading.sheet import ANSWER_AND_CLUE, Sheet, SheetRow, if_damaged

_IPUZ = re.compile(r'"(?:version|kind)"\s*:[\s\[]*"https?:\\?/\\?/ipuz\.org')
_XD_CLUE = re.compile(r"\s*[AD]\d+\. (.*) ~ (\S+).*")
_XD_MARKUP = re.compile(r"\{([/*_~-])([^{}]*)\1\}")
_MAX_IPUZ = 2**20  # characters
_STEPS = {"Across": (0, 1), "Down": (1, 0), "Diagonal": (1, 1)}

Place = tuple[int, int]


def puz_sheet(data: bytes, source: str) -> Sheet:
    import puz

    with if_damaged("damaged_puz", source):
        puzzle = puz.load(data)
        if puzzle.is_solution_locked():
            raise UserError(said("puzzle_locked"), source)
        squares = list(puzzle.solution)
        if puzzle.has_rebus():
            for square in puzzle.rebus().get_rebus_squares():
                squares[square] = puzzle.rebus().get_rebus_solution(square) or squares[square]
        numbering = puzzle.clue_numbering()
        rows = [
            SheetRow(None, ["".join(squares[entry["cell"] :: step][: entry["len"]]), _windows(entry["clue"])])
            for entries, step in ((numbering.across, 1), (numbering.down, puzzle.width))
            for entry in entries
        ]
    return _puzzle("Across Lite", rows, _windows(puzzle.title), puzzle.author)


def _puzzle(format: str, rows: list[SheetRow], title: str, credit: str) -> Sheet:
    form = said("as_puzzle", format=format)
    return Sheet(form=form, rows=rows, names=ANSWER_AND_CLUE, title=title, credit=credit)


def _windows(text: str) -> str:
    """The format says Latin-1, but its programs write Windows' curly quotes and dashes."""
    return re.sub("[\x80-\x9f]", lambda found: found[0].encode("latin-1").decode("cp1252", "ignore"), text)


def text_puzzle(text: str, source: str) -> Sheet | None:
    if text.lstrip().startswith(("{", "ipuz(")) and _IPUZ.search(text):
        return _ipuz(text, source)
    if len(re.findall(r"(?m)^ *[AD]\d+\. .* ~ ", text[:20_000])) > 1:
        return _xd(text)
    return None


def _xd(text: str) -> Sheet:
    rows = [
        SheetRow(number, [found[2].replace("|", ""), _XD_MARKUP.sub(r"\2", found[1])])
        for number, line in enumerate(text.split("\n"), 1)
        if (found := _XD_CLUE.match(line))
    ]
    about = {key.lower(): value for key, value in re.findall(r"(?mi)^(title|author): *(.*)", text)}
    return _puzzle("xd", rows, about.get("title", ""), about.get("author", ""))


def _ipuz(text: str, source: str) -> Sheet:
    import ipuz

    if len(text) > _MAX_IPUZ:
        raise UserError(said("over_puzzle", most=_MAX_IPUZ // 2**20), source)
    # The library knows only the versions of its day, and later ones are the same in all that is read here.
    text = re.sub(r"https?:(\\?/)+ipuz\.org\\?/v\d+", "http://ipuz.org/v1", text.strip().rstrip(";"))
    try:
        puzzle = ipuz.read(text)
        if not puzzle.get("solution") or not puzzle.get("clues"):
            raise UserError(said("puzzle_partial"), source)
        rows = list(_Grid(puzzle).rows())
    except ipuz.IPUZException as error:
        raise UserError(said("not_ipuz", problem=str(error)), source) from None
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise UserError(said("damaged_ipuz"), source) from None
    return _puzzle("ipuz", rows, str(puzzle.get("title") or ""), str(puzzle.get("author") or ""))


class _Grid:
    def __init__(self, puzzle: dict[str, Any]) -> None:
        self._clues = puzzle["clues"]
        self._letters: dict[Place, str] = {}
        self._labels: dict[str, Place] = {}
        self._bars: set[tuple[Place, Place]] = set()
        for place, cell in _cells(puzzle["solution"]):
            letter = cell.get("value") if isinstance(cell, dict) else cell
            if isinstance(letter, str) and letter != puzzle.get("block", "#"):
                self._letters[place] = letter
        for (row, column), cell in _cells(puzzle["puzzle"]):
            self._labels[str(cell.get("cell") if isinstance(cell, dict) else cell)] = row, column
            style = cell.get("style") if isinstance(cell, dict) else None
            style = puzzle.get("styles", {}).get(style) if isinstance(style, str) else style
            for side in (style or {}).get("barred", ""):
                beyond = row + (side == "B") - (side == "T"), column + (side == "R") - (side == "L")
                self._bars |= {((row, column), beyond), (beyond, (row, column))}
            for mark in (style or {}).get("mark", {}).values():
                self._labels.setdefault(str(mark), (row, column))

    def rows(self) -> Iterator[SheetRow]:
        for heading in sorted(self._clues):
            step = _STEPS.get(heading.partition(":")[0])
            for clue in self._clues[heading]:
                if isinstance(clue, list):
                    clue = {"number": clue[0], "clue": clue[1]}
                elif isinstance(clue, str):
                    clue = {"clue": clue}
                labels = clue.get("numbers") or [clue.get("number", clue.get("label"))]
                answer = clue.get("answer") or "".join(self._answer(str(label), step) for label in labels)
                yield SheetRow(None, [str(answer), str(clue.get("clue", ""))])

    def _answer(self, label: str, step: Place | None) -> str:
        """A label is a square's number, or names a word's two ends: "2-3"."""
        ends = [self._labels.get(end.strip()) for end in label.split("-")]
        first, last = ends[0], ends[-1]
        if first and last and first != last:
            step = (last[0] > first[0]) - (last[0] < first[0]), (last[1] > first[1]) - (last[1] < first[1])
        if step and first:
            return "".join(self._run(first, step, last if last != first else None))
        return "".join(reversed(self._run(last, (-step[0], -step[1]), None))) if step and last else ""

    def _run(self, place: Place, step: Place, last: Place | None) -> list[str]:
        letters = []
        while place in self._letters:
            letters.append(self._letters[place])
            beyond = place[0] + step[0], place[1] + step[1]
            if place == last or (place, beyond) in self._bars:
                break
            place = beyond
        return letters


def _cells(grid: list[list[Any]]) -> Iterator[tuple[Place, Any]]:
    return (((row, column), cell) for row, cells in enumerate(grid) for column, cell in enumerate(cells))
