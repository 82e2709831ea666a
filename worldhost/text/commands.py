"""Chat commands, each declared once. Permission, help and the reply to a misuse follow from that."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeVar

import regex

from worldhost.text.catalogue import ENGLISH
from worldhost.text.folding import fold, spelt_out
from worldhost.text.languages import COMMANDS, Part, catalogue, tags
from worldhost.text.wording import Phrase, Texts, phrase, words_in

_COMMAND = regex.compile(r"[!！]\s*(\w*)[\s:]*(.*)", regex.DOTALL)  # its \w takes marks, as in हिंदी
_NAME = regex.compile(r"!\w+")
LONGEST_WORD = 60  # of a command, or of a name that it knows; folding a whole line takes long

Handler = Callable[[Any, Any, str], None]  # of the step, the person and the rest of the line
H = TypeVar("H", bound=Handler)
Word = TypeVar("Word", bound=str | Phrase | Texts)


@dataclass(frozen=True)
class Command:
    usage: str  # "!clue CUBE"; an argument in [brackets] may be left out
    example: str
    run: Handler
    host_only: bool
    is_move: bool  # and so does not count in a pause
    secret: bool  # and so must be whispered
    aloud: bool  # and so must not be
    help_key: str = ""

    @property
    def name(self) -> str:
        return self.usage[1:].partition(" ")[0]

    @property
    def needs_argument(self) -> bool:
        return self.usage.partition(" ")[2][:1] not in ("", "[")


def split_command(line: str) -> tuple[str, str] | None:
    """A command's name in small letters and the rest of its line, or None for other chat."""
    found = _COMMAND.match(line)
    return (found[1].replace("İ", "i").casefold(), found[2]) if found else None


def after_bare_command(line: str, english: str, language: str) -> str:
    """What follows this command in a line that lacks only its "!". Nothing, for any other line."""
    name, _, argument = line.partition(" ")
    is_it = f"!{name.casefold().rstrip(':')}" in spellings(english, tuple(languages_of(language)))
    return argument if is_it else ""


def as_typed(line: str, game: Part = COMMANDS) -> str | Phrase | Texts:
    """A command's usage or example, to be worded with the reader's names for it and for its parts.

    Here and below, `game` is the folder of a game that may have names of its own for commands.
    """
    words = [_worded(word, game) for word in line.split(" ")]
    return spaced(words)


def spaced(words: Sequence[Word]) -> Word | Phrase:
    return phrase("spaced", first=words[0], rest=spaced(words[1:])) if len(words) > 1 else words[0]


def own_word(english: str) -> str | Phrase:
    """A word that people type, such as "pass", in the reader's language if it has one."""
    return Phrase(key) if (key := f"-word_{english}") in catalogue(ENGLISH, COMMANDS) else english


def languages_of(own: str) -> list[str]:
    """In which to read what someone has typed: theirs, and then any, since theirs may be just the room's."""
    return list(dict.fromkeys([own or ENGLISH, *tags()]))


def english_words(typed: str, language: str, game: Part = COMMANDS) -> Iterator[str]:
    """What a typed word, or a command with its "!", is in English. The likeliest first."""
    folded = fold(typed[:LONGEST_WORD])
    return (found for code in languages_of(language) if (found := _glossary(code, game).get(folded)))


@lru_cache(maxsize=512)
def spellings(english: str, languages: tuple[str, ...], game: Part = COMMANDS) -> tuple[str, ...]:
    """A word, or a command with its "!", in English and then in these languages."""
    said = _worded(english, game)
    return tuple(
        dict.fromkeys(words_in(code, COMMANDS, game).written(said) for code in (ENGLISH, *languages))
    )


@lru_cache(maxsize=512)
def _worded(word: str, game: Part) -> str | Phrase | Texts:
    if word.startswith("[") and word.endswith("]"):
        return phrase("optional", argument=_worded(word[1:-1], game))
    if word == "on|off|screen":
        return phrase("on_or_off")
    key = f"-{word[1:]}" if word.startswith("!") else f"argument_{word.lower()}" if word.isupper() else ""
    if key in catalogue(ENGLISH, COMMANDS):
        return Phrase(key)
    if word.startswith("!") and (
        names := {code: name for code in tags() if (name := _command_names(code, game).get(word))}
    ):
        return Texts(word, names)
    return own_word(word)


@lru_cache(maxsize=256)
def _command_names(language: str, game: Part) -> dict[str, str]:
    """Each command's name in this language, by its English one."""
    terms = (
        (key, source.text.partition("=")[2].strip())
        for key, source in catalogue(language, game).sources.items()
    )
    return {f"!{key[1:]}": name for key, name in terms if key.startswith("-") and _NAME.fullmatch(name)}


@lru_cache(maxsize=64)
def _glossary(language: str, game: Part) -> dict[str, str]:
    words, english = words_in(language, COMMANDS), words_in(ENGLISH, COMMANDS)
    terms = (key for key in catalogue(ENGLISH, COMMANDS).sources if key.startswith("-"))
    names = {words(term): english(term) for term in terms}
    names |= {name: meant for meant, name in _command_names(language, game).items()}
    return {fold(way(name)): meant for way in (spelt_out, str) for name, meant in names.items()}


class Commands:
    """A game's chat commands. A name may have two forms, one with an argument and one without."""

    def __init__(self, *inherited: "Commands") -> None:
        """Of those inherited, a later table's commands replace an earlier one's of the same name."""
        self._forms: dict[str, list[Command]] = {}
        for table in inherited:
            self._forms.update(table._forms)

    def add(
        self,
        usage: str,
        example: str = "",
        *,
        host: bool = False,
        move: bool = False,
        secret: bool = False,
        aloud: bool = False,
        help_key: str = "",
    ) -> Callable[[H], H]:
        """Declare a command. Its help is the message `help_key`, by default `help_` + the function's name."""

        def declare(run: H) -> H:
            key = help_key or f"help_{run.__name__.rstrip('_')}"
            command = Command(usage, example or usage.partition(" [")[0], run, host, move, secret, aloud, key)
            self._forms[command.name] = [*self._forms.get(command.name, []), command]
            return run

        return declare

    def forms(self, name: str, language: str = "", game: Part = COMMANDS) -> list[Command]:
        """Of the command that has this name in English, or else in some other language."""
        if name in self._forms:
            return self._forms[name]
        names = (english[1:] for english in english_words(f"!{name}", language, game))
        return next((self._forms[english] for english in names if english in self._forms), [])

    def find(self, name: str, argument: str, language: str = "", game: Part = COMMANDS) -> Command | None:
        forms = self.forms(name, language, game)
        fitting = [form for form in forms if form.needs_argument == bool(argument)]
        return next(iter(fitting or forms), None)

    def __iter__(self) -> Iterator[Command]:
        return (form for forms in self._forms.values() for form in forms)
