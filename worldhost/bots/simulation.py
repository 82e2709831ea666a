"""Bots play a game in virtual time, without a stage, a socket or a disk."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from worldhost.bots.names import bot_name
from worldhost.games.table.facts import Arrived
from worldhost.games.table.match import Match, Setup
from worldhost.games.table.policy import ORDINARY_SKILL, Character, Move, Policy
from worldhost.games.table.state import Person

DEFAULT_BOTS = 4


@dataclass
class _Player:
    person: Person
    policy: Policy[Any, Any]
    private: object = None


def simulate(
    setup: Setup,
    games: int,
    rng: Random,
    *,
    bots: int = DEFAULT_BOTS,
    skill: float = ORDINARY_SKILL,
    world: str = "bot",
) -> Iterator[Match]:
    """Each game, once it has a result. The bots' ids are 0, 1, 2… of `world`."""
    for _ in range(games):
        match = Match(setup, Random(rng.random()))
        match.open(0.0)
        players = []
        for index in range(bots):
            person = f"{world}:{index}"
            match.enter(0.0, Arrived(person, bot_name(index), bot=True))
            match.hear(0.0, match.state.people[person], "!join", public=True)
            character = Character(Random(rng.random()), skill, boards=[setup.board] if setup.board else [])
            players.append(_Player(match.state.people[person], setup.game.bot(character)))
        match.hear(0.0, players[0].person, "!start", public=True)
        _play(match, players)
        yield match


def _play(match: Match, players: list[_Player]) -> None:
    game, state = match.game, match.state
    now, steps_seen, public = 0.0, 0, None
    while state.running and not state.tallied:
        changed, news = len(match.history) != steps_seen, False
        if changed:
            steps_seen, before, public = len(match.history), public, game.public(state)
            news = public != before
        moves = []
        for player in players:
            before = player.private
            if changed:
                player.private = game.private(state, player.person)
            if news or player.policy.wake_at <= now or player.private != before:
                moves += [(player.person, move) for move in player.policy.think(public, player.private, now)]
        for person, move in moves:
            _make(match, person, move, now)
        if len(match.history) == steps_seen:
            due = math.inf if match.due is None else match.due
            now = max(now, min(due, *(player.policy.wake_at for player in players)))
            if now == math.inf:
                return  # nobody will ever move again
            if due <= now:
                match.fire(now)


def _make(match: Match, person: Person, move: Move, now: float) -> None:
    if move.kind == "click":
        match.click(now, person, move.text)
    else:
        match.hear(now, person, move.text, public=move.kind == "say")
