"""Seats, and the queue for them (rule G4)."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from worldhost.games.table import teams
from worldhost.games.table.facts import Queued, Seated, Unseated
from worldhost.games.table.state import Person, Table
from worldhost.games.table.step import RefusalError, Step, Timer

ABSENCE_SECONDS = 600


class NoSeatError(RefusalError):
    """A refusal that taking a seat would mend."""


def join(step: Step[Any], person: Person, *, quietly: bool = False) -> None:
    state: Table = step.state
    if person.host:
        raise RefusalError("host_cannot_play", name=person.name)
    if step.game.seat_count(state) == 0:
        raise RefusalError("no_seats")
    if person.id in state.seats:
        raise RefusalError("already_seated", name=person.name, seat=state.seats[person.id])
    if seat := free_seat(step):
        _seat(step, person, seat, person if quietly else None)
        return
    if is_new := person.id not in state.queue:
        step.record(Queued(person.id))
    step.tell(person, "queued", place=len(state.queue) if is_new else state.queue.index(person.id) + 1)


def leave(step: Step[Any], person: Person, why: str = "unseated") -> None:
    had_seat = person.id in step.state.seats
    step.record(Unseated(person.id))
    if had_seat:
        step.announce(why, name=person.name)
        step.game.on_unseated(step, person)
    else:
        step.tell(person, "unqueued")


def is_enlisted(state: Table, person: Person) -> bool:
    return person.id in state.seats or person.id in state.queue


def may_join(step: Step[Any], person: Person) -> bool:
    """Whether this person has a Join button, where there are buttons."""
    return step.game.seat_count(step.state) != 0 and not person.host and not is_enlisted(step.state, person)


def invite(step: Step[Any], person: Person | None = None) -> None:
    """Tell someone, or everyone, what to type for a seat. A Join button says it instead."""
    if may_join(step, person) if person else step.game.seat_count(step.state) != 0:
        step.narrate("how_to_join", "grey", person)


def advise(step: Step[Any], person: Person, colour: str = "grey") -> None:
    """Tell someone what they can do now, unless that is to type what their Join button offers."""
    advice = step.game.advice(step.state, person)
    if may_join(step, person):
        step.narrate(advice.key, colour, person, **advice.values)
    elif step.state.break_ends is not None and not person.host:
        step.tell(person, "prompt_break", colour)
    else:
        step.say(advice, person, colour)


def free_seat(step: Step[Any]) -> int | None:
    taken, seats = step.state.seats.values(), step.game.seat_count(step.state)
    last = len(taken) + 1 if seats is None else seats
    return min(set(range(1, last + 1)).difference(taken), default=None)


def fill_seats(step: Step[Any]) -> None:
    """Someone out of the world keeps their place in the queue, but is passed over."""
    while (seat := free_seat(step)) and (person := _first_waiting(step.state)):
        _seat(step, person, seat)


def rotate(step: Step[Any]) -> None:
    """Between games, those still waiting replace those who have sat longest."""
    state: Table = step.state
    fill_seats(step)
    for waiting, (sitting, seat) in zip(state.waiting_here(), list(state.seats.items()), strict=False):
        step.record(Unseated(sitting))
        step.tell(state.people[sitting], "rotated_out", name=waiting.name)
        invite(step, state.people[sitting])
        _seat(step, waiting, seat)


def seat_everyone(step: Step[Any], before: Table) -> None:
    """The best of the game before come first. A chat without whispers is mostly onlookers, who must ask."""
    state: Table = step.state
    for person in sorted(state.present.values(), key=lambda each: -before.scores.get(each.id, 0)):
        if may_join(step, person) and person.id not in before.kicked and step.can_whisper(person.id):
            join(step, person, quietly=True)


def timers(state: Table) -> Iterator[Timer]:
    if _first_waiting(state):
        for person in state.by_seat():
            if person.left_at is not None:
                lose = partial(leave, person=person, why="unseated_absent")
                yield Timer(person.left_at + ABSENCE_SECONDS, lose)


def _first_waiting(state: Table) -> Person | None:
    return next((state.present[person] for person in state.queue if person in state.present), None)


def _seat(step: Step[Any], person: Person, seat: int, told: Person | None = None) -> None:
    step.record(Seated(person.id, seat))
    step.narrate("seated", to=told, name=person.name, seat=seat)
    teams.enlist(step, person.id)
