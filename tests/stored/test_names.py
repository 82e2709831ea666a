"""Each release's public Python names keep importing. A line of names.txt is a module and its names."""

from importlib import import_module
from pathlib import Path

import pytest

from worldhost._moved import MOVED

LISTS = sorted((Path(__file__).parent / "fixtures").glob("*/names.txt"))


def found(place):
    module, _, name = place.partition(":")
    imported = import_module(f"worldhost.{module}")
    return getattr(imported, name) if name else imported


@pytest.fixture(autouse=True)
def no_window():
    import pyglet

    pyglet.options.shadow_window = False


@pytest.mark.parametrize("path", LISTS, ids=lambda path: path.parent.name)
def test_every_released_name_imports(path):
    lines = [line.split() for line in path.read_text().splitlines()]
    assert len(lines) > 200
    missing = [
        f"{module}:{name}"
        for module, *names in lines
        for imported in [import_module(module)]
        for name in names
        if not hasattr(imported, name)
    ]
    assert missing == []


def test_an_old_name_is_the_same_object_as_the_new():
    assert [old for old, new in MOVED.items() if new and found(old) is not found(new)] == []


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from worldhost.games.match import Nothing  # noqa: F401
    with pytest.raises(ImportError):
        import_module("worldhost.host.nothing")
