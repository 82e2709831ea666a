"""Chat commands, each declared once. Permission, help and the reply to a misuse follow from that."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

_COMMAND = re.compile(r"[!！]\s*(\w*)[\s:]*(.*)", re.DOTALL)

Handler = Callable[[Any, Any, str], None]  # of the step, the person and the rest of the line
H = TypeVar("H", bound=Handler)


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


class Commands:
    """A name may have two forms, one with an argument and one without."""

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

    def find(self, name: str, argument: str) -> Command | None:
        forms = self._forms.get(name, [])
        fitting = [form for form in forms if form.needs_argument == bool(argument)]
        return next(iter(fitting or forms), None)

    def __iter__(self) -> Iterator[Command]:
        return (form for forms in self._forms.values() for form in forms)
