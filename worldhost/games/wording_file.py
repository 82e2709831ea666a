"""Writes a game's messages as a wording file, for a host to make their own."""

import json
from collections.abc import Mapping

from worldhost.chat.catalogue import ENGLISH
from worldhost.chat.languages import language_file, read_fluent
from worldhost.chat.wording import FORMAT
from worldhost.games.game import AnyGame

_HEAD = """\
# All that the daemon says in {name}. Change what you like, and delete the rest.
# In a room's config: wording: THIS-FILE
# {{name}} stands for a value, and {{points:point|points}} for the word that fits a number.
# Any message may also use {{address}} and the room's settings.
format: {format}
"""


def catalogue_text(game: AnyGame, messages: Mapping[str, str]) -> str:
    """In the order, and under the headings, of the English catalogues."""
    left, lines = dict(messages), [_HEAD.format(name=messages["name"], format=FORMAT).rstrip()]
    for path in filter(
        None, (language_file(ENGLISH, f"{part}.ftl") for part in (game.name, "table", "room"))
    ):
        heading = ""
        for line in read_fluent(path).splitlines():
            if line.startswith("## "):
                heading = heading or line[1:]
            elif (key := line.partition("=")[0].rstrip()) in left:
                lines += ["", heading] if heading else []
                lines.append(_line(key, left.pop(key)))
                heading = ""
    lines += ["", "# More", *(_line(key, message) for key, message in left.items())] if left else []
    return "\n".join(lines) + "\n"


def _line(key: str, message: str) -> str:
    return f"{key}: {json.dumps(message, ensure_ascii=False)}"
