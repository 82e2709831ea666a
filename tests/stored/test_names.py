"""Each release's public Python names keep importing. A line of names.txt is a module and its names."""

import inspect
import sys
from ctypes.util import find_library
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from worldhost._moved import MOVED

FIXTURES = Path(__file__).parent / "fixtures"
LISTS = sorted(FIXTURES.glob("*/names.txt"))


def found(place):
    module, _, name = place.partition(":")
    imported = import_module(f"worldhost.{module}")
    return attrgetter(name)(imported) if name else imported


@pytest.fixture(autouse=True)
def no_window():
    import pyglet

    pyglet.options.shadow_window = False
    # pyglet takes this at its first import, and the renderer's tests may follow in this process.
    pyglet.options.headless = sys.platform == "linux" and bool(find_library("EGL"))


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


def takes_old_calls(function, parameters):
    """`parameters` are as in "step person= * public": "=" marks a default, and keywords follow the "*"."""
    signature, names = inspect.signature(function), parameters.replace("=", "")
    by_place, _, by_name = (part.split() for part in names.partition("*"))
    needed = [name for name in parameters.split() if name != "*" and not name.endswith("=")]
    try:
        for given in (by_place + by_name, needed):
            signature.bind(*(n for n in by_place if n in given), **{n: n for n in by_name if n in given})
    except TypeError:
        return False
    return list(signature.parameters)[: len(by_place)] == by_place


def test_what_the_first_manual_offered_to_games_worlds_and_clients_takes_the_same_calls():
    lines = (FIXTURES / "1.0.0" / "signatures.txt").read_text().splitlines()
    assert len(lines) > 150
    assert [
        line
        for line in lines
        for place, _, parameters in [line.partition(" ")]
        if not takes_old_calls(found(place), parameters)
    ] == []


@pytest.mark.parametrize(
    ("today", "fits"),
    [
        (lambda a, b=0, new=0, *, c=0: None, True),
        (lambda b, a=0, *, c=0: None, False),
        (lambda a, b, *, c=0: None, False),
        (lambda a, b=0: None, False),
    ],
)
def test_only_a_new_parameter_with_a_default_is_no_break(today, fits):
    assert takes_old_calls(today, "a b= * c=") is fits


def test_an_old_name_is_the_same_object_as_the_new():
    assert [old for old, new in MOVED.items() if new and found(old) is not found(new)] == []


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from worldhost.games.match import Nothing  # noqa: F401
    with pytest.raises(ImportError):
        import_module("worldhost.host.nothing")
