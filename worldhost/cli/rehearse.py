"""Play scripted games in virtual time, through the real parser, rules and stage.

Exits with 1 if a look's expectation does not hold, or if a game's code raises.

A script, to save as turn.yaml:

    game: crosswords
    board: venice
    settings: {min_players: 1}
    steps:                       # [seconds, who, action, argument]
      - [0, Ann, enter]
      - [1, Ann, say, "!join"]
      - [2, Ann, say, "!start"]
      - [3, look, {turn: Ann}]

Example: worldhost rehearse turn.yaml
"""

import argparse
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from worldhost.rehearsal.runner import Seen, Spoken
    from worldhost.rehearsal.script import Act


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scripts", nargs="+", metavar="SCRIPT", help="a YAML file of timed steps")
    parser.add_argument("--json", action="store_true", help="print each look as a line of JSON")


def run(args: argparse.Namespace) -> int:
    import logging

    faults = []

    class Faults(logging.Handler):
        """A room logs a fault in a game and plays on, but the script that met it has not passed."""

        def emit(self, record: logging.LogRecord) -> None:
            print(self.format(record), file=sys.stderr)
            if record.exc_info:
                faults.append(record)

    log, handler = logging.getLogger("worldhost"), Faults(logging.WARNING)
    log.addHandler(handler)
    try:
        return 1 if _play(args) or faults else 0
    finally:
        log.removeHandler(handler)


def _play(args: argparse.Namespace) -> int:
    """Returns how many expectations did not hold."""
    import json
    from pathlib import Path

    from worldhost.rehearsal.runner import Rehearsal, Seen
    from worldhost.rehearsal.script import read_script

    failures = 0
    for given, script in [(given, read_script(Path(given))) for given in args.scripts]:
        if not args.json:
            print(f"== {given}")
        for happening in Rehearsal(script).play():
            if not args.json:
                print(_in_words(happening))
            elif isinstance(happening, Seen):
                print(json.dumps({"script": given, **happening.values}, ensure_ascii=False))
            if isinstance(happening, Seen):
                failures += len(happening.misses)
                for miss in happening.misses:
                    print(
                        f"{given}, line {happening.look.line}: at {happening.look.time:.12g} s, {miss}.",
                        file=sys.stderr,
                    )
    return failures


def _in_words(happening: "Act | Spoken | Seen") -> str:
    from worldhost.rehearsal.runner import Seen, Spoken
    from worldhost.text.folding import one_line

    if isinstance(happening, Seen):
        values = {
            key: value for key, value in happening.values.items() if value and key not in ("time", "chat")
        }
        time, text = happening.look.time, "-- " + "; ".join(f"{key} {value}" for key, value in values.items())
        text = text.replace("'", "")
    elif isinstance(happening, Spoken):
        to = f" to {happening.line.to}" if happening.line.to else ""
        time, text = happening.time, f"[game{to}] {happening.line.text}"
    else:
        verb = ":" if happening.action == "say" else f" {happening.action}s"
        time, text = happening.time, f"{happening.who}{verb} {happening.argument}"
    return f"{time:8.12g}  {one_line(text)}"
