"""Mastermind, as the rest of worldhost sees it."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from worldhost.games.mastermind import facts, inputs, rounds, views
from worldhost.games.mastermind.bot import MastermindBot
from worldhost.games.mastermind.commands import COMMANDS
from worldhost.games.mastermind.settings import MastermindSettings
from worldhost.games.mastermind.staging import SIGNS, MastermindStaging, status_of
from worldhost.games.mastermind.state import Mastermind
from worldhost.games.mastermind.tokens import example
from worldhost.games.mastermind.views import MastermindPrivate, MastermindPublic
from worldhost.games.table.common_props import lobby_status
from worldhost.games.table.course import few
from worldhost.games.table.game import Game, Secret
from worldhost.games.table.state import Person
from worldhost.text.catalogue import ENGLISH
from worldhost.text.wording import Phrase, Wording, phrase, words_in

_NAMES_TOLD = 20
_SECONDS_A_CARD = 35


class MastermindGame(Game[Mastermind, MastermindPublic, MastermindPrivate]):
    name = "mastermind"
    folder = Path(__file__).parent
    settings_type = MastermindSettings
    lowest_wins = True
    facts = facts.FACTS
    commands = COMMANDS
    view_types = (MastermindPublic, MastermindPrivate)

    start = staticmethod(rounds.start)
    end = staticmethod(rounds.end)
    on_line = staticmethod(inputs.on_line)
    holds_back = staticmethod(inputs.holds_back)
    on_click = staticmethod(inputs.on_click)
    on_unseated = staticmethod(rounds.on_unseated)
    settle = staticmethod(rounds.settle)
    timers = staticmethod(rounds.timers)
    standings = staticmethod(rounds.standings)
    public = staticmethod(views.public)
    private = staticmethod(views.private)
    concerned = staticmethod(views.concerned)
    look = staticmethod(views.look)
    staging = staticmethod(MastermindStaging)
    bot = staticmethod(MastermindBot)

    def new(self, settings: MastermindSettings, board: None) -> Mastermind:
        return Mastermind(settings=settings)

    def practice_settings(self, *, players: int, hosted: bool) -> dict[str, Any]:
        """With the daemon's codes, a newcomer guesses at once, and has time to read first."""
        return {"max_rounds": 2, "guess_seconds": 300}

    def expected_minutes(self, settings: MastermindSettings, board: None) -> float:
        reveals = min(settings.max_cards, 3 + len(settings.token_names) // 4)
        return round(
            settings.max_rounds * (1 + reveals) * min(settings.guess_seconds, _SECONDS_A_CARD) / 60, 1
        )

    def has_progress(self, state: Mastermind) -> bool:
        return bool(state.carded)

    def title(self, state: Mastermind) -> Phrase:
        return phrase("title")

    def advice(self, state: Mastermind, person: Person) -> Phrase:
        if person.host:
            key = "host" if state.running else "host_waiting"
        elif state.holds_card(person):
            key = state.phase
        elif person.id not in state.seats:
            key = "visitor" if state.running and not state.is_last_round else "visitor_waiting"
        elif not state.running:
            key = "player_waiting"
        elif person.id == state.maker:
            key = "maker"
        elif person.id in state.guessers:
            key = "wait"
        else:
            key = "next_match" if state.is_last_round else "next_round"
        return phrase(f"advice_{key}", name=state.maker_name, example=example(state.tokens))

    def status(self, state: Mastermind, now: float) -> Iterator[Phrase]:
        if state.phase == "lobby":
            yield lobby_status(len(state.players_here()), 1)
            return
        doing = status_of(views.public(state))
        if state.deadline is not None:
            doing = phrase("status_timed", status=doing, seconds=math.ceil(state.deadline - now))
        yield doing
        if state.phase == "guess":
            ready = [person for person in state.guessers if person in state.ready]
            for key, people in (("status_ready", ready), ("status_awaited", state.awaited())):
                if people:
                    yield phrase(key, names=few([state.name(person) for person in people], _NAMES_TOLD))

    def signs(self, state: Mastermind) -> Sequence[str]:
        return SIGNS

    def secrets(self, state: Mastermind) -> Sequence[Secret]:
        return self.secrets_in(state, words_in(ENGLISH, self.name))

    def secrets_in(self, state: Mastermind, words: Wording) -> Sequence[Secret]:
        if state.phase != "guess":
            return []
        return [Secret(f"({state.round})", words.written(state.worded(state.code)), state.maker_name)]


GAME = MastermindGame()
