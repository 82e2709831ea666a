"""Codes and guesses: how they are written, marked and counted (rules C2 to C4).

>>> mark(tuple("XXXY3"), tuple("XX433"))
'CCWWC'
"""

import math
import re
from collections.abc import Iterable, Sequence
from operator import mul

from msgspec import Struct

from worldhost.games.table.step import MisuseError, RefusalError
from worldhost.text.commands import languages_of, spellings
from worldhost.text.folding import GRAPHEME, fold, letters, spelt_out

Symbols = tuple[str, ...]

PLACES = range(3, 11)
SYMBOL_COUNTS = range(2, 11)

_SEPARATORS = re.compile(r"[ ,/]+")
# A chat that takes a leading slash as a command may have eaten some.
_SLASHED = re.compile(r"///.*|/*\w(?: ?/// ?\w)+ ?/*")


class Puzzle(Struct, frozen=True):
    """All that is published of a code."""

    length: int
    symbols: Symbols
    false: int | None = None  # how many of the symbols are not in the code, if the master tells


def read_code(text: str, language: str = "") -> tuple[Symbols, Puzzle]:
    """From what follows `!code`."""
    languages = tuple(languages_of(language))
    from_, tell = (_any_of(spellings(word, languages)) for word in ("from", "tell"))
    found = re.fullmatch(rf"(.+?)[ ,]+(?:{from_})\b[ :]*(.+?)([ ,]+(?:{tell}))?", text, re.IGNORECASE)
    if not found:
        raise MisuseError
    offered: dict[str, str] = {}
    for symbol in _split(found[2]):
        shown = letters(symbol)
        if len(shown) != 1 or len(GRAPHEME.findall(symbol)) != 1:
            raise RefusalError("not_a_symbol", symbol=symbol[:12])
        offered.setdefault(_key(symbol), shown[0])
    symbols, written = tuple(offered.values()), _split(found[1], joined=True)
    if len(written) not in PLACES:
        raise RefusalError("code_length", count=len(written), least=PLACES[0], most=PLACES[-1])
    if len(symbols) not in SYMBOL_COUNTS:
        raise RefusalError("symbol_count", count=len(symbols), least=SYMBOL_COUNTS[0], most=SYMBOL_COUNTS[-1])
    code = _spelled(written, symbols, "not_offered")
    return code, Puzzle(len(code), symbols, len(symbols) - len(set(code)) if found[3] else None)


def is_slashed(line: str) -> bool:
    return bool(_SLASHED.fullmatch(line))


def read_guess(text: str, puzzle: Puzzle) -> Symbols:
    written = _split(text, joined="/" not in text)
    if len(written) != puzzle.length:
        raise RefusalError("guess_length", count=len(written), length=puzzle.length)
    return _spelled(written, puzzle.symbols, "foreign_symbol")


def bare_guess(line: str, puzzle: Puzzle) -> Symbols | None:
    """A line that is a whole guess and nothing else, such as "XX433" or "x x 4 3 3"."""
    if len(line) > 8 * puzzle.length:
        return None
    written = _split(line)
    try:
        return _spelled(written, puzzle.symbols, "foreign_symbol") if len(written) == puzzle.length else None
    except RefusalError:
        return None


def is_mistyped(line: str, puzzle: Puzzle) -> bool:
    """Whether a line is surely meant as a guess, such as "ABCD" or "ABZCD" for five places from A to D."""
    written, offered = _split(line[: 8 * PLACES[-1]]), set(map(_key, puzzle.symbols))
    foreign = sum(_key(symbol) not in offered for symbol in written)
    if not foreign:
        return len(written) >= PLACES[0] and (abs(len(written) - puzzle.length) == 1 or line.isupper())
    # In small letters, a short word of the chat comes close too easily.
    most = (puzzle.length - 1) // 2 if line == line.upper() else min(1, puzzle.length // 4)
    return len(written) == puzzle.length and foreign <= most


def mark(code: Symbols, guess: Symbols) -> str:
    """C for each correct place, and W for each wrong one."""
    return "".join("C" if wanted == given else "W" for wanted, given in zip(code, guess, strict=True))


def open_symbols(puzzle: Puzzle, marked: Iterable[tuple[Symbols, str]]) -> list[list[str]]:
    """For each place, the symbols that these guesses and their marks leave possible."""
    places = [list(puzzle.symbols) for _ in range(puzzle.length)]
    for guess, marks in marked:
        for left, symbol, sign in zip(places, guess, marks, strict=True):
            if sign == "C":
                left[:] = [symbol]
            elif symbol in left:
                left.remove(symbol)
    return places


def count_codes(puzzle: Puzzle, places: Sequence[Sequence[str]]) -> int:
    """How many codes have one of these symbols in each place, and fit the number of false symbols."""
    if puzzle.false is None:
        return math.prod(map(len, places))
    # Inclusion and exclusion over the sets of symbols: at most 1,024 of them, for ten thousand million codes.
    offered, used = len(puzzle.symbols), len(puzzle.symbols) - puzzle.false
    sets = [members for members in range(1 << offered) if members.bit_count() <= used]
    weights = [(-1) ** (used - size) * math.comb(offered - size, used - size) for size in range(used + 1)]
    terms = [weights[members.bit_count()] for members in sets]
    for left in places:
        mask = sum(1 << puzzle.symbols.index(symbol) for symbol in left)
        terms = list(map(mul, terms, map(int.bit_count, map(mask.__and__, sets))))
    return int(sum(terms))


def _any_of(words: Sequence[str]) -> str:
    """A pattern for each of them, also without its accents."""
    return "|".join(re.escape(way) for word in words for way in {word, fold(word), fold(spelt_out(word))})


def _split(text: str, *, joined: bool = False) -> list[str]:
    """One unbroken run is read symbol by symbol; if `joined`, several are."""
    parts = [part for part in _SEPARATORS.split(text) if part]
    return GRAPHEME.findall("".join(parts)) if joined or len(parts) == 1 else parts


def _key(symbol: str) -> str:
    return fold("".join(letters(symbol)), exact_accents=True)


def _spelled(written: Sequence[str], symbols: Symbols, refusal: str) -> Symbols:
    known = {fold(symbol, exact_accents=True): symbol for symbol in symbols}
    for symbol in written:
        if _key(symbol) not in known or len(GRAPHEME.findall(symbol)) != 1:
            raise RefusalError(refusal, symbol=symbol[:12], symbols=" ".join(symbols))
    return tuple(known[_key(symbol)] for symbol in written)
