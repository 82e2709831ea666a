"""A game's rules as a page, with the room's own settings in them.

A rules file writes a setting with its default, as `seats: 10`. A list item or paragraph that holds
`<!-- when NAME: VALUE -->`, or the same with `unless`, is only for the rooms in which that is so.
On a `##` heading, that goes for its whole section.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from markdown_it import MarkdownIt
from markupsafe import Markup
from msgspec import structs

from worldhost.games.registry import TABLE_FOLDER
from worldhost.games.table.match import Setup
from worldhost.site.console.forms import setting_text
from worldhost.text.catalogue import ENGLISH
from worldhost.text.languages import read_fluent, rules_file
from worldhost.text.wording import words_in

_SETTING = re.compile(r"`(\w+): [^`\n]+`")
_CONDITION = re.compile(r"\s*<!--\s*(when|unless) (\w+): (.+?)\s*-->")
_BLOCK_START = re.compile(r"(?m)^(?=[-*] |#)|(?<=\n\n)")
_SECTION_START = re.compile(r"(?m)^(?=## )")
_EMPTY_SECTION = re.compile(r"(?m)^##+ .*\n\s*(?=^## |\Z)")


def rules_parts(setup: Setup, language: str) -> list[tuple[str, Markup]]:
    """The game's own rules and those of every game, each with the language that it was found in."""
    settings, words = structs.asdict(setup.settings), words_in(language, "pages")

    def own_value(found: re.Match[str]) -> str:
        value = settings.get(found[1])
        if isinstance(value, int | float) and not isinstance(value, bool):
            return f"**{words.written(value)}**"
        return found[0]

    def part(name: str, folder: Path, deeper: str) -> tuple[str, Markup]:
        translated = rules_file(language, name, folder)
        text = _applicable(read_fluent(translated or folder / "rules.md"), settings)
        text = re.sub(r"(?m)^#", f"#{deeper}", _SETTING.sub(own_value, text))
        return language if translated else ENGLISH, Markup(MarkdownIt("js-default").render(text))

    return [part(setup.game.name, setup.game.folder, ""), part("table", TABLE_FOLDER, "#")]


def _applicable(text: str, settings: Mapping[str, object]) -> str:
    def holds(word: str, name: str, value: str) -> bool:
        return ((setting_text(settings.get(name)) or "off") == value) == (word == "when")

    def applies(block: str) -> bool:
        return all(holds(*each) for each in _CONDITION.findall(block))

    text = "".join(part for part in _SECTION_START.split(text) if applies(part.partition("\n")[0]))
    kept = (
        _CONDITION.sub("", block) if applies(block) else _gap(block) for block in _BLOCK_START.split(text)
    )
    return _EMPTY_SECTION.sub("", "".join(kept))


def _gap(block: str) -> str:
    """The blank line after a list's last item must stay, or the next paragraph would join the item before."""
    return "\n" if block.endswith("\n\n") else ""
