"""What a host chose in the console, kept in the data folder and laid over the config.

The two are merged key by key. The file notes what the config said at the last start; where it says something
else now, that is the later change, and the console's choice for that one key lapses.
"""

import dataclasses
import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from worldhost.agenda.plan import Plan, Play
from worldhost.agenda.schedule import read_schedule
from worldhost.errors import UserError
from worldhost.files.versioned import write_versioned
from worldhost.games.registry import load_game, read_settings
from worldhost.room.plan import RoomPlan
from worldhost.shipped import shipped
from worldhost.stage.scene import load_scene
from worldhost.worlds.registry import read_world

FORMAT = 2

_shipped_scene = cache(load_scene)


class Choice(Struct, frozen=True, omit_defaults=True):
    """None leaves a key to the config."""

    play: Play | None = None
    games: tuple[Play, ...] | None = None  # of the evening
    time: tuple[str, str] | None = None  # as a config's `at` and `timezone`
    teams: tuple[str, ...] | None = None
    language: str | None = None
    password: str | None = None
    listed: bool | None = None
    title: str | None = None
    scene: str | None = None  # a shipped one
    picture: str = ""  # the host's own, as a data: URI
    worlds: dict[str, dict[str, Any] | None] = {}  # each one's settings; None has it switched off
    closed: bool = False
    config: dict[str, Any] | None = None  # None for a room that the console opened


class _StoredChoices(Struct, frozen=True):
    format: int
    rooms: dict[str, Choice]


def write_choices(path: Path, choices: dict[str, Choice]) -> None:
    write_versioned(path, _StoredChoices(FORMAT, choices))


def config_keys(plan: RoomPlan) -> dict[str, Any]:
    """What the config says of a room, as it is stored. Its secrets stay in the config alone."""
    keys = {
        **plan.written,
        "password": hashlib.sha256(plan.password.encode()).hexdigest(),
        "listed": plan.listed,
    }
    for name, world in plan.worlds.items():
        if world:
            keys[f"world {name}"] = hashlib.sha256(msgspec.json.encode(world[1], enc_hook=str)).hexdigest()
    return dict(msgspec.json.decode(msgspec.json.encode(keys)))


def overtaken(choice: Choice, before: Mapping[str, Any], configured: RoomPlan) -> Choice:
    """The choice, without the keys that the config has changed since it said `before`."""
    now = config_keys(configured)
    if configured.fault:  # a makeshift plan says nothing of the other keys
        now = {**before, "password": now["password"], "listed": now["listed"]}
    changed = {key for key in (*now, *before) if now.get(key) != before.get(key)}
    lapsed = changed & {"games", "time", "teams", "language", "title", "scene", "password", "listed"}
    worlds = {name: each for name, each in choice.worlds.items() if f"world {name}" not in changed}
    choice = structs.replace(choice, config=now, worlds=worlds, **dict.fromkeys(lapsed))
    play, own = choice.play, configured.agenda.play
    if play and play.game != own.game and changed & {"game", "boards"}:
        play = None
    elif play and "boards" in changed:
        play = Play(play.game, play.settings)
    if "settings" not in changed:
        return structs.replace(choice, play=play)
    was, settings = before.get("settings", {}), now["settings"]
    keys = {key for key in (*was, *settings) if was.get(key, ...) != settings.get(key, ...)}

    def following(play: Play, keys: set[str]) -> Play:
        kept = {key: value for key, value in play.settings.items() if key not in keys}
        new = structs.replace(play, settings=kept | {key: settings[key] for key in keys & settings.keys()})
        return play if _fault(new) else new

    # A game of the evening follows the room's setting if it had the room's.
    games = choice.games and tuple(
        following(each, {key for key in keys if each.settings.get(key) == was.get(key)})
        for each in choice.games
    )
    return structs.replace(choice, play=play and following(play, keys), games=games)


def chosen_plan(base: RoomPlan, choice: Choice, library: Path) -> RoomPlan:
    """A game that cannot be played, as its package is gone, is left out and noted."""
    plan, troubles = base.agenda, list[UserError]()

    def is_playable(play: Play) -> bool:
        troubles.extend(filter(None, [fault := _fault(play)]))
        return fault is None

    play, playlist = plan.play, plan.playlist
    if choice.play and is_playable(choice.play):
        is_same = choice.play.game == play.game
        words = choice.play.words or (play.words if is_same else ())
        play, playlist = structs.replace(choice.play, words=words), playlist if is_same else ()
    merged = Plan(
        play,
        playlist,
        choice.language or plan.language,
        plan.games if choice.games is None else tuple(filter(is_playable, choice.games)),
        plan.schedule if choice.time is None else read_schedule(*choice.time),
        plan.teams if choice.teams is None else choice.teams,
    )
    worlds = dict(base.worlds)
    for name, settings in choice.worlds.items():
        try:
            worlds.pop(name, None)
            if settings is not None:
                worlds[name] = read_world(name, settings)
        except UserError as error:
            troubles.append(error)
    if choice.scene and (path := shipped("scenes").get(choice.scene)):
        scene = structs.replace(_shipped_scene(path), worlds=base.scene.worlds)
        base = dataclasses.replace(base, scene=scene, scene_name=choice.scene)
    needs_own_boards = playlist and not (merged.games or play.board or play.words)
    return dataclasses.replace(
        base,
        agenda=merged,
        boards=dataclasses.replace(base.boards, library=library),
        worlds=worlds,
        title=base.title if choice.title is None else choice.title,
        password=base.password if choice.password is None else choice.password,
        listed=base.listed if choice.listed is None else choice.listed,
        picture=choice.picture,
        fault=base.fault or (base.unread if needs_own_boards else None),
        troubles=tuple(troubles),
    )


def _fault(play: Play) -> UserError | None:
    try:
        read_settings(load_game(play.game), play.settings)
    except UserError as error:
        return error
    return None
