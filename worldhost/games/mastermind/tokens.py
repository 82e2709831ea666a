"""The sets of tokens, how each token looks, and how five are written (rule M1)."""

import contextlib
import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from worldhost.games.table.step import RefusalError
from worldhost.text.catalogue import ENGLISH
from worldhost.text.commands import languages_of, own_word, spellings
from worldhost.text.folding import answer_key, letters, spelt_out
from worldhost.text.languages import choose_language
from worldhost.text.wording import Phrase, phrase_in

SPOTS = ("earth", "air", "water", "fire", "void")
MOST_TOKENS = 20
LONGEST_NAME = 16

_BASIC = ("honour", "fate", "none")
_CLANS = ("crab", "crane", "dragon", "lion", "phoenix", "scorpion", "unicorn")
_PEGS = ("red", "blue", "green", "yellow", "orange", "purple", "white", "turquoise")
SETS = {"basic": _BASIC, "pegs": _PEGS, "elements": (*_BASIC, *SPOTS), "clans": (*_BASIC, *SPOTS, *_CLANS)}
_TRANSLATED = {*_PEGS, *SETS["clans"]}
_PEG_SYMBOLS = "♥▼♣☀▲■○✚"

Code = tuple[int, ...]  # for each spot, a token's place in the room's set


class TokenLook(Struct, frozen=True):
    """The symbol alone tells a token apart. The colour helps."""

    symbol: str
    colour: str
    ink: str


_DARK, _LIGHT = "#1b1f2a", "#ffffff"
# No token bears a mark's symbol.
MARK_LOOKS = {"honour": TokenLook("★", "#f2c14e", _DARK), "fate": TokenLook("◆", "#7b45c2", _LIGHT)}
LOOKS = {
    "honour": TokenLook("♥", "#f2c14e", _DARK),
    "fate": TokenLook("∞", "#7b45c2", _LIGHT),
    "none": TokenLook("–", "#e4e6eb", _DARK),
    "earth": TokenLook("■", "#7d5230", _LIGHT),
    "air": TokenLook("≈", "#b5e6f5", _DARK),
    "water": TokenLook("▼", "#1f6fe0", _LIGHT),
    "fire": TokenLook("▲", "#d0312d", _LIGHT),
    "void": TokenLook("○", "#14161d", _LIGHT),
    "crab": TokenLook("✖", "#3f6078", _LIGHT),
    "crane": TokenLook("✚", "#6fd8c4", _DARK),
    "dragon": TokenLook("♣", "#1b7f45", _LIGHT),
    "lion": TokenLook("♛", "#d9c59a", _DARK),
    "phoenix": TokenLook("☀", "#ff8c3a", _DARK),
    "scorpion": TokenLook("♠", "#861e4d", _LIGHT),
    "unicorn": TokenLook("♞", "#f3b1e3", _DARK),
}
# A room's own token that is named after a colour gets that colour.
_COLOURS = {
    "red": "fire",
    "blue": "water",
    "green": "dragon",
    "yellow": "honour",
    "orange": "phoenix",
    "purple": "fate",
    "pink": "unicorn",
    "brown": "earth",
    "black": "void",
    "white": "none",
    "turquoise": "crane",
}
_SPARE_LOOKS = (
    *(look for name, look in LOOKS.items() if name != "none"),
    TokenLook("●", "#b4dc5a", _DARK),
    TokenLook("#", "#c92a86", _LIGHT),
    TokenLook("◐", "#0e7480", _LIGHT),
    TokenLook("♪", "#a9b4f5", _DARK),
    TokenLook("§", "#6b6b1e", _LIGHT),
    TokenLook("&", "#9aa0ab", _DARK),
)
_SEPARATORS = re.compile(r"[ ,;/]+")
_DASHES = ("-", "–", "—", "−")
_NAME = re.compile(rf"[^\s,;/]{{1,{LONGEST_NAME}}}")


def check_own(names: Sequence[str]) -> None:
    """Raises ValueError, with a remedy, unless a room's own tokens can all be typed and told apart."""
    if not 2 <= len(names) <= MOST_TOKENS:
        raise ValueError(phrase_in("mastermind", "fault_token_count", most=MOST_TOKENS, count=len(names)))
    seen = set()
    for name in names:
        if not _NAME.fullmatch(name) or not answer_key(name):
            raise ValueError(phrase_in("mastermind", "fault_token_name", name=name[:40], most=LONGEST_NAME))
        if answer_key(name) in seen:
            raise ValueError(phrase_in("mastermind", "fault_token_twice", name=name))
        seen.add(answer_key(name))


