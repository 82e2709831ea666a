"""Finds the installed adapters for worlds other than the built-in one."""

from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from worldhost.errors import UserError, choices_hint
from worldhost.files.yaml_text import line_of
from worldhost.port import Adapter
from worldhost.worlds.builtin.world import NAME


def load_adapter(name: str, source: Path | str | None = None) -> Adapter[Any]:
    installed = entry_points(group="worldhost.worlds")
    if name not in installed.names:
        hint = choices_hint(name, [NAME, *sorted(installed.names)])
        raise UserError(f"There is no world '{name}'. {hint}", source, line_of(name))
    adapter: Adapter[Any] = installed[name].load()
    return adapter
