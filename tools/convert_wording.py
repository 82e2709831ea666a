"""Turns a game's wording.yaml into Fluent, with its comments, so that it can be translated.

    python -m tools.convert_wording my_game/wording.yaml > my_game/languages/en/my_game.ftl

A command such as !join becomes the term { -join }. Terms that commands.ftl lacks go to standard error.
"""

import re
import sys
from pathlib import Path

from worldhost.text import fluent
from worldhost.text.languages import COMMANDS, catalogue, read_plugin_wording

_COMMAND = re.compile(r"(?<![\w!])!([a-z]+)")


def converted(path: Path) -> str:
    messages, lines = read_plugin_wording(path), []
    for line in path.read_text("utf-8").splitlines():
        if (key := line.partition(":")[0]) in messages:
            text = _fluent(fluent.from_wording(messages[key]))
            lines.append(f"{key} =\n    {text}" if "\n" in text else f"{key} = {text}")
        elif line.startswith("#") or not line:
            lines.append(line and f"#{line}")
    return "\n".join(lines) + "\n"


def _fluent(pattern: fluent.Pattern) -> str:
    text = ""
    for part in pattern:
        if isinstance(part, str):
            text += _COMMAND.sub(r"{ -\1 }", re.sub("[{}]", r'{ "\g<0>" }', part))
        elif isinstance(part, fluent.Value):
            text += f"{{ ${part.name} }}"
        elif isinstance(part, fluent.Selector):
            one, other = (_fluent(part.variants[key]) for key in ("1", "other"))
            text += f"{{ ${part.name} ->\n        [one] {one}\n       *[other] {other}\n    }}"
    return re.sub(r"^ +| +$|^[.*\[]", r'{ "\g<0>" }', text) or '{ "" }'


if __name__ == "__main__":
    print(text := converted(Path(sys.argv[1])), end="")
    for name in dict.fromkeys(re.findall(r"\{ -(\w+) \}", text)):
        if f"-{name}" not in catalogue("en", COMMANDS):
            print(f"-{name} = !{name}", file=sys.stderr)