@lru_cache(maxsize=32)
def looks(tokens: tuple[str, ...]) -> tuple[TokenLook, ...]:
    """A room's own tokens bear their initials if those all differ, and else a spare symbol."""
    if tokens == _PEGS:
        return tuple(replace(LOOKS[_COLOURS[peg]], symbol=_PEG_SYMBOLS[n]) for n, peg in enumerate(_PEGS))
    found: dict[str, TokenLook] = {}
    for token in tokens:
        look = LOOKS.get(_COLOURS.get(answer_key(token), answer_key(token)))
        if look and look not in found.values():
            found[token] = look
    spare = (look for look in _SPARE_LOOKS if look not in found.values())
    initials = [letters(token)[0] for token in tokens]
    result = []
    for token, initial in zip(tokens, initials, strict=True):
        look = found.get(token) or next(spare)
        lettered = token not in LOOKS and len(set(initials)) == len(tokens)
        result.append(TokenLook(initial, look.colour, look.ink) if lettered else look)
    return tuple(result)


@lru_cache(maxsize=64)
def called(token: str) -> str | Phrase:
    """In the reader's language, unless it is a room's own."""
    return own_word(token) if token in _TRANSLATED else token


def spot_names(tokens: Sequence[str]) -> list[str | Phrase]:
    """Return what the five spots are called: by number, if tokens bear their names."""
    numbered = not set(SPOTS).isdisjoint(tokens)
    return [str(number) if numbered else Phrase(f"spot_{spot}", {}) for number, spot in enumerate(SPOTS, 1)]


def worded(code: Sequence[int], tokens: Sequence[str]) -> Phrase:
    return Phrase("five", {spot: called(tokens[token]) for spot, token in zip(SPOTS, code, strict=True)})


def read_code(text: str, tokens: tuple[str, ...], language: str = "") -> Code:
    """All five are read in one language, since their initials differ between languages.

    Beginnings count in the person's own and in English. Someone without one may be reading any.
    """
    chosen = choose_language(language, "")
    own, *others = languages_of(chosen)
    try:
        return _read_in(own, text, tokens)
    except RefusalError as refusal:
        for other in () if refusal.phrase.key == "ambiguous_token" else others:
            with contextlib.suppress(RefusalError):
                return _read_in(other, text, tokens, whole=bool(chosen) and other != ENGLISH)
        raise


def example(tokens: Sequence[str]) -> str | Phrase:
    return worded([index % len(tokens) for index in (1, 1, 2, 0, 1)], tokens)


def _read_in(language: str, text: str, tokens: tuple[str, ...], *, whole: bool = False) -> Code:
    names = _names(tokens, language)
    words = [word for word in _SEPARATORS.split(text) if word]
    if len(words) == 1 and len(words[0]) == len(SPOTS) and answer_key(words[0]) not in names:
        words = list(words[0])
    if len(words) != len(SPOTS):
        raise RefusalError("five_tokens", count=len(words), example=example(tokens))
    return tuple(_token(word, tokens, names, whole) for word in words)


def _token(word: str, tokens: tuple[str, ...], names: dict[str, int], whole: bool) -> int:
    if word in _DASHES and "none" in tokens:
        return tokens.index("none")
    key = answer_key(word)
    if key in names:
        return names[key]
    fitting = sorted({index for name, index in names.items() if key and not whole and name.startswith(key)})
    if len(fitting) > 1:
        raise RefusalError(
            "ambiguous_token", word=word[:20], tokens=[called(tokens[index]) for index in fitting]
        )
    if not fitting:
        raise RefusalError("unknown_token", word=word[:20], tokens=list(map(called, tokens)))
    return fitting[0]


@lru_cache(maxsize=64)
def _names(tokens: tuple[str, ...], language: str) -> dict[str, int]:
    own = [spellings(token, (language,))[-1] if token in _TRANSLATED else token for token in tokens]
    names = {answer_key(way(token)): index for way in (spelt_out, str) for index, token in enumerate(own)}
    return {"honor": names["honour"], **names} if "honour" in names else names
