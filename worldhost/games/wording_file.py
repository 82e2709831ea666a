"""Writes a game's messages as a wording file, for a host to make their own."""

import json
from collections.abc import Mapping

from worldhost.chat.wording import FORMAT
from worldhost.games.game import AnyGame
from worldhost.games.registry import TABLE_FOLDER

_HEAD = """\
# All that the daemon says in {name}. Change what you like, and delete the rest.
# In a room's config: wording: THIS-FILE
# {{name}} stands for a value, and {{points:point|points}} for the word that fits a number.
# Any message may also use {{address}} and the room's settings.
format: {format}
"""


def catalogue_text(game: AnyGame, messages: Mapping[str, str]) -> str:
    """In the order, and under the headings, of the built-in catalogues."""
    left, parts = dict(messages), [_HEAD.format(name=messages["name"], format=FORMAT)]
    for folder in (game.folder, TABLE_FOLDER):
        for paragraph in (folder / "wording.yaml").read_text(encoding="utf-8").split("\n\n"):
            lines = paragraph.splitlines()
            keys = [key for line in lines if (key := line.partition(":")[0]) in left]
            own = [f"{key}: {json.dumps(left.pop(key), ensure_ascii=False)}" for key in keys]
            if own:
                parts.append("\n".join([*(line for line in lines if line.startswith("#")), *own, ""]))
    return "\n".join(parts)
