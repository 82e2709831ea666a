"""Higher or Lower: a whole game for worldhost, in a package of its own."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from worldhost.api.game import (
    TABLE_COMMANDS,
    Commands,
    Dressing,
    Face,
    Fact,
    Game,
    Group,
    Move,
    Pick,
    Policy,
    Prop,
    RefusalError,
    Seconds,
    Staging,
    Table,
    TableSettings,
    TableView,
    Timer,
    You,
    cubes,
    facts_in,
    finish,
    give_points,
    only_number,
    phrase,
    require_play,
    require_running,
    table_view,
    you,
)

SIGNS = ("sign_guess",)
COLUMNS = 8


class Settings(TableSettings, frozen=True, kw_only=True):
    highest: Annotated[int, Meta(ge=2, le=256)] = 64
    round_seconds: Seconds = 120


@dataclass(kw_only=True)
class State(Table):
    secret: int = 0
    possible: tuple[int, ...] = ()
    deadline: float | None = None


class Drawn(Fact, frozen=True, tag="Drawn"):
    secret: int
    deadline: float

    def apply(self, state, at):
        state.secret, state.deadline = self.secret, self.deadline
        state.possible = tuple(range(1, state.settings.highest + 1))


class Missed(Fact, frozen=True, tag="Missed"):
    guess: int

    def apply(self, state, at):
        side = range(self.guess) if state.secret < self.guess else range(self.guess + 1, 257)
        state.possible = tuple(number for number in state.possible if number in side)


OWN_COMMANDS = Commands()


@OWN_COMMANDS.add("!range")
def bounds(step, person, argument):
    require_running(step.state)
    step.tell(person, "range", low=step.state.possible[0], high=step.state.possible[-1])


class Public(Struct, frozen=True):
    table: TableView
    highest: int
    possible: tuple[int, ...]
    deadline: float | None


class Private(Struct, frozen=True):
    you: You


class Stage(Staging):
    def __init__(self, scene, words):
        self.words, self.dressing = words, Dressing(scene, words, SIGNS)

    def show(self, public):
        area = self.dressing.main(public.table)
        places = cubes(area, COLUMNS, math.ceil(public.highest / COLUMNS))
        numbers = [
            Prop(
                f"cube {n}",
                *places[n - 1],
                Face(text=str(n)),
                label=str(n),
                group="wall",
                row=(n - 1) // COLUMNS,
                column=(n - 1) % COLUMNS,
                clickable=True,
                pick=str(n),
            )
            for n in public.possible
        ]
        return self.dressing.show(
            public.table,
            numbers,
            [Group("wall", self.words("name"), COLUMNS)],
            title=self.words("name"),
            status=phrase("left", count=len(public.possible)),
            deadline=public.deadline,
            main=("wall",),
        )

    def personal(self, private):
        you, dressing = private.you, self.dressing
        buttons = dressing.furniture.buttons(you)
        if you.running and you.seated:
            return dressing.personal(you, self.words("sign_guess"), pick=Pick("wall", 1), buttons=buttons)
        return dressing.personal(you, dressing.furniture.idle_prompt(you), buttons=buttons)


class Bot(Policy):
    def think(self, public, private, now):
        if not private.you.running:
            self.wake_at = math.inf
        elif self.wake_at == math.inf:
            self.wake_at = now + 8
        elif now >= self.wake_at:
            self.wake_at = now + 8
            return [Move("say", str(public.possible[len(public.possible) // 2]))]
        return []


class HigherLower(Game):
    name = "higher-lower"
    folder = Path(__file__).parent
    settings_type = Settings
    facts = facts_in(globals())
    commands = Commands(TABLE_COMMANDS, OWN_COMMANDS)
    view_types = (Public, Private)

    def new(self, settings, board):
        return State(settings=settings)

    def start(self, step):
        settings = step.state.settings
        step.record(Drawn(step.rng.randint(1, settings.highest), step.after(settings.round_seconds)))
        step.announce("sign_guess", "gold")

    def on_line(self, step, person, line, *, public):
        state, guess = step.state, only_number(line)
        if guess is None or not public or not state.running or person.id not in state.seats:
            return
        require_play(step)
        if guess not in state.possible:
            raise RefusalError("ruled_out", guess=guess)
        if guess == state.secret:
            give_points(step, person.id, len(state.possible))
            step.cue("solve", props=[f"cube {guess}"])
            finish(step)
        else:
            step.record(Missed(guess))
            step.announce("higher" if guess < state.secret else "lower", guess=guess)

    def timers(self, state):
        return [Timer(state.deadline, finish)] if state.running else []

    def public(self, state):
        deadline = state.deadline if state.running else None
        return Public(table_view(state), state.settings.highest, state.possible, deadline)

    def private(self, state, person):
        return Private(you(state, person))

    def title(self, state):
        return phrase("name")

    def advice(self, state, person):
        return phrase("sign_guess" if person.id in state.seats else "prompt_join")

    def status(self, state, now):
        return [phrase("left", count=len(state.possible))]

    def signs(self, state):
        return SIGNS

    def staging(self, scene, words):
        return Stage(scene, words)

    def look(self, state):
        return {"phase": "guess" if state.running else "over" if state.over else "lobby"}

    def bot(self, character):
        return Bot()


GAME = HigherLower()
