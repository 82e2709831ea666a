"""The course of any game: its start, its pauses and its end."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count
from typing import Any

from msgspec import structs

from worldhost.games.table import seating
from worldhost.games.table.facts import (
    FinaleSeen,
    Gathered,
    Resumed,
    Started,
    StartPlanned,
    Tallied,
    verdict,
    winners,
)
from worldhost.games.table.result import result
from worldhost.games.table.state import Person, Standing, Table
from worldhost.games.table.step import NextGame, RefusalError, Step, Timer
from worldhost.text.wording import Phrase, phrase

HOSTLESS_SECONDS = 60
FINALE_SECONDS = 10  # rule G4
_SCORES_ANNOUNCED = 10
_NAMES_IN_A_BANNER = 3


def may_start(state: Table, person: Person) -> bool:
    by_player = state.settings.start == "players" and not state.hosts and state.plays(person.id)
    return person.host or by_player


def must_watch(state: Table, person: Person) -> bool:
    """Whether it is too soon for this person to start the next game, and so end everyone's finale."""
    return state.celebrating and not person.host


def start(step: Step[Any], by: Person | None = None) -> None:
    """Start this game, or the next if this one is over. With too few players, postpone it."""
    state: Table = step.state
    needed, here = step.game.min_players(state), players(state)
    if by and must_watch(state, by):
        step.refuse(by, "finale_first")
    elif here < needed and not _is_break(state):
        step.announce("postponed", needed=needed, here=here)
        seating.invite(step)
        if by:
            step.refuse(by, "too_few", missing=needed - here)
        if state.waiting_here() and (absent := [each.name for each in state.by_seat() if not each.present]):
            step.announce("seat_is_held", name=absent[0])
    elif state.over:
        ask_for_next(step, by, start=True)
    else:
        step.record(Started())
        step.game.start(step)


def ask_for_next(step: Step[Any], by: Person | None = None, board: str = "", *, start: bool = False) -> None:
    step.requests.append(NextGame(by.id if by else None, board, start, step.game.carried(step.state)))


def gathered(state: Table, at: float, *, seats: int | None, teams: Collection[str] = ()) -> Gathered:
    """Who stays on for a next game that has so many seats, and these teams. Passers-by are forgotten."""
    seated = {who: seat for who, seat in (state.seats_aside | state.seats).items() if state.competes(who)}
    kept = {person: seat for person, seat in seated.items() if not seats or seat <= seats}
    queue = (*(person for person in seated if person not in kept), *state.queue)
    if seats == 0:  # they get their seats back in the game after it
        kept.update(zip(queue, count(max(kept.values(), default=0) + 1)))
        queue = ()
    teamed = state.teams if state.evening_goes_on else state.scores
    needed = {*kept, *queue, *(person for person in teamed if state.teams.get(person) in teams)}
    people = {
        person.id: structs.replace(person)
        for person in state.people.values()
        if person.present or person.muted or person.banned or person.id in needed
    }
    return Gathered(
        tuple(people.values()),
        () if seats == 0 else tuple(kept.items()),
        queue,
        state.hostless_since,
        round(at - state.play_time(at), 6),
        tuple((person, team) for person, team in state.teams.items() if person in people and team in teams),
        tuple(kept.items()) if seats == 0 else (),
    )


def past_scores(state: Table, game: str, staying: Gathered) -> tuple[tuple[str, str, int], ...]:
    """What those who stay on scored in the last finished game of each kind. This one was of `game`."""
    latest = state.past_scores | ({game: state.scores} if state.over else {})
    return tuple(
        (name, person.id, scores[person.id])
        for name, scores in latest.items()
        for person in staying.people
        if scores.get(person.id)
    )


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
    winners_before, is_correction = [each.name for each in winners(state)], state.over
    step.record(result(state, step.game.standings))
    standings = state.standings
    step.say(verdict(state), colour="gold")
    if placed := with_places(state):
        step.narrate("final_scores", scores=score_list(placed[:_SCORES_ANNOUNCED]))
    if unplaced := [each.name for each in standings[len(placed) :]]:
        step.announce("unplaced", names=few(unplaced, _SCORES_ANNOUNCED))
    if state.team_standings:
        step.narrate("team_scores", "gold", scores=score_list(state.team_standings))
    for standing in standings:
        if standing.badges:
            badges = [phrase(f"badge_{badge}") for badge in standing.badges]
            step.tell(state.people[standing.person], "your_badges", "gold", badges=badges, count=len(badges))
    if (names := [each.name for each in winners(state)]) and names != winners_before:
        step.cue("win", phrase=phrase("cue_win", names=few(names), winners=len(names)))
    if is_correction:
        return
    if state.break_ends is not None:
        step.narrate("next_game_by_itself")
    elif state.bill is None:
        step.announce("next_game_by_host" if state.hosts or state.settings.start == "host" else "next_game")


