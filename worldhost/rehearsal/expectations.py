"""Holds a rehearsal's look against what its script expects."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from worldhost.errors import UserError, did_you_mean
from worldhost.files.typed import convert
from worldhost.files.yaml_text import is_nothing, line_of

_ABOUT_LINES = ("heard", "unheard", "private")


def misses(
    expected: Mapping[str, Any], seen: Mapping[str, Any], reached: Mapping[str, Sequence[str]], path: Path
) -> Iterator[str]:
    """A sentence for each expectation that does not hold. `reached` has the lines that each person got."""
    for key, wanted in expected.items():
        if key in _ABOUT_LINES:
            yield from _misses_in_lines(key, wanted, seen, reached, path)
        elif key not in seen:
            hint = did_you_mean(key, [*seen, *_ABOUT_LINES])
            raise UserError(f"A look has no '{key}'. {hint}", path, line_of(wanted))
        else:
            if key == "scores":
                wanted = {name: n for name, n in convert(wanted, dict[str, int], path, name=key).items() if n}
            if not _same(wanted, seen[key]):
                yield f"{key} is {_shown(seen[key])}, not {_shown(wanted)}"


def _misses_in_lines(
    key: str, wanted: Any, seen: Mapping[str, Any], reached: Mapping[str, Sequence[str]], path: Path
) -> Iterator[str]:
    if key == "private":
        told = {line["to"] for line in seen["chat"]}
        yield from (
            f"{name} got no private line"
            for name in convert(wanted, list[str], path, name=key)
            if name not in told
        )
        return
    for name, texts in convert(wanted, dict[str, list[str]], path, name=key).items():
        if name not in reached:
            raise UserError(f"{name} has not entered. {did_you_mean(name, reached)}", path, line_of(wanted))
        for text in texts:
            heard = any(text.casefold() in line.casefold() for line in reached[name])
            if heard != (key == "heard"):
                yield f"{name} {'heard' if heard else 'did not hear'} {_shown(text)}"


def _same(wanted: Any, seen: Any) -> bool:
    """A script's values are all text, so each is read as the kind of value that was seen."""
    match seen:
        case None:
            return is_nothing(wanted)
        case dict():
            same_keys = isinstance(wanted, dict) and wanted.keys() == seen.keys()
            return same_keys and all(_same(wanted[key], value) for key, value in seen.items())
        case list() | tuple():
            return isinstance(wanted, list) and len(wanted) == len(seen) and all(map(_same, wanted, seen))
    try:
        return not is_nothing(wanted) and bool(
            convert(wanted, float if type(seen) is int else type(seen), None) == seen
        )
    except UserError:
        return False


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")
