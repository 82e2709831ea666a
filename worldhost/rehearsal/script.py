"""Reads a rehearsal's script. docs/formats.md describes it."""

import dataclasses
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from worldhost.daemon.planner import Planner
from worldhost.errors import UserError
from worldhost.files import typed
from worldhost.files.yaml_text import Items, line_of
from worldhost.games.registry import DEFAULT_GAME, load_game
from worldhost.room.plan import RoomPlan

FORMAT = 1

_Time = Annotated[float, Meta(ge=0, le=1e8)]
Action = Literal["enter", "leave", "say", "whisper", "click"]


class _WrittenScript(Struct, frozen=True):
    steps: list[Any]
    format: int = FORMAT
    game: Any = DEFAULT_GAME
    board: Any = None
    settings: Any = None
    hosts: tuple[str, ...] = ()
    wording: str | None = None
    seed: int = 0
    evening: Any = None
    language: Any = None


class Act(Struct, frozen=True):
    line: int | None
    time: float
    who: str
    action: Action
    argument: str


class ScriptLook(Struct, frozen=True):
    line: int | None
    time: float
    expected: dict[str, Any]


class Script(Struct, frozen=True):
    path: Path
    plan: RoomPlan
    hosts: tuple[str, ...]
    steps: tuple[Act | ScriptLook, ...]
    seed: int


def read_script(path: Path) -> Script:
    written = typed.load(path, _WrittenScript, noun="script", newest=FORMAT)
    game = load_game(written.game if isinstance(written.game, str) else "", path)
    if game.board_type and not (written.board or written.evening):
        raise UserError("This game needs a board. Add a line such as 'board: small.yaml'.", path)
    keys = ("game", "board", "settings", "wording", "evening", "language")
    plan = Planner(path).plan({key: value for key in keys if (value := getattr(written, key)) is not None})
    plan = dataclasses.replace(plan, boards=dataclasses.replace(plan.boards, folders=(path.parent,)))
    steps = tuple(_step(step, path) for step in written.steps)
    for before, step in pairwise(steps):
        if step.time < before.time:
            message = f"The time goes back from {before.time:g} to {step.time:g}. Put the steps in order."
            raise UserError(message, path, step.line)
    return Script(path, plan, written.hosts, steps, written.seed)


def _step(step: Any, path: Path) -> Act | ScriptLook:
    line = line_of(step)
    if not isinstance(step, Items) or not 2 <= len(step) <= 4:
        forms = "[seconds, who, action, argument] or [seconds, look]"
        raise UserError(f'Write a step as {forms}. Put an argument with a comma in "quotes".', path, line)
    time = typed.convert(step[0], _Time, path, name="the time")
    if step[1] == "look" and len(step) < 4:
        return ScriptLook(
            line, time, typed.convert((*step, None)[2], dict[str, Any], path, name="an expectation")
        )
    who, action, argument = (*step[1:], "", "")[:3]
    if not action or not who:
        raise UserError(
            "This step needs a name and an action: enter, leave, say, whisper or click.", path, line
        )
    act = Act(
        line,
        time,
        typed.convert(who, str, path, name="the name"),
        typed.convert(action, Action, path, name="the action"),  # type: ignore[arg-type]
        typed.convert(argument, str, path, name="the argument"),
    )
    if act.action not in ("enter", "leave") and not act.argument and not getattr(argument, "quoted", False):
        raise UserError(
            f'This needs something to {act.action}. Put it in "quotes", such as "!join".', path, line
        )
    return act
