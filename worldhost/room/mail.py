"""Commands on their way to a room's worlds."""

from typing import NamedTuple

from worldhost.port import Command


class Mail(NamedTuple):
    world: str | None  # None is every world
    command: Command


def person_id(world: str, local: str) -> str:
    return f"{world}:{local}"


def world_and_local(person: str) -> tuple[str, str]:
    world, _, local = person.partition(":")
    return world, local
