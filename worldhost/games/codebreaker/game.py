"""Code Breaker, as the rest of worldhost sees it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any

from worldhost.games.codebreaker import facts, inputs, rounds, views
from worldhost.games.codebreaker.bot import CodeBreakerBot
from worldhost.games.codebreaker.commands import COMMANDS
from worldhost.games.codebreaker.settings import PRESETS, CodeBreakerSettings
from worldhost.games.codebreaker.staging import SIGNS, CodeBreakerStaging, status_of
from worldhost.games.codebreaker.state import CodeBreaker
from worldhost.games.codebreaker.views import CodeBreakerPrivate, CodeBreakerPublic
from worldhost.games.table.game import Game, Secret
from worldhost.games.table.state import Person
from worldhost.games.table.step import Step
from worldhost.text.wording import Phrase, phrase

_MINUTES_A_CODE = 3


class CodeBreakerGame(Game[CodeBreaker, CodeBreakerPublic, CodeBreakerPrivate]):
    name = "codebreaker"
    folder = Path(__file__).parent
    settings_type = CodeBreakerSettings
    presets = PRESETS
    evening_settings = MappingProxyType({"rounds": 3, "crack_minutes": 10})
    facts = facts.FACTS
    commands = COMMANDS
    view_types = (CodeBreakerPublic, CodeBreakerPrivate)

    start = staticmethod(rounds.set_daemons_code)
    end = staticmethod(rounds.end)
    on_line = staticmethod(inputs.on_line)
    holds_back = staticmethod(inputs.holds_back)
    on_click = staticmethod(inputs.on_click)
    settle = staticmethod(rounds.settle)
    standings = staticmethod(rounds.standings)
    timers = staticmethod(rounds.timers)
    public = staticmethod(views.public)
    private = staticmethod(views.private)
    concerned = staticmethod(views.concerned)
    look = staticmethod(views.look)
    staging = staticmethod(CodeBreakerStaging)
    bot = staticmethod(CodeBreakerBot)

    def new(self, settings: CodeBreakerSettings, board: None) -> CodeBreaker:
        return CodeBreaker(settings=settings)

    def practice_settings(self, *, players: int, hosted: bool) -> dict[str, Any]:
        return {"again_seconds": 0, "rounds": 3}

    def expected_minutes(self, settings: CodeBreakerSettings, board: None) -> float:
        return _MINUTES_A_CODE * (settings.rounds or self.evening_settings["rounds"])

    def is_endless(self, state: CodeBreaker) -> bool:
        return state.settings.rounds is None

    def seat_count(self, state: CodeBreaker) -> int:
        return 0

    def min_players(self, state: CodeBreaker) -> int:
        return 0

    def on_entered(self, step: Step[CodeBreaker], person: Person) -> None:
        if person.id == step.state.master and step.state.waiting:
            step.say(facts.in_words(step.state.waiting), person, "gold")
            step.tell(person, "please_mark", "gold")

    def title(self, state: CodeBreaker) -> Phrase:
        return phrase("title")

    def advice(self, state: CodeBreaker, person: Person) -> Phrase:
        if state.over:
            return phrase("prompt_next" if rounds.may_start(state, person) else "prompt_over")
        if rounds.must_wait(state, person):
            return phrase("prompt_starts_by_itself")
        if state.phase == "code" or state.puzzle is None:
            if person.id == state.master:
                return phrase("advice_master" if state.has_rivals(person) else "advice_alone")
            return phrase("no_code_yet" if state.master else "advice_free", name=state.master_name)
        if state.waiting and state.may_guess(person):
            return phrase("prompt_guess_waits", name=state.master_name)
        if person.id == state.setter and rounds.may_start(state, person):
            return phrase("prompt_alone")
        if person.host and state.master is None:
            return phrase("advice_host_no_master")
        who = "setter" if person.id == state.setter else "host" if person.host else "guess"
        return phrase(f"advice_{who}", length=state.puzzle.length, symbols=" ".join(state.puzzle.symbols))

    def status(self, state: CodeBreaker, now: float) -> Iterator[Phrase]:
        yield status_of(views.public(state))
        if state.phase == "guess" and (puzzle := state.puzzle):
            symbols = " ".join(puzzle.symbols)
            yield phrase("status_puzzle", length=puzzle.length, symbols=symbols, count=len(state.rows))
            if puzzle.false is not None:
                yield phrase("false_count_is", count=puzzle.false)

    def signs(self, state: CodeBreaker) -> Sequence[str]:
        return SIGNS

    def secrets(self, state: CodeBreaker) -> Sequence[Secret]:
        return [Secret("", "".join(state.code), state.master_name)] if state.phase == "guess" else []


GAME = CodeBreakerGame()