def with_places(state: Table) -> Sequence[Standing]:
    """Return a finished game's ranking. Where the lowest wins, a total without a move is no part of it."""
    if state.lowest_wins and any(each.winner for each in state.standings):
        return [each for each in state.standings if not each.idle]
    return state.standings


def tally(step: Step[Any]) -> None:
    """Bring the results of a game that has no end up to date."""
    state: Table = step.state
    now = {each.person: each for each in result(state, step.game.standings).standings}
    for person in sorted(state.tallied.keys() - now.keys()):
        if state.competes(person) or person in state.kicked:  # they have lost all that they had
            now[person] = Standing(person, state.name(person), 0, idle=True)
    if changed := tuple(each for each in now.values() if state.tallied.get(each.person) != each):
        step.record(Tallied(changed))


def amend(step: Step[Any]) -> None:
    """After a host has changed who has which points."""
    if step.state.over:
        if step.state.started_at is not None:  # or it was called off, and has no result
            finish(step)
    elif step.game.is_endless(step.state):
        tally(step)


def score_list(standings: Sequence[Standing]) -> list[Phrase]:
    return [phrase("score_entry", name=standing.name, points=standing.points) for standing in standings]


def few(names: Sequence[str], most: int = _NAMES_IN_A_BANNER) -> list[str | Phrase]:
    """So many names, and then how many more there are."""
    if len(names) <= most:
        return list(names)
    return [*names[: most - 1], phrase("others", count=len(names) - most + 1)]


def settle(step: Step[Any]) -> None:
    """What follows by itself from any change."""
    state: Table = step.state
    if state.queue:
        seating.fill_seats(step)
    if state.settings.start_seconds and state.started_at is None and not state.over:
        ready = is_ready(step)
        if ready != (state.starts_at is not None):
            step.record(StartPlanned(step.after(state.settings.start_seconds) if ready else None))
            step.narrate("starting_soon" if ready else "start_called_off")


def timers(state: Table) -> Iterator[Timer]:
    if state.starts_at is not None:
        yield Timer(state.starts_at, start)
    if state.finished_at is not None and state.celebrating:
        yield Timer(state.finished_at + FINALE_SECONDS, _see_finale)
    if state.break_ends is not None:
        yield Timer(state.break_ends, _follow_on)


def _see_finale(step: Step[Any]) -> None:
    step.record(FinaleSeen())
    if (bill := step.state.bill) and bill.last and bill.winners:
        step.cue("win", phrase=phrase("evening_won", names=few(bill.winners), winners=len(bill.winners)))


def _follow_on(step: Step[Any]) -> None:
    ask_for_next(step, start=_is_watched(step.state) if _is_break(step.state) else is_ready(step))


def _is_break(state: Table) -> bool:
    """In an evening, whose next game has its own say on how many players it needs."""
    return state.over and state.bill is not None and state.bill.next is not None


def is_ready(step: Step[Any]) -> bool:
    return _is_watched(step.state) and players(step.state) >= step.game.min_players(step.state)


def _is_watched(state: Table) -> bool:
    """Bots alone start no game by themselves, or an empty room would use up its boards."""
    return any(not person.bot for person in state.present.values())


def players(state: Table) -> int:
    """How many there would be, if a game started now."""
    return len(state.players_here()) + (len(state.waiting_here()) if state.over else 0)
