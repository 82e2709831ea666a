"""The course of any game: its start, its pauses and its end."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from worldhost.chat.wording import phrase
from worldhost.games.table import seating
from worldhost.games.table.facts import Finished, Gathered, Resumed, Started, StartPlanned, verdict
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import NextGame, RefusalError, Step, Timer

HOSTLESS_SECONDS = 60
_SCORES_ANNOUNCED = 10


def may_start(state: Table, person: Person) -> bool:
    by_player = state.settings.start == "players" and not state.hosts and person.id in state.seats
    return person.host or by_player


def start(step: Step[Any], by: Person | None = None) -> None:
    """Start this game, or the next if this one is over. With too few players, postpone it."""
    state: Table = step.state
    needed, here = step.game.min_players(state), _players(state)
    if here < needed:
        step.announce("postponed", needed=needed, here=here)
        if by:
            step.refuse(by, "too_few", missing=needed - here)
    elif state.over:
        ask_for_next(step, by, start=True)
    else:
        step.record(Started())
        step.game.start(step)


def ask_for_next(step: Step[Any], by: Person | None = None, board: str = "", *, start: bool = False) -> None:
    step.requests.append(NextGame(by.id if by else None, board, start, step.game.carried(step.state)))


def gathered(state: Table, at: float, *, seats: int | None) -> Gathered:
    """Who stays on for a next game that has so many seats. Passers-by are forgotten."""
    kept = tuple((person, seat) for person, seat in state.seats.items() if seats is None or seat <= seats)
    queue = (
        () if seats == 0 else (*(person for person in state.seats if person not in dict(kept)), *state.queue)
    )
    needed = {*dict(kept), *queue}
    people = tuple(
        structs.replace(person)
        for person in state.people.values()
        if person.present or person.muted or person.banned or person.id in needed
    )
    return Gathered(people, kept, queue, state.hostless_since, round(at - state.play_time(at), 6))


def require_running(state: Table) -> None:
    """Refuse an input before the start and after the end."""
    if not state.running:
        raise RefusalError("not_running")


def require_play(step: Step[Any]) -> None:
    """Refuse an input in a pause."""
    if step.paused:
        raise RefusalError("is_paused")


def resume(step: Step[Any]) -> None:
    step.record(Resumed())
    step.announce("resumed", "gold")


def finish(step: Step[Any]) -> None:
    """Declare the result. Called again after a correction, it declares the new one."""
    state: Table = step.state
    if state.paused:
        step.record(Resumed())
    step.record(Finished(step.game.standings(state)))
    step.say(verdict(state.standings), colour="gold")
    if best := state.standings[:_SCORES_ANNOUNCED]:
        step.announce(
            "final_scores", scores=[phrase("score_entry", name=s.name, points=s.points) for s in best]
        )
    for standing in state.standings:
        if standing.badges:
            badges = [phrase(f"badge_{badge}") for badge in standing.badges]
            step.tell(state.people[standing.person], "your_badges", "gold", badges=badges, count=len(badges))
    step.announce("next_game_by_itself" if state.settings.break_seconds else "next_game")


def settle(step: Step[Any]) -> None:
    """What follows by itself from any change."""
    state: Table = step.state
    if state.queue:
        seating.fill_seats(step)
    if state.settings.start_seconds and state.started_at is None:
        ready = _is_ready(step)
        if ready != (state.starts_at is not None):
            step.record(StartPlanned(step.after(state.settings.start_seconds) if ready else None))
            step.announce("starting_soon" if ready else "start_called_off")


def timers(state: Table) -> Iterator[Timer]:
    if state.starts_at is not None:
        yield Timer(state.starts_at, start)
    if state.finished_at is not None and state.settings.break_seconds:
        yield Timer(state.finished_at + state.settings.break_seconds, _follow_on)


def _follow_on(step: Step[Any]) -> None:
    ask_for_next(step, start=_is_ready(step))


def _is_ready(step: Step[Any]) -> bool:
    """Bots alone start no game by themselves, or an empty room would use up its boards."""
    state: Table = step.state
    watched = any(person.present and not person.bot for person in state.people.values())
    return watched and _players(state) >= step.game.min_players(state)


def _players(state: Table) -> int:
    return len(state.players_here()) + (len(state.waiting_here()) if state.over else 0)
