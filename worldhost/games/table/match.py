"""One game in progress. Inputs and the time go in; steps come out, each with its facts and notices."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from msgspec import Struct, structs

from worldhost.games.table import commands, course, presence, scoring, seating, teams
from worldhost.games.table.facts import Arrived, Fact, Gathered, Scored
from worldhost.games.table.game import AnyGame
from worldhost.games.table.report import Report
from worldhost.games.table.result import with_final_names
from worldhost.games.table.state import Person, Table, TableSettings
from worldhost.games.table.step import NextGame, RefusalError, Step, Timer
from worldhost.text.commands import split_command
from worldhost.text.wording import phrase


class Setup(Struct, frozen=True):
    game: AnyGame
    settings: TableSettings
    board: Any = None


class RecordedStep(Struct, frozen=True, gc=False):
    """The facts of one step."""

    at: float  # room time
    facts: tuple[Fact, ...]


def replay(setup: Setup, history: Iterable[RecordedStep]) -> Table:
    state: Table = setup.game.new(setup.settings, setup.board)
    state.lowest_wins = setup.game.lowest_wins
    for entry in history:
        for fact in entry.facts:
            fact.apply(state, entry.at)
    return state


def report(setup: Setup, history: Iterable[RecordedStep]) -> Report | None:
    """For a game that has one."""
    return setup.game.report(with_final_names(replay(setup, history)))


class Match:
    """Fire the timers that are due before giving it an input (rule G5)."""

    def __init__(self, setup: Setup, rng: Random, history: Iterable[RecordedStep] = ()) -> None:
        self.setup = setup
        self.game = setup.game
        self.history = list(history)
        self.state = replay(setup, self.history)
        self.halted = False
        self.lags: dict[str, float] = {}
        self.can_whisper: Callable[[str], bool] = lambda _: True
        self._rng = rng
        self._timer = self._next_timer()
        self._leader = scoring.leader(self.state)

    @property
    def due(self) -> float | None:
        """The room time of the next timer."""
        return self._timer.due if self._timer else None

    def open(self, at: float, after: "Match | None" = None, request: NextGame | None = None) -> Step[Any]:
        """Gather the people of the game before, if there was one."""

        def begin(step: Step[Any]) -> None:
            self.gather(step, after)
            if after is not None:
                seats, settings = self.game.seat_count(self.state), self.setup.settings
                for fact in request.carried if request and after.game is self.game else ():
                    step.record(fact)
                if after.state.started_at is not None:
                    seating.rotate(step)
                were_seated = after.setup.settings.seat_on_entry and after.game.seat_count(after.state) != 0
                # In an evening, all who have just played without seats play on.
                plays_on = after.state.evening_goes_on and after.game.seat_count(after.state) == 0
                if seats != 0 and (plays_on or (settings.seat_on_entry and not were_seated)):
                    seating.seat_everyone(step, after.state)
                for person in (
                    self.state.players_here() if self.state.everyone_plays else self.state.by_seat()
                ):
                    teams.enlist(step, person.id)
            if request and request.start:
                course.start(step, self.state.people.get(request.by or ""))
            if not self.state.running:
                self.game.on_opened(step)

        return self.act(at, begin)

    def gather(self, step: Step[Any], after: "Match | None") -> None:
        """A game's first fact."""
        if after is None:
            step.record(Gathered(hostless_since=step.at))
        else:
            seats = self.game.seat_count(self.state)
            gathered = course.gathered(after.state, step.at, seats=seats, teams=self.setup.settings.teams)
            past_scores = course.past_scores(after.state, after.game.name, gathered)
            step.record(structs.replace(gathered, past_scores=past_scores))
            step.now = self.state.play_time(step.at)

    def rewrite(self, history: Iterable[RecordedStep]) -> None:
        """Go on from the same steps with other names in them."""
        self.history = list(history)
        self.state = replay(self.setup, self.history)
        self._timer, self._leader = self._timer and self._next_timer(), scoring.leader(self.state)

    def fire(self, at: float) -> Step[Any]:
        """A timer that fails, or asks for the next game, rests until some other step records a fact."""
        assert self._timer
        timer, self._timer = self._timer, None
        return self.act(at, timer.fire)

    def enter(self, at: float, arrival: Arrived) -> Step[Any]:
        return self.act(at, lambda step: presence.enter(step, arrival))

    def leave(self, at: float, person: str) -> Step[Any]:
        return self.act(at, lambda step: presence.leave(step, person))

    def holds_back(self, person: Person, line: str) -> bool:
        """Whether a public line must reach nobody else (rule G13)."""
        command = split_command(line)
        is_secret = command is not None and commands.may_be_secret(self.game, person, *command)
        return is_secret or self.game.holds_back(self.state, person, line)

    def hear(self, at: float, person: Person, line: str, *, public: bool, held: bool = False) -> Step[Any]:
        """A public line that was `held` back is as good as whispered."""

        def read(step: Step[Any]) -> None:
            try:
                if command := split_command(line):
                    if held:
                        step.tell(person, "held_back")
                    commands.carry_out(step, person, *command, public=public and not held)
                else:
                    if held:
                        step.tell_once(person, "held_back")
                    self.game.on_line(step, person, line, public=public and not held)
            finally:
                if public:
                    self.game.on_spoke(step, person)

        return self.act(at, read, person)

    def click(self, at: float, person: Person, prop: str) -> Step[Any]:
        kind, _, number = prop.partition(" ")
        if kind == "sign" and number in map(str, range(1, len(self.game.signs(self.state)) + 1)):
            return self.act(at, lambda step: commands.sign(step, person, number), person)
        return self.act(at, lambda step: self.game.on_click(step, person, prop), person)

    def act(self, at: float, decide: Callable[[Step[Any]], None], actor: Person | None = None) -> Step[Any]:
        """Take a step. A refusal is told to its `actor`; without one, it is raised."""
        step = Step(self.game, self.state, at, self._rng, self.halted)
        step.lags, step.can_whisper = self.lags, self.can_whisper
        try:
            try:
                decide(step)
            except RefusalError as refusal:
                if actor is None:
                    raise
                step.say(refusal.phrase, actor, "red")
                if isinstance(refusal, seating.NoSeatError):
                    seating.invite(step, actor)
            if step.facts:
                course.settle(step)
                self.game.settle(step)
                self._cue_new_leader(step)
                step.concerned = self.game.concerned(step)
                self._timer = self._next_timer()
                self.history.append(RecordedStep(at, tuple(step.facts)))
        except Exception:
            # A fault in the rules must not leave half a step behind. Timers hold people of the old state.
            self.state = replay(self.setup, self.history)
            self._timer = self._timer and self._next_timer()
            raise
        return step

    def _cue_new_leader(self, step: Step[Any]) -> None:
        if any(isinstance(fact, Scored) for fact in step.facts) and (leader := scoring.leader(self.state)):
            if self._leader and leader.person != self._leader.person and self.state.running:
                step.cue("leader", phrase=phrase("cue_leader", name=leader.name))
            self._leader = leader

    def _next_timer(self) -> Timer | None:
        state = self.state
        timers = []
        if not state.hosts and (waiting := self.game.without_host(state)):
            timers.append(waiting)
        if not state.paused:
            in_play = [*self.game.timers(state), *seating.timers(state), *course.timers(state)]
            if first := min(in_play, key=_due, default=None):
                timers.insert(0, Timer(first.due + state.paused_for, first.fire))
        elif not state.hosts:
            timers.insert(0, Timer(state.hostless_since + course.HOSTLESS_SECONDS, course.resume))
        first = min(timers, key=_due, default=None)
        return first and Timer(_due(first), first.fire)


def _due(timer: Timer) -> float:
    return round(timer.due, 6)
