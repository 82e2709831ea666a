"""The declared API changes only on purpose. snapshot.txt may gain a name or parameter, but lose none.

After adding one: python -m tests.api.test_snapshot
"""

import dataclasses
import inspect
from functools import partial
from importlib import import_module
from pathlib import Path

import pytest

SNAPSHOT = Path(__file__).with_name("snapshot.txt")
PARTS = ("game", "world", "client")


def exported(part):
    module = import_module(f"worldhost.api.{part}")
    return {name: inspect.unwrap(getattr(module, name)) for name in module.__all__}


def shape(value):
    """Its parameters in order, and a class's own public members."""
    if not (inspect.isclass(value) or inspect.isfunction(value)):
        return ""
    try:
        maker = partial(value.__init__, None) if dataclasses.is_dataclass(value) else value  # not its __new__
        parameters = f"({', '.join(inspect.signature(maker).parameters)})"
    except ValueError:
        parameters = ""
    fields = getattr(value, "__struct_fields__", ())
    members = sorted(name for name in vars(value) if not name.startswith("_") and name not in fields)
    return " ".join([parameters, *members]).rstrip()


def snapshot():
    return [
        f"{part}.{name}{shape(value)}" for part in PARTS for name, value in sorted(exported(part).items())
    ]


def test_the_api_is_as_declared():
    assert snapshot() == SNAPSHOT.read_text("utf-8").splitlines()


@pytest.mark.parametrize("part", PARTS)
def test_every_class_and_function_says_what_it_is_for(part):
    documented = {
        name: value.__doc__
        for name, value in exported(part).items()
        if inspect.isclass(value) or inspect.isfunction(value)
    }
    assert [name for name, text in documented.items() if not text] == []


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(snapshot()) + "\n", "utf-8")
