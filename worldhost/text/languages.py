"""Which languages there are, which one a person gets, and its words.

A language is a folder of Fluent files, named by its tag. Each file is a part, such as `table` or `client`.
A game, shipped or not, keeps its own part and its rules page in `languages/TAG/` in its folder.
"""

import logging
import os
import re
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from pathlib import Path

from worldhost.text import cldr, fluent
from worldhost.text.catalogue import ENGLISH, PSEUDO, Catalogue, Source
from worldhost.text.encoding import unicode_text
from worldhost.text.tags import ever_wider

SHIPPED = Path(__file__).parent.parent / "languages"
# The games and worlds that have a part in a folder of their own.
_OWN_PARTS = {path.parent.name: path.parent for path in sorted(SHIPPED.parent.glob("*/*/languages"))}
COMMANDS = "commands"  # the part whose terms, the commands' names, every other part may use
MAX_FILE = 1024 * 1024
UNREADABLE = "This cannot be read. Save it as UTF-8 text of less than 1 MB."

TAG = re.compile(r"[a-zA-Z]{2,3}(?:-[a-zA-Z0-9]{2,8}){0,2}")
_WISH = re.compile(r"\s*([a-zA-Z][\w-]*)[^;]*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?")

Part = str | Path  # a shipped part's name, or a game's folder
log = logging.getLogger(__name__)


def available() -> dict[str, str]:
    """Each language's tag and its own name, English first."""
    return {code: "Pseudo" if code == PSEUDO else cldr.own_name(code) for code in tags()}


def tags() -> Collection[str]:
    return _folders(*_environment()).keys()


def choose_language(wanted: str, default: str = ENGLISH) -> str:
    """The best for a tag (de-AT), a system's locale (de_AT.UTF-8) or an Accept-Language header."""
    return _best_of(wanted[:200], tuple(tags())) or default


@lru_cache(maxsize=256)  # a crowd asks for the same few
def _best_of(wanted: str, known: tuple[str, ...]) -> str:
    codes = {code.lower(): code for code in known}
    wishes = filter(None, map(_WISH.match, wanted.split(",")))
    for wish in sorted(wishes, key=lambda wish: -float(wish[2] or 1)):
        wider = ever_wider(wish[1].lower().replace("_", "-"))
        siblings = (code for code in codes if code.startswith(f"{wider[-1]}-"))
        if float(wish[2] or 1) and (
            found := next((tag for tag in (*wider, *siblings) if tag in codes), None)
        ):
            return codes[found]
    return ""


def catalogue(language: str, *parts: Part) -> Catalogue:
    """A later part's messages replace an earlier one's. What a language lacks is English.

    A game's folder has English in `wording.yaml`, or any language in `languages/TAG/*.ftl`.
    """
    return _catalogue(language or ENGLISH, parts, _environment())


def rules_file(language: str, name: str, folder: Path) -> Path | None:
    """The rules page in this language of the game with this name and folder, if it has one."""
    found = _files(language, _environment(), f"{name}.md", folder, "rules.md")
    return found[-1] if found else None


def shipped_files(language: str) -> dict[str, Path]:
    """A shipped language's parts and rules pages, by the names that they have in a user's folder."""
    files = {path.name: path for path in sorted((SHIPPED / language).glob("*.*"))}
    for name, folder in _OWN_PARTS.items():
        own = folder / "languages" / language
        places = {f"{name}.ftl": own / f"{name}.ftl", f"{name}.md": own / "rules.md"}
        files |= {name: path for name, path in places.items() if path.is_file()}
    return files


def english_files() -> dict[str, Path]:
    """All that a user's language folder holds, by name: the parts, and each game's rules page."""
    pages = {f"{path.parent.name}.md": path for path in sorted(SHIPPED.parent.glob("games/*/rules.md"))}
    return shipped_files(ENGLISH) | pages


def part_names() -> set[str]:
    folders = _folders(*_environment())[ENGLISH]
    return {*_OWN_PARTS, *(path.stem for folder in folders for path in folder.glob("*.ftl"))}


def read_fluent(path: Path) -> str:
    """The text of a language's file. Raises OSError, or ValueError if it is too large or not Unicode."""
    if path.stat().st_size > MAX_FILE:
        raise ValueError("too large")
    return re.sub("\r\n?", "\n", unicode_text(path.read_bytes()))


def read_plugin_wording(path: Path) -> dict[str, str]:
    """The messages of a game's own wording.yaml, in which every value is text."""
    import yaml

    return dict(yaml.load(path.read_bytes(), yaml.BaseLoader) or {})


def _environment() -> tuple[str, bool]:
    return os.environ.get("WORLDHOST_LANGUAGES", ""), bool(os.environ.get("WORLDHOST_PSEUDO"))


@cache
def _folders(own: str, pseudo: bool) -> Mapping[str, list[Path]]:
    """A user's own folder for a language adds to the shipped one."""
    found: dict[str, list[Path]] = {ENGLISH: []}
    for root in (SHIPPED, *map(Path, filter(None, own.split(os.pathsep)))):
        for folder in sorted({path.parent for path in root.glob("*/*.ftl")}):
            if TAG.fullmatch(folder.name):
                found.setdefault(folder.name, []).append(folder)
    return {**found, PSEUDO: []} if pseudo else found


def _files(
    language: str, environment: tuple[str, bool], name: str, game: Path | None = None, pattern: str = "*.ftl"
) -> list[Path]:
    """A game's own files, and those of this name in the languages' folders. The most fitting come last."""
    files: list[Path] = []
    for tag in ever_wider(language)[::-1] if TAG.fullmatch(language) else ():
        files += sorted(game.glob(f"languages/{tag}/{pattern}")) if game else ()
        files += (folder / name for folder in _folders(*environment).get(tag, ()))
    return [path for path in files if path.is_file()]


@lru_cache(maxsize=256)
def _catalogue(language: str, parts: tuple[Part, ...], environment: tuple[str, bool]) -> Catalogue:
    sources: dict[str, Source] = {}
    if COMMANDS not in parts:
        names = _part(language, COMMANDS, environment)
        sources = {key: source for key, source in names.items() if key.startswith("-")}
    for part in parts:
        sources |= _part(language, _OWN_PARTS.get(part, part) if isinstance(part, str) else part, environment)
    return Catalogue(sources, language)


@lru_cache(maxsize=256)
def _part(language: str, part: Part, environment: tuple[str, bool]) -> Mapping[str, Source]:
    sources = {} if language == ENGLISH else dict(_part(ENGLISH, part, environment))
    if isinstance(part, str):
        files = _files(language, environment, f"{part}.ftl")
    else:
        is_taken = (SHIPPED / ENGLISH / f"{part.name}.ftl").exists()  # by a part that is no game's
        files = _files(language, environment, "" if is_taken else f"{part.name}.ftl", part)
        if part.parent.name == "worlds":  # a user's translation may have all worlds' messages in one part
            files += _files(language, environment, "worlds.ftl")
        if language == ENGLISH and (part / "wording.yaml").exists():
            sources = {key: Source(text) for key, text in read_plugin_wording(part / "wording.yaml").items()}
    originals = dict(sources)
    for path in files:
        try:
            for key, text in fluent.entries(read_fluent(path)).items():
                sources[key] = Source(text, language, fluent.from_fluent, originals.get(key))
        except (OSError, ValueError):
            log.warning("%s: %s", path, UNREADABLE)
    return sources
