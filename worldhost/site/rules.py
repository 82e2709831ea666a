"""A game's rules as a page, with the room's own settings in them."""

import re

from markdown_it import MarkdownIt
from markupsafe import Markup
from msgspec import structs

from worldhost.games.match import Setup
from worldhost.games.registry import TABLE_FOLDER

_SETTING = re.compile(r"`(\w+): [\w.]+`")  # a rules file writes a setting with its default


def rules_html(setup: Setup) -> Markup:
    settings = structs.asdict(setup.settings)

    def own_value(found: re.Match[str]) -> str:
        value = settings.get(found[1])
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        return f"**{value:g}**" if is_number else found[0]

    own, shared = (
        (folder / "rules.md").read_text(encoding="utf-8") for folder in (setup.game.folder, TABLE_FOLDER)
    )
    text = own + "\n" + re.sub(r"(?m)^#", "##", shared)
    return Markup(MarkdownIt("js-default").render(_SETTING.sub(own_value, text)))
