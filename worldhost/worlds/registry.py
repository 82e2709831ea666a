"""Finds the installed adapters for worlds other than the built-in one."""

from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from worldhost.errors import UserError, did_you_mean
from worldhost.files.typed import convert
from worldhost.files.yaml_text import line_of
from worldhost.port import Adapter
from worldhost.text.wording import phrase_in
from worldhost.worlds.builtin.world import NAME


def adapter_names() -> list[str]:
    return sorted(entry_points(group="worldhost.worlds").names)


def read_world(name: str, written: Any, source: Path | None = None) -> tuple[Adapter[Any], Any]:
    """A world's adapter, with its settings as a config or a form gives them."""
    adapter = load_adapter(name, source)
    return adapter, convert(written, adapter.settings, source, name=f"'{name}'")


def load_adapter(name: str, source: Path | str | None = None) -> Adapter[Any]:
    installed = entry_points(group="worldhost.worlds")
    if name not in installed.names:
        hint = did_you_mean(name, [NAME, *sorted(installed.names)])
        raise UserError(phrase_in("worlds", "no_such_world", name=name, hint=hint), source, line_of(name))
    adapter: Adapter[Any] = installed[name].load()
    return adapter
