"""Wording files, in which a room overrides a game's messages: writing one to start from, and reading it.

In such a file, `{name}` stands for a value, and `{points:point|points}` for the word that fits a number.
"""

import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from worldhost.errors import UserError, did_you_mean, nearest
from worldhost.files.typed import check_format, convert
from worldhost.files.yaml_text import Keyed, line_of, read_yaml
from worldhost.games.table.game import AnyGame
from worldhost.text import fluent
from worldhost.text.catalogue import ENGLISH, Catalogue
from worldhost.text.folding import one_line
from worldhost.text.languages import SHIPPED, read_fluent
from worldhost.text.wording import Phrase, phrase_in

FORMAT = 1
MAX_MESSAGE = 600  # characters

_HEAD = """\
# All that worldhost says in {name}. Change what you like, and delete the rest.
# In a room's config: wording: THIS-FILE
# {{name}} stands for a value, and {{points:point|points}} for the word that fits a number.
# Any message may also use {{address}} and the room's settings.
format: {format}
"""


def catalogue_text(game: AnyGame, messages: Mapping[str, str]) -> str:
    """In the order, and under the headings, of the English catalogues."""
    left, lines = dict(messages), [_HEAD.format(name=messages["name"], format=FORMAT).rstrip()]
    own = sorted(game.folder.glob(f"languages/{ENGLISH}/*.ftl"))
    for path in (*own, SHIPPED / ENGLISH / "table.ftl", SHIPPED / ENGLISH / "room.ftl"):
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


def read_overrides(path: Path, known: Catalogue, common: Collection[str]) -> dict[str, str]:
    """A room's own messages, checked against the ones that they replace."""
    document = read_yaml(path)
    check_format(document, path, noun="wording file", newest=FORMAT)
    messages = convert(document, dict[str, str], path, name="the wording")
    messages.pop("format", None)
    for key in document if isinstance(document, Keyed) else ():
        if key in messages and (fault := _fault(key, messages[key], known, common)):
            raise UserError(fault, path, line_of(key))
    # A message that was printed and left as it was keeps what a wording file cannot say, such as "A and B".
    return {key: one_line(message) for key, message in messages.items() if message != known[key]}


def _fault(key: str, message: str, known: Catalogue, common: Collection[str]) -> Phrase | None:
    if key not in known:
        meant = nearest(key, known)
        hint = did_you_mean(key, [meant]) if meant else phrase_in("table", "fault_wording_hint")
        return phrase_in("table", "fault_wording_key", key=str(key), hint=hint)
    if not message or len(message) > MAX_MESSAGE:
        return phrase_in("table", "fault_wording_length", key=str(key), most=MAX_MESSAGE)
    if re.search("[{}]", fluent.PLACEHOLDER.sub("", message)):
        return phrase_in("table", "fault_wording_brace", key=str(key), example="{name}")
    own = fluent.names_in(known.pattern(key))
    for name in fluent.names_in(fluent.from_wording(message)):
        if name not in own and name not in common:
            choices = own if own and not nearest(name, common) else [*own, *common]
            hint = did_you_mean(name, choices)
            return phrase_in(
                "table", "fault_wording_placeholder", key=str(key), name=f"{{{name}}}", hint=hint
            )
    return None
